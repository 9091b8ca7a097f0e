"""What the rivals stand to lose if a route is claimed first."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from math import fsum
from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.plan import odds
from rotonde.games.france.bot.strong.craft import Craft
from rotonde.games.france.bot.strong.habits import Harm, fitted
from rotonde.games.france.bot.strong.rivals import GUESSES, Reading
from rotonde.games.france.bot.weights import NORMAL
from rotonde.games.france.components import Ticket
from rotonde.games.france.rules import routes, stations
from rotonde.games.france.state import FranceState

if TYPE_CHECKING:
    from rotonde.games.france.game import France

#: A route is worth blocking only if this share of the guesses need it.
LIKELY = 0.5
#: The share of a rival's cards that will serve its plan.
USEFUL_CARDS = 0.7


class _Case(NamedTuple):
    """A guess that needs a route."""

    share: float
    #: The points of the tickets that cross it.
    stake: int
    #: The routes needed, with it and without; None if there is no way round.
    before: int
    after: int | None


def prizes(craft: Craft, state: FranceState, readings: Mapping[int, Reading], among: int) -> dict[int, float]:
    """What the rivals' loss is worth to the seat, for those of these routes that they seem to need."""
    found: dict[int, float] = {}
    for rival, reading in readings.items() if craft.block else ():
        early = state.wagons[rival] / state.game.allowance.wagons
        share = craft.block * (1 - craft.early_block * early) * 2 / (state.game.players - 1)
        for route, harm in terms(craft, state, rival, reading, among):
            found[route] = found.get(route, 0.0) + share * max(0.0, fsum(map(mul, fitted().harm, harm)))
    return found


def terms(
    craft: Craft, state: FranceState, rival: int, reading: Reading, among: int
) -> Iterator[tuple[int, Harm]]:
    """For each of the `targets`."""
    wagons, cards = state.wagons[rival], USEFUL_CARDS * sum(state.hands[rival])
    chance = cache(partial(_chance, reading.chart, state, wagons, cards, clock.horizon(NORMAL, state) + 1))
    for route in targets(state, rival, reading, among):
        yield route, _harm(craft, state, reading, route, wagons, chance)


def targets(state: FranceState, rival: int, reading: Reading, among: int) -> list[int]:
    """Those of these routes that the rival seems to need, and could not simply build again."""
    game = state.game
    if stations.left(state, rival) or not state.built[rival]:
        return []
    among &= ~stations.served(state, rival) & ~state.taken
    has_doubles = game.players >= routes.PLAYERS_FOR_DOUBLES
    return [
        route
        for route, share in reading.wanted.items()
        if share >= LIKELY
        and among >> route & 1
        and not (has_doubles and reading.chart.halves(route).bit_count() > 1)
    ]


def suspect(reading: Reading, tickets: Sequence[Ticket], route: int) -> Ticket:
    """Of the tickets guessed across a wanted route, that with the most points at stake on average."""
    guessed = Counter(ticket for guess in reading.guesses.elements() for ticket in guess.tickets)
    crossing = [ticket for ticket in guessed if reading.ways[ticket] >> route & 1]
    return tickets[max(crossing, key=lambda ticket: guessed[ticket] * tickets[ticket].points)]


def _chance(
    chart: Chart, state: FranceState, wagons: int, cards: float, turns_left: float, wanted: int
) -> float:
    """That a rival with these means builds these routes."""
    spaces = chart.network.spaces(wanted)
    turns = wanted.bit_count() + max(0, spaces - cards) / NORMAL.cards_a_turn
    return odds(chart, state, wanted, turns, turns_left, wagons) if spaces <= wagons else 0.0


def _harm(
    craft: Craft,
    state: FranceState,
    reading: Reading,
    route: int,
    wagons: int,
    chance: Callable[[int], float],
) -> Harm:
    dearer, cases = _detour(reading, state.game, route, wagons)
    lost = rerouted = 0.0
    for share, stake, before, after in cases:
        left = 0.0 if after is None else chance(after)
        lost += share * min(stake, craft.ruin) * max(0.0, chance(before) - left)
        rerouted += share * left
    wanted = reading.wanted[route]
    return Harm(lost, lost * wanted, lost * (cases[0].after is None), rerouted * dearer, wanted)


@lru_cache(maxsize=64)
def _detour(reading: Reading, game: "France", route: int, wagons: int) -> tuple[float, list[_Case]]:
    """The ticket that most depends on the route goes round it: what that costs, and what each guess needs."""
    chart, network, tickets = reading.chart, game.network, game.components.tickets
    ends = suspect(reading, tickets, route).ends
    old, new = chart.way(ends, 0) or 0, chart.way(ends, 0, network.between[route])
    if new is not None and network.spaces(new & ~chart.owned) > wagons:
        new = chart.way(ends, 0, network.between[route], thrifty=True)
    cases = [
        _Case(
            count / GUESSES,
            sum([tickets[t].points for t in guess.tickets if reading.ways[t] >> route & 1]),
            guess.routes,
            None if new is None else (guess.routes & ~old & ~(1 << route) | new) & ~chart.owned,
        )
        for guess, count in reading.guesses.items()
        if guess.routes >> route & 1
    ]
    return max(0.0, chart.cost(new or 0) - chart.cost(old)), cases
