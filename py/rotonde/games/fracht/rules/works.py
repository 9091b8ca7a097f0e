"""Works on the network: closing a station (D), and moving rail cards (H)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.components import START
from rotonde.games.railcards.rules import piles, routes, track
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState


def is_connected(state: RailState, cell: int) -> bool:
    """Whether a rail card joins this station to another station, or to another rail card."""
    for _, pose in routes.ahead(state, geo.parked(cell)):
        beside = geo.pose_cell(pose)
        for side, _ in geo.onward(track.track_at(state, beside))[pose & 31]:
            if routes.across(state, beside, side) != geo.OFF:
                return True
    return False


def closed_cells(state: RailState) -> list[int]:
    return [cell for cell in state.sites if cell in state.table]


def closable(state: RailState) -> list[str]:
    """A connected station with no locomotive in it. The one closed before must be free to reopen."""
    if any(track.is_occupied(state, cell) for cell in closed_cells(state)):
        return []
    return [
        state.game.stations[station]
        for station, cell in enumerate(state.sites)
        if station != START
        and cell not in state.table
        and not track.is_occupied(state, cell)
        and is_connected(state, cell)
    ]


def closing_cards(state: RailState, aim: str) -> list[int]:
    return [card for card in state.hand if not state.game.cards[card].is_crossing]


def close_station(state: RailState, task: Task) -> None:
    """Only one station is closed at a time: the cards on the last one are discarded."""
    game = state.game
    for cell in closed_cells(state):
        state.discards += [laid.card for laid in state.table.pop(cell)]
        state.tell("reopen", state.turn, station=game.station_name(state.station_at[cell]))
    piles.take_from_hand(state, state.turn, task.card)
    cell = state.sites[game.stations.index(task.aim)]
    state.pending.append(Task("close", state.turn, card=task.card, cell=cell))


def close_moves(state: RailState, task: Task) -> list[Move]:
    return [track.place_move(task.cell, lie) for lie in geo.orientations(state.game.cards[task.card].track)]


def close(state: RailState, task: Task, where: str, lie: str) -> None:
    track.place(state, task, where, lie)
    state.tell("close", state.turn, station=state.game.station_name(state.station_at[task.cell]))


def may_be_closed(state: RailState, task: Task) -> bool:
    return (
        task.cell in state.sites[START + 1 :]
        and task.cell not in state.table
        and not track.is_occupied(state, task.cell)
    )


def movable(state: RailState) -> list[str]:
    return [geo.cell_name(cell) for cell in track.unoccupied_cards(state)]


def rebuild(state: RailState, task: Task) -> None:
    """Discard a card to lift one of the same action value, and lay it again. This may be repeated."""
    piles.spend(state, task.card)
    cell = geo.parse_cell(task.aim)
    card, lie = track.lift(state, cell)
    track.tell_of_cell(state, "lift", cell)
    state.pending.append(Task("again", state.turn, effect=task.effect))
    state.pending.append(Task("relay", state.turn, card=card, cell=cell, aim=geo.TRACK_NAMES[lie]))


def relay_moves(state: RailState, task: Task) -> list[Move]:
    """Anywhere that it could be laid, or turned on the station that it closed, but not as it was."""
    moves = track.place_moves(state, task)
    if may_be_closed(state, task):
        moves += close_moves(state, task)
    return [move for move in moves if move.args != (geo.cell_name(task.cell), task.aim)]
