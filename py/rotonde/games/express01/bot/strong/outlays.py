"""Turns of building and buying: a beam search over layouts, each with the shares that its change buys."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from rotonde.core.bits import each
from rotonde.core.game import Thought
from rotonde.games.express01.bot.plans import PATIENCE
from rotonde.games.express01.bot.strong import features
from rotonde.games.express01.bot.strong.layouts import Builder, Layout
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.rules import capital, flow, rounds, shares
from rotonde.games.express01.state import Express01State

#: What a position between two turns is worth to a seat.
Judge: TypeAlias = Callable[[Express01State, int], float]

#: What founding a company is worth, for each share that can then be bought.
_FOUNDING = 0.5
#: What it costs, for each round gone by, to buy a share by force, which the seller may buy straight back.
_SCRUPLE = 0.008


class Breadth(NamedTuple):
    #: The projects tried from the position itself and from each later layout, and the layouts kept.
    first: int
    later: int
    kept: int
    #: The most layouts in all, and the most positions that are judged, times the number of players.
    layouts: int
    work: int
    #: Whether it also tries to keep cards back, and to split them between two companies.
    is_thorough: bool


WIDE, NARROW = Breadth(8, 3, 3, 36, 400, True), Breadth(3, 2, 1, 16, 240, False)


class Outlay(NamedTuple):
    worth: float
    steps: tuple[tuple[int, int], ...]
    #: The company of each share that is bought, and whether that comes before the building.
    bought: tuple[int, ...]
    buys_first: bool
    #: The prices afterwards, and whether the round is then the last.
    stations: list[int]
    is_final: bool


class Planner:
    """For the active player, who is between two actions or has just chosen a site."""

    def __init__(self, state: Express01State, judge: Judge, breadth: Breadth) -> None:
        self._state, self._judge, self._breadth = state, judge, breadth
        self._builder, self._seat = Builder(state), state.turn
        game, seat = state.game, state.turn
        is_begun = any(state.bases)
        self._may_build = "A" in flow.OPEN_ACTIONS[state.actions]
        self._may_buy_first = is_begun and state.actions in ("", "B", "AB")
        self._may_buy_after = state.actions in ("", "A")
        self._stakes = features.stakes([capital.holdings(state, n) for n in range(game.players)], seat)
        #: For each company, the shares that can be had, in order: each card, and who is made to sell it.
        self._offers = [self._offered(company) for company in range(len(state.stations))]
        #: Where building changes no price, only these companies' shares are tried again.
        self._favourites: Sequence[int] = range(len(state.stations))
        #: The hand, for each number of cards that are left in it. Stations are the last to be spent.
        self._hands = [0]
        for card in sorted(each(state.hands[seat]), key=lambda card: game.deck.links >> card & 1):
            self._hands.append(self._hands[-1] | 1 << card)

    def outlays(self, thought: Thought) -> list[Outlay]:
        state, breadth = self._state, self._breadth
        start, found = Layout.of(state), list[Outlay]()
        layer = [start] if state.site is None else self._builder.at_chosen_site(state.site)
        if any(state.bases) or state.site is not None:
            found += [outlay for layout in layer for outlay in self._completions(layout)]
        if not breadth.is_thorough and found:
            self._favourites = max(found, key=attrgetter("worth")).bought
        seen, count = set[tuple[int, ...]](), breadth.first if state.site is None else 1
        while layer and self._may_build:
            judged = []
            for longer in (longer for layout in layer for longer in self._extensions(layout, count)):
                is_spent = len(seen) >= breadth.layouts or len(found) * state.game.players >= breadth.work
                if is_spent or (found and thought.is_late()):
                    return found
                if longer.laid not in seen:
                    seen.add(longer.laid)
                    outlays = list(self._completions(longer))
                    judged.append((max(outlay.worth for outlay in outlays), longer))
                    found += outlays
            judged.sort(key=itemgetter(0), reverse=True)
            layer = [layout for _, layout in judged if layout.funds or layout.spares][: breadth.kept]
            count = breadth.later
        return found

    def _offered(self, company: int) -> list[tuple[int, int | None]]:
        state, cards = self._state, self._state.game.deck.shares[company]
        on_sale = cards & (state.stock | state.hands[self._seat])
        offers: list[tuple[int, int | None]] = [(card, None) for card in reversed(each(on_sale))]
        for seller in range(state.game.players) if state.round <= PATIENCE else ():
            if seller not in (self._seat, state.engine):
                offers += [(card, seller) for card in each(cards & state.portfolios[seller])]
        return offers

    def _bases_left(self, layout: Layout) -> int:
        return self._state.game.limits.bases - len(layout.laid) + layout.laid.count(BASE)

    def _extensions(self, layout: Layout, count: int) -> Iterator[Layout]:
        state, bases_left = self._state, self._bases_left(layout)
        future = 0.0 if state.last_round or bases_left <= 0 else 1.0
        # For each shift of a price: a rise, then a fall.
        worths = []
        for company, stake in enumerate(self._stakes):
            price, offers, hope = shares.price(state, company), len(self._offers[company]), 0.0
            if price and self._may_buy_first:
                # The shares that it could buy first rise too, and one bought by force counts twice.
                within = self._offers[company][: max(0, layout.funds - 2) // price]
                hope = sum(1 if seller is None else 2 for _, seller in within)
            elif not layout.stations[company] and self._may_buy_after:
                hope = _FOUNDING * future * min(offers, layout.funds - 1)
            worths += [stake + hope, -stake]
        yield from self._builder.promising(layout, worths, future, count)
        if not layout.steps and not any(state.bases):
            return
        # Links that lead nowhere may still end the game, or make a pair for nothing.
        if future and bases_left <= 2 * layout.funds + bool(layout.spares):
            yield from filter(None, [self._builder.with_links(layout, bases_left)])
        if (
            layout.spares
            and 2 * (layout.bases & state.game.chart.towns).bit_count() > layout.bases.bit_count()
        ):
            yield from filter(None, [self._builder.with_links(layout, 1)])

    def _completions(self, layout: Layout) -> Iterator[Outlay]:
        is_final = bool(self._state.last_round) or self._bases_left(layout) <= 0
        yield self._outlay(layout, (), False, is_final)
        before, after = self._state.stations, layout.stations
        for buys_first, prices in ((True, before), (False, after)):
            if not (self._may_buy_first if buys_first else self._may_buy_after):
                continue
            cheap = [
                n
                for n, price in enumerate(prices)
                if 0 < price <= layout.funds and self._offers[n]
                if before[n] != after[n] or n in self._favourites
            ]
            for company in cheap:
                # Shares are bought when they are the cheaper.
                is_dearer_first = not 0 < before[company] <= after[company]
                if is_dearer_first if buys_first else self._may_buy_first and not is_dearer_first:
                    continue
                for bought in self._baskets(company, cheap, prices, layout.funds, is_final):
                    yield self._outlay(layout, bought, buys_first, is_final)

    def _baskets(
        self, company: int, cheap: list[int], prices: list[int], funds: int, is_final: bool
    ) -> Iterator[tuple[int, ...]]:
        """As many of a company's shares as can be had, and then fewer, with another's or with none."""
        offers = self._offers[company]
        most, unforced = (
            min(funds // prices[company], len(offers)),
            sum(seller is None for _, seller in offers),
        )
        counts = [most, min(most, unforced)]
        if self._breadth.is_thorough and not is_final and funds > prices[company]:
            counts += [most - 1, most // 2]
        for count in filter(None, dict.fromkeys(counts)):
            yield (company,) * count
            left = funds - count * prices[company]
            for other in cheap if count == most or len(cheap) == 2 else ():
                if other != company and prices[other] <= left:
                    yield (company,) * count + (other,) * min(left // prices[other], len(self._offers[other]))

    def _outlay(self, layout: Layout, bought: tuple[int, ...], buys_first: bool, is_final: bool) -> Outlay:
        """It is judged on a sketch, in which only what the judge looks at is kept up."""
        sketch, seat, funds = self._state.copy(), self._seat, layout.funds
        prices = sketch.stations if buys_first else layout.stations
        sketch.laid, sketch.stations, sketch.bases[seat] = layout.laid, layout.stations, layout.bases
        stock = layout.cards | sketch.hands[seat] & sketch.game.deck.links
        scruple = 0.0
        for n, company in enumerate(bought):
            card, seller = self._offers[company][n - bought.index(company)]
            funds -= prices[company]
            sketch.portfolios[seat] |= 1 << card
            stock &= ~(1 << card)
            if seller is not None:
                scruple += 0 if is_final else _SCRUPLE * sketch.round
                sketch.portfolios[seller] ^= 1 << card
                sketch.hands[seller] |= (
                    self._hands[min(funds + prices[company], len(self._hands) - 1)] & ~self._hands[funds]
                )
        if sketch.engine == seat:
            # The Black Engine is spent first, unless it would score.
            if funds == len(self._hands) or (is_final and funds):
                funds -= 1
            else:
                sketch.engine = None
        sketch.hands[seat] = self._hands[funds]
        sketch.stock = stock & ~sketch.hands[seat]
        if layout.steps or bought:
            sketch.moved_in = sketch.round
        rounds.end_turn(sketch)
        worth = self._judge(sketch, seat) - scruple
        return Outlay(worth, layout.steps, bought, buys_first, layout.stations, is_final)
