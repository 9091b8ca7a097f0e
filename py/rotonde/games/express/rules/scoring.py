"""What a train is worth, and what a side scores for a deal."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, NamedTuple

from rotonde.games.express.cards import CARS, NONE, PASSENGER, UNSEEN, WILD
from rotonde.games.express.components import Tariff
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import bonuses, coupling

if TYPE_CHECKING:
    from rotonde.games.express.state import ExpressState


class Worth(NamedTuple):
    #: What each car counts for.
    values: tuple[int, ...]
    bonuses: tuple[str, ...]
    #: Nothing, for a train that is too short.
    points: int


class Account(NamedTuple):
    """A side's score for the deal, were it to end now."""

    trains: int
    maintenance: int
    going_out: int
    #: What the cards in its hands cost, of those that can be seen.
    in_hand: int

    @property
    def on_table(self) -> int:
        return self.trains + self.maintenance

    @property
    def total(self) -> int:
        return self.on_table + self.going_out - self.in_hand


def car_values(cars: tuple[int, ...], tariff: Tariff) -> tuple[int, ...]:
    """A wild car counts as the other cars of its group, but for nothing as a link. A caboose has no value."""
    links = coupling.links(cars)
    like = next(car for car in cars if car in CARS)
    values = []
    for place, car in enumerate(cars):
        like = car if car in CARS else like
        values.append(tariff.values[like if car == WILD and place not in links else car])
    return tuple(values)


@lru_cache(maxsize=4096)
def worth(cars: tuple[int, ...], has_diesel: bool, tariff: Tariff) -> Worth:
    """Three cars or more score their sum, doubled by each bonus. A wild car takes its best type."""
    earned: tuple[str, ...] = ()
    if bonuses.is_express(cars):
        # No bonus is gained by giving the wild cars their types out of order.
        types = map(iter, combinations_with_replacement(PASSENGER, cars.count(WILD)))
        readings = ([next(wilds) if car == WILD else car for car in cars] for wilds in types)
        earned = max((bonuses.earned(reading, has_diesel, tariff) for reading in readings), key=len)
    values = car_values(cars, tariff)
    return Worth(values, earned, sum(values) * 2 ** len(earned) if len(cars) >= tariff.scoring_length else 0)


def train_worth(train: Train, tariff: Tariff) -> Worth:
    return worth(train.cars, train.has_diesel, tariff)


def face_value(cards: Iterable[int], tariff: Tariff) -> int:
    return sum(tariff.values[card] for card in cards if card != UNSEEN)


def account(state: ExpressState, side: int) -> Account:
    """Trains and maintenance cars score, cards in hand cost, and locomotives do neither."""
    game, tariff = state.game, state.game.tariff
    went_out = state.out != NONE and state.out % game.sides == side
    return Account(
        trains=sum(train_worth(train, tariff).points for train in state.trains_of(side)),
        maintenance=face_value(state.crews[side], tariff),
        going_out=game.components.going_out_bonus if went_out else 0,
        in_hand=sum(face_value(hand, tariff) for hand in state.hands[side :: game.sides]),
    )
