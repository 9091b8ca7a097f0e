"""The table screen: a game being played."""

from collections.abc import Sequence

from rotonde.app import address, curtain, tableau
from rotonde.app.boardscreen import BoardScreen
from rotonde.app.screen import Frame
from rotonde.app.table import Table
from rotonde.core import links
from rotonde.core import record as records
from rotonde.core.errors import IllegalMove
from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.core.reading import Json
from rotonde.core.record import Record
from rotonde.ui.board import Scene
from rotonde.ui.markup import NOTHING, Markup, join, tag
from rotonde.ui.widgets import button, link
from rotonde.ui.words import Words

#: The pauses, in milliseconds at the normal pace, before a forced step and before a bot's action.
_FORCED_PAUSE = 120
_BOT_PAUSE = 550


class PlayScreen(BoardScreen):
    name = "play"

    def __init__(self, words: Words, table: Table, paced: bool, remark: Message | None = None) -> None:
        self.table = table
        super().__init__(words, paced)
        self.hint: Sequence[Move] = ()
        #: Whether the routine answer is held back, because the player has undone it.
        self.reconsidering = False
        self._view: Json | None = None
        self._unsaved = False
        if remark is not None:
            self.say(words(remark))
        self._run_on()

    @property
    def record(self) -> Record:
        return self.table.record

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
            hint, self.hint, self.remark = self.hint, (), NOTHING
            if request["do"] == "action":
                self._gesture(request["name"])
            else:
                self._command(request["name"], hint)
        self._run_on()
        return self.draw()

    def _gesture(self, action: str) -> None:
        gesture = self.board.gesture(self.scene(), action)
        self.draft = gesture.draft
        refusal = gesture.remark
        if gesture.moves and self.table.viewer_moves():
            try:
                self._play(gesture.moves)
            except IllegalMove as error:
                refusal = error.message
        if refusal is not None:
            self.cite(refusal)

    def _command(self, name: str, hint: Sequence[Move]) -> None:
        table, words = self.table, self.words
        if name in ("undo", "undo-anyway"):
            self._undo(confirmed=name == "undo-anyway")
        elif name == "hint" and self._automatic() is None and table.viewer_moves():
            self.say(words("ui.table.hint_wait"))
            self.orders["next"] = {"job": table.job(), "wait": 0}
        elif name == "hint":
            self.say(words("ui.table.hint_not_now"))
        elif name == "play-hint" and hint:
            self._play(hint)
        elif name == "take-over":
            table.take_over()
            self._view = None
        elif name == "share" and table.history.state.seat is None:
            self.orders["copy"] = f"#/replay/{links.replay_code(table.record)}"
        else:
            self.menu_command(name)

    def _answer(self, moves: Sequence[Move]) -> None:
        """The thinking worker's reply: a hint for a person, or else a bot's action."""
        if not self.table.viewer_moves():
            self._play(moves)
            return
        self.hint = moves
        self.draft, told = self.board.suggest(self.scene(), moves)
        play = button(self.words("ui.table.hint_play"), kind="primary", data_command="play-hint")
        self.say(self.words("ui.table.hint_is", move=told), play)

    def _undo(self, confirmed: bool) -> None:
        table, words = self.table, self.words
        offer = table.undo_offer()
        if offer is None:
            self.say(words("ui.table.nothing_to_undo"))
        elif not offer.is_free and not table.may_practise():
            self.say(words("ui.table.undo_forbidden"))
        elif not (offer.is_free or table.practice or confirmed):
            anyway = button(words("ui.table.undo_anyway"), kind="primary", data_command="undo-anyway")
            self.say(words("ui.table.undo_costs"), anyway)
        else:
            table.undo(offer)
            self._moved()
            self.reconsidering = True
            self.orders["announce"] = words("ui.table.undone")

    # The game moving on.

    def _play(self, moves: Sequence[Move]) -> None:
        self.events += self.table.play(moves)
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
            pause = _FORCED_PAUSE if self.board.is_brisk(self.scene()) else _BOT_PAUSE
            return {"job": table.job(), "wait": pause}
        return None

    # Drawing.

    def draw(self) -> Frame:
        table, scene = self.table, self.scene()
        state = table.history.state
        cover = NOTHING
        if outcome := state.outcome():
            cover = curtain.ending(table, outcome, self.board, scene)
        elif table.awaits_hand_over and table.viewer is None:
            cover = curtain.hand_over(state.seat or 0, self.words)
        if self._unsaved:
            self._unsaved = False
            self.orders["save"] = self.saved()
        if pending := self._next():
            self.orders["next"] = pending
        self.orders["bots"] = len(table.humans) < len(table.seats)
        parts = {"remark": self.remark, "curtain": cover, "tools": self._tools(), "game-menu": self._menu()}
        if state.seat is not None and not scene.moves:
            parts["choices"] = self._commentary(scene.viewer)
        if table.awaits_hand_over and not cover:
            done = button(self.words("ui.table.pass_on"), kind="primary", data_command="take-over")
            parts["choices"] = join(done, parts["choices"])
        frame = self.frame(scene, state, len(table.history.log), parts)
        return frame._replace(state="over") if outcome else frame

    def _commentary(self, viewer: int | None) -> Markup:
        """While others play, the place of the choices tells what they have just done."""
        history = self.table.history
        latest = (n for n in reversed(range(len(history.steps))) if not history.steps[n].is_mid_action)
        events = [
            event
            for event in history.log[history.logged_after(next(latest, 0)) :]
            if event.visible_to(viewer) and not event.key.endswith(".turn")
        ]
        lines = [tag("p", self.words.capital(event.message)) for event in events[-3:]]
        return tag("div", lines, class_="commentary", aria_hidden="true")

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
