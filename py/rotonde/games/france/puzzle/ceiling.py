"""The most that could still be gained, were every card drawn the right one and every tunnel free."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from rotonde.core.bits import each
from rotonde.games.france.bills import TRIO
from rotonde.games.france.cards import LOCOMOTIVE, TGV
from rotonde.games.france.game import France
from rotonde.games.france.network import Network
from rotonde.games.france.puzzle import joining
from rotonde.games.france.puzzle.joining import Link, Stake
from rotonde.games.france.rules import routes, stations, tickets
from rotonde.games.france.state import FranceState

#: Cards drawn in a turn, and spaces that a TGV pays for.
_DRAWN = _TGV_SPACES = 2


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
                best = max(
                    best, _gain(state.game, state.built[0], usable, builds, spaces, state.tickets[0], new)
                )
    return best


def _extras(state: FranceState) -> Iterator[tuple[int, int]]:
    """Whether a turn goes on a station, which is taken to open every route, and whether one on tickets."""
    return product(range(1 + bool(stations.left(state, 0))), range(1 + tickets.can_draw(state)))


@lru_cache(maxsize=1 << 14)
def _gain(
    game: France,
    built: int,
    usable: int,
    builds: int,
    spaces: int,
    held: tuple[int, ...],
    new: tuple[int, ...],
) -> int:
    """The `new` tickets can be kept or left."""
    components, group = game.components, _groups(game.network, built)
    links = {
        Link(game.components.points[index], route.length, group[route.ends[0]], group[route.ends[1]])
        for index in each(usable)
        for route in [game.network.routes[index]]
    }
    stakes = []
    for index in (*held, *new):
        _, (a, b), points, _ = components.tickets[index]
        if index in new or group[a] != group[b]:
            # A ticket in hand goes from a loss to a gain.
            stakes.append(Stake(points if index in new else 2 * points, group[a], group[b]))
    return joining.most(links, stakes, builds, spaces)


@lru_cache(maxsize=1024)
def _groups(network: Network, built: int) -> Sequence[int]:
    return network.groups(built)
