"""What a route is worth in the race for the longest path."""

from collections.abc import Mapping
from functools import lru_cache
from math import sqrt

from rotonde.core.bits import each
from rotonde.games.france.bot.extras import path_ends
from rotonde.games.france.bot.strong.craft import Craft
from rotonde.games.france.bot.strong.rivals import Reading
from rotonde.games.france.longest import longest_path
from rotonde.games.france.network import Network
from rotonde.games.france.state import FranceState

#: In a network of more routes than this, paths are too dear to measure, and only their ends are extended.
MEASURED = 22
#: The share of a seat's unplanned wagons that lengthen its path.
INTO_PATH = 0.4
#: How far a lead may be from its estimate, in spaces: at the end, and for each wagon that a rival has left.
DOUBT, DOUBT_A_WAGON = 1.5, 0.25


def path_prizes(
    craft: Craft, state: FranceState, readings: Mapping[int, Reading], planned: int, among: int
) -> dict[int, float]:
    """For those of these routes that would lengthen the seat's path, once its plan is built."""
    network, seat = state.game.network, state.active
    whole = state.built[seat] | planned
    if not among:
        return {}
    to_beat, wagons = max(_expected(state, rival, reading) for rival, reading in readings.items())
    lead, doubt = longest_path(network, whole).length - to_beat, DOUBT + DOUBT_A_WAGON * wagons
    spare = state.wagons[seat] - network.spaces(planned)

    def chance(spaces: float) -> float:
        return spaces / sqrt(doubt * doubt + spaces * spaces) / 2

    found = {}
    for route, gain in _gains(network, whole, among & ~whole).items():
        others = lead + INTO_PATH * max(0, spare - network.routes[route].length)
        found[route] = craft.path_race * (chance(others + gain) - chance(others))
    return found


def _expected(state: FranceState, rival: int, reading: Reading) -> tuple[float, int]:
    """A rival's path at the end of the game, and the wagons that it has left."""
    network, wagons = state.game.network, state.wagons[rival]
    likely = sum([1 << route for route, share in reading.wanted.items() if share > 1 / 2])
    likely = likely if network.spaces(likely) <= wagons else 0
    length = longest_path(network, state.built[rival] | likely).length
    return length + INTO_PATH * (wagons - network.spaces(likely)), wagons


def _gains(network: Network, whole: int, among: int) -> dict[int, int]:
    if whole.bit_count() > MEASURED:
        return {route: network.routes[route].length for route in each(among & path_ends(network, whole))}
    gains = {route: _gain(network, whole, route) for route in each(among) if network.adjoining[route] & whole}
    return {route: gain for route, gain in gains.items() if gain}


@lru_cache(maxsize=256)
def _gain(network: Network, whole: int, route: int) -> int:
    return longest_path(network, whole | 1 << route).length - longest_path(network, whole).length
