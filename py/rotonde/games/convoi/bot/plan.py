"""A job and a route for every train, and what the rest of its journey would cost from any spot."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from rotonde.games.convoi.bot.chart import AT_SWITCH, ON_LINE, chart_of
from rotonde.games.convoi.bot.jobs import NEVER, assign, open_jobs
from rotonde.games.convoi.bot.routes import RETIRE, Atlas, Job, Route, atlas_of
from rotonde.games.convoi.bot.weights import Weights
from rotonde.games.convoi.components import COLOURS, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules.clock import FLAT_PENALTY
from rotonde.games.convoi.rules.ports import has_room
from rotonde.games.convoi.state import ConvoiState

#: About how many rolls one instruction gives a train.
ROLLS_PER_TURN = 0.55
#: Longer than any route.
FAR = 200
#: How many of a train's routes are weighed against the other trains' plans.
SHORTLIST = 4
#: The colour whose speed is expected of a train still to be deployed.
TYPICAL_COLOUR = COLOURS.index("brown")


class Outlook(NamedTuple):
    """The rest of a train's journey."""

    #: Its cost with every gate shut, less the prize for its job.
    cost: float
    #: The bit of each gate, and what is saved if it is open.
    savings: tuple[tuple[int, float], ...] = ()
    route: Route | None = None
    job: Job = RETIRE

    def cost_in(self, layout: int) -> float:
        cost = self.cost
        for bit, saving in self.savings:
            if layout & bit:
                cost -= saving
        return cost


@lru_cache(maxsize=4)
def _gate_tables(weights: Weights) -> tuple[tuple[float, ...], list[list[float]]]:
    """By sort of gate: the price of opening one, and what an open one saves at each distance."""
    prices = (weights.switch, weights.city_signal, weights.line_signal)
    horizons = (weights.switch_horizon, weights.city_horizon, weights.line_horizon)
    return prices, [
        [price / (1 + distance * distance / (horizon * horizon)) for distance in range(FAR)]
        for price, horizon in zip(prices, horizons, strict=True)
    ]


@lru_cache(maxsize=64)
def _typical_journey(atlas: Atlas, job: Job) -> tuple[float, float]:
    """The length and the gates of a job, from the better half of the start spaces."""
    routes = [route for start in atlas.chart.network.starts for route in atlas.routes(start, job, False)[:1]]
    near = sorted(routes, key=lambda route: route.effort)[: (len(routes) + 1) // 2]
    return sum(r.length for r in near) / len(near), sum(len(r.gates) for r in near) / len(near)


class Plan:
    def __init__(self, state: ConvoiState, weights: Weights) -> None:
        self.state = state
        self.weights = weights
        self.chart = chart_of(state.game.network, state.game.components.open_cities)
        self.atlas = atlas_of(self.chart)
        self.layout = self.chart.layout(state)
        self.speeds = [sum(faces) / len(faces) for faces in state.game.components.dice]
        self.trains = [train for train, spot in enumerate(state.spots) if spot != NONE]
        self._prices, self._savings = _gate_tables(weights)
        self._haste = weights.haste / (ROLLS_PER_TURN * len(state.pile) + weights.spare_rolls)
        self._outlooks: dict[tuple[int, int, int], Outlook] = {}
        #: Who means to use each group of gates and each line, and when, in rolls from now.
        self._gate_claims: dict[int, list[tuple[int, float, int]]] = {}
        self._line_claims: dict[int, list[tuple[int, float, float]]] = {}

        jobs = open_jobs(state, self.atlas)
        self.prizes = {job: self._prize(job) for job in jobs} | {RETIRE: 0.0}
        self.jobs, self.free_jobs = assign({train: self._bids(train) for train in self.trains}, jobs)
        self._settle_routes()

    def outlook(self, train: int, spot: int, cargo: int) -> Outlook:
        """The best that a train could do from a spot, while the others keep to their plans."""
        key = (train, spot, cargo)
        if (found := self._outlooks.get(key)) is None:
            found = self._outlooks[key] = self._look(train, spot, cargo)
        return found

    def _prize(self, job: Job) -> float:
        """What a job would cost if it were left to a train still in the depot."""
        length, gates = _typical_journey(self.atlas, job)
        rolls = length / self.speeds[TYPICAL_COLOUR]
        return self._cost_of_rolls(rolls) + gates * self.weights.switch + self.weights.job

    def _cost_of_rolls(self, rolls: float) -> float:
        """It grows faster than the journey, because the game is won when the last train is in."""
        return rolls * (self.weights.roll + rolls * self._haste)

    def _travel(self, train: int, job: Job, route: Route) -> float:
        """The cost of a route, apart from its gates and the other trains."""
        weights = self.weights
        rolls = route.length / self.speeds[colour_of(train)]
        if job == RETIRE:
            penalty = FLAT_PENALTY * weights.token if route.end in self.chart.network.starts else 0.0
            return rolls * weights.roll * weights.idle_roll + penalty
        return self._cost_of_rolls(rolls) + weights.load * (route.loads_at != NONE) - self.prizes[job]

    def _alone(self, train: int, job: Job, route: Route) -> float:
        """The cost of a route to a train that had the board to itself."""
        cost = self._travel(train, job, route)
        layout, prices, savings = self.layout, self._prices, self._savings
        for distance, gate, may_be_open in route.gates:
            cost += prices[gate.sort]
            if may_be_open and layout & gate.bit:
                cost -= savings[gate.sort][distance]
        return cost

    def _bids(self, train: int) -> dict[Job, float]:
        spot, cargo = self.state.spots[train], self.state.cargo[train]
        bids = dict.fromkeys(self.prizes, NEVER)
        for job in bids:
            if cargo in (NONE, job.city):
                routes = self.atlas.routes(spot, job, cargo != NONE)
                bids[job] = min((self._alone(train, job, route) for route in routes), default=NEVER)
        # A loaded train holds its cube, so no other can take the job from it.
        bids[RETIRE] = min(bids[RETIRE], NEVER / 2)
        return bids

    def _settle_routes(self) -> None:
        """Each train picks its route in the light of the others', the loaded ones first; then once more."""
        state = self.state
        order = sorted(self.trains, key=lambda train: state.cargo[train] == NONE)
        chosen: dict[int, Route] = {}
        for train in order * 2:
            route = self._best(train, state.spots[train], state.cargo[train], [self.jobs[train]]).route
            if route is not None and route is not chosen.get(train):
                if train in chosen:
                    self._withdraw(train, chosen[train])
                self._claim(train, route)
                chosen[train] = route

    def _claim(self, train: int, route: Route) -> None:
        speed = self.speeds[colour_of(train)]
        for distance, gate, _ in route.gates:
            self._gate_claims.setdefault(gate.group, []).append((train, distance / speed, gate.bit))
        for line, _, enters, leaves in route.lines:
            self._line_claims.setdefault(line, []).append((train, enters / speed, leaves / speed))

    def _withdraw(self, train: int, route: Route) -> None:
        for _, gate, _ in route.gates:
            self._gate_claims[gate.group] = [c for c in self._gate_claims[gate.group] if c[0] != train]
        for line, *_ in route.lines:
            self._line_claims[line] = [c for c in self._line_claims[line] if c[0] != train]

    def _look(self, train: int, spot: int, cargo: int) -> Outlook:
        if spot == NONE:
            return Outlook(0.0)
        own = self.jobs.get(train, RETIRE)
        if self.chart.leaves_board(spot, cargo != NONE):
            delivers = cargo != NONE and has_room(self.state, spot, cargo)
            return Outlook(-self.prizes.get(Job(cargo, spot), self.prizes[own]) if delivers else 0.0)
        jobs = [job for job in dict.fromkeys([own, *self.free_jobs]) if cargo in (NONE, job.city)]
        return self._best(train, spot, cargo, jobs)

    def _best(self, train: int, spot: int, cargo: int, jobs: list[Job]) -> Outlook:
        options = [(job, route) for job in jobs for route in self.atlas.routes(spot, job, cargo != NONE)]
        options = options or [(RETIRE, route) for route in self.atlas.routes(spot, RETIRE, cargo != NONE)]
        options.sort(key=lambda option: self._alone(train, *option))
        origin = self.state.spots[train]
        gone = 0 if origin == NONE else self.chart.distances(origin).get(spot, 0)
        return min(
            (self._in_traffic(train, job, route, gone) for job, route in options[:SHORTLIST]),
            key=lambda outlook: outlook.cost_in(self.layout),
            default=Outlook(0.0),
        )

    def _in_traffic(self, train: int, job: Job, route: Route, gone: int) -> Outlook:
        """A route among the others' claims, for a train that has come `gone` spaces to its start."""
        weights, speed = self.weights, self.speeds[colour_of(train)]
        cost = self._travel(train, job, route) + weights.meeting * self._meeting_risk(train, route, gone)
        savings = []
        for distance, gate, may_be_open in route.gates:
            price, saving = self._prices[gate.sort], self._savings[gate.sort][distance]
            when = (gone + distance) / speed
            # The last train through before this one leaves the gate as it needed it.
            last, left_open = -1.0, 0
            for other, time, bit in self._gate_claims.get(gate.group, ()):
                if other != train and last < time and (time < when or (time == when and other < train)):
                    last, left_open = time, bit
            if left_open == gate.bit:
                if gate.sort != ON_LINE or when - last < 2:
                    price, saving = price * weights.shared, saving * weights.shared
            elif left_open:
                price += weights.contested / (1 + when - last)
                may_be_open = may_be_open and gate.sort != AT_SWITCH
            cost += price
            if may_be_open:
                savings.append((gate.bit, saving))
        return Outlook(cost, tuple(savings), route, job)

    def _meeting_risk(self, train: int, route: Route, gone: int) -> float:
        """From 0 to 1: how sure the route is to meet another train head on."""
        speed, worst = self.speeds[colour_of(train)], 0.0
        for _, reverse, enters, leaves in route.lines:
            for other, other_enters, other_leaves in self._line_claims.get(reverse, ()):
                if other != train:
                    start = max((gone + enters) / speed, other_enters)
                    gap = max(0.0, start - min((gone + leaves) / speed, other_leaves))
                    # Timings grow vaguer with distance, and leave more room to put things right.
                    vagueness = 1 + start / 4
                    worst = max(worst, (1 - gap / (1.5 * vagueness)) / vagueness)
        return worst


def mean(values: list[float]) -> float:
    """With `fsum`, since `sum` rounds differently from one Python to the next."""
    return fsum(values) / len(values)
