"""The price of a journey on an empty board: its rolls, given the turns that are left, and its gates."""

from functools import lru_cache
from math import fsum, sqrt
from typing import NamedTuple, TypeAlias

from rotonde.games.convoi.bot.chart import Gate
from rotonde.games.convoi.bot.routes import Atlas, Job, Route
from rotonde.games.convoi.bot.strong.weights import Insight

Dice: TypeAlias = tuple[tuple[int, ...], ...]

#: With so many turns left, a train's being in the way counts for half.
CROWDED_TURNS = 4


class Toll(NamedTuple):
    """A gate on a route."""

    distance: int
    gate: Gate
    cost: float
    #: What is saved if it is open now.
    saving: float


class Fare(NamedTuple):
    route: Route
    #: For each colour, the rolls that it takes on average.
    rolls: tuple[float, ...]
    tolls: tuple[Toll, ...]
    #: The cost of all its gates, and the bit and saving of each that is of use if open now.
    gates: float
    savings: tuple[tuple[int, float], ...]


class Fares:
    """Worked out when first asked for. There is at most one entry for each spot and job."""

    def __init__(self, atlas: Atlas, dice: Dice, insight: Insight) -> None:
        self.atlas = atlas
        self.insight = insight
        self._rolls = [rolls_to_run(faces, len(atlas.chart.spots)) for faces in dice]
        self._fares: dict[tuple[int, Job, bool], list[Fare]] = {}

    def of(self, spot: int, job: Job, loaded: bool) -> list[Fare]:
        if (found := self._fares.get((spot, job, loaded))) is None:
            found = self._fares[spot, job, loaded] = [*map(self._fare, self.atlas.routes(spot, job, loaded))]
        return found

    def _fare(self, route: Route) -> Fare:
        common, tolls, gates = self.insight.common, [], 0.0
        for distance, gate, may_be_open in route.gates:
            far = distance / common.horizon[gate.sort]
            saving = self.insight.opened[gate.sort] / (1 + far * far) if may_be_open else 0.0
            tolls.append(Toll(distance, gate, common.gate[gate.sort], saving))
            gates += common.gate[gate.sort]
        rolls = tuple(fsum(table[leg] for leg in route.legs) for table in self._rolls)
        savings = tuple((toll.gate.bit, toll.saving) for toll in tolls if toll.saving)
        return Fare(route, rolls, tuple(tolls), gates, savings)


@lru_cache(maxsize=4)
def fares_of(atlas: Atlas, dice: Dice, insight: Insight) -> Fares:
    return Fares(atlas, dice, insight)


def rolls_to_run(faces: tuple[int, ...], most: int) -> list[float]:
    """For each number of spaces, the mean number of rolls that it takes. Points left over are lost."""
    rolls = [0.0]
    for spaces in range(1, most + 1):
        rolls.append(1 + fsum(rolls[max(0, spaces - face)] for face in faces) / len(faces))
    return rolls


class Deadline:
    """The prices that depend on the number of turns left."""

    def __init__(self, insight: Insight, turns: int) -> None:
        self.gate_scale = 1 + insight.gate_late / (1 + turns)
        self.crowding = turns / (turns + CROWDED_TURNS)
        self._late = insight.late
        self._free = insight.pace * turns + insight.slack
        self._blur = insight.blur + insight.blur_turn * turns
        self._least = sqrt(self._free * self._free + self._blur) - self._free

    def lateness(self, rolls: float) -> float:
        """The cost of those rolls that the instructions will not give: a ramp, with its corner rounded."""
        over = rolls - self._free
        return self._late * (over + sqrt(over * over + self._blur) - self._least) / 2
