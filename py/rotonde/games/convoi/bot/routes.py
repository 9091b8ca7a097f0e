"""The few sensible routes from a spot to a goal, whatever the switches and signals say today."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from rotonde.games.convoi.bot.chart import AT_SWITCH, Chart, Gate, Step
from rotonde.games.convoi.network import NONE

#: In spaces: the trouble of a gate, the points lost by stopping in a city, and the longest detour.
GATE_SPACES = 3
STOP_SPACES = 1
DETOUR = 10
#: How many ways are kept for one leg of a journey, and how many routes for the whole of it.
WAYS = 3
ROUTES = 5
#: A search passes a spot at most so often: a user's large board may have countless ways that are all as good.
PASSES = 12

Path: TypeAlias = tuple[Step, ...]


class Job(NamedTuple):
    """A cube to bring from its city to a port."""

    city: int
    port: int


#: The job of a train with nothing to fetch: to leave the board, by a port or by a start space.
RETIRE = Job(NONE, NONE)


class Route(NamedTuple):
    #: Its spaces, and some more for each stop.
    length: int
    #: Each gate to open, with its distance and whether its being open now is of any use.
    gates: tuple[tuple[int, Gate, bool], ...]
    #: Each line, the same line the other way, and the distances at which the train enters and leaves it.
    lines: tuple[tuple[int, int, int, int], ...]
    #: The distance to the city where it loads, and that city; or NONE.
    loads_at: int
    city: int
    end: int
    #: The spaces from each stop to the next.
    legs: tuple[int, ...]

    @property
    def effort(self) -> int:
        return self.length + GATE_SPACES * len(self.gates)


class Atlas:
    """Routes, worked out when first asked for. There is at most one entry for each spot and job."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self._before: list[list[tuple[int, Step]]] = [[] for _ in chart.spots]
        for spot in chart.spots:
            for step in chart.steps[spot]:
                self._before[step.to].append((spot, step))
        self._efforts: dict[tuple[int, bool], dict[int, int]] = {}
        self._ways: dict[tuple[int, int, bool], list[Path]] = {}
        self._routes: dict[tuple[int, Job, bool], list[Route]] = {}

    def routes(self, spot: int, job: Job, loaded: bool) -> list[Route]:
        """The easiest first. Empty if the train can no longer do the job."""
        if (found := self._routes.get((spot, job, loaded))) is None:
            if loaded or job == RETIRE:
                found = [self._route(spot, way, NONE) for way in self._paths(spot, job.port, loaded)]
            else:
                found = [
                    self._route(spot, out + back, len(out))
                    for first, out in enumerate(self._paths(spot, job.city, False))
                    for back in self._paths(job.city, job.port, True)[: WAYS - first]
                ]
            found = self._routes[spot, job, loaded] = sorted(found, key=lambda route: route.effort)[:ROUTES]
        return found

    def _paths(self, spot: int, goal: int, loaded: bool) -> list[Path]:
        """The easiest ways to a station or, for NONE, off the board."""
        if spot == goal:
            return [()]
        if (found := self._ways.get((spot, goal, loaded))) is None:
            steps = self.chart.steps[spot]
            if len(steps) == 1 and self.chart.line[steps[0].to] != NONE:
                found = [(steps[0], *way) for way in self._paths(steps[0].to, goal, loaded)]
            else:
                found = self._search(spot, goal, loaded)
            self._ways[spot, goal, loaded] = found
        return found

    def _search(self, origin: int, goal: int, loaded: bool) -> list[Path]:
        """Best first, never entering a spot twice."""
        left = self._effort_to(goal, loaded)
        found: list[Path] = []
        heap: list[tuple[int, int, int, int, Path]] = [(0, 0, 0, 1 << origin, ())]
        limit = min((_effort(s) + left[s.to] for s in self.chart.steps[origin] if s.to in left), default=0)
        count, passes = 0, [0] * len(self.chart.spots)
        while heap and len(found) < WAYS:
            _, _, spent, seen, path = heappop(heap)
            spot = path[-1].to if path else origin
            if path and not left[spot]:
                found.append(path)
                continue
            passes[spot] += 1
            for step in self.chart.steps[spot] if passes[spot] <= PASSES else ():
                if step.to in left and not seen >> step.to & 1:
                    effort = spent + _effort(step)
                    if (total := effort + left[step.to]) <= limit + DETOUR:
                        count += 1
                        heappush(heap, (total, count, effort, seen | 1 << step.to, (*path, step)))
        return found

    def _effort_to(self, goal: int, loaded: bool) -> dict[int, int]:
        """The least effort from each spot that a train can pass on its way there."""
        if (left := self._efforts.get((goal, loaded))) is None:
            left = self._efforts[goal, loaded] = {}
            exits = [spot for spot in self.chart.spots if self._is_exit(spot, loaded)]
            heap = [(0, spot) for spot in (exits if goal == NONE else [goal])]
            while heap:
                effort, spot = heappop(heap)
                if spot not in left:
                    left[spot] = effort
                    for before, step in self._before[spot]:
                        if before not in left and before not in exits:
                            heappush(heap, (effort + _effort(step), before))
        return left

    def _is_exit(self, spot: int, loaded: bool) -> bool:
        return spot in self.chart.network.starts or self.chart.leaves_board(spot, loaded)

    def _route(self, spot: int, path: Path, loads_at: int) -> Route:
        chart = self.chart
        gates: list[tuple[int, Gate, bool]] = []
        spans = {chart.line[spot]: [spot, 0, 0]}
        opened: dict[int, int] = {}
        city = NONE if loads_at == NONE else path[loads_at - 1].to if loads_at else spot
        stops = [0]
        for distance, step in enumerate(path):
            for gate in step.gates:
                # A gate that the train has just used is still open when it turns back.
                if opened.get(gate.group) != gate.bit:
                    gates.append((distance, gate, gate.sort != AT_SWITCH or gate.group not in opened))
                    opened[gate.group] = gate.bit
            spans.setdefault(chart.line[step.to], [step.to, distance, 0])[2] = distance + 1
            if spot in chart.network.stations and distance:
                turns_back = step.needs == path[distance - 1].needs
                if distance == loads_at or turns_back or not chart.open_cities:
                    stops.append(distance)
            spot = step.to
        lines = tuple(
            (line, chart.line[chart.network.opposite[first]], enters, leaves)
            for line, (first, enters, leaves) in spans.items()
            if line != NONE
        )
        legs = tuple(end - start for start, end in pairwise([*stops, len(path)]))
        length = len(path) + STOP_SPACES * (len(legs) - 1)
        return Route(length, tuple(gates), lines, loads_at, city, spot, legs)


def _effort(step: Step) -> int:
    return 1 + GATE_SPACES * len(step.gates)


@lru_cache(maxsize=4)
def atlas_of(chart: Chart) -> Atlas:
    return Atlas(chart)
