"""Les Aventuriers du Rail France: cards, routes and tickets, on three maps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.manifest import Manifest

if TYPE_CHECKING:
    from rotonde.components.tables import Kit
    from rotonde.core.game import Game
    from rotonde.core.scenario import Scenario
    from rotonde.core.strategy import Strategy
    from rotonde.games.france.board.selection import Selection
    from rotonde.games.france.state import FranceState
    from rotonde.games.manifest import Figures
    from rotonde.puzzles.solo import Solo
    from rotonde.ui.board import Board
    from rotonde.ui.editor import Editor


def _game() -> type[Game]:
    from rotonde.games.france.game import France

    return France


def _board() -> type[Board[FranceState, Selection]]:
    from rotonde.games.france.board import FranceBoard

    return FranceBoard


def _strategy() -> Strategy[FranceState]:
    from rotonde.games.france.bot import STRATEGY

    return STRATEGY


def _scenario() -> Scenario[FranceState]:
    from rotonde.games.france.scenario import SCENARIO

    return SCENARIO


def _puzzles() -> type[Solo[FranceState]]:
    from rotonde.games.france.puzzle.rules import FranceSolo

    return FranceSolo


def _tables() -> Kit:
    from rotonde.games.france.tables import FranceKit

    return FranceKit()


def _benchmark() -> Figures:
    from rotonde.games.france.benchmark import figures

    return figures()


def _editor() -> type[Editor[FranceState, Selection]]:
    from rotonde.games.france.board.editor import FranceEditor

    return FranceEditor


MANIFEST = Manifest("france", _game, _board, _strategy, _scenario, _puzzles, _tables, _benchmark, _editor)
