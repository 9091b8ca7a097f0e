"""What could be built: one card, or a few that lead from the network to a new station."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rotonde.games.express01.bits import each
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


class _Choice(NamedTuple):
    """The lies that give a site the same stations and the same new exits."""

    cards: int
    lies: tuple[int, ...]
    stations: tuple[Station, ...]
    fresh: int


def promising(temper: Temper, state: Express01State, count: int) -> list[Project]:
    """The most promising projects, with no more than two that end on the same site."""
    chosen: list[Project] = []
    ends: list[int] = []
    for _, project in sorted(_Survey(temper, state).projects(), reverse=True):
        if len(chosen) == count:
            break
        if ends.count(project.steps[-1][0]) < 2 or state.site is not None:
            chosen.append(project)
            ends.append(project.steps[-1][0])
    return chosen


@cache
def _choices(components: Components, site: int, old: int, sides: int) -> list[_Choice]:
    deck, kept = components.deck, 0 if old == BASE else components.deck.exits[old]
    groups: dict[tuple[tuple[Station, ...], int], list[int]] = {}
    for lie in placement.fitting_from(components, site, old, sides).lies:
        groups.setdefault((deck.cards[lie >> 1].stations, deck.exits[lie] & ~kept), []).append(lie)
    return [
        _Choice(sum({deck.copies[lie >> 1] for lie in lies}), tuple(lies), *key)
        for key, lies in groups.items()
    ]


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
        self.tails: dict[tuple[int, int, int], list[Project]] = {}

    def projects(self) -> Iterator[tuple[float, Project]]:
        """Those that the player can pay for, each with its promise after costs and pairs."""
        state = self.state
        bases, towns = state.bases[state.turn], state.game.chart.towns
        spare = (bases & towns).bit_count() - (bases & ~towns).bit_count()
        length = min(MOST_CARDS, 2 * self.funds + state.second_link)
        for site in range(len(self.sites)) if state.site is None else (state.site,):
            if state.fits[site] & self.cards:
                sides = placement.sides_for(state.game.components, state.laid, site)
                is_begun = state.second_link and not self.sites[site].is_town
                for project in self._from(site, sides, length):
                    cost = (project.links + 1 - is_begun) // 2 + len(project.steps) - project.links
                    if cost <= self.funds:
                        pairs = min(spare + project.new_towns, project.new_links) - min(spare, 0)
                        yield project.promise + pairs - COST * cost, project

    def _from(self, site: int, sides: int, length: int) -> Iterator[Project]:
        """Each choice for a site, alone and with the best ways on from its new track."""
        components, laid = self.state.game.components, self.state.laid
        old, neighbours = laid[site], self.sites[site].neighbours
        reached, is_new = placement.approaches(components, laid, site) | max(sides, 0), old == BASE
        lost = 0 if is_new else self._worth(self.deck.cards[old >> 1].stations)
        country = {side: n for side, n in enumerate(neighbours) if n is not None and laid[n] == BASE}
        for cards, lies, stations, fresh in _choices(components, site, old, sides):
            if not cards & self.cards:
                continue
            step = site, next(lie for lie in lies if self.deck.copies[lie >> 1] & self.cards)
            ahead = [side for side in each(fresh & ~reached) if side in country]
            shape = JOIN * max(0, (fresh & reached).bit_count() - is_new) + OPENING * len(ahead)
            promise, is_link = shape + (self._worth(stations) - lost if stations else 0), not stations
            link, town = is_new and is_link, is_new and not is_link
            yield Project(promise, shape, (step,), is_link, link, town)
            for side in ahead if length > 1 and not town else ():
                for more, bend, steps, links, new_links, towns in self._tails(
                    country[side], side, length - 1
                ):
                    yield Project(
                        promise + more, shape + bend, (step, *steps), is_link + links, link + new_links, towns
                    )

    def _tails(self, site: int, heading: int, length: int) -> list[Project]:
        """The best project of each length that goes on into this base card."""
        key = site, heading, length
        if key not in self.tails:
            tails = sorted(self._from(site, 1 << opposite(heading), length))
            self.tails[key] = [*{len(tail.steps): tail for tail in tails}.values()]
        return self.tails[key]

    def _worth(self, stations: tuple[Station, ...]) -> float:
        worth = 0.0
        for company, bonus in stations:
            worth += BONUS * (1 + bonus) + (0 if company is None else self.stakes[company])
        return worth
