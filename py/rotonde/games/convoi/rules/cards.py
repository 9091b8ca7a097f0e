"""The deck of action cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState

DRAW = 5
HAND_LIMIT = 10


def draw(state: ConvoiState, seat: int) -> int:
    """Draw five cards, or fewer so as to hold ten at most. An empty deck is remade from the discards."""
    hand = state.hands[seat]
    count = min(DRAW, HAND_LIMIT - sum(hand))
    for _ in range(count):
        if not state.deck:
            discarded = [kind for kind, copies in enumerate(state.discards) for _ in range(copies)]
            state.deck = state.chance.shuffled("cards", discarded)
            state.discards = [0] * len(state.discards)
        hand[state.deck.pop()] += 1
    return count


def discard(state: ConvoiState, kind: int) -> None:
    state.hand[kind] -= 1
    state.discards[kind] += 1
