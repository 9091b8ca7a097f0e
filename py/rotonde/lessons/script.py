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


def lead_in(viewer: int, start: State, line: Line) -> Line:
    """The moves that play themselves before the reader's first choice: all of them, if there is none."""
    state = start.copy()
    for count, move in enumerate(line):
        if state.seat == viewer and not state.is_forced():
            return line[:count]
        state.play(move)
    return line


def _check_task(viewer: int, state: State, step: Step, number: int) -> None:
    """A step that is only shown may keep other answers, for when it is a task again."""
    if not step.is_task:
        return
    if (first := lead_in(viewer, state, step.moves)) == step.moves:
        told = say("lesson.bad.task", n=number + 1, seat=seat_name(viewer))
        raise BadEntry(told, ("steps", number, "try"))
    for place, line in enumerate(step.also):
        path = ("steps", number, "also", place)
        _after(state, line, path)
        if line[: len(first)] != first:
            raise BadEntry(say("lesson.bad.answer", n=number + 1, other=place + 1), path)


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
