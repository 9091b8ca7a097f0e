"""Checked reading of what people type, such as a lesson's file. Each fault says what is wanted, and where."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from rotonde.core.errors import BadInput, quoted
from rotonde.core.messages import Argument, Message, say
from rotonde.core.reading import Json

_T = TypeVar("_T")

#: The keys and the places in lists that lead to an entry.
Path = tuple[str | int, ...]

#: A fault lists the good names only if there are no more than this, and otherwise a few.
_LISTED, _SAMPLED = 16, 3


class BadEntry(BadInput):
    def __init__(self, message: Message, path: Path, place: str = "") -> None:
        """`place` is the name of the place on the board at which it is, if it is on the board."""
        super().__init__(message)
        self.path, self.place = path, place


def spelled(path: Path) -> str:
    return "".join(f"[{word}]" if isinstance(word, int) else f".{word[:40]}" for word in path).lstrip(".")


class Entry:
    """A value of unknown shape. One that is left out is None, and reads as an empty table or list."""

    __slots__ = ("path", "value")

    def __init__(self, value: object, *path: str | int) -> None:
        self.value: Any = value
        self.path = path

    @property
    def is_given(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Entry":
        return Entry(self.table().get(key), *self.path, key)

    def fault(self, message: Message, place: str = "") -> BadEntry:
        return BadEntry(message, self.path, place)

    def _wants(self, kind: str, **args: Argument) -> BadEntry:
        found = say("core.entry.found", value=quoted(self.value)) if self.is_given else say("core.entry.none")
        return self.fault(say(f"core.entry.{kind}", key=spelled(self.path), found=found, **args))

    def table(self) -> Json:
        if self.is_given and not isinstance(self.value, dict):
            raise self._wants("table")
        return self.value or {}

    def only(self, *keys: str) -> "Entry":
        """Itself, if it has no other key. A misspelt one would otherwise be passed over in silence."""
        for key in self.table():
            if key not in keys:
                raise self[key].fault(say("core.entry.key", name=quoted(key), choices=", ".join(keys)))
        return self

    def pairs(self, most: int) -> list[tuple["Entry", "Entry"]]:
        """Each key of a table, and its value."""
        if len(self.table()) > most:
            raise self._wants("too_many", most=most, n=len(self.table()))
        return [(Entry(key, *self.path, key), self[key]) for key in self.table()]

    def items(self, most: int, least: int = 0) -> list["Entry"]:
        if self.is_given and not isinstance(self.value, list | tuple):
            raise self._wants("list")
        values = self.value or ()
        if not least <= len(values) <= most:
            raise self._wants(
                "too_few" if len(values) < least else "too_many", least=least, most=most, n=len(values)
            )
        return [Entry(value, *self.path, place) for place, value in enumerate(values)]

    def padded(self, count: int) -> list["Entry"]:
        """One entry for each seat, of a list that may stop short."""
        given = self.items(count)
        return given + [Entry(None, *self.path, place) for place in range(len(given), count)]

    def integer(self, low: int, high: int, default: int | None = None) -> int:
        value = self.value if self.is_given else default
        if type(value) is not int or not low <= value <= high:
            raise self._wants("integer", low=low, high=high)
        return value

    def flag(self, default: bool = False) -> bool:
        if self.is_given and not isinstance(self.value, bool):
            raise self._wants("flag")
        return bool(self.value) if self.is_given else default

    def text(self, longest: int = 200) -> str:
        if not isinstance(self.value, str):
            raise self._wants("text")
        if len(self.value) > longest:
            raise self._wants("too_long", most=longest, n=len(self.value))
        return self.value

    def words(self, most: int) -> list["Entry"]:
        """Names, as a list or as one text with spaces between them."""
        return Entry(self.value.split() if isinstance(self.value, str) else self.value, *self.path).items(
            most
        )

    def name(self, names: Collection[str]) -> str:
        if (name := self.text()) not in names:
            is_few = len(names) <= _LISTED
            alike = sorted(names, key=lambda other: other[:2] != name[:2].lower())[:_SAMPLED]
            choices = ", ".join(names if is_few else alike)
            raise self._wants("among" if is_few else "like", choices=choices)
        return name

    def among(self, names: Sequence[str]) -> int:
        """The place of this name in `names`."""
        return names.index(self.name(names))

    def lookup(self, table: Mapping[str, _T]) -> _T:
        return table[self.name(table)]
