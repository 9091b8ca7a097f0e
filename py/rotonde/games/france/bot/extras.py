"""Routes that no ticket needs: those that score well, or extend the longest path."""

from functools import lru_cache
from typing import NamedTuple

from rotonde.core.bits import each
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.needs import left_over, needs_of
from rotonde.games.france.bot.plan import Plan, stations_for, turns_for
from rotonde.games.france.cards import GREY, LOCOMOTIVE, TGV, Cards
from rotonde.games.france.longest import longest_path
from rotonde.games.france.network import Network
from rotonde.games.france.rules import stations
from rotonde.games.france.rules.flow import LAST_WAGONS
from rotonde.games.france.state import FranceState

#: Cards are gathered for at most so many of them at once.
AT_ONCE = 3


class _Outlook(NamedTuple):
    spare: Cards
    turns: float
    wagons: int
    #: The routes that would extend the longest path.
    ends: int
    would_end: bool


def choose_extras(chart: Chart, state: FranceState, plan: Plan) -> int:
    """The best routes for the wagons, cards and turns that the plan leaves over."""
    weights, network, hand = chart.weights, chart.network, state.hands[state.active]
    wagons = state.wagons[state.active] - network.spaces(plan.routes)
    wagons -= weights.wagon_reserve if plan.routes else 0
    if wagons <= 0:
        return 0
    turns, ends = clock.turns_left(weights, state), path_ends(network, chart.owned)
    would_end = not plan.routes and clock.is_ahead(weights, state)
    chosen = plan.routes
    for _ in range(1 if plan.routes else AT_ONCE):
        spare = left_over(needs_of(chart, chosen, hand), hand)
        outlook = _Outlook(spare, turns - turns_for(chart, chosen, hand), wagons, ends, would_end)
        routes = chart.routes & ~chart.owned & network.within(wagons) & ~ruled_out(network, chosen)
        routes &= ~_of_their_colours(network, chosen & ~plan.routes)
        if stations_for(chart, chosen) >= stations.left(state, state.active):
            routes &= ~chart.shut
        if min(wagons, outlook.turns) > weights.plenty:
            routes = routes & (ends | ~network.within(weights.too_short)) or routes
        if not routes or (chosen and outlook.turns < 1):
            break
        route = max(each(routes), key=lambda route: _rate(chart, route, outlook))
        chosen |= 1 << route
        wagons -= network.routes[route].length
    return chosen & ~plan.routes


def ruled_out(network: Network, chosen: int) -> int:
    """The other halves of these routes, and the other ways into their countries."""
    routes = 0
    for route in each(chosen):
        end = network.routes[route].ends[1]
        routes |= network.between[route] if end in network.towns else network.touching[end]
    return routes


def _of_their_colours(network: Network, chosen: int) -> int:
    """A lesser route would spend the cards that are being saved for a better one."""
    return sum([routes for routes in network.of_colour[:GREY] if routes & chosen])


def _rate(chart: Chart, index: int, outlook: _Outlook) -> float:
    """The points that a route brings for each turn that it takes."""
    weights, route, spare = chart.weights, chart.network.routes[index], outlook.spare
    held = max(spare[:LOCOMOTIVE]) if route.colour == GREY else spare[route.colour]
    held = min(held, route.length - route.ferry + route.is_tunnel) + spare[LOCOMOTIVE] + spare[TGV]
    lacking = max(0, route.length + route.is_tunnel - held)
    turns = 1 + (chart.shut >> index & 1) + lacking / weights.one_colour_a_turn
    points = 1 + (chart.points[index] - 1) * weights.filler_points
    points += route.length * weights.path_space * (outlook.ends >> index & 1)
    if outlook.would_end:
        points += route.length * weights.haste + weights.finish * (
            outlook.wagons - route.length <= LAST_WAGONS
        )
    if turns > outlook.turns:
        return -turns
    return points / (turns + route.length * weights.space_turns)


@lru_cache(maxsize=16)
def path_ends(network: Network, owned: int) -> int:
    """The routes that leave a town where the longest path ends. A loop ends anywhere."""
    path = longest_path(network, owned).routes
    visited = [at for at in network.touching[: len(network.towns)] if at & path]
    routes = 0
    for at in [at for at in visited if (at & path).bit_count() % 2] or visited:
        routes |= at
    return routes
