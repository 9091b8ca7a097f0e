"""Events summed up: a sentence for each turn and one for each disaster; and in the log, a run of cars."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rotonde.core.messages import Message, listing, say, seat_name
from rotonde.core.moves import Event
from rotonde.games.express import cards
from rotonde.games.express.board import layout
from rotonde.games.express.cards import CARD, DIESEL, NAMES, NONE, WILD
from rotonde.games.express.rules import match
from rotonde.games.express.state import ExpressState
from rotonde.ui.account import Deed, doer
from rotonde.ui.svg import Point
from rotonde.ui.words import Words

_LAYS = ("train", "wild_train", "couple", "maintain")
#: The events of an ordinary turn, and those of a disaster that has had its effect.
_ROUTINE = ("draw", "drawn", "look", "take", "lift", "engine", "diesel", "discard", *_LAYS)
_HARMS = ("wrecked", "broken", "stolen", "exchange", "derailed", "stopped")
#: A disaster is told as it is played only until it is known what came of it.
_THREATS = ("disaster", "derailment", "swap")
#: These have a sentence of their own; and these are told in the log's words.
_NOTABLE = ("turntable", "repair", "yes", "no", "out")
_RARE = ("ask", "misdeal", "stranded", "stranded_wild")
_COUPLE, _TRAIN = "express.log.couple", "express.log.train"
_RUNS = {key + run: f"{key}_run" for key in (_COUPLE, _TRAIN) for run in ("", "_run")}


def _number(event: Event, name: str, default: int = NONE) -> int:
    """A stored log may lack an argument, and an imported one may hold anything."""
    value = event.args.get(name)
    return value if isinstance(value, int) else default


def _card(event: Event) -> int:
    return CARD.get(str(event.args.get("kind")), NONE)


def merged(event: Event, following: Event) -> Event | None:
    """Cars of one kind that join one train in a row are one line of the log."""
    if following.key != _COUPLE or event.key not in _RUNS or (card := _card(event)) == NONE:
        return None
    if any(event.args.get(name) != following.args.get(name) for name in ("kind", "train", "who")):
        return None
    copies = _number(event, "copies", 1) + 1
    return Event(_RUNS[event.key], {**event.args, "copies": copies, "cards": cards.counted(card, copies)})


def deeds(state: ExpressState, viewer: int | None, events: Sequence[Event], words: Words) -> list[Deed]:
    """Of the present deal alone. A small step, such as a draw, is told only where there is nothing else."""
    dealt = max((place for place, event in enumerate(events) if event.name == "deal"), default=0)
    steps = [event for event in events[dealt:] if event.name in ("draw", "lift", "engine", "keep")]
    found = list(_Teller(state, viewer, words).deeds(events[dealt:]))
    return found or [Deed(words.capital(event.message), doer(event)) for event in steps[-1:]]


class _Teller:
    def __init__(self, state: ExpressState, viewer: int | None, words: Words) -> None:
        self.state, self.viewer, self.words = state, viewer, words
        self.own_side = None if viewer is None else viewer % state.game.sides
        self.bands = layout.plan(state, self.own_side).bands

    def deeds(self, events: Sequence[Event]) -> Iterator[Deed]:
        outcomes = [place for place, event in enumerate(events) if event.name in _HARMS]
        repairs = [place for place, event in enumerate(events) if event.name == "repair"]
        for is_routine, group in groupby(enumerate(events), lambda pair: pair[1].name in _ROUTINE):
            run = list(group)
            if is_routine:
                yield from self._turn([event for _, event in run])
                continue
            for place, event in run:
                if event.name in _HARMS:
                    yield self._harm(event)
                elif event.name in _NOTABLE:
                    text = Message(f"express.account.{event.name}", event.args)
                    yield Deed(self.words.capital(text), doer(event))
                elif event.name in _RARE:
                    yield Deed(self.words.capital(event.message), doer(event), self._tail(event, "target"))
                elif event.name in _THREATS and place > max(outcomes, default=-1):
                    yield from self._threat(event, is_repaired=place < max(repairs, default=-1))

    def _threat(self, event: Event, is_repaired: bool) -> Iterator[Deed]:
        """It names its victim first, so `doer` is no help. Whoever played it is told of the repair alone."""
        seat = _number(event, "who")
        if not (is_repaired and seat == self.viewer):
            by = seat if 0 <= seat < self.state.game.players else None
            yield Deed(self.words.capital(event.message), by, self._tail(event, "target"))

    def _turn(self, events: Sequence[Event]) -> Iterator[Deed]:
        if (seat := doer(events[0])) is None or not (clauses := _clauses(events)):
            return
        text = say("express.account.turn", seat=seat_name(seat), deeds=_joined(clauses))
        places = [
            place
            for event in events
            if event.name in (*_LAYS, "diesel")
            for place in self._tail(event, "train", seat % self.state.game.sides)
        ]
        yield Deed(self.words.capital(text), seat, list(dict.fromkeys(places)))

    def _harm(self, event: Event) -> Deed:
        """A derailment and a maintenance car are told of their victim, and the rest name its side."""
        name, game, seat = event.name, self.state.game, doer(event)
        victim = _number(event, "who" if name in ("derailed", "stopped") else "side")
        if seat is None or not 0 <= victim < game.players or not event.args.keys() & {"side", "by"}:
            return Deed(self.words.capital(event.message))
        side = victim % game.sides
        is_own = victim == self.viewer if name == "derailed" else side == self.own_side
        args = {**event.args, "seat": seat_name(seat)}
        args["victim"] = seat_name(victim) if name == "derailed" else match.side_name(game, side)
        text = self.words.capital(Message(f"express.account.{name}{'_yours' * is_own}", args))
        places = (
            [] if name == "wrecked" else self._tail(event, "other" if name == "exchange" else "train", side)
        )
        return Deed(text, seat, places, is_grave=is_own)

    def _tail(self, event: Event, argument: str, side: int | None = None) -> list[Point]:
        """Where a train was touched, if it is still there: at its last car, or else at its locomotive."""
        train = self.state.trains.get(_number(event, argument))
        if train is None or side not in (None, train.side) or event.name in ("derailment", "swap"):
            return []
        place = -1 if event.name in ("diesel", "exchange") else len(train.cars) - 1
        return [self.bands[train.side].car(train.number, place)]


def _joined(clauses: list[Message]) -> Message:
    """A clause may hold a list of its own, so a comma stands before the last."""
    *first, last = clauses
    return say("express.account.then", first=listing(first), last=last) if first else last


def _clauses(events: Sequence[Event]) -> list[Message]:
    """What a turn showed. A draw from the stock shows nothing."""

    def shown(*names: str) -> list[int]:
        return [card for event in events if event.name in names and (card := _card(event)) != NONE]

    done = [event.name for event in events]
    laid = [WILD] * done.count("wild_train") + shown(*_LAYS) + [DIESEL] * done.count("diesel")
    clauses = [
        *(say("express.account.took", card=NAMES[card]) for card in shown("take")),
        laid and say("express.account.laid", cards=cards.names(laid)),
        shown("discard") and say("express.account.discarded", cards=cards.names(shown("discard"))),
    ]
    return [clause for clause in clauses if isinstance(clause, Message)]
