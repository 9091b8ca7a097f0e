"""The network as a bot reads it: the legs from any place to a station, with the cards they still need."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from rotonde.core.sets import KEPT
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.components import START
from rotonde.games.railcards.rules import track
from rotonde.games.railcards.state import RailState

#: The distance, in cards spent, of a station that no leg leads to.
FAR = 8.0
_MOST_CELLS = 5
_KEPT_PER_STATION = 4
#: The cards that a leg may still need, from a station and from the line.
MOST_WORKS, _MOST_WORKS_ON_THE_LINE = 2, 3


class Leg(NamedTuple):
    #: Roughly, in cards.
    cost: float
    to: int
    length: int
    #: The cells to lay a card in, each with the segments that the card must have.
    works: tuple[tuple[int, int], ...]
    cells: tuple[int, ...]
    inspections: int


@cache
def fitting(shape: int, needed: int) -> int:
    """How a card must lie to have these segments; 0 if it cannot."""
    return next((lie for lie in geo.orientations(shape) if lie & needed == needed), 0)


@lru_cache(8)
def _buildable(shapes: frozenset[int]) -> frozenset[int]:
    """The sets of segments that a card of one of these shapes can have."""
    tracks = range(len(geo.TRACK_NAMES))
    return frozenset(needed for needed in tracks if any(fitting(shape, needed) for shape in shapes))


#: A leg so far: its length, works, cells and inspections.
_Start: TypeAlias = tuple[int, tuple[tuple[int, int], ...], tuple[int, ...], int]

#: From the side a card is entered by: each side to leave by, its segment, and its ties.
_TURNS = [
    [(out, geo.segment(side, out), 4 if out == geo.opposite(side) else 3) for out in range(4) if out != side]
    for side in range(4)
]


class Chart:
    """It depends on the table alone, not on where the locomotives are."""

    def __init__(self, state: RailState, most_works: int) -> None:
        self.state = state.copy()
        self._most_works = most_works
        self._buildable = _buildable(frozenset(c.track for c in state.game.cards if not c.is_crossing))
        self._legs: dict[int, list[Leg]] = {}
        self._distances: dict[int, list[float]] = {}
        count = len(state.sites)
        between = [[0.0 if a == b else FAR for b in range(count)] for a in range(count)]
        for station, cell in enumerate(state.sites):
            for leg in self.legs(geo.parked(cell)) if cell not in state.table else ():
                between[station][leg.to] = min(between[station][leg.to], leg.cost)
        for via, onwards in enumerate(between):
            for row in between:
                if (first := row[via]) < FAR:
                    for goal, rest in enumerate(onwards):
                        if first + rest < row[goal]:
                            row[goal] = first + rest
        self.between = between

    @cached_property
    def is_whole(self) -> bool:
        """Whether legs lead from the start to every open station."""
        reached = [START]
        for station in reached:
            legs = self.legs(geo.parked(self.state.sites[station]))
            reached += [to for to in dict.fromkeys(leg.to for leg in legs) if to not in reached]
        return len(reached) == sum(cell not in self.state.table for cell in self.state.sites)

    def distances(self, pose: int) -> list[float]:
        """From a pose to each station."""
        if geo.is_parked(pose):
            return self.between[self.state.station_at[geo.pose_cell(pose)]]
        if pose not in self._distances:
            self._distances[pose] = [
                min([FAR, *(leg.cost + self.between[leg.to][goal] for leg in self.legs(pose))])
                for goal in range(len(self.between))
            ]
        return self._distances[pose]

    def way(self, pose: int, goal: int) -> list[int]:
        """The cells of the shortest way to a station."""
        cells: list[int] = []
        while 0 < self.distances(pose)[goal] < FAR:
            leg = min(self.legs(pose), key=lambda leg: leg.cost + self.between[leg.to][goal])
            cells += leg.cells
            pose = geo.parked(self.state.sites[leg.to])
        return cells

    def legs(self, pose: int) -> list[Leg]:
        if pose not in self._legs:
            found: list[Leg] = []
            cell, is_parked = geo.pose_cell(pose), geo.is_parked(pose)
            most_works = self._most_works if is_parked else _MOST_WORKS_ON_THE_LINE
            for side, length in [(side, 0) for side in range(4)] if is_parked else self._ways_out(pose):
                self._explore((length, (), (cell,), 0), side, most_works, found)
            self._legs[pose] = _worth_keeping(found)
        return self._legs[pose]

    def _ways_out(self, pose: int) -> list[tuple[int, int]]:
        """The sides by which a locomotive on the line can leave its card, and the ties to there."""
        cell = geo.pose_cell(pose)
        branches = geo.onward(track.track_at(self.state, cell))[pose & 31]
        if not branches:
            return [(geo.heading(pose), 0)]
        return [(side, n + 1) for _, there in branches for side, n in self._ways_out(cell << 5 | there)]

    def _explore(self, so_far: _Start, side: int, most_works: int, found: list[Leg]) -> None:
        state = self.state
        length, works, cells, inspections = so_far
        cell = cells[-1] + geo.STEPS[side]
        if cell in cells:
            return
        stack = state.table.get(cell)
        if not stack and cell in state.station_at:
            cost = 0.5 + (length + 1) / 8 + 1.1 * len(works) + 0.3 * inspections
            found.append(Leg(cost, state.station_at[cell], length + 1, works, cells[1:], inspections))
            return
        if len(cells) > _MOST_CELLS or (not stack and len(works) == most_works):
            return
        lying, is_crossing = (
            (stack[-1].track, state.game.cards[stack[-1].card].is_crossing) if stack else (0, 0)
        )
        markers = len(track.markers_on(state, cell)) if state.checks else 0
        for out, segment, ties in _TURNS[geo.opposite(side)]:
            more = works
            if not lying & segment:
                needed = lying | segment
                if len(works) == most_works or is_crossing or markers:
                    continue
                if lying and needed not in self._buildable:
                    continue
                more = (*works, (cell, needed))
            longer = length + ties, more, (*cells, cell), inspections + is_crossing + markers
            self._explore(longer, out, most_works, found)


def _worth_keeping(legs: list[Leg]) -> list[Leg]:
    """The cheapest few to each station, and none dearer than one that is already built."""
    kept: dict[int, list[Leg]] = {}
    for leg in sorted(legs):
        others = kept.setdefault(leg.to, [])
        if len(others) < _KEPT_PER_STATION and all(other.works or other.inspections for other in others):
            others.append(leg)
    return [leg for others in kept.values() for leg in others]


_charts: dict[object, Chart] = {}


def chart_of(state: RailState, most_works: int = MOST_WORKS) -> Chart:
    """The table changes far less often than a bot decides, so the last few charts are kept."""
    key = (
        state.game.id,
        state.game.component_set,
        state.sites,
        frozenset(state.table.items()),
        state.checks,
        most_works,
    )
    if key not in _charts:
        if len(_charts) >= KEPT:
            _charts.clear()
        _charts[key] = Chart(state, most_works)
    return _charts[key]
