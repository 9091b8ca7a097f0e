"""Sensible answers to the routine choices: which card to pay with, and which pile to take from."""

from collections.abc import Sequence

from rotonde.core.bits import lowest
from rotonde.core.moves import Move
from rotonde.games.express01.notation import PAY_ENGINE
from rotonde.games.express01.rules import capital, ending
from rotonde.games.express01.state import Express01State


def payment(state: Express01State, among: Sequence[Move] = ()) -> Move:
    """The Black Engine, unless it would score; else the card that is of least use to hold back."""
    moves, deck = among or state.moves(), state.game.deck
    if PAY_ENGINE in moves and (len(moves) == 1 or not (state.last_round or ending.condition_met(state))):
        return PAY_ENGINE
    held = capital.holdings(state, state.turn)

    def worth(move: Move) -> tuple[int, int]:
        card = deck.cards[lowest(deck.numbered[move.args[0]])]
        return bool(card.stations) + (0 if card.share is None else 1 + held[card.share]), -card.level

    return min((move for move in moves if move != PAY_ENGINE), key=worth)


def pile(state: Express01State) -> Move:
    """The tallest pile, which brings the end no nearer."""
    tallest = max(range(len(state.piles)), key=lambda n: len(state.piles[n]))
    return state.game.notation.take[tallest]
