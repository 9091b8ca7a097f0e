"""One decision. Nothing is remembered: the rest of the turn is planned again each time."""

from rotonde.core.game import Thought
from rotonde.core.moves import Move
from rotonde.games.express01.bot import cards, plans
from rotonde.games.express01.bot.judge import rounds_left
from rotonde.games.express01.bot.temper import Temper
from rotonde.games.express01.notation import END, SWAP
from rotonde.games.express01.state import Express01State

#: With so few rounds left, the last word is worth more than the first.
ENDGAME = 1.0


def choose(temper: Temper, state: Express01State, thought: Thought) -> Move:
    moves = state.moves()
    if state.is_bidding:
        return max(moves, key=lambda move: int(move.args[0]))
    if state.bill:
        return cards.payment(temper, state)
    if state.owed:
        return cards.pile(temper, state)
    if state.may_declare:
        return plans.engine_answer(temper, state)
    if state.actions == "C":
        return _turn_order(temper, state)

    def seems(plan: plans.Plan) -> float:
        return plan.worth + temper.blur * thought.chance.below("bot", 1000) / 1000

    if not rounds_left(state):
        temper = temper.in_last_round()
    found = plans.plans(temper, state)
    best = max(found, key=seems).first if found else moves[0]
    return _turn_order(temper, state) if best == END and not state.actions else best


def _turn_order(temper: Temper, state: Express01State) -> Move:
    """First, to spend a payout before the rivals do; or last, in what may be the last round."""
    rounds = rounds_left(state)
    holder = state.order[-1 if rounds <= ENDGAME else 0]
    return SWAP[holder] if temper.times_the_end and rounds and holder != state.turn else END
