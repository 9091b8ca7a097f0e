"""The work behind a review, cut into short jobs for the thinking worker.

Each decision of a person is first weighed roughly against the strong bot's. The dearest are then weighed
again on fresh resampled states, since some of them only seemed dear by luck.
"""

from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from rotonde.core import record as records
from rotonde.core.game import Line
from rotonde.core.history import History
from rotonde.core.messages import Message, named
from rotonde.core.moves import Move
from rotonde.core.reading import Json

SHOWN = 3
_SHORTLIST = 8
#: Resampled states for the rough weighing, and for the careful one.
_ROUGH, _CAREFUL = 2, 16
#: A job is offered so many decisions, and takes those that it has time for.
_OFFERED = 30


class Slip(NamedTuple):
    #: How many moves came before the decision.
    at: int
    better: Line
    reason: Message
    #: In chance of winning.
    cost: float


class Inquest:
    def __init__(self, history: History, seats: Collection[int]) -> None:
        self._history = history
        #: After how many moves, and each team's chance of winning then.
        self.standings: list[tuple[int, list[float]]] = []
        self._decisions = [
            n for n, step in enumerate(history.steps) if step.is_decision and step.seat in seats
        ]
        self._waiting = list(self._decisions)
        self._suspects: list[Slip] = []
        self._confirmed: list[Slip] = []

    def played(self, at: int) -> Line:
        """The action that began there, as far as its first reveal."""
        steps = self._history.steps
        rest = takewhile(
            lambda n: steps[n].is_mid_action and steps[n].seat == steps[at].seat and not steps[n - 1].reveals,
            range(at + 1, len(steps)),
        )
        return tuple(steps[n].move for n in (at, *rest))

    @property
    def is_done(self) -> bool:
        return bool(self.standings) and not self._waiting and not self._suspects

    @property
    def progress(self) -> float:
        """From 0 to 1. A careful weighing takes about as long as four rough ones."""
        left = len(self._waiting) + 4 * (_SHORTLIST if self._waiting else len(self._suspects))
        return 1 - left / (len(self._decisions) + 4 * _SHORTLIST)

    @property
    def slips(self) -> list[Slip]:
        """The dearest decisions, the worst first."""
        return _dearest(self._confirmed, SHOWN) if self.is_done else []

    def job(self) -> Json | None:
        steps = self._history.steps
        if not self.standings:
            return self._job("chart", 0, len(steps))
        if self._waiting:
            first, last = self._waiting[0], self._waiting[:_OFFERED][-1]
            actions = [(at - first, _texts(self.played(at)), None) for at in self._waiting[:_OFFERED]]
            return self._job("weigh", first, last) | {"actions": actions, "worlds": _ROUGH}
        if self._suspects:
            at, better, *_ = self._suspects[0]
            action = (0, _texts(self.played(at)), _texts(better))
            return self._job("weigh", at, at) | {"actions": [action], "worlds": _CAREFUL}
        return None

    def answer(self, reply: Json) -> None:
        if not self.standings:
            self.standings = reply["standings"]
            return
        for better, reason, cost in reply["verdicts"]:
            if self._waiting:
                slip = Slip(self._waiting.pop(0), tuple(map(Move.parse, better)), named(*reason), cost)
                self._suspects = _dearest([*self._suspects, slip], _SHORTLIST)
            else:
                self._confirmed.append(self._suspects.pop(0)._replace(cost=cost))

    def _job(self, name: str, first: int, last: int) -> Json:
        return {
            "do": name,
            "position": records.compact(self._history.state_after(first).dump()),
            "moves": [str(step.move) for step in self._history.steps[first:last]],
            "first": first,
        }


def _texts(line: Line) -> list[str]:
    return [str(move) for move in line]


def _dearest(slips: list[Slip], count: int) -> list[Slip]:
    return sorted((slip for slip in slips if slip.cost > 0), key=lambda slip: -slip.cost)[:count]
