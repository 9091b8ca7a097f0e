"""What the rivals could spoil by claiming a route of the plan first."""

from functools import lru_cache

from rotonde.core.bits import each
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.plan import Means, means_of, stations_for, tickets_of
from rotonde.games.france.components import Ticket
from rotonde.games.france.rules.routes import PLAYERS_FOR_DOUBLES
from rotonde.games.france.state import FranceState


def threats(chart: Chart, state: FranceState, planned: int) -> dict[int, float]:
    """For each planned route, what waiting may cost: its loss, and more of it if rivals are at its ends."""
    weights, network, theirs = chart.weights, chart.network, state.taken & ~chart.owned
    held = tickets_of(state, state.tickets[state.active])
    found = {}
    for route, loss in losses(chart, planned, held, means_of(state)).items():
        near = sum([network.touching[end] & theirs != 0 for end in network.routes[route].ends])
        has_spare_half = state.game.players >= PLAYERS_FOR_DOUBLES and chart.halves(route).bit_count() > 1
        fear = weights.threat + weights.rival_near * near + weights.short_route / network.routes[route].length
        found[route] = loss * fear / (1 + has_spare_half)
    return found


@lru_cache(maxsize=16)
def losses(chart: Chart, planned: int, held: tuple[Ticket, ...], means: Means) -> dict[int, float]:
    """The cost of the detour round each route or, as far as that is doubtful, the tickets that hang on it."""
    weights, network = chart.weights, chart.network
    stakes = _stakes(chart, planned, held)
    slack = means.wagons - network.spaces(planned)
    found = {}
    for route in each(planned):
        ends, lost, rest = network.routes[route].ends, network.between[route], planned & ~(1 << route)
        loss = stakes[route]
        if (way := chart.way(ends, rest, lost)) is not None:
            detour = way & ~planned & ~chart.owned
            extra = max(0, network.spaces(detour) - network.routes[route].length)
            doubt = min(1.0, weights.tight_wagons * extra / (slack + 1))
            if chart.way(ends, rest, lost | detour) is None:
                doubt = max(doubt, weights.last_detour)
            loss = min(loss, max(0.0, chart.cost(detour) - chart.costs[route]) + doubt * loss)
        if stations_for(chart, planned) < means.stations:
            loss = min(loss, weights.rebuilding)
        found[route] = loss
    return found


def _stakes(chart: Chart, planned: int, held: tuple[Ticket, ...]) -> dict[int, float]:
    stakes = dict.fromkeys(each(planned), 0.0)
    elsewhere = chart.routes & ~planned & ~chart.owned
    for ticket in held:
        for route in each((chart.way(ticket.ends, planned, elsewhere) or 0) & planned):
            stakes[route] += ticket.points
    return stakes
