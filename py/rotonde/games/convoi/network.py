"""A board's track, compiled from its places and lines into tables that a train can follow.

A *spot* is where a train stands and which way it faces: a city, a start space, or one track space in one
direction. Spots are numbered; `paris>dijon:2` names the second space out of Paris, facing Dijon.
"""

from collections.abc import Mapping
from itertools import combinations
from typing import Any, NamedTuple

from rotonde.core.messages import Message, named

#: No spot, signal, junction or cargo.
NONE = -1


class Place(NamedTuple):
    id: str
    name: Message
    #: "city" (with goods), "port", "junction" or "start".
    kind: str
    longitude: float
    latitude: float
    #: The places at the other end of its lines.
    neighbours: tuple[str, ...]


class Line(NamedTuple):
    ends: tuple[str, str]
    spaces: int
    #: Its own signal stands after this many spaces; 0 if it has none.
    signal_after: int


class Signal(NamedTuple):
    id: str
    #: The place it is named from, and the one it looks towards.
    ends: tuple[str, str]
    #: The spot of the city whose exit it guards, or NONE out on a line.
    city: int


class Junction(NamedTuple):
    id: str
    #: The neighbouring places, one per arm.
    arms: tuple[str, ...]
    #: The two arms that each setting leaves open, and that setting's name.
    settings: tuple[tuple[int, int], ...]
    setting_ids: tuple[str, ...]
    #: `through[setting][arm]` is the spot reached by a train that comes in by that arm, or NONE.
    through: tuple[tuple[int, ...], ...]


class Way(NamedTuple):
    """What lies between a spot and the next one."""

    signal: int
    junction: int
    arm: int
    #: The next spot, or NONE where a junction decides.
    to: int


class Network:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.lines = tuple(
            Line((line["from"], line["to"]), line["spaces"], line.get("signal_after", 0))
            for line in data["lines"]
        )
        near: dict[str, list[str]] = {key: [] for key in data["places"]}
        for (a, b), _, _ in self.lines:
            near[a].append(b)
            near[b].append(a)
        self.places = {key: self._place(key, place, near[key]) for key, place in data["places"].items()}
        self._lengths = {ends: line.spaces for line in self.lines for ends in (line.ends, line.ends[::-1])}

        # Goods cities come first, so that a city's spot is also its goods' colour; then ports, then starts.
        cities, ports, starts = (self._of_kind(kind) for kind in ("city", "port", "start"))
        self.cities = range(len(cities))
        self.ports = range(self.cities.stop, self.cities.stop + len(ports))
        self.starts = range(self.ports.stop, self.ports.stop + len(starts))
        #: Cities and ports: the places where a train stands facing no way.
        self.stations = range(self.ports.stop)
        track = [f"{a}>{b}:{n}" for (a, b), length in self._lengths.items() for n in range(1, length + 1)]
        self.spot_ids = (*cities, *ports, *starts, *track)
        self.spots = {name: spot for spot, name in enumerate(self.spot_ids)}

        self.signals = self._signals()
        self.signal_index = {signal.id: index for index, signal in enumerate(self.signals)}
        #: For each station, the signals at its exits, as a list and as a mask with one bit per signal.
        self.exits = tuple(
            tuple(index for index, signal in enumerate(self.signals) if signal.city == station)
            for station in self.stations
        )
        self.exit_masks = tuple(sum(1 << signal for signal in exits) for exits in self.exits)

        self.junctions = tuple(self._junction(key) for key in self._of_kind("junction"))
        self.junction_index = {junction.id: index for index, junction in enumerate(self.junctions)}

        #: The way out by each exit signal, and the way ahead of each spot that is not a station.
        self.way_out = {index: self._way(*self.signals[index].ends, 0) for e in self.exits for index in e}
        self.ahead = {self.spots[key]: self._way(key, self.places[key].neighbours[0], 0) for key in starts}
        #: The spot of a train that would face one entering this spot. Nothing faces a train in a station.
        self.opposite = {start: start for start in self.starts}
        for (a, b), length in self._lengths.items():
            for n in range(1, length + 1):
                spot = self.spots[f"{a}>{b}:{n}"]
                self.ahead[spot] = self._way(a, b, n)
                self.opposite[spot] = self.spots[f"{b}>{a}:{length + 1 - n}"]

    def place_at(self, spot: int) -> Place:
        """The city, port or start at this spot."""
        return self.places[self.spot_ids[spot]]

    def heading(self, spot: int) -> list[str]:
        """The places behind and ahead of a train on this track space."""
        return self.spot_ids[spot].partition(":")[0].split(">")

    def site(self, spot: int) -> str:
        """Where a train stands, whichever way it faces: a place, or a space such as `paris-dijon:2`."""
        if spot >= self.starts.stop and self.heading(spot) not in (list(line.ends) for line in self.lines):
            spot = self.opposite[spot]
        return self.spot_ids[spot].replace(">", "-")

    def _place(self, key: str, data: Mapping[str, Any], neighbours: list[str]) -> Place:
        name = named(data["name"], data.get("fr", data["name"]))
        return Place(key, name, data["kind"], data["at"][0], data["at"][1], tuple(sorted(neighbours)))

    def _of_kind(self, kind: str) -> list[str]:
        return [key for key, place in self.places.items() if place.kind == kind]

    def _signals(self) -> tuple[Signal, ...]:
        signals = [
            Signal(f"{place.id}-{other}", (place.id, other), station)
            for station in self.stations
            for place in [self.place_at(station)]
            for other in place.neighbours
        ]
        signals += [Signal("-".join(line.ends), line.ends, NONE) for line in self.lines if line.signal_after]
        self._gates, posts = {}, {line.ends: line.signal_after for line in self.lines}
        for index, signal in enumerate(signals):
            a, b = signal.ends
            after = 0 if signal.city != NONE else posts[a, b]
            self._gates[a, b, after] = self._gates[b, a, self._lengths[a, b] - after] = index
        return tuple(signals)

    def _junction(self, key: str) -> Junction:
        arms = self.places[key].neighbours
        settings = tuple(combinations(range(len(arms)), 2))
        through = tuple(
            tuple(
                self.spots[f"{key}>{arms[sum(pair) - arm]}:1"] if arm in pair else NONE
                for arm in range(len(arms))
            )
            for pair in settings
        )
        return Junction(key, arms, settings, tuple(f"{arms[a]}-{arms[b]}" for a, b in settings), through)

    def _way(self, a: str, b: str, done: int) -> Way:
        """What a train meets after `done` spaces of the line from `a` to `b`."""
        signal = self._gates.get((a, b, done), NONE)
        if done < self._lengths[a, b]:
            return Way(signal, NONE, NONE, self.spots[f"{a}>{b}:{done + 1}"])
        if b in self.junction_index:
            return Way(signal, self.junction_index[b], self.places[b].neighbours.index(a), NONE)
        return Way(signal, NONE, NONE, self.spots[b])
