"""The referee of the workshop. It holds the draft and its past, and plays the author's moves into it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rotonde.app.protocol import KeptDraft, ThinkJob
from rotonde.app.table import drafts
from rotonde.app.table.base import BaseReferee
from rotonde.app.table.drafts import Draft
from rotonde.app.table.referee import TURN_SECONDS, gestures
from rotonde.app.table.seat import HUMAN, DraftPage, Gesture, Seat, Take
from rotonde.core import options
from rotonde.core import record as records
from rotonde.core.entries import BadEntry
from rotonde.core.errors import IllegalMove
from rotonde.core.game import Line
from rotonde.core.history import History
from rotonde.core.messages import say
from rotonde.core.moves import Move
from rotonde.core.reading import Json
from rotonde.core.record import Record
from rotonde.core.scenario import Telling
from rotonde.games import registry
from rotonde.lessons import link, script
from rotonde.lessons.lesson import Lesson
from rotonde.lessons.step import MAX_MOVES, Step, Text

if TYPE_CHECKING:
    from rotonde.app.table.composer import Composer

#: How many changes can be undone.
_UNDOS = 500


class _Setting:
    """A lesson's position, worked out once."""

    def __init__(self, lesson: Lesson) -> None:
        self.key = self.key_of(lesson)
        self.lesson = lesson
        self.start = lesson.start()
        #: A lesson that begins at the true opening is edited from the table that says nothing.
        is_plain = lesson.position is not None and not lesson.before
        self.edited = self.start if is_plain else lesson._replace(position=lesson.position or {}).arranged()

    @staticmethod
    def key_of(lesson: Lesson) -> tuple[object, ...]:
        return lesson.game, lesson.seed, lesson.position, lesson.before

    @cached_property
    def dealt(self) -> Json:
        game = self.lesson.game
        return registry.scenario(game.id).describe(self.edited, Telling(range(game.players)))

    @cached_property
    def composer(self) -> "Composer":
        # Imported late, so that the editor does not wait for the solver.
        from rotonde.app.table.composer import Composer

        return Composer(self.start)


class WorkshopReferee(BaseReferee):
    """It answers `requests.WorkshopTable`."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._setting = draft, _Setting(draft.lesson)
        super().__init__(Record(History(draft.lesson.game, self._setting.edited), ()))
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        #: What the last change was, if the next of its kind is to be undone with it.
        self._run: str | None = None
        self._is_changed = False
        #: The step on screen, or None for the position itself; and the moves that are being recorded.
        self._step: int | None = None
        self._take: Take | None = None
        self._shown: tuple[object, ...] = ()
        self._settle()

    @property
    def _lesson(self) -> Lesson:
        return self._draft.lesson

    # What is on screen.

    def _settle(self) -> None:
        """Brings the board into line with the draft."""
        lesson = self._lesson
        if self._setting.key != _Setting.key_of(lesson):
            self._setting = _Setting(lesson)
        self.game, self.sitters = lesson.game, (HUMAN,) * lesson.game.players
        self.__dict__.pop("_script", None)
        if self._step is not None:
            self._step = min(self._step, len(lesson.steps) - 1)
        if self._take and not self._may_record(self._take):
            self._take = None
        earlier = None if self._step is None else [step.moves for step in lesson.steps[: self._step]]
        shown = (self._setting, earlier, self._take, self._take and self._line(self._take), lesson.viewer)
        if shown == self._shown:
            return
        self._shown, self._seat, starts = shown, None, () if self._step is None else self._script.starts
        start = starts[min(self._step or 0, len(starts) - 1)] if starts else self._setting.edited
        self.history = History(self.game, start)
        for move in self._line(self._take) if self._take else ():
            self.history.play(move)
        deciding = self.history.state.seat
        self.viewer = deciding if self._take and deciding is not None else lesson.viewer

    @cached_property
    def _script(self) -> script.Script:
        return script.played(self._lesson, self._setting.start)

    def _make_seat(self) -> Seat:
        state, has_room = self.history.state, bool(self._take) and len(self.history.steps) < MAX_MOVES
        is_forced = has_room and state.is_forced()
        moves = state.moves() if has_room and not is_forced else ()
        return self._seat_at(state, len(self.history.steps), self.viewer, moves)._replace(is_forced=is_forced)

    def page(self) -> DraftPage:
        lesson = self._lesson
        return DraftPage(
            title=lesson.title,
            viewer=lesson.viewer,
            steps=lesson.steps,
            puzzle=self._draft.puzzle,
            step=self._step,
            take=self._take,
            has_lead_in=lesson.position is None or bool(lesson.before),
            can_undo=bool(self._past),
            can_redo=bool(self._future),
        )

    def tables(self) -> tuple[Json, Json]:
        return self._lesson.position or {}, self._setting.dealt

    def faults(self) -> Mapping[int, BadEntry]:
        return self._script.faults

    def is_reached(self, step: int) -> bool:
        return step < len(self._script.starts)

    def gestures(self, line: Line) -> list[Gesture]:
        return list(gestures(self.history.state_after(0), line))

    def show(self, step: int | None) -> None:
        self._step, self._take, self._run = step, None, None
        self._settle()

    # Changes.

    def _change(self, draft: Draft, run: str | None = None) -> None:
        """An impossible position raises a BadEntry, and changes nothing."""
        if draft == self._draft:
            return
        if _Setting.key_of(draft.lesson) != self._setting.key:
            self._setting = _Setting(draft.lesson)
        if run is None or run != self._run:
            self._past = [*self._past[-_UNDOS:], self._draft]
        self._future, self._run = [], run
        self._take_up(draft)

    def _take_up(self, draft: Draft) -> None:
        self._draft, self._is_changed = draft, True
        self._settle()

    def _revise(self, lesson: Lesson, run: str | None = None) -> None:
        self._change(self._draft._replace(lesson=lesson), run)

    def undo(self) -> None:
        if self._past:
            self._future.append(self._draft)
            self._run = None
            self._take_up(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self._draft)
            self._run = None
            self._take_up(self._future.pop())

    def set_position(self, table: Json) -> None:
        self._revise(self._lesson._replace(position=table, before=()))

    def set_option(self, name: str, value: options.Value) -> bool:
        lesson, game = self._lesson, self.game
        chosen = options.fitted(game.schema_for(game.box), {**game.options, name: value})
        game = registry.make(game.id, chosen, game.box)
        said = lesson.position or {}
        lesson = drafts.fitted(
            lesson._replace(game=game, position=said, before=(), viewer=lesson.viewer % game.players)
        )
        self._revise(lesson)
        return lesson.position == said

    def set_viewer(self, seat: int) -> None:
        self._revise(self._lesson._replace(viewer=seat))

    def deal_again(self) -> None:
        self._revise(self._lesson._replace(seed=drafts.fresh_seed(), before=()))

    def set_title(self, title: Text, run: str) -> None:
        self._revise(self._lesson._replace(title=title), run)

    def set_steps(self, steps: Sequence[Step], run: str | None = None) -> None:
        self._revise(self._lesson._replace(steps=tuple(steps)), run)

    def set_puzzle(self, fields: Mapping[str, str]) -> None:
        self._change(self._draft._replace(puzzle=dict(fields)), "puzzle")

    # Recording moves.

    def _line(self, take: Take) -> Line:
        """A new answer begins where the reader first has a choice."""
        step = self._lesson.steps[take.step]
        if take.answer <= len(step.also):
            return (step.moves, *step.also)[take.answer]
        if not self.is_reached(take.step + 1):
            return ()
        return script.lead_in(self._lesson.viewer, self._script.starts[take.step], step.moves)

    def _may_record(self, take: Take) -> bool:
        """An undo may have taken away the step, its task, or the answers before this one."""
        if take.step != self._step or not self.is_reached(take.step):
            return False
        step = self._lesson.steps[take.step]
        if take.answer > (len(step.also) + 1 if step.is_task else 0):
            return False
        line = self._line(take)
        return sum(len(gesture.moves) for gesture in gestures(self._script.starts[take.step], line)) == len(
            line
        )

    def record_moves(self, take: Take | None) -> None:
        self._take, self._run = take, None
        self._settle()

    def play(self, moves: Sequence[Move]) -> None:
        self._run = None
        self.play_on(moves)

    def play_forced(self) -> None:
        if self.seat().is_forced:
            self.play_on(self.history.state.moves()[:1])

    def play_on(self, moves: Sequence[Move]) -> None:
        if self._take is None:
            return
        take, state, viewer = self._take, self.history.state.copy(), self.viewer
        line, steps = (*self._line(take), *moves), list(self._lesson.steps)
        if len(line) > MAX_MOVES:
            raise IllegalMove(say("workshop.lesson.full", n=MAX_MOVES))
        for move in moves:
            state.play(move)
        step = steps[take.step]
        also = (*step.also[: take.answer - 1], line, *step.also[take.answer :])
        steps[take.step] = step._replace(also=also) if take.answer else step._replace(moves=line)
        self.set_steps(steps, "moves")
        self._note_news(len(line) - len(moves), len(line), viewer)

    # Orders for the page.

    def think_job(self) -> ThinkJob:
        position, seed = records.compact(self.history.state.dump()), len(self.history.steps)
        return {"do": "think", "position": position, "seed": seed, "level": "normal", "seconds": TURN_SECONDS}

    def composer(self) -> "Composer":
        return self._setting.composer

    def take_draft(self) -> KeptDraft | None:
        is_changed, self._is_changed = self._is_changed, False
        return self._draft.kept() if is_changed else None

    def export(self) -> str:
        from rotonde.lessons import file

        return file.write(self._lesson)

    def embed_address(self) -> str:
        return link.address(script.check(self._lesson))
