"""Which tickets to keep, and when to draw more."""

from collections.abc import Iterator
from itertools import combinations
from math import inf, prod

from rotonde.core.moves import Move
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.plan import ORDERS, Plan, best_of, means_of, odds, plans, tickets_of, turns_for
from rotonde.games.france.cards import LOCOMOTIVE
from rotonde.games.france.components import Ticket
from rotonde.games.france.rules import tickets
from rotonde.games.france.state import FranceState

#: Every choice of tickets gets a quick plan, and so many of the best a careful one.
SHORTLIST = 4


def keep(chart: Chart, state: FranceState) -> Move:
    shortlist = ranked_choices(chart, state)[:SHORTLIST]
    best = max(shortlist, key=lambda kept: _promise(chart, state, kept, orders=ORDERS))
    return tickets.keep_move(state, best)


def ranked_choices(chart: Chart, state: FranceState) -> list[tuple[int, ...]]:
    offered = state.offered[state.active]
    choices = [kept for count in tickets.keep_range(state) for kept in combinations(offered, count)]
    return sorted(choices, key=lambda kept: -_promise(chart, state, kept, orders=1))


def _promise(chart: Chart, state: FranceState, kept: tuple[int, ...], orders: int) -> float:
    """The points to be expected from the seat's tickets with these among them."""
    weights, held = chart.weights, tickets_of(state, (*state.tickets[state.active], *kept))
    options = plans(chart, held, means_of(state), orders)
    return best_of(chart, state, options, clock.turns_left(weights, state) - 1, weights.keeping_cost)[0]


def should_draw(chart: Chart, state: FranceState, plan: Plan) -> bool:
    """Only once the plan is built: the wagons and the time that it leaves are not known before."""
    return not plan.routes and expected_gain(chart, state) > chart.weights.ticket_draw


def expected_gain(chart: Chart, state: FranceState, planned: int = 0, stakes: float = 0) -> float:
    """What the best ticket of a draw adds, on average over all those that the seat has not seen.

    Routes that are still `planned` serve it too, but it puts their `stakes` at risk.
    """
    if not tickets.can_draw(state):
        return -inf
    draw = state.game.components.draw
    drawn = [min(count, len(pile)) for count, pile in zip(draw, state.stock, strict=True)]
    gains = sorted(_gains(chart, state, drawn, planned, stakes))
    sizes = [sum([pile == own for _, own in gains]) for pile in range(len(drawn))]
    # In rising order, each ticket is the best by the chance that it adds to that of drawing none better.
    no_better, chances = [0] * len(drawn), [0.0 if count else 1.0 for count in drawn]
    expected = below = 0.0
    for gain, pile in gains:
        no_better[pile] += 1
        chances[pile] = (no_better[pile] / sizes[pile]) ** drawn[pile]
        expected, below = expected + gain * (prod(chances) - below), prod(chances)
    return expected


def _gains(
    chart: Chart, state: FranceState, drawn: list[int], planned: int, stakes: float
) -> Iterator[tuple[float, int]]:
    """What each ticket that might be drawn would add, with its pile."""
    weights, seat, every = chart.weights, state.active, state.game.components.tickets
    seen, spurs = (*state.tickets[seat], *state.returned[seat]), chart.spurs(planned)
    turns_left, useful = clock.turns_left(weights, state), _useful_cards(chart, state)
    busy = turns_for(chart, planned, state.hands[seat]) if planned else 0
    useful, before = 0 if planned else useful, odds(chart, state, planned, busy, turns_left)
    for index, ticket in enumerate(every):
        if not drawn[ticket.pile] or index in seen:
            continue
        gain: float = -ticket.points
        first, second = spurs[ticket.ends[0]], spurs[ticket.ends[1]]
        if first is not None and second is not None:
            routes = first | second
            spaces = chart.network.spaces(routes)
            if chart.network.spaces(routes | planned) <= state.wagons[seat]:
                turns = busy + routes.bit_count() + max(0, spaces - useful) / weights.cards_a_turn
                chance = odds(chart, state, routes | planned, turns, turns_left - 1)
                swing = ticket.points + _prize(state, ticket)
                cost = weights.keeping_cost * chart.cost(routes) + stakes * (before - chance)
                gain += max(0, chance * swing - cost)
        yield gain, ticket.pile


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
