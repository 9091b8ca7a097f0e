"""The contract of a game's editor: the controls that change a position's table, on the board and beside it.

An editor checks nothing. It hands in a changed table, which the game's `Scenario` takes or refuses.
"""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic

from rotonde.core.entries import Path
from rotonde.core.messages import seat_name
from rotonde.core.reading import Json
from rotonde.ui.actions import Selection
from rotonde.ui.board import Board, S, Scene
from rotonde.ui.controls import Control, Count, Option, Pick, Pile, Section
from rotonde.ui.widgets import seat_mark


def _find(table: Json, path: Path) -> Any:
    found: Any = table
    for word in path:
        if not (found and (word < len(found) if isinstance(word, int) else word in found)):
            return None
        found = found[word]
    return found


class Sketch:
    """A position's table, as the author has it."""

    def __init__(
        self,
        said: Json,
        dealt: Json,
        hand_in: Callable[[Json], None],
        turn_to: Callable[[str], None] = lambda place: None,
    ) -> None:
        #: What the author has said, and the whole position as `Scenario.describe` gives it, less its draws.
        self.said, self.dealt = said, dealt
        self.hand_in = hand_in
        #: Shows the controls of another place, such as one that a change has just made.
        self.turn_to = turn_to

    def is_said(self, *path: str | int) -> bool:
        return _find(self.said, path) is not None

    def get(self, *path: str | int) -> Any:
        """What was said, or else dealt, or else None."""
        return _find(self.said if self.is_said(*path) else self.dealt, path)

    def set(self, *changes: tuple[Path, object]) -> None:
        """Hands in these changes together. None unsays an entry. A list is filled up with empty tables."""
        table = copy.deepcopy(self.said)
        for path, value in changes:
            _put(table, path, value)
        self.hand_in(table)

    def setter(self, *path: str | int) -> Callable[[object], None]:
        return lambda value: self.set((path, value))


def _put(table: Any, path: Path, value: object) -> None:
    word, *rest = path
    if isinstance(word, int):
        table += [{} for _ in range(word + 1 - len(table))]
    if not rest and value is None and isinstance(word, str):
        table.pop(word, None)
    elif not rest:
        table[word] = value
    else:
        if isinstance(word, str):
            table.setdefault(word, [] if isinstance(rest[0], int) else {})
        _put(table[word], tuple(rest), value)


class Editor(ABC, Generic[S, Selection]):
    """It is made anew for each drawing. `scene` is the position as the lesson's reader will see it."""

    def __init__(self, board: Board[S, Selection], scene: Scene[S, Selection], sketch: Sketch) -> None:
        self.board, self.scene, self.sketch = board, scene, sketch
        self.words, self.seats = board.words, range(board.game.players)

    @abstractmethod
    def at(self, place: str) -> Sequence[Control]:
        """For one of the board's places. A line of help will do where nothing can be put."""

    @abstractmethod
    def of_seat(self, seat: int) -> Sequence[Control]:
        """What a player has, off the board."""

    @abstractmethod
    def of_turn(self) -> Sequence[Control]:
        """Whose turn it is, and how far the game has gone."""

    @abstractmethod
    def sections(self) -> Sequence[Section]:
        """The rest, such as the cards and dice to come."""

    def seat_options(self, nobody: str | None = None) -> list[Option]:
        """`nobody` is the label of a first option, whose value is None."""
        seats = [Option(seat, self.words(seat_name(seat)), seat_mark(seat)) for seat in self.seats]
        return seats if nobody is None else [Option(None, nobody), *seats]

    def whose_turn(self) -> Pick:
        label, sketch = self.words("workshop.position.turn"), self.sketch
        return Pick("seat", label, self.seat_options(), sketch.get("seat") or 0, sketch.setter("seat"))

    def count(self, path: Path, label: str, low: int, high: int) -> Count:
        return Count(_name(path), label, self.sketch.get(*path) or 0, low, high, self.sketch.setter(*path))

    def pile(self, path: Path, label: str, options: Sequence[Option]) -> Pile:
        """For an entry that is a list of names, in order, and is empty unless it is said."""
        held = self.sketch.get(*path) or ()
        return Pile(_name(path), label, options, held, lambda names: self.sketch.set((path, names or None)))

    def dealt_pile(
        self,
        path: Path,
        label: str,
        options: Sequence[Option],
        read: Callable[[Any], Iterable[Any]] = list,
        write: Callable[[list[Any]], object] = list,
    ) -> list[Control]:
        """For a hand, whose entry is either its things or the number of them to deal.

        `read` gives the things of an entry, and `write` is its reverse.
        """
        sketch, name = self.sketch, _name(path)
        is_dealt = not sketch.is_said(*path) or isinstance(sketch.get(*path), int)
        held = list(read(_find(sketch.dealt, path) or write([]) if is_dealt else sketch.get(*path)))
        unsay = partial(sketch.set, (path, len(held)))
        pile = Pile(
            name,
            label,
            options,
            held,
            lambda things: sketch.set((path, write(things))),
            False,
            unsay,
            is_dealt,
        )
        size = Count(
            f"{name}:size", self.words("workshop.form.size"), len(held), 0, 999, sketch.setter(*path)
        )
        return [pile, size] if is_dealt else [pile]


def _name(path: Path) -> str:
    return ".".join(map(str, path))
