"""What every screen with a board has: a seat, its board, its log, and the frame made of them."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rotonde.app import people
from rotonde.app.protocol import (
    Embed,
    FigureOrder,
    HostEvent,
    Input,
    Orders,
)
from rotonde.app.screen import Frame, Screen, board_for
from rotonde.app.screens.common import narration, table_layout
from rotonde.app.table.requests import Table
from rotonde.app.table.seat import Seat, bots, humans
from rotonde.core.errors import TooLong
from rotonde.core.game import State
from rotonde.core.messages import Message, seat_name
from rotonde.core.moves import Event, Outcome
from rotonde.games import registry
from rotonde.ui.account import Deed
from rotonde.ui.actions import needs_no_thing
from rotonde.ui.board import Drawing, Scene, scene_of
from rotonde.ui.camera import Framing
from rotonde.ui.markup import NOTHING, Child, Markup, escape, join, tag
from rotonde.ui.motion import Motion, Sound
from rotonde.ui.places import Legend
from rotonde.ui.widgets import icon_button
from rotonde.ui.words import Words

if TYPE_CHECKING:
    from rotonde.ui.figure import Figure

_ARRIVE = [{"opacity": 0.15}, {"opacity": 1.0}]


class BoardScreen(Screen):
    def __init__(self, words: Words, table: Table, paced: bool, names: Sequence[str] = ()) -> None:
        """`names` are those of the people at the table, in the order of their seats."""
        self.table, self.people = table, names
        self._bots = bots(table.sitters)
        #: Whether steps are shown one by one, with their animations.
        self.paced = paced
        self.selection: object = None
        #: What the page must do, since the last frame.
        self.orders: Orders = {}
        self._scene: Scene[State, object] | None = None
        self._describing = False
        #: What the screen last asked, and of whom, and how many questions it has asked.
        self._asked: tuple[object, ...] = ()
        self._questions = 0
        self._drawn: Sequence[Markup] = ()
        #: Whether the selection is a suggestion, which the camera must show whoever has it.
        self.is_pointing = False
        #: Whether another seat has moved since the viewer was last asked.
        self._has_waited = False
        self.speak(words)

    @property
    def seat(self) -> Seat:
        return self.table.seat()

    def scene(self) -> Scene[State, object]:
        seat = self.seat
        if self._scene is None or self._scene.view is not seat.view:
            self._scene = scene_of(self.table.game, seat.view, seat.viewer, seat.moves, ())
        return self._scene._replace(selection=self.selection, names=self.names, bots=self._bots)

    @abstractmethod
    def respond(self, request: Input) -> Frame: ...

    def handle(self, request: Input) -> Frame:
        self.paced = request["paced"]
        if request["do"] == "explain":
            self.say(request["text"])
            return self.draw()
        try:
            return self.respond(request)
        except TooLong as error:
            self.say(self.words(error.message))
        return self.draw()

    def take_news(self) -> Sequence[Event]:
        """Tells a host page of the moves played since the last frame, and returns their events."""
        news, outcome = self.table.take_news(), self.seat.outcome
        self._has_waited |= any(played.seat != self.seat.deciding for played in news.moves)
        if news.moves:
            moves: list[HostEvent] = [("move", played._asdict()) for played in news.moves]
            self.orders["news"] = moves + (self.ending_news(outcome) if outcome else [])
        return news.events

    def ending_news(self, outcome: Outcome) -> list[HostEvent]:
        return [("over", outcome._asdict())]

    def seat_names(self) -> list[str]:
        return table_layout.seat_names(self.table.sitters, self.words)

    def headline(self, outcome: Outcome) -> tuple[str, str]:
        """The status line, once it is over."""
        return self.words("ui.end.over"), table_layout.verdict(outcome, self.words)

    def prompt(self, question: str) -> tuple[int | None, str]:
        """The seat that the status line speaks to, and what it says."""
        return self.seat.deciding, question

    def is_on_screen(self, action: str) -> bool:
        """A tap on a thing that has since gone changes nothing, so no board need guard against one."""
        marks = [f' data-{kind}="{escape(action)}"' for kind in ("action", "inspect")]
        return needs_no_thing(action) or any(mark in part for part in self._drawn for mark in marks)

    def forget_viewer(self) -> None:
        """Drop whatever was made from one seat's view."""
        self.selection, self.remark = None, NOTHING
        self._describing = False

    def speak(self, words: Words) -> None:
        words = self.words = words._replace(names=people.names(self.table.sitters, self.people))
        self.board = board_for(self.table.game, words)
        self.log = table_layout.Log(self.board)
        self.names = self.seat_names()
        self.remark = NOTHING

    def say(self, text: str, *more: Child, reason: str = "", link: Child = None) -> None:
        close = icon_button(
            "close", self.words("ui.close"), data_command="dismiss", aria_keyshortcuts="Escape"
        )
        why = bool(reason) and [" ", tag("span", reason, class_="reason")]
        self.remark = tag("div", tag("p", text, link and [" ", link], why), more, close)
        self.orders["announce"] = f"{text} {reason}".rstrip()

    def refuse(self, text: str) -> None:
        self.say(text)
        self.orders["sounds"] = [("refusal", 0)]

    def cite(self, rule: Message) -> None:
        """Remark on a rule, with a link to its section."""
        self.say(self.words(rule), link=table_layout.rule_link(rule, self.words))

    def deeds(self, scene: Scene[State, object]) -> Sequence[Deed]:
        """The account to show."""
        return ()

    def drawing(self, scene: Scene[State, object]) -> Drawing:
        return self.board.draw(scene)

    def framing(self, scene: Scene[State, object], own: Framing) -> Framing:
        """What the camera holds. `own` is what the board asks for."""
        return own

    def ending_sound(self, outcome: Outcome) -> Sound:
        return "win" if set(outcome.winners) - self._bots else "defeat"

    def skeleton(self) -> Markup:
        return table_layout.skeleton(self.board)

    def legend(self, words: Words) -> Legend:
        """What the figure says."""
        outcome, seat = self.seat.outcome, seat_name(self.seat.deciding or 0)
        caption = table_layout.verdict(outcome, words) if outcome else words("figure.to_play", seat=seat)
        return Legend(words(f"{self.table.game.id}.title"), caption)

    def figure(self) -> "Figure":
        """The position on screen, for a rulebook. It names nobody."""
        # Imported late, so that no game waits for it.
        from rotonde.ui.figure import figure

        words = self.words._replace(names=())
        names = [words(seat_name(seat)) for seat in range(self.table.game.players)]
        return figure(
            board_for(self.table.game, words), self.scene()._replace(names=names), self.legend(words)
        )

    def figure_order(self) -> FigureOrder:
        made = self.figure()
        return {"game": made.game_id, "title": made.title, "caption": made.caption, "markup": made.svg()}

    def embed(self) -> Embed:
        return {"address": self.table.embed_address()}

    def menu_command(self, name: str) -> None:
        if name == "describe":
            self._describing = True
        elif name == "whole-log":
            self.table.show_whole_log()
        elif name == "export":
            self.orders["download"] = self.table.export()
        elif name == "embed":
            self.orders["embed"] = self.embed()
        elif name == "figure":
            self.orders["figure"] = self.figure_order()
        elif name in ("workshop", "compose") and self.table.game.id in registry.with_editors():
            self.orders["visit"] = self.table.workshop_address(is_for_puzzle=name == "compose")

    def frame(self, own_parts: Mapping[str, Markup]) -> Frame:
        """Draw the seat. A screen's own parts go before the board's."""
        words, scene, outcome, events = self.words, self.scene(), self.seat.outcome, self.take_news()
        drawing = self.drawing(scene)
        seat, question = self.prompt(drawing.prompt.question)
        who, question = (self.names[seat or 0], question) if outcome is None else self.headline(outcome)
        mark = None if seat is None or outcome else scene.mark(seat)
        is_playing = not outcome and bool(scene.moves or self.seat.undo)
        is_alone = is_playing and humans(self.table.sitters) == (seat,)
        deeds = self.deeds(scene)
        described = self.board.describe(scene) if self._describing else ()
        parts = {
            **drawing.parts,
            **narration.account_parts(deeds, words),
            "zoom": table_layout.zoom_buttons(words.lang),
            "status": table_layout.status(who, question, mark, bool(scene.moves), is_alone),
            "log": self.log.draw(self.seat),
            "description": join(tag("li", line) for line in described),
        }
        self._drawn = list(parts.values())
        parts |= {name: join(markup, parts.get(name)) for name, markup in own_parts.items()}

        # By this number the page tells whether a press was meant for the question that is now on screen.
        asked = (self.seat.deciding, scene.viewer, parts["status"], parts.get("remark"), parts.get("brief"))
        self._questions += asked != self._asked or any(event.name == "turn" for event in events)
        self._asked = asked
        self.orders |= {"question": self._questions, "viewer": scene.viewer}

        happening = self.board.account(scene, events) if events else deeds
        self.orders["camera"] = narration.camera_order(
            self.framing(scene, drawing.framing), happening, bool(scene.moves), self.is_pointing
        )
        self.is_pointing = False
        if events:
            parts |= self._show(scene, events, has_curtain="curtain" in own_parts)

        orders, self.orders = self.orders, {}
        told = [words.capital(event.message) for event in events]
        if scene.moves or outcome:
            told.append(f"{who}. {question}")
        orders.setdefault("announce", " ".join(told))
        return Frame(
            words(f"{self.table.game.id}.title"), parts, "thinking" if "next" in orders else "ready", orders
        )

    def _show(
        self, scene: Scene[State, object], events: Sequence[Event], has_curtain: bool
    ) -> dict[str, Markup]:
        """Orders the animations and sounds of events, and returns the part that holds their props."""
        outcome = self.seat.outcome
        motion = self.board.animate(scene, events) if self.paced else Motion()
        if not self.paced:
            motion.sound("place")
        if outcome:
            motion.sound(self.ending_sound(outcome))
        elif scene.moves and self._has_waited:
            motion.sound("turn")
        self._has_waited &= not scene.moves
        self.orders["sounds"] = motion.sounds
        if not self.paced:
            return {}
        # The next question, or the end screen, appears only once the pieces have come to rest.
        if scene.moves or outcome:
            motion.animate("curtain" if has_curtain and outcome else "choices", _ARRIVE, 150)
        self.orders["motion"] = {"cues": motion.cues, "length": motion.now}
        return {"props": join(motion.props)}
