"""All that a screen may ask of its referee.

An answer is either data from `seat.py`, or an order for the page. An order (a job, a save, a record's text,
an address) may hold the whole game: a screen passes it on, and never reads it.
"""

from collections.abc import Sequence
from typing import Protocol

from rotonde.app import protocol
from rotonde.app.table.seat import ExamplePage, News, PuzzleFacts, PuzzleOffer, Review, Seat
from rotonde.core.game import Game
from rotonde.core.messages import Message
from rotonde.core.moves import Move


class Table(Protocol):
    """For every screen that has a board."""

    #: The rules and the components, which are public.
    game: Game
    #: Who holds each seat: `HUMAN`, or a bot's level.
    sitters: tuple[str, ...]

    def seat(self) -> Seat:
        """The same object, until something changes."""

    def take_news(self) -> News: ...

    def show_whole_log(self) -> None: ...

    def export(self) -> str:
        """The record's text."""

    def embed_address(self) -> str:
        """What "Embed this" shows."""

    def offer_puzzle(self) -> PuzzleOffer | None:
        """Choose the position for `compose_job`. None if no recent one can begin a puzzle."""

    def compose_job(self, turns: int, title: str) -> protocol.ComposeJob: ...

    def composed(self, code: str) -> PuzzleFacts: ...


class InteractiveTable(Table, Protocol):
    """One at which moves are played."""

    def play(self, moves: Sequence[Move]) -> None:
        """All of the viewer's gesture or, with an IllegalMove, none of it."""

    def play_forced(self) -> None: ...

    def undo(self) -> None:
        """Back to a person's last decision, if `Seat.undo` allows it."""


class GameTable(InteractiveTable, Protocol):
    def take_over(self) -> None:
        """The last person has finished looking or, after that, the one who decides has the device."""

    def think_job(self) -> protocol.ThinkJob:
        """For a bot's action or, if a person decides, a hint."""

    def play_bot(self, result: protocol.ThinkResult) -> None: ...

    def save(self) -> protocol.Save:
        """The changes to the record since the last call."""

    def sequel(self) -> protocol.NewGame:
        """A new game, which goes on from where this one stands."""

    def replay_address(self) -> str:
        """Of a finished game."""


class PuzzleTable(InteractiveTable, Protocol):
    puzzle: PuzzleFacts

    def resume(self, moves: Sequence[str]) -> None:
        """Play a stored try, unless it is illegal."""

    def moves_played(self) -> tuple[str, ...]: ...

    def restart(self) -> None: ...

    def back_on_track(self) -> None:
        """To the latest position from which par is known to be in reach."""

    def next_gesture(self) -> Sequence[Move]:
        """The start of a way to par. Empty if none is known from here."""

    def nudge(self) -> tuple[int, Message]:
        """Of that way: how many actions it takes, and the kind of the first."""

    def solve_job(self) -> protocol.SolveJob: ...

    def learn(self, result: protocol.SolveResult) -> None:
        """Remember a way to par from here."""


class ExampleTable(InteractiveTable, Protocol):
    def page(self) -> ExamplePage: ...

    def go_to(self, step: int) -> None: ...

    def can_undo_in_step(self) -> bool: ...

    def next_gesture(self) -> Sequence[Move]:
        """What the script plays next, if the viewer is to play it."""

    def play_script(self, whole_gesture: bool) -> None:
        """The script's next move or gesture, whoever plays it."""

    def is_in_guide(self) -> bool: ...

    def progress(self) -> protocol.ProgressEntries: ...


class ReplayTable(Table, Protocol):
    #: The slider's stop that is on screen, and its last.
    stop: int
    last_stop: int
    #: Whether the game was played to its end.
    is_finished: bool
    #: Whether its moves no longer replayed, so that it begins at its last position.
    is_rebased: bool

    def seek(self, stop: int) -> None: ...

    def forward(self) -> None:
        """One stop on, with news of its moves."""

    def must_redeal(self) -> bool:
        """Whether the stop on screen hides something that a game still in progress depends on."""

    def branch(self, is_own: bool) -> protocol.NewGame:
        """A practice game from the stop on screen, at which someone must be deciding.

        The people of the device's own game keep their seats. In any other, the reader is given one.
        """


class ReviewTable(ReplayTable, Protocol):
    def review(self) -> Review: ...

    def review_job(self) -> protocol.Job | None: ...

    def take_result(self, result: protocol.ChartResult | protocol.WeighResult) -> None: ...

    def seat_before(self, move_count: int) -> Seat:
        """That of whoever decided after so many moves."""

    def show_decision(self, move_count: int) -> None: ...
