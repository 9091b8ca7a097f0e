"""A job and a route for every train, and what the rest of its journey would cost from any spot."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import NamedTuple

from rotonde.games.convoi.bot.chart import AT_SWITCH
from rotonde.games.convoi.bot.jobs import NEVER, assign
from rotonde.games.convoi.bot.routes import RETIRE, Atlas, Job, Route
from rotonde.games.convoi.bot.situation import Situation
from rotonde.games.convoi.bot.weights import Weights
from rotonde.games.convoi.components import colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules.clock import FLAT_PENALTY

#: About how many rolls a train gets from each instruction, and from move cards however late it is.
ROLLS_PER_TURN = 0.55
SPARE_ROLLS = 2.5
#: Two trains on one line are safe if so many rolls apart. So many rolls ahead, timings are twice as vague.
SAFE_GAP = 1.5
VAGUE_AFTER = 2.6


class Outlook(NamedTuple):
    """The rest of a train's journey."""

    #: Its cost with every gate shut, less the prize for its job.
    cost: float
    #: The bit of each gate, and what is saved if it is open.
    savings: tuple[tuple[int, float], ...] = ()
    route: Route | None = None
    #: Whether the train has nothing to fetch. Only the strong bot says.
    idle: bool = False

    def cost_in(self, layout: int) -> float:
        cost = self.cost
        for bit, saving in self.savings:
            if layout & bit:
                cost -= saving
        return cost


#: That of a train in the depot.
NO_JOURNEY = Outlook(0.0)


class Tariff:
    """The part of a route's cost that is the same for every train in every position: gates and loading."""

    def __init__(self, atlas: Atlas, weights: Weights) -> None:
        self.atlas = atlas
        self.weights = weights
        self._fares: dict[tuple[int, Job, bool], list[tuple[Route, Outlook]]] = {}
        self._typical: dict[Job, tuple[float, float]] = {}

    def fares(self, spot: int, job: Job, loaded: bool) -> list[tuple[Route, Outlook]]:
        if (found := self._fares.get((spot, job, loaded))) is None:
            routes = self.atlas.routes(spot, job, loaded)
            found = self._fares[spot, job, loaded] = [(route, self._fare(route)) for route in routes]
        return found

    def typical(self, job: Job) -> tuple[float, float]:
        """The length and the gates of a job, from the better half of the start spaces."""
        if job not in self._typical:
            starts = self.atlas.chart.network.starts
            routes = [route for start in starts for route in self.atlas.routes(start, job, False)[:1]]
            near = sorted(routes, key=lambda route: route.effort)[: (len(routes) + 1) // 2]
            length, gates = sum(r.length for r in near), sum(len(r.gates) for r in near)
            self._typical[job] = (length / len(near), gates / len(near))
        return self._typical[job]

    def _fare(self, route: Route) -> Outlook:
        weights = self.weights
        cost = weights.load if route.loads_at != NONE else 0.0
        if route.end in self.atlas.chart.network.starts:
            cost += FLAT_PENALTY * weights.token
        savings = []
        for distance, gate, may_be_open in route.gates:
            cost += weights.gate[gate.sort]
            if may_be_open:
                far = distance / weights.horizon[gate.sort]
                savings.append((gate.bit, weights.gate[gate.sort] / (1 + far * far)))
        return Outlook(cost, tuple(savings))


@lru_cache(maxsize=4)
def tariff_of(atlas: Atlas, weights: Weights) -> Tariff:
    return Tariff(atlas, weights)


class Planner(ABC):
    """What a judge needs of a plan."""

    #: Each train's job, and the kinds of job that are left for trains still to come.
    jobs: dict[int, Job]
    free_jobs: list[Job]

    def __init__(self, situation: Situation, weights: Weights) -> None:
        self.situation = situation
        self.weights = weights
        self.chart = situation.atlas.chart
        self.speeds = [sum(faces) / len(faces) for faces in situation.dice]
        self.trains = [train for train, spot in enumerate(situation.spots) if spot != NONE]
        self._outlooks: dict[tuple[int, int, int], Outlook] = {}

    def outlook(self, train: int, spot: int, cargo: int) -> Outlook:
        """The best that a train could do from a spot, while the others keep to their plans."""
        key = (train, spot, cargo)
        if (found := self._outlooks.get(key)) is None:
            found = self._outlooks[key] = NO_JOURNEY if spot == NONE else self._look(train, spot, cargo)
        return found

    def gone(self, train: int, spot: int) -> int:
        """The spaces that a train would have run to be on a spot."""
        origin = self.situation.spots[train]
        return 0 if origin == NONE else self.chart.distances(origin).get(spot, 0)

    @abstractmethod
    def _look(self, train: int, spot: int, cargo: int) -> Outlook: ...


class Plan(Planner):
    def __init__(self, situation: Situation, weights: Weights) -> None:
        super().__init__(situation, weights)
        self._tariff = tariff_of(situation.atlas, weights)
        self._haste = weights.haste / (ROLLS_PER_TURN * situation.instructions_left + SPARE_ROLLS)
        #: For each line, the trains that mean to take it, and from when to when, in rolls from now.
        self._bookings: dict[int, dict[int, tuple[float, float]]] = {}

        self._prizes = {job: self._prize(job) for job in situation.jobs} | {RETIRE: 0.0}
        self.jobs, left_over = assign({train: self._bids(train) for train in self.trains}, situation.jobs)
        self.free_jobs = list(dict.fromkeys(left_over))
        self._settle_routes()

    def _prize(self, job: Job) -> float:
        """What a job would cost if it were left to a fast train still in the depot."""
        length, gates = self._tariff.typical(job)
        weights = self.weights
        return self._cost_of_rolls(length / max(self.speeds)) + gates * weights.gate[AT_SWITCH] + weights.job

    def _cost_of_rolls(self, rolls: float) -> float:
        """It grows faster than the journey, because the game is won when the last train is in."""
        return rolls * (self.weights.roll + rolls * self._haste)

    def _travel(self, train: int, job: Job, route: Route) -> float:
        rolls = route.length / self.speeds[colour_of(train)]
        if job == RETIRE:
            return rolls * self.weights.roll * self.weights.idle_roll
        return self._cost_of_rolls(rolls) - self._prizes[job]

    def _bids(self, train: int) -> dict[Job, float]:
        """What each job would cost a train that had the board to itself."""
        layout, spot, cargo = self.situation.layout, self.situation.spots[train], self.situation.cargo[train]
        bids = dict.fromkeys(self._prizes, NEVER)
        for job in bids:
            if cargo in (NONE, job.city):
                for route, fare in self._tariff.fares(spot, job, cargo != NONE):
                    bids[job] = min(bids[job], self._travel(train, job, route) + fare.cost_in(layout))
        # A loaded train holds its cube, so it gives up only if no job of that colour is left for it.
        bids[RETIRE] = min(bids[RETIRE], NEVER / 2)
        return bids

    def _settle_routes(self) -> None:
        """Each train books its route in the light of the others', the loaded ones first; then once more."""
        spots, cargo = self.situation.spots, self.situation.cargo
        for train in 2 * sorted(self.trains, key=lambda train: cargo[train] == NONE):
            for bookings in self._bookings.values():
                bookings.pop(train, None)
            route = self._best(train, spots[train], cargo[train], [self.jobs[train]]).route
            speed = self.speeds[colour_of(train)]
            for line, _, enters, leaves in route.lines if route else ():
                self._bookings.setdefault(line, {})[train] = (enters / speed, leaves / speed)

    def _look(self, train: int, spot: int, cargo: int) -> Outlook:
        own = self.jobs.get(train, RETIRE)
        if self.chart.leaves_board(spot, cargo != NONE):
            if (done := Job(cargo, spot)) not in self.situation.room:
                return NO_JOURNEY
            arrival = self.weights.arrival / (1 + self.situation.instructions_left)
            return Outlook(-self._prizes.get(done, self._prizes[own]) - arrival)
        jobs = [own, *(job for job in self.free_jobs if job != own)]
        return self._best(train, spot, cargo, [job for job in jobs if cargo in (NONE, job.city)])

    def _best(self, train: int, spot: int, cargo: int, jobs: list[Job]) -> Outlook:
        """The cheapest route for any of these jobs, or else off the board."""
        layout, gone = self.situation.layout, self.gone(train, spot)
        best, least = NO_JOURNEY, NEVER
        for job in jobs:
            # In the last turn, a train with nothing to fetch may as well stay where it is.
            if job == RETIRE and not self.situation.instructions_left:
                continue
            for route, fare in self._tariff.fares(spot, job, cargo != NONE):
                extra, gates = self._travel(train, job, route), fare.cost_in(layout)
                if extra + gates < least:
                    extra += self.weights.meeting * self._meeting_risk(train, route, gone)
                    if extra + gates < least:
                        best, least = Outlook(fare.cost + extra, fare.savings, route), extra + gates
        return best if best.route or jobs == [RETIRE] else self._best(train, spot, cargo, [RETIRE])

    def _meeting_risk(self, train: int, route: Route, gone: int) -> float:
        """From 0 to 1: how sure a route is to meet a train head on, if it starts `gone` spaces from now."""
        speed, worst = self.speeds[colour_of(train)], 0.0
        for _, reverse, enters, leaves in route.lines:
            if bookings := self._bookings.get(reverse):
                for other, (other_enters, other_leaves) in bookings.items():
                    if other != train:
                        start = max((gone + enters) / speed, other_enters)
                        gap = max(0.0, start - min((gone + leaves) / speed, other_leaves))
                        # Distant meetings are less sure, and leave more room to put things right.
                        vagueness = 1 + start / VAGUE_AFTER
                        worst = max(worst, (1 - gap / (SAFE_GAP * vagueness)) / vagueness)
        return worst
