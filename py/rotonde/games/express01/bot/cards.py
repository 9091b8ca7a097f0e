"""Which pile to take from and which card to pay with, given that small piles can end the game."""

from rotonde.core.bits import lowest
from rotonde.core.moves import Move
from rotonde.games.express01 import routine
from rotonde.games.express01.bot import judge
from rotonde.games.express01.bot.temper import Temper
from rotonde.games.express01.notation import PAY_ENGINE
from rotonde.games.express01.rules import capital
from rotonde.games.express01.state import Express01State

#: With so few cards left in the small piles, one payout may end the game.
DANGER = 4


def pile(temper: Temper, state: Express01State) -> Move:
    """A small pile, if this payout can exhaust enough of them and that would win. Else the tallest."""
    seat, needed = state.active, judge.cards_to_the_end(state)
    if temper.times_the_end and not state.last_round and 0 < needed <= state.owed.count(seat):
        ending = state.copy()
        while ending.owed:
            ending.play(small_pile(ending) if ending.seat == seat else routine.pile(ending))
        if judge.is_ahead(temper, ending, seat):
            return small_pile(state)
    return routine.pile(state)


def payment(temper: Temper, state: Express01State) -> Move:
    """Near the end, the leader keeps the cards of small piles, and the others put them back."""
    if not temper.times_the_end or state.last_round or judge.cards_to_the_end(state) > DANGER:
        return routine.payment(state)
    deck, small, totals = state.game.deck, judge.small_piles(state), capital.totals(state)
    refills = [
        move
        for move in state.moves()
        if move != PAY_ENGINE and deck.cards[lowest(deck.numbered[move.args[0]])].pile in small
    ]
    others = [move for move in state.moves() if move not in refills]
    wanted = others if totals[state.turn] == max(totals) else refills
    return routine.payment(state, wanted or state.moves())


def small_pile(state: Express01State) -> Move:
    left = [pile for pile in judge.small_piles(state) if state.piles[pile]]
    return state.game.notation.take[left[0]] if left else routine.pile(state)
