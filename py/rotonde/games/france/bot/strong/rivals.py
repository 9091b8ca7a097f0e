"""Reading a rival's tickets from its routes and from their backs, as anyone at the table could.

The rival's networks are joined by their cheapest links, and every other place is hung from them. In that
tree each ticket has one way. Sets of tickets are then drawn, the likelier as their ways explain more of what
the rival has built and need less that it has not.
"""

from bisect import bisect
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.bits import each
from rotonde.core.chance import Chance
from rotonde.games.france.bot.chart import Chart, chart_of
from rotonde.games.france.bot.weights import NORMAL
from rotonde.games.france.components import Ticket
from rotonde.games.france.state import FranceState

if TYPE_CHECKING:
    from rotonde.games.france.game import France

GUESSES = 14
#: Of each pile, only so many of the likeliest tickets are tried.
SUSPECTS = 8
#: What multiplies the odds of some tickets: each built route that they explain, each route that they still
#: need, each of those beyond what the wagons allow, and each space of a way over its ticket's points.
EXPLAINED, NEEDED, TOO_MANY, ROUNDABOUT = 20.0, 0.27, 0.15, 0.88
#: The spaces of a route that is still needed, at the least on average.
SHORT_ROUTE = 2.4


class Guess(NamedTuple):
    tickets: tuple[int, ...]
    #: The routes that they still need.
    routes: int


@dataclass(frozen=True, eq=False)
class Reading:
    #: The map as the rival can use it.
    chart: Chart
    #: How many times each was drawn.
    guesses: Counter[Guess]
    #: The way of each ticket that was suspected, built or not.
    ways: dict[int, int]
    #: For each route, the share of the guesses that need it.
    wanted: dict[int, float]


def read(state: FranceState, seat: int, rival: int) -> Reading:
    """What the seat can tell of the rival."""
    tickets = state.game.components.tickets
    backs = tuple(sorted([tickets[ticket].pile for ticket in state.tickets[rival]]))
    known = tuple(sorted(state.tickets[seat] + state.returned[seat]))
    return _read(state.game, chart_of(NORMAL, state, rival), backs, known, state.wagons[rival])


@lru_cache(maxsize=16)
def _read(
    game: "France", chart: Chart, backs: tuple[int, ...], known: tuple[int, ...], wagons: int
) -> Reading:
    suspects = _suspects(chart, game.components.tickets, backs, known)
    guesses = Counter(_guesses(chart, suspects, backs, wagons))
    needs: Counter[int] = Counter()
    for guess, count in guesses.items():
        for route in each(guess.routes):
            needs[route] += count
    ways = {ticket: way for pile in suspects.values() for ticket, way, _ in pile}
    return Reading(chart, guesses, ways, {route: count / GUESSES for route, count in needs.items()})


def _tree(chart: Chart) -> list[int | None]:
    """For each place, its way from a town of the rival's. That between two places is their difference."""
    network, owned = chart.network, chart.owned
    starts = [town for town in network.towns if network.touching[town] & owned]
    root = max(starts, key=lambda town: (network.touching[town] & owned).bit_count(), default=0)
    held, queue = owned, [(0.0, root, 0)]
    ways: list[int | None] = [None] * len(network.places)
    far = [1e9] * len(ways)
    while queue:
        spent, place, way = heappop(queue)
        if spent > far[place]:
            continue
        if spent and network.touching[place] & owned and place in network.towns:
            # Another network is reached. The link to it counts as built, which brings other places nearer.
            for route in each(way & ~held):
                for end in network.routes[route].ends:
                    if far[end] and end != place:
                        far[end] = 0.0
                        heappush(queue, (0.0, end, ways[end] or 0))
            held, spent = held | way, 0.0
        far[place], ways[place] = spent, way
        for bit, beyond, cost, _ in chart.exits[place] if place in network.towns else ():
            if spent + cost < far[beyond]:
                far[beyond] = spent + cost
                heappush(queue, (spent + cost, beyond, way | bit))
    return ways


def _suspects(
    chart: Chart, tickets: tuple[Ticket, ...], backs: tuple[int, ...], known: tuple[int, ...]
) -> dict[int, list[tuple[int, int, float]]]:
    """For each pile, the likeliest tickets, with their ways and their odds before any route is counted."""
    tree, owned = _tree(chart), chart.owned
    piles: dict[int, list[tuple[float, int, int, float]]] = {pile: [] for pile in backs}
    for index, (_, (a, b), points, pile) in enumerate(tickets):
        if pile in piles and index not in known:
            first, second = tree[a], tree[b]
            if first is None or second is None:
                piles[pile].append((0.0, index, 0, 1e-3))
                continue
            way = first ^ second
            odds = ROUNDABOUT ** min(40, max(0, chart.network.spaces(way) - points))
            built = (way & owned).bit_count()
            piles[pile].append((odds * 2.0 ** min(40, 2 * built - way.bit_count()), index, way, odds))
    return {
        pile: [entry[1:] for entry in sorted(found, reverse=True)[: SUSPECTS + backs.count(pile)]]
        for pile, found in piles.items()
    }


def _guesses(
    chart: Chart, suspects: dict[int, list[tuple[int, int, float]]], backs: tuple[int, ...], wagons: int
) -> list[Guess]:
    """Gibbs sampling: each ticket in turn is drawn again, given the others."""
    chance, owned, most = Chance.seeded(0, ["bot"]), chart.owned, wagons / SHORT_ROUTE
    # The more that is built, the less likely it is that a route of the plan is not.
    needed = NEEDED * (wagons + 1) / (wagons + 1 + chart.network.spaces(owned))
    held, ways, guesses = [-1] * len(backs), [0] * len(backs), []
    for sweep in range(GUESSES + 1):
        for slot, pile in enumerate(backs):
            held[slot], ways[slot], others = -1, 0, 0
            for way in ways:
                others |= way
            unexplained, unneeded = owned & ~others, ~owned & ~others
            room = max(0.0, most - (others & ~owned).bit_count())
            pool = [entry for entry in suspects[pile] if entry[0] not in held]
            odds = []
            for _, way, prior in pool:
                more = (way & unneeded).bit_count()
                prior *= EXPLAINED ** (way & unexplained).bit_count() * needed**more
                odds.append(prior * TOO_MANY ** (more - room) if more > room else prior)
            sums = list(accumulate(odds))
            drawn = bisect(sums, sums[-1] * chance.below("bot", 1024) / 1024, hi=len(sums) - 1)
            held[slot], ways[slot], _ = pool[drawn]
        if sweep:
            guesses.append(Guess(tuple(sorted(held)), (others | ways[-1]) & ~owned if backs else 0))
    return guesses
