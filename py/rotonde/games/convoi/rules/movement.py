"""The move of one train: its die, its way out of a city, and what happens where it stops."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.convoi.components import COLOURS, TRAIN_NAMES, TRAINS, colour_of
from rotonde.games.convoi.network import NONE, Way
from rotonde.games.convoi.rules import helpers, ports, track
from rotonde.games.convoi.rules.clock import lose_time
from rotonde.games.convoi.tasks import Leave, Rolled

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState

KEEP = Move("keep")
REROLL = Move(helpers.LOGISTICIAN)
STOP = Move("stop")
DISPATCH = Move(helpers.DISPATCHER)
MOVE_TRAIN = tuple(Move("move", (train,)) for train in TRAINS)


def roll(state: ConvoiState, train: int) -> None:
    """Roll the die of the train's colour. The logistician is offered before the train moves."""
    colour = colour_of(train)
    points = state.chance.pick(COLOURS[colour], state.game.components.dice[colour])
    state.emit("convoi.log.rolled", reveals=True, train=TRAIN_NAMES[train], n=points, id=TRAINS[train])
    if helpers.LOGISTICIAN in state.helpers:
        state.pending.append(Rolled(train, points))
    else:
        set_off(state, train, points)


def roll_moves(state: ConvoiState, task: Rolled) -> list[Move]:
    return [KEEP, REROLL]


def keep_roll(state: ConvoiState, task: Rolled) -> None:
    state.pending.pop()
    set_off(state, task.train, task.points)


def logistician(state: ConvoiState, task: Rolled) -> None:
    """Roll again; only the second result counts."""
    state.pending.pop()
    helpers.use(state, helpers.LOGISTICIAN)
    roll(state, task.train)


def set_off(state: ConvoiState, train: int, points: int) -> None:
    """A train runs the way it faces, or out of its city by a green exit of the player's choice."""
    network = state.game.network
    spot = state.spots[train]
    if spot not in network.stations:
        travel(state, train, network.ahead[spot], points)
    elif len(exits := track.green_exits(state, spot)) == 1:
        travel(state, train, network.way_out[exits[0]], points)
    else:
        state.pending.append(Leave(train, points, NONE))


def travel(state: ConvoiState, train: int, way: Way, points: int) -> None:
    run = track.run(state, train, way, points)
    if run.path:
        if state.events is not None:
            path = " ".join(state.game.network.spot_ids[spot] for spot in (state.spots[train], *run.path))
            state.emit(
                "convoi.log.ran", train=TRAIN_NAMES[train], n=len(run.path), id=TRAINS[train], path=path
            )
        state.spots[train] = run.path[-1]
    if run.stop == track.STATION:
        enter_station(state, train, run)
    elif run.penalty:
        at = state.game.network.spot_ids[state.spots[train]]
        state.emit(
            f"convoi.log.{run.stop}", train=TRAIN_NAMES[train], n=run.penalty, lost=TRAINS[train], at=at
        )
        if run.stop in (track.HEAD_ON, track.START_SPACE):
            ports.send_to_depot(state, train)
        lose_time(state, run.penalty)


def ends_at_port(state: ConvoiState, train: int, station: int) -> bool:
    """A port sends every train to the depot, except an empty one in America."""
    game = state.game
    return station in game.network.ports and (state.cargo[train] != NONE or not game.components.open_cities)


def may_cross(state: ConvoiState) -> bool:
    return state.crossing or state.game.components.open_cities


def enter_station(state: ConvoiState, train: int, run: track.Run) -> None:
    """Stopping in a city is free. The player is asked only if the train has a way to go on."""
    station = run.path[-1]
    if ends_at_port(state, train, station):
        ports.reach_port(state, train, station)
        return
    state.emit("convoi.log.arrived", train=TRAIN_NAMES[train], city=state.game.network.place_at(station).name)
    could_cross = may_cross(state) or helpers.DISPATCHER in state.helpers
    if run.unused and could_cross and track.green_exits(state, station, run.signal):
        state.pending.append(Leave(train, run.unused, run.signal))


def leave_moves(state: ConvoiState, task: Leave) -> list[Move]:
    if task.entry != NONE and not may_cross(state):
        return [STOP, DISPATCH]
    signals = state.game.network.signals
    exits = track.green_exits(state, state.spots[task.train], task.entry)
    moves = [Move("exit", (signals[signal].ends[1],)) for signal in exits]
    return moves if task.entry == NONE else [STOP, *moves]


def leave(state: ConvoiState, task: Leave, towards: str) -> None:
    state.pending.pop()
    network = state.game.network
    signal = network.signal_index[f"{network.spot_ids[state.spots[task.train]]}-{towards}"]
    travel(state, task.train, network.way_out[signal], task.points)


def stop(state: ConvoiState, task: Leave) -> None:
    state.pending.pop()


def dispatcher(state: ConvoiState, task: object) -> None:
    """For the rest of this turn, trains may cross the goods cities."""
    helpers.use(state, helpers.DISPATCHER)
    state.crossing = True
