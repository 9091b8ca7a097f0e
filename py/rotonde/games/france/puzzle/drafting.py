"""A draft works backwards: it opens gaps in a finished network, and deals just the cards that close them."""

from collections.abc import Mapping
from typing import NamedTuple

from rotonde.core.chance import Chance
from rotonde.games.france.game import France
from rotonde.games.france.network import each, set_of
from rotonde.games.france.puzzle import crowding, dealing
from rotonde.games.france.rules import routes, stations, tickets
from rotonde.games.france.state import FranceState
from rotonde.puzzles.solo import DRAFT


class Recipe(NamedTuple):
    """How the intended solution spends its turns."""

    builds: int
    draws: int = 0
    #: "station" and "tickets" take a turn of their own.
    twist: str = ""

    @property
    def turns(self) -> int:
        return self.builds + self.draws + (self.twist in ("station", "tickets"))


_TWO_TURNS = (
    *(Recipe(1, 1, twist) for twist in ("", "tunnel", "trio", "ferry")),
    *(Recipe(2, 0, twist) for twist in ("detour", "detour", "trio", "tunnel")),
    Recipe(1, 0, "station"),
    Recipe(1, 0, "tickets"),
)
_THREE_TURNS = (
    *(Recipe(2, 1, twist) for twist in ("", "detour", "detour", "tunnel", "trio", "ferry", "wagons")),
    Recipe(3, 0, "detour"),
    Recipe(2, 0, "station"),
    Recipe(1, 1, "station"),
    Recipe(2, 0, "tickets"),
)
_FOUR_TURNS = (
    *(Recipe(3, 1, twist) for twist in ("detour", "detour", "tunnel", "trio", "ferry", "wagons")),
    Recipe(2, 1, "station"),
    Recipe(2, 1, "tickets"),
)
_RECIPES = {1: _TWO_TURNS, 2: _TWO_TURNS + _THREE_TURNS, 3: _THREE_TURNS, 4: _THREE_TURNS + _FOUR_TURNS}
_MAPS = ("small",) * 7 + ("borders", "borders", "big")
#: How many maps are tried, and how many sets of gaps in each.
_MAPS_TRIED, _GAPS_TRIED = 6, 12
_MOST_SPACES, _MOST_OPEN_TICKETS = 10, 3


def draft(chance: Chance, grade: int) -> tuple[FranceState, int] | None:
    recipe = chance.pick(DRAFT, _RECIPES.get(grade, _FOUR_TURNS))
    game = France(_options(chance, recipe, grade))
    for _ in range(_MAPS_TRIED):
        spare = chance.below(DRAFT, 2) if recipe.twist == "wagons" else 3 + chance.below(DRAFT, 4)
        finished = crowding.crowded(game, chance, spare)
        for _ in range(_GAPS_TRIED):
            if found := _unbuilt(finished, recipe, chance):
                state, plan = found
                is_dealt = dealing.deal(state, plan, recipe.draws, recipe.twist, chance)
                return (state, recipe.turns) if is_dealt else None
    return None


def _options(chance: Chance, recipe: Recipe, grade: int) -> Mapping[str, object]:
    players = chance.pick(DRAFT, (4, 4, 5) if recipe.twist == "station" else (3, 3, 3, 4))
    shared = players > 3 and not chance.below(DRAFT, 4)
    return {
        "players": players,
        "map": chance.pick(DRAFT, _MAPS) if grade > 1 else "small",
        "stations": 1 + shared,
    }


def _unbuilt(finished: FranceState, recipe: Recipe, chance: Chance) -> tuple[FranceState, int] | None:
    """The position a few turns earlier, and the routes that are meant to be built in it."""
    network, own = finished.game.network, chance.shuffled(DRAFT, list(each(finished.built[0])))
    special = {"tunnel": network.where(lambda route: route.is_tunnel), "ferry": network.ferries}
    if recipe.twist in special:
        first = next((route for route in own if special[recipe.twist] >> route & 1), None)
        own.sort(key=lambda route: route != first)
    count = recipe.builds - (recipe.twist == "detour" and chance.below(DRAFT, recipe.builds))
    gaps = set_of(own[:count])
    state = _without(finished, gaps)
    plan = _detour(state, gaps, chance) if recipe.twist == "detour" else gaps
    if not plan & special.get(recipe.twist, plan) or plan.bit_count() != recipe.builds:
        return None
    if not 2 * recipe.builds <= network.spaces(plan) <= min(state.wagons[0], _MOST_SPACES):
        return None
    if recipe.twist == "station" and not _block(state, plan, chance):
        return None
    _place_stations(state, plan, chance)
    if recipe.twist == "tickets" and not _stock_tickets(state, plan, chance):
        return None
    return (state, plan) if _is_called_for(state, plan) else None


def _without(finished: FranceState, gaps: int) -> FranceState:
    state = crowding.blank(finished.game)
    state.tickets = finished.tickets[:]
    for seat, built in enumerate(finished.built):
        crowding.lay(state, seat, built & ~gaps)
    return state


def _completed(state: FranceState, more: int) -> list[int]:
    after = state.copy()
    after.built[0] |= more
    return tickets.completed(after, 0)


def _is_called_for(state: FranceState, plan: int) -> bool:
    """Whether a few tickets are open, and each route of the plan serves one."""
    done = len(_completed(state, plan))
    is_needed = all(len(_completed(state, plan ^ 1 << route)) < done for route in each(plan))
    return is_needed and len(state.tickets[0]) - len(_completed(state, 0)) <= _MOST_OPEN_TICKETS


def _detour(state: FranceState, gaps: int, chance: Chance) -> int:
    """The routes that complete the tickets without one of the gaps, which stays free as a lure."""
    game, built = state.game, state.built[0]
    lure = game.network.between[chance.pick(DRAFT, list(each(gaps)))]
    planned = built
    for ticket in state.tickets[0]:
        ends = game.components.tickets[ticket].ends
        planned |= game.network.cheapest_way(ends, planned, routes.open_to(state, 0) & ~lure) or 0
    return planned & ~built


def _block(state: FranceState, plan: int, chance: Chance) -> bool:
    """Rivals take the plan's routes from one town, so that a single station opens them all."""
    network = state.game.network
    towns = [town for town in chance.shuffled(DRAFT, network.towns) if network.touching[town] & plan]
    hub = max(towns, key=lambda town: (network.touching[town] & plan).bit_count())
    for route in each(network.touching[hub] & plan):
        able = [
            rival
            for rival in range(1, state.game.players)
            if routes.open_to(state, rival) >> route & 1
            and state.wagons[rival] > network.routes[route].length + 2
        ]
        if not able or network.between[route] & ~state.taken != 1 << route:
            return False
        crowding.lay(
            state, max(able, key=lambda r: bool(state.built[r] & network.adjoining[route])), 1 << route
        )
    return True


def _place_stations(state: FranceState, plan: int, chance: Chance) -> None:
    """Some rivals have placed one, on their own lines and away from the plan."""
    network = state.game.network
    for rival in range(1, state.game.players):
        towns = [
            town
            for town in network.towns
            if network.touching[town] & state.built[rival]
            and not network.touching[town] & plan
            and town not in dict(state.stations)
        ]
        if towns and stations.left(state, rival) and chance.below(DRAFT, 2):
            state.stations = tuple(sorted((*state.stations, (chance.pick(DRAFT, towns), rival))))


def _stock_tickets(state: FranceState, plan: int, chance: Chance) -> bool:
    """One ticket of the draw is completed by the plan, and none is completed already."""
    components, network = state.game.components, state.game.network
    before, after = network.groups(state.built[0]), network.groups(state.built[0] | plan)
    unheld = sorted(set(range(len(components.tickets))).difference(*state.tickets))
    ends = {t: components.tickets[t].ends for t in chance.shuffled(DRAFT, unheld)}
    undone = [
        t
        for t, (a, b) in ends.items()
        if before[a] != before[b] and components.draw[components.tickets[t].pile]
    ]
    prize = next((t for t in undone if after[ends[t][0]] == after[ends[t][1]]), None)
    undone.sort(key=lambda ticket: ticket != prize)
    state.stock = tuple(
        tuple([t for t in undone if components.tickets[t].pile == pile][:count])
        for pile, count in enumerate(components.draw)
    )
    return prize is not None
