"""A position as JSON data: the whole of it, and what one seat may see."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rotonde.core.bits import each
from rotonde.core.reading import Json
from rotonde.games.france.cards import CARDS, NO_CARD, Cards
from rotonde.games.france.components import PILES

if TYPE_CHECKING:
    from rotonde.games.france.rules.claims import Claim
    from rotonde.games.france.state import FranceState


def write(state: FranceState) -> Json:
    return {
        **_public(state, state.claim),
        "seats": [_open_part(state, seat) | _secret_part(state, seat) for seat in range(state.game.players)],
        "deck": [CARDS[card] for card in reversed(state.deck)],
        "stock": {name: _tickets(state, pile) for name, pile in zip(PILES, state.stock, strict=True)},
        "box": _tickets(state, state.box),
        "chance": state.chance.dump(),
    }


def view(state: FranceState, viewer: int | None) -> Json:
    tickets, seats = state.game.components.tickets, []
    for seat in range(state.game.players):
        piles = [tickets[ticket].pile for ticket in state.tickets[seat]]
        part = _open_part(state, seat) | {
            "hand_size": sum(state.hands[seat]),
            "ticket_backs": {name: piles.count(pile) for pile, name in enumerate(PILES)},
            "choosing_from": len(state.offered[seat]),
        }
        if seat == viewer:
            part |= _secret_part(state, seat)
        elif state.ended:
            part["tickets"] = _tickets(state, state.tickets[seat])
        seats.append(part)
    claim = state.claim if state.claim is None or viewer == state.seat else state.claim.public()
    return {
        **_public(state, claim),
        "seats": seats,
        "deck_size": len(state.deck),
        "stock_sizes": {name: len(pile) for name, pile in zip(PILES, state.stock, strict=True)},
    }


def _public(state: FranceState, claim: Claim | None) -> Json:
    network = state.game.network
    return {
        "seat": state.seat,
        "opening": state.opening,
        "second_card": state.second_card,
        "claim": claim and _claim(state, claim),
        "row": [None if card == NO_CARD else CARDS[card] for card in state.row],
        "discards": _cards(state.discards),
        "parallels": {network.routes[route].id: seat for route, seat in state.parallels},
        "stations": {network.places[town].id: seat for town, seat in state.stations},
        "turns_left": state.turns_left,
        "passes": state.passes,
        "idle": state.idle,
        "ended": state.ended,
    }


def _claim(state: FranceState, claim: Claim) -> Json:
    return {
        "route": state.game.network.routes[claim.route].id,
        "laid": [str(step.move) for step in claim.laid],
        "turned": None if claim.turned is None else [CARDS[card] for card in claim.turned],
        "extra": [str(step.move) for step in claim.extra],
    }


def _open_part(state: FranceState, seat: int) -> Json:
    routes = state.game.network.routes
    return {
        "wagons": state.wagons[seat],
        "routes": [
            routes[route].id for route in each(state.built[seat]) if (route, seat) not in state.parallels
        ],
        "just_built": next((routes[route].id for route in each(state.latest[seat])), None),
        "seen": _cards(state.seen[seat]),
    }


def _secret_part(state: FranceState, seat: int) -> Json:
    return {
        "hand": _cards(state.hands[seat]),
        "tickets": _tickets(state, state.tickets[seat]),
        "offered": _tickets(state, state.offered[seat]),
        "returned": _tickets(state, state.returned[seat]),
    }


def _cards(cards: Cards) -> Json:
    return {name: count for name, count in zip(CARDS, cards, strict=True) if count}


def _tickets(state: FranceState, tickets: Iterable[int]) -> list[str]:
    return [state.game.components.tickets[ticket].id for ticket in tickets]
