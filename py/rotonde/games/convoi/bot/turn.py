"""The search for the next action card.

A line of play is some gates opened for one train, then perhaps a roll for it. Whatever follows is
judged by spending the rest of the hand, greedily, on loading and on readying the track.
"""

import time
from collections.abc import Iterator
from typing import NamedTuple

from rotonde.games.convoi.bot.chart import ON_LINE, Gate
from rotonde.games.convoi.bot.hand import LOAD, NOTHING, Bill, card_values, left_over, plus
from rotonde.games.convoi.bot.jobs import EPSILON, NEVER
from rotonde.games.convoi.bot.judge import Judge, Scene
from rotonde.games.convoi.components import MOVE, SIGNAL, SWITCH, colour_of
from rotonde.games.convoi.network import NONE

#: The most gates that are opened for the sake of one roll.
LONGEST_CHAIN = 3
#: How many lines with a roll are followed to the end of the turn.
ROLLS_TRIED = 4


class Action(NamedTuple):
    #: SIGNAL, SWITCH, MOVE or LOAD.
    kind: int
    gate: Gate | None = None
    train: int = NONE


class Change(NamedTuple):
    """An action without a die, the scene that it leaves, and what it adds to the cost."""

    action: Action
    scene: Scene
    cost: float


class Turn:
    def __init__(self, judge: Judge, deadline: float | None) -> None:
        self.judge = judge
        self.deadline = deadline
        self.hand = tuple(judge.state.hand)
        self._values = card_values(judge.state, judge.weights)
        self._openings: dict[tuple[Scene, int], Change] = {}
        self._options: dict[tuple[Scene, int], list[Change]] = {}
        self._discs: dict[int, list[Gate]] = {}

    def best_line(self, hand: tuple[int, ...], paid: int = NONE) -> tuple[Action, ...]:
        """The best line of play; none means ending the turn. It starts with any action already paid for."""
        self.hand = hand
        scene = self.judge.scene
        best: tuple[Action, ...] = ()
        least = self.judge.cost(scene) - self._kept(NOTHING) if paid == NONE else NEVER
        for line in self._lines(paid):
            if (cost := self.cost_of(line, paid)) < least - EPSILON:
                best, least = line, cost
            if least < NEVER and self.deadline is not None and time.monotonic() >= self.deadline:
                break
        return best

    def cost_of(self, line: tuple[Action, ...], paid: int = NONE, finish: bool = True) -> float:
        """The expected cost at the end of a turn that starts with this line."""
        scene, bill, cost = self.judge.scene, NOTHING, 0.0
        for index, action in enumerate(line):
            if index or paid == NONE:
                bill = plus(bill, action.kind)
            if self._kept(bill) < 0:
                return NEVER
            if action.kind == MOVE:
                for odds, after, banked in self._rolls(scene, action.train):
                    cost += odds * (banked + self._finish(after, bill, finish))
                return cost
            change = self.change(scene, action)
            cost += change.cost + self.judge.cost(scene) - self.judge.cost(change.scene)
            scene = change.scene
        return cost + self._finish(scene, bill, finish)

    def change(self, scene: Scene, action: Action) -> Change:
        if action.gate is None:
            trains = tuple((t, spot, spot if t == action.train else cargo) for t, spot, cargo in scene.trains)
            after = Scene(scene.layout, trains)
            return Change(action, after, self.judge.cost(after) - self.judge.cost(scene))
        gate = action.gate
        if (found := self._openings.get((scene, gate.bit))) is None:
            if gate.card == SWITCH:
                shut = [scene.layout & gate.group]
            else:
                shut = [disc.bit for disc in self._spare_discs(scene.layout, gate)]
            cost, bit = min((self.cost_of_swap(scene, gate.bit, bit), bit) for bit in shut)
            after = Scene(scene.layout ^ (gate.bit | bit), scene.trains)
            found = self._openings[scene, gate.bit] = Change(action, after, cost - self.judge.cost(scene))
        return found

    def cost_of_swap(self, scene: Scene, opened: int, shut: int) -> float:
        """The cost of the scene with one gate opened and another shut."""
        standby = self.judge.standby
        after = Scene(scene.layout ^ (opened | shut), scene.trains)
        return self.judge.cost(after) + standby.get(shut, 0.0) - standby.get(opened, 0.0)

    def _kept(self, bill: Bill) -> float:
        worth = left_over(self.hand, bill, self._values)
        return -NEVER if worth is None else worth

    def _spare_discs(self, layout: int, target: Gate) -> list[Gate]:
        chart = self.judge.chart
        greens = layout >> len(chart.spots) & (1 << len(chart.signals)) - 1
        if (discs := self._discs.get(greens)) is None:
            discs = self._discs[greens] = [gate for gate in chart.signals if layout & gate.bit]
        return [d for d in discs if d.sort == ON_LINE or d.group == target.group or layout & d.group != d.bit]

    def _lines(self, paid: int) -> Iterator[tuple[Action, ...]]:
        """The lines worth following, the likeliest first."""
        scene = self.judge.scene
        kinds = (LOAD, SIGNAL, SWITCH) if paid == NONE else (paid,) if paid != MOVE else ()
        changes = [change for kind in kinds for change in self._changes(scene, kind)]
        changes += [self.change(scene, action) for action in self._diversions() if action.kind in kinds]
        changes.sort(key=lambda change: change.cost)
        loads = [(change.action,) for change in changes if change.action.kind == LOAD and change.cost < 0]
        if loads and self._kept(plus(NOTHING, LOAD)) >= 0:
            yield loads[0]
            return
        chains = [
            line for place in scene.trains for line in self._chains(*place) if paid in (NONE, line[0].kind)
        ]
        ranked = sorted((self.cost_of(line, paid, finish=False), n) for n, line in enumerate(chains))
        yield from (chains[n] for cost, n in ranked[:ROLLS_TRIED] if cost < NEVER)
        yield from dict.fromkeys((change.action,) for change in changes[:6])

    def _chains(self, train: int, spot: int, cargo: int) -> Iterator[tuple[Action, ...]]:
        """A roll for this train, at once or after opening the gates within its reach."""
        roll = Action(MOVE, train=train)
        gates = self.judge.shut_gates(self.judge.scene.layout, train, spot, cargo)
        near = [Action(gate.card, gate) for distance, gate in gates if distance < self.judge.top_roll(train)]
        for count in range(min(len(near), LONGEST_CHAIN) + 1):
            yield (*near[:count], roll)

    def _diversions(self) -> Iterator[Action]:
        """Every other setting of the switches in front of a train that is heading for trouble."""
        judge, layout = self.judge, self.judge.scene.layout
        for train, spot, cargo in judge.scene.trains:
            if judge.roll_cost(layout, train, spot, cargo, later=True) > judge.token:
                reach = judge.chart.reach(spot, judge.top_roll(train))
                for settings in judge.chart.switches:
                    if reach & settings[0].group:
                        yield from (Action(SWITCH, gate) for gate in settings if not layout & gate.bit)

    def _changes(self, scene: Scene, kind: int) -> list[Change]:
        """For each train, its load or its next shut gate of one kind."""
        if (found := self._options.get((scene, kind))) is None:
            actions = []
            for train, spot, cargo in scene.trains:
                if kind == LOAD:
                    route = self.judge.plan.outlook(train, spot, cargo).route
                    if route and route.loads_at == 0 and self.judge.state.goods[spot]:
                        actions.append(Action(LOAD, train=train))
                else:
                    gates = self.judge.shut_gates(scene.layout, train, spot, cargo)
                    actions += [Action(kind, gate) for _, gate in gates if gate.card == kind][:1]
            found = self._options[scene, kind] = [self.change(scene, action) for action in actions]
        return found

    def _rolls(self, scene: Scene, train: int) -> Iterator[tuple[float, Scene, float]]:
        """Each result of a roll: its chance, the scene, and the costs that are no longer on the board."""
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
                yield odds, Scene(layout | 1 << end.spot, trains), end.tokens * judge.token

    def _finish(self, scene: Scene, bill: Bill, fully: bool) -> float:
        """The cost once the rest of the hand has been spent on whatever pays most, without a roll."""
        kept = self._kept(bill)
        cost = self.judge.cost(scene)
        while True:
            best, least = None, -EPSILON
            for kind in (LOAD, SIGNAL, SWITCH) if fully else (LOAD,):
                if (price := kept - self._kept(plus(bill, kind))) < NEVER:
                    for change in self._changes(scene, kind):
                        if change.cost + price < least:
                            best, least = change, change.cost + price
            if best is None:
                return cost - kept
            scene, bill, cost = best.scene, plus(bill, best.action.kind), cost + best.cost
            kept = self._kept(bill)
