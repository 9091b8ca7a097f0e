"""Where a locomotive can go, tie by tie, and whom it pushes on the way. Nothing here changes a state."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.geometry import NONE, OFF
from rotonde.games.railcards.rules.track import track_at
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState

Poses = tuple[int, ...]


class Route(NamedTuple):
    mover: int
    #: The side chosen on leaving a station and at each switch, for the mover and then for those it pushes.
    ways: str
    #: Every locomotive's pose at the start, and after each tie.
    frames: tuple[Poses, ...]
    #: The `inspect` and `derail` tasks that it causes, in order.
    incidents: tuple[Task, ...] = ()
    #: The seats that the mover itself runs into.
    rammed: tuple[int, ...] = ()

    @property
    def length(self) -> int:
        return len(self.frames) - 1

    @property
    def end(self) -> int:
        return self.frames[-1][self.mover]

    @property
    def move(self) -> Move:
        return Move("go", (str(self.length), *self.ways))

    @property
    def pushed(self) -> list[int]:
        first, last = self.frames[0], self.frames[-1]
        return [seat for seat, pose in enumerate(first) if seat != self.mover and last[seat] != pose]

    def suffering(self, kind: str) -> list[int]:
        return [task.seat for task in self.incidents if task.kind == kind]


def across(state: RailState, cell: int, side: int) -> int:
    """The pose beyond one side of a card. Track ends at an empty cell, and at a side with no track."""
    beyond = cell + geo.STEPS[side]
    if track := track_at(state, beyond):
        return geo.entering(beyond, geo.opposite(side)) if geo.has_side(track, geo.opposite(side)) else OFF
    return geo.parked(beyond) if beyond in state.station_at else OFF


def ahead(state: RailState, pose: int) -> list[tuple[str, int]]:
    """The poses one tie on, each with its way if there is a choice. Only in a station can a train turn."""
    cell = geo.pose_cell(pose)
    if geo.is_parked(pose):
        exits = [(way, across(state, cell, side)) for side, way in enumerate(geo.SIDES)]
        return [(way, there) for way, there in exits if there != OFF]
    branches = geo.onward(track_at(state, cell))[pose & 31]
    if not branches:
        return [("", across(state, cell, geo.heading(pose)))]
    return [(geo.SIDES[side] if len(branches) > 1 else "", cell << 5 | there) for side, there in branches]


def can_move(state: RailState, seat: int) -> bool:
    may_derail = state.game.rules.may_derail_oneself
    return any(may_derail or there != OFF for _, there in ahead(state, state.poses[seat]))


def is_inspected(state: RailState, pose: int) -> bool:
    """Whether coming here turns a card: on a Check marker, or past the centre of a crossing."""
    if pose >> 1 in state.checks:
        return True
    return (
        geo.is_past_centre(pose) and state.game.cards[state.table[geo.pose_cell(pose)][-1].card].is_crossing
    )


def occupant(poses: Poses, pose: int) -> int:
    """The seat on that tie. A station holds any number, and nobody is pushed in it."""
    if not geo.is_parked(pose):
        for seat, other in enumerate(poses):
            if other >> 1 == pose >> 1:
                return seat
    return NONE


def push_locomotive(
    state: RailState, poses: Poses, seat: int, to: int, backwards: bool = False
) -> Iterator[tuple[str, Poses, tuple[Task, ...]]]:
    """Each way to put a locomotive on the next tie, with whoever stood there pushed on in turn.

    A pushed locomotive keeps its facing. Incidents come from the front train back.
    """
    lands = to ^ 1 if backwards and to != OFF and not geo.is_parked(to) else to
    moved = (*poses[:seat], lands, *poses[seat + 1 :])
    if to == OFF:
        yield "", moved, (Task("derail", seat),)
        return
    own = (Task("inspect", seat),) if is_inspected(state, to) else ()
    victim = occupant(poses, to)
    if victim == NONE:
        yield "", moved, own
        return
    for way, there in ahead(state, to):
        for ways, after, incidents in push_locomotive(state, moved, victim, there, poses[victim] != to):
            yield way + ways, after, incidents + own


def extensions(state: RailState, route: Route) -> Iterator[Route]:
    """The routes that are one tie longer."""
    mover, poses = route.mover, route.frames[-1]
    for way, there in ahead(state, poses[mover]):
        if there == OFF and not state.game.rules.may_derail_oneself:
            continue
        victim = NONE if there == OFF else occupant(poses, there)
        rammed = route.rammed if victim == NONE or victim in route.rammed else (*route.rammed, victim)
        for ways, after, incidents in push_locomotive(state, poses, mover, there):
            frames = (*route.frames, after)
            yield Route(mover, route.ways + way + ways, frames, route.incidents + incidents, rammed)


def is_finished(route: Route) -> bool:
    """Entering a station ends a move, whatever points are left."""
    return route.end == OFF or geo.is_parked(route.end)


def routes(state: RailState, mover: int, points: int, *, halts: bool = True) -> list[Route]:
    """Every route of 1 to `points` ties. With `halts`, each ends at the first card that must be turned."""
    found = []

    def explore(route: Route) -> None:
        for longer in extensions(state, route):
            found.append(longer)
            if not (
                longer.length >= points or is_finished(longer) or (halts and longer.suffering("inspect"))
            ):
                explore(longer)

    explore(Route(mover, "", (state.poses,)))
    return found


def follow(state: RailState, mover: int, length: int, ways: str) -> Route:
    """The route of a legal `go`."""
    route = Route(mover, "", (state.poses,))
    for _ in range(length):
        route = next(longer for longer in extensions(state, route) if ways.startswith(longer.ways))
    return route


def landing(state: RailState, side: int) -> tuple[int, int]:
    """Where a flight or a boat comes down: the empty cells crossed in a straight line, and the pose.

    The pose is OFF unless there is a gap, and beyond it a station or a free first tie.
    """
    cell, gap = geo.pose_cell(state.poses[state.turn]), 0
    while (beyond := cell + geo.STEPS[side]) not in state.table and beyond not in state.station_at:
        cell, gap = beyond, gap + 1
        if gap > state.game.components.most_traction:
            return gap, OFF
    pose = across(state, cell, side)
    return gap, pose if gap and pose != OFF and occupant(state.poses, pose) == NONE else OFF
