"""Convoi Express (Switch & Signal), by David Thompson: a co-operative game of signals and switches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.manifest import Manifest

if TYPE_CHECKING:
    from rotonde.components.tables import Kit
    from rotonde.core.game import Game
    from rotonde.core.scenario import Scenario
    from rotonde.core.strategy import Strategy
    from rotonde.games.convoi.board.selection import Selection
    from rotonde.games.convoi.state import ConvoiState
    from rotonde.puzzles.solo import Solo
    from rotonde.ui.board import Board
    from rotonde.ui.editor import Editor


def _game() -> type[Game]:
    from rotonde.games.convoi.game import Convoi

    return Convoi


def _board() -> type[Board[ConvoiState, Selection]]:
    from rotonde.games.convoi.board import ConvoiBoard

    return ConvoiBoard


def _strategy() -> Strategy[ConvoiState]:
    from rotonde.games.convoi.bot import STRATEGY

    return STRATEGY


def _scenario() -> Scenario[ConvoiState]:
    from rotonde.games.convoi.scenario import SCENARIO

    return SCENARIO


def _puzzles() -> type[Solo[ConvoiState]]:
    from rotonde.games.convoi.puzzle.rules import ConvoiSolo

    return ConvoiSolo


def _tables() -> Kit:
    from rotonde.games.convoi.tables import ConvoiKit

    return ConvoiKit()


def _editor() -> type[Editor[ConvoiState, Selection]]:
    from rotonde.games.convoi.board.editor import ConvoiEditor

    return ConvoiEditor


MANIFEST = Manifest("convoi", _game, _board, _strategy, _scenario, _puzzles, _tables, editor=_editor)
