"""The table screen: a game being played."""

from collections.abc import Sequence
from typing import Any

from rotonde.app import address, tableau
from rotonde.app.screen import Frame, Screen, board_for
from rotonde.app.table import Table
from rotonde.core import links
from rotonde.core import record as records
from rotonde.core.errors import IllegalMove
from rotonde.core.messages import Message, say, seat_name
from rotonde.core.moves import Event, Move, Outcome
from rotonde.core.reading import Json
from rotonde.ui.board import Scene
from rotonde.ui.markup import NOTHING, Child, Markup, join, tag
from rotonde.ui.widgets import button, icon_button, link
from rotonde.ui.words import Words

#: The pauses, in milliseconds at the normal pace, before a forced step and before a bot's action.
_FORCED_PAUSE = 120
_BOT_PAUSE = 550


class PlayScreen(Screen):
    name = "play"

    def __init__(self, words: Words, table: Table, paced: bool, remark: Message | None = None) -> None:
        self.table = table
        #: Whether steps are shown one by one.
        self.paced = paced
        self.draft: Any = None
        self.hint: Sequence[Move] = ()
        #: Whether the routine answer is held back, because the player has undone it.
        self.reconsidering = False
        self.describing = False
        self.speak(words)
        self.remark: Child = remark and self._remark(words(remark))
        self._view: Json | None = None
        self._events: list[Event] = []
        self._unsaved = False
        self._orders: Json = {}
        self._run_on()

    def speak(self, words: Words) -> None:
        self.words = words
        self.board = board_for(self.table.game, words)
        self.log = tableau.Log(words)
        self.names = tableau.seat_names(self.table.seats, words)
        self.remark = None

    def skeleton(self) -> Markup:
        return tableau.skeleton(self.board)

    def scene(self) -> Scene:
        table = self.table
        if self._view is None:
            self._view = table.history.state.view(table.viewer)
        return Scene(self._view, table.viewer, table.viewer_moves(), self.draft, self.names)

    # What the page asks for.

    def handle(self, request: Json) -> Frame:
        self.paced = request["paced"]
        if request["do"] == "step":
            self._step()
        elif request["do"] == "answer":
            self._answer([Move.parse(text) for text in request["moves"]])
        elif request["do"] in ("action", "command"):
            hint, self.hint, self.remark = self.hint, (), None
            if request["do"] == "action":
                self._gesture(request["name"])
            else:
                self._command(request["name"], hint)
        self._run_on()
        return self.draw()

    def _gesture(self, action: str) -> None:
        gesture = self.board.gesture(self.scene(), action)
        self.draft = gesture.draft
        refusal = gesture.refusal
        if gesture.moves and self.table.viewer_moves():
            try:
                self._play(gesture.moves)
            except IllegalMove as error:
                refusal = error.message
        if refusal is not None:
            self._say(self.words(refusal), tableau.rule_link(refusal, self.words))

    def _command(self, name: str, hint: Sequence[Move]) -> None:
        table, words = self.table, self.words
        if name in ("undo", "undo-anyway"):
            self._undo(confirmed=name == "undo-anyway")
        elif name == "hint" and self._automatic() is None and table.viewer_moves():
            self._say(words("ui.table.hint_wait"))
            self._orders["next"] = {"job": table.job(), "wait": 0}
        elif name == "hint":
            self._say(words("ui.table.hint_not_now"))
        elif name == "play-hint" and hint:
            self._play(hint)
        elif name == "take-over":
            table.take_over()
            self._view = None
        elif name == "describe":
            self.describing = True
        elif name == "export":
            self._orders["download"] = records.write(table.record)
        elif name == "share" and table.history.state.seat is None:
            self._orders["copy"] = f"#/replay/{links.replay_code(table.record)}"

    def _answer(self, moves: Sequence[Move]) -> None:
        """The thinking worker's reply: a hint for a person, or else a bot's action."""
        if not self.table.viewer_moves():
            self._play(moves)
            return
        self.hint = moves
        self.draft, told = self.board.suggest(self.scene(), moves)
        play = button(self.words("ui.table.hint_play"), kind="primary", data_command="play-hint")
        self._say(self.words("ui.table.hint_is", move=told), play)

    def _undo(self, confirmed: bool) -> None:
        table, words = self.table, self.words
        offer = table.undo_offer()
        if offer is None:
            self._say(words("ui.table.nothing_to_undo"))
        elif not offer.is_free and not table.may_practise():
            self._say(words("ui.table.undo_forbidden"))
        elif not (offer.is_free or table.practice or confirmed):
            anyway = button(words("ui.table.undo_anyway"), kind="primary", data_command="undo-anyway")
            self._say(words("ui.table.undo_costs"), anyway)
        else:
            table.undo(offer)
            self._moved()
            self.reconsidering = True
            self._orders["announce"] = words("ui.table.undone")

    # The game moving on.

    def _play(self, moves: Sequence[Move]) -> None:
        self._events += self.table.play(moves)
        self._moved()

    def _moved(self) -> None:
        self.draft = self.board.after_move(self.draft)
        self._view = None
        self._unsaved = True
        self.reconsidering = False

    def _automatic(self) -> Move | None:
        """The next move, if it needs neither a click nor a thought."""
        state = self.table.history.state
        if state.is_forced():
            return state.moves()[0]
        return (
            self.board.routine(self.scene()) if self.table.viewer_moves() and not self.reconsidering else None
        )

    def _step(self) -> None:
        if move := self._automatic():
            self._play([move])

    def _run_on(self) -> None:
        """Play on without drawing: every automatic step with the pace off, and otherwise routine answers."""
        state = self.table.history.state
        while (move := self._automatic()) and not (self.paced and state.is_forced()):
            self._play([move])

    def _next(self) -> Json | None:
        table = self.table
        seat = table.history.state.seat
        if self._automatic():
            return {"wait": _FORCED_PAUSE}
        if seat is not None and seat not in table.humans:
            return {"job": table.job(), "wait": _BOT_PAUSE}
        return None

    # Drawing.

    def _remark(self, text: str, *more: Child) -> Markup:
        close = icon_button("close", self.words("ui.close"), data_command="dismiss")
        return tag("div", tag("p", text), more, close)

    def _say(self, text: str, *more: Child) -> None:
        self.remark = self._remark(text, *more)
        self._orders["announce"] = text

    def draw(self) -> Frame:
        table, words, scene = self.table, self.words, self.scene()
        history = table.history
        seat, outcome = history.state.seat, history.state.outcome()
        drawing = self.board.draw(scene)
        if outcome is not None:
            who, question = words("ui.end.over"), tableau.verdict(outcome, words)
        else:
            who, question = self.names[seat or 0], drawing.question
        parts = {
            **drawing.parts,
            "status": tableau.status(who, question, yours=bool(scene.moves)),
            "remark": join(self.remark),
            "curtain": self._ending(outcome, scene) if outcome else self._hand_over(),
            "log": self.log.draw(history.log, len(history.log), table.viewer),
            "description": join(self.describing and [tag("li", line) for line in self.board.describe(scene)]),
            "tools": self._tools(),
            "game-menu": self._menu(),
        }

        orders, self._orders = self._orders, {}
        events = [event for event in self._events if event.visible_to(table.viewer)]
        self._events = []
        if events and self.paced:
            motion = self.board.animate(scene, events)
            parts["props"] = join(motion.props)
            orders["motion"] = {"cues": motion.cues, "length": motion.now}
        told = [words.capital(event.message) for event in events]
        orders.setdefault(
            "announce", " ".join([*told, *([f"{who}. {question}"] if scene.moves or outcome else [])])
        )
        if self._unsaved:
            self._unsaved = False
            orders["save"] = self.saved()
        if pending := self._next():
            orders["next"] = pending
        orders["bots"] = len(table.humans) < len(table.seats)
        state = "over" if outcome else "thinking" if "next" in orders else "ready"
        return Frame(words(f"{table.game.id}.title"), parts, state, orders)

    def saved(self) -> Json:
        return {"record": records.write(self.table.record), "summary": self.table.summary()}

    def _tools(self) -> Markup:
        table, words = self.table, self.words
        return join(
            table.practice and tag("span", words("ui.table.practice"), class_="badge"),
            bool(table.humans)
            and [
                tableau.tool("undo", words("ui.table.undo"), data_command="undo", aria_keyshortcuts="U"),
                tableau.tool("hint", words("ui.table.hint"), data_command="hint", aria_keyshortcuts="H"),
            ],
            tableau.common_tools(table.game, words),
        )

    def _menu(self) -> Markup:
        table, words = self.table, self.words
        return join(
            tableau.common_menu(words),
            button(words("ui.table.replay"), data_saved="replay"),
            link(address.of_game("setup", table.game, table.seats), words("ui.table.new")),
        )

    def _hand_over(self) -> Markup:
        if not self.table.awaits_hand_over:
            return NOTHING
        name = seat_name(self.table.history.state.seat or 0)
        take = button(self.words("ui.table.take_over", seat=name), kind="primary", data_command="take-over")
        return tag(
            "section", tag("h2", self.words("ui.table.hand_over", seat=name)), take, class_="hand-over"
        )

    def _ending(self, outcome: Outcome, scene: Scene) -> Markup:
        table, words = self.table, self.words
        return tag(
            "section",
            tag("h2", tableau.verdict(outcome, words)),
            tag("p", words(say(f"{table.game.id}.end.{outcome.reason}"))),
            self.board.score_sheet(scene),
            tag(
                "div",
                link(
                    address.of_game("play", table.game, table.seats),
                    words("ui.end.rematch"),
                    kind="primary",
                ),
                button(words("ui.table.replay"), data_saved="replay"),
                button(words("ui.end.share"), data_command="share"),
                class_="buttons",
            ),
            class_="ending won" if outcome.winners else "ending",
        )
