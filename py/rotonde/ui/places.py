"""The named places of a board, which an editor changes and a lesson marks."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from rotonde.ui.camera import Box, Framing
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.svg import Point, disc, path, polyline


class Place(NamedTuple):
    #: In the reader's words.
    label: str
    point: Point
    #: Of the ring that marks it. An arrow stops there.
    radius: float = 24
    #: For a long or a square thing, an SVG path that is drawn in place of the ring.
    outline: str = ""
    #: For a long thing, the path at which a finger aims.
    spine: str = ""
    #: For a thing that goes far beyond its ring, the points that a view of it must also hold.
    ends: tuple[Point, ...] = ()


#: By name. Lessons store the names, so none may ever change.
Places: TypeAlias = Mapping[str, Place]


class Legend(NamedTuple):
    """What a figure says. Marks and frame name the board's places, as a lesson's step does."""

    title: str
    caption: str
    highlights: Sequence[str] = ()
    arrows: Sequence[Sequence[str]] = ()
    frame: Sequence[str] = ()


def rim(place: Place, kind: str) -> Markup:
    return path(place.outline, kind) if place.outline else disc(place.radius, kind, place.point)


def ring(place: Place, kind: str = "highlight") -> Markup:
    return tag("g", rim(place, "mark-rim"), rim(place, "mark-ink"), class_=f"mark mark-{kind}")


def _arrow(start: Place, end: Place, size: float) -> Markup:
    """`size` is that of its head. Between close neighbours it runs from middle to middle."""
    length = math.dist(start.point, end.point)
    if length < 1:
        return ring(end)
    spare = max(0.0, min(1.0, (length - 2 * size) / (start.radius + end.radius)))
    tail = start.point.towards(end.point, start.radius * spare * 0.7)
    tip = end.point.towards(start.point, end.radius * spare * 0.7)
    head = min(size, math.dist(tail, tip) * 0.6)
    left = [
        tail.towards(tip, 0, -head / 6),
        tip.towards(tail, head, head / 6),
        tip.towards(tail, head, head / 2),
    ]
    right = [
        tip.towards(tail, head, -head / 2),
        tip.towards(tail, head, -head / 6),
        tail.towards(tip, 0, head / 6),
    ]
    outline = polyline([*left, tip, *right]) + "Z"
    return tag("g", path(outline, "mark-rim"), path(outline, "mark-ink"), class_="mark mark-arrow")


def marks(
    places: Places, highlights: Iterable[str], arrows: Iterable[Sequence[str]], text_size: float
) -> Markup:
    """For the stage's layer `marks`. A place that has left the board has none."""
    return join(
        [ring(places[name]) for name in highlights if name in places],
        [_arrow(places[a], places[b], 1.6 * text_size) for a, b in arrows if a in places and b in places],
    )


def _corners(places: Places, names: Iterable[str]) -> list[Point]:
    found = [places[name] for name in names if name in places]
    return [
        point.shifted(side * place.radius, side * place.radius)
        for place in found
        for point in (place.point, *place.ends)
        for side in (-1, 1)
    ]


def widened(own: Framing, places: Places, names: Iterable[str]) -> Framing:
    """The bounds of a board that grows take in these places, which may lie beyond all that is laid."""
    if own.bounds is None:
        return own
    x, y, width, height = own.bounds
    xs, ys = zip(Point(x, y), Point(x + width, y + height), *_corners(places, names), strict=True)
    return own._replace(bounds=Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))


def framed(own: Framing, places: Places, frame: Collection[str], marked: Collection[str]) -> Framing:
    """The places that an author framed, or else marked, are all seen. `own` is what the board asks for."""
    wanted = _corners(places, frame) or _corners(places, marked)
    return widened(own, places, (*frame, *marked))._replace(focus=wanted, shows_all=True) if wanted else own
