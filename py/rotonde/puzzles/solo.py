"""What a game supplies for its puzzles: its manifest's `puzzles` gives a subclass of `Solo`.

The words `<id>.puzzle.goal`, `.scoring`, `.rivals`, `.essential.1` to `.3`, `.idea.<name>` and
`.nudge.<name>` go with it.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from rotonde.core.chance import Chance
from rotonde.core.game import Game, Line, State
from rotonde.core.messages import Message
from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.puzzles.digits import Packer, Unpacker
from rotonde.puzzles.terms import GRADES

S = TypeVar("S", bound=State)

#: The one stream of the chance that `candidate` is given.
GENERATING = "bot"


class Solo(ABC, Generic[S]):
    """One puzzle's rules: seat 0 plays alone, for a few turns, with nothing hidden.

    In the methods, `turns` counts those that are left, the present one included.
    """

    game_type: ClassVar[type[Game]]
    longest_horizon: ClassVar[int]
    #: How many positions the solver may try: about four seconds' work under CPython.
    effort: ClassVar[int]
    #: The `Ways.bits` from which grades 2, 3, 4 and 5 begin.
    grades: ClassVar[tuple[float, float, float, float]]
    #: What a player who does nothing plays, the most idle first. Failing these, they play the first move.
    idle_verbs: ClassVar[tuple[str, ...]]

    def __init__(self, game: Game, turns: int, source: Unpacker) -> None:
        #: The puzzle's position. It is only ever copied.
        self.opening = self.unpack(game, turns, source)

    # The position in a link.

    @classmethod
    @abstractmethod
    def can_start(cls, state: S) -> bool:
        """Whether a puzzle can begin at this point of a game, for the seat that decides."""

    @classmethod
    @abstractmethod
    def pack(cls, state: S, turns: int, out: Packer) -> None:
        """Write a position, with the seat that decides as seat 0, and the dice and cards to come.

        It leaves out what the horizon cannot reach. It may use up the state's chance.
        """

    @abstractmethod
    def unpack(self, game: Game, turns: int, source: Unpacker) -> S:
        """The reverse, with what was left out filled in by a fixed rule, and `Queues` for its chance.

        It raises `queues.exhausted()` if any play could draw more than is shown. The caller then puts
        the position through `Game.load`, so nothing need be checked twice.
        """

    # Playing.

    @abstractmethod
    def play(self, state: S, move: Move, turns: int) -> bool:
        """Play a legal move, then any rival's fixed answers. Returns whether that ended a turn.

        If it did, and another is left, seat 0's next one has begun. If not, the state can still be viewed.
        """

    @abstractmethod
    def score(self, state: S) -> int:
        """The puzzle's score as things stand. Higher is better."""

    @abstractmethod
    def coming(self, state: S, turns: int) -> Json:
        """All that a game would hide and that can still matter, for `Board.coming` to draw."""

    def view(self, state: S) -> Json:
        return state.view(0)

    # Solving.

    @abstractmethod
    def key(self, state: S) -> Hashable:
        """Equal only for positions of this puzzle with the same score and the same future."""

    def lines(self, state: S, turns: int) -> Iterable[Line]:
        """What is worth trying, the likeliest first. From any position, one must lead to the best score."""
        return [(move,) for move in state.moves()]

    def upper_bound(self, state: S, turns: int) -> int | None:
        """An upper bound on the final score from here, if one is known."""
        return None

    def glance(self, state: S) -> float:
        """How good a position looks to a player who does not think ahead."""
        return self.score(state)

    # Making and teaching.

    @classmethod
    def grade(cls, bits: float) -> int:
        """That of a puzzle with so many `Ways.bits`."""
        return GRADES[bisect_right(cls.grades, bits)]

    @classmethod
    @abstractmethod
    def candidate(cls, chance: Chance, grade: int) -> tuple[S, int] | None:
        """A position and a horizon that may make a puzzle of about this grade. None gives up the attempt."""

    @abstractmethod
    def idea(self, solution: Line, events: Sequence[Event]) -> str:
        """The name of a solution's key idea."""

    def nudge(self, state: S, solution: Line) -> Message:
        """A first hint: the kind of action that begins this line, and no more."""
        return Message(f"{state.game.id}.puzzle.nudge.{solution[0].verb}", {})
