"""The bench that writes a lesson: each step's caption, its moves, its task and its marks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from rotonde.app.screens.workshop.bench import Bench
from rotonde.app.screens.workshop.marking import Marking
from rotonde.app.table.seat import Take
from rotonde.core.errors import BadInput
from rotonde.core.game import Line
from rotonde.core.messages import LANGUAGES, say
from rotonde.lessons import step as limits
from rotonde.lessons.step import Step, Text, tidied
from rotonde.ui import places
from rotonde.ui.camera import Framing
from rotonde.ui.controls import Button, Control, Option, Pick, Writing
from rotonde.ui.markup import Markup, classes, join, tag
from rotonde.ui.places import Places

if TYPE_CHECKING:
    from rotonde.app.screens.workshop import WorkshopScreen


def _texts(title: Text, steps: Sequence[Step]) -> list[Text]:
    return [title, *(text for step in steps for text in (step.say, step.hint, step.wrong))]


class LessonBench(Bench):
    name = "lesson"

    def __init__(self, screen: "WorkshopScreen") -> None:
        super().__init__(screen)
        self.number = 0
        self._wants_both = False
        self._marking = Marking(self, lambda: self._step, self._revise)
        #: The words for lines of moves, for as long as the position on screen and the language stand.
        self._told: tuple[object, dict[Line, Markup]] = None, {}

    @property
    def _steps(self) -> Sequence[Step]:
        return self.table.page().steps

    @property
    def _step(self) -> Step:
        return self._steps[self.number]

    @property
    def takes_places(self) -> bool:
        return self._marking.tool is not None

    def enter(self) -> None:
        self._go_to(min(self.number, len(self._steps) - 1))

    def _go_to(self, number: int) -> None:
        self.number, self.screen.selection = number, None
        self._marking.put_down()
        self.form.reset()
        self.table.show(number)

    def touch(self, place: str) -> None:
        self._marking.touch(place)

    def marks(self, known: Places, text_size: float) -> Markup:
        return self._marking.marks(known, text_size)

    def framing(self, own: Framing) -> Framing:
        """What the reader will see, except while places are being tapped."""
        if self.takes_places:
            return own._replace(
                focus=[self.places[name].point for name in self._marking.last if name in self.places],
                margin=0,
                shows_all=False,
            )
        return places.framed(own, self.places, self._step.frame, self._step.marked)

    # Changes.

    def _revise(self, run: str | None = None, **changes: Any) -> None:
        steps = list(self._steps)
        steps[self.number] = self._step._replace(**changes)
        self.table.set_steps(steps, run)

    def _add_step(self) -> None:
        steps, after = self._steps, self.number + 1
        if len(steps) >= limits.MAX_STEPS:
            raise BadInput(say("workshop.lesson.too_many", n=limits.MAX_STEPS))
        self.table.set_steps([*steps[:after], Step(), *steps[after:]])
        self._go_to(after)

    def _remove_step(self) -> None:
        self.table.set_steps([step for n, step in enumerate(self._steps) if n != self.number] or [Step()])
        self._go_to(max(0, self.number - 1))

    def _record(self, answer: int) -> None:
        self._marking.put_down()
        self.screen.reconsidering = False
        self.table.record_moves(Take(self.number, answer))

    def _record_again(self) -> None:
        self._revise(moves=())
        self._record(0)

    def _drop_answer(self, place: int) -> None:
        self._revise(also=tuple(line for n, line in enumerate(self._step.also) if n != place))

    # Drawing.

    def draw(self) -> Markup:
        words, form, step, faults = self.words, self.form, self._step, self.table.faults()
        tabs = [
            form.button(
                Button(
                    f"step:{n}",
                    str(n + 1),
                    partial(self._go_to, n),
                    classes("bench-tab", n in faults and "faulty"),
                    n == self.number,
                ),
                aria_label=words(
                    "workshop.lesson.faulty_step" if n in faults else "workshop.lesson.step", n=n + 1
                ),
            )
            for n in range(len(self._steps))
        ]
        add = form.button(Button("add-step", words("workshop.lesson.add"), self._add_step, "bench-tab"))
        controls: list[Control] = [
            *self._trouble(),
            *self._writing("say", step.say, limits.MAX_CAPTION, self._writer("say"), rows=3),
            *self._moves(),
            *self._task(),
            *(self._marking.controls() if self.table.is_reached(self.number) else ()),
            Button("remove-step", words("workshop.lesson.remove"), self._remove_step),
            tag("h3", words("workshop.lesson.whole")),
            *self._writing("title", self.table.page().title, limits.MAX_TITLE, self.table.set_title),
            self._languages(),
        ]
        return join(
            tag(
                "div",
                tabs,
                add,
                class_="bench-tabs scrolls",
                role="group",
                aria_label=words("workshop.tab.lesson"),
            ),
            tag("div", form.draw(controls), id=f"step-{self.number}", class_="controls"),
        )

    def _trouble(self) -> list[Control]:
        faults = self.table.faults()
        if self.number in faults:
            told = self.words(faults[self.number].message)
        elif not self.table.is_reached(self.number):
            told = self.words("workshop.lesson.unreached", n=max(faults) + 1)
        else:
            return []
        return [tag("p", told, class_="cause", role="alert")]

    @property
    def _has_both(self) -> bool:
        texts = _texts(self.table.page().title, self._steps)
        return any(isinstance(text, tuple) and all(text) for text in texts)

    def _languages(self) -> Control:
        def toggle() -> None:
            self._wants_both = not self._wants_both

        if self._has_both:
            return self.words("workshop.lesson.both_given")
        return Button("both", self.words("workshop.lesson.both"), toggle, "toggle", self._wants_both)

    def _writer(self, key: str) -> Callable[[Text, str], None]:
        return lambda text, run: self._revise(run, **{key: text})

    def _writing(
        self, key: str, text: Text, longest: int, keep: Callable[[Text, str], None], rows: int = 1
    ) -> list[Control]:
        """Plain words count as those of the author's own language, once there are two."""
        words, name = self.words, key if key == "title" else f"{key}:{self.number}"
        label = words(f"workshop.lesson.{key}")
        if not (self._wants_both or self._has_both):
            plain = text if isinstance(text, str) else "".join(text)
            return [
                Writing(name, label, plain, longest, lambda typed: keep(tidied(typed, longest), name), rows)
            ]
        pair = text if isinstance(text, tuple) else (text, "") if words.lang == "en" else ("", text)

        def write(lang: str, typed: str) -> None:
            self._wants_both, new = True, tidied(typed, longest)
            both = (new, pair[1]) if lang == "en" else (pair[0], new)
            keep(both if any(both) else "", f"{name}:{lang}")

        return [
            Writing(
                f"{name}:{lang}",
                words(f"workshop.lesson.in_{lang}", what=label),
                part,
                longest,
                partial(write, lang),
                rows,
                lang,
            )
            for lang, part in zip(LANGUAGES, pair, strict=True)
        ]

    def _line(self, line: Line) -> Markup:
        if self._told[0] != (key := (self.screen.seat.view, self.screen.board)):
            self._told = key, {}
        if line not in self._told[1]:
            self._told[1][line] = self.told(self.table.gestures(line))
        return self._told[1][line]

    def _moves(self) -> list[Control]:
        words, step, table = self.words, self._step, self.table
        if not table.is_reached(self.number):
            return []
        if not step.moves:
            return [Button("record", words("workshop.lesson.record"), partial(self._record, 0), "primary")]
        more = Button("record", words("workshop.lesson.record_more"), partial(self._record, 0))
        again = Button("record-again", words("workshop.lesson.record_again"), self._record_again)
        drop = Button(
            "no-moves", words("workshop.lesson.no_moves"), partial(self._revise, moves=(), is_task=False)
        )
        return [
            self._line(step.moves),
            [more, again, drop] if table.is_reached(self.number + 1) else [again, drop],
        ]

    def _task(self) -> list[Control]:
        words, step = self.words, self._step
        if not (step.moves or step.is_task):
            return []
        kinds = [Option(False, words("workshop.lesson.shown")), Option(True, words("workshop.lesson.task"))]
        kind = Pick(
            "task", words("workshop.lesson.kind"), kinds, step.is_task, lambda it: self._revise(is_task=it)
        )
        if not step.is_task:
            return [kind]
        controls: list[Control] = [
            kind,
            *self._writing("hint", step.hint, limits.MAX_REPLY, self._writer("hint"), rows=2),
            *self._writing("wrong", step.wrong, limits.MAX_REPLY, self._writer("wrong"), rows=2),
        ]
        if not self.table.is_reached(self.number):
            return controls
        for place, line in enumerate(step.also):
            drop = Button(
                f"drop:{place}", words("workshop.lesson.drop_answer"), partial(self._drop_answer, place)
            )
            controls += [tag("h4", words("workshop.lesson.other", n=place + 1)), self._line(line), drop]
        if len(step.also) < limits.MAX_ANSWERS:
            is_exact = all(self.table.game.gist(move) == move for move in step.moves)
            controls.append(words("workshop.lesson.only_these" if is_exact else "workshop.lesson.any_cards"))
            controls.append(
                Button(
                    "other", words("workshop.lesson.add_answer"), partial(self._record, len(step.also) + 1)
                )
            )
        return controls
