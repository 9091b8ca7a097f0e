"""The choice of a plan and of tickets, with an eye on the longest path and on crowded routes."""

from functools import lru_cache
from math import fsum

from rotonde.core.game import Thought
from rotonde.core.moves import Move
from rotonde.games.france.bot import clock, tickets
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.plan import Means, Plan, best_of, means_of, plans, tickets_of
from rotonde.games.france.bot.strong.craft import Craft
from rotonde.games.france.bot.strong.hazards import traffic
from rotonde.games.france.bot.threats import losses
from rotonde.games.france.components import Ticket
from rotonde.games.france.longest import longest_path
from rotonde.games.france.rules.tickets import keep_move
from rotonde.games.france.state import FranceState

#: The longest path is measured for so many plans, and so many choices of tickets get a careful plan.
PATHS, SHORTLIST = 4, 6
#: The traffic on a route that no first ticket takes: rivals make detours, and draw more.
STRAY_TRAFFIC = 0.25


def choose_plan(craft: Craft, chart: Chart, state: FranceState, turns_gone: int = 0) -> tuple[float, Plan]:
    """The best plan, after what it promises."""
    options = _plans(craft, chart, tickets_of(state, state.tickets[state.active]), means_of(state))
    turns_left = clock.turns_left(craft, state) * craft.hope + craft.hope_turns - turns_gone
    return best_of(chart, state, options, turns_left, craft.plan_cost)


@lru_cache(maxsize=16)
def _plans(craft: Craft, chart: Chart, held: tuple[Ticket, ...], means: Means) -> list[Plan]:
    """A plan costs more for each space by which its longest path falls short of the best."""
    options = plans(chart, held, means)
    most = max(plan.points for plan in options)
    fullest = [plan for plan in options if plan.points == most]
    if len(fullest) == 1:
        return options
    paths = {plan: _path(chart, plan) for plan in fullest[:PATHS]}
    best, rate = max(paths.values()), craft.plan_path / craft.plan_cost
    short = {plan: best - paths.get(plan, min(paths.values())) for plan in fullest}
    return [plan._replace(cost=plan.cost + rate * short.get(plan, 0)) for plan in options]


def _path(chart: Chart, plan: Plan) -> int:
    return longest_path(chart.network, chart.owned | plan.routes).length


def keep(craft: Craft, chart: Chart, state: FranceState, thought: Thought) -> Move:
    means, busy = means_of(state), traffic(state.game)
    turns_left = clock.turns_left(craft, state) - 1

    def promise(kept: tuple[int, ...]) -> float:
        held = tickets_of(state, (*state.tickets[state.active], *kept))
        worth, plan = best_of(chart, state, plans(chart, held, means), turns_left, craft.keeping_cost)
        if not state.opening:
            return worth
        at_risk = losses(chart, plan.routes, held, means).items()
        risk = fsum(loss * (STRAY_TRAFFIC + min(1.0, busy[route])) for route, loss in at_risk)
        # Wagons that are left over will lengthen the path too.
        path = _path(chart, plan) - chart.network.spaces(plan.routes) / 2
        return worth - craft.crowding * risk + craft.plan_path * path

    first, *others = tickets.ranked_choices(chart, state)[:SHORTLIST]
    promises = {kept: promise(kept) for kept in (first, *others) if not thought.is_late()}
    return keep_move(state, max(promises, key=promises.__getitem__, default=first))
