"""One network for a seat's tickets, and which of them to give up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from rotonde.core.bits import each
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.cards import Cards
from rotonde.games.france.components import Ticket
from rotonde.games.france.rules import stations
from rotonde.games.france.state import FranceState

#: At most so many tickets take their turn at being routed first: by cost, and by wagons.
ORDERS, THRIFTY_ORDERS = 4, 2


class Means(NamedTuple):
    wagons: int
    stations: int


class Plan(NamedTuple):
    #: The routes still to be built.
    routes: int
    #: What the tickets score once they are, those given up included.
    points: int
    cost: float


def means_of(state: FranceState) -> Means:
    return Means(state.wagons[state.active], stations.left(state, state.active))


def tickets_of(state: FranceState, held: Sequence[int]) -> tuple[Ticket, ...]:
    """The dearest first."""
    return tuple(sorted((state.game.components.tickets[t] for t in held), key=lambda t: (-t.points, t.id)))


def choose_plan(chart: Chart, state: FranceState) -> Plan:
    options = plans(chart, tickets_of(state, state.tickets[state.active]), means_of(state))
    turns_left = clock.turns_left(chart.weights, state) * chart.weights.hope + chart.weights.hope_turns
    return best_of(chart, state, options, turns_left, chart.weights.plan_cost)[1]


def best_of(
    chart: Chart, state: FranceState, options: list[Plan], turns_left: float, cost_share: float
) -> tuple[float, Plan]:
    """The plan that promises the most, given the hand and the risk of not finishing, and what it promises."""
    weights, hand = chart.weights, state.hands[state.active]
    idle = next(plan for plan in options if not plan.routes)
    best: tuple[float, Plan] = idle.points, idle
    for plan in options:
        worth = plan.points - cost_share * plan.cost
        if worth - weights.plan_turn * plan.routes.bit_count() > best[0]:
            turns = turns_for(chart, plan.routes, hand)
            risk = 1 - odds(chart, state, plan.routes, turns, turns_left)
            # A plan that only just falls through still completes some of its tickets.
            lost = (plan.points - idle.points) * (weights.near_miss + (1 - weights.near_miss) * risk)
            worth -= risk * lost + weights.plan_turn * turns
            if worth > best[0]:
                best = worth, plan
    return best


def odds(
    chart: Chart, state: FranceState, routes: int, turns: float, turns_left: float, wagons: int | None = None
) -> float:
    """The chance of building these routes before the rivals do, and before wagons or turns run out.

    The wagons are those of the seat whose turn it is, unless they are given.
    """
    if not routes:
        return 1.0
    weights, rivals = chart.weights, state.game.players - 1
    # The last route calls for no detour: it is built or it is lost.
    stretch = weights.detours * sqrt(rivals) * (1 - 1 / routes.bit_count())
    spaces = chart.network.spaces(routes)
    spare_wagons = (state.wagons[state.active] if wagons is None else wagons) + 1 - spaces * (1 + stretch)
    in_wagons = _chance(spare_wagons / (weights.wagon_doubt * spaces))
    in_time = _chance((turns_left - turns * (1 + stretch)) / (1 + weights.turn_doubt * turns))
    return in_wagons * in_time / (1 + weights.blocking * rivals * routes.bit_count())


def _chance(margin: float) -> float:
    """An S-curve from 0 to 1, in arithmetic that gives the same digits on every platform."""
    steep = margin * (1 + abs(margin))
    return (1 + steep / sqrt(1 + steep * steep)) / 2


def turns_for(chart: Chart, routes: int, hand: Cards) -> float:
    draws = needs_of(chart, routes, hand, cautious=False).draws
    return routes.bit_count() + stations_for(chart, routes) + draws


def stations_for(chart: Chart, routes: int) -> int:
    """Two parallel routes that meet share a station."""
    count, shut = 0, routes & chart.shut
    while shut:
        ends = chart.network.routes[each(shut)[0]].ends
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
    for thrifty, firsts in ((False, pending[:orders]), (True, pending[: min(orders, THRIFTY_ORDERS)])):
        for first in firsts:
            order = [first, *(ticket for ticket in pending if ticket != first)]
            for routes, served in _grow(chart, order, means, thrifty):
                points = score(chart, tickets, [*done, *served])
                found[routes] = max(points, found.get(routes, points))
    options = [Plan(routes, points, chart.cost(routes)) for routes, points in found.items()]
    return sorted(options, key=lambda plan: plan.cost - plan.points)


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
