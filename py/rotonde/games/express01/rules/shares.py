"""Action B: acquiring shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.bits import lowest
from rotonde.core.moves import Move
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
    notation, funds = state.game.notation, paying.funds(state, state.turn)
    found: list[Move] = []
    if not funds:
        return found
    on_sale = state.stock | state.hands[state.turn]
    for company, cost in enumerate(state.stations):
        if 0 < cost <= funds:
            found += [move for copies, move in notation.buy[company] if copies & on_sale]
            for seller in sellers(state, company):
                held = state.portfolios[seller]
                found += [move for copies, move in notation.buy_from[company][seller] if copies & held]
    return found


def acquire(state: Express01State, design: int, seller: int | None) -> None:
    deck, seat = state.game.deck, state.turn
    if seller is None:
        card = piles.search(state, design)
    else:
        card = lowest(state.portfolios[seller] & deck.copies[design])
        state.portfolios[seller] ^= 1 << card
    state.portfolios[seat] |= 1 << card
    if state.events is not None:
        _announce(state, card, seller)


def _announce(state: Express01State, card: int, seller: int | None) -> None:
    company, id_ = state.game.deck.cards[card].share, state.game.deck.cards[card].id
    assert company is not None
    buyer, name, cost = SEAT_NAMES[state.turn], COMPANY_NAMES[company], price(state, company)
    if seller is None:
        state.emit("express01.log.bought", seat=buyer, company=name, n=cost, id=id_)
    else:
        state.emit(
            "express01.log.forced", seat=buyer, company=name, n=cost, id=id_, seller=SEAT_NAMES[seller]
        )
