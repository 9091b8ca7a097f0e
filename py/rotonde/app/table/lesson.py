"""The referee of a lesson. It holds the script, which the reader follows or leaves."""

import contextlib
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from rotonde.app.progress import Place, Progress
from rotonde.app.protocol import ProgressEntries
from rotonde.app.table.referee import Referee, first_gesture
from rotonde.app.table.seat import HUMAN, LessonPage, Seat
from rotonde.core.errors import IllegalMove
from rotonde.core.game import Line
from rotonde.core.history import History
from rotonde.core.moves import Move
from rotonde.core.record import Record
from rotonde.lessons import examples, link
from rotonde.lessons.lesson import Lesson
from rotonde.lessons.step import Step, worded

#: So many moves ahead, a position of the script is looked for.
_LOOK_AHEAD = 100


class LessonReferee(Referee):
    """It answers `requests.LessonTable`."""

    def __init__(self, lesson: Lesson, name: str | None, progress: Progress, step: int | None = None) -> None:
        """`name` is that of an example. The reader begins at `step`, or else where they left off."""
        start = lesson.start()
        super().__init__(Record(History(start.game, start), (HUMAN,) * start.game.players), is_shared=False)
        self._lesson, self._name, self._progress = lesson, name, progress
        self.address = link.address(lesson) if name is None else examples.address(self.game.id, name)
        self._key = f"lesson:{link.label(self.address)}" if name is None else f"example:{self.game.id}/{name}"
        # The last moves need a step at which to arrive.
        self._steps = (*lesson.steps, Step()) if lesson.steps[-1].moves else lesson.steps
        self._script = [move for step in self._steps for move in step.moves]
        #: How many moves are played before each step, and after the last.
        self._marks = [0, *accumulate(len(step.moves) for step in self._steps)]
        self._step, self._is_just_reached, self._is_adjusted = 0, False, False
        place = progress.place(self._key) if step is None else Place(min(step, len(self._steps) - 1), ())
        if place is not None and place.step < len(self._steps):
            self.go_to(place.step)
            with contextlib.suppress(IllegalMove):
                self._play_quietly(place.moves)
        self._choose_viewer()

    # Where the reader is.

    @property
    def _played(self) -> Line:
        """Since the step began."""
        return tuple(step.move for step in self.history.steps[self._marks[self._step] :])

    @property
    def _answers(self) -> Sequence[Line]:
        """The step's own moves come first."""
        step = self._steps[self._step]
        return (step.moves, *step.also) if step.is_task else (step.moves,)

    @property
    def _line(self) -> Line | None:
        """The answer that the reader is following, if any."""
        played = self._played
        return next((line for line in self._answers if line[: len(played)] == played), None)

    @property
    def _to_play(self) -> Sequence[Move]:
        """What is left of this step."""
        return (self._line or ())[len(self._played) :]

    @property
    def _is_last(self) -> bool:
        return self._step == len(self._steps) - 1

    @property
    def _is_step_done(self) -> bool:
        return self._played == self._answers[0] and not self._is_last

    @property
    def _is_astray(self) -> bool:
        """An answer's own moves, begun in another order, may yet lead to its position.

        Once it is for a rival to choose, nobody is left to play the rest.
        """
        if self._line is not None:
            return False
        played, state = Counter(self._played), self.history.state
        may_go_on = state.seat == self._lesson.viewer or state.is_forced()
        return not (may_go_on and any(played < Counter(line) for line in self._answers))

    @property
    def _is_answered(self) -> bool:
        return not self._to_play and self._played in self._answers[1:]

    @property
    def _is_corrected(self) -> bool:
        step = self._steps[self._step]
        return step.is_task and bool(step.wrong) and self._is_astray

    def page(self) -> LessonPage:
        lesson = self._lesson
        return LessonPage(
            title=worded(lesson.title),
            number=self._step,
            steps=self._steps,
            is_example=self._name is not None,
            is_just_reached=self._is_just_reached,
            is_adjusted=self._is_adjusted,
            is_begun=bool(self._played),
            has_moves_left=bool(self._to_play),
            is_on_track=self._line is not None,
            is_astray=self._is_astray,
            is_answered=self._is_answered,
            is_corrected=self._is_corrected,
            sequel=lesson.next and examples.address(self.game.id, lesson.next),
        )

    def _make_seat(self) -> Seat:
        seat = super()._make_seat()
        return seat._replace(moves=(), is_forced=False) if self._is_answered or self._is_corrected else seat

    def is_in_guide(self) -> bool:
        return self._name is not None and self._name in examples.guide(self.game.id)

    def progress(self) -> ProgressEntries:
        place = Place(self._step, tuple(map(str, self._played)))
        is_guided = self._is_last and self._lesson.next is None and self.is_in_guide()
        return self._progress.note_place(self._key, place, self.game.id if is_guided else None)

    def embed_address(self) -> str:
        return super().embed_address() if self._line is None else self.address

    def workshop_address(self, is_for_puzzle: bool) -> str:
        from rotonde.app.table import drafts

        return drafts.address(self._lesson._replace(next=None))

    # Moving about.

    def go_to(self, step: int) -> None:
        self._step, self._is_just_reached, self._is_adjusted = step, False, False
        self._replay(self._script[: self._marks[step]])
        self._choose_viewer()

    def can_undo_in_step(self) -> bool:
        undo = self.history.last_decision(self._humans)
        return undo is not None and undo.keep >= self._marks[self._step]

    def undo(self) -> None:
        """One reader holds every seat, so any decision may be taken back."""
        if undo := self.history.last_decision(self._humans):
            self._rewind(undo.keep)
            self._choose_viewer()

    def next_gesture(self) -> Sequence[Move]:
        return first_gesture(self.history.state, self._to_play) if self.seat().moves else ()

    def play_script(self, whole_gesture: bool) -> None:
        self._play(first_gesture(self.history.state, self._to_play) if whole_gesture else self._to_play[:1])

    def _play(self, moves: Sequence[Move]) -> None:
        # A reader who plays while a caption has no moves has gone on to the next that does.
        while self._is_step_done:
            self._step += 1
        meant = self._meant(tuple(moves))
        super()._play(meant)
        self._is_adjusted = meant != tuple(moves)
        if self._line is None:
            self._rejoin()
        self._is_just_reached = self._is_step_done
        self._step += self._is_just_reached
        self._choose_viewer()

    def _meant(self, moves: Line) -> Line:
        """In a task, an answer's next moves stand for any with their gist, so that the script can go on."""
        played, gist = self._played, self.game.gist
        ahead = [line[len(played) :][: len(moves)] for line in self._answers if line[: len(played)] == played]
        if moves in ahead or not self._steps[self._step].is_task:
            return moves
        return next((own for own in ahead if [*map(gist, own)] == [*map(gist, moves)]), moves)

    def _rejoin(self) -> None:
        """Other moves that lead to a position of the script, or of another answer, count as its own."""
        position, begun = self.history.state.dump(), self._marks[self._step]
        lines = (tuple(self._script[begun : begun + _LOOK_AHEAD]), *self._answers[1:])
        for line in lines:
            state = self.history.state_after(begun)
            for count, move in enumerate(line, 1):
                state.play(move)
                if state.dump() == position:
                    self._replay([*self._script[:begun], *line[:count]])
                    while line is lines[0] and self._marks[self._step + 1] < begun + count:
                        self._step += 1
                    return

    def _replay(self, moves: Sequence[Move]) -> None:
        self.history.rewind(0)
        self._play_quietly(moves)

    def _choose_viewer(self) -> None:
        """Rivals' hands stay hidden while the script lasts."""
        if not self._is_astray or self._is_corrected:
            self.viewer = self._lesson.viewer
        elif self.history.state.seat is not None:
            self.viewer = self.history.state.seat
        self._seat = None
