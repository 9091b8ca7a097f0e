"""The last turn, when only what scores at once matters."""

from rotonde.core.bits import each
from rotonde.core.moves import Move
from rotonde.games.france.bot import clock, tickets
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.extras import path_ends
from rotonde.games.france.bot.payment import best_payment
from rotonde.games.france.bot.plan import score, tickets_of
from rotonde.games.france.components import Ticket
from rotonde.games.france.longest import longest_path
from rotonde.games.france.rules import claims
from rotonde.games.france.rules.scoring import LONGEST_PATH_BONUS
from rotonde.games.france.rules.tickets import DRAW_TICKETS
from rotonde.games.france.state import FranceState


def last_move(chart: Chart, state: FranceState) -> Move | None:
    """The best claim, unless tickets that are already complete are likely enough to be worth more."""
    points, move = best_claim(chart, state)
    if tickets.expected_gain(chart, state) > points + chart.weights.last_draw:
        return DRAW_TICKETS
    return move


def best_claim(chart: Chart, state: FranceState) -> tuple[float, Move | None]:
    """The route that adds the most to the seat's score, with the points to be expected of it."""
    group = chart.network.groups(chart.owned)
    held = tickets_of(state, state.tickets[state.active])
    to_beat = max(longest_path(chart.network, state.built[rival]).length for rival in clock.rivals(state))
    best: tuple[float, Move | None] = 0.0, None
    for index in each(claims.claimable(state)):
        gain: float = chart.points[index] + _for_tickets(chart, held, group, index)
        gain += _for_path(chart, group, index, to_beat)
        if chart.network.routes[index].is_tunnel and gain > best[0]:
            gain *= best_payment(chart, state, claims.Claim(index), 0).odds
        if gain > best[0]:
            best = gain, state.game.claim_moves[index]
    return best


def _for_tickets(chart: Chart, held: tuple[Ticket, ...], group: list[int], route: int) -> int:
    def points(labels: list[int]) -> int:
        return score(chart, held, [t for t in held if labels[t.ends[0]] == labels[t.ends[1]]])

    a, b = (group[end] for end in chart.network.routes[route].ends)
    return points([a if label == b else label for label in group]) - points(group)


def _for_path(chart: Chart, group: list[int], index: int, to_beat: int) -> float:
    """The bonus, if the route wins it, and a little for a wider lead."""
    network, route = chart.network, chart.network.routes[index]
    before = longest_path(network, chart.owned).length
    a, b = route.ends
    if group[a] != group[b] and network.touching[a] & chart.owned and network.touching[b] & chart.owned:
        after = longest_path(network, chart.owned | 1 << index).length
    else:
        after = before + route.length * (path_ends(network, chart.owned) >> index & 1)
    return LONGEST_PATH_BONUS * (before < to_beat <= after) + (after - before) * chart.weights.last_path_space
