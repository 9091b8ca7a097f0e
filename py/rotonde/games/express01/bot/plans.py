"""Ways to play the rest of a turn, each tried on a copy of the position."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rotonde.core.moves import Move
from rotonde.games.express01.bot import cards, projects
from rotonde.games.express01.bot.judge import judge, rounds_left
from rotonde.games.express01.bot.temper import Temper
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.notation import DECLARE, DECLINE, END, FROM
from rotonde.games.express01.rules import building, flow, payout, shares
from rotonde.games.express01.state import Express01State

#: A plan looks no further than so many projects beyond its first step.
MOST_PROJECTS = 2
#: Forced purchases alone can go round for ever, so after this round the bot makes none.
PATIENCE = 20


class Plan(NamedTuple):
    worth: float
    first: Move
    #: The position that it leads to, with the turn not yet ended.
    after: Express01State
    #: The part of its worth that the judge does not see in that position.
    extra: float = 0


def plans(temper: Temper, state: Express01State) -> list[Plan]:
    """The plans of the active player, who is between two actions or has just chosen a site."""
    stay = Plan(judge(temper, state, state.turn), END, state)
    built = sorted(_builds(temper, stay, temper.projects), key=_by_worth, reverse=True)
    found = [
        *built,
        *(plan for first in _worth_following(temper, state, built) for plan in _followed(temper, first)),
    ]
    if state.site is not None:
        return found
    if END in state.moves():
        found += [stay, *_runs(temper, state), *_buying_first(temper, stay)]
    return found


def engine_answer(temper: Temper, state: Express01State) -> Move:
    """A card now is worth more than the Black Engine, unless the game ends with this round."""
    return DECLARE if rounds_left(state) or not temper.times_the_end else DECLINE


def _by_worth(plan: Plan) -> float:
    return plan.worth


def _may(state: Express01State, action: str) -> bool:
    return action in flow.OPEN_ACTIONS[state.actions]


def _then(temper: Temper, plan: Plan, moves: Iterable[Move], extra: float = 0) -> Plan | None:
    """The plan with these moves added, and paid for. None if they cannot all be played."""
    state, first = plan.after.copy(), plan.first
    for move in moves:
        if move not in state.moves():
            return None
        state.play(move)
        first = move if first == END else first
        while state.bill or state.owed or state.may_declare:
            if state.bill:
                state.play(cards.payment(temper, state))
            else:
                state.play(cards.pile(temper, state) if state.owed else engine_answer(temper, state))
    extra += plan.extra
    return Plan(judge(temper, state, state.turn) + extra, first, state, extra)


def _runs(temper: Temper, state: Express01State) -> Iterator[Plan]:
    for move in payout.run_moves(state) if _may(state, "C") else ():
        plan = _then(temper, Plan(0, END, state), [move])
        if plan and plan.after.hands != state.hands:
            yield plan


def _builds(temper: Temper, plan: Plan, count: int) -> Iterator[Plan]:
    state, notation = plan.after, plan.after.game.notation
    for project in (
        projects.promising(temper, state, count) if _may(state, "A") and building.affordable(state) else ()
    ):
        moves = [move for site, lie in project.steps for move in (notation.build[site], notation.lay[lie])]
        if longer := _then(temper, plan, moves[state.site is not None :], temper.shape * project.shape):
            yield longer


def _purchases(temper: Temper, plan: Plan, company: str | None = None) -> Iterator[Plan]:
    """One share of each company from each source. Shares in the piles go before those safe in the hand."""
    state, numbered = plan.after, plan.after.game.deck.numbered
    offers = shares.moves(state) if _may(state, "B") else []
    if state.round > PATIENCE:
        offers = [move for move in offers if FROM not in move.args]
    offers.sort(key=lambda move: bool(numbered[move.args[1]] & state.stock))
    for move in {(move.args[0], move.args[2:]): move for move in offers}.values():
        scruple = temper.scruple if FROM in move.args else 0
        if company in (None, move.args[0]) and (longer := _then(temper, plan, [move], -scruple)):
            yield longer


def _worth_following(temper: Temper, state: Express01State, built: list[Plan]) -> list[Plan]:
    """The best projects, and those that found a company, whose worth lies in the shares bought next."""
    founders = {
        company: plan
        for plan in reversed(built)
        for company, count in enumerate(plan.after.stations)
        if count and not state.stations[company] and _may(plan.after, "B")
    }
    best = built[: temper.followed]
    return best + [plan for plan in founders.values() if plan not in best]


def _followed(temper: Temper, plan: Plan) -> Iterator[Plan]:
    """After a project: shares at once, or more building and then shares."""
    yield _buying_on(temper, plan)
    if temper.followed and (longer := _building_on(temper, plan)) is not plan:
        yield _buying_on(temper, longer)


def _buying_first(temper: Temper, stay: Plan) -> Iterator[Plan]:
    """Each number of a company's shares and then, for its chief holder, stations to raise their price."""
    for plan in _purchases(temper, stay):
        series, company = [plan], plan.first.args[0]
        while longer := max(_purchases(temper, series[-1], company), key=_by_worth, default=None):
            series.append(longer)
        yield from series
        if temper.followed:
            for bought in series[-3:]:
                held = payout.shareholdings(bought.after, COMPANIES.index(company))
                if held[bought.after.turn] == max(held):
                    yield _building_on(temper, bought)


def _building_on(temper: Temper, plan: Plan) -> Plan:
    for _ in range(MOST_PROJECTS):
        longer = max(_builds(temper, plan, 2), key=_by_worth, default=plan)
        if longer.worth <= plan.worth:
            break
        plan = longer
    return plan


def _buying_on(temper: Temper, plan: Plan) -> Plan:
    while (longer := max(_purchases(temper, plan), key=_by_worth, default=plan)).worth > plan.worth:
        plan = longer
    return plan
