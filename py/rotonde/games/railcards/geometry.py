"""Cells, tracks and ties as small integers, and their notation.

A *cell* is a place for a card. A *track* is a bit mask of `SEGMENTS`. A *tie* is a cell and one of
`TIE_NAMES`. A *pose* is a tie and a heading, so `pose >> 1` is its tie and `pose ^ 1` faces the other way.
"""

import re
from functools import cache, lru_cache
from itertools import pairwise

NONE = -1
#: The pose of a locomotive that has left the rails.
OFF = -2

SIDES = "nesw"
_ROW = 4096
ORIGIN = _ROW * (_ROW + 1) // 2
#: From a cell to its neighbour on each side, and at each corner.
STEPS = (-_ROW, 1, _ROW, -1)
CORNERS = (-_ROW - 1, -_ROW + 1, _ROW - 1, _ROW + 1)

SEGMENTS = ("ns", "ew", "ne", "es", "sw", "wn")
#: A card's ties: the first on each side, two on each straight (`ns` is the northern one), one on each curve.
TIE_NAMES = (*SIDES, "ns", "sn", "ew", "we", "ne", "es", "sw", "wn")
#: The low bits of a pose in a station, which has no heading.
PARKED = 2 * len(TIE_NAMES)
_KEPT_NAMES = 4096
_CELL = re.compile(r"(-?[0-9]{1,4}),(-?[0-9]{1,4})")


def cell_at(x: int, y: int) -> int:
    return ORIGIN + y * _ROW + x


def coordinates(cell: int) -> tuple[int, int]:
    """Eastwards, then southwards."""
    y, x = divmod(cell, _ROW)
    return x - _ROW // 2, y - _ROW // 2


def distance(a: int, b: int) -> int:
    """In cells, along rows and columns."""
    (a_row, a_column), (b_row, b_column) = divmod(a, _ROW), divmod(b, _ROW)
    return abs(a_row - b_row) + abs(a_column - b_column)


@lru_cache(_KEPT_NAMES)
def cell_name(cell: int) -> str:
    x, y = coordinates(cell)
    return f"{x},{y}"


@lru_cache(_KEPT_NAMES)
def parse_cell(text: str) -> int:
    """NONE for anything that is not a cell's own name."""
    found = _CELL.fullmatch(text)
    cell = cell_at(int(found[1]), int(found[2])) if found else NONE
    return cell if cell > 0 and cell_name(cell) == text else NONE


def opposite(side: int) -> int:
    return side ^ 2


def _turned(name: str, quarters: int) -> str:
    return "".join(SIDES[(SIDES.index(letter) + quarters) % 4] for letter in name)


def segment(a: int, b: int) -> int:
    """The track that joins two sides, and nothing else."""
    name = SIDES[a] + SIDES[b]
    return 1 << SEGMENTS.index(name if name in SEGMENTS else name[::-1])


def segments(track: int) -> list[str]:
    return [name for bit, name in enumerate(SEGMENTS) if track >> bit & 1]


@cache
def turned(track: int, quarters: int) -> int:
    """A track, turned clockwise."""
    return sum(segment(*map(SIDES.index, _turned(name, quarters))) for name in segments(track))


@cache
def orientations(track: int) -> tuple[int, ...]:
    """The different ways in which a card can lie."""
    return tuple(dict.fromkeys(turned(track, quarters) for quarters in range(4)))


TRACK_NAMES = tuple("+".join(segments(track)) for track in range(1 << len(SEGMENTS)))
TRACKS = {name: track for track, name in enumerate(TRACK_NAMES) if track}


def _line(name: str) -> list[int]:
    """The poses along a segment, from its first side to its second. On a side, heading 0 is inwards."""
    inner = [name, name[::-1]] if name in SEGMENTS[:2] else [name]
    return [*(2 * TIE_NAMES.index(tie) for tie in (name[0], *inner)), 2 * SIDES.index(name[1]) + 1]


#: Each segment, travelled each way.
_LINES = [(line, [pose ^ 1 for pose in reversed(line)]) for line in map(_line, SEGMENTS)]
#: The poses, less their cell, that are reached by crossing the middle of a straight.
PAST_CENTRE = frozenset(line[2] for both in _LINES[:2] for line in both)
#: The side that each pose of a card heads for.
_HEADINGS = {pose: line[-1] >> 1 for both in _LINES for line in both for pose in line[1:]}
_HEADINGS |= {2 * side: opposite(side) for side in range(4)}


@cache
def onward(track: int) -> dict[int, tuple[tuple[int, int], ...]]:
    """For each pose on a card, less its cell: the next ones on that card, each with the side it leads to."""
    table: dict[int, tuple[tuple[int, int], ...]] = {}
    for bit, both in enumerate(_LINES):
        for line in both if track >> bit & 1 else ():
            for here, there in pairwise(line):
                table[here] = tuple(sorted((*table.get(here, ()), (line[-1] >> 1, there))))
            table[line[-1]] = ()
    return table


def has_side(track: int, side: int) -> bool:
    return 2 * side in onward(track)


@cache
def _own_ties(track: int) -> list[int]:
    return sorted({pose >> 1 for pose in onward(track)})


def ties(cell: int, track: int) -> list[int]:
    return [cell << 4 | tie for tie in _own_ties(track)]


def turned_tie(tie: int, quarters: int) -> int:
    return tie & ~15 | TIE_NAMES.index(_turned(TIE_NAMES[tie & 15], quarters))


def tie_cell(tie: int) -> int:
    return tie >> 4


@lru_cache(_KEPT_NAMES)
def tie_name(tie: int) -> str:
    return f"{cell_name(tie >> 4)}:{TIE_NAMES[tie & 15]}"


def parse_tie(text: str) -> int:
    place, _, name = text.partition(":")
    cell = parse_cell(place)
    return cell << 4 | TIE_NAMES.index(name) if cell != NONE and name in TIE_NAMES else NONE


def parked(cell: int) -> int:
    """The pose of a locomotive in the station of this cell."""
    return cell << 5 | PARKED


def is_parked(pose: int) -> bool:
    return pose & 31 == PARKED


def entering(cell: int, side: int) -> int:
    """The pose on the first tie of a side, heading inwards."""
    return cell << 5 | 2 * side


def is_entering(pose: int) -> bool:
    return pose & 31 in (0, 2, 4, 6)


def pose_cell(pose: int) -> int:
    return pose >> 5


def heading(pose: int) -> int:
    return _HEADINGS[pose & 31]


def is_past_centre(pose: int) -> bool:
    return pose & 31 in PAST_CENTRE


def pose_name(pose: int) -> str:
    """`2,0` in a station, and `1,0:ne>e` on a tie, heading east."""
    if pose == OFF:
        return "off"
    return cell_name(pose >> 5) if is_parked(pose) else f"{tie_name(pose >> 1)}>{SIDES[heading(pose)]}"


def parse_pose(text: str) -> int:
    if text == "off":
        return OFF
    if (cell := parse_cell(text)) != NONE:
        return parked(cell)
    tie = parse_tie(text.partition(">")[0])
    return next((pose for pose in (2 * tie, 2 * tie + 1) if tie != NONE and pose_name(pose) == text), NONE)
