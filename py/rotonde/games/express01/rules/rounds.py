"""Rounds and turns, and action D: changing the turn order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.express01.naming import SEAT_NAMES
from rotonde.games.express01.notation import SWAP
from rotonde.games.express01.rules import capital, ending

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State


def begin_round(state: Express01State) -> None:
    state.round += 1
    state.played = 0
    capital.government_aid(state)
    state.turn = state.order[0]


def swap_moves(state: Express01State) -> list[Move]:
    return [*SWAP[: state.turn], *SWAP[state.turn + 1 : state.game.players]]


def swap_turn_order(state: Express01State, other: int) -> None:
    """Two players exchange their turn order cards. Whether each has played stays with the person."""
    seat = state.turn
    order = list(state.order)
    place = order.index(other)
    order[order.index(seat)], order[place] = other, seat
    state.order = tuple(order)
    if state.events is not None:
        state.emit("express01.log.swapped", seat=SEAT_NAMES[seat], other=SEAT_NAMES[other], n=place + 1)


def end_turn(state: Express01State) -> None:
    """The next to play holds the lowest card among those who have not played."""
    ending.check_after_action(state)
    state.played |= 1 << state.turn
    state.actions, state.second_link, state.running = "", False, None
    for seat in state.order:
        if not state.played >> seat & 1:
            state.turn = seat
            return
    state.ended = ending.after_round(state)
    if state.ended:
        state.emit("express01.log.over")
    else:
        begin_round(state)
