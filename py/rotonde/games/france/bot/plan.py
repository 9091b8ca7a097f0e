"""One network for a seat's tickets, and which of them to give up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.cards import Cards
from rotonde.games.france.components import Ticket
from rotonde.games.france.network import each
from rotonde.games.france.rules import stations
from rotonde.games.france.state import FranceState

#: At most so many tickets take their turn at being routed first.
ORDERS = 5


class Means(NamedTuple):
    wagons: int
    stations: int


class Plan(NamedTuple):
    #: The routes still to be built.
    routes: int
    #: What the tickets score once they are, those given up included.
    points: int
    #: The points, less the cost of the routes.
    merit: float


def means_of(state: FranceState) -> Means:
    return Means(state.wagons[state.active], stations.left(state, state.active))


def tickets_of(state: FranceState, held: Sequence[int]) -> tuple[Ticket, ...]:
    """The dearest first."""
    return tuple(sorted((state.game.components.tickets[t] for t in held), key=lambda t: (-t.points, t.id)))


def choose_plan(chart: Chart, state: FranceState) -> Plan:
    """The best plan that the hand has time for."""
    weights, hand = chart.weights, state.hands[state.active]
    allowed = clock.turns_left(weights, state) * weights.hope + weights.hope_turns
    options = plans(chart, tickets_of(state, state.tickets[state.active]), means_of(state))
    best, best_merit = options[0], None
    for plan in options:
        if best_merit is not None and plan.merit <= best_merit:
            break
        turns = turns_for(chart, plan.routes, hand)
        merit = plan.merit - weights.plan_turn * turns
        if turns <= allowed and (best_merit is None or merit > best_merit):
            best, best_merit = plan, merit
    return best


def turns_for(chart: Chart, routes: int, hand: Cards) -> float:
    draws = needs_of(chart, routes, hand, cautious=False).draws
    return routes.bit_count() + stations_for(chart, routes) + draws


def stations_for(chart: Chart, routes: int) -> int:
    """Two parallel routes that meet share a station."""
    count, shut = 0, routes & chart.shut
    while shut:
        ends = chart.network.routes[next(each(shut))].ends
        shut &= ~max((chart.network.touching[end] & shut for end in ends), key=int.bit_count)
        count += 1
    return count


@lru_cache(maxsize=64)
def plans(chart: Chart, tickets: tuple[Ticket, ...], means: Means, orders: int = ORDERS) -> list[Plan]:
    """Plans within the means, the best first, for all the tickets and for some. One builds nothing."""
    group = chart.network.groups(chart.owned)
    pending = [ticket for ticket in tickets if group[ticket.ends[0]] != group[ticket.ends[1]]]
    done = [ticket for ticket in tickets if ticket not in pending]
    found: dict[int, int] = {0: score(chart, tickets, done)}
    for thrifty in (False, True):
        is_whole = not pending
        for first in pending[:orders]:
            order = [first, *(ticket for ticket in pending if ticket != first)]
            for routes, served in _grow(chart, order, means, thrifty):
                points = score(chart, tickets, [*done, *served])
                found[routes] = max(points, found.get(routes, points))
                is_whole |= len(served) == len(pending)
        if is_whole:
            break
    share = chart.weights.plan_cost
    options = [Plan(routes, points, points - share * chart.cost(routes)) for routes, points in found.items()]
    return sorted(options, key=lambda plan: -plan.merit)


def _grow(
    chart: Chart, order: list[Ticket], means: Means, thrifty: bool
) -> Iterator[tuple[int, list[Ticket]]]:
    """Each ticket in turn joins the network, if the means allow it. Then the first is routed afresh."""
    planned = 0
    ways: dict[Ticket, int] = {}
    for ticket in order:
        if (way := _affordable_way(chart, ticket, planned, means, thrifty)) is not None:
            ways[ticket] = way
            planned |= way
            yield planned, list(ways)
    for ticket in list(ways)[:-1]:
        others = 0
        for other, way in ways.items():
            others |= 0 if other == ticket else way
        if others != planned and (way := _affordable_way(chart, ticket, others, means, thrifty)) is not None:
            ways[ticket], planned = way, others | way
            yield planned, list(ways)


def _affordable_way(chart: Chart, ticket: Ticket, planned: int, means: Means, thrifty: bool) -> int | None:
    way = chart.way(ticket.ends, planned, 0, thrifty)
    if way is not None and stations_for(chart, planned | way) > means.stations:
        way = chart.way(ticket.ends, planned, chart.shut & ~planned, thrifty)
    if way is None or chart.network.spaces((planned | way) & ~chart.owned) > means.wagons:
        return None
    return way & ~chart.owned


def score(chart: Chart, tickets: tuple[Ticket, ...], completed: list[Ticket]) -> int:
    """For tickets with the dearest first, since only one scores in each country."""
    total, countries = 0, []
    for ticket in tickets:
        if ticket not in completed:
            total -= ticket.points
        elif ticket.ends[1] not in countries:
            total += ticket.points
            if ticket.ends[1] not in chart.network.towns:
                countries.append(ticket.ends[1])
    return total
