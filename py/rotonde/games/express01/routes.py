"""The best route of a train, found exactly.

Track may be used again and again, so only the shortest way between each two stations matters. What is left
is to choose an order of stations, by a search that gives up on a start which cannot beat the best so far.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rotonde.games.express01.cards import Station
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.components import Components
from rotonde.games.express01.track import FIRST_STATION, opposite


class Leg(NamedTuple):
    """One piece of track, as the train runs along it. The ends are those of the card as it lies."""

    site: int
    start: int
    end: int


class Stop(NamedTuple):
    site: int
    #: Which of the card's stations, as an end of its track.
    end: int
    station: Station


class Route(NamedTuple):
    bonus: int
    stops: tuple[Stop, ...]
    legs: tuple[Leg, ...]

    @property
    def cards(self) -> int:
        """How many cards it crosses. One that is entered twice counts twice."""
        return bool(self.legs) + sum(leg.start < FIRST_STATION for leg in self.legs)


NO_ROUTE = Route(0, (), ())


class Network:
    """The stations of a map, and the shortest ways between them that pass no other."""

    def __init__(self, components: Components, laid: Sequence[int]) -> None:
        self._components, self._laid = components, laid
        cards = components.deck.cards
        self.stops = [
            Stop(site, end, station)
            for site, lie in enumerate(laid)
            if lie != BASE
            for end, station in enumerate(cards[lie >> 1].stations, FIRST_STATION)
        ]
        self._index = {(stop.site, stop.end): n for n, stop in enumerate(self.stops)}
        #: Each station brings one point, and its additional points.
        self._points = [1 + stop.station.bonus for stop in self.stops]
        self._legs: dict[tuple[int, int], tuple[Leg, ...]] = {}
        #: From each station, nearest first: another station, and how many cards are entered on the way.
        self.ways = [self._ways_from(stop) for stop in range(len(self.stops))]
        self._ceilings: list[list[int]] = []
        self._best: dict[tuple[int, int], Route] = {}

    def best_route(self, company: int, reach: int) -> Route:
        """The route of at most `reach` cards, with a station of the company, that pays most."""
        if (company, reach) not in self._best:
            self._best[company, reach] = self._route(self._best_order(company, reach))
        return self._best[company, reach]

    def _ways_from(self, origin: int) -> list[tuple[int, int]]:
        sites, onward, laid = self._components.chart.sites, self._components.deck.onward, self._laid
        stop, ways = self.stops[origin], []
        queue: list[tuple[int, int, int, tuple[Leg, ...]]] = [(stop.site, stop.end, 0, ())]
        seen = set()
        for site, start, entered, legs in queue:
            for end in onward[laid[site]][start]:
                if end >= FIRST_STATION:
                    other = self._index[site, end]
                    if other != origin and (origin, other) not in self._legs:
                        self._legs[origin, other] = (*legs, Leg(site, start, end))
                        ways.append((other, entered))
                    continue
                beyond = sites[site].neighbours[end]
                if beyond is not None and laid[beyond] != BASE and (beyond, end) not in seen:
                    seen.add((beyond, end))
                    queue.append((beyond, opposite(end), entered + 1, (*legs, Leg(site, start, end))))
        return ways

    def _best_order(self, company: int, reach: int) -> tuple[int, ...]:
        ways, points = self.ways, self._points
        own = sum(1 << n for n, stop in enumerate(self.stops) if stop.station.company == company)
        ceilings = self._ceilings_to(reach)
        best, order = 0, tuple[int, ...]()
        path: list[int] = []
        #: The most cards that were left on reaching a station with a set of stations visited.
        left_at: list[dict[int, int]] = [{} for _ in ways]

        def extend(here: int, visited: int, earned: int, left: int) -> None:
            nonlocal best, order
            path.append(here)
            if earned > best and visited & own and len(path) > 1:
                best, order = earned, tuple(path)
            for other, cards in ways[here]:
                if cards > left:
                    break
                more, rest = visited | 1 << other, left - cards
                if more == visited or earned + points[other] + ceilings[rest][other] <= best:
                    continue
                if left_at[other].get(more, -1) < rest:
                    left_at[other][more] = rest
                    extend(other, more, earned + points[other], rest)
            path.pop()

        if own and reach:
            for first in range(len(ways)):
                extend(first, 1 << first, points[first], reach - 1)
        return order

    def _ceilings_to(self, reach: int) -> list[list[int]]:
        """For so many cards left, and each station, no less than a train can still earn from there."""
        ways, points, ceilings = self.ways, self._points, self._ceilings
        total = sum(points)
        while len(ceilings) < reach:
            left = len(ceilings)
            leaving = [
                max(
                    (points[to] + ceilings[left - cards][to] for to, cards in way if 0 < cards <= left),
                    default=0,
                )
                for way in ways
            ]
            ceilings.append(
                [
                    min(
                        total,
                        max([leaving[n], *(points[to] + leaving[to] for to, cards in way if not cards)]),
                    )
                    for n, way in enumerate(ways)
                ]
            )
        return ceilings

    def _route(self, order: Sequence[int]) -> Route:
        legs = (leg for pair in pairwise(order) for leg in self._legs[pair])
        return Route(sum(self._points[n] for n in order), tuple(self.stops[n] for n in order), tuple(legs))


@lru_cache(maxsize=256)
def network_of(components: Components, laid: tuple[int, ...]) -> Network:
    return Network(components, laid)
