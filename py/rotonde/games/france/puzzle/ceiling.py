"""The most that could still be gained, were every card drawn the right one and every tunnel free."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from math import inf

from rotonde.games.france.bills import TRIO
from rotonde.games.france.cards import LOCOMOTIVE, TGV
from rotonde.games.france.network import Network, each
from rotonde.games.france.rules import routes, stations, tickets
from rotonde.games.france.state import FranceState

#: Cards drawn in a turn, and spaces that a TGV pays for.
_DRAWN = _TGV_SPACES = 2


@lru_cache(maxsize=1024)
def groups(network: Network, built: int) -> Sequence[int]:
    return network.groups(built)


def within_means(state: FranceState, more: int) -> int:
    """The routes that might be paid for with `more` spaces' worth of new cards, whatever their colours."""
    network, hand = state.game.network, state.hands[0]
    wagons = hand[:LOCOMOTIVE]
    wild = more + hand[LOCOMOTIVE] + _TGV_SPACES * hand[TGV] + sum([count // TRIO for count in wagons])
    found = 0
    for coloured, count in zip(network.of_colour, (*wagons, max(wagons)), strict=True):
        found |= coloured & network.within(count - count // TRIO + wild)
    return found & network.within(state.wagons[0])


def draw_worth(cards: Sequence[int]) -> int:
    """The most spaces that one of these cards pays for."""
    return _TGV_SPACES if TGV in cards else 1


def spaces_drawn(draws: int, worth: int) -> int:
    return _DRAWN * draws * worth


def most_gained(state: FranceState, turns: int, worth: int) -> int:
    """The best over every way of sharing the turns between cards, a station, tickets and routes."""
    hand, is_begun = state.hands[0], state.second_card or bool(state.offered[0])
    turns = (turns if state.turns_left is None else 1) - is_begun
    free, best = routes.open_to(state, 0), 0
    for draws in range(max(turns, 1)):
        more = spaces_drawn(draws, worth) + state.second_card * worth
        means = within_means(state, more)
        spaces = min(state.wagons[0], sum(hand) + (_TGV_SPACES - 1) * hand[TGV] + more)
        for places, asks in _extras(state):
            if (builds := turns - draws - places - asks) >= bool(draws or places):
                usable = means & (free | state.taken & ~state.barred[0] if places else free)
                new = state.offered[0] + (sum(state.stock, ()) if asks else ())
                best = max(best, _gain(state, usable, builds, spaces, new))
    return best


def _extras(state: FranceState) -> Iterator[tuple[int, int]]:
    """Whether a turn goes on a station, which is taken to open every route, and whether one on tickets."""
    return product(range(1 + bool(stations.left(state, 0))), range(1 + tickets.can_draw(state)))


def _gain(state: FranceState, usable: int, builds: int, spaces: int, new: Sequence[int]) -> int:
    """Routes, and each ticket, are reckoned as if they had all the turns and cards to themselves."""
    network, components = state.game.network, state.game.components
    group, gain = groups(network, state.built[0]), 0
    for index in (*state.tickets[0], *new):
        _, (a, b), points, _ = components.tickets[index]
        if group[a] == group[b]:
            gain += points * (index in new)
        elif _spaces_between(network, state.built[0], usable, builds, group[a]).get(group[b], inf) <= spaces:
            # A ticket in hand goes from a loss to a gain.
            gain += points if index in new else 2 * points
    prizes = frozenset((network.routes[route].length, components.points[route]) for route in each(usable))
    return gain + _route_points(prizes, builds, spaces)


@lru_cache(maxsize=4096)
def _spaces_between(network: Network, built: int, usable: int, builds: int, start: int) -> dict[int, int]:
    """The fewest spaces by which so many new routes join one group of places to each of the others."""
    found = {start: 0}
    for _ in range(builds):
        for place, so_far in list(found.items()):
            for beyond, length in _exits(network, built, usable).get(place, ()):
                if beyond not in found or so_far + length < found[beyond]:
                    found[beyond] = so_far + length
    return found


@lru_cache(maxsize=256)
def _exits(network: Network, built: int, usable: int) -> dict[int, list[tuple[int, int]]]:
    group, exits = groups(network, built), dict[int, list[tuple[int, int]]]()
    for index in each(usable):
        _, (a, b), length, *_ = network.routes[index]
        exits.setdefault(group[a], []).append((group[b], length))
        exits.setdefault(group[b], []).append((group[a], length))
    return exits


@cache
def _route_points(prizes: frozenset[tuple[int, int]], builds: int, spaces: int) -> int:
    """`prizes` holds the lengths that can be built, with their points."""
    fitting = [(length, points) for length, points in prizes if builds and length <= spaces]
    return max((points + _route_points(prizes, builds - 1, spaces - n) for n, points in fitting), default=0)
