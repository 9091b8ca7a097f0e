"""What could be built: a station or a link, or links and then the station that they lead to."""

from collections.abc import Iterator
from typing import NamedTuple

from rotonde.games.express01.bits import each
from rotonde.games.express01.bot.temper import Temper
from rotonde.games.express01.chart import BASE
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


def promising(temper: Temper, state: Express01State, count: int) -> list[Project]:
    """The most promising projects, with no more than two that end on the same site."""
    chosen: list[Project] = []
    ends: list[int] = []
    for project in sorted(_Survey(temper, state).projects(), reverse=True):
        if len(chosen) == count:
            break
        if ends.count(project.steps[-1][0]) < 2 or state.site is not None:
            chosen.append(project)
            ends.append(project.steps[-1][0])
    return chosen


class _Survey:
    def __init__(self, temper: Temper, state: Express01State) -> None:
        self.state, self.deck, self.sites = state, state.game.deck, state.game.chart.sites
        self.cards, self.funds = building.affordable(state), paying.funds(state, state.turn)
        holdings = [capital.holdings(state, seat) for seat in range(state.game.players)]
        own = holdings.pop(state.turn)
        #: What one more station of each company is worth.
        self.stakes = [
            held - temper.rivalry * max(rival[company] for rival in holdings)
            for company, held in enumerate(own)
        ]
        if state.actions in ("", "A"):
            for company, shares in enumerate(self.deck.shares):
                if not state.stations[company]:
                    self.stakes[company] += FOUNDING * min(self.funds - 1, (shares & self.cards).bit_count())
        bases, towns = state.bases[state.turn], state.game.chart.towns
        self.tails: dict[tuple[int, int, int], list[Project]] = {}
        self.spare_towns = (bases & towns).bit_count() - (bases & ~towns).bit_count()

    def projects(self) -> Iterator[Project]:
        state = self.state
        for site in range(len(self.sites)) if state.site is None else (state.site,):
            if state.fits[site] & self.cards:
                sides = placement.sides_for(state.game.components, state.laid, site)
                for promise, shape, steps in self._from(site, sides, MOST_CARDS):
                    if (cost := self._cost(steps)) <= self.funds:
                        yield Project(promise + self._pairs(steps) - COST * cost, shape, steps)

    def _from(self, site: int, sides: int, length: int) -> Iterator[Project]:
        """Each card that fits here: alone, and with the best ways on from its new track. Costs are left out."""
        components, exits, laid = self.state.game.components, self.deck.exits, self.state.laid
        old, neighbours, tried = laid[site], self.sites[site].neighbours, set()
        reached = placement.approaches(components, laid, site) | max(sides, 0)
        for lie in placement.fitting_from(components, site, old, sides).lies:
            stations = self.deck.cards[lie >> 1].stations
            if (look := (self.deck.faces[lie], stations)) in tried or not self.deck.copies[
                lie >> 1
            ] & self.cards:
                continue
            tried.add(look)
            fresh = exits[lie] & ~(0 if old == BASE else exits[old])
            ahead = [
                (n, side)
                for side in each(fresh & ~reached)
                if (n := neighbours[side]) is not None and laid[n] == BASE
            ]
            shape = JOIN * max(0, (fresh & reached).bit_count() - (old == BASE)) + OPENING * len(ahead)
            promise, step = self._worth(lie) - self._worth(old) + shape, (site, lie)
            yield Project(promise, shape, (step,))
            for beyond, side in ahead if length > 1 and (old != BASE or not stations) else ():
                for tail in self._tails(beyond, opposite(side), length - 1):
                    yield Project(promise + tail.promise, shape + tail.shape, (step, *tail.steps))

    def _tails(self, site: int, side: int, length: int) -> list[Project]:
        """The best project of each length that goes on through this side of a base card."""
        key = site, side, length
        if key not in self.tails:
            self.tails[key] = [
                *{len(tail.steps): tail for tail in sorted(self._from(site, 1 << side, length))}.values()
            ]
        return self.tails[key]

    def _cost(self, steps: tuple[tuple[int, int], ...]) -> int:
        links = sum(self.deck.links >> (lie >> 1) & 1 for _, lie in steps)
        is_begun = self.state.second_link and self.deck.links >> (steps[0][1] >> 1) & 1
        return (links + 1 - is_begun) // 2 + len(steps) - links

    def _worth(self, lie: int) -> float:
        stations = () if lie == BASE else self.deck.cards[lie >> 1].stations
        return sum(
            BONUS * (1 + bonus) + (0 if company is None else self.stakes[company])
            for company, bonus in stations
        )

    def _pairs(self, steps: tuple[tuple[int, int], ...]) -> int:
        new = [self.sites[site].is_town for site, _ in steps if self.state.laid[site] == BASE]
        return min(self.spare_towns + sum(new), len(new) - sum(new)) - min(self.spare_towns, 0)
