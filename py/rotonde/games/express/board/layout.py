"""Where the trains stand: a band of tracks for each side, at the largest scale at which all of them fit."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rotonde.games.express.board import art
from rotonde.games.express.cards import NONE
from rotonde.games.express.state import ExpressState
from rotonde.ui.svg import Point

SIZE = Point(864, 800)
MARGIN = 12
HEADER = 50
#: At scale 1: the height of a track with its train, the room for a train's points, and the gap after them.
TRACK = 68
PLATE = 50
GAP = 18
#: From the top of a track's room to the top of its cars.
HEADROOM = 7

_SCALES = tuple(1.45 * 0.93**step for step in range(32))
#: The viewer's own trains are drawn this much larger than the others, while there is a choice.
_OWN = 1.16

#: A side's trains, each as its number and how many cars it has. NONE is the room for a new one.
Consist: TypeAlias = tuple[tuple[int, int], ...]


class Band(NamedTuple):
    side: int
    top: float
    height: float
    scale: float
    #: For each track, the top of its cars.
    tracks: tuple[float, ...]
    #: For each train, the top left of its locomotive.
    spots: dict[int, Point]


def length(cars: int) -> float:
    """Of a train at scale 1, with its locomotive and its points."""
    return (cars + 1) * art.WIDTH + PLATE


def _first_fit(consist: Consist, room: float) -> list[list[tuple[int, int]]]:
    tracks: list[list[tuple[int, int]]] = [[]]
    used = [0.0]
    for train in consist:
        needed = length(train[1])
        track = next((n for n, taken in enumerate(used) if taken + needed <= room or not taken), len(used))
        if track == len(used):
            tracks.append([])
            used.append(0)
        tracks[track].append(train)
        used[track] += needed + GAP
    return tracks


def _spread(consist: Consist, room: float, count: int) -> Sequence[Sequence[tuple[int, int]]]:
    """Deal the trains round the tracks if they fit so, since then a train that grows moves no other."""
    dealt = [consist[track::count] for track in range(count)]
    fits = all(sum(length(cars) + GAP for _, cars in track) - GAP <= room for track in dealt)
    return dealt if fits else _first_fit(consist, room)


@lru_cache(maxsize=8)
def _arrange(sides: tuple[int, ...], consists: tuple[Consist, ...], own: int | None) -> tuple[Band, ...]:
    width, height = SIZE.x - 2 * MARGIN, SIZE.y - HEADER * len(sides)
    longest = [length(max((cars for _, cars in consist), default=0)) for consist in consists]
    for common in _SCALES:
        scales = [
            min(common * (_OWN if side == own else 1), _SCALES[0], width / most)
            for side, most in zip(sides, longest, strict=True)
        ]
        counts = [len(_first_fit(c, width / scale)) for c, scale in zip(consists, scales, strict=True)]
        spare = height - sum(count * scale * TRACK for count, scale in zip(counts, scales, strict=True))
        if spare >= 0:
            break
    # Empty tracks fill the rest of the yard.
    while takers := [n for n, scale in enumerate(scales) if scale * TRACK <= spare]:
        taker = min(reversed(takers), key=counts.__getitem__)
        counts[taker] += 1
        spare -= scales[taker] * TRACK

    bands, top, padding = [], 0.0, max(0, spare) / sum(counts)
    for side, consist, scale, count in zip(sides, consists, scales, counts, strict=True):
        pitch = scale * TRACK + padding
        tracks = tuple(top + HEADER + padding / 2 + scale * HEADROOM + pitch * n for n in range(count))
        spots = {}
        for y, trains in zip(tracks, _spread(consist, width / scale, count), strict=False):
            x = float(MARGIN)
            for number, cars in trains:
                spots[number] = Point(x, y)
                x += (length(cars) + GAP) * scale
        bands.append(Band(side, top, HEADER + pitch * count, scale, tracks, spots))
        top += bands[-1].height
    return tuple(bands)


def bands(state: ExpressState, own: int | None) -> tuple[Band, ...]:
    """Clockwise from the top, ending with the viewer's own side, which has room for a new train."""
    count = state.game.sides
    sides = tuple((step + (0 if own is None else own + 1)) % count for step in range(count))
    consists = tuple(
        (*((train.number, len(train.cars)) for train in state.trains_of(side)), *[(NONE, 1)] * (side == own))
        for side in sides
    )
    return _arrange(sides, consists, own)
