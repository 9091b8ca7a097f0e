"""The cards that some routes need, set against a hand, and the turns that they will take."""

from typing import NamedTuple

from rotonde.games.france.bills import TRIO, TgvRate, price
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.cards import COLOURS, GREY, LOCOMOTIVE, TGV, Cards
from rotonde.games.france.network import each

#: The spaces that a TGV is counted on to pay, at each rate.
TGV_SPACES = {TgvRate.PLAIN: 2, TgvRate.TUNNEL: 1}


class Needs(NamedTuple):
    #: For each colour, the cards that the routes take, and those of them that the hand lacks.
    wanted: list[int]
    missing: list[int]
    #: The locomotives and trios that ferries leave over; fewer than none if they lack some.
    wild: int
    #: The cards still to be drawn, once every locomotive is counted.
    short: int
    #: The turns of drawing that it will take.
    draws: float


def needs_of(chart: Chart, routes: int, hand: Cards, cautious: bool = True) -> Needs:
    """A `cautious` count adds spare cards for the tunnels."""
    weights, network = chart.weights, chart.network
    wanted, reserves = [0] * len(COLOURS), [0] * len(COLOURS)
    symbols, tgvs, by_tgv = 0, hand[TGV], 0
    for _, _, index, colours in sorted([_demand(chart, route) for route in each(routes)]):
        route = network.routes[index]
        spaces = route.length - route.ferry
        colour = colours[0] if len(colours) == 1 else _best_colour(colours, spaces, hand, wanted)
        wanted[colour] += spaces
        symbols += route.ferry
        if route.is_tunnel and cautious:
            reserves[colour] = weights.tunnel_reserve
        if tgvs and (rate := TGV_SPACES.get(price(route).tgv)):
            used = min(tgvs, max(0, min(spaces, wanted[colour] - hand[colour] + rate - 1)) // rate)
            wanted[colour] -= used * rate
            tgvs, by_tgv = tgvs - used, by_tgv + used
    wanted = [cards + reserve for cards, reserve in zip(wanted, reserves, strict=True)]
    missing = [max(0, wanted[colour] - hand[colour]) for colour in COLOURS]
    trios = sum([max(0, hand[colour] - wanted[colour]) // TRIO for colour in COLOURS])
    wild = hand[LOCOMOTIVE] + trios - symbols
    short = max(0, sum(missing) - wild)
    draws = max(short / weights.cards_a_turn, (max(missing) - wild) / weights.one_colour_a_turn)
    return Needs(wanted, missing, wild, short, draws)


def _demand(chart: Chart, index: int) -> tuple[int, int, int, list[int]]:
    """A route with the colours that would pay it. The least choice sorts first, then the longest."""
    routes = chart.network.routes
    colours = [routes[half].colour for half in each(chart.halves(index))]
    if GREY in colours:
        colours = list(COLOURS)
    return len(colours), -routes[index].length, index, colours


def _best_colour(colours: list[int], spaces: int, hand: Cards, wanted: list[int]) -> int:
    """The colour that lacks the fewest cards, and then leaves the fewest over."""
    fits = [(left < spaces, abs(left - spaces), c) for c in colours for left in [hand[c] - wanted[c]]]
    return min(fits)[2]


def left_over(needs: Needs, hand: Cards) -> list[int]:
    """The cards of the hand that these needs have no use for."""
    spare = [max(0, hand[colour] - needs.wanted[colour]) for colour in COLOURS]
    locomotives = max(0, min(hand[LOCOMOTIVE], needs.wild - sum(needs.missing)))
    return [*spare, locomotives, 0 if any(needs.wanted) else hand[TGV]]
