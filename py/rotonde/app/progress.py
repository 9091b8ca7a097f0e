"""What the device remembers of puzzles, examples, games and people. `docs/formats.md` describes it."""

from collections.abc import Sequence
from typing import NamedTuple

from rotonde.app.protocol import ProgressEntries
from rotonde.core.errors import BadInput
from rotonde.core.limits import MAX_MOVES
from rotonde.core.moves import MAX_MOVE_LENGTH
from rotonde.core.reading import Field
from rotonde.puzzles import link

_LARGEST = 10**6


class Attempts(NamedTuple):
    #: The present one included.
    tries: int = 1
    #: Whether a hint or the solution was ever asked for.
    helped: bool = False
    #: Those of the present try.
    moves: tuple[str, ...] = ()


class Place(NamedTuple):
    """Where a reader is in a lesson."""

    step: int
    #: Those played since that step began.
    moves: tuple[str, ...]


class Progress:
    """A success has a key of its own, so that no later try, in any tab, can overwrite it."""

    def __init__(self, stored: ProgressEntries) -> None:
        self._stored = dict(stored)

    def latest(self, code: str) -> Attempts | None:
        return self._read(f"try:{link.label(code)}")

    def success(self, code: str) -> Attempts | None:
        return self._read(f"solved:{link.label(code)}")

    def note(self, code: str, attempts: Attempts, solved: bool) -> ProgressEntries:
        """Returns the entries for the page to store."""
        entries = {f"try:{link.label(code)}": attempts._asdict()}
        if solved and self.success(code) is None:
            entries[f"solved:{link.label(code)}"] = attempts._asdict()
        self._stored |= entries
        return entries

    def place(self, key: str) -> Place | None:
        entry = Field(self._stored.get(key), key)
        try:
            return Place(entry["step"].integer(0, _LARGEST), _moves(entry))
        except BadInput:
            return None

    def is_guided(self, game_id: str) -> bool:
        """Whether the guided first game has been followed to its end."""
        return f"guided:{game_id}" in self._stored

    def has_played(self, game_id: str) -> bool:
        """Whether a game or its guide was played to the end. `static/js/results.js` notes a game."""
        return self.is_guided(game_id) or f"finished:{game_id}" in self._stored

    def knows(self, game_id: str) -> bool:
        """Whether the person needs no first word on the game's rules."""
        return self.has_played(game_id) or any(key.startswith(f"solved:{game_id}.") for key in self._stored)

    def count_solved(self, game_id: str) -> int:
        return sum(key.startswith(f"solved:{game_id}.") and bool(self._read(key)) for key in self._stored)

    def person(self, number: int) -> object:
        return self._stored.get(f"person:{number}")

    @staticmethod
    def note_people(names: Sequence[str]) -> ProgressEntries:
        return {f"person:{number}": name for number, name in enumerate(names)}

    def note_place(self, key: str, place: Place, guided: str | None) -> ProgressEntries:
        """`guided` is the game whose guide ends there."""
        entries: dict[str, object] = {key: place._asdict()}
        return entries | {f"guided:{guided}": True} if guided else entries

    def _read(self, key: str) -> Attempts | None:
        """A damaged entry counts as none."""
        entry = Field(self._stored.get(key), key)
        try:
            return Attempts(entry["tries"].integer(1, _LARGEST), entry["helped"].flag(), _moves(entry))
        except BadInput:
            return None


def _moves(entry: Field) -> tuple[str, ...]:
    return tuple(move.text(MAX_MOVE_LENGTH) for move in entry["moves"].items(0, MAX_MOVES))
