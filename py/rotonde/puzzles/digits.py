"""Small numbers packed into one large one, each in its own base, so that no bit is wasted.

Stored links depend on the order and the bounds in which values are packed: neither may ever change.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rotonde.core.errors import BadInput
from rotonde.core.messages import say

_T = TypeVar("_T")

_ASCII, _UNICODE = 128, 0x110000
#: A whole number goes as groups of three bits, and has at most this many.
_GROUP, _MOST_GROUPS = 8, 8


def impossible() -> BadInput:
    return BadInput(say("puzzle.bad.position"))


class Packer:
    def __init__(self) -> None:
        self._value, self._scale = 0, 1

    @property
    def packed(self) -> int:
        """A last digit of 1 marks the end."""
        return self._value + self._scale

    def number(self, value: int, bound: int) -> None:
        """From 0 to `bound` - 1."""
        if not 0 <= value < bound:
            raise BadInput(say("puzzle.bad.too_much"))
        self._value += value * self._scale
        self._scale *= bound

    def flag(self, value: object) -> None:
        self.number(bool(value), 2)

    def whole(self, value: int) -> None:
        """A number of either sign with no natural bound. Small ones take least room."""
        self.flag(value < 0)
        groups = (abs(value).bit_length() + 2) // 3
        self.number(groups, _MOST_GROUPS + 1)
        self.number(abs(value), _GROUP**groups)

    def one_of(self, item: _T, items: Sequence[_T]) -> None:
        self.number(items.index(item), len(items))

    def numbers(self, values: Iterable[int], bound: int, most: int) -> None:
        """Up to `most` numbers, in order."""
        listed = list(values)
        self.number(len(listed), most + 1)
        for value in listed:
            self.number(value, bound)

    def text(self, text: str, most: int) -> None:
        self.number(len(text), most + 1)
        for letter in text:
            self.flag(letter.isascii())
            self.number(ord(letter), _ASCII if letter.isascii() else _UNICODE)


class Unpacker:
    """Each method is the reverse of the `Packer`'s. Reading past the end is refused."""

    def __init__(self, packed: int) -> None:
        self._value = packed

    def number(self, bound: int) -> int:
        if bound < 1 or self._value < bound:
            raise impossible()
        self._value, digit = divmod(self._value, bound)
        return digit

    def flag(self) -> bool:
        return bool(self.number(2))

    def whole(self) -> int:
        sign = -1 if self.flag() else 1
        return sign * self.number(_GROUP ** self.number(_MOST_GROUPS + 1))

    def one_of(self, items: Sequence[_T]) -> _T:
        return items[self.number(len(items))]

    def numbers(self, bound: int, most: int) -> list[int]:
        return [self.number(bound) for _ in range(self.number(most + 1))]

    def text(self, most: int) -> str:
        length = self.number(most + 1)
        return "".join(chr(self.number(_ASCII if self.flag() else _UNICODE)) for _ in range(length))

    @property
    def is_finished(self) -> bool:
        return self._value == 1

    def finish(self) -> None:
        if not self.is_finished:
            raise impossible()
