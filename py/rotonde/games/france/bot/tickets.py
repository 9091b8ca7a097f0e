"""Which tickets to keep, and when to draw more."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import inf, prod, tanh

from rotonde.core.moves import Move
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.plan import Plan, means_of, plans, tickets_of, turns_for
from rotonde.games.france.bot.threats import is_fragile
from rotonde.games.france.cards import LOCOMOTIVE
from rotonde.games.france.components import Ticket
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
        turns = turns_for(chart, plan.routes, state.hands[state.active])
        risk = 1 - _odds(chart, state, plan.routes, turns, clock.turns_left(chart.weights, state))
        loss = risk * (plan.points - idle.points) * (stake + (1 - stake) * risk)
        worths.append(plan.points - loss - chart.weights.keeping_cost * chart.cost(plan.routes))
    fragile = [t.points for t in tickets_of(state, kept) if is_fragile(chart, t)]
    return max(worths) - chart.weights.fragile * sum(fragile)


def _odds(chart: Chart, state: FranceState, routes: int, turns: float, turns_left: float) -> float:
    """The chance of building these routes, from next turn on, before wagons or turns run out."""
    if not routes:
        return 1.0
    weights, rivals = chart.weights, state.game.players - 1
    stretch = 1 + weights.detours * rivals**0.5
    wagons, turns = chart.network.spaces(routes) * stretch, turns * stretch
    in_wagons = _within(wagons, state.wagons[state.active] + 1, weights.wagon_doubt * wagons)
    in_time = _within(turns, turns_left - 1, 1 + weights.turn_doubt * turns)
    return float(in_wagons * in_time * (1 - weights.blocking * rivals) ** routes.bit_count())


def _within(needed: float, available: float, doubt: float) -> float:
    return (1 + tanh((available - needed) / doubt)) / 2


def should_draw(chart: Chart, state: FranceState, plan: Plan) -> bool:
    weights = chart.weights
    if plan.routes.bit_count() > weights.nearly_done:
        return False
    return expected_gain(chart, state, plan.routes) > weights.ticket_draw + plan.routes.bit_count()


def expected_gain(chart: Chart, state: FranceState, planned: int) -> float:
    """What the best ticket of a draw adds, on average over all those that the seat has not seen."""
    if not tickets.can_draw(state):
        return -inf
    drawn = [
        min(count, len(pile)) for count, pile in zip(state.game.components.draw, state.stock, strict=True)
    ]
    gains = sorted(_gains(chart, state, planned, drawn))
    sizes = [sum([pile == own for _, own in gains]) for pile in range(len(drawn))]
    no_better, chances = [0] * len(drawn), [0.0 if count else 1.0 for count in drawn]
    expected = below = 0.0
    for gain, pile in gains:
        no_better[pile] += 1
        chances[pile] = (no_better[pile] / sizes[pile]) ** drawn[pile]
        expected, below = expected + gain * (prod(chances) - below), prod(chances)
    return expected


def _gains(chart: Chart, state: FranceState, planned: int, drawn: list[int]) -> Iterator[tuple[float, int]]:
    """What each ticket that might be drawn would add, with its pile."""
    weights, seat, every = chart.weights, state.active, state.game.components.tickets
    seen, spurs = (*state.tickets[seat], *state.returned[seat]), _spurs(chart, planned)
    turns_left, useful = clock.turns_left(weights, state), _useful_cards(chart, state)
    for index, ticket in enumerate(every):
        if not drawn[ticket.pile] or index in seen:
            continue
        gain: float = -ticket.points
        first, second = spurs[ticket.ends[0]], spurs[ticket.ends[1]]
        if first is not None and second is not None:
            routes = first | second | planned
            spaces = chart.network.spaces(routes)
            if spaces <= state.wagons[seat]:
                turns = routes.bit_count() + max(0, spaces - useful) / weights.cards_a_turn
                swing = ticket.points + _prize(state, ticket)
                odds = _odds(chart, state, routes, turns, turns_left)
                gain += max(0, odds * swing - weights.keeping_cost * chart.cost(first | second))
        yield gain, ticket.pile


_spurs = lru_cache(maxsize=16)(Chart.spurs)


def _useful_cards(chart: Chart, state: FranceState) -> float:
    """How much of the hand will serve routes that are not known yet."""
    hand = state.hands[state.active]
    return sum(hand[:LOCOMOTIVE]) * chart.weights.useful_cards + sum(hand[LOCOMOTIVE:])


def _prize(state: FranceState, ticket: Ticket) -> int:
    """A second ticket to a country adds only what it is worth over the first."""
    every, end = state.game.components.tickets, ticket.ends[1]
    if end in state.game.network.towns:
        return ticket.points
    held = [every[index].points for index in state.tickets[state.active] if every[index].ends[1] == end]
    return max(0, ticket.points - max(held, default=0))
