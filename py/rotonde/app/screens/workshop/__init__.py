"""The workshop: a board, and the bench of one tab: the position, the lesson, the puzzle or sharing."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from rotonde.app.protocol import Answer, Embed, Input, ThinkResult
from rotonde.app.screen import Frame
from rotonde.app.screens.common import table_layout
from rotonde.app.screens.common.interactive import FORCED_PAUSE, InteractiveScreen
from rotonde.app.screens.workshop.bench import Bench
from rotonde.app.screens.workshop.lesson import LessonBench
from rotonde.app.screens.workshop.position import PositionBench
from rotonde.app.screens.workshop.puzzle import PuzzleBench
from rotonde.app.screens.workshop.sharing import SharingBench
from rotonde.app.screens.workshop.spots import SPOT, Spots, inert
from rotonde.app.table.requests import WorkshopTable
from rotonde.core.entries import BadEntry
from rotonde.core.errors import BadInput
from rotonde.core.game import State
from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.lessons.step import worded
from rotonde.ui import places
from rotonde.ui.account import Deed
from rotonde.ui.board import Drawing, Scene
from rotonde.ui.camera import Framing
from rotonde.ui.controls import Button
from rotonde.ui.form import Form
from rotonde.ui.markup import NOTHING, Markup, join, tag
from rotonde.ui.prompt import Prompt
from rotonde.ui.widgets import button, link
from rotonde.ui.words import Words

_BENCHES = (PositionBench, LessonBench, PuzzleBench, SharingBench)


class WorkshopScreen(InteractiveScreen):
    name = "workshop"
    table: WorkshopTable

    def __init__(
        self, words: Words, table: WorkshopTable, paced: bool, tab: str, remark: Message | None
    ) -> None:
        self.form, self._spots = Form(words), Spots()
        super().__init__(words, table, paced)
        self._benches = {kind.name: kind(self) for kind in _BENCHES}
        self.bench: Bench = self._benches.get(tab, self._benches[PositionBench.name])
        self.bench.enter()
        #: The place at which the last change was refused.
        self._faulty = ""
        #: The seat for which a bot is playing, until its turn passes.
        self._stand_in: int | None = None
        self._still: tuple[object, Drawing] | None = None
        if remark is not None:
            self.say(words(remark))

    def speak(self, words: Words) -> None:
        super().speak(words)
        self.form.words, self._still = self.words, None

    def skeleton(self) -> Markup:
        table = table_layout.skeleton(self.board, within=tag("div", id="bench", class_="bench"))
        return table_layout.briefed(self.board, table, self.words("workshop.title"))

    @property
    def is_recording(self) -> bool:
        return self.table.page().take is not None

    # What the page asks for.

    def handle(self, request: Input) -> Frame:
        self._faulty = ""
        try:
            if not self.bench.takes(request):
                return super().handle(request)
        except BadInput as error:
            self.refuse(self.words(error.message))
            self._faulty = error.place if isinstance(error, BadEntry) else ""
        return self.draw()

    def respond(self, request: Input) -> Frame:
        if request["do"] == "command" and "value" in request:
            self.remark = NOTHING
            self.form.write(request["name"], request["value"])
            return self.draw()
        return super().respond(request)

    def act(self, action: str) -> None:
        self._stand_in = None
        if self.form.tap(action):
            return
        kind, _, name = action.partition(":")
        if kind == SPOT.name and name in self.board.places(self.scene()):
            self.bench.touch(name)
        elif self.is_recording:
            super().act(action)

    def command(self, name: str, hint: Sequence[Move]) -> None:
        self._stand_in = None
        if name in ("undo", "redo"):
            self._retrace(name)
        elif name == "stand-in" and self.seat.moves:
            self._stand_in = self.seat.deciding
        else:
            self.menu_command(name)

    def _retrace(self, name: str) -> None:
        page = self.table.page()
        if not (page.can_undo if name == "undo" else page.can_redo):
            self.say(self.words(f"workshop.nothing_to_{name}"))
            return
        (self.table.undo if name == "undo" else self.table.redo)()
        self.form.reset()
        if not self.is_recording:
            self.bench.enter()
        self.selection, self.reconsidering = None, True
        self.orders["announce"] = self.words(f"workshop.{name}ne")

    def answer(self, request: Answer) -> None:
        if self._stand_in is not None:
            self.play([Move.parse(text) for text in cast(ThinkResult, request)["moves"]])

    def is_automatic(self) -> bool:
        """What was undone must not at once be played again."""
        return not self.reconsidering and super().is_automatic()

    def play_automatic(self) -> None:
        if move := self.routine():
            self.table.play_on([move])
        else:
            self.table.play_forced()
        self.after_play()

    def run_on(self) -> None:
        while self.is_automatic():
            self.play_automatic()

    def open_step(self, number: int) -> None:
        bench = cast(LessonBench, self._benches[LessonBench.name])
        bench.number = number
        self._open(bench)

    def _open(self, bench: Bench) -> None:
        self.bench.leave()
        self.bench, self.orders["address"] = bench, {"tab": bench.name}
        self.form.reset()
        bench.enter()

    # Drawing.

    def deeds(self, scene: Scene[State, object]) -> Sequence[Deed]:
        return ()

    def drawing(self, scene: Scene[State, object]) -> Drawing:
        """Beside a bench, the board is only a picture, and is drawn again only when its position changes."""
        if self.is_recording:
            return super().drawing(scene)
        if self._still is None or self._still[0] is not scene.view:
            own = super().drawing(scene._replace(selection=None))
            panels = {name: inert(markup) for name, markup in own.panels.items()}
            self._still = (
                scene.view,
                Drawing(Prompt(""), panels | {"hand": NOTHING, "supply": NOTHING}, own.framing),
            )
        return self._still[1]

    def framing(self, scene: Scene[State, object], own: Framing) -> Framing:
        if self.is_recording:
            return own
        known = self.board.places(scene) if self.bench.takes_places else {}
        return self.bench.framing(places.widened(own, known, known))

    def legend(self, words: Words) -> places.Legend:
        page = self.table.page()
        title = words(worded(page.title)) or super().legend(words).title
        if page.step is None or self.is_recording:
            return places.Legend(title, "")
        step = page.steps[page.step]
        return places.Legend(title, words(step.caption), step.highlights, step.arrows, step.frame)

    def embed(self) -> Embed:
        page = self.table.page()
        captions = [self.words(step.caption) for step in page.steps]
        return super().embed() | {"steps": captions, "step": page.step or 0}

    def draw(self) -> Frame:
        table, words = self.table, self.words
        is_new_game = self.board.game is not table.game
        if is_new_game:
            self.speak(words)
        if draft := table.take_draft():
            self.orders["draft"] = draft
        if self._stand_in != self.seat.deciding or not self.seat.moves:
            self._stand_in = None
        if self._stand_in is not None:
            self.orders["next"] = {"job": table.think_job(), "wait": FORCED_PAUSE}
        self.form.begin()
        parts = {
            "brief": self._brief(),
            "remark": self.remark,
            "tools": self._tools(),
            "game-menu": self._menu(),
        }
        frame = self.frame(parts | self._bench_parts())
        title = words(worded(table.page().title)) or words("workshop.title")
        return frame._replace(title=f"{title} · {frame.title}", anew=is_new_game)

    def _bench_parts(self) -> dict[str, Markup]:
        if self.is_recording:
            return {"bench": NOTHING, "spots": NOTHING, "marks": NOTHING}
        bench, scene = self.bench, self.scene()
        known = self.board.places(scene)
        fault = self._faulty in known and places.ring(known[self._faulty], "faulty")
        return {
            "bench": tag(
                "div",
                bench.draw(),
                id=f"bench-{bench.name}",
                class_="narrow" if bench.takes_places else "roomy",
            ),
            "spots": self._spots.draw(known) if bench.takes_places else NOTHING,
            "marks": join(bench.marks(known, self.drawing(scene).framing.text_size), fault),
        }

    def _brief(self) -> Markup:
        words, form, take = self.words, self.form, self.table.page().take
        if take is not None:
            told = words(
                "workshop.lesson.recording_other" if take.answer else "workshop.lesson.recording",
                n=take.step + 1,
            )
            done = form.button(Button("done", words("workshop.lesson.done"), self.bench.enter, "primary"))
            stand_in = button(words("workshop.lesson.stand_in"), data_command="stand-in")
            return join(tag("p", told, class_="task"), tag("div", stand_in, done, class_="recorder"))
        tabs = [
            form.button(
                Button(
                    f"tab:{name}",
                    words(f"workshop.tab.{name}"),
                    partial(self._open, it),
                    "bench-tab",
                    it is self.bench,
                )
            )
            for name, it in self._benches.items()
        ]
        return tag("div", tabs, class_="bench-tabs", role="group", aria_label=words("workshop.title"))

    def _tools(self) -> Markup:
        words = self.words
        return join(
            table_layout.tool(name, words(label), data_command=name, aria_keyshortcuts=key, data_repeats=True)
            for name, label, key in (("undo", "ui.table.undo", "U"), ("redo", "workshop.redo", "Y"))
        )

    def _menu(self) -> Markup:
        words = self.words
        return join(
            link("#/workshop", words("workshop.drafts")),
            link(words.rules_address(self.table.game.id), words("ui.rules"), target="rules"),
            button(words("ui.table.describe"), popovertarget="described", data_command="describe"),
            button(words("shell.figure"), data_command="figure"),
        )
