"""A lesson on paper: its steps, and then the answers to its tasks, with the figures that show them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rotonde.app.paper import parts
from rotonde.app.protocol import Sheets
from rotonde.app.screen import board_for
from rotonde.app.table.referee import gestures
from rotonde.core.game import State
from rotonde.lessons.lesson import Lesson
from rotonde.lessons.step import Step, worded
from rotonde.ui.board import Board
from rotonde.ui.figure import figure
from rotonde.ui.markup import NOTHING, Child, Markup, classes, join, tag
from rotonde.ui.places import Legend
from rotonde.ui.words import Words

#: So many steps, with so many characters of captions, keep to one page by having smaller figures.
_FEW_STEPS, _FEW_LETTERS = 5, 1000


class _Printed(NamedTuple):
    """A step."""

    #: From 1. The position after the last moves has none.
    number: int | None
    step: Step
    #: Empty if it would repeat the one before.
    picture: Markup
    #: Its moves in words, and then each other answer.
    lines: Sequence[Markup]
    #: The number of the task that its figure would give away.
    spoils: int | None


def lesson_sheets(lesson: Lesson, address: str, words: Words) -> Iterator[Sheets | None]:
    board, start, printed = board_for(lesson.game, words), lesson.start(), []
    key = parts.key(board, parts.scene_at(board, start, lesson.viewer))
    yield None
    for it in _steps(lesson, board, start):
        printed.append(it)
        yield None
    title = words(worded(lesson.title)) or words("lesson.unnamed")
    head = tag("div", parts.heading(title, words(f"{lesson.game.id}.title")), key)
    cells, code = _cells(printed, words), parts.code(address, words)
    # The code takes the gap that an odd number of figures leaves.
    has_gap = len(cells) > 1 and len(cells) % 2 == 1
    letters = sum(len(words(step.caption)) for step in lesson.steps)
    is_short = len(lesson.steps) <= _FEW_STEPS and letters <= _FEW_LETTERS
    # Two figures side by side are already as wide as they can be.
    is_fitted = is_short and len(cells) != 2
    kind = classes("paper-steps", len(cells) == 1 and "single", is_fitted and "fitted")
    steps = parts.sheet(
        "lesson", tag("header", head, not has_gap and code), tag("div", cells, has_gap and code, class_=kind)
    )
    answers = [_answer(it, printed, words) for it in printed if it.step.is_task]
    last = bool(answers) and parts.sheet(
        "answers", parts.heading(words("paper.answers"), title), tag("div", answers, class_="paper-steps")
    )
    yield {"markup": join(steps, last)}


def _steps(lesson: Lesson, board: Board[State, object], state: State) -> Iterator[_Printed]:
    """It plays their moves on `state`."""
    steps = (*lesson.steps, Step()) if lesson.steps[-1].moves else lesson.steps
    viewer = lesson.viewer
    #: Of the last figure: its marks, unless moves have been played since.
    drawn: Legend | None = None
    task = None
    for at, step in enumerate(steps):
        legend, picture = Legend("", "", step.highlights, step.arrows, step.frame), NOTHING
        # A task needs the board's own view again, if marks had narrowed it.
        if drawn is None or (legend != drawn and (any(legend) or step.is_task)):
            made = figure(board, parts.scene_at(board, state, viewer), legend)
            picture, drawn = made.alone(has_rows=drawn is None), legend
        answers = (step.moves, *step.also) if step.is_task else (step.moves,)
        lines = [parts.moves(board, list(gestures(state, line)), viewer) for line in answers if line]
        # The position from which the next task is played cannot be kept from the reader.
        is_needed = next((it.is_task for it in steps[at:] if it.moves), False)
        yield _Printed(
            at + 1 if at < len(lesson.steps) else None, step, picture, lines, None if is_needed else task
        )
        for move in step.moves:
            state.play(move)
        if step.moves:
            drawn, task = None, at + 1 if step.is_task else None


def _cells(printed: Sequence[_Printed], words: Words) -> list[Markup]:
    """Each has a figure, under the words of its step and over those of the steps that have none."""
    cells: list[list[Child]] = []
    for it in printed:
        if it.picture and not it.spoils:
            cells.append([_caption(it, words), it.picture])
        elif it.number:
            cells[-1].append(_caption(it, words))
        if not it.step.is_task:
            cells[-1] += it.lines
    return [tag("div", cell, class_="paper-step") for cell in cells]


def _caption(it: _Printed, words: Words) -> Markup:
    if it.number is None:
        return tag("p", words("paper.after"))
    is_task = it.step.is_task
    return tag(
        "p",
        tag("b", it.number, class_="paper-number"),
        is_task and [" ", tag("b", words("paper.task"))],
        " ",
        words(it.step.caption) or (is_task and words("lesson.find")),
        bool(it.picture and it.spoils) and [" ", tag("i", words("paper.see_answers"))],
    )


def _answer(task: _Printed, printed: Sequence[_Printed], words: Words) -> Markup:
    own, *others = task.lines
    return tag(
        "div",
        tag("h2", words("paper.step", n=task.number or 0)),
        own,
        [[tag("p", words("paper.also")), line] for line in others],
        [
            [
                tag("p", words("paper.figure_of", n=it.number) if it.number else words("paper.after")),
                it.picture,
            ]
            for it in printed
            if it.picture and it.spoils == task.number
        ],
        class_="paper-step",
    )
