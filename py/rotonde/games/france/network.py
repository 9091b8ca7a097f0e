"""A map as a graph: its places and its routes.

A set of routes is an int, in which bit `n` stands for route `n`.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rotonde.core.bits import each, set_of
from rotonde.core.messages import Message, named, say
from rotonde.core.reading import Json
from rotonde.games.france.cards import ROUTE_COLOURS


class Place(NamedTuple):
    id: str
    name: Message
    is_country: bool


class Route(NamedTuple):
    """One row of spaces. A double route is two of these, with the same ends."""

    id: str
    #: A country is always the second.
    ends: tuple[int, int]
    length: int
    colour: int
    is_tunnel: bool
    #: Its locomotive symbols: none unless it is a ferry.
    ferry: int


class Network:
    def __init__(self, data: Json) -> None:
        towns = [Place(key, named(t["name"], t["name"]), False) for key, t in data["towns"].items()]
        countries = [Place(key, named(*c["name"]), True) for key, c in data.get("countries", {}).items()]
        self.places = (*towns, *countries)
        self.towns = range(len(towns))
        self.place_index = {place.id: index for index, place in enumerate(self.places)}
        self.routes = tuple(route for entry in data["routes"] for route in self._halves(entry))
        self.route_index = {route.id: index for index, route in enumerate(self.routes)}

        #: For each place: each of its routes with the place at the other end, and those routes as a set.
        self.exits: list[list[tuple[int, int]]] = [[] for _ in self.places]
        for index, (a, b) in enumerate(route.ends for route in self.routes):
            self.exits[a].append((index, b))
            self.exits[b].append((index, a))
        self.touching = [set_of(route for route, _ in exits) for exits in self.exits]
        #: For each route: all the routes between its two ends, itself among them.
        self.between = [self.touching[a] & self.touching[b] for a, b in (route.ends for route in self.routes)]
        #: For each route: all the routes that meet it.
        self.adjoining = [self.touching[a] | self.touching[b] for a, b in (r.ends for r in self.routes)]
        self.ferries = self.where(lambda route: route.ferry > 0)
        #: `no_longer[n]` holds the routes of at most `n` spaces, for `n` up to the longest.
        self.longest = max(route.length for route in self.routes)
        self.no_longer = [0] * (self.longest + 1)
        self.of_colour = [0] * len(ROUTE_COLOURS)
        for index, route in enumerate(self.routes):
            self.of_colour[route.colour] |= 1 << index
            for length in range(route.length, self.longest + 1):
                self.no_longer[length] |= 1 << index
        #: Each power of two, with the routes whose length has that bit.
        self._length_bits = [
            (1 << bit, set_of(index for index, route in enumerate(self.routes) if route.length >> bit & 1))
            for bit in range(self.longest.bit_length())
        ]
        #: `no_longer`, for each colour.
        self.coloured_within = [[routes & short for short in self.no_longer] for routes in self.of_colour]

    def _halves(self, entry: Json) -> Iterator[Route]:
        a, b = entry["ends"]
        ends = self.place_index[a], self.place_index[b]
        for half, colour in enumerate(entry["colours"], 1):
            name = f"{a}-{b}" if len(entry["colours"]) == 1 else f"{a}-{b}:{half}"
            shade, tunnel = ROUTE_COLOURS.index(colour), entry.get("tunnel", False)
            yield Route(name, ends, entry["length"], shade, tunnel, entry.get("ferry", 0))

    def where(self, holds: Callable[[Route], bool]) -> int:
        return set_of(index for index, route in enumerate(self.routes) if holds(route))

    def within(self, spaces: int) -> int:
        """The routes of at most so many spaces."""
        return self.no_longer[spaces if spaces < self.longest else self.longest]

    def spaces(self, routes: int) -> int:
        total = 0
        for weight, alike in self._length_bits:
            total += weight * (routes & alike).bit_count()
        return total

    def span(self, ends: Sequence[int]) -> Message:
        """The name of a route or a ticket."""
        return say("france.span", a=self.places[ends[0]].name, b=self.places[ends[1]].name)

    def groups(self, routes: int) -> list[int]:
        """A label for each place, which is the same for places that these routes join."""
        label = list(range(len(self.places)))
        members: dict[int, list[int]] = {}
        for route in each(routes):
            first, second = self.routes[route].ends
            a, b = label[first], label[second]
            if a != b:
                joining = members.pop(b, None) or [b]
                members.setdefault(a, [a]).extend(joining)
                for place in joining:
                    label[place] = a
        return label

    def cheapest_way(self, ends: Sequence[int], owned: int, free: int) -> int | None:
        """The routes that join two places for the fewest new wagons, and then by the fewest routes.

        It may use those that are `owned`, at no cost, and those that are `free`. It crosses no country.
        """
        start, goal = ends
        queue, settled = [(0, 0, start, 0)], set()
        while queue:
            wagons, steps, place, way = heapq.heappop(queue)
            if place == goal:
                return way
            if place in settled or place not in self.towns:
                continue
            settled.add(place)
            for route, beyond in self.exits[place]:
                if beyond not in settled and (owned | free) >> route & 1:
                    cost = 0 if owned >> route & 1 else self.routes[route].length
                    heapq.heappush(queue, (wagons + cost, steps + 1, beyond, way | 1 << route))
        return None
