"""Which route to claim now, if any, and where a station goes."""

from collections.abc import Mapping
from math import inf

from rotonde.core.bits import each
from rotonde.core.moves import Move
from rotonde.games.france import bills
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.needs import Needs, left_over, needs_of
from rotonde.games.france.bot.payment import best_payment
from rotonde.games.france.bot.plan import Plan
from rotonde.games.france.cards import COLOURS, GREY, LOCOMOTIVE, TGV, Cards
from rotonde.games.france.rules import drawing
from rotonde.games.france.rules.claims import Claim
from rotonde.games.france.state import FranceState


def build(
    chart: Chart, state: FranceState, plan: Plan, extras: int, feared: Mapping[int, float]
) -> Move | None:
    """The most pressing route that the hand pays well, or the station that it needs first."""
    route = _ripest(chart, state, plan.routes or extras, feared)
    if route is None:
        return None
    if chart.shut >> route & 1:
        return _station_for(chart, state, route, plan.routes)
    return state.game.claim_moves[route]


def _ripest(chart: Chart, state: FranceState, goals: int, feared: Mapping[int, float]) -> int | None:
    weights, network, hand = chart.weights, chart.network, state.hands[state.active]
    payable = bills.affordable(network, sum([chart.halves(route) for route in each(goals)]), hand)
    if not payable:
        return None
    needs = needs_of(chart, goals, hand)
    is_pressed = _is_pressed(chart, state, goals)
    # With every card in hand, or no time to wait for better, locomotives are there to be spent.
    least = -inf if is_pressed or not needs.short else weights.good_row * _in_the_row(state, needs)
    urges = {
        half: _urge(chart, half) + feared.get(route, weights.extra_threat)
        for route in each(goals)
        for half in each(chart.halves(route) & payable)
    }
    hopes = [(urge - _least_excess(chart, route, hand, needs), route) for route, urge in urges.items()]
    best = None
    for hope, route in sorted(hopes, reverse=True):
        if hope < least:
            break
        payment = best_payment(chart, state, Claim(route), goals)
        urge = urges[route] - (payment.loss - network.routes[route].length * weights.spare_card)
        if urge >= least and (payment.odds >= weights.tunnel_odds or is_pressed):
            best, least = route, urge
    return best


def _in_the_row(state: FranceState, needs: Needs) -> int:
    """The missing cards that a draw could take. Without any, it is a good turn to build."""
    return min(clock.CARDS_A_DRAW, sum([min(state.row.count(c), needs.missing[c]) for c in COLOURS]))


def _is_pressed(chart: Chart, state: FranceState, goals: int) -> bool:
    """Whether there is no time left to draw cards, or no card left to draw."""
    spare_turns = clock.turns_left(chart.weights, state) - goals.bit_count()
    return spare_turns <= chart.weights.pressed_turns or drawing.DRAW not in state.moves()


def _least_excess(chart: Chart, index: int, hand: Cards, needs: Needs) -> float:
    """A quick floor on what a route would cost beyond cards of its own colour, to save pricing every one."""
    weights, route = chart.weights, chart.network.routes[index]
    held = max(hand[:LOCOMOTIVE]) if route.colour == GREY else hand[route.colour]
    gap = max(route.ferry, route.length - held)
    trios = min(gap, sum([cards // bills.TRIO for cards in left_over(needs, hand)[:LOCOMOTIVE]]))
    wild = weights.tgv / 2 if hand[TGV] and route.length >= bills.TGV_LENGTH else weights.locomotive
    trio = min(wild, bills.TRIO * weights.spare_card)
    return trios * trio + (gap - trios) * wild - gap * weights.spare_card


def _urge(chart: Chart, index: int) -> float:
    """How much more than its own cards it is worth paying to have a route now, threats apart."""
    weights, route = chart.weights, chart.network.routes[index]
    # A ferry's locomotives are no extravagance.
    symbols = route.ferry * (weights.locomotive - weights.spare_card)
    return weights.impatience + weights.long_first * route.length + symbols


def _station_for(chart: Chart, state: FranceState, route: int, planned: int) -> Move:
    """At the end that serves more of the plan, and then more routes: or fewer, if rivals may use it too."""
    network, occupied = chart.network, dict(state.stations)
    sign = -1 if state.game.shared_stations else 1

    def use(town: int) -> tuple[int, int]:
        at = network.touching[town]
        return (at & planned & chart.shut).bit_count(), sign * (at & ~chart.owned).bit_count()

    towns = [end for end in network.routes[route].ends if end in network.towns and end not in occupied]
    return state.game.station_moves[max(towns, key=use)]
