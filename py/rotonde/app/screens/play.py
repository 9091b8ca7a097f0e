"""The table screen: a game being played."""

from collections.abc import Sequence
from typing import cast

from rotonde.app import address
from rotonde.app.progress import Progress
from rotonde.app.protocol import (
    Answer,
    Input,
    Next,
    Save,
    ThinkResult,
)
from rotonde.app.screen import Frame
from rotonde.app.screens.common import names_form, narration, overlays, table_layout
from rotonde.app.screens.common.interactive import FORCED_PAUSE, InteractiveScreen
from rotonde.app.table.requests import GameTable
from rotonde.app.table.seat import humans
from rotonde.core.messages import Message, named, seat_name
from rotonde.core.moves import Move
from rotonde.ui.markup import NOTHING, Markup, join, tag
from rotonde.ui.widgets import button, icon, link
from rotonde.ui.words import Words

#: The pause before a bot's action, in milliseconds at the normal pace.
_BOT_PAUSE = 550


class PlayScreen(InteractiveScreen):
    name = "play"
    table: GameTable

    def __init__(
        self,
        words: Words,
        table: GameTable,
        paced: bool,
        remark: Message | None,
        guide: str | None,
        is_newcomer: bool,
        names: Sequence[str] = (),
    ) -> None:
        """`guide` is the address of the guided first game, if there is one."""
        super().__init__(words, table, paced, names)
        self.guide, self.is_newcomer = guide, is_newcomer
        self._humans = humans(table.sitters)
        #: Whose view the page holds.
        self._shown = self.seat.viewer
        #: Whether a person has made a move here.
        self._is_touched = False
        #: What the result is worth among the person's others, once the page has counted it.
        self._honours: Sequence[Message] = ()
        if remark is not None:
            self.say(words(remark))
        self.run_on()

    def skeleton(self) -> Markup:
        renaming = bool(self.people) and names_form.drawer(self._humans, self.people, self.words)
        return join(super().skeleton(), renaming)

    def handle(self, request: Input) -> Frame:
        if request["do"] == "counted":
            # Imported late, so that no game waits for it.
            from rotonde.app import results

            self._honours = results.honours(results.read(request["results"]), request["id"])
            return self.draw()
        if request["do"] != "form" or not (names := names_form.read(request["values"])):
            return super().handle(request)
        self.people, self.unsaved = names, True
        self.speak(self.words)
        self.orders["progress"] = Progress.note_people(names)
        return self.draw()._replace(anew=True)

    def act(self, action: str) -> None:
        super().act(action)
        self._is_touched |= self.unsaved

    def after_change(self) -> None:
        super().after_change()
        self._honours = ()

    def saved(self) -> Save:
        """A game counts among the saved ones from a person's first move, or a bot's if there is no person."""
        is_touched = self._is_touched or (not self._humans and self.seat.move_count > 0)
        save = self.table.save()
        return {**save, "summary": {**save["summary"], "names": self.people}, "touched": is_touched}

    def command(self, name: str, hint: Sequence[Move]) -> None:
        table, seat, words = self.table, self.seat, self.words
        if name in ("undo", "undo-anyway"):
            self._undo(confirmed=name == "undo-anyway")
        elif name == "hint" and seat.moves and not self.is_automatic():
            self.say(words("ui.table.hint_wait"))
            self.orders["next"] = {"job": table.think_job(), "wait": 0}
        elif name == "hint":
            self.say(words("ui.table.hint_not_now"))
        elif name == "play-hint" and hint:
            self.decide(hint)
            self._is_touched = True
        elif name == "take-over":
            table.take_over()
        elif name == "carry-on" and seat.is_full:
            self.orders["branch"] = table.sequel()
        elif name == "share" and seat.outcome:
            self.orders["copy"] = table.replay_address()
        else:
            self.menu_command(name)

    def answer(self, request: Answer) -> None:
        """A hint for a person, or else a bot's action."""
        result = cast(ThinkResult, request)
        if self.seat.moves:
            reason = self.words.capital(named(*result["reason"])) if result["reason"] else ""
            self.give_hint([Move.parse(text) for text in result["moves"]], reason)
        else:
            self.table.play_bot(result)
            self.after_play()

    def _undo(self, confirmed: bool) -> None:
        words, offer = self.words, self.seat.undo
        if offer is None:
            self.say(words("ui.table.nothing_to_undo"))
        elif not offer.is_allowed:
            self.say(words("ui.table.undo_forbidden"))
        elif not (offer.is_free or self.seat.is_practice or confirmed):
            anyway = button(words("ui.table.undo_anyway"), kind="primary", data_command="undo-anyway")
            self.say(words("ui.table.undo_costs"), anyway)
        else:
            self.table.undo()
            self.after_undo()

    def _next(self) -> Next | None:
        seat = self.seat
        if self.is_automatic():
            return {"wait": FORCED_PAUSE}
        if seat.is_full or seat.deciding is None or seat.deciding in self._humans:
            return None
        pause = FORCED_PAUSE if self.board.is_brisk(self.scene()) else _BOT_PAUSE
        return {"job": self.table.think_job(), "wait": pause}

    def prompt(self, question: str) -> tuple[int | None, str]:
        seat = self.seat
        if not seat.awaits_hand_over:
            return seat.deciding, question
        key = "ui.table.hand_over" if seat.viewer is None else "ui.table.hide_first"
        told = self.words(key, seat=seat_name(seat.deciding or 0))
        return seat.deciding if seat.viewer is None else seat.viewer, told

    def draw(self) -> Frame:
        seat = self.seat
        is_concealing = self._shown is not None and seat.viewer is None and seat.deciding is not None
        self._shown = seat.viewer
        if is_concealing:
            self._conceal()
        if self.unsaved:
            self.unsaved = False
            self.orders["save"] = self.saved()
        if pending := self._next():
            self.orders["next"] = pending
        self.orders["bots"] = len(self._humans) < len(self.table.sitters)
        overlay = self._overlay()
        parts = {"remark": self.remark, "curtain": overlay, "tools": self._tools(), "game-menu": self._menu()}
        if seat.deciding is not None and not seat.moves:
            parts["choices"] = self._commentary()
        if seat.awaits_hand_over and not overlay:
            done = button(self.words("ui.table.pass_on"), kind="primary", data_command="take-over")
            parts["choices"] = join(done, parts["choices"])
        frame = self.frame(parts)
        return frame._replace(state="over" if seat.outcome else frame.state, anew=is_concealing)

    def _overlay(self) -> Markup:
        seat, words = self.seat, self.words
        if seat.outcome:
            buttons = overlays.afterwards(self.table.game, self.table.sitters, words)
            return overlays.ending(
                seat.outcome, self.board, self.scene(), buttons, humans=self._humans, honours=self._honours
            )
        if seat.is_full:
            return overlays.full(words)
        if seat.awaits_hand_over and seat.viewer is None:
            return overlays.hand_over(seat.deciding or 0, words)
        return NOTHING

    def _conceal(self) -> None:
        """Nothing is animated behind a hand-over, but the public events are still announced."""
        told = [self.words.capital(event.message) for event in self.take_news()]
        if self.seat.awaits_hand_over:
            told.append(self.prompt("")[1])
        self.forget_viewer()
        self.hint, self.orders["announce"] = (), " ".join(told)

    def _commentary(self) -> Markup:
        seat = self.seat
        events = [event for place, event in seat.log if place >= seat.latest_action]
        return narration.commentary(events, self.board, self.scene())

    def _tools(self) -> Markup:
        seat, words = self.seat, self.words
        learn = self.guide and link(
            self.guide, icon("learn"), tag("span", words("ui.example.learn")), kind="tool learn"
        )
        return join(
            # The guided game is offered until the first decision.
            self.is_newcomer and bool(self._humans) and seat.undo is None and learn,
            seat.is_practice and tag("span", words("ui.table.practice"), class_="badge"),
            bool(self._humans) and table_layout.helping_tools(words, undo_repeats=seat.may_undo_twice),
            table_layout.common_tools(self.table.game, words),
        )

    def _menu(self) -> Markup:
        table, words = self.table, self.words
        return join(
            link(address.of_game("setup", table.game, table.sitters), words("ui.table.new")),
            self.guide and link(self.guide, words("ui.example.guide")),
            button(words("ui.table.replay"), data_saved="replay"),
            bool(self.people) and button(words("ui.names.title", n=len(self.people)), popovertarget="names"),
            table_layout.game_menu(table.game, words),
        )
