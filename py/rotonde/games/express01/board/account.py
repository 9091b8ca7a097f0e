"""Events summed up: one sentence for a turn's building and buying, and one line for a run of purchases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rotonde.core.messages import Argument, Message, say
from rotonde.core.moves import Event
from rotonde.games.express01.board.describe import ordinal
from rotonde.games.express01.board.layout import HEIGHT, WIDTH, centre
from rotonde.games.express01.cards import Card
from rotonde.games.express01.chart import Chart
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES, colour_name, series, site_name, where
from rotonde.games.express01.rules import capital
from rotonde.games.express01.state import Express01State
from rotonde.ui.account import Deed, doer
from rotonde.ui.words import Words

#: An action's own line tells what it cost or brought.
_UNTOLD = frozenset(f"express01.log.{name}" for name in ("paid", "paid_engine", "gave", "took"))
_PURCHASES = ("express01.log.bought", "express01.log.forced")
_OUTLAYS = ("built", "upgraded", "bought", "forced")
#: How far a frame stops short of the corner where a card shows that it can be upgraded.
_GAP = 22


def merged(line: Event, following: Event) -> Event | None:
    """Payments have no line of their own, and like purchases in a row have one for all."""
    if following.key in _UNTOLD:
        return line
    if following.key not in _PURCHASES or line.name != following.name:
        return None
    if any(line.args.get(name) != following.args.get(name) for name in ("seat", "company", "n", "seller")):
        return None
    count = line.args.get("count")
    args = {**line.args, "count": count + 1 if isinstance(count, int) else 2}
    return Event(f"express01.log.many.{line.name}", args)


def deeds(state: Express01State, viewer: int | None, events: Sequence[Event], words: Words) -> list[Deed]:
    teller, found = _Teller(state, viewer, words), list[Deed]()
    told = (event for event in events if event.key not in _UNTOLD)
    for (seat, is_outlay), run in groupby(told, lambda event: (doer(event), event.name in _OUTLAYS)):
        if is_outlay and seat in range(state.game.players):
            found += teller.outlays(seat or 0, list(run))
        else:
            found += [deed for event in run if (deed := teller.news(event))]
    return found


def _say(key: str, /, **args: Argument) -> Message:
    return say(f"express01.account.{key}", **args)


class _Laid(NamedTuple):
    site: int
    card: Card
    #: None for a base card, and in a log from before it was recorded.
    replaced: Card | None


class _Teller:
    """An imported log may name cards and sites that do not exist. Those are passed over."""

    def __init__(self, state: Express01State, viewer: int | None, words: Words) -> None:
        self.state, self.chart, self.words = state, state.game.chart, words
        self.viewer = None if words.is_onlooker else viewer

    def news(self, event: Event) -> Deed | None:
        name, seat, args = event.name, doer(event), event.args
        if name == "aid":
            key = "aid_yours" if self._is_viewer(args.get("seat")) else "aid"
            return Deed(self.words(_say(key, **args)))
        if name == "order" and self.viewer in self.state.order:
            return Deed(self.words(_say("order", place=ordinal(self.state, self.viewer or 0))))
        if name == "ran":
            return Deed(self.words(_say("ran", **args)), seat)
        if name == "swapped" and self._is_viewer(args.get("other")):
            return Deed(self.words(_say("swapped", **args)), seat, is_grave=True)
        if name in ("order", "no_route", "declared", "swapped", "passed", "west", "bases", "piles"):
            return Deed(self.words(event.message), seat, is_grave=name in ("bases", "piles"))
        return None

    def outlays(self, seat: int, events: Sequence[Event]) -> Iterator[Deed]:
        laid = [found for event in events if (found := self._laid(event))]
        bought, taken = Counter[int](), Counter[int]()
        for event in events:
            card = self._card(event, "id")
            if event.key in _PURCHASES and card and card.share is not None:
                (taken if self._is_viewer(event.args.get("seller")) else bought)[card.share] += 1
        clauses = list(_building(self.chart, laid))
        if bought:
            buying = _say("buys", shares=_shares(bought))
            clauses.insert(0 if events[0].key in _PURCHASES else len(clauses), buying)
        if clauses:
            text = self.words(_say("turn", seat=SEAT_NAMES[seat], deeds=series(clauses, "then")))
            yield self._marked(text, seat, [each.site for each in laid])
        if taken:
            text = self.words(_say("forced", seat=SEAT_NAMES[seat], shares=_shares(taken)))
            yield Deed(text, seat, is_grave=True)
        for each in laid:
            yield from self._takeovers(seat, each)

    def _takeovers(self, seat: int, laid: _Laid) -> Iterator[Deed]:
        """An upgrade may take a station from a company of which the viewer holds shares."""
        if laid.replaced is None or self.viewer is None:
            return
        old, new = (Counter(each.company for each in card.stations) for card in (laid.replaced, laid.card))
        site, held = self.chart.sites[laid.site], capital.holdings(self.state, self.viewer)
        for company in old - new:
            if company is not None and held[company]:
                text = self.words.capital(_say("takeover", company=COMPANY_NAMES[company], town=site.name))
                yield self._marked(text, seat, [laid.site])._replace(is_grave=True)

    def _marked(self, text: str, seat: int, sites: Sequence[int]) -> Deed:
        """Each card gets a frame, open at its badge. A ring would cross its town's name."""
        places = [centre(self.chart.sites[site]) for site in dict.fromkeys(sites)]
        width, height = WIDTH - 8, HEIGHT - 8
        sides = f"v{_GAP - height}h-{width}v{height}h{width - _GAP}"
        frames = [f"M{place.shifted(width / 2, height / 2 - _GAP)}{sides}" for place in places]
        return Deed(text, seat, places, outline="".join(frames))

    def _is_viewer(self, name: object) -> bool:
        return self.viewer is not None and name == SEAT_NAMES[self.viewer]

    def _card(self, event: Event, argument: str) -> Card | None:
        index = self.state.game.deck.index.get(str(event.args.get(argument)))
        return None if index is None else self.state.game.deck.cards[index]

    def _laid(self, event: Event) -> _Laid | None:
        site, card = self.chart.index.get(str(event.args.get("site"))), self._card(event, "id")
        return None if site is None or card is None else _Laid(site, card, self._card(event, "replaced"))


def _shares(counts: Counter[int]) -> Message:
    return series([_say("shares", n=n, company=COMPANY_NAMES[company]) for company, n in counts.items()])


def _building(chart: Chart, laid: Sequence[_Laid]) -> Iterator[Message]:
    """Links are counted. Stations go by their colours, and each town by the last card laid on it."""
    links = [each for each in laid if not each.card.stations]
    if len(links) == 1:
        yield _say("link" if links[0].card.level == 1 else "relaid", where=where(chart, links[0].site))
    elif links:
        yield _say("links", n=len(links))
    towns: dict[tuple[int | None, ...], list[Message]] = {}
    for site, card in {each.site: each.card for each in laid if each.card.stations}.items():
        companies = tuple(station.company for station in card.stations)
        towns.setdefault(companies, []).append(site_name(chart, site))
    stations = []
    for companies, names in towns.items():
        colours = [colour_name(company) for company in dict.fromkeys(companies)]
        if len(names) > 1:
            colours = [_say("plural", colour=colour) for colour in colours]
        key = "stations" if len(names) > 1 else "station"
        stations.append(_say(key, colour=series(colours), towns=series(names)))
    if stations:
        yield _say("builds", stations=series(stations))
