"""What the jobs that have no train will cost, once trains have been deployed for them."""

from collections.abc import Iterable
from functools import lru_cache
from math import fsum
from operator import mul
from typing import TypeAlias

from rotonde.games.convoi.bot.jobs import NEVER
from rotonde.games.convoi.bot.routes import RETIRE, Job
from rotonde.games.convoi.bot.strong.fares import Deadline, Fares
from rotonde.games.convoi.components import Instruction

#: Some jobs, as an integer with a few bits for the number of each. Adding a job's `unit` adds the job.
Backlog: TypeAlias = int

_BITS = 4
#: More turns than these are as good as these.
FURTHEST = 20


class Prospects:
    def __init__(
        self,
        fares: Fares,
        fastest: int,
        starts: tuple[tuple[int, float], ...],
        cards: tuple[Instruction, ...],
    ) -> None:
        self.fares = fares
        self.fastest = fastest
        self._starts, self._odds = zip(*starts, strict=True)
        self._deploys = min(1.0, fares.insight.supply * sum(card.deploy for card in cards) / len(cards))
        network = fares.atlas.chart.network
        jobs = [Job(city, port) for port in network.ports for city in network.cities]
        self.unit = {job: 1 << _BITS * index for index, job in enumerate(jobs)} | {RETIRE: 0}
        self._costs: dict[tuple[Backlog, int], float] = {}
        self._journeys: dict[tuple[Job, int], list[float]] = {}
        self._kinds: dict[Backlog, list[Job]] = {}

    def backlog(self, jobs: Iterable[Job]) -> Backlog:
        return sum(self.unit[job] for job in jobs)

    def kinds(self, backlog: Backlog) -> list[Job]:
        """Its jobs, each kind once."""
        if (found := self._kinds.get(backlog)) is None:
            mask = (1 << _BITS) - 1
            found = self._kinds[backlog] = [job for job, unit in self.unit.items() if backlog & unit * mask]
        return found

    def cost(self, backlog: Backlog, turns: int) -> float:
        """Each turn may bring a train to any start space, which takes the job that suits it, or none."""
        if (found := self._costs.get((backlog, turns))) is None:
            found = self._costs[backlog, turns] = self._work_out(backlog, min(turns, FURTHEST))
        return found

    def _work_out(self, backlog: Backlog, turns: int) -> float:
        insight, kinds = self.fares.insight, self.kinds(backlog)
        if not turns:
            return insight.failure * sum(backlog // self.unit[job] % (1 << _BITS) for job in kinds)
        waiting = self.cost(backlog, turns - 1)
        best = [waiting + insight.idle] * len(self._starts)
        for job in kinds:
            rest = self.cost(backlog - self.unit[job], turns - 1)
            for start, journey in enumerate(self._journeys_for(job, turns - 1)):
                if journey + rest < best[start]:
                    best[start] = journey + rest
        return waiting + self._deploys * (fsum(map(mul, self._odds, best)) - waiting)

    def _journeys_for(self, job: Job, turns: int) -> list[float]:
        """The cost of a job from each start space."""
        if (found := self._journeys.get((job, turns))) is None:
            insight, deadline = self.fares.insight, Deadline(self.fares.insight, turns)
            found = self._journeys[job, turns] = [NEVER] * len(self._starts)
            for index, start in enumerate(self._starts):
                for fare in self.fares.of(start, job, False)[:1]:
                    rolls = fare.rolls[self.fastest] * insight.new_rolls
                    travel = rolls * (insight.common.roll + insight.roll_fast) + deadline.lateness(rolls)
                    gates = fare.gates * insight.new_gates * deadline.gate_scale
                    found[index] = travel + insight.new_job * deadline.crowding + gates + insight.common.load
        return found


@lru_cache(maxsize=4)
def prospects_of(
    fares: Fares, fastest: int, starts: tuple[tuple[int, float], ...], cards: tuple[Instruction, ...]
) -> Prospects:
    return Prospects(fares, fastest, starts, cards)
