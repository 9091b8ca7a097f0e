"""Putting a step's highlights, arrows and frame on the board, by taps on its places."""

from collections.abc import Callable
from functools import partial

from rotonde.app.screens.workshop.bench import Bench
from rotonde.core.errors import BadInput
from rotonde.core.messages import say
from rotonde.lessons.step import MAX_MARKS, Step
from rotonde.ui import places
from rotonde.ui.controls import Button, Control
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.places import Places

#: Each is also a field of `Step`.
_TOOLS = ("highlights", "arrows", "frame")


class Marking:
    def __init__(self, bench: Bench, step: Callable[[], Step], revise: Callable[..., None]) -> None:
        self._bench, self._step, self._revise = bench, step, revise
        self.put_down()

    def put_down(self) -> None:
        self.tool: str | None = None
        #: Where the arrow that is being drawn begins, and the place that was last tapped.
        self._tail: str | None = None
        self.last: tuple[str, ...] = ()

    def _take(self, tool: str) -> None:
        self.tool, self._tail = None if tool == self.tool else tool, None

    def touch(self, place: str) -> None:
        """The same mark again takes it away."""
        self.last = (place,)
        if self.tool == "arrows" and self._tail in (None, place):
            self._tail = None if self._tail else place
        elif self.tool is not None:
            mark, self._tail = place if self._tail is None else (self._tail, place), None
            self._toggle(self.tool, mark)

    def _toggle(self, tool: str, mark: object) -> None:
        held = getattr(self._step(), tool)
        if mark not in held and len(held) >= MAX_MARKS:
            raise BadInput(say("workshop.marks.too_many", n=MAX_MARKS))
        self._revise(**{tool: tuple(it for it in held if it != mark) if mark in held else (*held, mark)})

    def marks(self, known: Places, text_size: float) -> Markup:
        step = self._step()
        framed = step.frame if self.tool == "frame" else ()
        rings = [places.ring(known[name], "chosen") for name in (*framed, self._tail or "") if name in known]
        return join(places.marks(known, step.highlights, step.arrows, text_size), rings)

    def controls(self) -> list[Control]:
        bench, step, words = self._bench, self._step(), self._bench.words
        tools = [
            Button(
                f"tool:{tool}",
                words(f"workshop.marks.{tool}", n=len(getattr(step, tool))),
                partial(self._take, tool),
                "bench-tab",
                tool == self.tool,
            )
            for tool in _TOOLS
        ]
        controls: list[Control] = [tag("h4", words("workshop.marks.title")), tools]
        if self.tool is not None:
            told = words(f"workshop.marks.{'head' if self._tail else self.tool}_help")
            controls += [
                tag("p", told, id=f"help-{self.tool}", class_="help", data_reveal=True),
                bench.finder(None, self.touch),
            ]
        if step.marked or step.frame:
            clear = partial(self._revise, **dict.fromkeys(_TOOLS, ()))
            controls.append(Button("no-marks", words("workshop.marks.clear"), clear))
        return controls
