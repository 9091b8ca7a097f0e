"""A position as JSON data: the whole of it, and what one seat may see."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rotonde.core.bits import each
from rotonde.core.reading import Json
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.chart import BASE

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State


def write(state: Express01State) -> Json:
    deck, sites, bill = state.game.deck, state.game.chart.sites, state.bill
    return {
        "seat": state.seat,
        "round": state.round,
        "moved_in": state.moved_in,
        "order": list(state.order),
        "turn": state.turn,
        "actions": state.actions,
        "site": None if state.site is None else sites[state.site].number,
        "bill": bill and {**bill._asdict(), "card": deck.cards[bill.card].number},
        "second_link": state.second_link,
        "running": None if state.running is None else COMPANIES[state.running],
        "may_declare": state.may_declare,
        "owed": list(state.owed),
        "engine": state.engine,
        "last_round": state.last_round,
        "ended": state.ended,
        "map": {
            site.number: {"card": deck.cards[lie >> 1].id, "turned": bool(lie & 1)}
            for site, lie in zip(sites, state.laid, strict=True)
            if lie != BASE
        },
        "piles": {name: _ids(state, pile[::-1]) for name, pile in zip(deck.piles, state.piles, strict=True)},
        "seats": [_seat(state, seat) for seat in range(state.game.players)],
    }


def view(state: Express01State, viewer: int | None) -> Json:
    """Until the bids are shown, the piles, and the hands and bids of others, are cards without a name."""
    seen = write(state)
    if state.is_bidding:
        seen["piles"] = {name: [None] * len(pile) for name, pile in seen["piles"].items()}
        for seat, part in enumerate(seen["seats"]):
            if seat != viewer:
                part["hand"], part["bid"] = [None] * len(part["hand"]), None
    return seen


def _seat(state: Express01State, seat: int) -> Json:
    return {
        "hand": _ids(state, each(state.hands[seat])),
        "shares": _ids(state, each(state.portfolios[seat])),
        "bases": [state.game.chart.sites[site].number for site in each(state.bases[seat])],
        "played": bool(state.played >> seat & 1),
        "bid": state.game.deck.cards[state.bids[seat]].id if seat < len(state.bids) else None,
    }


def _ids(state: Express01State, cards: Iterable[int]) -> list[str]:
    return [state.game.deck.cards[card].id for card in cards]
