"""Where cells, ties and locomotives are drawn. A card is 100 units wide."""

import math
from functools import cache, lru_cache

from rotonde.games.railcards import geometry as geo
from rotonde.ui.svg import Point

CARD = 100
_BEND = 50 - 50 / math.sqrt(2)
_SIDES = {"n": Point(0, -1), "e": Point(1, 0), "s": Point(0, 1), "w": Point(-1, 0)}
#: Where each seat's locomotive waits in a station.
_BAYS = (Point(-33, -36), Point(33, -36), Point(-33, -11), Point(33, -11))


def centre(cell: int) -> Point:
    x, y = geo.coordinates(cell)
    return Point(x * CARD, y * CARD)


def cell_id(cell: int) -> str:
    return "cell" + geo.cell_name(cell).replace(",", "_")


@cache
def tie_on_card(index: int) -> tuple[Point, float]:
    """A tie's place on its card, and the bearing of the track through it, one way or the other."""
    name = geo.TIE_NAMES[index]
    a, b = _SIDES[name[0]], _SIDES[name[-1]]
    if a == b:
        return Point(a.x * 37.5, a.y * 37.5), a.bearing(Point(0, 0))
    if a == Point(-b.x, -b.y):
        return Point(a.x * 12.5, a.y * 12.5), a.bearing(b)
    return Point((a.x + b.x) * _BEND, (a.y + b.y) * _BEND), a.bearing(b)


@lru_cache(maxsize=1024)
def tie_point(tie: int) -> Point:
    return centre(geo.tie_cell(tie)).shifted(*tie_on_card(tie & 15)[0])


def pose_point(pose: int, seat: int) -> Point:
    return centre(geo.pose_cell(pose)).shifted(*_BAYS[seat]) if geo.is_parked(pose) else tie_point(pose >> 1)


def pose_bearing(pose: int, seat: int) -> float:
    if geo.is_parked(pose):
        return 0 if seat % 2 else 180
    bearing = tie_on_card(pose >> 1 & 15)[1]
    towards = _SIDES[geo.SIDES[geo.heading(pose)]]
    is_forward = math.cos(math.radians(bearing)) * towards.x + math.sin(math.radians(bearing)) * towards.y > 0
    return bearing if is_forward else bearing + 180


def trail(poses: list[int], seat: int) -> list[Point]:
    """The points of some poses in a row. One that is off the rails lies just past the last tie's side."""
    points: list[Point] = []
    for step, pose in enumerate(poses):
        if pose != geo.OFF:
            points.append(pose_point(pose, seat))
        elif poses[step - 1] != geo.OFF:
            out = _SIDES[geo.TIE_NAMES[poses[step - 1] >> 1 & 15]]
            points.append(points[-1].shifted(out.x * 27, out.y * 27))
        else:
            points.append(points[-1])
    return points


def line(name: str, aside: float = 0) -> str:
    """The outline of a segment, or of a rail that runs beside its middle."""
    a, b = _SIDES[name[0]], _SIDES[name[1]]
    if name in geo.SEGMENTS[:2]:
        return f"M{Point(a.x * 50 + a.y * aside, a.y * 50 + a.x * aside)}l{Point(b.x * 100, b.y * 100)}"
    start, end = (Point(p.x * 50 - q.x * aside, p.y * 50 - q.y * aside) for p, q in ((a, b), (b, a)))
    return f"M{start}A{Point(50 + aside, 50 + aside)} 0 0 0 {end}"
