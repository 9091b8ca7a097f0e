"""All that generic code may ask of a game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from rotonde.core.game import Game, State

if TYPE_CHECKING:
    from rotonde.components.tables import Kit
    from rotonde.core.scenario import Scenario
    from rotonde.core.strategy import Strategy
    from rotonde.puzzles.solo import Solo
    from rotonde.ui.board import Board
    from rotonde.ui.editor import Editor

S = TypeVar("S", bound=State)
Selection = TypeVar("Selection")

#: For `rotonde bench`: each figure's name, its milliseconds, its target and a detail.
Figures: TypeAlias = Iterable[tuple[str, float, float, str]]


class Manifest(NamedTuple, Generic[S, Selection]):
    """Each function imports its part when it is called, so that a table waits for no bot and no puzzle."""

    id: str
    game: Callable[[], type[Game]]
    board: Callable[[], type[Board[S, Selection]]]
    strategy: Callable[[], Strategy[S]]
    #: Needed only for a lesson that has a `position`, and for the workshop.
    scenario: Callable[[], Scenario[S]] | None = None
    puzzles: Callable[[], type[Solo[S]]] | None = None
    #: Its components as tables, for users' own sets.
    tables: Callable[[], Kit] | None = None
    benchmark: Callable[[], Figures] | None = None
    editor: Callable[[], type[Editor[S, Selection]]] | None = None
