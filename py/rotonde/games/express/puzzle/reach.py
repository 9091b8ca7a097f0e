"""The cards that a puzzle's turn can come by. A turntable brings another draw, and so more of them."""

from collections.abc import Sequence

from rotonde.games.express.cards import CARS, TURNTABLE
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules.drawing import CARDS_DRAWN
from rotonde.games.express.state import ExpressState


def own_cards(state: ExpressState) -> list[int]:
    """The hand, and all the side's locomotives."""
    return state.hand + [train.locomotive.card for train in state.trains_of(state.side) if train.locomotive]


def top(pile: Sequence[int], count: int) -> list[int]:
    """From the top down."""
    return list(pile[: -count - 1 : -1])


def draws_left(state: ExpressState) -> int:
    """The most draws still to be made: the one that is due, and one for each turntable within reach."""
    due = count = int(state.phase is Phase.DRAW)
    while not state.is_first_turn and count != (most := due + _cards(state, count).count(TURNTABLE)):
        count = most
    return count


def cards(state: ExpressState) -> list[int]:
    return _cards(state, draws_left(state))


def is_clogged(state: ExpressState) -> bool:
    """Whether the hand might come to be over its limit with nothing left to lay.

    Any car can be laid, so this takes more other cards than the limit and the discard allow.
    """
    return sum(card not in CARS for card in cards(state)) > state.game.components.hand_limit + 1


def _cards(state: ExpressState, draws: int) -> list[int]:
    return own_cards(state) + top(state.stock, CARDS_DRAWN * draws) + top(state.discards, draws)
