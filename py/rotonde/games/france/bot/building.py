"""Which route to claim now, if any, and where a station goes."""

from rotonde.core.moves import Move
from rotonde.games.france import bills
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.bot.payment import best_payment
from rotonde.games.france.bot.plan import Plan
from rotonde.games.france.network import each
from rotonde.games.france.rules.claims import Claim
from rotonde.games.france.state import FranceState


def build(chart: Chart, state: FranceState, plan: Plan, extras: int) -> Move | None:
    """The most pressing route that the hand pays well, or the station that it needs first."""
    route = _ripest(chart, state, plan.routes, plan.routes | extras)
    if route is None and not plan.routes:
        route = _ripest(chart, state, extras, extras)
    if route is None:
        return None
    if chart.shut >> route & 1:
        return _station_for(chart, state, route, plan.routes)
    return state.game.claim_moves[route]


def _ripest(chart: Chart, state: FranceState, routes: int, goals: int) -> int | None:
    weights, network, hand = chart.weights, chart.network, state.hands[state.active]
    halves = sum(chart.halves(route) for route in each(routes))
    payable = bills.affordable(network, halves, hand)
    if not payable:
        return None
    # With every card in hand, or no time to wait for better, locomotives are there to be spent.
    is_pressed = clock.turns_left(weights, state) <= routes.bit_count() + 2
    is_ready = is_pressed or not needs_of(chart, routes, hand).short
    options = []
    for route in each(payable):
        payment = best_payment(chart, state, Claim(route), routes)
        excess = payment.loss - network.routes[route].length * weights.spare_card
        urge = weights.impatience + _threat(chart, state, route, routes) - excess
        if (urge >= 0 or is_ready) and (payment.odds >= weights.tunnel_odds or is_pressed):
            options.append((urge + chart.points[route] / 100, route))
    return max(options)[1] if options else None


def _threat(chart: Chart, state: FranceState, route: int, planned: int) -> float:
    """What waiting may cost: the detour if a rival took the route, and more if one is at its ends."""
    weights, network = chart.weights, chart.network
    ends, between = network.routes[route].ends, network.between[route]
    way = chart.way(ends, planned & ~between, between)
    detour = weights.longest_detour
    if way is not None:
        detour = min(detour, max(0, chart.cost(way & ~planned) - chart.cost(between & planned)))
    theirs = state.taken & ~chart.owned
    near = sum(bool(network.touching[end] & theirs) for end in ends)
    return detour * (weights.threat + weights.rival_near * near)


def _station_for(chart: Chart, state: FranceState, route: int, planned: int) -> Move:
    """At the end that serves more of the plan, and then more routes: or fewer, if rivals may use it too."""
    network, occupied = chart.network, dict(state.stations)
    sign = -1 if state.game.shared_stations else 1

    def use(town: int) -> tuple[int, int]:
        at = network.touching[town]
        return (at & planned & chart.shut).bit_count(), sign * (at & ~chart.owned).bit_count()

    towns = [end for end in network.routes[route].ends if end in network.towns and end not in occupied]
    return state.game.station_moves[max(towns, key=use)]
