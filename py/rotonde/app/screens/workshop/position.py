"""The bench that sets up the position, with the game's own editor."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from rotonde.app.screens.common.option_words import option_label, value_label
from rotonde.app.screens.workshop.bench import Bench
from rotonde.core.game import State
from rotonde.core.messages import seat_name
from rotonde.core.options import Value
from rotonde.games import registry
from rotonde.ui import places
from rotonde.ui.camera import Framing
from rotonde.ui.controls import Button, Control, Option, Pick, Section
from rotonde.ui.editor import Editor, Sketch
from rotonde.ui.markup import NOTHING, Markup, join, tag
from rotonde.ui.places import Places

if TYPE_CHECKING:
    from rotonde.app.screens.workshop import WorkshopScreen

_BOARD = "board"


class PositionBench(Bench):
    name = "position"

    def __init__(self, screen: "WorkshopScreen") -> None:
        super().__init__(screen)
        self._section = _BOARD
        self._place = ""
        #: The last thing that was put on the board: the name of its control, and its option.
        self._last: tuple[str, Option] | None = None
        #: Whether each tap on the board puts that again.
        self._repeats = False
        #: Counts the places tapped, so that tabs and controls are new to the page, and seen from the start.
        self._visits = 0

    @property
    def takes_places(self) -> bool:
        return True

    def enter(self) -> None:
        self.table.show(None)

    def _editor(self) -> Editor[State, object]:
        sketch = Sketch(*self.table.tables(), self.table.set_position, self._turn_to)
        return registry.editor_type(self.table.game.id)(self.screen.board, self.screen.scene(), sketch)

    def _turn_to(self, place: str) -> None:
        self._section, self._place, self._visits = _BOARD, place, self._visits + 1
        self.form.reset()

    def touch(self, place: str) -> None:
        self._turn_to(place)
        self.screen.orders["announce"] = self.places[place].label
        if not (self._repeats and self._last):
            return
        name, last = self._last
        for control in self._editor().at(place):
            if isinstance(control, Pick) and control.name == name and last in control.options:
                control.change(last.value)

    def marks(self, known: Places, text_size: float) -> Markup:
        return places.ring(known[self._place], "chosen") if self._place in known else NOTHING

    def framing(self, own: Framing) -> Framing:
        """The board keeps still while it is being worked on."""
        place = self.places.get(self._place)
        return own._replace(focus=[place.point, *place.ends], margin=0, shows_all=False) if place else own

    def draw(self) -> Markup:
        words, editor = self.words, self._editor()
        seats = [Section(f"seat{n}", words(seat_name(n)), partial(editor.of_seat, n)) for n in editor.seats]
        sections = [
            Section(_BOARD, words("workshop.position.board"), partial(self._board, editor)),
            Section("game", words("workshop.position.game"), self._game),
            *seats,
            *editor.sections(),
            Section("turn", words("workshop.position.turn_section"), partial(self._turn, editor)),
        ]
        shown = next((section for section in sections if section.name == self._section), sections[0])
        tabs = [
            self.form.button(
                Button(f"section:{it.name}", it.label, partial(self._open, it.name), "bench-tab", it is shown)
            )
            for it in sections
        ]
        lead_in = self.table.page().has_lead_in and tag(
            "p", words("workshop.position.lead_in"), class_="cause"
        )
        return join(
            tag(
                "div",
                tabs,
                id=f"sections-{self._visits}",
                class_="bench-tabs scrolls",
                role="group",
                aria_label=words("workshop.tab.position"),
            ),
            tag(
                "div",
                lead_in,
                self.form.draw(shown.controls()),
                id=f"section-{shown.name}-{self._visits}",
                class_="controls",
            ),
        )

    def _open(self, section: str) -> None:
        self._section = section
        self.form.reset()

    def _board(self, editor: Editor[State, object]) -> Sequence[Control]:
        words, known = self.words, self.places
        finder = self.finder(None, self.touch)
        if self._place not in known:
            return [words("workshop.position.help"), finder]
        controls = [self._noting(it) if isinstance(it, Pick) else it for it in editor.at(self._place)]
        if self._last:
            label = words("workshop.position.repeat", what=self._last[1].label)
            controls.append(Button("repeat", label, self._toggle_repeat, "toggle", self._repeats))
        return [tag("h3", known[self._place].label), *controls, finder]

    def _noting(self, pick: Pick) -> Pick:
        def change(value: object) -> None:
            pick.change(value)
            self._last = pick.name, next(option for option in pick.options if option.value == value)

        return pick._replace(change=change)

    def _toggle_repeat(self) -> None:
        self._repeats = not self._repeats

    def _turn(self, editor: Editor[State, object]) -> Sequence[Control]:
        label, table = self.words("workshop.position.reader"), self.table
        return [
            *editor.of_turn(),
            Pick("viewer", label, editor.seat_options(), table.page().viewer, table.set_viewer),
        ]

    def _game(self) -> Sequence[Control]:
        words, table, game = self.words, self.table, self.table.game
        controls: list[Control] = [
            [
                Button("deal", words("workshop.position.deal"), table.deal_again),
                Button("clear", words("workshop.position.clear"), partial(table.set_position, {})),
            ]
        ]
        for option in game.schema_for(game.box):
            values = [
                Option(it, value_label(game.id, option, it, words)) for it in option.values_for(game.players)
            ]
            if len(values) > 1:
                label, change = option_label(game.id, option, words), partial(self._set_option, option.name)
                controls.append(
                    Pick(f"option:{option.name}", label, values, game.options[option.name], change)
                )
        return controls

    def _set_option(self, name: str, value: Value) -> None:
        if value != self.table.game.options[name] and not self.table.set_option(name, value):
            self.screen.orders["notice"] = self.words("workshop.position.dropped")
