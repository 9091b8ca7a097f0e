"""A use for the wagons that the tickets leave over: the most points in the fewest turns, by a beam search."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from rotonde.core.bits import each
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.extras import ruled_out
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.bot.plan import Plan, stations_for, turns_for
from rotonde.games.france.bot.strong.craft import Craft
from rotonde.games.france.cards import COLOURS, GREY, LOCOMOTIVE, TGV
from rotonde.games.france.rules import stations
from rotonde.games.france.rules.flow import LAST_WAGONS
from rotonde.games.france.state import FranceState

#: So many of the routes that are best alone are combined, in so many sets at a time, of at most so many.
SHORTLIST, BEAM, DEPTH = 10, 3, 4
#: In wagon cards: a tunnel's surcharge, a ferry's symbol, a TGV, and a card that is only face up.
SURCHARGE, SYMBOL, TGV_CARDS, FACE_UP = 0.7, 1.6, 1.5, 0.3


class _Choice(NamedTuple):
    worth: float
    routes: int
    points: float
    spaces: int
    claims: int
    #: The cards that it lacks, and the most that one route does.
    lacking: float
    worst: float
    #: The cards of each colour that it leaves.
    spare: list[float]


def room(craft: Craft, state: FranceState, plan: Plan) -> int:
    """The wagons that the plan can spare."""
    left = state.wagons[state.active] - state.game.network.spaces(plan.routes)
    return max(0, int(left - craft.reserve * sqrt(plan.routes.bit_count())))


def choose_fillers(
    craft: Craft, chart: Chart, state: FranceState, plan: Plan, prizes: Mapping[int, float]
) -> int:
    """`prizes` are what some routes are worth besides their points."""
    network, seat = chart.network, state.active
    wagons = room(craft, state, plan)
    routes = chart.routes & ~chart.owned & network.within(wagons) & ~ruled_out(network, plan.routes)
    if stations_for(chart, plan.routes) >= stations.left(state, seat):
        routes &= ~chart.shut
    if not routes:
        return 0
    judge = _Judge(craft, chart, state, plan, prizes)
    singles = sorted([judge.adding(judge.nothing, route) for route in each(routes)], reverse=True)
    shortlist = [single.routes.bit_length() - 1 for single in singles[:SHORTLIST]]
    best, beam = singles[0], singles[:BEAM]
    for _ in range(DEPTH - 1):
        grown: dict[int, _Choice] = {}
        for old in beam:
            allowed = network.within(wagons - old.spaces) & ~ruled_out(network, old.routes)
            for route in shortlist:
                if allowed >> route & 1 and old.routes | 1 << route not in grown:
                    grown[old.routes | 1 << route] = judge.adding(old, route)
        beam = sorted(grown.values(), reverse=True)[:BEAM]
        best = max([best, *beam[:1]])
    return best.routes if best.worth > 0 or not plan.routes else 0


class _Judge:
    def __init__(
        self, craft: Craft, chart: Chart, state: FranceState, plan: Plan, prizes: Mapping[int, float]
    ) -> None:
        self.craft, self.chart, self.prizes = craft, chart, prizes
        hand = state.hands[state.active]
        needs = needs_of(chart, plan.routes, hand, cautious=False)
        stray = needs.draws * craft.stray
        spare = [max(0.0, hand[c] - needs.wanted[c] + stray + FACE_UP * state.row.count(c)) for c in COLOURS]
        self.nothing = _Choice(0.0, 0, 0.0, 0, 0, 0.0, 0.0, spare)
        wild = max(0, needs.wild - sum(needs.missing))
        # A trio counts for half, since its cards are among the spare ones too.
        self.wild = (wild + min(wild, hand[LOCOMOTIVE])) / 2 + TGV_CARDS * hand[TGV]
        self.time = clock.turns_left(craft, state) * craft.hope - turns_for(chart, plan.routes, hand)
        #: The spaces that would begin the last round.
        self.to_end = state.wagons[state.active] - chart.network.spaces(plan.routes) - LAST_WAGONS

    def adding(self, old: _Choice, index: int) -> _Choice:
        craft, chart, spare = self.craft, self.chart, old.spare[:]
        routes, halves = chart.network.routes, chart.halves(index)
        route = routes[index]
        if halves & chart.network.of_colour[GREY]:
            colour = spare.index(max(spare))
        elif halves == 1 << index:
            colour = route.colour
        else:
            colour = max([routes[half].colour for half in each(halves)], key=spare.__getitem__)
        cards = route.length - route.ferry + SURCHARGE * route.is_tunnel
        lack = max(0.0, cards - spare[colour])
        spare[colour] -= cards - lack
        lacking, worst = old.lacking + lack + SYMBOL * route.ferry, max(old.worst, lack)
        claims, spaces = old.claims + 1 + (chart.shut >> index & 1), old.spaces + route.length
        points = old.points + chart.points[index] + self.prizes.get(index, 0.0)
        turns: float = claims
        if lacking > self.wild:
            turns += (craft.card_turns + craft.colour_turns * worst / lacking) * (lacking - self.wild)
        worth = points - craft.turn * turns + craft.burn * min(spaces, self.to_end)
        if turns > self.time:
            worth -= craft.overtime * (turns - self.time)
        return _Choice(worth, old.routes | 1 << index, points, spaces, claims, lacking, worst, spare)
