"""The strong bot's jobs and routes. A job is worth what it would cost if left to the trains to come."""

from itertools import permutations
from operator import itemgetter

from rotonde.games.convoi.bot.jobs import EPSILON, NEVER
from rotonde.games.convoi.bot.plan import NO_JOURNEY, Outlook, Planner
from rotonde.games.convoi.bot.routes import RETIRE, Job
from rotonde.games.convoi.bot.situation import Situation
from rotonde.games.convoi.bot.strong.fares import Deadline, Fare
from rotonde.games.convoi.bot.strong.prospects import Backlog, Prospects
from rotonde.games.convoi.bot.strong.timetable import Timetable
from rotonde.games.convoi.components import FLEETS, TRAINS, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules.clock import FLAT_PENALTY

#: `idle_roll` is the price with so many turns left.
WHOLE_PILE = 16
#: Other trains seldom make a route cheaper by more than this, so one that is further behind is not studied.
WINDFALL = 0.5


class StrongPlan(Planner):
    def __init__(self, situation: Situation, prospects: Prospects) -> None:
        insight = self.insight = prospects.fares.insight
        super().__init__(situation, insight.common)
        self.turns = situation.instructions_left
        self._prospects = prospects
        self._deadline = Deadline(insight, self.turns)
        missing = max(0, len(situation.jobs) - len(self.trains))
        #: From 0 to 1: how much more trains are wanted.
        self.want = missing / (missing + insight.want)
        self._prices = [self._prices_for(colour) for colour in range(len(FLEETS))]
        self._timetable = Timetable(insight, [self.speeds[colour_of(t)] for t in range(len(TRAINS))])
        self._quotes: dict[tuple[int, int, Job, bool], list[tuple[float, Fare]]] = {}
        self._prizes: dict[int, dict[Job, float]] = {}

        self._backlog = prospects.backlog(situation.jobs)
        self._bids = {train: self._bids_of(train) for train in self.trains}
        self.jobs = dict.fromkeys(self.trains, RETIRE)
        while sum(map(self._change_job, self.trains)) or self._take_over_jobs():
            pass
        self.free_jobs = prospects.kinds(self._backlog)
        self._book_routes()

    @property
    def missing(self) -> int:
        """How many jobs have no train."""
        return len(self.situation.jobs) - sum(job != RETIRE for job in self.jobs.values())

    def baseline(self) -> float:
        """What turns the sum of the trains' outlooks into the cost of all the work that is left."""
        cost = self._later(self._backlog)
        for train, job in self.jobs.items():
            cost += self._prizes_of(train)[job]
        return cost

    def _prices_for(self, colour: int) -> tuple[float, float, float]:
        """A roll on a job, a roll with nothing to fetch, and being on the board at all."""
        insight, fast = self.insight, self.speeds[colour] / max(self.speeds)
        all_out = all(self.situation.spots[train] != NONE for train in FLEETS[colour])
        recycle = self.want * fast * fast * (insight.recycle + all_out * insight.recycle_last)
        return (
            insight.common.roll + insight.roll_fast * fast + recycle,
            insight.common.idle_roll * self.turns / WHOLE_PILE + recycle * insight.idle_recycle,
            insight.linger * self._deadline.crowding + insight.linger_fast * recycle,
        )

    def _quote(self, colour: int, spot: int, job: Job, loaded: bool) -> list[tuple[float, Fare]]:
        """Each route for a job, and its cost to a train that had the board to itself."""
        if (found := self._quotes.get((colour, spot, job, loaded))) is None:
            cost = self._idle_cost if job == RETIRE else self._job_cost
            fares = self._prospects.fares.of(spot, job, loaded)
            found = self._quotes[colour, spot, job, loaded] = [(cost(colour, fare), fare) for fare in fares]
        return found

    def _job_cost(self, colour: int, fare: Fare) -> float:
        layout, gates, rolls = self.situation.layout, fare.gates, fare.rolls[colour]
        for bit, saving in fare.savings:
            if layout & bit:
                gates -= saving
        roll, _, linger = self._prices[colour]
        cost = rolls * roll + self._deadline.lateness(rolls) + gates * self._deadline.gate_scale
        cost += linger * rolls / (rolls + self.insight.linger_rolls)
        return cost if fare.route.loads_at == NONE else cost + self.weights.load

    def _idle_cost(self, colour: int, fare: Fare) -> float:
        layout, gates = self.situation.layout, 0.0
        for distance, gate, cost, saving in fare.tolls:
            gates += (cost - saving if layout & gate.bit else cost) * self._reach(colour, distance)
        cost = gates * self.insight.idle_gate + fare.rolls[colour] * self._prices[colour][1]
        if fare.route.end in self.chart.network.starts:
            cost += FLAT_PENALTY * self.insight.idle_token * self._reach(colour, sum(fare.route.legs))
        return cost

    def _reach(self, colour: int, distance: int) -> float:
        """The chance that a train with nothing to fetch goes so far before the game ends."""
        far = distance / (
            self.speeds[colour] * (self.insight.idle_reach + self.insight.idle_pace * self.turns)
        )
        return 1 / (1 + far * far)

    def _bids_of(self, train: int) -> dict[Job, float]:
        """What each job would cost a train. A loaded one gives up only if no job is left for its cube."""
        spot, cargo = self.situation.spots[train], self.situation.cargo[train]
        bids = dict.fromkeys(self._prospects.kinds(self._backlog), NEVER) | {RETIRE: NEVER / 2}
        for job in bids:
            if cargo in (NONE, job.city):
                for cost, _ in self._quote(colour_of(train), spot, job, cargo != NONE):
                    bids[job] = min(bids[job], cost)
        return bids

    def _later(self, backlog: Backlog) -> float:
        return self._prospects.cost(backlog, self.turns)

    def _pick(self, train: int, backlog: Backlog) -> tuple[float, Job]:
        """A train's best job among these, and its cost together with that of the rest."""
        bids, unit = self._bids[train], self._prospects.unit
        best, least = RETIRE, bids[RETIRE] + self._later(backlog)
        for job in self._prospects.kinds(backlog):
            if bids[job] < NEVER and (cost := bids[job] + self._later(backlog - unit[job])) < least:
                best, least = job, cost
        return least, best

    def _change_job(self, train: int) -> bool:
        own, unit = self.jobs[train], self._prospects.unit
        cost, job = self._pick(train, self._backlog + unit[own])
        if cost >= self._bids[train][own] + self._later(self._backlog) - EPSILON:
            return False
        self.jobs[train], self._backlog = job, self._backlog + unit[own] - unit[job]
        return True

    def _take_over_jobs(self) -> bool:
        """A train takes another's job wherever that pays, once the other has picked again."""
        jobs, bids, unit, changed = self.jobs, self._bids, self._prospects.unit, False
        for taker, giver in permutations(self.trains, 2):
            own, taken = jobs[taker], jobs[giver]
            if taken not in (RETIRE, own) and bids[taker][taken] < NEVER:
                cost, job = self._pick(giver, self._backlog + unit[own])
                before = bids[taker][own] + bids[giver][taken] + self._later(self._backlog)
                if bids[taker][taken] + cost < before - EPSILON:
                    jobs[taker], jobs[giver], changed = taken, job, True
                    self._backlog += unit[own] - unit[job]
        return changed

    def _book_routes(self) -> None:
        """Each train books its route in the light of the others', the loaded ones first; then once more."""
        spots, cargo = self.situation.spots, self.situation.cargo
        for train in 2 * sorted(self.trains, key=lambda train: cargo[train] == NONE):
            if route := self._best(train, spots[train], cargo[train], {self.jobs[train]: 0.0}).route:
                self._timetable.book(train, route)

    def _prizes_of(self, train: int) -> dict[Job, float]:
        """What a train would spare the others by doing each job open to it. A new one may relieve another."""
        if (prizes := self._prizes.get(train)) is None:
            unit = self._prospects.unit
            backlog = self._backlog + unit[self.jobs.get(train, RETIRE)]
            whole = self._later(backlog)
            prizes = {job: whole - self._later(backlog - unit[job]) for job in self._prospects.kinds(backlog)}
            for other, job in () if train in self.jobs else self.jobs.items():
                if job != RETIRE and self.situation.cargo[other] == NONE:
                    relief = self._bids[other][job] + whole - self._pick(other, backlog)[0]
                    prizes[job] = max(relief, prizes.get(job, relief))
            prizes[RETIRE] = 0.0
            self._prizes[train] = prizes
        return prizes

    def _look(self, train: int, spot: int, cargo: int) -> Outlook:
        own, prizes = self.jobs.get(train, RETIRE), self._prizes_of(train)
        if self.chart.leaves_board(spot, cargo != NONE):
            if (done := Job(cargo, spot)) not in self.situation.room:
                return NO_JOURNEY
            return Outlook(-prizes.get(done, prizes[own]) - self.weights.arrival / (1 + self.turns))
        choices = {
            job: prize
            for job, prize in prizes.items()
            if cargo in (NONE, job.city) and (job != RETIRE or own == RETIRE)
        }
        return self._best(train, spot, cargo, choices)

    def _best(self, train: int, spot: int, cargo: int, prizes: dict[Job, float]) -> Outlook:
        """The cheapest route for any of these jobs, less its prize; or else off the board."""
        quotes = [
            (cost - prize, job == RETIRE, fare)
            for job, prize in prizes.items()
            # In the last turn, a train with nothing to fetch may as well stay where it is.
            if self.turns or job != RETIRE
            for cost, fare in self._quote(colour_of(train), spot, job, cargo != NONE)
        ]
        if not quotes:
            return NO_JOURNEY if RETIRE in prizes else self._best(train, spot, cargo, {RETIRE: 0.0})
        gone, best, least = self.gone(train, spot), NO_JOURNEY, NEVER
        for alone, idle, fare in sorted(quotes, key=itemgetter(0)):
            if alone >= least + WINDFALL:
                break
            cost = alone + self._timetable.traffic(train, fare.route, gone)
            cost, outlook = self._through_gates(train, fare, gone, cost, idle)
            if cost < least:
                best, least = outlook, cost
        return best

    def _through_gates(
        self, train: int, fare: Fare, gone: int, cost: float, idle: bool
    ) -> tuple[float, Outlook]:
        """A route's cost as things stand, and its outlook, given what other trains do to its gates."""
        layout, timetable, scale = self.situation.layout, self._timetable, self._deadline.gate_scale
        savings, saved = [], 0.0
        for toll in fare.tolls:
            distance, gate, _, saving = toll
            is_open = layout & gate.bit != 0
            if idle:
                scale = self.insight.idle_gate * self._reach(colour_of(train), distance)
            if gate.group in timetable.claims:
                added, share = timetable.passing(train, toll, gone, is_open)
                cost += scale * added
                saving *= share
            if saving:
                savings.append((gate.bit, scale * saving))
                saved += is_open * scale * saving
        return cost, Outlook(cost + saved, tuple(savings), fare.route, idle)
