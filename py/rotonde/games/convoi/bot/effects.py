"""The actions worth a thought in a scene, and what each would do, whatever the hand can pay for."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rotonde.games.convoi.bot.chart import ON_LINE, Gate
from rotonde.games.convoi.bot.hand import LOAD
from rotonde.games.convoi.bot.judge import Judge, Scene
from rotonde.games.convoi.bot.plan import Plan
from rotonde.games.convoi.bot.situation import Situation
from rotonde.games.convoi.bot.weights import Weights
from rotonde.games.convoi.components import SWITCH, colour_of
from rotonde.games.convoi.network import NONE


class Action(NamedTuple):
    #: SIGNAL or SWITCH, for a gate; MOVE or LOAD, for a train.
    kind: int
    gate: Gate | None = None
    train: int = NONE


class Change(NamedTuple):
    """An action without a die, the scene that it leaves, and what it adds to the cost."""

    action: Action
    scene: Scene
    cost: float


class Effects:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._openings: dict[tuple[Scene, int], Change] = {}
        self._wanted: dict[tuple[Scene, int], list[Change]] = {}
        self._discs: dict[int, list[Gate]] = {}

    def change(self, scene: Scene, action: Action) -> Change:
        """A load, or the opening of a gate. A signal takes the disc that will be least missed."""
        judge, gate = self.judge, action.gate
        if gate is None:
            trains = tuple((t, spot, spot if t == action.train else cargo) for t, spot, cargo in scene.trains)
            after = Scene(scene.layout, trains)
            return Change(action, after, judge.cost(after) - judge.cost(scene))
        if (found := self._openings.get((scene, gate.bit))) is None:
            shut = [scene.layout & gate.group] if gate.card == SWITCH else self._spare(scene.layout, gate)
            cost, bit = min((self.cost_of_swap(scene, gate.bit, bit), bit) for bit in shut)
            after = Scene(scene.layout ^ (gate.bit | bit), scene.trains)
            found = self._openings[scene, gate.bit] = Change(action, after, cost - judge.cost(scene))
        return found

    def cost_of_swap(self, scene: Scene, opened: int, shut: int) -> float:
        """The cost of the scene with one gate opened and another shut."""
        standby = self.judge.standby
        after = Scene(scene.layout ^ (opened | shut), scene.trains)
        return self.judge.cost(after) + standby.get(shut, 0.0) - standby.get(opened, 0.0)

    def wanted(self, scene: Scene, kind: int) -> list[Change]:
        """For each train, its load or its next shut gate of one kind."""
        if (found := self._wanted.get((scene, kind))) is None:
            judge, actions = self.judge, []
            for train, spot, cargo in scene.trains:
                if kind == LOAD:
                    route = judge.plan.outlook(train, spot, cargo).route
                    if route and route.loads_at == 0 and judge.situation.goods[spot]:
                        actions.append(Action(LOAD, train=train))
                else:
                    gates = judge.shut_gates(scene.layout, train, spot, cargo)
                    actions += [Action(kind, gate) for _, gate in gates if gate.card == kind][:1]
            found = self._wanted[scene, kind] = [self.change(scene, action) for action in actions]
        return found

    def diversions(self) -> Iterator[Change]:
        """Every other setting of the switches in front of a train that is heading for trouble."""
        judge, scene = self.judge, self.judge.scene
        for train, spot, cargo in scene.trains:
            if judge.roll_cost(scene.layout, train, spot, cargo, later=True) > judge.weights.token:
                reach = judge.chart.reach(spot, judge.top_roll(train))
                for settings in judge.chart.switches:
                    if reach & settings[0].group:
                        others = [gate for gate in settings if not scene.layout & gate.bit]
                        yield from (self.change(scene, Action(SWITCH, gate)) for gate in others)

    def rolls(self, scene: Scene, train: int) -> Iterator[tuple[float, Scene, float]]:
        """Each result of a roll: its chance, the scene, and the costs that the scene does not show."""
        judge = self.judge
        index = [place[0] for place in scene.trains].index(train)
        _, spot, cargo = scene.trains[index]
        before, after = scene.trains[:index], scene.trains[index + 1 :]
        layout = scene.layout ^ 1 << spot
        for points, odds in judge.dice[colour_of(train)]:
            cost, end = judge.after_points(layout, train, spot, cargo, points)
            if end.spot == NONE or judge.chart.leaves_board(end.spot, cargo != NONE):
                yield odds, Scene(layout, before + after), cost
            else:
                trains = (*before, (train, end.spot, cargo), *after)
                yield odds, Scene(layout | 1 << end.spot, trains), judge.fine(end.tokens)

    def _spare(self, layout: int, target: Gate) -> list[int]:
        """The bits of the discs that may go to a signal: every city must keep one."""
        chart = self.judge.chart
        greens = layout & chart.signal_bits
        if (discs := self._discs.get(greens)) is None:
            discs = self._discs[greens] = [gate for gate in chart.signals if greens & gate.bit]
        return [
            disc.bit
            for disc in discs
            if disc.sort == ON_LINE or disc.group == target.group or greens & disc.group != disc.bit
        ]


@lru_cache(maxsize=1)
def effects_of(situation: Situation, weights: Weights) -> Effects:
    """Paying for an action leaves the board as it was, so the decisions that complete it reuse this."""
    return Effects(Judge(Plan(situation, weights)))
