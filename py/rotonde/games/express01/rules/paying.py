"""Paying for an action, one card at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.bits import lowest
from rotonde.core.moves import Move
from rotonde.games.express01.naming import SEAT_NAMES
from rotonde.games.express01.notation import ENGINE, PAY_ENGINE
from rotonde.games.express01.rules import piles

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State


class Bill(NamedTuple):
    """What the player has chosen, and gets once it is paid for."""

    #: The first copy of the card to be laid or bought.
    card: int
    owed: int
    #: For a card that is to be laid on the chosen site.
    turned: bool = False
    #: For a forced purchase.
    seller: int | None = None


def funds(state: Express01State, seat: int) -> int:
    """The Black Engine pays like one card of the hand."""
    return state.hands[seat].bit_count() + (state.engine == seat)


def must_pay_itself(state: Express01State, bill: Bill) -> bool:
    """A card of the player's own hand reaches its pile, and so can be had, only as part of the payment."""
    return bill.seller is None and not state.stock & state.game.deck.copies[bill.card]


def moves(state: Express01State, bill: Bill) -> list[Move]:
    pay = state.game.notation.pay
    if must_pay_itself(state, bill):
        return [pay[bill.card]]
    cards = [pay[card] for card in state.game.deck.designs(state.hands[state.turn])]
    return [*cards, PAY_ENGINE] if state.engine == state.turn else cards


def pay(state: Express01State, word: str, seller: int | None) -> None:
    """A card goes to its pile, or to the seller. The Black Engine is set aside in either case."""
    seat = state.turn
    if word == ENGINE:
        state.engine = None
        state.emit("express01.log.paid_engine", seat=SEAT_NAMES[seat])
        return
    card = lowest(state.hands[seat] & state.game.deck.numbered[word])
    state.hands[seat] ^= 1 << card
    if seller is None:
        piles.discard(state, card)
    else:
        state.hands[seller] |= 1 << card
    if state.events is not None:
        _announce(state, card, seller)


def _announce(state: Express01State, card: int, seller: int | None) -> None:
    payer, name, id_ = SEAT_NAMES[state.turn], state.game.card_names[card], state.game.deck.cards[card].id
    if seller is None:
        state.emit("express01.log.paid", seat=payer, card=name, id=id_)
    else:
        state.emit("express01.log.gave", seat=payer, card=name, id=id_, seller=SEAT_NAMES[seller])
