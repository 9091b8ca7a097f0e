"""A position as a short table, which says what matters and leaves the rest to be dealt.

Lessons store such tables. So a table and a seed must give the same position in every later release.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from rotonde.core.entries import Entry
from rotonde.core.game import State
from rotonde.core.messages import Message, listing, say
from rotonde.core.reading import Json

S = TypeVar("S", bound=State)
_T = TypeVar("_T", bound=Hashable)


class Telling(NamedTuple):
    """Which of a position's secrets a table gives. Of the others it gives only the number."""

    #: Those of these seats.
    seats: Collection[int]
    #: The cards and dice to come are given as far as a puzzle of so many turns can reach.
    turns: int = 0


class Scenario(NamedTuple, Generic[S]):
    #: From a game's opening and a table, the position, which has passed `Game.load`. Any table that cannot be
    #: read, or that no game could reach, raises a BadEntry.
    arrange: Callable[[S, Entry], State]
    #: The reverse, for any position in which someone is to play. It drops an action that is under way.
    describe: Callable[[S, Telling], Json]
    #: Whether no action is under way, so that `describe` drops nothing.
    is_at_rest: Callable[[S], bool]


class Supply(Generic[_T]):
    """What is left in the box while a table is read. All that is named must be taken before any is dealt."""

    def __init__(self, things: Iterable[_T], name: Callable[[_T, int], Message]) -> None:
        """`things` are in the order in which they are dealt. `name` names so many of one."""
        self.rest, self._name = list(things), name
        self._holders: defaultdict[_T, list[Message]] = defaultdict(list)

    def take(self, thing: _T, entry: Entry, holder: Message, place: str = "") -> _T:
        """`holder` says where it goes, such as "in the hand of Player 1"."""
        holders = self._holders[thing]
        if thing not in self.rest:
            raise entry.fault(self._shortage(thing, holder), place)
        self.rest.remove(thing)
        holders.append(holder)
        return thing

    def deal(self, count: int, entry: Entry, holder: Message, usual: Iterable[_T] = ()) -> list[_T]:
        """So many of what is left: the `usual` ones, as far as they go, and then the first."""
        if count > len(self.rest):
            raise entry.fault(say("core.box.empty", n=count, where=holder, left=len(self.rest)))
        dealt: list[_T] = []
        for thing in usual:
            if len(dealt) < count and thing in self.rest:
                self.rest.remove(thing)
                dealt.append(thing)
        lacking = count - len(dealt)
        dealt, self.rest = dealt + self.rest[:lacking], self.rest[lacking:]
        return dealt

    def _shortage(self, thing: _T, wanted: Message) -> Message:
        holders = self._holders[thing]
        if not holders:
            return say("core.box.none", thing=self._name(thing, 1), where=wanted)
        named = {holder.text(): holder for holder in (*holders, wanted)}
        counts = Counter(holder.text() for holder in (*holders, wanted))
        shares = [say("core.box.share", n=count, where=named[text]) for text, count in counts.items()]
        return say("core.box.short", things=self._name(thing, len(holders)), shares=listing(shares))
