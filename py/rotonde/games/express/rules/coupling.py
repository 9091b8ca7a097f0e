"""Which card may follow which in a train."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from rotonde.games.express.cards import CABOOSE, CARS, NONE, WILD, family

#: A wild car may link to other cars once this many alike stand before it.
LINK_AFTER = 2


class Tail(NamedTuple):
    """The end of a train, as far as it matters to the next car."""

    #: Of its last group of cars; CABOOSE once the train is closed.
    family: int
    #: How many cars that group has, counted no further than a link needs.
    size: int
    is_wild: bool


#: Of a train with no car yet.
EMPTY = Tail(NONE, 0, False)
CLOSED = Tail(CABOOSE, 0, False)


@cache
def behind(tail: Tail, card: int) -> Tail | None:
    """The new tail once this card is coupled, or None if it may not be."""
    size = min(tail.size + 1, LINK_AFTER + 1)
    if tail == CLOSED:
        return None
    if card == CABOOSE:
        return None if tail.family == NONE else CLOSED
    if card == WILD:
        return Tail(tail.family, size, True)
    if card not in CARS:
        return None
    if tail.family in (NONE, family(card)):
        return Tail(family(card), size, False)
    return Tail(family(card), 1, False) if may_link(tail) else None


def may_link(tail: Tail) -> bool:
    """A wild car after two cars alike may lead to a group of another type."""
    return tail.is_wild and tail.size > LINK_AFTER


@lru_cache(maxsize=4096)
def tail_of(cars: tuple[int, ...]) -> Tail | None:
    """None if these cars could not have been coupled in this order."""
    if not cars:
        return EMPTY
    before = tail_of(cars[:-1])
    return None if before is None else behind(before, cars[-1])


@lru_cache(maxsize=4096)
def followers(cars: tuple[int, ...]) -> tuple[int, ...]:
    """The cards that may be coupled to these cars."""
    tail = tail_of(cars)
    return tuple(card for card in (*CARS, WILD, CABOOSE) if tail and behind(tail, card))


def links(cars: tuple[int, ...]) -> list[int]:
    """The places of the wild cars that join two groups. Any other wild car is one of its group."""
    real = [(place, family(car)) for place, car in enumerate(cars) if car in CARS]
    return [place - 1 for (_, before), (place, after) in pairwise(real) if before != after]
