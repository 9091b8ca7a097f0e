"""Coupling wagons, delivering them and losing them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.messages import seat_name
from rotonde.core.moves import Move
from rotonde.games.railcards import names
from rotonde.games.railcards.rules import piles
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState


def has_room(state: RailState, seat: int) -> bool:
    return len(state.trains[seat]) < state.game.rules.longest_train


def waiting(state: RailState) -> list[int]:
    """The cards in hand that can be coupled: the train stands in their station of origin."""
    cards, station = state.game.cards, state.station_of(state.turn)
    found = [card for card in state.hands[state.turn] if cards[card].origin == station]
    return found if found and has_room(state, state.turn) else []


def due(state: RailState) -> list[int]:
    """The wagons that can be delivered, wherever they are in the train: it stands at their destination."""
    cards, station = state.game.cards, state.station
    return [card for card in state.train if cards[card].destination == station and card not in state.barred]


def couple(state: RailState, task: Task, word: str) -> None:
    card = piles.card_of(state, word)
    piles.take_from_hand(state, state.turn, card)
    state.trains[state.turn] += (card,)
    state.idle = 0
    if state.events is not None:
        state.tell("couple", state.turn, card=names.wagon(state.game, card), card_id=word)


def _uncouple(state: RailState, seat: int, card: int) -> None:
    state.trains[seat] = piles.without(state.trains[seat], card)
    state.barred -= {card}


def deliver(state: RailState, task: Task, word: str) -> None:
    """The wagon goes face down under the locomotive, so the log does not name it."""
    card = piles.card_of(state, word)
    place = state.train.index(card)
    _uncouple(state, state.turn, card)
    state.delivered[state.turn] += (card,)
    state.idle = 0
    state.tell("deliver", state.turn, place=place, n=len(state.delivered[state.turn]))


def lose(state: RailState, seat: int, card: int) -> None:
    if state.events is not None:
        state.tell("lose", seat, place=state.trains[seat].index(card), card=names.wagon(state.game, card))
    _uncouple(state, seat, card)
    state.discards.append(card)


def demand(state: RailState, seat: int, count: int) -> None:
    """A train must lose so many wagons, which its owner chooses."""
    state.pending.append(Task("lose", seat, count))


def lose_moves(state: RailState, task: Task) -> list[Move]:
    return piles.card_moves(state, "lose", state.trains[task.seat])


def choose_loss(state: RailState, task: Task, word: str) -> None:
    lose(state, task.seat, piles.card_of(state, word))
    demand_rest(state, task)


def demand_rest(state: RailState, task: Task) -> None:
    if task.n > 1:
        demand(state, task.seat, task.n - 1)


def transfer(state: RailState, giver: int, taker: int, card: int) -> None:
    """A wagon goes to the end of another train."""
    place = state.trains[giver].index(card)
    _uncouple(state, giver, card)
    state.trains[taker] += (card,)
    if state.events is not None:
        wagon = names.wagon(state.game, card)
        state.tell("steal", taker, other=seat_name(giver), giver=giver, place=place, card=wagon)


def owner(state: RailState, card: int) -> int:
    return next(seat for seat, train in enumerate(state.trains) if card in train)
