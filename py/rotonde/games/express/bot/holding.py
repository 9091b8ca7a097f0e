"""What a seat holds and what it has not seen, in the plain form that the `strong` bot plans on."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rotonde.games.express.cards import (
    CABOOSE,
    CARDS,
    DIESEL,
    UNSEEN,
    WILD,
)
from rotonde.games.express.components import Tariff
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import bonuses, coupling, scoring
from rotonde.games.express.state import ExpressState

Cards: TypeAlias = tuple[int, ...]

#: The cards that a side draws in the near future.
NEAR = 6


class Holding(NamedTuple):
    """What one seat has to play with."""

    trains: tuple[Cards, ...]
    #: The places in `trains` of those behind a face-up diesel.
    diesels: tuple[int, ...]
    crew: Cards
    #: A locomotive for each train, and then the hand.
    cards: Cards


class Profile(NamedTuple):
    points: int
    #: The points that it would lose with its last car.
    tail_points: int
    #: Of the cars that it takes; CABOOSE if none.
    family: int
    is_express: bool


@lru_cache(maxsize=4096)
def profile(cars: Cards, has_diesel: bool, tariff: Tariff) -> Profile:
    points, tail = scoring.worth(cars, has_diesel, tariff).points, coupling.tail_of(cars)
    assert tail
    left = scoring.worth(cars[:-1], has_diesel, tariff).points if cars[:-1] not in ((), (WILD,)) else 0
    return Profile(points, 0 if cars[-1] == CABOOSE else points - left, tail.family, bonuses.is_express(cars))


def holding_of(state: ExpressState, seat: int, viewer: int | None = None) -> Holding:
    """As it truly is or, for a viewer of another side, with UNSEEN for each card that is not shown."""
    side = seat % state.game.sides
    trains, hand = state.trains_of(side), tuple(state.hands[seat])
    if viewer is not None:
        hand = state.shown[seat] + (UNSEEN,) * (len(hand) - len(state.shown[seat]))
    heads = (train.locomotive for train in trains if train.locomotive)
    cards = tuple(head.card if viewer is None or head.is_known_to(viewer) else UNSEEN for head in heads)
    return Holding(tuple(train.cars for train in trains), diesels_of(trains), state.crews[side], cards + hand)


def diesels_of(trains: list[Train]) -> tuple[int, ...]:
    return tuple(place for place, train in enumerate(trains) if train.has_diesel)


def out_of_sight(state: ExpressState) -> list[int]:
    """By kind, the cards that are not face up; and the discards too, when they are about to be shuffled."""
    counts = [*_copies(state.game.components.deck), 0]
    gone = state.discards if len(state.stock) > NEAR else ()
    for pile in (gone, state.slot, *state.crews, *(train.cars for train in state.trains.values())):
        for card in pile:
            counts[card] -= 1
    counts[DIESEL] -= sum(train.has_diesel for train in state.trains.values())
    return counts


@lru_cache(maxsize=16)
def _copies(deck: Cards) -> tuple[int, ...]:
    return tuple(deck.count(card) for card in range(len(CARDS)))


@lru_cache(maxsize=16)
def mean_value(deck: Cards, tariff: Tariff) -> float:
    return scoring.face_value(deck, tariff) / len(deck)
