"""The bench that makes a puzzle of the position: its terms, its solution, and its link."""

from functools import partial
from typing import TYPE_CHECKING, cast

from rotonde.app.protocol import ComposeResult, Input
from rotonde.app.screens.common import puzzle_panels
from rotonde.app.screens.workshop.bench import Bench
from rotonde.app.table.requests import Composer
from rotonde.app.table.seat import PuzzleFacts
from rotonde.core.errors import BadInput
from rotonde.core.messages import named, seat_name
from rotonde.lessons.step import tidied, worded
from rotonde.puzzles.extras import MAX_INTRO
from rotonde.puzzles.terms import MAX_TITLE
from rotonde.ui.controls import Button, Control, Option, Pick, Writing
from rotonde.ui.markup import Markup, tag
from rotonde.ui.widgets import link

if TYPE_CHECKING:
    from rotonde.app.screens.workshop import WorkshopScreen

#: For the first search, and each longer one: the solver's effort, and its seconds.
_THOUGHTS = ((1, 9), (6, 45), (30, 220))


class PuzzleBench(Bench):
    name = "puzzle"

    def __init__(self, screen: "WorkshopScreen") -> None:
        super().__init__(screen)
        #: The position and the horizon that were asked about. The rest holds only for them.
        self._asked: tuple[Composer, int] | None = None
        self._is_waiting = False
        self._result: ComposeResult | None = None
        #: The place in `_THOUGHTS` of the next search.
        self._thought = 0
        self._ways: tuple[object, list[Control]] = None, []

    def _field(self, name: str) -> str:
        page = self.table.page()
        usual = self.words(worded(page.title)) if name == "title" else ""
        return tidied(page.puzzle.get(name, usual), MAX_TITLE if name == "title" else MAX_INTRO)

    def _keep(self, name: str, value: object) -> None:
        self.table.set_puzzle({**self.table.page().puzzle, name: tidied(str(value), MAX_INTRO)})

    def _turns(self, composer: Composer) -> int:
        text = self._field("turns")
        return min(int(text), composer.longest_horizon) if text in tuple("123456789") else 1

    def _ask(self) -> None:
        assert self._asked is not None
        composer, turns = self._asked
        self._is_waiting, self.screen.orders["aside"] = True, composer.job(turns, *_THOUGHTS[self._thought])

    def _stop(self) -> None:
        self._is_waiting, self.screen.orders["aside"] = False, None

    def leave(self) -> None:
        if self._is_waiting:
            self._stop()

    def takes(self, request: Input) -> bool:
        if request["do"] == "aside" and self._is_waiting:
            self._is_waiting, self._result = False, cast(ComposeResult, request)
            self._thought += 1
        return request["do"] == "aside"

    def draw(self) -> Markup:
        try:
            controls = self._controls(self.table.composer())
        except BadInput as error:
            self.leave()
            controls = [tag("p", self.words(error.message), class_="cause")]
        return tag("div", self.form.draw(controls), class_="controls")

    def _controls(self, composer: Composer) -> list[Control]:
        words, turns = self.words, self._turns(composer)
        if self._asked != (composer, turns):
            self.leave()
            self._asked, self._result, self._thought = (composer, turns), None, 0
        horizons = [Option(n, str(n)) for n in range(1, composer.longest_horizon + 1)]
        controls: list[Control] = [
            words(
                "puzzle.make.about",
                seat=seat_name(composer.seat),
                goal=words(f"{self.table.game.id}.puzzle.goal"),
            )
        ]
        if len(horizons) > 1:
            controls.append(
                Pick("turns", words("puzzle.make.turns"), horizons, turns, partial(self._keep, "turns"))
            )
        return [
            *controls,
            tag("div", self.form.draw(self._search(composer)), id="composed", role="status", class_="stack"),
            Writing(
                "title",
                words("puzzle.make.name"),
                self._field("title"),
                MAX_TITLE,
                partial(self._keep, "title"),
            ),
            Writing(
                "intro",
                words("puzzle.make.intro"),
                self._field("intro"),
                MAX_INTRO,
                partial(self._keep, "intro"),
                3,
            ),
            *self._made(composer),
        ]

    def _search(self, composer: Composer) -> list[Control]:
        words, result = self.words, self._result
        seconds = _THOUGHTS[min(self._thought, len(_THOUGHTS) - 1)][1] * 4 // 3
        if self._is_waiting:
            told = words("puzzle.make.working", n=seconds)
            return [
                tag("progress", aria_label=told),
                told,
                Button("stop", words("puzzle.list.stop"), self._stop),
            ]
        if result is None:
            return [Button("compose", words("puzzle.make.go"), self._ask, "primary")]
        if "refused" in result:
            said = tag("p", words(named(*result["refused"])), class_="cause")
        else:
            said = tag("p", tag("b", puzzle_panels.summary(composer.puzzle(result, "", ""), words)))
        is_settled = result["proven"] and result["is_thorough"]
        if is_settled or self._thought == len(_THOUGHTS):
            return [said]
        return [said, Button("compose", words("puzzle.make.longer", n=seconds), self._ask)]

    def _made(self, composer: Composer) -> list[Control]:
        words, result = self.words, self._result
        if result is None or "refused" in result:
            return []
        try:
            made = composer.puzzle(result, self._field("title"), self._field("intro"))
        except BadInput as error:
            return [tag("p", words(error.message), class_="cause", role="alert")]
        buttons = [
            self.form.button(
                Button("share", words("puzzle.share.button"), partial(self._share, made), "primary")
            ),
            link(made.address, words("puzzle.make.play")),
            self.form.button(Button("embed", words("shell.embed"), partial(self._embed, made))),
            self.form.button(self.printer(made.address)),
        ]
        return [tag("div", buttons, class_="buttons"), *self._solutions(composer, result)]

    def _share(self, made: PuzzleFacts) -> None:
        self.screen.orders["share"] = puzzle_panels.sharing(made, self.words)

    def _embed(self, made: PuzzleFacts) -> None:
        self.screen.orders["embed"] = {"address": made.address, "isDaily": False}

    def _solutions(self, composer: Composer, result: ComposeResult) -> list[Control]:
        words = self.words
        if self._ways[0] != (result, words):
            controls: list[Control] = []
            for place, (idea, way) in enumerate(composer.ways(result).items()):
                heading = tag("h3", words("puzzle.make.other_idea" if place else "puzzle.end.shown"))
                controls += [
                    heading,
                    self.told(way, has_seats=False),
                    words(f"{self.table.game.id}.puzzle.idea.{idea}"),
                ]
            if len(result["ways"]) == 1:
                controls.append(
                    words("puzzle.make.one_idea" if result["is_thorough"] else "puzzle.make.one_so_far")
                )
            self._ways = (result, words), controls
        return self._ways[1]
