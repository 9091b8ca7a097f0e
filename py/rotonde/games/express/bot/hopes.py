"""What the cards that a seat has not seen may bring to a train."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, fsum

from rotonde.games.express.cards import BAGGAGE, DIESEL, PASSENGER, WILD
from rotonde.games.express.components import Tariff
from rotonde.games.express.rules import bonuses

#: The order bonus of a train that has cars of one type only, so far.
_ORDER_TO_COME = 1.8


@lru_cache(maxsize=2048)
def _arrivals(copies: int, share: float) -> tuple[float, ...]:
    """The odds of drawing none, one, two… of so many copies, if each comes with odds of `share`."""
    return tuple(comb(copies, n) * share**n * (1 - share) ** (copies - n) for n in range(copies + 1))


@lru_cache(maxsize=8192)
def completion(length: int, least: int, copies: int, share: float) -> tuple[float, float]:
    """The odds that so many cars come to be `least`, and the number of them that can be expected to score."""
    enough = [(odds, n) for n, odds in enumerate(_arrivals(copies, share), length) if n >= least]
    return fsum(odds for odds, _ in enough), fsum(odds * n for odds, n in enough)


def express_hope(
    cars: tuple[int, ...],
    held: tuple[int, ...],
    has_diesel: bool,
    unseen: Sequence[int],
    share: float,
    tariff: Tariff,
) -> float:
    """The points to expect of a passenger train, with the cars held and those to come.

    It either keeps its order, and does without the cars that would break it, or takes them all.
    """

    def drawn(card: int) -> float:
        return 1 - (1 - share) ** unseen[card]

    def taking(first: int) -> float:
        whole = [*cars, *(car for car in held if car >= first)]
        copies = sum(unseen[first : WILD + 1])
        scoring = completion(len(whole), tariff.scoring_length, copies, share)[1]
        if not tariff.morning_coaches:
            scoring += completion(len(whole), tariff.morning_length, copies, share)[1]
        missing = sorted([drawn(car) if car >= first else 0.0 for car in PASSENGER if car not in whole])
        full = 1.0
        for odds in missing[whole.count(WILD) :]:
            full *= odds
        return scoring * (1 + full)

    real = [car for car in cars if car != WILD]
    best = taking(PASSENGER[0])
    if bonuses.is_in_order(real):
        last = real[-1] if real else PASSENGER[0]
        is_varied = len({*cars, *(car for car in held if car >= last)}) > 1
        ordered = best if last == PASSENGER[0] else taking(last)
        best = max(best, ordered * (2 if is_varied else _ORDER_TO_COME))
    values = [tariff.values[car] for car in (*real, *held) if car != WILD] or tariff.values[BAGGAGE:WILD]
    return best * sum(values) / len(values) * (2 if has_diesel else 1 + drawn(DIESEL))
