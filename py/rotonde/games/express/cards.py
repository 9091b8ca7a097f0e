"""The kinds of card. A card is the number of its kind, since copies of one kind are all alike."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rotonde.core.messages import Message, listing, say

#: In the order in which a hand is sorted. The passenger cars stand in the order of their bonus.
CARDS = (
    *("auto", "trailer", "suburban", "coil", "gondola", "coal", "hopper", "tank", "boxcar"),
    *("baggage", "coach", "dome", "sleeper", "observation"),
    *("wild", "caboose", "diesel"),
    *("heavy-crane", "light-crane", "office", "tool", "transfer"),
    *("wreck", "breakage", "theft", "derailment", "swap"),
    "turntable",
)
CARD = {name: card for card, name in enumerate(CARDS)}

#: No card, seat or train at all.
NONE = -1
#: In a state made from a view, a card that the viewer cannot see.
UNSEEN = len(CARDS)

BAGGAGE, COACH, WILD, CABOOSE, DIESEL = (CARD[n] for n in ("baggage", "coach", "wild", "caboose", "diesel"))
WRECK, BREAKAGE, THEFT, DERAILMENT, SWAP, TURNTABLE = range(CARD["wreck"], len(CARDS))

FREIGHT = range(BAGGAGE)
PASSENGER = range(BAGGAGE, WILD)
#: The cards that can begin a train.
CARS = range(WILD)
MAINTENANCE = range(CARD["heavy-crane"], WRECK)
DISASTERS = range(WRECK, TURNTABLE)

#: "A tank car", and the word on the card's face.
NAMES = tuple(say(f"express.card.{name}") for name in CARDS)
LABELS = tuple(say(f"express.label.{name}") for name in CARDS)


def family(card: int) -> int:
    """Cars of one family are alike when trains are made up: each freight type, and all passenger cars."""
    return BAGGAGE if card in PASSENGER else card


def counted(card: int, copies: int) -> Message:
    """Such as "a tank car" or "3 tank cars"."""
    return NAMES[card] if copies == 1 else say(f"express.cards.{CARDS[card]}", n=copies)


def with_and(items: Sequence[Message]) -> Message:
    """The items, of which there is at least one, as they are listed in a sentence."""
    return say("express.text.and", first=listing(items[:-1]), last=items[-1]) if items[1:] else items[0]


def names(cards: Iterable[int]) -> Message:
    """Each kind once, with its count."""
    kinds = [counted(card, copies) for card, copies in Counter(cards).items()]
    return with_and(kinds) if kinds else say("express.text.nothing")


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    """Less one copy of a card, if there is one."""
    if card not in cards:
        return cards
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
