"""Where each town, route and space lies in the drawing."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rotonde.core.bits import each
from rotonde.core.reading import Json
from rotonde.core.sets import KEPT, Box
from rotonde.games.france import components
from rotonde.games.france.network import Network
from rotonde.ui.land import stored_drawing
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
        #: The towns, and the far end of each route into a country.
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
        """A town's position, or the ends of all the routes into a country."""
        if place in self.network.towns:
            return [self.points[self.network.places[place].id]]
        return list(dict.fromkeys(self.end(route, 1) for route in each(self.network.touching[place])))

    def middle(self, route: int) -> Point:
        spaces = self.spaces[route]
        return spaces[len(spaces) // 2].middle if len(spaces) % 2 else spaces[len(spaces) // 2].start

    def loop(self, route: int, half: float) -> str:
        """A closed line round a route's spaces, at this distance from them."""
        joints = self.courses[route][1:-1]
        sides = []
        for row in (joints, joints[::-1]):
            ahead = [a.towards(b, 0, half) for a, b in pairwise(row)]
            sides.append([*ahead, row[-1].towards(row[-2], 0, -half)])
        there, back = sides
        turn = f"A{half} {half} 0 0 0 "
        return f"{polyline(there)}{turn}{polyline(back)[1:]}{turn}{there[0]}Z"

    def trace(self, routes: int) -> str:
        return "".join([self.lines[route] for route in each(routes)])


@lru_cache(maxsize=KEPT)
def load(box: Box, map_id: str) -> Layout:
    """A released map has a stored drawing. Only a user's map imports the layout engine."""
    network, chart = components.load(box, map_id).network, components.data(box, map_id)
    if isinstance(box, str):
        return Layout(network, chart, stored_drawing(components.folder(box), map_id))
    from rotonde.games.france.board import auto_layout

    return Layout(network, chart, auto_layout.drawing(box, map_id))
