"""Reading a rival's tickets from its routes and from their backs, as anyone at the table could.

The rival's networks are joined by their cheapest links, and every other place is hung from them. In that
tree each ticket has one way. Sets of tickets are then drawn, the likelier as their ways explain more of what
the rival has built and need less that it has not.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.bits import each
from rotonde.core.chance import Chance
from rotonde.games.france.bot.chart import Chart, chart_of
from rotonde.games.france.bot.strong.habits import Clues, fitted
from rotonde.games.france.bot.weights import NORMAL
from rotonde.games.france.components import Ticket
from rotonde.games.france.state import FranceState

if TYPE_CHECKING:
    from rotonde.games.france.game import France

GUESSES = 14
#: Of each pile, only so many of the likeliest tickets are tried.
SUSPECTS = 8
#: The spaces of a route that is still needed, at the least on average.
SHORT_ROUTE = 2.4


class Suspect(NamedTuple):
    ticket: int
    way: int
    #: Its odds before any route is counted.
    prior: float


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


def read(state: FranceState, seat: int, rival: int, clues: Clues | None = None) -> Reading:
    """What the seat can tell of the rival, by the fitted clues unless others are given."""
    tickets, chart = state.game.components.tickets, chart_of(NORMAL, state, rival)
    backs = tuple(sorted([tickets[ticket].pile for ticket in state.tickets[rival]]))
    known = tuple(sorted(state.tickets[seat] + state.returned[seat]))
    return _read(clues or fitted().clues, state.game, chart, backs, known, state.wagons[rival])


@lru_cache(maxsize=16)
def _read(
    clues: Clues, game: "France", chart: Chart, backs: tuple[int, ...], known: tuple[int, ...], wagons: int
) -> Reading:
    suspects = {
        pile: _likeliest(found, chart.owned, SUSPECTS + backs.count(pile))
        for pile, found in possible(clues, chart, game.components.tickets, backs, known).items()
    }
    guesses = Counter(_guesses(clues, chart, suspects, backs, wagons))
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


def possible(
    clues: Clues, chart: Chart, tickets: Sequence[Ticket], backs: Sequence[int], known: Sequence[int]
) -> dict[int, list[Suspect]]:
    """For each pile that the rival drew from, every ticket that it may hold."""
    tree = _tree(chart)
    piles: dict[int, list[Suspect]] = {pile: [] for pile in backs}
    for index, (_, (a, b), points, pile) in enumerate(tickets):
        if pile in piles and index not in known:
            first, second = tree[a], tree[b]
            if first is None or second is None:
                piles[pile].append(Suspect(index, 0, clues.cut_off))
            else:
                over = min(40, max(0, chart.network.spaces(first ^ second) - points))
                piles[pile].append(Suspect(index, first ^ second, clues.roundabout**over))
    return piles


def _likeliest(suspects: list[Suspect], owned: int, count: int) -> list[Suspect]:
    def rank(suspect: Suspect) -> tuple[float, int]:
        ticket, way, prior = suspect
        return prior * 2.0 ** min(40, 2 * (way & owned).bit_count() - way.bit_count()) if way else 0.0, ticket

    return sorted(suspects, key=rank, reverse=True)[:count]


def odds(
    clues: Clues, pool: Sequence[Suspect], others: int, owned: int, spent: int, wagons: int
) -> list[float]:
    """Of each ticket, when the rival's others take these routes, and so many wagons are spent and left."""
    unexplained, unneeded = owned & ~others, ~owned & ~others
    room = max(0.0, wagons / SHORT_ROUTE - (others & ~owned).bit_count())
    explained, needed = clues.explained, clues.needed * clues.needed_late ** (spent / (spent + wagons + 1))
    found = []
    for _, way, prior in pool:
        more = (way & unneeded).bit_count()
        prior *= explained ** (way & unexplained).bit_count() * needed**more
        found.append(prior * clues.too_many ** (more - room) if more > room else prior)
    return found


def _guesses(
    clues: Clues, chart: Chart, suspects: dict[int, list[Suspect]], backs: tuple[int, ...], wagons: int
) -> list[Guess]:
    """Gibbs sampling: each ticket in turn is drawn again, given the others."""
    chance, owned, spent = Chance.seeded(0, ["bot"]), chart.owned, chart.network.spaces(chart.owned)
    held, ways, guesses = [-1] * len(backs), [0] * len(backs), []
    for sweep in range(GUESSES + 1):
        for slot, pile in enumerate(backs):
            held[slot], ways[slot], others = -1, 0, 0
            for way in ways:
                others |= way
            pool = [suspect for suspect in suspects[pile] if suspect.ticket not in held]
            sums = list(accumulate(odds(clues, pool, others, owned, spent, wagons)))
            drawn = bisect(sums, sums[-1] * chance.below("bot", 1024) / 1024, hi=len(sums) - 1)
            held[slot], ways[slot], _ = pool[drawn]
        if sweep:
            guesses.append(Guess(tuple(sorted(held)), (others | ways[-1]) & ~owned if backs else 0))
    return guesses
