"""The building of one turn, as it grows by one project after another. Nothing is played, so this is quick."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple, Self

from rotonde.games.express01.bot.strong.survey import Effect, Target, shift, survey_of
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.rules import paying, placement
from rotonde.games.express01.state import Express01State

#: First guesses, in points: a link's cost, a point of bonus on the map, and track that joins other track.
_COST, _BONUS, _JOIN = 0.7, 0.5, 1.0
#: Track that leads to open country, beside track that joins.
_OPENING = 0.15


class Layout(NamedTuple):
    laid: tuple[int, ...]
    stations: list[int]
    #: The builder's base cards, the cards still to be had, and the funds that are left.
    bases: int
    cards: int
    funds: int
    #: Each site, and the lie to put there.
    steps: tuple[tuple[int, int], ...]
    #: The places among the steps at which a second link would be free.
    spares: tuple[int, ...]

    @classmethod
    def of(cls, state: Express01State) -> Self:
        """Links of the player's own hand are left out, since none of them is ever free."""
        seat = state.turn
        cards = state.stock | state.hands[seat] & ~state.game.deck.links
        spares = (0,) if state.second_link else ()
        return cls(
            state.laid, state.stations, state.bases[seat], cards, paying.funds(state, seat), (), spares
        )


class Builder:
    def __init__(self, state: Express01State) -> None:
        self._state, self._components = state, state.game.components
        self._deck, self._chart = self._components

    def at_chosen_site(self, site: int) -> list[Layout]:
        """One layout for each different thing that could be laid there."""
        state, deck = self._state, self._deck
        start = Layout.of(state)
        start = start._replace(cards=start.cards | state.hands[state.turn])
        found = {
            (deck.faces[lie].pieces, deck.cards[lie >> 1].stations): layout
            for lie in reversed(placement.fitting(self._components, state.laid, site).lies)
            if (layout := self._with(start, site, [(site, (lie,))]))
        }
        # No other link can be slipped in ahead of this card.
        return [layout._replace(spares=tuple(filter(None, layout.spares))) for layout in found.values()]

    def promising(
        self, layout: Layout, worths: Sequence[float], future: float, count: int
    ) -> Iterator[Layout]:
        """The layout with each of a few more projects. `worths` is what each `shift` of a price is worth."""
        survey, exits = survey_of(self._components, layout.laid), self._deck.exits
        laid, cards, budget = layout.laid, layout.cards, 2 * layout.funds + bool(layout.spares)
        odd = 2 * (layout.bases & self._chart.towns).bit_count() - layout.bases.bit_count()
        ranked = []
        for target in (*survey.towns, *(link for link in survey.links if len(link.crossings) < 2)):
            site, side, path, anchor, effects = target
            room = budget - len(path)
            if room <= 0:
                continue
            is_new, is_town = laid[site] == BASE, self._chart.towns >> site & 1
            links = len(path) - (bool(path) and path[0][0] == anchor) + (is_new and not is_town)
            promise = min(odd + (is_new and is_town), links) - min(odd, 0) - _COST * len(path)
            if survey.approaches[site] & ~(side if is_new else exits[laid[site]]):
                promise += _JOIN * future
            for effect in effects:
                cost, changes, points, _, fitting = effect
                if cost <= room and fitting & cards:
                    worth = promise + _BONUS * future * points - _COST * cost
                    for company, change in changes:
                        worth += worths[shift(company, change)]
                    if worth > -future * 2:
                        ranked.append((worth, target, effect))
        ranked.sort(key=itemgetter(0), reverse=True)
        # Projects of one kind leave room for others.
        kinds: list[object] = []
        done = set()
        for _, target, effect in ranked:
            key = target.site, effect.changes, len(target.crossings)
            if key in done or kinds.count(effect.changes) > count // 3:
                continue
            if longer := self._project(layout, survey.approaches, target, effect):
                yield longer
                done.add(key)
                kinds.append(effect.changes)
                if len(kinds) == count:
                    return

    def with_links(self, layout: Layout, count: int) -> Layout | None:
        """The layout with so many more base cards replaced by links, wherever they fit."""
        while count:
            survey = survey_of(self._components, layout.laid)
            for target in reversed(survey.links):
                is_all_new = layout.laid[target.crossings[0][0] if target.crossings else target.site] == BASE
                if len(target.crossings) < count and is_all_new and target.effects:
                    longer = self._project(layout, survey.approaches, target, target.effects[0])
                    if longer:
                        layout, count = longer, count - len(target.crossings) - 1
                        break
            else:
                return None
        return layout

    def _project(
        self, layout: Layout, approaches: list[int], target: Target, effect: Effect
    ) -> Layout | None:
        """Of the ways to have the effect, the one whose track is the best placed."""
        site, copies, best, way = target.site, self._deck.copies, -1.0, tuple[int, ...]()
        neighbours = self._chart.sites[site].neighbours
        country = sum(
            1 << s for s, near in enumerate(neighbours) if near is not None and layout.laid[near] == BASE
        )
        for lies in effect.ways:
            if copies[lies[0] >> 1] & layout.cards and copies[lies[-1] >> 1] & layout.cards:
                exits = self._deck.exits[lies[-1]] & ~target.side
                shape = (exits & approaches[site]).bit_count() + _OPENING * (exits & country).bit_count()
                if shape > best:
                    best, way = shape, lies
        if not way:
            return None
        return self._with(layout, target.anchor, [*target.crossings, *((site, (lie,)) for lie in way)])

    def _with(self, layout: Layout, anchor: int, work: Sequence[tuple[int, Sequence[int]]]) -> Layout | None:
        """Each site takes the first of its lies that can be had. None if one has none, or funds run out."""
        deck, (_, _, bases, cards, funds, _, spares) = self._deck, layout
        laid, stations, steps = list(layout.laid), layout.stations[:], list(layout.steps)
        for site, lies in work:
            for lie in lies:
                if copies := deck.copies[lie >> 1] & cards:
                    break
            else:
                return None
            cards ^= copies & -copies
            old, laid[site] = laid[site], lie
            if old == BASE:
                bases |= 1 << site
            else:
                cards |= 1 << (old >> 1)
                self._count(stations, old, -1)
            self._count(stations, lie, 1)
            is_link = deck.links >> (lie >> 1) & 1
            # A link is laid early, to be free, unless it depends on a card that comes after that.
            if is_link and spares and all(later not in (site, anchor) for later, _ in steps[spares[-1] :]):
                steps.insert(spares[-1], (site, lie))
                spares = spares[:-1]
            else:
                steps.append((site, lie))
                funds -= 1
                spares += (len(steps),) if is_link else ()
            anchor = site
        return (
            Layout(tuple(laid), stations, bases, cards, funds, tuple(steps), spares) if funds >= 0 else None
        )

    def _count(self, stations: list[int], lie: int, change: int) -> None:
        for company, _ in self._deck.cards[lie >> 1].stations:
            if company is not None:
                stations[company] += change
