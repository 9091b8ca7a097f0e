"""Express 01: track, shares and payouts, on Germany and the USA."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.manifest import Manifest

if TYPE_CHECKING:
    from rotonde.components.tables import Kit
    from rotonde.core.game import Game
    from rotonde.core.scenario import Scenario
    from rotonde.core.strategy import Strategy
    from rotonde.games.express01.board.selection import Selection
    from rotonde.games.express01.state import Express01State
    from rotonde.games.manifest import Figures
    from rotonde.puzzles.solo import Solo
    from rotonde.ui.board import Board
    from rotonde.ui.editor import Editor


def _game() -> type[Game]:
    from rotonde.games.express01.game import Express01

    return Express01


def _board() -> type[Board[Express01State, Selection]]:
    from rotonde.games.express01.board import Express01Board

    return Express01Board


def _strategy() -> Strategy[Express01State]:
    from rotonde.games.express01.bot import STRATEGY

    return STRATEGY


def _scenario() -> Scenario[Express01State]:
    from rotonde.games.express01.scenario import SCENARIO

    return SCENARIO


def _puzzles() -> type[Solo[Express01State]]:
    from rotonde.games.express01.puzzle.rules import Express01Solo

    return Express01Solo


def _tables() -> Kit:
    from rotonde.games.express01.tables import Express01Kit

    return Express01Kit()


def _benchmark() -> Figures:
    from rotonde.games.express01.benchmark import figures

    return figures()


def _editor() -> type[Editor[Express01State, Selection]]:
    from rotonde.games.express01.board.editor import Express01Editor

    return Express01Editor


MANIFEST = Manifest("express01", _game, _board, _strategy, _scenario, _puzzles, _tables, _benchmark, _editor)
