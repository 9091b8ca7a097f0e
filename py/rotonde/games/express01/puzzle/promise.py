"""Quick signs that a deal may hold the puzzle which its recipe is after."""

from collections.abc import Callable

from rotonde.games.express01.chart import BASE
from rotonde.games.express01.puzzle import ceiling, trains, turns
from rotonde.games.express01.puzzle.means import Means
from rotonde.games.express01.puzzle.recipes import Recipe
from rotonde.games.express01.rules import payout
from rotonde.games.express01.state import Express01State

#: More cards than this to spend after a first payout make a long sum, and no puzzle.
_MOST_FUNDS = 3


def is_promising(state: Express01State, recipe: Recipe) -> bool:
    paid = [state.copy() for _ in payout.run_moves(state)]
    for after, move in zip(paid, payout.run_moves(state), strict=True):
        after.apply(move)
        if after.may_declare:
            payout.answer_for_engine(after, declares=False)
    most = _MOST_FUNDS + (recipe.idea != "payout")
    if recipe.turns > 1 and any(after.owed.count(0) + recipe.funds > most for after in paid):
        return False
    means = Means(state, recipe.turns)
    if means.goes_west or (recipe.idea in _SIGNS and not _SIGNS[recipe.idea](means)):
        return False
    # What a payout, if it came first, might lead to; and less than any puzzle is worth.
    plain = max([turns.lead(state) + 1, *(ceiling.best_lead(after, recipe.turns) or 0 for after in paid)])
    if recipe.idea in trains.PREPARED:
        return any(_lead_after(state, train) > plain for train in _trains(state, recipe))
    return recipe.turns > 1 or (ceiling.best_lead(state, 1) or 0) > plain


def _trains(state: Express01State, recipe: Recipe) -> list[trains.Train]:
    return [
        train
        for train in trains.improvable(state, recipe.idea, recipe.funds)
        if (held := payout.shareholdings(state, train.company))[0] + train.bought and sum(held) == train.held
    ]


def _lead_after(state: Express01State, train: trains.Train) -> int:
    """The building is thought to cost nothing, since a station or a pair may pay for it."""
    held, after = payout.shareholdings(state, train.company), state.copy()
    held[0] += train.bought
    after.owed = payout.share_out(train.bonus, held, state.order)
    return min(turns.leads(after))


def _can_take_over(means: Means) -> bool:
    stakes = turns.stakes(means.state)
    return any(
        stake < -1 and lost
        for site, plot in means.prospects.towns.items()
        if means.state.laid[site] != BASE
        for stake, lost in zip(stakes, plot.lost, strict=True)
    )


def _can_bridge(means: Means) -> bool:
    return max(turns.stakes(means.state)) > 2 and len(trains.open_towns(means.state)) < means.funds - 1


def _can_pair(means: Means) -> bool:
    towns, bases = means.state.game.chart.towns, means.state.bases[0]
    return (bases & towns).bit_count() > (bases & ~towns).bit_count()


def _holds_a_station(means: Means) -> bool:
    state = means.state
    return any(state.fits[site] & state.hands[0] for site in trains.open_towns(state))


def _can_force(means: Means) -> bool:
    supplies = zip(means.state.game.deck.shares, means.prospects.gained, strict=True)
    return any(shares & means.scarce and gained for shares, gained in supplies)


def _can_found(means: Means) -> bool:
    growth = zip(means.state.stations, means.prospects.gained, strict=True)
    return any(gained > 1 and not stations for stations, gained in growth)


_SIGNS: dict[str, Callable[[Means], bool]] = {
    "takeover": _can_take_over,
    "bridge": _can_bridge,
    "pairs": _can_pair,
    "itself": _holds_a_station,
    "forced": _can_force,
    "engine": _can_force,
    "founding": _can_found,
}
