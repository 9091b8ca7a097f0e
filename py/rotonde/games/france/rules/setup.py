"""The start of a game: the cards, the first tickets and the stock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.france.cards import counted, spread
from rotonde.games.france.components import PILES
from rotonde.games.france.rules import drawing, tickets

if TYPE_CHECKING:
    from rotonde.games.france.state import FranceState

STREAMS = ("deck", "tickets")
FIRST_CARDS = 4


def set_up(state: FranceState) -> None:
    game, components = state.game, state.game.components
    state.deck = state.chance.shuffled("deck", spread(components.cards))
    state.hands = [counted(state.deck.pop() for _ in range(FIRST_CARDS)) for _ in range(game.players)]
    drawing.refill_row(state)

    piles = [
        [n for n, ticket in enumerate(components.tickets) if ticket.pile == p] for p in range(len(PILES))
    ]
    state.stock = tuple(tuple(state.chance.shuffled("tickets", pile)) for pile in piles)
    state.offered = [tickets.take_from_stock(state, game.allowance.deal) for _ in range(game.players)]
    surplus = [len(pile) - size for pile, size in zip(state.stock, game.allowance.stock, strict=True)]
    state.box = tickets.take_from_stock(state, surplus)
