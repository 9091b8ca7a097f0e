"""What could be built: one card, or a few that lead from the network to a new station."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rotonde.core.bits import each
from rotonde.games.express01.bot.temper import Temper
from rotonde.games.express01.cards import Station
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.components import Components
from rotonde.games.express01.rules import building, capital, paying, placement
from rotonde.games.express01.state import Express01State
from rotonde.games.express01.track import opposite

#: Rough worths, in points: a point of bonus on the map, track that joins other track, track that leads to
#: open country, and a card spent.
BONUS, JOIN, OPENING, COST = 0.6, 0.7, 0.15, 1.3
#: A company with no station yet is worth founding for each share that can then be bought.
FOUNDING = 0.5
#: The most cards in one project.
MOST_CARDS = 4


class Project(NamedTuple):
    #: A first guess at its worth, and the part of that which only the shape of its track gives.
    promise: float
    shape: float
    #: Each site, and the lie to put there.
    steps: tuple[tuple[int, int], ...]
    #: How many links it lays, and how many base cards of each type it replaces.
    links: int
    new_links: int
    new_towns: int


#: A `Project` as a plain tuple, which is quicker to make by the thousand.
_Sketch: TypeAlias = tuple[float, float, tuple[tuple[int, int], ...], int, int, int]


class _Choice(NamedTuple):
    """The lies that give a site the same stations and the same new exits."""

    cards: int
    #: The copies of each lie's card, and the step that lays it.
    steps: tuple[tuple[int, tuple[tuple[int, int]]], ...]
    stations: tuple[Station, ...]
    shape: float
    #: The new exits that lead to base cards.
    ahead: tuple[int, ...]


def promising(temper: Temper, state: Express01State, count: int) -> list[Project]:
    """The most promising projects, with no more than two that end on the same site."""
    chosen: list[Project] = []
    ends: list[int] = []
    for _, sketch in sorted(_Survey(temper, state).projects(), reverse=True):
        if len(chosen) == count:
            break
        project = Project(*sketch)
        if ends.count(project.steps[-1][0]) < 2 or state.site is not None:
            chosen.append(project)
            ends.append(project.steps[-1][0])
    return chosen


@lru_cache(maxsize=1 << 13)
def _choices(
    components: Components, site: int, old: int, sides: int, reached: int, country: int
) -> list[_Choice]:
    """`reached` is the set of sides that track leads to, and `country` of those with a base card beyond."""
    deck, kept = components.deck, 0 if old == BASE else components.deck.exits[old]
    groups: dict[tuple[tuple[Station, ...], int], list[int]] = {}
    for lie in placement.fitting_from(components, site, old, sides).lies:
        groups.setdefault((deck.cards[lie >> 1].stations, deck.exits[lie] & ~kept), []).append(lie)
    found = []
    for (stations, fresh), lies in groups.items():
        ahead = tuple(each(fresh & ~reached & country))
        shape = JOIN * max(0, (fresh & reached).bit_count() - (old == BASE)) + OPENING * len(ahead)
        steps = tuple((deck.copies[lie >> 1], ((site, lie),)) for lie in lies)
        found.append(_Choice(sum({copies for copies, _ in steps}), steps, stations, shape, ahead))
    return found


class _Survey:
    def __init__(self, temper: Temper, state: Express01State) -> None:
        self.state, self.deck, self.sites = state, state.game.deck, state.game.chart.sites
        self.cards, self.funds = building.affordable(state), paying.funds(state, state.turn)
        holdings = [capital.holdings(state, seat) for seat in range(state.game.players)]
        own = holdings.pop(state.turn)
        #: What one more station of each company is worth.
        self.stakes = [
            held * (temper.rivalry + temper.greed)
            - temper.rivalry * max(rival[company] for rival in holdings)
            for company, held in enumerate(own)
        ]
        if state.actions in ("", "A"):
            for company, shares in enumerate(self.deck.shares):
                if not state.stations[company]:
                    self.stakes[company] += FOUNDING * min(self.funds - 1, (shares & self.cards).bit_count())
        self.worths: dict[tuple[Station, ...], float] = {}
        self.tails: dict[tuple[int, int, int], list[_Sketch]] = {}

    def projects(self) -> Iterator[tuple[float, _Sketch]]:
        """Those that the player can pay for, each with its promise after costs and pairs."""
        state = self.state
        bases, towns = state.bases[state.turn], state.game.chart.towns
        spare = (bases & towns).bit_count() - (bases & ~towns).bit_count()
        length, paired = min(MOST_CARDS, 2 * self.funds + state.second_link), min(spare, 0)
        for site in range(len(self.sites)) if state.site is None else (state.site,):
            if state.fits[site] & self.cards:
                sides = placement.sides_for(state.game.components, state.laid, site)
                is_begun = state.second_link and not self.sites[site].is_town
                for sketch in self._from(site, sides, length):
                    promise, _, steps, links, new_links, new_towns = sketch
                    cost = (links + 1 - is_begun) // 2 + len(steps) - links
                    if cost <= self.funds:
                        pairs = min(spare + new_towns, new_links) - paired
                        yield promise + pairs - COST * cost, sketch

    def _from(self, site: int, sides: int, length: int) -> list[_Sketch]:
        """Each choice for a site, alone and with the best ways on from its new track."""
        components, laid, usable = self.state.game.components, self.state.laid, self.cards
        old, neighbours = laid[site], self.sites[site].neighbours
        reached, is_new = placement.approaches(components, laid, site) | max(sides, 0), old == BASE
        lost = 0 if is_new else self._worth(self.deck.cards[old >> 1].stations)
        country, found = 0, list[_Sketch]()
        for side, near in enumerate(neighbours):
            if near is not None and laid[near] == BASE:
                country |= 1 << side
        for cards, ways, stations, shape, ahead in _choices(components, site, old, sides, reached, country):
            if not cards & usable:
                continue
            step = ways[0][1] if ways[0][0] & usable else next(way for copies, way in ways if copies & usable)
            promise, is_link = shape + (self._worth(stations) - lost if stations else 0), not stations
            link, town = is_new and is_link, is_new and not is_link
            found.append((promise, shape, step, is_link, link, town))
            for side in ahead if length > 1 and not town else ():
                for more, bend, steps, links, new_links, towns in self._tails(site, side, length - 1):
                    found.append(
                        (promise + more, shape + bend, step + steps, is_link + links, link + new_links, towns)
                    )
        return found

    def _tails(self, origin: int, heading: int, length: int) -> list[_Sketch]:
        """The best project of each length that goes on into the base card beyond this side."""
        key = origin, heading, length
        if key not in self.tails:
            site = self.sites[origin].neighbours[heading]
            assert site is not None
            tails = sorted(self._from(site, 1 << opposite(heading), length))
            self.tails[key] = [*{len(tail[2]): tail for tail in tails}.values()]
        return self.tails[key]

    def _worth(self, stations: tuple[Station, ...]) -> float:
        if stations not in self.worths:
            worth = 0.0
            for company, bonus in stations:
                worth += BONUS * (1 + bonus) + (0 if company is None else self.stakes[company])
            self.worths[stations] = worth
        return self.worths[stations]
