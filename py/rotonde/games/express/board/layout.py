"""Where the trains stand: a track for each, a band of tracks for each side, and the bands in columns.

The yard is no larger than its trains need, so that the camera can come close.
"""

from collections.abc import Collection
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypeAlias

from rotonde.games.express.board import art
from rotonde.games.express.cards import NONE
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import bonuses
from rotonde.games.express.state import ExpressState
from rotonde.ui.camera import Box
from rotonde.ui.svg import Point

MARGIN = 6
#: The heights of a side's platform, and of a track with its train.
HEADER, TRACK = 44, 54
#: From the top of a track's room to the top of its cars.
HEADROOM = 7
#: Before a train, the room for its locomotive's card. After it, for its points and for its bonuses.
GUTTER, PLATE, _SIGNS = 44, 56, 46
#: Of the place for a new train.
NEW_LENGTH = 3 * art.WIDTH
#: It holds a train of five cars, and seven tracks for two sides.
SMALLEST = Box(0, 0, 2 * MARGIN + GUTTER + 6 * art.WIDTH + PLATE + 4, 2 * HEADER + 7 * TRACK)
#: Width over height, between a phone's stage and a desktop's.
_SHAPE = 1.1
#: A side with more trains than this puts them abreast.
_MOST_TRACKS = 9

#: A side's trains, each as its number and its length. NONE is the place for a new one.
_Consist: TypeAlias = tuple[tuple[int, int], ...]


class Band(NamedTuple):
    box: Box
    #: For each train, the top left of its locomotive.
    spots: dict[int, Point]

    @property
    def header(self) -> Point:
        """The left end of its platform."""
        return Point(self.box.x, self.box.y + HEADER / 2 - 2)

    @property
    def middle(self) -> Point:
        return Point(self.box.x + self.box.width / 2, self.box.y + self.box.height / 2)

    def car(self, train: int, place: int) -> Point:
        """The middle of one. The locomotive's place is -1."""
        return self.spots[train].shifted((place + 1.5) * art.WIDTH, art.HEIGHT / 2)


class Plan(NamedTuple):
    bounds: Box
    #: By side, in the order in which they are drawn.
    bands: dict[int, Band]


def length(train: Train) -> int:
    """From the front of its locomotive to the end of its signs."""
    return (len(train.cars) + 1) * art.WIDTH + PLATE + _SIGNS * bonuses.is_express(train.cars)


def _band(consist: _Consist) -> Band:
    """At the origin, and as small as it can be."""
    spots, x = {}, 0
    for first in range(0, len(consist), _MOST_TRACKS):
        lane = consist[first : first + _MOST_TRACKS]
        for track, (number, _) in enumerate(lane):
            spots[number] = Point(x + MARGIN + GUTTER, HEADER + HEADROOM + TRACK * track)
        x += 2 * MARGIN + GUTTER + max(needed for _, needed in lane) + 4
    tracks = min(max(len(consist), 1), _MOST_TRACKS)
    return Band(Box(0, 0, max(x, SMALLEST.width), HEADER + TRACK * tracks), spots)


def _in_columns(bands: list[tuple[int, Band]], count: int) -> Plan:
    """The bands share the smallest yard's empty tracks. A column's last band has any more that it lacks."""
    columns = [bands[ceil(len(bands) * n / count) : ceil(len(bands) * (n + 1) / count)] for n in range(count)]
    needed = [sum(band.box.height for _, band in column) for column in columns]
    placed, x, height = {}, 0.0, max(*needed, SMALLEST.height)
    for column, used in zip(columns, needed, strict=True):
        y, width = 0.0, max(band.box.width for _, band in column)
        heights = [band.box.height for _, band in column]
        for _ in range(int(max(SMALLEST.height - used, 0) // TRACK)):
            heights[min(reversed(range(len(column))), key=heights.__getitem__)] += TRACK
        heights[-1] += height - sum(heights)
        for (side, band), own_height in zip(column, heights, strict=True):
            spots = {number: spot.shifted(x, y) for number, spot in band.spots.items()}
            placed[side] = Band(Box(x, y, width, own_height), spots)
            y += own_height
        x += width
    return Plan(Box(0, 0, x, height), placed)


@lru_cache(maxsize=8)
def _arrange(sides: tuple[int, ...], consists: tuple[_Consist, ...]) -> Plan:
    bands = list(zip(sides, map(_band, consists), strict=True))
    plans = [_in_columns(bands, count) for count in (1, 2)]
    return min(plans, key=lambda plan: max(plan.bounds.width, plan.bounds.height * _SHAPE))


def plan(state: ExpressState, own: int | None) -> Plan:
    return plan_of(state.game.sides, state.trains.values(), own)


def plan_of(count: int, trains: Collection[Train], own: int | None) -> Plan:
    """Clockwise from the top, ending with the viewer's own side, which has room for a new train."""
    sides = tuple((step + (0 if own is None else own + 1)) % count for step in range(count))
    consists = tuple(
        (
            *((train.number, length(train)) for train in trains if train.side == side),
            *[(NONE, NEW_LENGTH)] * (side == own),
        )
        for side in sides
    )
    return _arrange(sides, consists)
