"""What a card shows once it lies on the map: its track and its water tower."""

from typing import NamedTuple

#: Where a piece of track can end: in the middle of a side, or at the card's first or second station.
ENDS = "neswab"
SIDES = NORTH, EAST, SOUTH, WEST = range(4)
FIRST_STATION = 4
#: Where a water tower can stand. Like sides, opposite corners are two apart.
CORNERS = ("ne", "se", "sw", "nw")


def opposite(end: int) -> int:
    """The side or corner across the card. A station stays itself."""
    return end ^ 2 if end < FIRST_STATION else end


def _piece(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


class Face(NamedTuple):
    #: Each piece joins two ends, the lower first. Pieces that share a side make a switch.
    pieces: tuple[tuple[int, int], ...]
    tower: int | None

    @classmethod
    def read(cls, track: str, tower: str) -> "Face":
        """From the words of a table, such as "ns ne" and "sw"."""
        pieces = {_piece(ENDS.index(one), ENDS.index(other)) for one, other in map(tuple, track.split())}
        return cls(tuple(sorted(pieces)), CORNERS.index(tower) if tower else None)

    @property
    def exits(self) -> int:
        """The set of sides that its track reaches."""
        return sum({1 << end for piece in self.pieces for end in piece if end < FIRST_STATION})

    @property
    def has_station(self) -> bool:
        return any(other >= FIRST_STATION for _, other in self.pieces)

    def turned(self) -> "Face":
        pieces = sorted(_piece(opposite(one), opposite(other)) for one, other in self.pieces)
        return Face(tuple(pieces), None if self.tower is None else opposite(self.tower))

    def with_stations_swapped(self) -> "Face":
        pieces = (_piece(*(end ^ (end >= FIRST_STATION) for end in piece)) for piece in self.pieces)
        return Face(tuple(sorted(pieces)), self.tower)

    def onward(self) -> tuple[tuple[int, ...], ...]:
        """For each end, the ends that a piece leads to from there."""
        return tuple(
            tuple(one + other - end for one, other in self.pieces if end in (one, other))
            for end in range(len(ENDS))
        )
