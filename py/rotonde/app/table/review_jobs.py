"""The referee of a review, which cuts its work into short jobs for the thinking worker.

Each decision of a person is first weighed roughly against the strong bot's. The costliest are then weighed
again on fresh resampled states, since some of them only seemed costly by luck.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import takewhile
from typing import cast

from rotonde.app.protocol import ChartResult, Job, Standings, WeighJob, WeighResult
from rotonde.app.table.replay import ReplayReferee
from rotonde.app.table.seat import Review, Seat, Slip, humans
from rotonde.core import record as records
from rotonde.core.errors import BadInput
from rotonde.core.game import Line
from rotonde.core.messages import named, say
from rotonde.core.moves import Move
from rotonde.core.record import Record

_SHOWN, _SHORTLIST = 3, 8
#: Resampled states for the rough weighing, and for the careful one.
_ROUGH, _CAREFUL = 2, 16
#: A job is offered so many decisions, and takes those that it has time for.
_OFFERED = 30


class ReviewReferee(ReplayReferee):
    """It answers `requests.ReviewTable`."""

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        if not self.is_finished:
            raise BadInput(say("ui.review.unfinished"))
        people = humans(self.sitters)
        self._standings: Standings = []
        self._decisions = [
            n for n, step in enumerate(self.history.steps) if step.is_decision and step.seat in people
        ]
        self._waiting = list(self._decisions)
        self._suspects: list[Slip] = []
        self._confirmed: list[Slip] = []

    def review(self) -> Review:
        is_done = bool(self._standings) and not self._waiting and not self._suspects
        # A careful weighing takes about as long as four rough ones.
        left = len(self._waiting) + 4 * (_SHORTLIST if self._waiting else len(self._suspects))
        progress = 1 - left / (len(self._decisions) + 4 * _SHORTLIST)
        return Review(
            is_done, progress, self._standings, _costliest(self._confirmed, _SHOWN) if is_done else []
        )

    def review_job(self) -> Job | None:
        if not self._standings:
            return {"do": "chart", "position": self._position(0), "moves": self._moves(0, None)}
        if self._waiting:
            return self._weigh_job([(at, None) for at in self._waiting[:_OFFERED]], _ROUGH)
        if self._suspects:
            return self._weigh_job([(self._suspects[0].at, _texts(self._suspects[0].better))], _CAREFUL)
        return None

    def take_result(self, result: ChartResult | WeighResult) -> None:
        if not self._standings:
            self._standings = cast(ChartResult, result)["standings"]
            return
        for texts, reason, cost in cast(WeighResult, result)["verdicts"]:
            if self._waiting:
                at, better = self._waiting.pop(0), tuple(map(Move.parse, texts))
                slip = Slip(at, self.history.steps[at].seat, self._action(at), better, named(*reason), cost)
                self._suspects = _costliest([*self._suspects, slip], _SHORTLIST)
            else:
                self._confirmed.append(self._suspects.pop(0)._replace(cost=cost))

    def seat_before(self, move_count: int) -> Seat:
        state = self.history.state_after(move_count)
        return self._seat_at(state, move_count, state.seat, state.moves())

    def show_decision(self, move_count: int) -> None:
        self.viewer = self.history.steps[move_count].seat
        self.seek(bisect_left(self._stops, move_count))

    def _action(self, at: int) -> Line:
        """The action that began there, as far as its first reveal."""
        steps = self.history.steps
        rest = takewhile(
            lambda n: steps[n].is_mid_action and steps[n].seat == steps[at].seat and not steps[n - 1].reveals,
            range(at + 1, len(steps)),
        )
        return tuple(steps[n].move for n in (at, *rest))

    def _weigh_job(self, decisions: Sequence[tuple[int, list[str] | None]], worlds: int) -> WeighJob:
        """Each decision comes with the better action, if that is known."""
        first, last = decisions[0][0], decisions[-1][0]
        return {
            "do": "weigh",
            "position": self._position(first),
            "moves": self._moves(first, last),
            "first": first,
            "actions": [(at - first, _texts(self._action(at)), better) for at, better in decisions],
            "worlds": worlds,
        }

    def _position(self, count: int) -> str:
        return records.compact(self.history.state_after(count).dump())

    def _moves(self, first: int, last: int | None) -> list[str]:
        return [str(step.move) for step in self.history.steps[first:last]]


def _texts(line: Line) -> list[str]:
    return [str(move) for move in line]


def _costliest(slips: list[Slip], count: int) -> list[Slip]:
    return sorted((slip for slip in slips if slip.cost > 0), key=lambda slip: -slip.cost)[:count]
