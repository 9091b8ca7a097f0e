"""Where things are on a map."""

import json
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rotonde.core.bits import each
from rotonde.core.reading import Json
from rotonde.core.sets import KEPT, Box
from rotonde.games.france import components
from rotonde.games.france.game import France
from rotonde.games.france.network import Network
from rotonde.ui.svg import Point, polyline


class Space(NamedTuple):
    start: Point
    end: Point

    @property
    def middle(self) -> Point:
        return Point((self.start.x + self.end.x) / 2, (self.start.y + self.end.y) / 2)

    def frame(self, aside: float = 0) -> str:
        """The transform that puts a drawing on this space, along it and never upside down."""
        angle = (self.start.bearing(self.end) + 90) % 180 - 90
        return f"translate({self.middle.towards(self.end, 0, aside)})rotate({angle:.0f})"


class Layout:
    def __init__(self, network: Network, chart: Json, drawing: Json) -> None:
        self.network, self.chart, self.drawing = network, chart, drawing
        self.size = Point(*drawing["size"])
        #: The towns, and where each way into a country arrives.
        self.points = {key: Point(*point) for key, point in drawing["places"].items()}
        self.labels = {key: Point(*point) for key, point in drawing["labels"].items()}
        joints = [[Point(*point) for point in drawing["routes"][route.id]] for route in network.routes]
        self.spaces = [[Space(*pair) for pair in pairwise(row)] for row in joints]
        #: Each route's spaces as one path, and its whole line from place to place.
        self.rows = [polyline(row) for row in joints]
        self.courses = [[self.end(n, 0), *row, self.end(n, 1)] for n, row in enumerate(joints)]
        self.lines = [polyline(course) for course in self.courses]

    def end(self, route: int, which: int) -> Point:
        ids = [self.network.places[end].id for end in self.network.routes[route].ends]
        return self.points.get(ids[which]) or self.points["-".join(ids)]

    def spots(self, place: int) -> list[Point]:
        """Where a town is, or wherever a country can be reached."""
        if place in self.network.towns:
            return [self.points[self.network.places[place].id]]
        return list(dict.fromkeys(self.end(route, 1) for route in each(self.network.touching[place])))

    def middle(self, route: int) -> Point:
        spaces = self.spaces[route]
        return spaces[len(spaces) // 2].middle if len(spaces) % 2 else spaces[len(spaces) // 2].start

    def trace(self, routes: int) -> str:
        return "".join([self.lines[route] for route in each(routes)])


def _drawn(map_id: str, component_set: str = France.component_sets[0]) -> Json:
    ground, drawing = (
        json.loads((components.folder(component_set) / f"{name}.drawing.json").read_text("utf-8"))
        for name in ("ground", map_id)
    )
    return {**ground, **drawing}


@lru_cache(maxsize=KEPT)
def load(box: Box, map_id: str) -> Layout:
    """A user's map is laid out now, unless it has the shape of the released one."""
    network, chart = components.load(box, map_id).network, components.data(box, map_id)
    if isinstance(box, str):
        return Layout(network, chart, _drawn(map_id, box))
    from rotonde.games.france.board import drafting

    if drafting.outline(chart) == drafting.outline(components.data(France.component_sets[0], map_id)):
        return Layout(network, chart, _drawn(map_id))
    return Layout(network, chart, drafting.drawing(chart, network, lambda _: _drawn(map_id)))
