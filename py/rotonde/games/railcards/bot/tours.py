"""The `strong` bot's turns: a beam search over tours of any length.

A tour lists its jobs (lay this, drive that far), and its cards are only pencilled in. So a card that turns
out to be a good wagon is taken back from being fuel.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.bot.chart import Leg
from rotonde.games.railcards.bot.hand import Hand, Need, assign
from rotonde.games.railcards.bot.lures import Lures
from rotonde.games.railcards.bot.temper import Keen
from rotonde.games.railcards.memo import Memo
from rotonde.games.railcards.rules import track, turn

#: The width of the beam: for a decision, and for a rival's reply or where time is short.
WIDE, NARROW = 12, 3
#: The search stops after so many more legs than its best tour has.
_PATIENCE = 3
_MOST_LEGS = 16
#: The wagons that are considered at a station.
_MOST_WAITING = 3
#: Ending a turn between stations invites a ram, and so risks this share of the hand and the train.
_EXPOSED = 0.25

Works = tuple[tuple[int, int], ...]


class Stage(NamedTuple):
    """A leg as a tour makes it. Its jobs are its works, then its fuel, then its toll."""

    leg: Leg
    works: Works
    fuel: int
    needs: tuple[Need, ...]


class Tour(NamedTuple):
    pose: int
    train: tuple[int, ...]
    #: As bits: the cards that it has not coupled, and those of them that have no job.
    held: int
    free: int
    needs: tuple[Need, ...]
    scored: int
    #: Gains and risks that are not points, and how much the cards that it uses are missed.
    extra: float
    missed: float
    laid: Works
    #: The stages, and the wagons that it couples between them.
    steps: tuple[Stage | int, ...]
    #: As bits, the stations that it has come to. An effect is counted once.
    visited: int


class Turn(NamedTuple):
    worth: float
    tour: Tour
    #: The card to draw with at the end, or NONE.
    stoker: int


_new = tuple.__new__


class Planner:
    """It starts where the active train stands, with any points of a drive that is under way."""

    def __init__(self, keen: Keen) -> None:
        self.keen, self.state, self.hand = keen, keen.state, Hand(keen)
        self._longest = min(
            self.state.game.rules.longest_train, self.state.game.components.most_traction - keen.tender
        )
        self._cargo: Memo[tuple[tuple[int, ...], int], float] = Memo(lambda key: keen.cargo(*key))
        self._stages: Memo[tuple[int, int, Works], list[list[Stage]]] = Memo(
            lambda key: self._stages_from(*key)
        )
        self._lures = lures = Lures(keen)
        self._visit: Memo[tuple[int, int], float] = Memo(lambda key: lures.visit(*key))
        self._may_stoke = turn.may_stoke(self.state)

    def turns(self, width: int, is_late: Callable[[], bool] = bool) -> list[Turn]:
        """The best way to end each tour that was kept, the best first."""
        state, whole = self.state, self.hand.whole
        start = Tour(self.keen.pose, state.train, whole, whole, (), 0, 0.0, 0.0, (), (), 0)
        if state.pending:
            load = len(state.train) + self.keen.tender
            tours = self._onward(start, self._stages_from(start.pose, load, (), state.task.n))
        else:
            tours = self._couplings(start)
        found: list[Turn] = []
        top, waited = None, 0
        for _ in range(_MOST_LEGS + 1):
            if not tours:
                break
            beam = self._best(tours, NARROW if is_late() else width)
            ended = [max(self.endings(tour), key=itemgetter(0)) for tour in beam]
            found += ended
            best = max(each.worth for each in ended)
            top, waited = (best, 1) if top is None or best > top else (top, waited + 1)
            tours = []
            for tour in beam if waited <= _PATIENCE else ():
                if tour.free:
                    load = len(tour.train) + self.keen.tender
                    tours += self._onward(tour, self._stages[tour.pose, load, tour.laid])
        return sorted(found, key=itemgetter(0), reverse=True)

    def _best(self, tours: Sequence[Tour], width: int) -> list[Tour]:
        """Only the best is kept of those that bring the same wagons to the same place."""
        ranked: dict[object, tuple[float, Tour]] = {}
        for tour in tours:
            pose, train, held, _, _, scored, extra, missed, _, _, _ = tour
            key, rank = (pose, held, scored), scored + extra - missed + self._cargo[train, pose]
            if key not in ranked or rank > ranked[key][0]:
                ranked[key] = rank, tour
        return [tour for _, tour in sorted(ranked.values(), key=itemgetter(0), reverse=True)[:width]]

    def endings(self, tour: Tour) -> list[Turn]:
        """Without drawing, and drawing with the cheapest spare card of each traction."""
        keen, spare = self.keen, [card for bit, card in self.hand.card_at.items() if bit & tour.free]
        stock = self.state.stock + len(tour.needs) - len(tour.laid)
        assets, size = self._cargo[tour.train, tour.pose], len(spare)
        if self.state.gorged:
            spare, stock, size = [], stock + size, 0
        stokers: dict[int, int] = {}
        for card in spare:
            assets += keen.keep(card)
            if self._may_stoke:
                stokers.setdefault(keen.cards[card].traction, card)
        if self.state.game.rules.toll(self.state, tour.pose):
            assets -= keen.temper.toll * keen.card
        share = 1 if geo.is_parked(tour.pose) else 1 - _EXPOSED
        found = []
        for drawn, card in ((1, geo.NONE), *stokers.items()):
            cards = size + drawn - 1
            left = assets - keen.temper.glut * cards * cards - self._lures.risk(cards)
            if card != geo.NONE:
                left += drawn * keen.card - keen.keep(card)
            worth = keen.prospect(left * share, stock + 1 - drawn, tour.scored, tour.train)
            found.append(_new(Turn, (tour.scored + tour.extra + worth, tour, card)))
        return found

    def _stages_from(self, pose: int, load: int, laid: Works, points: int = 0) -> list[list[Stage]]:
        """For each leg, the ways to make it, from the fewest cards up. `points` are already paid for."""
        state, hand = self.state, self.hand
        found: list[list[Stage]] = []
        toll = 0 if points else state.game.rules.toll(state, pose)
        for leg in self.keen.chart.legs(pose):
            works, builders = self._works(leg, laid, load) if leg.works else ((), ())
            if not all(builders) or (points and works):
                continue
            if leg.length <= points:
                found.append([Stage(leg, (), 0, ())])
                continue
            fuels = hand.splits[leg.length - points, hand.pulling[load]]
            tolls = hand.splits[toll, hand.whole] if toll else [()]
            found.append(
                [Stage(leg, works, len(fuel), builders + fuel + paid) for fuel in fuels for paid in tolls]
            )
        return found

    def _works(self, leg: Leg, laid: Works, load: int) -> tuple[Works, tuple[Need, ...]]:
        """What a leg still lacks, and the cards that could be laid for it."""
        state, hand = self.state, self.hand
        works, builders = [], []
        for cell, needed in leg.works:
            earlier = [segments for place, segments in laid if place == cell]
            if earlier and earlier[0] & needed == needed:
                continue
            able = hand.having[needed]
            if earlier or (cell in state.table and track.cover_fault(state, cell)):
                able = 0
            elif load > 1 or cell in state.table:
                able &= ~hand.crossings
            works.append((cell, needed))
            builders.append(able)
        return tuple(works), tuple(builders)

    def _onward(self, tour: Tour, options: Sequence[Sequence[Stage]]) -> list[Tour]:
        """The tours that are one leg longer."""
        keen, cards = self.keen, self.keen.cards
        found: list[Tour] = []
        _, train, held, _, needs, scored, extra, _, laid, steps, visited = tour
        for stages in options:
            for stage in stages:
                if paid := self._pay(tour, stage.needs):
                    break
            else:
                continue
            leg, works = stage.leg, stage.works
            more, points, rest = extra + keen.temper.track * len(works), scored, train
            if not visited >> leg.to & 1:
                more += self._visit[leg.to, paid[0].bit_count()]
            if leg.inspections and train:
                more -= leg.inspections * keen.inspection_risk(train, keen.tender)
            for card in train:
                if cards[card].destination == leg.to:
                    points += cards[card].value
                    rest = tuple([other for other in rest if other != card])
            pose = geo.parked(self.state.sites[leg.to])
            jobs, story = needs + stage.needs, (laid + works, (*steps, stage), visited | 1 << leg.to)
            there = _new(Tour, (pose, rest, held, paid[0], jobs, points, more, paid[1], *story))
            found += self._couplings(there, leg.to) if leg.to in self.hand.waiting else (there,)
        return found

    def _pay(self, tour: Tour, needs: tuple[Need, ...]) -> tuple[int, float] | None:
        """The cards still free after more jobs, and how much the others are missed; None if they cannot."""
        free, missed = tour.free, tour.missed
        for need in needs:
            able = need & free
            if not able:
                return self._reassign(tour.needs + needs, tour.held) if free else None
            free ^= able & -able
            missed += self.hand.missed[able & -able]
        return free, missed

    def _reassign(self, needs: tuple[Need, ...], held: int) -> tuple[int, float] | None:
        if (chosen := assign(needs, held)) is None:
            return None
        free, missed = held - sum(chosen), 0.0
        for bit, each in self.hand.missed.items():
            if not bit & free:
                missed += each
        return free, missed

    def _couplings(self, tour: Tour, station: int = geo.NONE) -> list[Tour]:
        """The tour as it is, and with each choice of the wagons that wait where it has got to."""
        found, hand = [tour], self.hand
        waiting = hand.waiting.get(self.state.station if station == geo.NONE else station, ())
        for bit in [bit for bit in waiting if bit & tour.held][:_MOST_WAITING]:
            card = hand.card_at[bit]
            for pose, train, held, free, needs, scored, extra, missed, laid, steps, visited in found[:]:
                if len(train) >= self._longest:
                    continue
                paid = (
                    (free ^ bit, missed + hand.missed[bit])
                    if bit & free
                    else self._reassign(needs, held ^ bit)
                )
                if paid:
                    longer, story = (*train, card), (laid, (*steps, card), visited)
                    found.append(
                        _new(
                            Tour,
                            (pose, longer, held ^ bit, paid[0], needs, scored, extra, paid[1], *story),
                        )
                    )
        return found

    def cards_for(self, tour: Tour) -> list[int]:
        """The card of each of its jobs."""
        chosen = assign(tour.needs, tour.held & ~tour.free) or assign(tour.needs, tour.held) or []
        return [self.hand.card_at[bit] for bit in chosen]
