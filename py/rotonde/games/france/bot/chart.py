"""The map as one seat can still use it: what each route would cost, and the cheapest ways."""

from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from rotonde.core.bits import each
from rotonde.games.france.bot.weights import Weights
from rotonde.games.france.cards import GREY
from rotonde.games.france.network import Network
from rotonde.games.france.rules import routes, stations
from rotonde.games.france.state import FranceState


class Chart:
    """Of the halves of a double route, only one is charted: the hand picks the colour later."""

    def __init__(
        self, weights: Weights, network: Network, points: tuple[int, ...], owned: int, free: int, shut: int
    ) -> None:
        self.weights, self.network, self.points, self.owned = weights, network, points, owned
        #: The routes that can be claimed now, and those that first need a station.
        self.free, self.shut = free, shut
        self.costs: dict[int, float] = {}
        #: For each place, its routes: each as a set, its far end, its cost, and its thrifty cost.
        self.exits: list[list[tuple[int, int, float, float]]] = [[] for _ in network.places]
        self._ways: dict[tuple[tuple[int, int], int, int, bool], int | None] = {}
        #: One half of each route that the seat has or could have.
        self.routes = covered = 0
        for group in (owned, free, shut):
            for route in each(group):
                if not covered >> route & 1:
                    covered |= network.between[route]
                    self.routes |= 1 << route
                    self._add(route)

    def _add(self, index: int) -> None:
        route, bit = self.network.routes[index], 1 << index
        cost = self.costs[index] = 0.0 if self.owned & bit else self._cost(index)
        thrifty = cost + self.weights.thrift * route.length
        a, b = route.ends
        self.exits[a].append((bit, b, cost, thrifty))
        self.exits[b].append((bit, a, cost, thrifty))

    def _cost(self, index: int) -> float:
        weights, route = self.weights, self.network.routes[index]
        has_choice = route.colour == GREY or self.halves(index).bit_count() > 1
        cost = weights.claim + route.length * (weights.wagon - weights.choice_of_colour * has_choice)
        cost += weights.tunnel * route.is_tunnel + weights.ferry_symbol * route.ferry
        cost = max(weights.least_space * route.length, cost - weights.route_points * self.points[index])
        return cost + weights.station * (self.shut >> index & 1)

    def halves(self, route: int) -> int:
        """The routes that would do as well as this one."""
        between = self.network.between[route]
        return between & self.free or between & self.shut

    def cost(self, wanted: int) -> float:
        return sum([self.costs[route] for route in each(wanted)])

    def way(self, ends: tuple[int, int], planned: int, avoid: int = 0, thrifty: bool = False) -> int | None:
        """The cheapest routes that join two places, when those owned or `planned` cost nothing.

        A `thrifty` way cares more for wagons than for points.
        """
        key = ends, planned, avoid, thrifty
        if key not in self._ways:
            self._ways[key] = self._search(ends, planned | self.owned, avoid, thrifty)
        return self._ways[key]

    def _search(self, ends: tuple[int, int], held: int, avoid: int, thrifty: bool) -> int | None:
        start, goal = ends
        towns, entries = len(self.network.towns), self.network.touching[goal]
        if goal >= towns and entries & held:
            avoid |= entries & ~held
        best = [inf] * len(self.exits)
        best[start] = 0.0
        queue = [(0.0, start, 0)]
        while queue:
            spent, place, way = heappop(queue)
            if place == goal:
                return way
            if spent > best[place] or place >= towns:
                continue
            for bit, beyond, cost, thrifty_cost in self.exits[place]:
                total = spent if held & bit else spent + (thrifty_cost if thrifty else cost)
                if total < best[beyond] and not avoid & bit:
                    best[beyond] = total
                    heappush(queue, (total, beyond, way | bit))
        return None

    def spurs(self, planned: int = 0) -> list[int | None]:
        """For each place, the cheapest routes that join it to those owned or planned."""
        held, towns = self.owned | planned, self.network.towns
        found: list[int | None] = [None] * len(self.exits)
        queue = [(0.0, place, 0) for place, at in enumerate(self.network.touching) if at & held]
        while queue:
            spent, place, way = heappop(queue)
            if found[place] is None:
                found[place] = way
                for bit, beyond, cost, _ in self.exits[place] if place in towns else ():
                    if found[beyond] is None:
                        heappush(queue, (spent + cost, beyond, way | bit))
        return found


# A chart depends on its arguments alone, so keeping it saves time and changes no choice.
_chart = lru_cache(maxsize=16)(Chart)


def chart_of(weights: Weights, state: FranceState, seat: int | None = None) -> Chart:
    """For the seat whose turn it is, unless another is named."""
    game, seat = state.game, state.active if seat is None else seat
    free = routes.open_to(state, seat)
    shut = _behind_a_station(state, seat) & ~free
    return _chart(weights, game.network, game.components.points, state.built[seat], free, shut)


def _behind_a_station(state: FranceState, seat: int) -> int:
    """The rivals' routes that one more station would let the seat build again."""
    network = state.game.network
    if not stations.left(state, seat):
        return 0
    owners = dict(state.stations)
    reached = spoilt = 0
    for town in network.towns:
        if town not in owners:
            reached |= network.touching[town]
        elif owners[town] != seat and not state.game.shared_stations:
            spoilt |= network.touching[town]
    return state.taken & reached & ~spoilt & ~stations.doubled(state) & ~state.barred[seat]
