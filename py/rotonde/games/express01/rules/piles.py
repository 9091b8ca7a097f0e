"""Cards going to and from the piles."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State


def discard(state: Express01State, card: int) -> None:
    """A card goes face up on top of its own pile."""
    state.piles[state.game.deck.cards[card].pile] += (card,)
    state.stock |= 1 << card


def search(state: Express01State, design: int) -> int:
    """Take the topmost copy of a card. The rest of the pile keeps its order."""
    deck = state.game.deck
    copies, pile = deck.copies[design], deck.cards[design].pile
    cards = state.piles[pile]
    place = cards.index(design) if copies == 1 << design else _topmost(cards, copies)
    state.piles[pile] = cards[:place] + cards[place + 1 :]
    state.stock ^= 1 << cards[place]
    return cards[place]


def draw(state: Express01State, pile: int) -> int:
    """Take the top card."""
    cards = state.piles[pile]
    state.piles[pile] = cards[:-1]
    state.stock ^= 1 << cards[-1]
    return cards[-1]


def exhausted(state: Express01State) -> int:
    return state.piles.count(())


def _topmost(cards: tuple[int, ...], wanted: int) -> int:
    place = len(cards) - 1
    while not wanted >> cards[place] & 1:
        place -= 1
    return place
