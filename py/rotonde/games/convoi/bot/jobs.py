"""The cubes still to be delivered, and which train goes for which."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from rotonde.games.convoi.bot.routes import RETIRE, Atlas, Job
from rotonde.games.convoi.state import ConvoiState

#: The cost of what a train cannot do.
NEVER = 1e6
#: Less than any gain that matters, and more than any rounding error.
EPSILON = 1e-6


def open_jobs(state: ConvoiState, atlas: Atlas) -> list[Job]:
    """One job for each empty space in a port."""
    game, network = state.game, state.game.network
    jobs = [
        Job(city, port)
        for port, cubes in zip(network.ports, state.delivered, strict=True)
        for city in network.cities
        for _ in range(game.colour_spaces - cubes[city])
    ]
    for port, cubes in zip(network.ports, state.delivered, strict=True):
        extras = sum(max(0, count - game.colour_spaces) for count in cubes)
        for _ in range(game.extra_spaces - extras):
            jobs += _extra_job(state, atlas, jobs, port)
    return jobs


def _extra_job(state: ConvoiState, atlas: Atlas, jobs: list[Job], port: int) -> list[Job]:
    """A space for any colour goes to a spare cube that is on its way, or else to the nearest."""
    choices = []
    for city in state.game.network.cities:
        spare_on_board = state.cargo.count(city) - sum(job.city == city for job in jobs)
        if spare_on_board + state.goods[city] > 0:
            job = Job(city, port)
            choices.append((spare_on_board <= 0, atlas.routes(city, job, True)[0].effort, job))
    return [min(choices)[2]] if choices else []


def assign(costs: Mapping[int, Mapping[Job, float]], jobs: Sequence[Job]) -> tuple[dict[int, Job], list[Job]]:
    """Each train's job, and the jobs left over. Trains choose in turn, then swap while that pays."""
    free = list(jobs)
    given: dict[int, Job] = {}

    def improve(train: int) -> bool:
        best = min([*free, RETIRE], key=costs[train].__getitem__)
        if costs[train][best] > costs[train][given[train]] - EPSILON:
            return False
        if given[train] != RETIRE:
            free.append(given[train])
        if best != RETIRE:
            free.remove(best)
        given[train] = best
        return True

    def swap(a: int, b: int) -> bool:
        if costs[a][given[b]] + costs[b][given[a]] > costs[a][given[a]] + costs[b][given[b]] - EPSILON:
            return False
        given[a], given[b] = given[b], given[a]
        return True

    given.update(dict.fromkeys(costs, RETIRE))
    while sum(map(improve, costs)) + sum(swap(a, b) for a, b in combinations(costs, 2)):
        pass
    return given, free
