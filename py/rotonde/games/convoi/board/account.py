"""Events summed up: why the clock fell, what each player did with their cards, and what the trains did.

The team shares its luck, so only cards and helpers are a seat's own deeds. The rest is news to everyone.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rotonde.core.messages import Message, say, seat_name
from rotonde.core.moves import Event
from rotonde.games.convoi.board import describe
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.components import TRAIN_INDEX
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import helpers, track
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.account import Deed, doer
from rotonde.ui.svg import Point
from rotonde.ui.words import Words

_STOPS = (track.RED_SIGNAL, track.CLOSED_SWITCH, track.TRAIN_AHEAD, track.HEAD_ON, track.START_SPACE)
#: How a run may end. Each tells more than the run itself.
_ENDINGS = (*_STOPS, "arrived", "delivered")
#: Losses that have a sentence of their own, and those that the log words well enough.
_LOSSES = (*_STOPS, "start_taken", "depot_empty", "cube_home")
_LOGGED_LOSSES = ("clock_empty", "no_room")
#: The events that end the instruction's part of a turn, and those that tell what a card did.
_PLAYS = ("played", "bought", "loaded", "switched", "signalled")
_ACTIONS = ("switched", "signalled", "loaded", "rolled")
#: The radius of a ring round a train, and round a switch or a signal.
_RING, _TRACK_RING = 42, 21


def deeds(state: ConvoiState, layout: Layout, events: Sequence[Event], words: Words) -> list[Deed]:
    """Of an earlier turn's instruction, only what it cost and the trains that it brought out are told."""
    starts = [n for n, event in enumerate(events) if n == 0 or event.name == "turn"]
    teller = _Teller(state, layout, words)
    found: list[Deed] = []
    for start, end in pairwise([*starts, len(events)]):
        turn = events[start:end]
        first_card = next((n for n, event in enumerate(turn) if event.name in _PLAYS), len(turn))
        seat = next((seat for event in turn if (seat := doer(event)) is not None), state.active)
        found += teller.news(turn[:first_card], in_full=end == len(events))
        found += teller.cards(seat, turn[first_card:])
        found += teller.news(turn[first_card:], in_full=False)
    return found


def _call(event: Event) -> Message:
    """What a helper was called for, which its name alone does not tell."""
    named = event.args.get("helper")
    for helper in helpers.ALL:
        if isinstance(named, Message) and named.key == f"convoi.helper.{helper}.name":
            return Message(f"convoi.account.helper.{helper}", event.args)
    return event.message


class _Teller:
    def __init__(self, state: ConvoiState, layout: Layout, words: Words) -> None:
        self.state, self.layout, self.words = state, layout, words

    def places(self, event: Event) -> list[Point]:
        """Where it happened or, if it only names a train, where that train is now."""
        if point := self.layout.point_of(event.args.get("at")):
            return [point]
        train = TRAIN_INDEX.get(str(event.args.get("id")))
        if train is not None and self.state.spots[train] != NONE:
            return [self.layout.poses[self.state.spots[train]].point]
        return []

    def news(self, events: Sequence[Event], in_full: bool) -> Iterator[Deed]:
        for n, event in enumerate(events):
            name, told = event.name, event.message
            following = events[n + 1].name if n + 1 < len(events) else None
            if name in _LOSSES or name in _LOGGED_LOSSES:
                told = Message(f"convoi.account.{name}", event.args) if name in _LOSSES else told
                yield Deed(self.words.capital(told), None, self.places(event), _RING, is_grave=True)
            elif name == "helper":
                yield Deed(self.words.capital(_call(event)), doer(event))
            elif event.key == "convoi.log.delivered" or name == "deployed":
                yield Deed(self.words.capital(told), None, self.places(event), _RING)
            elif in_full and name == "arrived":
                yield Deed(self.words.capital(told), None, self.places(events[n - 1]) if n else (), _RING)
            elif in_full and name == "rolled" and following is None:
                # The roll has yet to be kept, and its player is being asked just that.
                yield Deed(self.words.capital(told), self.state.active, self.places(event), _RING)
            elif in_full and (name == "instruction" or (name == "ran" and following not in _ENDINGS)):
                yield Deed(self.words.capital(told), None, self.places(event), _RING)

    def cards(self, seat: int, events: Sequence[Event]) -> Iterator[Deed]:
        """One sentence for all that a seat's cards did."""
        done = {name: [event for event in events if event.name == name] for name in _ACTIONS}
        # A train that is moved twice is still one train.
        done["rolled"] = list({str(event.args.get("id")): event for event in done["rolled"]}.values())
        actions = [event for alike in done.values() for event in alike]
        if not actions:
            return
        if len(actions) == 1:
            what = Message(f"convoi.account.one.{actions[0].name}", actions[0].args)
        else:
            what = describe.series(
                [say(f"convoi.account.{name}", n=len(alike)) for name, alike in done.items() if alike]
            )
        # A change to the track is easier to miss than a train that has moved.
        changes = done["switched"] + done["signalled"]
        places = dict.fromkeys(point for event in changes or actions for point in self.places(event))
        told = self.words("convoi.account.did", seat=seat_name(seat), what=what)
        yield Deed(told, seat, list(places), _TRACK_RING if changes else _RING)
