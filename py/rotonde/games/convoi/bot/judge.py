"""The cost of a position: every train's journey, and what the next instruction may do to it."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from rotonde.games.convoi.bot.chart import End, Gate
from rotonde.games.convoi.bot.plan import Plan
from rotonde.games.convoi.components import COLOURS, START_NUMBERS, Instruction, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import movement, setup
from rotonde.games.convoi.rules.clock import FLAT_PENALTY
from rotonde.games.convoi.state import ConvoiState

#: How far from a start space, in spaces, gates are readied for a train that is not there yet.
STANDBY_RANGE = 6


class Scene(NamedTuple):
    """A position as imagined within a turn."""

    layout: int
    #: The number, spot and cargo of each train on the board.
    trains: tuple[tuple[int, int, int], ...]


def next_instructions(state: ConvoiState) -> list[Instruction]:
    """The instructions that may come next, all equally likely."""
    if not state.pile:
        return []
    known = len(state.pile) == 1 and state.put_under != NONE
    cards = [state.put_under] if known else setup.unseen_instructions(state)
    return [state.game.components.instructions[card] for card in cards]


def start_odds(state: ConvoiState) -> dict[int, float]:
    """The chance that the next train comes on at each start space."""
    spots = dict(zip(START_NUMBERS, state.start_spots, strict=True))
    if state.game.start_tokens:
        return {spots[number]: 1 / len(state.tokens) for number in sorted(state.tokens)}
    return {spot: (6 - abs(number - 7)) / 36 for number, spot in spots.items()}


class Judge:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.chart, self.weights = plan.chart, plan.weights
        state = self.state = plan.state
        self.scene = Scene(plan.layout, tuple((t, state.spots[t], state.cargo[t]) for t in plan.trains))
        self.crossing = movement.may_cross(state)
        self.token = self.weights.token
        #: For each colour, each face of its die and its chance.
        self.dice = [
            [(face, count / len(faces)) for face, count in sorted(Counter(faces).items())]
            for faces in state.game.components.dice
        ]
        self._watched: dict[tuple[int, int, int], tuple[int, dict[int, float]]] = {}

    @cached_property
    def coming(self) -> list[Instruction]:
        return next_instructions(self.state)

    @cached_property
    def move_odds(self) -> list[float]:
        """For each colour, the chance that the next instruction moves it."""
        wild = (0.0, self.weights.one_wild, self.weights.two_wild, 1.0)
        odds = [0.0] * len(COLOURS)
        for card in self.coming:
            for colour in range(len(COLOURS)):
                odds[colour] += (1.0 if colour in card.colours else wild[card.wild]) / len(self.coming)
        return odds

    @cached_property
    def arrivals(self) -> dict[int, float]:
        """For each start space, the chance that the next instruction wants it."""
        deployments = sum(card.deploy for card in self.coming) / max(1, len(self.coming))
        return {spot: odds * deployments for spot, odds in start_odds(self.state).items()}

    @cached_property
    def standby(self) -> dict[int, float]:
        """What each open gate is worth to the trains that are still to come."""
        atlas, worth = self.plan.atlas, dict[int, float]()
        jobs = list(dict.fromkeys(self.plan.free_jobs))
        for start, odds in start_odds(self.state).items():
            routes = [route for job in jobs for route in atlas.routes(start, job, False)[:1]]
            if routes:
                for distance, gate, _ in min(routes, key=lambda route: route.loads_at).gates:
                    share = 3.0 if distance < STANDBY_RANGE else 1.0
                    worth[gate.bit] = worth.get(gate.bit, 0.0) + odds * share * self.weights.standby
        return worth

    def cost(self, scene: Scene) -> float:
        """The cost of ending the turn like this."""
        layout, total = scene.layout, 0.0
        for place in scene.trains:
            if (watched := self._watched.get(place)) is None:
                watched = self._watched[place] = (self._concerns(*place), {})
            concerns, costs = watched
            if (cost := costs.get(seen := layout & concerns)) is None:
                cost = costs[seen] = self._train_cost(layout, *place)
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
        """The end that a player would choose, and its cost, time tokens included."""
        return min(
            (
                self.journey(layout, train, end.spot, cargo)
                + end.tokens * self.token * (queue if end.queued else 1.0),
                end,
            )
            for end in ends
        )

    def after_points(self, layout: int, train: int, spot: int, cargo: int, points: int) -> tuple[float, End]:
        layout &= ~(1 << spot)
        ends = self.chart.ends(layout, spot, points, cargo != NONE, self.crossing)
        return self.best_end(layout, train, cargo, ends)

    def roll_cost(self, layout: int, train: int, spot: int, cargo: int, *, later: bool = False) -> float:
        """What a roll is expected to add to a train's cost, now or in the next turn. Progress is negative."""
        layout &= ~(1 << spot)
        crossing = self.chart.open_cities if later else self.crossing
        queue = self.weights.queue if later else 1.0
        cost = -self.journey(layout, train, spot, cargo)
        for points, odds in self.dice[colour_of(train)]:
            ends = self.chart.ends(layout, spot, points, cargo != NONE, crossing)
            cost += odds * self.best_end(layout, train, cargo, ends, queue)[0]
        return cost

    def shut_gates(self, layout: int, train: int, spot: int, cargo: int) -> list[tuple[int, Gate]]:
        """The gates that a train has yet to have opened, with their distances."""
        route = self.plan.outlook(train, spot, cargo).route
        gates = route.gates if route else ()
        return [(distance, gate) for distance, gate, first in gates if first and not layout & gate.bit]

    def top_roll(self, train: int) -> int:
        return self.dice[colour_of(train)][-1][0]

    def _concerns(self, train: int, spot: int, cargo: int) -> int:
        """The bits of a layout that a train's cost depends on."""
        bits = self.chart.reach(spot, self.top_roll(train))
        for bit, _ in self.plan.outlook(train, spot, cargo).savings:
            bits |= bit
        return bits

    def _train_cost(self, layout: int, train: int, spot: int, cargo: int) -> float:
        # Gates that do not concern the train are taken as they stand, so that this can be remembered.
        concerns = self._watched[train, spot, cargo][0]
        layout = layout & concerns | self.plan.layout & ~concerns
        cost = self.journey(layout, train, spot, cargo)
        if odds := self.move_odds[colour_of(train)] * self.weights.foresight:
            cost += odds * self.roll_cost(layout, train, spot, cargo, later=True)
        return cost + self.arrivals.get(spot, 0.0) * FLAT_PENALTY * self.token
