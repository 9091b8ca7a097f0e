"""The contract of every game: a frozen `Game` and a mutable `State`.

`start`, `load`, `seat`, `moves`, `play`, `copy`, `view`, `resample`, `outcome` and `dump` are public.
The rest are hooks between a game and the generic code.
"""

import copy
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Self, TypeAlias, TypeVar

from rotonde.core import options as schemas
from rotonde.core.chance import Chance, checked_seed
from rotonde.core.errors import BadInput, IllegalMove, UnreadableMove, quoted
from rotonde.core.messages import Argument, Message, say
from rotonde.core.moves import Event, Move, Outcome
from rotonde.core.reading import Field, Json, check_version
from rotonde.core.sets import OWN, Box, OwnSet

POSITION_VERSION = 1

#: Moves of one seat, one after the other.
Line: TypeAlias = tuple[Move, ...]


class Thought(NamedTuple):
    """What a bot may spend on one decision."""

    #: The bot's own chance, with the one stream "bot".
    chance: Chance
    #: The reading of `clock` by which to answer; None for a fixed amount of work.
    deadline: float | None
    clock: Callable[[], float] = time.monotonic
    #: How many times its usual work it may do.
    effort: float = 1

    def is_late(self) -> bool:
        return self.deadline is not None and self.clock() >= self.deadline


_S = TypeVar("_S", bound="State")
#: Chooses a move in a resampled state, which it is free to change.
Policy: TypeAlias = Callable[[_S, Thought], Move]


class Game(ABC):
    """One game's rules, with its options and components settled."""

    id: ClassVar[str]
    schema: ClassVar[tuple[schemas.Option, ...]]
    #: The ids of the component sets, the current one last. A released set never changes.
    component_sets: ClassVar[tuple[str, ...]]
    #: The first word of every move.
    verbs: ClassVar[frozenset[str]]
    #: Whether seats know things that others do not, so that a shared device needs a hand-over screen.
    has_secrets: ClassVar[bool]
    #: The revision of the rules. The class has the latest; it goes up when a correction forbids a move.
    #: Stored games that made such a move are played `under` their own. A position suits every revision.
    revision = 1

    def __init__(self, options: Mapping[str, object], box: Box | None = None) -> None:
        if isinstance(box, str) and box not in self.component_sets:
            raise BadInput(say("core.bad.components", name=quoted(box)))
        #: What its components are read from, and that set's id.
        self.box = box or self.component_sets[-1]
        self.component_set = self.box if isinstance(self.box, str) else OWN + self.box.digest
        self.own_set = box if isinstance(box, OwnSet) else None
        self.options = MappingProxyType(schemas.settle(self.schema_for(box), options))
        self.players = int(self.options["players"])

    @classmethod
    def schema_for(cls, box: Box | None) -> tuple[schemas.Option, ...]:
        return box.schema if isinstance(box, OwnSet) else cls.schema

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        own = f", components=<{self.component_set}>" if self.own_set else ""
        return f"rotonde.game({self.id!r}{options}{own})"

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, schemas.Value], Box], Json]:
        return type(self), (dict(self.options), self.box), {"revision": self.revision}

    def under(self, revision: int) -> Self:
        """The same game, under that revision of its rules."""
        if revision == self.revision:
            return self
        check_version(revision, type(self).revision)
        other = copy.copy(self)
        other.revision = revision
        return other

    def corrected(self) -> Self:
        """The same game, under the latest revision."""
        return self.under(type(self).revision)

    def start(self, seed: int | None = None) -> "State":
        """The opening position. The same seed gives the same game everywhere."""
        return self.set_up(checked_seed(seed))

    def load(self, data: object) -> "State":
        """The position that `State.dump` gave. Anything else raises a ValueError that names the fault."""
        position = Field(data, "position")
        check_version(position["version"].integer(1, 10**6), POSITION_VERSION)
        for name in ("game", "components"):
            position[name].require(position[name].value == self.heading()[name])
        if schemas.settle(self.schema_for(self.box), position["options"].table()) != self.options:
            raise BadInput(say("core.bad.other_options"))
        return self.read(position)

    def heading(self) -> Json:
        """Its id, options and components, and its revision if that is not the latest."""
        heading = {"game": self.id, "options": dict(self.options), "components": self.component_set}
        return heading if self.revision == type(self).revision else {**heading, "revision": self.revision}

    def carried(self) -> Json:
        """What it takes to make this game again, besides its heading: the files of a user's own set."""
        return {"set": dict(self.own_set.files)} if self.own_set else {}

    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together."""
        return tuple((seat,) for seat in range(self.players))

    def gist(self, move: Move) -> Move:
        """The move without any detail that is left to taste. A lesson's task judges no more than this."""
        return move

    @abstractmethod
    def set_up(self, seed: int) -> "State": ...

    @abstractmethod
    def read(self, position: Field) -> "State":
        """The reverse of `State.write`, refusing whatever could not be played on."""

    @abstractmethod
    def from_view(self, view: Json) -> "State":
        """A state to draw and to preview moves on. It is made of a view, so it holds no true secret."""


class State(ABC):
    """A position. It changes through `play` alone."""

    __slots__ = ("_moves", "events", "game", "seat")

    def __init__(self, game: Game, seat: int | None) -> None:
        self.game = game
        #: Who decides now, which may not be whose turn it is. None once the game is over.
        self.seat = seat
        #: Where `play` puts its events; None, as in every copy, turns them off.
        self.events: list[Event] | None = None
        self._moves: tuple[Move, ...] | None = None

    def moves(self) -> Sequence[Move]:
        """The legal moves, in a stable order. Empty only when the game is over."""
        if self._moves is None:
            self._moves = () if self.seat is None else tuple(self.legal_moves())
        return self._moves

    def play(self, move: Move | str) -> None:
        """Play a move or its text. An IllegalMove names the rule, and changes nothing."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        if move not in self.moves():
            if move.verb not in self.game.verbs:
                raise UnreadableMove(say("core.move.unreadable", move=quoted(str(move))))
            raise IllegalMove(say("core.move.over") if self.seat is None else self.refusal(move))
        self._moves = None
        self.apply(move)

    def view(self, seat: int | None) -> Json:
        """JSON data: what that seat may see, or a spectator for None."""
        return self.visible(self._checked(seat))

    def resample(self, seat: int | None, seed: int) -> Self:
        """A state that the seat cannot tell from this one, with all it does not know dealt afresh.

        That includes future chance. The result depends only on what the seat knows, and on the seed.
        """
        other = self.copy()
        other._moves = None
        other.redeal(self._checked(seat), checked_seed(seed))
        return other

    def dump(self) -> Json:
        """The whole position, secrets included, as JSON data for `Game.load`."""
        return {"version": POSITION_VERSION, **self.game.heading(), **self.game.carried(), **self.write()}

    @abstractmethod
    def copy(self) -> Self:
        """An independent state, with the same future."""

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """None until the game is over."""

    def emit(
        self, key: str, /, *, reveals: bool = False, seen_by: tuple[int, ...] | None = None, **args: Argument
    ) -> None:
        if self.events is not None:
            self.events.append(Event(key, args, seen_by, reveals))

    def is_forced(self) -> bool:
        """Whether the next move needs no click. A game says no where skipping it would tell a secret."""
        return len(self.moves()) == 1

    def keeps_secrets(self) -> bool:
        """Whether seats still know things that others do not. A game says no once all is in the open."""
        return self.game.has_secrets

    def is_mid_action(self) -> bool:
        """Whether this decision only completes the one before, so that undo goes back past it."""
        return False

    def guess(self, chance: Chance) -> "State":
        """All that a bot is given: the game's position, resampled for the deciding seat."""
        return self.resample(self.seat, chance.below("bot", 1 << 40))

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """The one definition of legality. Not called once the game is over."""

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Carry out a move that is known to be legal."""

    @abstractmethod
    def refusal(self, move: Move) -> Message:
        """The rule that forbids a move. A key `<game>.why.<section>.…` links to that part of the rules."""

    @abstractmethod
    def visible(self, seat: int | None) -> Json: ...

    @abstractmethod
    def redeal(self, seat: int | None, seed: int) -> None: ...

    @abstractmethod
    def write(self) -> Json: ...

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.game.players):
            raise BadInput(say("core.bad.seat", value=quoted(seat), last=self.game.players - 1))
        return seat
