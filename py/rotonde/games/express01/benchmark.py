"""This game's figure in `rotonde bench`: the best route on a fully built map, with every share held."""

import time
from collections.abc import Iterator
from itertools import islice

from rotonde.core.chance import Chance
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.components import Components
from rotonde.games.express01.game import Express01
from rotonde.games.express01.routes import Network
from rotonde.games.express01.rules import placement

MAPS = 100
TRIES = 3
TARGET_MS = 20


def fully_built(components: Components, seed: int) -> list[int]:
    """Every site, upgraded as far as it will go, as if the piles never ran out.

    Of a few cards drawn, the one that joins the most track is laid: a dense network is the hardest to search.
    """
    chance, exits = Chance.seeded(seed, ["cards"]), components.deck.exits
    laid = [BASE for _ in components.chart.sites]
    while True:
        choices = [(site, placement.fitting(components, laid, site).lies) for site in range(len(laid))]
        if not (choices := [(site, lies) for site, lies in choices if lies]):
            return laid
        site, lies = chance.pick("cards", choices)
        sides = placement.approaches(components, laid, site)
        draws = [chance.pick("cards", lies) for _ in range(4)]
        laid[site] = max(draws, key=lambda lie: (exits[lie] & sides).bit_count() + exits[lie].bit_count())


def fully_built_maps(components: Components, count: int) -> Iterator[list[int]]:
    """Those of the first seeds that leave no base card."""
    maps = (fully_built(components, seed) for seed in range(100 * count))
    yield from islice((laid for laid in maps if BASE not in laid), count)


def _time_ms(components: Components, laid: list[int], company: int) -> float:
    """The least of a few fresh tries, which leaves out pauses of the machine or the collector."""
    times = []
    for _ in range(TRIES):
        start = time.perf_counter()
        Network(components, laid).best_route(company, components.deck.shares[company].bit_count())
        times.append((time.perf_counter() - start) * 1000)
    return min(times)


def figures() -> Iterator[tuple[str, float, float, str]]:
    times = []
    for map_id in ("germany", "usa"):
        components = Express01({"map": map_id}).components
        for laid in fully_built_maps(components, MAPS // 2):
            times += [_time_ms(components, laid, company) for company in range(len(COMPANIES))]
    detail = (
        f"median {sorted(times)[len(times) // 2]:.1f} ms, {MAPS} fully built maps, best of {TRIES}, CPython"
    )
    yield "best route, worst", max(times), TARGET_MS, detail
