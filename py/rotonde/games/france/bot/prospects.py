"""The evaluation: what each seat has, and what it may still gain in the turns that are left."""

from math import sqrt
from typing import NamedTuple

from rotonde.core.bits import each
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import chart_of
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.bot.plan import best_of, means_of, odds, plans, tickets_of, turns_for
from rotonde.games.france.bot.weights import NORMAL
from rotonde.games.france.cards import LOCOMOTIVE
from rotonde.games.france.longest import longest_path
from rotonde.games.france.rules import scoring
from rotonde.games.france.state import FranceState

#: A lead is as sure as it is large against the root of the turns left, and so many more.
DOUBT_TURNS = 2
#: The spaces that a turn builds in the long run, the drawing of their cards included.
SPACES_A_TURN = 1.3
#: The share of its wagons that a seat adds to its longest path.
INTO_PATH = 0.7
#: So many tickets take their turn at being routed first.
ORDERS = 2


class Prospects(NamedTuple):
    #: Routes and tickets, as they would score now.
    points: float = 0.0
    #: What its plan would add in tickets, and that by the chance of building it.
    stakes: float = 0.0
    hopes: float = 0.0
    #: The plan's routes: their points, and how many they are.
    planned_points: float = 0.0
    planned_routes: float = 0.0
    #: The turns of drawing that the plan needs.
    draws: float = 0.0
    #: The wagons that it leaves over, as far as there is time to use them.
    spare_wagons: float = 0.0
    #: The cards in hand, as far as there are wagons for them, and the locomotives among them.
    cards: float = 0.0
    locomotives: float = 0.0
    #: From -1 to 1: how its longest path may compare with the best of its rivals'.
    path: float = 0.0
    #: The share of a round that it must wait to play.
    wait: float = 0.0


def _seated(state: FranceState, seat: int) -> FranceState:
    """The position as if this seat's turn began."""
    other = state.copy()
    other.seat, other.claim, other.second_card, other._moves = seat, None, False, None
    return other


def features(state: FranceState) -> list[list[float]]:
    seats, network = range(state.game.players), state.game.network
    waits = [(seat - state.active) % len(seats) for seat in seats]
    if state.opening:
        return [list(Prospects()) for _ in seats]
    if state.turns_left is None:
        horizon = clock.horizon(NORMAL, state)
        turns = [horizon for _ in seats]
    else:
        horizon, turns = 0, [clock.has_turn_left(state, seat) for seat in seats]
    growth = [INTO_PATH * min(state.wagons[seat], 2 * turns[seat]) for seat in seats]
    paths = [longest_path(network, state.built[seat]).length + growth[seat] for seat in seats]
    certainty, rows = 1 / sqrt(DOUBT_TURNS + horizon), []
    for seat in seats:
        lead = paths[seat] - max(paths[:seat] + paths[seat + 1 :])
        path = lead / (abs(lead) + 0.1 + max(growth) / 2)
        own = _prospects(_seated(state, seat), turns[seat])._replace(path=path, wait=waits[seat] / len(seats))
        rows.append([certainty * factor for factor in own])
    return rows


def _prospects(state: FranceState, turns_left: float) -> Prospects:
    seat, network = state.active, state.game.network
    in_tickets = scoring.ticket_points(state, seat)
    points = scoring.route_points(state, seat) + in_tickets
    if not turns_left:
        return Prospects(points)
    chart, hand, wagons = chart_of(NORMAL, state), state.hands[seat], state.wagons[seat]
    options = plans(chart, tickets_of(state, state.tickets[seat]), means_of(state), ORDERS)
    # A turn that is only just enough is enough.
    allowed = turns_left + NORMAL.hope_turns
    if state.turns_left is not None:
        options = [plan for plan in options if turns_for(chart, plan.routes, hand) <= turns_left]
    plan = best_of(chart, state, options, allowed, NORMAL.plan_cost)[1]
    turns, stakes = turns_for(chart, plan.routes, hand), plan.points - in_tickets
    chance = 1.0 if state.turns_left is not None else odds(chart, state, plan.routes, turns, allowed)
    spaces = network.spaces(plan.routes)
    spare_turns = max(0.0, turns_left - turns)
    in_hand = min(max(0, sum(hand) - spaces), spare_turns * NORMAL.rival_route)
    return Prospects(
        points,
        stakes,
        stakes * chance,
        sum([chart.points[route] for route in each(plan.routes)]),
        plan.routes.bit_count(),
        needs_of(chart, plan.routes, hand, cautious=False).draws,
        min(wagons - spaces, spare_turns * SPACES_A_TURN + in_hand / 2),
        min(sum(hand), wagons),
        min(sum(hand[LOCOMOTIVE:]), wagons),
    )
