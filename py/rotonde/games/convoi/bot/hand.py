"""What a hand can pay for, and what the cards left over are worth."""

from functools import lru_cache
from typing import TypeAlias

from rotonde.games.convoi.bot.weights import Weights
from rotonde.games.convoi.components import CARDS
from rotonde.games.convoi.rules.cards import DRAW, HAND_LIMIT
from rotonde.games.convoi.state import ConvoiState

#: The kinds of action are those of the cards, and loading.
LOAD = len(CARDS)

#: How many actions of each kind.
Bill: TypeAlias = tuple[int, ...]
NOTHING: Bill = (0,) * (LOAD + 1)

#: What a card is worth when its seat will not play again: just enough not to be thrown away for nothing.
LAST_TURN = 0.02
#: About how many instructions go by in a turn, with those that the clock takes.
PILE_PER_TURN = 1.2


def plus(bill: Bill, kind: int) -> Bill:
    return (*bill[:kind], bill[kind] + 1, *bill[kind + 1 :])


def card_values(state: ConvoiState, weights: Weights) -> tuple[float, ...]:
    """The worth of the first card kept of each kind, then what each further one loses."""
    seats = state.game.players
    if len(state.pile) < seats:
        return (LAST_TURN,) * len(CARDS) + (0.0,)
    share = 1.0 if len(state.pile) > seats * PILE_PER_TURN else 0.7
    kept = (weights.kept_signal, weights.kept_switch, weights.kept_move)
    return (*(share * (value - weights.kept_wait * (seats - 2)) for value in kept), weights.kept_twin)


@lru_cache(maxsize=1 << 14)
def left_over(hand: tuple[int, ...], bill: Bill, values: tuple[float, ...]) -> float | None:
    """The worth of the cards kept once the bill is paid in the best way, or None if it cannot be."""
    owed = bill[LOAD]
    cards = []
    for kind, held in enumerate(hand):
        owed += 2 * max(0, bill[kind] - held)
        cards += [max(LAST_TURN, values[kind] - n * values[-1]) for n in range(held - bill[kind])]
    if owed > len(cards):
        return None
    worth = 0.0
    # A card kept beyond these only takes the place of one that would have been drawn.
    for rank, value in enumerate(sorted(cards, reverse=True)[: len(cards) - owed]):
        worth += value if rank < HAND_LIMIT - DRAW else LAST_TURN
    return worth
