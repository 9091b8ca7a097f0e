"""The kinds of wagon card. A set of cards is a count for each kind."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rotonde.core.messages import Message, listing, say

CARDS = ("purple", "white", "blue", "yellow", "orange", "black", "red", "green", "locomotive", "tgv")
COLOURS = range(8)
LOCOMOTIVE, TGV = 8, 9
#: An empty place in the face-up row.
NO_CARD = -1

#: A route has one of the cards' colours, or is grey.
ROUTE_COLOURS = (*CARDS[:LOCOMOTIVE], "grey")
GREY = 8

Cards: TypeAlias = Sequence[int]


def counted(cards: Iterable[int]) -> list[int]:
    counts = [0] * len(CARDS)
    for card in cards:
        counts[card] += 1
    return counts


def spread(counts: Cards) -> list[int]:
    """Each card on its own, in the order of the kinds."""
    return [card for card, count in enumerate(counts) for _ in range(count)]


def card_name(card: int, count: int = 1) -> Message:
    return say(f"france.a_card.{CARDS[card]}") if count == 1 else say(f"france.card.{CARDS[card]}", n=count)


def all_of(names: Sequence[Message]) -> Message:
    """A list of at least one, with "and" before the last."""
    *some, last = names
    return say("france.and", some=listing(some), last=last) if some else last


def cards_name(counts: Cards) -> Message:
    names = [card_name(card, count) for card, count in enumerate(counts) if count]
    return all_of(names) if names else say("france.card.none")
