"""All that a screen may ask of its referee.

An answer is either data from `seat.py`, or an order for the page. An order (a job, a save, a record's text,
an address) may hold the whole game: a screen passes it on, and never reads it.
"""

from collections.abc import Mapping, Sequence
from typing import Protocol

from rotonde.app import protocol
from rotonde.app.table.seat import (
    DraftPage,
    Gesture,
    LessonPage,
    News,
    PuzzleFacts,
    Review,
    Seat,
    Take,
)
from rotonde.core.entries import BadEntry
from rotonde.core.game import Game, Line
from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.core.options import Value
from rotonde.core.reading import Json
from rotonde.lessons.step import Step, Text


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
        """The record's text or, in the workshop, the lesson's."""

    def embed_address(self) -> str:
        """What "Embed this" shows."""

    def workshop_address(self, is_for_puzzle: bool) -> str:
        """What is on screen, in the workshop."""

    def play_address(self) -> str:
        """A game against bots, from the position on screen. It is not for a game that goes on."""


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


class LessonTable(InteractiveTable, Protocol):
    #: The lesson's own, wherever the reader is.
    address: str

    def page(self) -> LessonPage: ...

    def go_to(self, step: int) -> None: ...

    def can_undo_in_step(self) -> bool: ...

    def next_gesture(self) -> Sequence[Move]:
        """What the script plays next, if the viewer is to play it."""

    def play_script(self, whole_gesture: bool) -> None:
        """The script's next move or gesture, whoever plays it."""

    def is_in_guide(self) -> bool: ...

    def progress(self) -> protocol.ProgressEntries: ...


class Composer(Protocol):
    """It makes puzzles of one position."""

    #: Whose turn it is there.
    seat: int
    longest_horizon: int

    def job(self, turns: int, effort: int, seconds: int) -> protocol.ComposeJob: ...

    def puzzle(self, result: protocol.ComposeResult, title: str, intro: str) -> PuzzleFacts: ...

    def ways(self, result: protocol.ComposeResult) -> Mapping[str, Sequence[Gesture]]:
        """To par, by idea."""


class WorkshopTable(InteractiveTable, Protocol):
    """A change that would make the position impossible raises a BadEntry, and changes nothing.

    Changes that follow one another with the same `run` are undone together, as a word's letters are.
    """

    def page(self) -> DraftPage: ...

    def tables(self) -> tuple[Json, Json]:
        """The position as the author has said it, and as it was dealt. Nothing is secret from an author."""

    def faults(self) -> Mapping[int, BadEntry]:
        """By step."""

    def is_reached(self, step: int) -> bool:
        """Whether the moves before it can be played."""

    def gestures(self, line: Line) -> Sequence[Gesture]:
        """From the start of the step on screen, as far as the moves are legal."""

    def show(self, step: int | None) -> None:
        """The start of a step, or the position itself."""

    def redo(self) -> None: ...

    def set_position(self, table: Json) -> None: ...

    def set_option(self, name: str, value: Value) -> bool:
        """Returns whether all of the position could be kept."""

    def set_viewer(self, seat: int) -> None: ...

    def deal_again(self) -> None: ...

    def set_title(self, title: Text, run: str) -> None: ...

    def set_steps(self, steps: Sequence[Step], run: str | None = None) -> None: ...

    def set_puzzle(self, fields: Mapping[str, str]) -> None: ...

    def record_moves(self, take: Take | None) -> None:
        """From now on, what is played is added to those moves."""

    def play_on(self, moves: Sequence[Move]) -> None:
        """Like `play`, but undone with the moves before."""

    def think_job(self) -> protocol.ThinkJob: ...

    def composer(self) -> Composer:
        """The same object while the position stands. A BadInput says why it can make no puzzle."""

    def take_draft(self) -> protocol.KeptDraft | None:
        """To be stored, if it has changed since the last call."""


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
