"""A table that fills itself in."""

from collections.abc import Callable
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")

_MOST_ENTRIES = 4096


class Memo(dict[_K, _V]):
    """Like `functools.lru_cache`, but read at the speed of a dictionary. It starts again when it is full."""

    def __init__(self, make: Callable[[_K], _V]) -> None:
        self._make = make

    def __missing__(self, key: _K) -> _V:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        value = self[key] = self._make(key)
        return value
