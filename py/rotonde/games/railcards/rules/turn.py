"""How a turn begins and ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.railcards.rules import piles
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState

#: The game ends after so many rounds in which nothing is laid, coupled or delivered.
IDLE_ROUNDS = 10


def begin(state: RailState, seat: int) -> None:
    state.turn = seat
    if state.events is not None:
        state.tell("turn", seat)
    state.game.rules.begin_turn(state)


def draw_one(state: RailState) -> None:
    piles.draw(state, state.turn, 1)


def may_stoke(state: RailState) -> bool:
    return not state.gorged and state.kits[state.turn].isdisjoint(state.game.rules.tenders)


def stoke(state: RailState, task: Task, word: str) -> None:
    """Discard a card to draw as many as its traction. It ends the turn."""
    card = piles.card_of(state, word)
    piles.discard(state, state.turn, card)
    piles.tell_of_card(state, "stoke", card)
    piles.draw(state, state.turn, state.game.cards[card].traction)
    end_turn(state, task)


def end_turn(state: RailState, task: Task) -> None:
    """Whoever has pillaged discards the cards that he has not played."""
    if state.gorged:
        piles.discard_hand(state, state.turn)
        state.gorged = False
    state.pending.clear()
    state.idle += 1
    if state.is_last_turn:
        state.finish("turn_over")
    # The turn that last did something has been counted too.
    elif state.idle > IDLE_ROUNDS * state.game.players:
        state.finish("stalled")
    else:
        begin(state, (state.turn + 1) % state.game.players)
