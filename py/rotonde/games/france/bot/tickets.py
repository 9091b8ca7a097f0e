"""Which tickets to keep, and when to draw more."""

from itertools import combinations
from math import tanh

from rotonde.core.moves import Move
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.plan import Plan, means_of, plans, tickets_of, turns_for
from rotonde.games.france.rules import tickets
from rotonde.games.france.state import FranceState

#: Every choice of tickets gets a quick plan, and so many of the best a careful one.
SHORTLIST = 4
#: Of the plans for one choice, so many are weighed.
PLANS_WEIGHED = 3


def keep(chart: Chart, state: FranceState) -> Move:
    offered = state.offered[state.active]
    choices = [kept for count in tickets.keep_range(state) for kept in combinations(offered, count)]
    shortlist = sorted(choices, key=lambda kept: -_promise(chart, state, kept, orders=1))[:SHORTLIST]
    return tickets.keep_move(state, max(shortlist, key=lambda kept: _promise(chart, state, kept, orders=4)))


def _promise(chart: Chart, state: FranceState, kept: tuple[int, ...], orders: int) -> float:
    """The points to be expected from the seat's tickets with these among them."""
    held = tickets_of(state, (*state.tickets[state.active], *kept))
    options = plans(chart, held, means_of(state), orders)
    idle = next(plan for plan in options if not plan.routes)
    # A plan that falls through still completes some tickets, if it has many.
    stake = 1 / max(1, len(kept)) ** 0.5
    worths: list[float] = [idle.points]
    for plan in options[:PLANS_WEIGHED]:
        risk = 1 - _odds(chart, state, plan.routes)
        loss = risk * (plan.points - idle.points) * (stake + (1 - stake) * risk)
        worths.append(plan.points - loss - chart.weights.keeping_cost * chart.cost(plan.routes))
    return max(worths)


def _odds(chart: Chart, state: FranceState, routes: int) -> float:
    """The chance of building these routes, from next turn on, before wagons or turns run out."""
    if not routes:
        return 1.0
    weights, seat, rivals = chart.weights, state.active, state.game.players - 1
    stretch = 1 + weights.detours * rivals**0.5
    wagons = chart.network.spaces(routes) * stretch
    turns = turns_for(chart, routes, state.hands[seat]) * stretch
    in_wagons = _within(wagons, state.wagons[seat] + 1, weights.wagon_doubt * wagons)
    in_time = _within(turns, clock.turns_left(weights, state) - 1, 1 + weights.turn_doubt * turns)
    return float(in_wagons * in_time * (1 - weights.blocking * rivals) ** routes.bit_count())


def _within(needed: float, available: float, doubt: float) -> float:
    return (1 + tanh((available - needed) / doubt)) / 2


def should_draw(chart: Chart, state: FranceState, plan: Plan) -> bool:
    if plan.routes.bit_count() > chart.weights.nearly_done or not tickets.can_draw(state):
        return False
    return _expected_gain(chart, state, plan) > chart.weights.ticket_draw


def _expected_gain(chart: Chart, state: FranceState, plan: Plan) -> float:
    """What the best ticket of a draw adds, on average over all those that the seat has not seen."""
    seat, components = state.active, state.game.components
    seen, spurs = (*state.tickets[seat], *state.returned[seat]), chart.spurs(plan.routes)
    drawn = [min(count, len(pile)) for count, pile in zip(components.draw, state.stock, strict=True)]
    gains = sorted(
        (_gain(chart, state, plan, index, spurs), ticket.pile)
        for index, ticket in enumerate(components.tickets)
        if drawn[ticket.pile] and index not in seen
    )
    sizes = [sum(pile == own for _, own in gains) for pile in range(len(drawn))]
    passed, expected, below = [0] * len(drawn), 0.0, 0.0
    for gain, pile in gains:
        passed[pile] += 1
        none_better = 1.0
        for count, size, worse in zip(drawn, sizes, passed, strict=True):
            none_better *= (worse / size) ** count if count else 1
        expected, below = expected + gain * (none_better - below), none_better
    return expected


def _gain(chart: Chart, state: FranceState, plan: Plan, index: int, spurs: list[int | None]) -> float:
    tickets = state.game.components.tickets
    _, (start, end), points, _ = tickets[index]
    first, second = spurs[start], spurs[end]
    if first is None or second is None:
        return -points
    routes, prize = first | second, points
    if chart.network.spaces(routes | plan.routes) > state.wagons[state.active]:
        return -points
    if end not in chart.network.towns:
        rivals = [tickets[t].points for t in state.tickets[state.active] if tickets[t].ends[1] == end]
        prize = max(0, points - max(rivals, default=0))
    odds = _odds(chart, state, routes | plan.routes)
    return max(-points, odds * (prize + points) - points - chart.weights.keeping_cost * chart.cost(routes))
