"""The development cards, and the piles that they are sorted into.

The faces in `set1/box.toml` are our design, for these reasons:

- Each company has 13 shares. With 8, the first player buys out a company, and forced purchases take over.
- Most company stations of level 1 keep their company. If any could turn neutral, none would grow past two.
- A double's first station keeps its company at level 2, and the only double of level 1 with two companies
  does not fit the east coast. Otherwise the second player could wipe out the first one's opening.
- Bonuses are 0 or 1 at level 1, and at most 3. With one more each, payouts pass 20 cards, too many to spend.
- Each side has at most one exit, so that a card can be read on a phone.
"""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from rotonde.core.bits import set_of
from rotonde.core.reading import Json
from rotonde.games.express01.track import Face

COMPANIES = ("red", "blue", "green", "yellow")
NEUTRAL = "white"
LINK = "link"
LEVELS = (1, 2, 3)


class Station(NamedTuple):
    #: None for a neutral station.
    company: int | None
    #: The additional points that it brings to a route.
    bonus: int

    @classmethod
    def read(cls, word: str) -> "Station":
        """From a word such as "red" or "white+1"."""
        colour, _, bonus = word.partition("+")
        return cls(None if colour == NEUTRAL else COMPANIES.index(colour), int(bonus or 0))


class Card(NamedTuple):
    #: Its number, with a letter if the design has several copies: "214", "101b".
    id: str
    number: str
    kind: str
    level: int
    pile: int
    #: Upright, then turned.
    faces: tuple[Face, Face]
    stations: tuple[Station, ...]
    #: The company of which it is a share, if it is one.
    share: int | None
    #: The numbers of the only cards that may replace it. Empty if it has no such list.
    upgrades: tuple[str, ...]


def numbers(listed: str) -> tuple[str, ...]:
    """Every number of a list such as "431 533-535"."""
    spans = (word.split("-") for word in listed.split())
    return tuple(f"{n:03}" for span in spans for n in range(int(span[0]), int(span[-1]) + 1))


class Deck:
    """The development cards of one map. A card is its place in `cards`.

    A card as it lies on the map is a *lie*: twice the card, plus one if it is turned.
    """

    def __init__(self, box: Json, kinds: Sequence[str]) -> None:
        self.piles = tuple(f"{kind}{level}" for kind in kinds for level in LEVELS)
        rows = [row for row in box["cards"] if row[2] in kinds]
        cards = self.cards = tuple(card for row in rows for card in self._copies(row))
        self.index = {card.id: n for n, card in enumerate(cards)}
        #: The set of cards that bear each number.
        self.numbered: dict[str, int] = {}
        for n, card in enumerate(cards):
            self.numbered[card.number] = self.numbered.get(card.number, 0) | 1 << n
        #: For each card, the set of its copies, itself included.
        self.copies = tuple(self.numbered[card.number] for card in cards)
        self.everything = (1 << len(cards)) - 1
        #: For each pile, all its cards.
        self.sorted = tuple(
            tuple(n for n, card in enumerate(cards) if card.pile == pile) for pile in range(len(self.piles))
        )
        self.links = set_of(n for n, card in enumerate(cards) if card.kind == LINK)
        #: For each company, the cards that show one of its stations, and those that are its shares.
        self.stations = tuple(
            set_of(
                n for n, card in enumerate(cards) for station in card.stations if station.company == company
            )
            for company in range(len(COMPANIES))
        )
        self.shares = tuple(
            set_of(n for n, card in enumerate(cards) if card.share == company)
            for company in range(len(COMPANIES))
        )
        #: By lie.
        self.faces = tuple(face for card in cards for face in card.faces)
        self.exits = tuple(face.exits for face in self.faces)
        self.onward = tuple(face.onward() for face in self.faces)
        #: For each level, the lies of the first copy of each design. One that looks the same both ways up is
        #: only laid upright.
        self.lies = {
            level: tuple(
                2 * n + turned
                for n in self.designs(self.everything)
                if cards[n].level == level
                for turned in range(len(set(cards[n].faces)))
            )
            for level in LEVELS
        }

    def designs(self, cards: int) -> list[int]:
        """One card for each number in a set of cards."""
        found, copies = [], self.copies
        while cards:
            card = (cards & -cards).bit_length() - 1
            found.append(card)
            cards &= ~copies[card]
        return found

    def shares_like(self, card: int) -> int:
        """How many shares of its company belong in a share's pile. The number is printed on it."""
        pile, company = self.cards[card].pile, self.cards[card].share
        return sum(self.cards[other].share == company for other in self.sorted[pile])

    def _copies(self, row: Sequence[str]) -> Iterator[Card]:
        number, count, kind, level, track, stations, share, tower, upgrades = row
        face, copies = Face.read(track, tower), int(count)
        for letter in ascii_lowercase[:copies] if copies > 1 else [""]:
            yield Card(
                number + letter,
                number,
                kind,
                int(level),
                self.piles.index(f"{kind}{level}"),
                (face, face.turned()),
                tuple(map(Station.read, stations.split())),
                COMPANIES.index(share) if share else None,
                numbers(upgrades),
            )
