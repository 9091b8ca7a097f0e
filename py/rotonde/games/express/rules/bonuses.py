"""The four Express bonuses. Each doubles a passenger train."""

from collections.abc import Sequence

from rotonde.games.express.cards import COACH, PASSENGER, WILD
from rotonde.games.express.components import Tariff

BONUSES = ("order", "full", "diesel", "morning")


def is_express(cars: Sequence[int]) -> bool:
    """Only passenger cars and wild cars: a caboose, or a link to freight, cancels every bonus."""
    return all(car in PASSENGER or car == WILD for car in cars)


def is_in_order(cars: Sequence[int]) -> bool:
    """Baggage, coach, dome, sleeper, observation; with any gaps and repeats."""
    return list(cars) == sorted(cars)


def order_bonus(cars: Sequence[int]) -> bool:
    """The cars are in order, and of two types at least."""
    return is_in_order(cars) and cars[0] != cars[-1]


def full_bonus(cars: Sequence[int]) -> bool:
    """The train has all five types."""
    return len(set(cars)) == len(PASSENGER)


def morning_express(cars: Sequence[int], tariff: Tariff) -> bool:
    """Six passenger cars or, as the publisher has it, six coaches."""
    return (cars.count(COACH) if tariff.morning_coaches else len(cars)) >= tariff.morning_length


def earned(cars: Sequence[int], has_diesel: bool, tariff: Tariff) -> tuple[str, ...]:
    """The bonuses of a passenger train, each of whose wild cars has been given a type."""
    held = (order_bonus(cars), full_bonus(cars), has_diesel, morning_express(cars, tariff))
    return tuple(bonus for bonus, holds in zip(BONUSES, held, strict=True) if holds)


def within_reach(cars: Sequence[int]) -> tuple[str, ...]:
    """The bonuses that more cars or another locomotive could still bring to a train, or that it has."""
    if not is_express(cars):
        return ()
    in_order = is_in_order([car for car in cars if car != WILD])
    return tuple(bonus for bonus in BONUSES if in_order or bonus != "order")
