"""This game's figure in `rotonde bench`: the longest path, on the largest networks of a game."""

import time
from collections.abc import Iterator

from rotonde.core.bits import each
from rotonde.core.chance import Chance
from rotonde.games.france.game import France
from rotonde.games.france.longest import longest_path
from rotonde.games.france.network import Network

NETWORKS = 200
TARGET_MS = 50


def connected_network(network: Network, wagons: int, seed: int) -> int:
    """Routes grown at random from one, until they take all the wagons.

    Odd seeds favour short routes: the more routes there are, the harder the search.
    """
    chance = Chance.seeded(seed, ["routes"])
    while True:
        built = barred = 0
        near = network.within(wagons)
        while choices := each(near & ~barred & network.within(wagons - network.spaces(built))):
            draws = [chance.pick("routes", choices) for _ in range(4 if seed % 2 else 1)]
            route = min(draws, key=lambda route: network.routes[route].length)
            near = network.adjoining[route] | (near if built else 0)
            built, barred = built | 1 << route, barred | network.between[route]
        if network.spaces(built) == wagons:
            return built


def figures() -> Iterator[tuple[str, float, float, str]]:
    game, times = France({"map": "big", "players": 3}), []
    for seed in range(NETWORKS):
        routes = connected_network(game.network, game.allowance.wagons, seed)
        longest_path.cache_clear()
        start = time.perf_counter()
        longest_path(game.network, routes)
        times.append((time.perf_counter() - start) * 1000)
    detail = f"median {sorted(times)[NETWORKS // 2]:.1f} ms, {NETWORKS} networks, CPython"
    yield "longest path, worst", max(times), TARGET_MS, detail
