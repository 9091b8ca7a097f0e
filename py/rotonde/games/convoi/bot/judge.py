"""The cost of a position: every train's journey, and what the next instruction may do to it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rotonde.games.convoi.bot.chart import End, Gate
from rotonde.games.convoi.bot.jobs import NEVER
from rotonde.games.convoi.bot.plan import Planner
from rotonde.games.convoi.bot.routes import Route
from rotonde.games.convoi.components import COLOURS, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules.clock import FLAT_PENALTY

#: A gate within so many spaces of a start counts so many times more, for a train that is not there yet.
NEAR_START = 6
NEAR_START_DEMAND = 3


class Scene(NamedTuple):
    """A position as imagined within a turn."""

    layout: int
    #: The number, spot and cargo of each train on the board.
    trains: tuple[tuple[int, int, int], ...]


class Judge:
    #: The colour that is favoured at deployment.
    fastest = COLOURS.index("black")

    def __init__(self, plan: Planner) -> None:
        self.plan = plan
        situation = self.situation = plan.situation
        self.weights = plan.weights
        self.chart = plan.chart
        places = tuple((train, situation.spots[train], situation.cargo[train]) for train in plan.trains)
        #: The position as it stands.
        self.scene = Scene(situation.layout, places)
        #: For each colour, each face of its die and its chance.
        self.dice = [
            [(face, count / len(faces)) for face, count in sorted(Counter(faces).items())]
            for faces in situation.dice
        ]
        #: For a train in a place: the bits of a layout that concern it, and its cost under each value seen.
        self._known: dict[tuple[int, int, int], tuple[int, dict[int, float]]] = {}

    @cached_property
    def move_odds(self) -> list[float]:
        """For each colour, the chance that the next instruction moves it."""
        coming, odds = self.situation.coming, [0.0] * len(COLOURS)
        for card in coming:
            for colour in range(len(COLOURS)):
                odds[colour] += (1 if colour in card.colours else self.weights.wild[card.wild]) / len(coming)
        return odds

    @cached_property
    def arrivals(self) -> dict[int, float]:
        """For each start space, the chance that the next instruction wants it."""
        coming = self.situation.coming
        deployments = sum(card.deploy for card in coming) / max(1, len(coming))
        return {spot: odds * deployments for spot, odds in self.situation.starts}

    @cached_property
    def standby(self) -> dict[int, float]:
        """For the bit of each gate, what its being open is worth to trains still in the depot."""
        return {bit: demand * self.weights.standby for bit, demand in self.demand(to_port=True).items()}

    def demand(self, *, to_port: bool) -> dict[int, float]:
        """How much the next train is likely to want each gate, as far as its city or all the way."""
        demand: dict[int, float] = {}
        for route, odds in self.next_routes():
            for distance, gate, _ in route.gates:
                if to_port or distance < route.loads_at:
                    share = NEAR_START_DEMAND if distance < NEAR_START else 1
                    demand[gate.bit] = demand.get(gate.bit, 0.0) + odds * share
        return demand

    def next_routes(self) -> Iterator[tuple[Route, float]]:
        """The route to the nearest free job from each start space, and the chance of that start."""
        atlas = self.situation.atlas
        for start, odds in self.situation.starts:
            if routes := [r for job in self.plan.free_jobs for r in atlas.routes(start, job, False)[:1]]:
                yield min(routes, key=lambda route: route.loads_at), odds

    def fine(self, tokens: int) -> float:
        """The cost of losing so many time tokens."""
        return tokens * self.weights.token

    def cost(self, scene: Scene) -> float:
        """The cost of ending the turn like this."""
        layout, total = scene.layout, 0.0
        for place in scene.trains:
            if (known := self._known.get(place)) is None:
                known = self._known[place] = (self._concerns(*place), {})
            concerns, costs = known
            if (cost := costs.get(seen := layout & concerns)) is None:
                # All else is taken as it stands, so that the cost depends on nothing but its key.
                cost = costs[seen] = self._train_cost(seen | self.scene.layout & ~concerns, *place)
            total += cost
        return total

    def journey(self, layout: int, train: int, spot: int, cargo: int) -> float:
        """The cost of the rest of one train's journey."""
        cost = self.plan.outlook(train, spot, cargo).cost_in(layout)
        if spot != NONE and layout & self.chart.oncoming[spot]:
            cost += self.weights.facing
        return cost

    def best_end(
        self, layout: int, train: int, cargo: int, ends: list[End], queue: float = 1.0
    ) -> tuple[float, End]:
        """The cost of the end that a player would choose, time tokens included, and that end."""
        best, least = ends[0], NEVER
        for end in ends:
            cost = self.journey(layout, train, end.spot, cargo)
            if end.tokens:
                cost += self.fine(end.tokens) * (queue if end.queued else 1.0)
            if cost < least:
                best, least = end, cost
        return least, best

    def after_points(self, layout: int, train: int, spot: int, cargo: int, points: int) -> tuple[float, End]:
        layout &= ~(1 << spot)
        ends = self.chart.ends(layout, spot, points, cargo != NONE, self.situation.crossing)
        return self.best_end(layout, train, cargo, ends)

    def roll_cost(self, layout: int, train: int, spot: int, cargo: int, *, later: bool = False) -> float:
        """What a roll is expected to add to a train's cost, now or in the next turn. Progress is negative."""
        layout &= ~(1 << spot)
        crossing = self.chart.open_cities if later else self.situation.crossing
        queue = self.weights.queue if later else 1.0
        cost = -self.journey(layout, train, spot, cargo)
        for points, odds in self.dice[colour_of(train)]:
            ends = self.chart.ends(layout, spot, points, cargo != NONE, crossing)
            cost += odds * self.best_end(layout, train, cargo, ends, queue)[0]
        return cost

    def shut_gates(self, layout: int, train: int, spot: int, cargo: int) -> list[tuple[int, Gate]]:
        """The gates on a train's route that are waiting to be opened, with their distances."""
        route = self.plan.outlook(train, spot, cargo).route
        gates = route.gates if route else ()
        return [(distance, gate) for distance, gate, useful in gates if useful and not layout & gate.bit]

    def top_roll(self, train: int) -> int:
        return self.dice[colour_of(train)][-1][0]

    def _concerns(self, train: int, spot: int, cargo: int) -> int:
        bits = self.chart.reach(spot, self.top_roll(train))
        for bit, _ in self.plan.outlook(train, spot, cargo).savings:
            bits |= bit
        return bits

    def _train_cost(self, layout: int, train: int, spot: int, cargo: int) -> float:
        weights = self.weights
        cost = self.journey(layout, train, spot, cargo)
        if odds := self.move_odds[colour_of(train)] * weights.foresight:
            cost += odds * self.roll_cost(layout, train, spot, cargo, later=True)
        if self.situation.instructions_left > 1:
            cost += self._urgency(layout, train, spot, cargo)
        return cost + self.arrivals.get(spot, 0.0) * FLAT_PENALTY * weights.token

    def _urgency(
        self, layout: int, train: int, spot: int, cargo: int, by_card: Sequence[float] = (1, 1)
    ) -> float:
        """The trouble stored up for later turns by the shut gates that a train is nearing."""
        weights = self.weights
        urgent_spaces = weights.urgent_rolls * self.plan.speeds[colour_of(train)]
        cost, share = 0.0, 1.0
        for distance, gate in self.shut_gates(layout, train, spot, cargo):
            if distance >= urgent_spaces:
                break
            cost += share * weights.urgency[gate.sort] * by_card[gate.card] * (1 - distance / urgent_spaces)
            share *= weights.next_urgent
        return cost
