"""Seeded chance that gives the same game in every Python and every browser.

Stored games depend on these exact numbers: the generator must never change.
"""

import os
from collections.abc import Sequence
from typing import TypeVar

from rotonde.core.errors import BadInput, quoted
from rotonde.core.messages import say
from rotonde.core.reading import Field, Json

_T = TypeVar("_T")

# 48 bits, so that a stream's state is a number that JavaScript reads exactly.
_BITS = 48
_MASK = (1 << _BITS) - 1
_MASK64 = (1 << 64) - 1
#: How many draws of one stream an author may choose.
MOST_LOADED = 40


def _mix(value: int) -> int:
    """One step of SplitMix64, which sends neighbouring seeds far apart."""
    value = (value + 0x9E3779B97F4A7C15) & _MASK64
    value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & _MASK64
    value = ((value ^ value >> 27) * 0x94D049BB133111EB) & _MASK64
    return value ^ value >> 31


def checked_seed(seed: object) -> int:
    """The seed given, or a fresh one for None."""
    if seed is None:
        return int.from_bytes(os.urandom(_BITS // 8))
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise BadInput(say("core.bad.seed", value=quoted(seed)))
    return seed


class Chance:
    """Named streams of random numbers. Drawing from one leaves the others as they were."""

    __slots__ = ("streams",)

    def __init__(self, streams: dict[str, int]) -> None:
        self.streams = streams

    @classmethod
    def seeded(cls, seed: int, names: Sequence[str]) -> "Chance":
        base = _mix(seed & _MASK64)
        return cls({name: _mix(base ^ int.from_bytes(name.encode()) % _MASK64) & _MASK for name in names})

    @classmethod
    def read(cls, field: Field, names: Sequence[str]) -> "Chance":
        streams = {name: field[name].integer(0, _MASK) for name in names}
        if "loaded" not in field.table():
            return cls(streams)
        loaded = field["loaded"]
        loaded.require(loaded.table().keys() <= set(names))
        queues = {name: loaded[name].items(0, MOST_LOADED) for name in loaded.table()}
        return Loaded(
            streams, {name: tuple(n.integer(0, _MASK) for n in queue) for name, queue in queues.items()}
        )

    def dump(self) -> Json:
        return dict(self.streams)

    def copy(self) -> "Chance":
        return Chance(self.streams.copy())

    def below(self, stream: str, bound: int) -> int:
        """A number from 0 to `bound` - 1, from the high bits of the drand48 recurrence."""
        value = self.streams[stream] = (self.streams[stream] * 0x5DEECE66D + 11) & _MASK
        return value * bound >> _BITS

    def pick(self, stream: str, items: Sequence[_T]) -> _T:
        return items[self.below(stream, len(items))]

    def shuffled(self, stream: str, items: Sequence[_T]) -> list[_T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(stream, last + 1)
            order[last], order[other] = order[other], order[last]
        return order


class Loaded(Chance):
    """Chance whose first draws an author has chosen. Each stream then goes on as it would have begun."""

    __slots__ = ("chosen",)

    def __init__(self, streams: dict[str, int], chosen: dict[str, tuple[int, ...]]) -> None:
        super().__init__(streams)
        self.chosen = chosen

    def dump(self) -> Json:
        left = {name: list(queue) for name, queue in self.chosen.items() if queue}
        return {**self.streams, "loaded": left} if left else super().dump()

    def copy(self) -> "Loaded":
        return Loaded(self.streams.copy(), self.chosen.copy())

    def below(self, stream: str, bound: int) -> int:
        if not (queue := self.chosen.get(stream)):
            return super().below(stream, bound)
        self.chosen[stream] = queue[1:]
        return queue[0] % bound
