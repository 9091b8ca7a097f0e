"""A map: the base cards, and where they lie. A *site* is the place of one base card."""

from typing import NamedTuple

from rotonde.core.bits import set_of
from rotonde.core.messages import Message, named
from rotonde.core.reading import Json
from rotonde.games.express01.cards import LINK, numbers
from rotonde.games.express01.track import ENDS, SIDES, opposite

#: What lies on a site that still has its base card.
BASE = -1
#: The steps in columns and rows to the north, east, south and west.
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Site(NamedTuple):
    number: str
    column: int
    row: int
    #: Whether its base card is of the station type, and not of the link type.
    is_town: bool
    #: A town's name; a link's number.
    name: Message
    #: The numbers of the only cards that may replace its base card. Empty if it has no such list.
    upgrades: tuple[str, ...]
    #: The site beyond each side; None at an edge or at the block.
    neighbours: tuple[int | None, ...]
    #: The set of sides at which no track may end.
    closed: int


class Chart:
    def __init__(self, table: Json) -> None:
        rows = table["bases"]
        self.index: dict[str, int] = {row[0]: site for site, row in enumerate(rows)}
        #: The pairs of sites that a block lies between.
        self.blocks = tuple((self.index[one], self.index[other]) for one, other in table["blocks"])
        places = {(row[1], row[2]): site for site, row in enumerate(rows)}
        sites = []
        for site, (number, column, row, kind, english, french, open_sides, upgrades) in enumerate(rows):
            beyond = [places.get((column + across, row + down)) for across, down in _STEPS]
            neighbours = tuple(None if self.is_blocked(site, other) else other for other in beyond)
            closed = set_of(s for s in SIDES if neighbours[s] is None and ENDS[s] not in open_sides)
            name = named(english or number, french or number)
            sites.append(Site(number, column, row, kind != LINK, name, numbers(upgrades), neighbours, closed))
        self.sites = tuple(sites)
        #: For each site and each set of its sides: the sites beyond them, and by which side each is entered.
        self.beyond = tuple(
            tuple(
                tuple(
                    (n, opposite(s))
                    for s, n in enumerate(site.neighbours)
                    if n is not None and sides >> s & 1
                )
                for sides in range(1 << len(SIDES))
            )
            for site in sites
        )
        self.towns = set_of(n for n, site in enumerate(sites) if site.is_town)
        #: Where the first station may stand, and the sites that earn the western bonus.
        self.starts = set_of(self.index[number] for number in table["starts"]) or self.towns
        self.west = set_of(self.index[number] for number in table["west"])

    def is_blocked(self, site: int, other: int | None) -> bool:
        return (site, other) in self.blocks or (other, site) in self.blocks
