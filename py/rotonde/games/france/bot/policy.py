"""One decision. Nothing is remembered: the plan is worked out again from the position each time."""

from rotonde.core.game import Thought
from rotonde.core.moves import Move
from rotonde.games.france.bot import building, clock, drawing, ending, tickets
from rotonde.games.france.bot.chart import Chart, chart_of
from rotonde.games.france.bot.extras import choose_extras
from rotonde.games.france.bot.payment import best_payment
from rotonde.games.france.bot.plan import choose_plan
from rotonde.games.france.bot.threats import threats
from rotonde.games.france.bot.weights import Weights
from rotonde.games.france.rules.claims import Claim
from rotonde.games.france.rules.tickets import DRAW_TICKETS
from rotonde.games.france.state import FranceState


def choose(weights: Weights, state: FranceState, thought: Thought) -> Move:
    moves = state.moves()
    if len(moves) == 1:
        return moves[0]
    chart = chart_of(weights, state)
    if state.offered[state.active]:
        return tickets.keep(chart, state)
    if state.claim is not None:
        return _pay(chart, state, state.claim)
    return _turn(chart, state, thought) or ending.best_claim(chart, state)[1] or moves[-1]


def _pay(chart: Chart, state: FranceState, claim: Claim) -> Move:
    plan = choose_plan(chart, state)
    goals = plan.routes or choose_extras(chart, state, plan)
    return best_payment(chart, state, claim, goals).steps[0].move


def _turn(chart: Chart, state: FranceState, thought: Thought) -> Move | None:
    plan = choose_plan(chart, state)
    extras = choose_extras(chart, state, plan)
    feared = threats(chart, state, plan.routes)
    if not state.second_card:
        if clock.is_last_turn(state):
            if move := ending.last_move(chart, state):
                return move
        elif tickets.should_draw(chart, state, plan):
            return DRAW_TICKETS
        elif move := building.build(chart, state, plan, extras, feared):
            return move
    return drawing.draw(chart, state, plan, extras, feared, thought.chance)
