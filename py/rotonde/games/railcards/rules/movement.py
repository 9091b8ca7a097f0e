"""Moving a locomotive, and what happens to the trains on its way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.components import START
from rotonde.games.railcards.geometry import OFF
from rotonde.games.railcards.memo import Memo
from rotonde.games.railcards.rules import cargo, piles, routes, turn
from rotonde.games.railcards.rules.routes import Route
from rotonde.games.railcards.ruleset import TASKS, Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState

STOP = Move("stop")
_GO: Mapping[tuple[str, ...], Move] = Memo(lambda words: Move("go", words))


def can_pay_toll(state: RailState, card: int) -> bool:
    """A toll comes on top of the card that moves the train."""
    toll = state.toll
    return not toll or state.worth(state.hand) - state.game.cards[card].value >= toll


def fuel(state: RailState) -> Sequence[int]:
    """The cards that can move the active train: their traction is at least its load."""
    if not routes.can_move(state, state.turn):
        return ()
    found: Sequence[int] = state.hands[state.turn]
    if (state.trains[state.turn] or state.kits[state.turn]) and (load := state.load(state.turn)):
        cards = state.game.cards
        found = [card for card in found if cards[card].traction >= load]
    if state.game.rules.toll(state, state.poses[state.turn]):
        return [card for card in found if can_pay_toll(state, card)]
    return found


def depart(state: RailState, task: Task) -> None:
    """Leave this place, once any toll is paid."""
    state.pending.append(task)
    if toll := state.game.rules.toll(state, state.poses[state.turn]):
        state.pending.append(Task("toll", state.turn, toll))


def burn(state: RailState, task: Task, word: str) -> None:
    """A discarded card drives the train up to its wagon value in ties."""
    card = piles.card_of(state, word)
    piles.discard(state, state.turn, card)
    piles.tell_of_card(state, "burn", card)
    depart(state, TASKS["drive", state.turn, state.game.cards[card].value])


def drive_moves(state: RailState, task: Task) -> list[Move]:
    state.offered_routes = found = routes.by_move(state, state.turn, task.n)
    return list(found)


def drive_on_moves(state: RailState, task: Task) -> list[Move]:
    moves = drive_moves(state, task)
    return moves and [*moves, STOP]


def go(state: RailState, task: Task, *words: str) -> None:
    state.game.rules.set_off(state, state.offered_routes[_GO[words]], task.n)


def drive(state: RailState, route: Route, points: int) -> None:
    """Follow a route. After a turned card, the driver decides anew how to use the points that are left."""
    end = route.end
    if geo.is_parked(end):
        state.pending.append(TASKS["arrive", state.turn])
    elif route.incidents and end != OFF and route.suffering("inspect") and points > route.length:
        state.pending.append(Task("drive_on", state.turn, points - route.length, others=_ahead(state, route)))
    roll(state, route)


def _ahead(state: RailState, route: Route) -> tuple[int, ...]:
    """The seats that a halted train must go on pushing, since its move is not over."""
    if state.game.rules.may_overtake(state):
        return ()
    return tuple(seat for seat in routes.rolling(*route.frames[-2:]) if seat != route.mover)


def roll(state: RailState, route: Route) -> None:
    """Move the pieces of a route. Its incidents follow as tasks."""
    if state.events is not None:
        for seat in (route.mover, *route.pushed):
            _tell_trail(state, route, seat)
    state.poses = route.frames[-1]
    if OFF in state.poses:
        start = geo.parked(state.sites[START])
        state.poses = tuple(start if pose == OFF else pose for pose in state.poses)
    if state.barred:
        state.barred = state.barred.difference(state.trains[route.mover])
    state.pending += route.incidents[::-1]


def _tell_trail(state: RailState, route: Route, seat: int) -> None:
    poses = [frame[seat] for frame in route.frames]
    name = "drive" if seat == state.turn else "pushed"
    trail, n = " ".join(map(geo.pose_name, poses)), len(set(poses)) - 1
    if geo.is_parked(poses[-1]):
        station = state.game.station_name(state.station_at[geo.pose_cell(poses[-1])])
        state.tell(f"{name}_in", seat, trail=trail, station=station)
    else:
        state.tell(name, seat, trail=trail, n=n)


def jump(state: RailState, pose: int) -> None:
    """Come down from a flight or a boat."""
    seat, before = state.turn, state.poses
    state.tell("jump", seat, trail=f"{geo.pose_name(before[seat])} {geo.pose_name(pose)}")
    state.poses = (*before[:seat], pose, *before[seat + 1 :])
    state.barred = state.barred.difference(state.train)
    if geo.is_parked(pose):
        state.pending.append(Task("arrive", seat))
    elif routes.is_inspected(state, pose):
        state.pending.append(Task("inspect", seat))


def arrive(state: RailState, task: Task) -> None:
    """Only a train that drove in by itself may use a station's effect."""
    if state.station != geo.NONE:
        state.game.rules.arrive(state)


def inspect(state: RailState, task: Task) -> None:
    """At a crossing or a Check, a train loses as many wagons as its load exceeds a turned card's traction."""
    state.tell("inspect", task.seat)
    excess = state.load(task.seat) - piles.turn_up(state, task.seat)
    if excess > 0:
        cargo.demand(state, task.seat, excess)


def derail(state: RailState, task: Task) -> None:
    """A derailed train loses its hand and its wagons, but not its deliveries, and starts again."""
    seat = task.seat
    if state.events is not None:
        state.tell("derail", seat, station=state.game.station_name(START))
    piles.discard_hand(state, seat)
    for card in state.trains[seat]:
        cargo.lose(state, seat, card)
    state.kits[seat] -= state.game.rules.fragile
    state.poses = (*state.poses[:seat], geo.parked(state.sites[START]), *state.poses[seat + 1 :])
    if seat == state.turn:
        turn.end_turn(state, task)
