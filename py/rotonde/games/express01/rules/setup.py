"""The start of a game: the piles, the starting capital, and the bids for the turn order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.bits import lowest, set_of
from rotonde.core.chance import Chance
from rotonde.core.messages import listing
from rotonde.core.moves import Move
from rotonde.games.express01.naming import SEAT_NAMES

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State

STREAMS = ("piles",)
STARTING_CAPITAL = 6
#: The pile that the starting capital is dealt from.
CAPITAL_PILE = "link3"


def deal(state: Express01State, chance: Chance, keeping: int | None = None) -> None:
    """Shuffle each pile, and deal every hand but that of the seat `keeping`."""
    deck = state.game.deck
    kept = 0 if keeping is None else state.hands[keeping]
    piles = [
        chance.shuffled("piles", [card for card in pile if not kept >> card & 1] if kept else pile)
        for pile in deck.sorted
    ]
    capital = piles[deck.piles.index(CAPITAL_PILE)]
    for seat in range(state.game.players):
        if seat != keeping:
            state.hands[seat] = set_of(capital.pop() for _ in range(STARTING_CAPITAL))
    state.piles = [tuple(pile) for pile in piles]
    state.stock = deck.everything ^ sum(state.hands)


def bid_moves(state: Express01State) -> list[Move]:
    return [state.game.notation.bid[card] for card in state.game.deck.designs(state.hands[state.active])]


def bid(state: Express01State, number: str) -> None:
    """A card is laid face down. It stays in its hand, to which it would return."""
    seat = state.active
    state.bids += (lowest(state.hands[seat] & state.game.deck.numbered[number]),)
    state.emit("express01.log.bid", seat=SEAT_NAMES[seat])


def reveal_bids(state: Express01State) -> None:
    """The highest number plays first, and so on down."""
    numbers = [state.game.deck.cards[card].number for card in state.bids]
    state.order = tuple(sorted(range(len(numbers)), key=lambda seat: -int(numbers[seat])))
    state.bids = ()
    if state.events is None:
        return
    for seat in state.order:
        state.emit("express01.log.showed", reveals=True, seat=SEAT_NAMES[seat], number=numbers[seat])
    state.emit("express01.log.order", seats=listing([SEAT_NAMES[seat] for seat in state.order]))
