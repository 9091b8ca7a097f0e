"""The most that a few new routes can bring, by their own points and by the tickets whose ends they join.

A number stands for each group of places that the player's routes already join.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

#: Below any gain, whatever is added to it.
_NEVER = -100_000
#: Tickets beyond so many are taken to be completed for nothing, which keeps the search short.
_MOST_STAKES = 7


class Link(NamedTuple):
    """A route that could be built."""

    points: int
    length: int
    a: int
    b: int


class Stake(NamedTuple):
    """What is gained by joining two groups."""

    points: int
    a: int
    b: int


class _Works(NamedTuple):
    """The links that are built, and the turns and spaces that are left for more."""

    built: frozenset[Link]
    builds: int
    spaces: int


def most(links: Collection[Link], stakes: Sequence[Stake], builds: int, spaces: int) -> int:
    """Each route lies on a ticket's way, or else is reckoned by its length, as if there were many like it."""
    granted = sum(stake.points for stake in stakes[_MOST_STAKES:])
    return granted + _Search(links).best(stakes[:_MOST_STAKES], _Works(frozenset(), builds, spaces))


class _Search:
    def __init__(self, links: Collection[Link]) -> None:
        self.prizes = frozenset((link.length, link.points) for link in links)
        self.exits: dict[int, list[tuple[Link, int]]] = {}
        for link in links:
            self.exits.setdefault(link.a, []).append((link, link.b))
            self.exits.setdefault(link.b, []).append((link, link.a))

    def best(self, stakes: Sequence[Stake], works: _Works) -> int:
        if not stakes:
            return _route_points(self.prizes, works.builds, works.spaces)
        return max(self.best(stakes[1:], works), self._along((stakes[0].a,), stakes, works))

    def _along(self, path: tuple[int, ...], stakes: Sequence[Stake], works: _Works) -> int:
        """The best if this path goes on to the far end of the first stake."""
        if path[-1] == stakes[0].b:
            return stakes[0].points + self.best(stakes[1:], works)
        found, (built, builds, spaces) = _NEVER, works
        for link, beyond in self.exits.get(path[-1], ()):
            if beyond in path:
                continue
            if link in built:
                found = max(found, self._along((*path, beyond), stakes, works))
            elif builds and link.length <= spaces:
                more = _Works(built | {link}, builds - 1, spaces - link.length)
                found = max(found, link.points + self._along((*path, beyond), stakes, more))
        return found


@lru_cache(maxsize=4096)
def _route_points(prizes: frozenset[tuple[int, int]], builds: int, spaces: int) -> int:
    """`prizes` holds the lengths that can be built, with their points."""
    fitting = [(length, points) for length, points in prizes if builds and length <= spaces]
    return max((points + _route_points(prizes, builds - 1, spaces - n) for n, points in fitting), default=0)
