"""What a hand can pay for, and what the cards left over are worth."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple, TypeAlias

from rotonde.games.convoi.bot.weights import Weights
from rotonde.games.convoi.components import CARDS
from rotonde.games.convoi.rules.cards import DRAW, HAND_LIMIT
from rotonde.games.convoi.state import ConvoiState

#: The kinds of action are those of the cards, and loading.
LOAD = len(CARDS)

#: How many actions of each kind.
Bill: TypeAlias = tuple[int, ...]
NOTHING: Bill = (0,) * (LOAD + 1)

#: What a card is worth if it will never be played: just enough not to be thrown away for nothing.
SCRAP = 0.007
#: The share of their worth that cards keep when the clock could rob their seat of its next turn.
DOUBTFUL_TURN = 0.55


class Hand(NamedTuple):
    cards: tuple[int, ...]
    #: The worth of the first card kept of each kind, and what each further one loses.
    values: tuple[float, ...]
    twin: float
    #: The share of its worth that a card has when too many are kept, for it can still be played this turn.
    spill: float = 0.0

    def left_after(self, bill: Bill) -> float:
        """The worth of the cards kept once the bill is paid in the best way; negative if it cannot be."""
        return _left_after(self, bill)

    def without(self, names: tuple[str, ...]) -> "Hand":
        cards = tuple(held - names.count(card) for card, held in zip(CARDS, self.cards, strict=True))
        return self._replace(cards=cards)


def hand_of(state: ConvoiState, weights: Weights) -> Hand:
    to_spare = len(state.pile) - state.game.players
    share = 1.0 if to_spare > 0 else DOUBTFUL_TURN if to_spare == 0 else 0.0
    return Hand(tuple(state.hand), tuple(share * value for value in weights.kept), weights.kept_twin)


def plus(bill: Bill, kind: int) -> Bill:
    return (*bill[:kind], bill[kind] + 1, *bill[kind + 1 :])


@lru_cache(maxsize=4096)
def _left_after(hand: Hand, bill: Bill) -> float:
    owed = bill[LOAD]
    spare = []
    for kind, held in enumerate(hand.cards):
        owed += 2 * max(0, bill[kind] - held)
        spare += [max(SCRAP, hand.values[kind] - n * hand.twin) for n in range(held - bill[kind])]
    if owed > len(spare):
        return -1.0
    kept = sorted(spare, reverse=True)[: len(spare) - owed]
    # A card kept beyond these only takes the place of one that would have been drawn.
    useful = HAND_LIMIT - DRAW
    return fsum(kept[:useful]) + SCRAP * len(kept[useful:]) + hand.spill * fsum(kept[useful:])
