"""How likely the rivals are to claim a route first."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import fsum
from operator import mul
from typing import TYPE_CHECKING

from rotonde.core.bits import each
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.strong.habits import Hazard, fitted
from rotonde.games.france.bot.strong.rivals import Reading
from rotonde.games.france.bot.weights import NORMAL
from rotonde.games.france.cards import GREY
from rotonde.games.france.state import FranceState

if TYPE_CHECKING:
    from rotonde.games.france.game import France

#: The traffic of a larger set of tickets is judged from about so many.
SAMPLE = 100


@lru_cache(maxsize=4)
def traffic(game: "France") -> list[float]:
    """For each route, how many of the tickets dealt to a seat would take it on an empty map, on average."""
    network, tickets = game.network, game.components.tickets
    chart = Chart(NORMAL, network, game.components.points, 0, game.all_routes, 0)
    sample = tickets[:: 1 + len(tickets) // SAMPLE]
    piles = Counter(ticket.pile for ticket in sample)
    found = [0.0] * len(network.routes)
    for ticket in sample:
        for route in each(chart.way(ticket.ends, 0) or 0):
            for half in each(network.between[route]):
                found[half] += game.allowance.deal[ticket.pile] / piles[ticket.pile]
    return found


def hazard(state: FranceState, readings: Mapping[int, Reading], index: int) -> float:
    weights = fitted().hazard
    return fsum([max(0.0, fsum(map(mul, weights, found))) for _, found in terms(state, readings, index)])


def terms(state: FranceState, readings: Mapping[int, Reading], index: int) -> Iterator[tuple[int, Hazard]]:
    """For each rival that could claim the route."""
    network = state.game.network
    route, halves = network.routes[index], each(network.between[index])
    colours = [colour for half in halves if (colour := network.routes[half].colour) != GREY]
    busy = min(1.0, traffic(state.game)[index])
    for rival, reading in readings.items():
        if route.length > state.wagons[rival] or state.built[rival] & network.between[index]:
            continue
        early = state.wagons[rival] / state.game.allowance.wagons
        wanted = max([reading.wanted.get(half, 0.0) for half in halves])
        seen = min(1.0, max([state.seen[rival][colour] for colour in colours], default=0) / route.length)
        loose = sum([(network.touching[end] & state.built[rival]).bit_count() == 1 for end in route.ends])
        short, late_wanted = 1 / route.length, wanted * wanted * (1 - early)
        short_busy = short * busy * early * early * early
        yield rival, Hazard(short, short_busy, short * wanted, late_wanted, loose, seen, seen * wanted)
