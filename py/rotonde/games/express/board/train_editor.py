"""The editor's controls for trains: starting one, its cars, and its locomotive."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import Any

from rotonde.core.messages import seat_name
from rotonde.core.reading import Json
from rotonde.games.express.board import art, describe
from rotonde.games.express.cards import CABOOSE, CARD, CARDS, CARS, COACH, DIESEL, LABELS, PASSENGER, WILD
from rotonde.games.express.game import Express
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import bonuses, coupling, laying, scoring
from rotonde.games.express.state import ExpressState
from rotonde.ui.controls import Button, Control, Option, Pick
from rotonde.ui.editor import Sketch
from rotonde.ui.words import Words


@lru_cache(maxsize=4)
def _in_box(game: Express, words: Words) -> dict[int, Option]:
    return {
        card: Option(CARDS[card], words(LABELS[card]), art.card(game, card, words), True)
        for card in dict.fromkeys(game.components.deck)
    }


def card_options(game: Express, words: Words, cards: Iterable[int] = range(len(CARDS))) -> list[Option]:
    """Those of these cards that the box holds."""
    in_box = _in_box(game, words)
    return [in_box[card] for card in cards if card in in_box]


def names(entry: Any) -> list[str]:
    """The cards of an entry, which is a list or a text."""
    return entry.split() if isinstance(entry, str) else list(entry or ())


def spelt(cards: Iterable[str]) -> str:
    return " ".join(cards)


@lru_cache(maxsize=4)
def _best_express(game: Express) -> tuple[int, ...]:
    """The shortest train that has all four bonuses, if the box holds its cards."""
    tariff, cars = game.tariff, list(PASSENGER)
    while not bonuses.morning_express(cars, tariff):
        cars.append(COACH)
    return () if Counter([*cars, DIESEL]) - Counter(game.components.deck) else tuple(sorted(cars))


class TrainEditor:
    def __init__(self, state: ExpressState, sketch: Sketch, words: Words, seats: Sequence[Option]) -> None:
        self.state, self.game, self.sketch, self.words, self.seats = state, state.game, sketch, words, seats
        #: What is said of each train, by its number.
        self.said: dict[int, Json] = dict(zip(state.trains, sketch.said.get("trains") or (), strict=True))

    def _label(self, key: str, /, **args: Any) -> str:
        return self.words(f"express.editor.{key}", **args)

    def _hand_in(self, trains: dict[int, Json]) -> None:
        """Each keeps its letter, by which the lesson's moves and marks know it."""
        numbered = (
            part | {"number": None if number == place else number}
            for place, (number, part) in enumerate(trains.items(), 1)
        )
        tidy = [{key: value for key, value in part.items() if value is not None} for part in numbered]
        self.sketch.set((("trains",), tidy or None))

    def _change(self, train: Train, **entries: object) -> None:
        self._hand_in(self.said | {train.number: self.said[train.number] | entries})

    def _start(self, side: int, cars: Iterable[int], locomotive: str | None = None) -> None:
        number = laying.next_number(self.state)
        part = {"seat": side or None, "cars": spelt(CARDS[car] for car in cars), "locomotive": locomotive}
        self._hand_in(self.said | {number: part})
        self.sketch.turn_to(f"train:{number}")

    def _make_up(self, train: Train, cars: Sequence[int]) -> None:
        """With no car, the train leaves the table."""
        if cars:
            self._change(train, cars=spelt(CARDS[car] for car in cars))
        else:
            self._hand_in({number: part for number, part in self.said.items() if number != train.number})
            self.sketch.turn_to(f"tracks:{train.side}")

    def at_tracks(self, side: int) -> list[Control]:
        options, best = card_options(self.game, self.words, CARS), _best_express(self.game)
        start = Pick("start", self._label("start"), options, None, lambda it: self._start(side, [CARD[it]]))
        label = self._label("express", n=2 ** len(bonuses.BONUSES))
        express = Button("express", label, partial(self._start, side, best, CARDS[DIESEL]))
        return [express, start] if best else [start]

    def at_train(self, train: Train, place: int | None = None) -> list[Control]:
        """`place` is that of the car that was tapped, from 0."""
        game, cars, make_up = self.game, train.cars, partial(self._make_up, train)
        controls: list[Control] = []
        if options := card_options(game, self.words, coupling.followers(cars)):
            controls.append(
                Pick("couple", self._label("couple"), options, None, lambda it: make_up((*cars, CARD[it])))
            )
        out = len(cars) - 1 if place is None else place
        before, after = cars[:out], cars[out + 1 :]
        label = self._label("uncouple" if place is None else "take_out")
        controls.append(
            [
                *self._diesel(train),
                Button("uncouple", label, partial(make_up, before + after)),
                Button("remove", self._label("remove"), partial(make_up, ())),
                Button(
                    "another", self._label("another"), partial(self.sketch.turn_to, f"tracks:{train.side}")
                ),
            ]
        )
        if place is not None:
            fitting = (car for car in (*CARS, WILD, CABOOSE) if coupling.tail_of((*before, car, *after)))
            options = card_options(game, self.words, fitting)
            controls.append(
                Pick(
                    "car",
                    self._label("replace"),
                    options,
                    CARDS[cars[place]],
                    lambda it: make_up((*before, CARD[it], *after)),
                )
            )
        points, how = scoring.train_worth(train, game.tariff).points, describe.reckoning(train, game.tariff)
        return [*controls, self._label("worth", n=points, reckoning=how)]

    def _diesel(self, train: Train) -> list[Button]:
        card = None if train.has_diesel else CARDS[DIESEL]
        press = partial(self._change, train, locomotive=card, face_up=None, seen_by=None)
        button = Button("diesel", self._label("diesel"), press, "toggle", train.has_diesel)
        return [button] if DIESEL in self.game.components.deck else []

    def at_locomotive(self, train: Train) -> list[Control]:
        def hide(name: str | None) -> None:
            self._change(train, locomotive=name, face_up=False if name == CARDS[DIESEL] else None)

        def give(seat: int) -> None:
            self._change(train, seat=seat or None, seen_by=None)

        options = [Option(None, self._label("any_card")), *card_options(self.game, self.words)]
        chosen = "" if train.has_diesel else self.said[train.number].get("locomotive")
        diesel = self._diesel(train)
        seen: list[Control] = [] if train.has_diesel else [self._label("seen_by"), self._seers(train)]
        return [
            *([diesel] if diesel else []),
            Pick("locomotive", self._label("face_down"), options, chosen, hide),
            *seen,
            Pick("owner", self._label("owner"), self.seats, train.driver, give),
        ]

    def _seers(self, train: Train) -> list[Button]:
        assert train.locomotive
        seats = range(self.game.players)
        seers = set(filter(train.locomotive.is_known_to, seats))

        def toggle(seat: int) -> None:
            others = sorted(seers ^ {seat})
            self._change(train, seen_by=None if others == [train.driver] else others)

        return [
            Button(
                f"seen:{seat}", self.words(seat_name(seat)), partial(toggle, seat), "toggle", seat in seers
            )
            for seat in seats
        ]
