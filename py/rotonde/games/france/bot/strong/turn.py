"""The lines that `strong` thinks of before the last round, the likeliest first."""

from math import fsum
from typing import NamedTuple

from rotonde.core.bits import each
from rotonde.core.game import Line, Thought
from rotonde.games.france import bills
from rotonde.games.france.bot import building, clock, drawing, ending, tickets
from rotonde.games.france.bot.chart import Chart, chart_of
from rotonde.games.france.bot.payment import Payment, best_payment
from rotonde.games.france.bot.plan import Plan, means_of, tickets_of
from rotonde.games.france.bot.strong import blocks, planning, rivals
from rotonde.games.france.bot.strong.craft import Craft
from rotonde.games.france.bot.strong.fillers import choose_fillers, room
from rotonde.games.france.bot.strong.hazards import hazard
from rotonde.games.france.bot.strong.paths import path_prizes
from rotonde.games.france.bot.threats import losses
from rotonde.games.france.rules import claims, routes, scoring
from rotonde.games.france.rules.flow import LAST_WAGONS
from rotonde.games.france.rules.tickets import DRAW_TICKETS
from rotonde.games.france.state import FranceState

#: A route whose prize is at least this is a block.
BLOCK = 2.0
#: With fewer wagons to spare, no tickets are drawn before the plan is built.
ROOM_FOR_TICKETS = 7
#: However sure a rival is to want a route, no more than this share of its loss is feared.
MOST_FEAR = 1.5
#: The chance of losing a route that no rival seems to want yet.
STRAY_HAZARD = 0.05
#: At most so many lines are searched, that are within so many points of the best.
CANDIDATES, CLOSE = 3, 3.5


class Raid(NamedTuple):
    """A route outside the plan, to be claimed now."""

    gain: float
    is_block: bool
    line: Line


class Turn:
    """What the seat makes of a position, unless it is choosing tickets."""

    def __init__(self, craft: Craft, state: FranceState) -> None:
        self.craft, self.state = craft, state
        chart = self.chart = chart_of(craft, state)
        network, wagons = chart.network, state.wagons[state.active]
        self.promise, self.plan = planning.choose_plan(craft, chart, state)
        self.readings = {rival: rivals.read(state, state.active, rival) for rival in clock.rivals(state)}
        #: What routes are worth besides their points: as blocks, and in all.
        self.blocks = blocks.prizes(craft, state, self.readings, chart.free & network.within(wagons))
        in_reach = chart.free & chart.routes & network.within(room(craft, state, self.plan))
        self.prizes = path_prizes(craft, state, self.readings, self.plan.routes, in_reach)
        for route, prize in self.blocks.items():
            self.prizes[route] = self.prizes.get(route, 0.0) + prize
        self.fillers = choose_fillers(craft, chart, state, self.plan, self.prizes)
        self.threats = {
            route: (loss + self.blocks.get(route, 0.0)) * self._fear(route)
            for route, loss in _losses(chart, state, self.plan).items()
        }

    def _fear(self, route: int) -> float:
        """The share of a route's loss that waiting may cost."""
        fear = min(
            MOST_FEAR, self.craft.threat + self.craft.hazard * hazard(self.state, self.readings, route)
        )
        has_doubles = self.state.game.players >= routes.PLAYERS_FOR_DOUBLES
        return fear / 2 if has_doubles and self.chart.halves(route).bit_count() > 1 else fear

    def _exposure(self, chart: Chart, state: FranceState, plan: Plan) -> float:
        """What the rivals may yet spoil of a plan. It grows as the wagons for detours run short."""
        at_risk = _losses(chart, state, plan).items()
        return fsum(loss * (STRAY_HAZARD + hazard(state, self.readings, route)) for route, loss in at_risk)

    def lines(self, thought: Thought) -> list[Line]:
        """Others follow the first where it matters who leads: a close block, or beginning the end."""
        if self.state.claim is not None:
            return [tuple(step.move for step in self.payment(self.state.claim.route).steps)]
        if self.state.second_card:
            return [self._draw(thought)]
        usual, threat = self._usual(thought)
        bar = self.craft.raid + self.craft.raid_delay * threat
        ranked = sorted([Raid(bar, False, usual), *self._raids(thought)], key=lambda raid: -raid.gain)
        close = [raid for raid in ranked[:CANDIDATES] if raid.gain > ranked[0].gain - CLOSE]
        found = [raid.line for raid in close if raid is ranked[0] or raid.is_block or ranked[0].is_block]
        return found + self._endings(found[0])

    def _endings(self, first: Line) -> list[Line]:
        """The best claim that begins the last round, which may catch the rivals short."""
        state, network = self.state, self.chart.network
        if self.plan.routes:
            return []
        too_short = network.within(max(0, state.wagons[state.active] - LAST_WAGONS - 1))
        final = each(claims.claimable(state) & ~too_short)
        if not final or first[0] in [state.game.claim_moves[route] for route in final]:
            return []
        route = max(final, key=lambda route: self.chart.points[route] + self.prizes.get(route, 0.0))
        return [claim_line(state, route, self.payment(route))]

    def _usual(self, thought: Thought) -> tuple[Line, float]:
        """The line that minds the seat's own business, and the threat that it meets."""
        chart, state, plan = self.chart, self.state, self.plan
        if tickets.should_draw(chart, state, plan):
            return (DRAW_TICKETS,), 0.0
        move = building.build(chart, state, plan, self.fillers, self.threats)
        if move is None:
            return (DRAW_TICKETS,) if self._wants_tickets() else self._draw(thought), 0.0
        if move.verb != "claim":
            return (move,), 0.0
        route = chart.network.route_index[move.args[0]]
        threat = max([self.threats.get(half, 0.0) for half in each(chart.network.between[route])])
        return claim_line(state, route, self.payment(route)), threat

    def _wants_tickets(self) -> bool:
        spare = self.state.wagons[self.state.active] - self.chart.network.spaces(self.plan.routes)
        if not self.plan.routes or spare < ROOM_FOR_TICKETS:
            return False
        stakes = self.craft.near_miss * self._swing()
        return tickets.expected_gain(self.chart, self.state, self.plan.routes, stakes) > self.craft.early_draw

    def _draw(self, thought: Thought) -> Line:
        chart, state = self.chart, self.state
        move = drawing.draw(chart, state, self.plan, self.fillers, self.threats, thought.chance)
        return (move or ending.best_claim(chart, state)[1] or state.moves()[-1],)

    def payment(self, route: int) -> Payment:
        claim = self.state.claim or claims.Claim(route)
        return best_payment(self.chart, self.state, claim, self.plan.routes | self.fillers)

    def _swing(self) -> int:
        """What building the plan adds in tickets."""
        return self.plan.points - scoring.ticket_points(self.state, self.state.active)

    def _raids(self, thought: Thought) -> list[Raid]:
        """Blocks, and fillers ahead of the plan, that are worth more than the cards and the risk to it."""
        craft, chart, state, planned = self.craft, self.chart, self.state, self.plan.routes
        network, found = chart.network, []
        for index in each(claims.claimable(state) & chart.free):
            length, halves = network.routes[index].length, chart.halves(index)
            # Prizes go by the half that is charted, which is the first.
            charted = (halves & -halves).bit_length() - 1
            is_block = self.blocks.get(charted, 0.0) >= BLOCK
            if halves & planned or not (is_block or (planned and halves & self.fillers)):
                continue
            gain = chart.points[index] + self.prizes.get(charted, 0.0) - craft.raid_space * length
            gain += craft.block_haste * is_block
            if gain > craft.raid - 1 and not thought.is_late():
                payment = self.payment(index)
                # A filler can wait for its own colour.
                gain -= (payment.loss - length * craft.spare_card) * (1 if is_block else 2)
                if gain > craft.raid - 1:
                    gain -= self._risk(index, payment) if planned else 0
                    gain = gain * payment.odds - craft.failed_tunnel * (1 - payment.odds)
                    found.append(Raid(gain, is_block, claim_line(state, index, payment)))
        return found

    def _risk(self, route: int, payment: Payment) -> float:
        """How much less the tickets promise once the route is built. They may well make use of it."""
        craft, seat, after = self.craft, self.state.active, self.state.copy()
        routes.occupy(after, seat, route)
        after.wagons[seat] -= self.chart.network.routes[route].length
        after.hands[seat] = bills.without(after.hands[seat], *payment.steps)
        chart = chart_of(craft, after)
        promise, plan = planning.choose_plan(craft, chart, after, turns_gone=1)
        exposed = self._exposure(chart, after, plan) - self._exposure(self.chart, self.state, self.plan)
        # A plan that is given up is no longer exposed, which is no gain.
        exposed = exposed if plan.points >= self.plan.points else max(0.0, exposed)
        return (self.promise - promise) * craft.raid_risk + exposed * craft.raid_exposure


def _losses(chart: Chart, state: FranceState, plan: Plan) -> dict[int, float]:
    return losses(chart, plan.routes, tickets_of(state, state.tickets[state.active]), means_of(state))


def claim_line(state: FranceState, route: int, payment: Payment) -> Line:
    return state.game.claim_moves[route], *(step.move for step in payment.steps)
