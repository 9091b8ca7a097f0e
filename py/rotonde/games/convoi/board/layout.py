"""Where each place, space and signal lies in the drawing."""

import itertools
import math
from functools import lru_cache
from typing import NamedTuple

from rotonde.core.reading import Json
from rotonde.core.sets import KEPT, Box
from rotonde.games.convoi import components
from rotonde.games.convoi.board.geometry import RADIUS, SIGNAL_LENGTH, margin
from rotonde.games.convoi.network import NONE, Line, Network
from rotonde.ui.land import stored_drawing
from rotonde.ui.svg import Point


class Pose(NamedTuple):
    point: Point
    bearing: float


class Layout:
    def __init__(self, network: Network, drawing: Json) -> None:
        self.network = network
        self.data = drawing
        self.size = Point(*self.data["size"])
        self.places = {key: Point(*point) for key, point in self.data["places"].items()}
        self.labels = {key: Point(*point) for key, point in self.data["labels"].items()}
        #: The two ends of each track space.
        self.spaces: list[tuple[Point, Point]] = []
        #: How a train stands on each spot, and where each signal is.
        self.poses = {
            station: Pose(self.places[network.spot_ids[station]], 0) for station in network.stations
        }
        self.signals: dict[int, Pose] = {}
        for line in network.lines:
            self._lay(line)
        for start in network.starts:
            place = network.place_at(start)
            point = self.places[place.id]
            self.poses[start] = Pose(point, point.bearing(self.places[place.neighbours[0]]))
        for index, signal in enumerate(network.signals):
            if signal.city != NONE:
                here, there = (self.places[end] for end in signal.ends)
                self.signals[index] = Pose(
                    here.towards(there, RADIUS["city"] + SIGNAL_LENGTH / 2), here.bearing(there)
                )

    def _lay(self, line: Line) -> None:
        a, b = line.ends
        here, there = self.places[a], self.places[b]
        along, end = (margin(self.network.places[key]) for key in line.ends)
        free = math.dist(here, there) - along - end - (SIGNAL_LENGTH if line.signal_after else 0)
        length = max(1, free / line.spaces)
        for n in range(1, line.spaces + 1):
            self.spaces.append((here.towards(there, along), here.towards(there, along + length)))
            middle = here.towards(there, along + length / 2)
            spot = self.network.spots[f"{a}>{b}:{n}"]
            self.poses[spot] = Pose(middle, here.bearing(there))
            self.poses[self.network.opposite[spot]] = Pose(middle, there.bearing(here))
            along += length
            if n == line.signal_after:
                signal = self.network.signal_index[f"{a}-{b}"]
                self.signals[signal] = Pose(
                    here.towards(there, along + SIGNAL_LENGTH / 2), here.bearing(there)
                )
                along += SIGNAL_LENGTH

    def point_of(self, name: object) -> Point | None:
        """Where the place, the spot or the signal lies that an event names. A log may hold anything."""
        network, key = self.network, str(name)
        if key in network.spots:
            return self.poses[network.spots[key]].point
        if key in network.signal_index:
            return self.signals[network.signal_index[key]].point
        return self.places.get(key)

    def arms(self, junction: int) -> list[Point]:
        """Where a junction's neighbours lie, seen from its centre."""
        data = self.network.junctions[junction]
        x, y = self.places[data.id]
        return [self.places[arm].shifted(-x, -y) for arm in data.arms]

    def route(self, spots: list[int]) -> list[Point]:
        """The points that a train passes on its way through these spots, junctions included."""
        points = [self.poses[spots[0]].point]
        for before, spot in itertools.pairwise(spots):
            way = self.network.ahead.get(before)
            if way is not None and way.junction != NONE:
                points.append(self.places[self.network.junctions[way.junction].id])
            points.append(self.poses[spot].point)
        return points


@lru_cache(maxsize=KEPT)
def load(box: Box, board: str) -> Layout:
    """A released board has a stored drawing. Only a user's board imports the layout engine."""
    network = components.load(box, board).network
    if isinstance(box, str):
        return Layout(network, stored_drawing(components.folder(box), board))
    from rotonde.games.convoi.board import auto_layout

    return Layout(network, auto_layout.drawing(box, board))
