"""The search for the next action card.

A line of play is a load, a gate, or a roll for one train after opening some of its gates. Whatever
follows is judged by spending the rest of the hand, greedily, on loading and on readying the track.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from rotonde.core.game import Thought
from rotonde.games.convoi.bot.effects import Action, Effects
from rotonde.games.convoi.bot.hand import LOAD, NOTHING, Bill, Hand, plus
from rotonde.games.convoi.bot.jobs import EPSILON, NEVER
from rotonde.games.convoi.bot.judge import Scene
from rotonde.games.convoi.components import MOVE, SIGNAL, SWITCH
from rotonde.games.convoi.network import NONE

#: Actions of one turn, in order. Each takes several moves.
Course: TypeAlias = tuple[Action, ...]

#: The most gates that are opened for the sake of one roll.
LONGEST_CHAIN = 3
#: How many lines with a roll, and how many gates alone, are followed to the end of the turn.
ROLLS_TRIED = 4
GATES_TRIED = 3


class Turn(NamedTuple):
    effects: Effects
    hand: Hand
    #: The kind of action that is already paid for, with which every line must start; or NONE.
    paid: int = NONE

    def best_line(self, thought: Thought) -> Course:
        """Empty for ending the turn, or if no train has a use for the action paid for."""
        scene = self.effects.judge.scene
        best: Course = ()
        least = NEVER
        if self.paid == NONE:
            least = self.effects.judge.cost(scene) - self.hand.left_after(NOTHING)
            # A load that is worth making is never worse for being made first.
            for change in sorted(self.effects.wanted(scene, LOAD), key=lambda change: change.cost):
                if change.cost < 0 and self.cost_of((change.action,)) < least:
                    return (change.action,)
        for line in self.shortlist():
            if (cost := self.cost_of(line)) < least - EPSILON:
                best, least = line, cost
            if thought.is_late():
                break
        return best

    def shortlist(self) -> list[Course]:
        """The lines with a roll or a gate that are worth following, the likeliest first."""
        lines = self._likeliest(self._chains(), ROLLS_TRIED) + self._likeliest(self._gates(), GATES_TRIED)
        return [line for _, line in sorted(lines, key=lambda entry: entry[0])]

    def cost_of(self, line: Course, then: tuple[int, ...] = (LOAD, SIGNAL, SWITCH)) -> float:
        """The expected cost at the end of a turn that starts with this line, then takes such actions."""
        effects, judge = self.effects, self.effects.judge
        bill = NOTHING
        for action in line[self.paid != NONE :]:
            bill = plus(bill, action.kind)
        if self.hand.left_after(bill) < 0:
            return NEVER
        scene, cost = judge.scene, 0.0
        for action in line:
            if action.kind == MOVE:
                for odds, after, unseen in effects.rolls(scene, action.train):
                    cost += odds * (unseen + self._finish(after, bill, then))
                return cost
            if action.gate and scene.layout & action.gate.bit:
                return NEVER
            change = effects.change(scene, action)
            # What the change is worth to trains not yet on the board.
            cost += change.cost + judge.cost(scene) - judge.cost(change.scene)
            scene = change.scene
        return cost + self._finish(scene, bill, then)

    def _likeliest(self, lines: Iterator[Course], count: int) -> list[tuple[float, Course]]:
        """The best few that can be paid for, at a glance."""
        allowed = [line for line in dict.fromkeys(lines) if self.paid in (NONE, line[0].kind)]
        costs = [(cost, line) for line in allowed if (cost := self.cost_of(line, (LOAD,))) < NEVER]
        return sorted(costs, key=lambda entry: entry[0])[:count]

    def _chains(self) -> Iterator[Course]:
        """A roll for each train, at once or after opening the gates within its reach."""
        judge = self.effects.judge
        for train, spot, cargo in judge.scene.trains:
            gates = judge.shut_gates(judge.scene.layout, train, spot, cargo)[:LONGEST_CHAIN]
            near = [Action(gate.card, gate) for distance, gate in gates if distance < judge.top_roll(train)]
            for count in range(len(near) + 1):
                yield (*near[:count], Action(MOVE, train=train))

    def _gates(self) -> Iterator[Course]:
        effects, scene = self.effects, self.effects.judge.scene
        for change in (*effects.wanted(scene, SIGNAL), *effects.wanted(scene, SWITCH), *effects.diversions()):
            yield (change.action,)

    def _finish(self, scene: Scene, bill: Bill, kinds: tuple[int, ...]) -> float:
        """The cost once the rest of the hand has gone on whichever of these actions pay most."""
        cost = self.effects.judge.cost(scene)
        while True:
            kept = self.hand.left_after(bill)
            best, least = None, -EPSILON
            for kind in kinds:
                if (left := self.hand.left_after(plus(bill, kind))) >= 0:
                    for change in self.effects.wanted(scene, kind):
                        if change.cost + kept - left < least:
                            best, least = change, change.cost + kept - left
            if best is None:
                return cost - kept
            scene, bill, cost = best.scene, plus(bill, best.action.kind), cost + best.cost
