"""Where the network could go next, and at what cost. Costs are in links, of which a card pays for two."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rotonde.core.bits import each
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.components import Components
from rotonde.games.express01.rules.placement import FIRST_CARD, fitting_from

STATION_COST = 2
#: The most links on the way to one town.
MOST_LINKS = 4

#: A site to be crossed, and the lies that would do it.
Crossing: TypeAlias = tuple[int, tuple[int, ...]]


class Effect(NamedTuple):
    """The ways to do the same thing to one site."""

    cost: int
    #: Each company whose number of stations changes, and by how much.
    changes: tuple[tuple[int, int], ...]
    #: What the site adds to a train's bonus.
    points: int
    #: Each way is one lie, or two, the second upgrading the first. `cards` is the set of the last ones.
    ways: list[tuple[int, ...]]
    cards: int


class Target(NamedTuple):
    site: int
    #: The side at which the new track arrives, as a set.
    side: int
    crossings: tuple[Crossing, ...]
    #: The card of the map that it starts from.
    anchor: int
    effects: list[Effect]


class Survey:
    """It depends on the map alone: whether the cards can be had is for its reader to see."""

    def __init__(self, components: Components, laid: tuple[int, ...]) -> None:
        self._components, self._laid = components, laid
        #: For each site, the sides that track leads to.
        self.approaches = [0] * len(laid)
        self.towns: list[Target] = []
        self.links: list[Target] = []
        self._openings: list[tuple[int, int, int, int]] = []
        self._costs: dict[int, list[list[int]]] = {}
        built = [site for site, lie in enumerate(laid) if lie != BASE]
        if built:
            self._spread(built)
        else:
            starts = each(components.chart.starts)
            self.towns = [Target(n, 0, (), n, effects(components, n, BASE, FIRST_CARD)) for n in starts]

    def _spread(self, built: list[int]) -> None:
        """Breadth first, from loose ends and then from the links that an upgrade would branch from."""
        components, laid = self._components, self._laid
        beyond, exits, towns = components.chart.beyond, components.deck.exits, components.chart.towns
        ends: list[tuple[int, int, tuple[Crossing, ...], int]] = []
        branches: list[tuple[int, int, tuple[Crossing, ...], int]] = []
        for site in built:
            for near, side in beyond[site][exits[laid[site]]]:
                self.approaches[near] |= 1 << side
                if laid[near] == BASE:
                    ends.append((near, 1 << side, (), site))
        for site in built:
            if towns >> site & 1:
                self.towns.append(Target(site, 0, (), site, effects(components, site, laid[site], 0)))
                continue
            if self.approaches[site] & ~exits[laid[site]]:
                self.links.append(Target(site, 0, (), site, effects(components, site, laid[site], 0)))
            for near, side, crossing in _crossings(components, site, laid[site], 0):
                if laid[near] == BASE:
                    branches.append((near, side, (crossing,), site))
        entered = [0] * len(laid)
        for links in range(MOST_LINKS + 1):
            further = []
            for site, side, path, anchor in ends:
                is_town = towns >> site & 1
                if entered[site] & side if is_town else entered[site]:
                    continue
                entered[site] |= side
                target = Target(site, side, path, anchor, effects(components, site, BASE, side))
                (self.towns if is_town else self.links).append(target)
                if not is_town and links < MOST_LINKS:
                    for near, entry, crossing in _crossings(components, site, BASE, side):
                        if laid[near] == BASE:
                            further.append((near, entry, (*path, crossing), anchor))
            ends = further if links else further + branches

    def openings(self) -> list[tuple[int, int, int, int]]:
        """Each way to move a price, the cheapest first: its cost, its `shift`, its site and its cards."""
        if not self._openings:
            self._openings = sorted(
                (len(path) + cost, shift(company, change), site, cards)
                for site, _, path, _, found in self.towns
                if len(path) < MOST_LINKS
                for cost, changes, _, _, cards in found
                for company, change in changes
            )
        return self._openings

    def costs(self, cards: int) -> list[list[int]]:
        """For each `shift`, what one after another would cost with these cards, each in another town."""
        cards &= ~self._components.deck.links
        if cards not in self._costs:
            costs = self._costs[cards] = [[] for _ in range(2 * len(COMPANIES))]
            left, used = [cards] * len(costs), [0] * len(costs)
            for cost, way, site, fitting in self.openings():
                if not used[way] >> site & 1 and (usable := fitting & left[way]):
                    costs[way].append(cost)
                    used[way] |= 1 << site
                    left[way] ^= usable & -usable
        return self._costs[cards]


survey_of = lru_cache(maxsize=256)(Survey)


def shift(company: int, change: float) -> int:
    """A number for a rise, or for a fall, in a company's price."""
    return 2 * company + (change < 0)


@lru_cache(maxsize=1 << 12)
def _crossings(components: Components, site: int, old: int, side: int) -> list[tuple[int, int, Crossing]]:
    """Each neighbour that a new link here could lead to, with the side at which it would be entered."""
    deck, found = components.deck, []
    had = side if old == BASE else deck.exits[old]
    lies = fitting_from(components, site, old, side).lies
    for out in range(4):
        leading = [lie for lie in lies if (deck.exits[lie] & ~had) >> out & 1]
        # Track that a train can follow from the old comes first, and shares are spared.
        leading.sort(
            key=lambda lie: (
                not any(had >> end & 1 for end in deck.onward[lie][out]),
                deck.cards[lie >> 1].share is not None,
            )
        )
        if leading:
            beyond = components.chart.beyond[site][1 << out]
            found += [(near, 1 << entry, (site, tuple(leading))) for near, entry in beyond]
    return found


@lru_cache(maxsize=1 << 12)
def effects(components: Components, site: int, old: int, sides: int) -> list[Effect]:
    """What one card would do here, and what two would where the second moves a price."""
    deck, groups = (
        components.deck,
        dict[tuple[int, tuple[tuple[int, int], ...], int], list[tuple[int, ...]]](),
    )
    for lie in fitting_from(components, site, old, sides).lies:
        cost = STATION_COST if deck.cards[lie >> 1].stations else 1
        changes, points = _difference(components, old, lie)
        groups.setdefault((cost, changes, points), []).append((lie,))
        if cost == STATION_COST and not changes:
            for upgrade in fitting_from(components, site, lie, 0).lies:
                changes, points = _difference(components, old, upgrade)
                if changes:
                    groups.setdefault((2 * cost, changes, points), []).append((lie, upgrade))
    return [
        Effect(*key, ways, sum({deck.copies[way[-1] >> 1] for way in ways})) for key, ways in groups.items()
    ]


def _difference(components: Components, old: int, new: int) -> tuple[tuple[tuple[int, int], ...], int]:
    counts, points = [0] * len(COMPANIES), 0
    for lie, sign in ((old, -1), (new, 1)):
        for company, bonus in components.deck.cards[lie >> 1].stations if lie != BASE else ():
            points += sign * (1 + bonus)
            if company is not None:
                counts[company] += sign
    return tuple((company, count) for company, count in enumerate(counts) if count), points
