"""Paying for a route, or for a tunnel's surcharge, in short steps.

The steps come in a fixed order, so that each way of paying is reached once: wagons of one colour; then either
TGVs, or locomotives followed by trios, which are three wagons of one colour standing for a locomotive.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from rotonde.core.moves import Move
from rotonde.games.france.cards import CARDS, COLOURS, GREY, LOCOMOTIVE, TGV, Cards
from rotonde.games.france.network import Network, Route, each

TRIO = 3
#: The shortest route that takes a TGV.
TGV_LENGTH = 4

#: The stages of a bill. From `_TRIOS` on there is one for each colour.
_WAGONS, _ENGINES, _TRIOS = range(3)


class TgvRate(Enum):
    BARRED = 0
    #: On a plain route: one for two spaces.
    PLAIN = 1
    #: In a tunnel: one for one, or two for three.
    TUNNEL = 2
    #: For a surcharge: one for one.
    SURCHARGE = 3


class Step(NamedTuple):
    card: int
    number: int
    is_trio: bool = False

    @property
    def move(self) -> Move:
        name = CARDS[self.card]
        return Move("trio", (name,)) if self.is_trio else Move("pay", (str(self.number), name))

    @classmethod
    def of(cls, move: Move) -> "Step":
        card = CARDS.index(move.args[-1])
        return cls(card, TRIO, True) if move.verb == "trio" else cls(card, int(move.args[0]))


class Bill(NamedTuple):
    #: The spaces that are still to be paid for.
    owed: int
    colour: int
    #: How many of them need a locomotive.
    symbols: int
    tgv: TgvRate
    #: Whether ordinary locomotives and trios may be used.
    ordinary: bool = True
    stage: int = _WAGONS

    def after(self, step: Step) -> "Bill":
        if step.is_trio:
            paid, stage = 1, _TRIOS + step.card
        elif step.card == TGV:
            paid, stage = self.owed, _TRIOS
        else:
            paid, stage = step.number, _TRIOS if step.card == LOCOMOTIVE else _ENGINES
        return Bill(self.owed - paid, self.colour, 0, self.tgv, self.ordinary, stage)


def price(route: Route) -> Bill:
    if route.ferry or route.length < TGV_LENGTH:
        return Bill(route.length, route.colour, route.ferry, TgvRate.BARRED)
    return Bill(route.length, route.colour, 0, TgvRate.TUNNEL if route.is_tunnel else TgvRate.PLAIN)


def surcharge(route: Route, laid: Sequence[Step], turned: Iterable[int]) -> Bill:
    """One more for each turned card that is identical to a card shown, and still no mixing of locomotives."""
    shown = cards_of(laid)
    colour = next((step.card for step in laid if step.card in COLOURS and not step.is_trio), route.colour)
    has_ordinary = any(step.is_trio or step.card == LOCOMOTIVE for step in laid)
    tgv = TgvRate.BARRED if has_ordinary or route.length < TGV_LENGTH else TgvRate.SURCHARGE
    return Bill(sum(shown[card] > 0 for card in turned), colour, 0, tgv, ordinary=not shown[TGV])


def cards_of(steps: Iterable[Step]) -> list[int]:
    cards = [0] * len(CARDS)
    for step in steps:
        cards[step.card] += step.number
    return cards


def without(hand: Cards, *steps: Step) -> list[int]:
    left = list(hand)
    for step in steps:
        left[step.card] -= step.number
    return left


def tgvs_for(bill: Bill) -> range:
    """The numbers of TGVs that settle a bill exactly. Nobody overpays."""
    owed = bill.owed
    if bill.tgv is TgvRate.PLAIN and owed % 2 == 0:
        return range(owed // 2, owed // 2 + 1)
    if bill.tgv is TgvRate.TUNNEL:
        return range(owed - owed // 3, owed + 1)
    return range(owed, owed + 1) if bill.tgv is TgvRate.SURCHARGE else range(0)


def steps(bill: Bill, hand: Cards) -> Iterator[Step]:
    """The next steps after which the hand can still settle the bill."""
    for step in _allowed(bill, hand):
        if _can_finish(bill.after(step), without(hand, step)):
            yield step


def _allowed(bill: Bill, hand: Cards) -> Iterator[Step]:
    if not bill.owed:
        return
    if bill.stage == _WAGONS:
        for colour in COLOURS if bill.colour == GREY else (bill.colour,):
            yield from (Step(colour, n) for n in range(min(hand[colour], bill.owed - bill.symbols), 0, -1))
    if bill.stage <= _ENGINES:
        if bill.ordinary:
            yield from (Step(LOCOMOTIVE, n) for n in range(min(hand[LOCOMOTIVE], bill.owed), 0, -1))
        yield from (Step(TGV, n) for n in tgvs_for(bill) if n <= hand[TGV])
    if bill.ordinary:
        yield from (Step(colour, TRIO, True) for colour in _trio_colours(bill) if hand[colour] >= TRIO)


def _trio_colours(bill: Bill) -> range:
    return COLOURS[max(0, bill.stage - _TRIOS) :]


def _can_finish(bill: Bill, hand: Cards) -> bool:
    """For a bill that is past its wagons."""
    if not bill.owed:
        return True
    engines = bill.stage == _ENGINES
    if engines and any(n <= hand[TGV] for n in tgvs_for(bill)):
        return True
    trios = sum(hand[colour] // TRIO for colour in _trio_colours(bill))
    return bill.ordinary and trios + engines * hand[LOCOMOTIVE] >= bill.owed


def can_pay(bill: Bill, hand: Cards) -> bool:
    return any(steps(bill, hand))


def affordable(network: Network, routes: int, hand: Cards) -> int:
    """Those of these routes for which `can_pay` holds. Most are settled at once, by colour and length."""
    wagons = hand[:LOCOMOTIVE]
    wild = hand[LOCOMOTIVE] + sum([count // TRIO for count in wagons])
    sure = with_tgvs = 0
    for coloured, count in zip(network.of_colour, (*wagons, max(wagons)), strict=True):
        sure |= coloured & network.within(count - count // TRIO + wild)
        if hand[TGV]:
            with_tgvs |= coloured & network.within(count + 2 * hand[TGV])
    doubtful = routes & (sure & network.ferries | with_tgvs & ~sure)
    found = routes & sure & ~doubtful
    for route in each(doubtful):
        found |= can_pay(price(network.routes[route]), hand) << route
    return found


def exactly(bill: Bill, cards: Cards, hand: Cards) -> tuple[Step, ...] | None:
    """The steps that settle a bill with all these cards and no other.

    If they can be read in two ways, the wagons are of the colour of which the hand keeps most.
    """
    if not bill.owed:
        return None if any(cards) else ()
    for step in sorted(steps(bill, cards), key=lambda step: cards[step.card] - hand[step.card]):
        if (rest := exactly(bill.after(step), without(cards, step), without(hand, step))) is not None:
            return step, *rest
    return None


def cheapest(bill: Bill, hand: Cards, worth: Sequence[float]) -> tuple[Step, ...] | None:
    """The steps that settle a bill for the least, given what one card of each kind is worth."""
    if not bill.owed:
        return ()
    ways, trios = [], False
    for step in steps(bill, hand):
        trios |= step.is_trio
        if not step.is_trio:
            ways.append((step, *(cheapest(bill.after(step), without(hand, step), worth) or ())))
    if trios:
        colours = [colour for colour in _trio_colours(bill) for _ in range(hand[colour] // TRIO)]
        chosen = sorted(sorted(colours, key=worth.__getitem__)[: bill.owed])
        ways.append(tuple(Step(colour, TRIO, True) for colour in chosen))
    return min(ways, key=lambda way: sum(worth[step.card] * step.number for step in way), default=None)
