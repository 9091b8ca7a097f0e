"""Points, and the SVG that is made from them."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rotonde.ui.markup import Attribute, Child, Markup, number, tag


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{number(self.x)} {number(self.y)}"

    def towards(self, other: "Point", distance: float, aside: float = 0) -> "Point":
        """The point that far along the line to `other`, and `aside` to the right of it."""
        length = math.dist(self, other)
        dx, dy = (other.x - self.x) / length, (other.y - self.y) / length
        return Point(self.x + dx * distance - dy * aside, self.y + dy * distance + dx * aside)

    def bearing(self, other: "Point") -> float:
        """In degrees, clockwise from east."""
        return math.degrees(math.atan2(other.y - self.y, other.x - self.x))

    def shifted(self, dx: float, dy: float) -> "Point":
        return Point(self.x + dx, self.y + dy)


ORIGIN = Point(0, 0)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(str, points))


def path(outline: str, class_: str | None = None, **attributes: Attribute) -> Markup:
    return tag("path", d=outline, class_=class_, **attributes)


@lru_cache(maxsize=512)
def disc(radius: float, class_: str | None = None, centre: Point = ORIGIN) -> Markup:
    return tag("circle", cx=centre.x or None, cy=centre.y or None, r=radius, class_=class_)


def at(point: Point, *children: Child, **attributes: Attribute) -> Markup:
    return tag("g", children, transform=f"translate({point})", **attributes)


@lru_cache(maxsize=512)
def use(symbol: str, **attributes: Attribute) -> Markup:
    return tag("use", href=f"#{symbol}", **attributes)


def picture(width: float, height: float, *children: Child, class_: str = "picture") -> Markup:
    """A decorative drawing, with the origin at its centre."""
    box = f"{Point(-width / 2, -height / 2)} {Point(width, height)}"
    return tag("svg", children, viewBox=box, class_=class_, aria_hidden="true")
