"""The last turn, when only what scores at once matters."""

from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.payment import best_payment
from rotonde.games.france.bot.plan import score, tickets_of
from rotonde.games.france.longest import longest_path
from rotonde.games.france.network import each
from rotonde.games.france.rules import claims
from rotonde.games.france.rules.scoring import LONGEST_PATH_BONUS
from rotonde.games.france.state import FranceState


def best_claim(chart: Chart, state: FranceState) -> tuple[float, int] | None:
    """The route that adds the most to the seat's score, with the points to be expected of it."""
    network = chart.network
    held = tickets_of(state, state.tickets[state.active])
    group = network.groups(chart.owned)
    to_beat = max(longest_path(network, state.built[rival]).length for rival in clock.rivals(state))
    length = longest_path(network, chart.owned).length

    def tickets_with(a: int, b: int) -> int:
        joined = [a if label == b else label for label in group]
        return score(chart, held, [t for t in held if joined[t.ends[0]] == joined[t.ends[1]]])

    before, options = tickets_with(0, 0), []
    for index in each(claims.claimable(state)):
        route = network.routes[index]
        gain: float = chart.points[index]
        if network.adjoining[index] & chart.owned:
            gain += tickets_with(group[route.ends[0]], group[route.ends[1]]) - before
            longer = longest_path(network, chart.owned | 1 << index).length
            gain += LONGEST_PATH_BONUS * (length <= to_beat <= longer > length) + (longer - length) / 10
        if route.is_tunnel:
            gain *= best_payment(chart, state, claims.Claim(index), 0).odds
        options.append((gain, index))
    return max(options, default=None)
