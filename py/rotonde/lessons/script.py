"""A lesson played through: the position at each step, and whatever keeps a reader from following it."""

from collections.abc import Sequence
from typing import NamedTuple

from rotonde.core.entries import BadEntry, Entry, Path
from rotonde.core.errors import IllegalMove, quoted
from rotonde.core.game import Line, State
from rotonde.core.messages import say, seat_name
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.lessons.lesson import Lesson
from rotonde.lessons.step import Step
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words


class Script(NamedTuple):
    #: The position as each step begins, up to the first whose moves cannot be played.
    starts: Sequence[State]
    #: The first fault of each step that has one, by the step's place.
    faults: dict[int, BadEntry]


def played(lesson: Lesson, start: State) -> Script:
    starts, faults = [start], {}
    for number, step in enumerate(lesson.steps):
        state = starts[-1]
        try:
            starts.append(_after(state, step.moves, ("steps", number, "moves")))
            _check_task(lesson.viewer, state, step, number)
            _check_marks(lesson.viewer, state, step, number)
        except BadEntry as fault:
            faults[number] = fault
            if len(starts) == number + 1:
                break
    return Script(starts, faults)


def check(lesson: Lesson) -> Lesson:
    """The same lesson, or else its first fault."""
    if lesson.next is not None:
        Entry(lesson.next, "next").name(examples.names(lesson.game.id))
    for fault in played(lesson, lesson.start()).faults.values():
        raise fault
    return lesson


def _after(start: State, line: Line, path: Path) -> State:
    state, number = start.copy(), int(path[1]) + 1
    for place, move in enumerate(line):
        try:
            state.play(move)
        except IllegalMove as error:
            told = say("lesson.bad.move", n=number, move=quoted(str(move)), cause=error.message)
            raise BadEntry(told, (*path, place)) from None
    return state


def _asks(viewer: int, start: State, line: Line) -> bool:
    """Whether the reader has a choice to make in these moves."""
    state = start.copy()
    for move in line:
        if state.seat == viewer and not state.is_forced():
            return True
        state.play(move)
    return False


def _check_task(viewer: int, state: State, step: Step, number: int) -> None:
    for place, line in enumerate(step.also):
        _after(state, line, ("steps", number, "also", place))
    if step.is_task and not _asks(viewer, state, step.moves):
        told = say("lesson.bad.task", n=number + 1, seat=seat_name(viewer))
        raise BadEntry(told, ("steps", number, "try"))


def _check_marks(viewer: int, state: State, step: Step, number: int) -> None:
    if not (step.marked or step.frame):
        return
    board = registry.manifest(state.game.id).board()(state.game, Words("en"))
    places = board.places(scene_of(state.game, state.view(viewer), viewer, (), ()))
    ends = [end for arrow in step.arrows for end in arrow]
    for key, names in (("highlights", step.highlights), ("arrows", ends), ("frame", step.frame)):
        for name in names:
            if name not in places:
                told = say("lesson.bad.place", n=number + 1, name=quoted(name), like=", ".join([*places][:3]))
                raise BadEntry(told, ("steps", number, key), name)
