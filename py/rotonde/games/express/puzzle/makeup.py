"""The most that some trains and some cards can score, whatever the order of the moves."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rotonde.games.express.cards import PASSENGER, WILD
from rotonde.games.express.components import Tariff
from rotonde.games.express.rules import coupling, scoring

#: Cars, wild cars and cabooses: in a train's order, or sorted.
Cars: TypeAlias = tuple[int, ...]
#: The lengths that some train has yet to reach for going out. None if the aim is not to go out.
Lengths: TypeAlias = tuple[int, ...] | None

#: Below any score, even once the points of a whole table are added to it.
NEVER = -100_000


class Rake(NamedTuple):
    cars: Cars
    #: Whether it has a face-up diesel; None if its locomotive is still to be chosen.
    has_diesel: bool | None


@lru_cache(maxsize=1 << 16)
def best(
    rakes: tuple[Rake, ...], cards: Cars, spare: int, diesels: int, lengths: Lengths, tariff: Tariff
) -> int:
    """`spare` cards may be laid, the locomotives of new trains among them. To go out, all of them must be."""
    if spare < 0 or (lengths is not None and spare > len(cards) + len(cards) // tariff.scoring_length):
        return NEVER
    if rakes:
        return _best_with(rakes[0], rakes[1:], cards, spare, diesels, lengths, tariff)
    stopping = 0 if lengths is None or not (spare or lengths) else NEVER
    if min(spare - 1, len(cards)) < tariff.scoring_length:
        return stopping
    return max(stopping, _best_with(Rake((), None), (), cards, spare - 1, diesels, lengths, tariff))


def _best_with(
    rake: Rake,
    others: tuple[Rake, ...],
    cards: Cars,
    spare: int,
    diesels: int,
    lengths: Lengths,
    tariff: Tariff,
) -> int:
    found = NEVER
    for left, (steam, diesel) in _extensions(rake.cars, cards, tariff).items():
        laid = len(cards) - len(left)
        length = len(rake.cars) + laid
        if laid > spare or (length < tariff.scoring_length and (lengths is not None or not rake.cars)):
            continue
        unmet = lengths and _unmet(lengths, length)
        points = diesel if rake.has_diesel else steam
        found = max(found, points + best(others, left, spare - laid, diesels, unmet, tariff))
        if diesels and rake.has_diesel is None and diesel > steam:
            found = max(found, diesel + best(others, left, spare - laid, diesels - 1, unmet, tariff))
    return found


def _unmet(lengths: tuple[int, ...], length: int) -> tuple[int, ...]:
    """A train meets the greatest length that it can."""
    met = next((rank for rank, needed in enumerate(lengths) if length >= needed), len(lengths))
    return lengths[:met] + lengths[met + 1 :]


@lru_cache(maxsize=1 << 13)
def _extensions(cars: Cars, cards: Cars, tariff: Tariff) -> dict[Cars, tuple[int, int]]:
    """By the cards that are left over: the most that the train scores, without a diesel and with one."""
    found: dict[Cars, tuple[int, int]] = {}
    for longer, left in _grown(cars, coupling.tail_of(cars) or coupling.CLOSED, cards, PASSENGER[0]):
        steam, diesel = points(longer, False, tariff), points(longer, True, tariff)
        known = found.get(left, (0, 0))
        found[left] = max(known[0], steam), max(known[1], diesel)
    return found


def points(cars: Cars, has_diesel: bool, tariff: Tariff) -> int:
    return scoring.worth(cars, has_diesel, tariff).points if len(cars) >= tariff.scoring_length else 0


def _grown(cars: Cars, tail: coupling.Tail, cards: Cars, lowest: int) -> Iterator[tuple[Cars, Cars]]:
    """Passenger cars are added in the order of their bonus, since no other order scores more."""
    if cars != (WILD, WILD):
        yield cars, cards
        for place, card in enumerate(cards):
            is_new = not place or cards[place - 1] != card
            if (
                is_new
                and not (card in PASSENGER and card < lowest)
                and (longer := coupling.behind(tail, card))
            ):
                rank = card if card in PASSENGER else lowest
                yield from _grown((*cars, card), longer, cards[:place] + cards[place + 1 :], rank)
