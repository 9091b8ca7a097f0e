"""When each train means to take each line and gate, and what that does to the routes of the others."""

from rotonde.games.convoi.bot.chart import AT_SWITCH
from rotonde.games.convoi.bot.routes import Route
from rotonde.games.convoi.bot.strong.fares import Toll
from rotonde.games.convoi.bot.strong.weights import Insight
from rotonde.games.convoi.network import NONE


class Timetable:
    """Times are in rolls from now. A train that has `gone` some spaces starts its route that much later."""

    def __init__(self, insight: Insight, speeds: list[float]) -> None:
        self._insight = insight
        #: By train.
        self._speeds = speeds
        self._routes: dict[int, Route] = {}
        #: For each line, the trains that take it, from when to when.
        self._lines: dict[int, list[tuple[int, float, float]]] = {}
        #: For each group of gates, the trains that pass, when, and by the gate with which bit.
        self.claims: dict[int, list[tuple[int, float, int]]] = {}

    def book(self, train: int, route: Route) -> None:
        if (old := self._routes.get(train)) is route:
            return
        if old:
            for line, *_ in old.lines:
                self._lines[line] = [entry for entry in self._lines[line] if entry[0] != train]
            for _, gate, _ in old.gates:
                self.claims[gate.group] = [entry for entry in self.claims[gate.group] if entry[0] != train]
        self._routes[train], speed = route, self._speeds[train]
        for line, _, enters, leaves in route.lines:
            self._lines.setdefault(line, []).append((train, enters / speed, leaves / speed))
        for distance, gate, _ in route.gates:
            self.claims.setdefault(gate.group, []).append((train, distance / speed, gate.bit))

    def traffic(self, train: int, route: Route, gone: int) -> float:
        """The cost of a route's worst meeting head on, and of its worst in file."""
        insight, speed, lines = self._insight, self._speeds[train], self._lines
        head_on = in_file = 0.0
        for line, reverse, enters, leaves in route.lines:
            for other, start, end in lines.get(reverse, ()):
                if other != train:
                    span = (gone + enters) / speed, (gone + leaves) / speed
                    head_on = max(head_on, self._overlap(*span, start, end, insight.safe_gap))
            for other, start, end in lines.get(line, ()):
                if other != train:
                    span = (gone + enters) / speed, (gone + leaves) / speed
                    cost = insight.convoy + insight.overtake * abs(self._speeds[other] - speed)
                    if (cost := cost * self._overlap(*span, start, end, insight.close_gap)) > in_file:
                        in_file = cost
        return insight.common.meeting * head_on + in_file

    def passing(self, train: int, toll: Toll, gone: int, is_open: bool) -> tuple[float, float]:
        """What the other trains add to the cost of a gate, and the share of its saving that they leave."""
        insight, gate = self._insight, toll.gate
        at = (gone + toll.distance) / self._speeds[train]
        added, latest, left_open = 0.0, -1.0, NONE
        for other, when, bit in self.claims[gate.group]:
            if other != train:
                if latest < when < at:
                    latest, left_open = when, bit
                if bit != gate.bit and gate.sort == AT_SWITCH:
                    apart = (at - when) / insight.clash_gap
                    added += insight.clash / (1 + apart * apart)
        if left_open == NONE:
            return added, 1.0
        saved = toll.saving if is_open else 0.0
        if left_open == gate.bit:
            share = 1 / (1 + insight.share[gate.sort])
            return added - (1 - share) * (toll.cost - saved), share
        share = 1 / (1 + insight.undo[gate.sort])
        return added + (1 - share) * saved, share

    def _overlap(self, enters: float, leaves: float, start: float, end: float, safe_gap: float) -> float:
        """At most 1: how sure two trains are to be on a line together. Distant meetings are less sure."""
        both = enters if enters > start else start
        gap = both - (leaves if leaves < end else end)
        vagueness = 1 + both / self._insight.vague
        return (1 - gap / (safe_gap * vagueness)) / vagueness if gap > 0 else 1 / vagueness
