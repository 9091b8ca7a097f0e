"""What a referee tells a screen. It is all plain data, and holds nothing that the viewer may not know."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rotonde.app.protocol import Standings
from rotonde.core.game import Line
from rotonde.core.messages import Message
from rotonde.core.moves import Event, Move, Outcome
from rotonde.core.reading import Json
from rotonde.lessons.step import Step, Text

#: The sitter of a seat that a person holds. A bot's is its level.
HUMAN = "human"


def humans(sitters: Sequence[str]) -> tuple[int, ...]:
    return tuple(seat for seat, sitter in enumerate(sitters) if sitter == HUMAN)


def bots(sitters: Sequence[str]) -> frozenset[int]:
    """A puzzle's rivals do not play, and have no sitter."""
    return frozenset(seat for seat, sitter in enumerate(sitters) if sitter and sitter != HUMAN)


class UndoOffer(NamedTuple):
    #: Whether it crosses no reveal and no other seat's move.
    is_free: bool
    #: Whether it is free, or else no person plays against another.
    is_allowed: bool


class Seat(NamedTuple):
    """The table as one viewer knows it."""

    #: None for a spectator.
    viewer: int | None
    view: Json
    #: What the viewer may play now: nothing while others decide, while a move is forced, or in a replay.
    moves: Sequence[Move]
    #: The latest events that the viewer may see, each with its place in the log.
    log: Sequence[tuple[int, Event]]
    has_earlier_log: bool
    #: The place in the log at which the latest action begins.
    latest_action: int
    #: The place in the log of the viewer's last decision. What came of it may be news to them.
    since_decision: int
    #: How many moves lead to this position.
    move_count: int
    #: The seat that decides now; None once the game is over.
    deciding: int | None
    outcome: Outcome | None
    is_practice: bool

    # These apply only to a table at which moves are played.

    #: Whether the next move needs no choice, and waits for `play_forced`.
    is_forced: bool = False
    #: Whether the device must pass to the person who decides.
    awaits_hand_over: bool = False
    #: Whether the record has no room for another action.
    is_full: bool = False
    #: None if no person has made a decision.
    undo: UndoOffer | None = None
    #: Whether a second undo would take back no other person's decision.
    may_undo_twice: bool = True


class Played(NamedTuple):
    seat: int
    #: None for a rival's move in a game that has secrets.
    move: str | None


class News(NamedTuple):
    """What has happened since the screen last asked."""

    #: Those that the viewer may see.
    events: Sequence[Event]
    moves: Sequence[Played]


class PuzzleFacts(NamedTuple):
    game_id: str
    code: str
    address: str
    title: str
    turns: int
    par: int
    proven: bool
    difficulty: int
    #: Its place in the catalogue, from 1, and what its solution turns on. None outside the catalogue.
    number: int | None
    idea: str | None
    #: The address of its game's guided first game, if there is one.
    guide: str | None
    intro: str
    #: The score from which gains are counted.
    zero: int


class LessonPage(NamedTuple):
    """Where the reader of a lesson is."""

    title: Message
    #: That of the step on screen, from 0.
    number: int
    steps: Sequence[Step]
    #: Whether it is one of our own.
    is_example: bool
    #: Whether the last moves completed the step before.
    is_just_reached: bool
    #: Whether they had the gist of an answer's, which were played in their place.
    is_adjusted: bool
    is_begun: bool
    has_moves_left: bool
    #: Whether the moves played are those of an answer.
    is_on_track: bool
    #: Whether they are not even an answer's own, begun in another order.
    is_astray: bool
    #: Whether they are the whole of another answer than the step's own, and whether they get its reply to a
    #: wrong move. In either case no more can be played.
    is_answered: bool
    is_corrected: bool
    #: The address of the example that goes on from this one.
    sequel: str | None

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.steps) - 1


class Take(NamedTuple):
    """The moves that an author is recording: a step's own, which are answer 0, or another answer."""

    step: int
    answer: int


class Gesture(NamedTuple):
    """One action of a line, with what its player then saw."""

    seat: int
    view: Json
    offered: Sequence[Move]
    moves: Line
    is_forced: bool


class DraftPage(NamedTuple):
    """The workshop's draft, but for its position."""

    title: Text
    #: The reader's seat.
    viewer: int
    steps: Sequence[Step]
    #: The fields of the form that makes a puzzle.
    puzzle: Mapping[str, str]
    #: The step whose start is on screen; None for the position itself.
    step: int | None
    take: Take | None
    #: Whether the first step begins elsewhere than at the position that is edited.
    has_lead_in: bool
    can_undo: bool
    can_redo: bool


class Slip(NamedTuple):
    """A decision that the review finds costly."""

    #: How many moves came before it.
    at: int
    seat: int
    played: Line
    better: Line
    reason: Message
    #: The win probability that it lost.
    cost: float


class Review(NamedTuple):
    is_done: bool
    #: From 0 to 1.
    progress: float
    standings: Standings
    #: The worst first. Empty until the review is done.
    slips: Sequence[Slip]
