"""HellRail, Third Perdition, by James Kyle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.manifest import Manifest

if TYPE_CHECKING:
    from rotonde.components.tables import Kit
    from rotonde.core.game import Game
    from rotonde.core.scenario import Scenario
    from rotonde.core.strategy import Strategy
    from rotonde.games.railcards.board.selection import Selection
    from rotonde.games.railcards.state import RailState
    from rotonde.puzzles.solo import Solo
    from rotonde.ui.board import Board
    from rotonde.ui.editor import Editor


def _game() -> type[Game]:
    from rotonde.games.hellrail.game import HellRail

    return HellRail


def _board() -> type[Board[RailState, Selection]]:
    from rotonde.games.hellrail.board import HellBoard

    return HellBoard


def _strategy() -> Strategy[RailState]:
    from rotonde.games.hellrail.bot import STRATEGY

    return STRATEGY


def _scenario() -> Scenario[RailState]:
    from rotonde.games.hellrail.scenario import SCENARIO

    return SCENARIO


def _puzzles() -> type[Solo[RailState]]:
    from rotonde.games.hellrail.puzzle import HellSolo

    return HellSolo


def _tables() -> Kit:
    from rotonde.games.hellrail.game import HellRail
    from rotonde.games.railcards.tables import RailKit

    return RailKit(HellRail, traction="traction")


def _editor() -> type[Editor[RailState, Selection]]:
    from rotonde.games.hellrail.board.editor import HellEditor

    return HellEditor


MANIFEST = Manifest("hellrail", _game, _board, _strategy, _scenario, _puzzles, _tables, editor=_editor)
