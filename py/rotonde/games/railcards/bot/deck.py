"""What a box's cards are like on the whole."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rotonde.games.railcards.game import RailGame

#: A train that no card can pull is a burden, but not an endless one.
_LEAST_SHARE = 0.03


class Deck(NamedTuple):
    mean_value: float
    mean_traction: float
    #: The chance that two cards have the same traction.
    match: float
    #: By load: how many cards cannot pull it, to each one that can. The last entry is for all heavier ones.
    strains: Sequence[float]

    def strain(self, load: int) -> float:
        return self.strains[min(load, len(self.strains) - 1)]


@lru_cache(8)
def deck_of(game: RailGame) -> Deck:
    cards = game.cards
    loads = range(game.components.most_traction + 2)
    shares = [sum(card.traction >= load for card in cards) / len(cards) for load in loads]
    return Deck(
        sum(card.value for card in cards) / len(cards),
        sum(card.traction for card in cards) / len(cards),
        sum(a.traction == b.traction for a in cards for b in cards) / (len(cards) * len(cards)),
        [1 / max(_LEAST_SHARE, share) - 1 for share in shares],
    )
