"""Where each train's number and cube ride, so that they hide no name and no other train."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rotonde.games.convoi.board.geometry import RADIUS, name_size
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.network import NONE
from rotonde.ui.camera import Box
from rotonde.ui.svg import ORIGIN, Point


class Perch(NamedTuple):
    """Seen from the middle of the train."""

    number: Point
    cube: Point


#: How far the number and the cube are ahead of the train's middle, and below it. The first is the best.
_IN_STATION = ((-12, 8, -12),)
_ON_LINE = tuple((number, number + 20, below) for number in (-12, -22, 0, -32, 10) for below in (-21, 21))
#: Where a mark may stand by a train.
_AROUND = ((0, 27), (34, 0), (-34, 0), (0, -27), (28, -24), (-28, -24), (28, 24), (-28, 24))
#: The sides of the squares that stand for a number or a cube, a train and a signal.
_RIDER, _TRAIN, _SIGNAL = 21, 32, 18
#: A small screen draws all that is on a train so much larger.
_ZOOM = 1.1
#: In units of hidden area: what a unit of a name counts for, and each step down the list of perches.
_NAME_WEIGHT, _STEP = 20, 12


def facing(bearing: float) -> tuple[float, int]:
    """The tilt and the mirroring that point an engine this way without turning it upside down."""
    if abs(bearing) <= 90:
        return bearing, 1
    return bearing - math.copysign(180, bearing), -1


def perches(layout: Layout, spots: Sequence[int]) -> list[Perch]:
    """One for each train. Each keeps clear of those that were chosen before it."""
    bodies = {spot: _square(layout.poses[spot].point, _TRAIN) for spot in spots if spot != NONE}
    taken: list[Box] = []
    chosen = []
    for spot in spots:
        if spot == NONE:
            chosen.append(Perch(ORIGIN, ORIGIN))
            continue
        others = [*taken, *(body for other, body in bodies.items() if other != spot)]
        _, perch, boxes = min(
            (cost + _hidden(boxes, others), perch, boxes) for cost, perch, boxes in _choices(layout, spot)
        )
        chosen.append(perch)
        taken += boxes
    return chosen


def beside(layout: Layout, spots: Sequence[int], train: int) -> Point:
    """Where a mark can stand by a train, clear of the other trains and of what stops it."""
    taken = [
        box
        for spot, perch in zip(spots, perches(layout, spots), strict=True)
        if spot != NONE
        for point in [layout.poses[spot].point]
        for box in (_square(point, _TRAIN), *_room(point, perch))
    ]
    taken += _obstacles(layout)[1]
    around = [layout.poses[spots[train]].point.shifted(*offset) for offset in _AROUND]
    return min(around, key=lambda point: _hidden([_square(point, _RIDER)], taken))


@lru_cache(maxsize=512)
def _choices(layout: Layout, spot: int) -> list[tuple[float, Perch, list[Box]]]:
    """The perches of a train on this spot, each with what it hides of the map, and the room that it takes."""
    point, bearing = layout.poses[spot]
    tilt, mirror = facing(bearing)
    ahead = Point(math.cos(math.radians(tilt)), math.sin(math.radians(tilt)))
    names, fixtures = _obstacles(layout)
    choices = []
    for rank, (*alongs, below) in enumerate(_IN_STATION if spot in layout.network.stations else _ON_LINE):
        perch = Perch(*(ORIGIN.towards(ahead, along * mirror, below) for along in alongs))
        boxes = _room(point, perch)
        cost = _NAME_WEIGHT * _hidden(boxes, names) + _hidden(boxes, fixtures) + _STEP * rank
        choices.append((cost, perch, boxes))
    return choices


@lru_cache(maxsize=4)
def _obstacles(layout: Layout) -> tuple[list[Box], list[Box]]:
    """The names; and the places and signals."""
    places, names = layout.network.places, []
    for key, (x, y) in layout.labels.items():
        width, height = name_size(places[key], len(layout.network.ports))
        names.append(Box(x - width * _ZOOM / 2, y - height / 2, width * _ZOOM, height))
    fixtures = [_square(layout.places[key], 1.6 * RADIUS[place.kind]) for key, place in places.items()]
    return names, fixtures + [_square(signal.point, _SIGNAL) for signal in layout.signals.values()]


def _room(train: Point, perch: Perch) -> list[Box]:
    return [_square(train.shifted(x * _ZOOM, y * _ZOOM), _RIDER) for x, y in perch]


def _square(middle: Point, side: float) -> Box:
    return Box(middle.x - side / 2, middle.y - side / 2, side, side)


def _hidden(boxes: Iterable[Box], others: Sequence[Box]) -> float:
    """The area that they have in common."""
    return sum(
        (min(x + width, a + wide) - max(x, a)) * (min(y + height, b + high) - max(y, b))
        for x, y, width, height in boxes
        for a, b, wide, high in others
        if a < x + width and x < a + wide and b < y + height and y < b + high
    )
