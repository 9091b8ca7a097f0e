"""Action B: acquiring shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.express01.bits import lowest
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES
from rotonde.games.express01.rules import paying, piles

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State


def price(state: Express01State, company: int) -> int:
    """A share costs as many cards as its company has stations. With none, it is not for sale."""
    return state.stations[company]


def sellers(state: Express01State, company: int) -> list[int]:
    """Who can be forced to sell: nobody while a pile holds a share, and never the Black Engine's holder."""
    shares = state.game.deck.shares[company]
    if state.stock & shares:
        return []
    return [
        seat
        for seat, portfolio in enumerate(state.portfolios)
        if portfolio & shares and seat not in (state.turn, state.engine)
    ]


def moves(state: Express01State) -> list[Move]:
    deck, notation = state.game.deck, state.game.notation
    funds, on_sale = paying.funds(state, state.turn), state.stock | state.hands[state.turn]
    found = []
    for company, shares in enumerate(deck.shares):
        if 0 < price(state, company) <= funds:
            found += [notation.buy[card] for card in deck.designs(on_sale & shares)]
            for seller in sellers(state, company):
                held = deck.designs(state.portfolios[seller] & shares)
                found += [notation.buy_from(card, seller) for card in held]
    return found


def acquire(state: Express01State, design: int, seller: int | None) -> None:
    deck, seat = state.game.deck, state.turn
    if seller is None:
        card = piles.search(state, design)
    else:
        card = lowest(state.portfolios[seller] & deck.copies[design])
        state.portfolios[seller] ^= 1 << card
    state.portfolios[seat] |= 1 << card
    company = deck.cards[card].share
    assert company is not None
    buyer, name, cost, id_ = (
        SEAT_NAMES[seat],
        COMPANY_NAMES[company],
        price(state, company),
        deck.cards[card].id,
    )
    if seller is None:
        state.emit("express01.log.bought", seat=buyer, company=name, n=cost, id=id_)
    else:
        state.emit(
            "express01.log.forced", seat=buyer, company=name, n=cost, id=id_, seller=SEAT_NAMES[seller]
        )
