"""Express: the railway card game, alone and in teams."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.manifest import Manifest

if TYPE_CHECKING:
    from rotonde.components.tables import Kit
    from rotonde.core.game import Game
    from rotonde.core.scenario import Scenario
    from rotonde.core.strategy import Strategy
    from rotonde.games.express.board.selection import Selection
    from rotonde.games.express.state import ExpressState
    from rotonde.puzzles.solo import Solo
    from rotonde.ui.board import Board
    from rotonde.ui.editor import Editor


def _game() -> type[Game]:
    from rotonde.games.express.game import Express

    return Express


def _board() -> type[Board[ExpressState, Selection]]:
    from rotonde.games.express.board import ExpressBoard

    return ExpressBoard


def _strategy() -> Strategy[ExpressState]:
    from rotonde.games.express.bot import STRATEGY

    return STRATEGY


def _scenario() -> Scenario[ExpressState]:
    from rotonde.games.express.scenario import SCENARIO

    return SCENARIO


def _puzzles() -> type[Solo[ExpressState]]:
    from rotonde.games.express.puzzle.rules import ExpressSolo

    return ExpressSolo


def _tables() -> Kit:
    from rotonde.games.express.tables import ExpressKit

    return ExpressKit()


def _editor() -> type[Editor[ExpressState, Selection]]:
    from rotonde.games.express.board.editor import ExpressEditor

    return ExpressEditor


MANIFEST = Manifest("express", _game, _board, _strategy, _scenario, _puzzles, _tables, editor=_editor)
