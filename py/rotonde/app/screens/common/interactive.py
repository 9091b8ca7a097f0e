"""What a game, a puzzle and an example have in common: a table at which gestures become moves."""

from abc import abstractmethod
from collections.abc import Sequence

from rotonde.app.protocol import Answer, Input
from rotonde.app.screen import Frame
from rotonde.app.screens.common.board_screen import BoardScreen
from rotonde.app.screens.common.narration import Account
from rotonde.app.table.requests import InteractiveTable
from rotonde.core.errors import IllegalMove
from rotonde.core.game import State
from rotonde.core.moves import Move
from rotonde.ui.account import Deed
from rotonde.ui.board import Scene
from rotonde.ui.markup import NOTHING
from rotonde.ui.widgets import button
from rotonde.ui.words import Words

#: In milliseconds at the normal pace.
FORCED_PAUSE = 120


class InteractiveScreen(BoardScreen):
    table: InteractiveTable

    def __init__(self, words: Words, table: InteractiveTable, paced: bool, names: Sequence[str] = ()) -> None:
        super().__init__(words, table, paced, names)
        self.account = Account()
        #: The moves that the remark offers to play.
        self.hint: Sequence[Move] = ()
        #: Whether the routine answer is held back, because the player has undone it.
        self.reconsidering = False
        #: Whether the position has changed since it was last stored.
        self.unsaved = False

    def respond(self, request: Input) -> Frame:
        if request["do"] == "step":
            self.step()
        elif request["do"] == "answer":
            self.answer(request)
        elif request["do"] == "action" or request["do"] == "command":
            hint, self.hint, self.remark = self.hint, (), NOTHING
            if request["do"] == "action":
                self.act(request["name"])
            else:
                self.command(request["name"], hint)
        self.run_on()
        return self.draw()

    @abstractmethod
    def command(self, name: str, hint: Sequence[Move]) -> None:
        """A button outside the board. `hint` is what was on offer when it was pressed."""

    def answer(self, request: Answer) -> None:
        """The result of the job that was `next`."""

    def act(self, action: str) -> None:
        if not self.is_on_screen(action):
            return
        response = self.board.act(self.scene(), action)
        self.selection = response.selection
        self.account.is_read |= bool(self.seat.moves)
        refusal = response.remark
        if response.moves and self.seat.moves:
            try:
                self.decide(response.moves)
            except IllegalMove as error:
                refusal = error.message
        if refusal is not None:
            self.cite(refusal)
            # A key that ends in `about` explains a thing, and refuses nothing.
            if ".why." in refusal.key and not refusal.key.endswith(".about"):
                self.orders["sounds"] = [("refusal", 0)]

    def deeds(self, scene: Scene[State, object]) -> Sequence[Deed]:
        return self.account.deeds(self.seat, self.board, scene)

    def propose(self, moves: Sequence[Move]) -> str:
        """Show moves on the board without playing them. Returns their description."""
        self.hint, self.is_pointing = moves, True
        self.selection, told = self.board.suggest(self.scene(), moves)
        return told

    def give_hint(self, moves: Sequence[Move], reason: str = "") -> None:
        play = button(self.words("ui.table.hint_play"), kind="primary", data_command="play-hint")
        self.say(self.words("ui.table.hint_is", move=self.propose(moves)), play, reason=reason)

    def decide(self, moves: Sequence[Move]) -> None:
        """Play what the person has chosen, as against a routine answer."""
        self.play(moves)
        self.account.restart(self.seat)

    def play(self, moves: Sequence[Move]) -> None:
        self.table.play(moves)
        self.after_play()

    def after_play(self) -> None:
        self.after_change()

    def after_undo(self) -> None:
        self.after_change()
        self.account.restart(self.seat)
        self.reconsidering = True
        self.orders["announce"] = self.words("ui.table.undone")

    def after_change(self) -> None:
        """The position is no longer the same, for whatever reason."""
        self.selection = self.board.after_move(self.selection)
        self.unsaved = True
        self.reconsidering = False

    def routine(self) -> Move | None:
        """The viewer's answer, if it is so plain that it is given without a click."""
        return self.board.routine(self.scene()) if self.seat.moves and not self.reconsidering else None

    def is_automatic(self) -> bool:
        """Whether the next move needs neither a click nor a bot."""
        return self.seat.is_forced or self.routine() is not None

    def play_automatic(self) -> None:
        if move := self.routine():
            self.play([move])
        else:
            self.table.play_forced()
            self.after_play()

    def step(self) -> None:
        if self.is_automatic():
            self.play_automatic()

    def run_on(self) -> None:
        """Play on without drawing: every automatic step with the pace off, and otherwise routine answers."""
        while self.is_automatic() and not (self.paced and self.seat.is_forced):
            self.play_automatic()
