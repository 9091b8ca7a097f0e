"""What a side holds, as the factors that the `strong` bot weighs."""

from math import fsum, log
from typing import NamedTuple

from rotonde.games.express.bot import hopes
from rotonde.games.express.bot.factors import Held, Laid
from rotonde.games.express.bot.holding import NEAR, Cards, Holding, mean_value, profile
from rotonde.games.express.cards import (
    BAGGAGE,
    BREAKAGE,
    CABOOSE,
    DERAILMENT,
    DIESEL,
    MAINTENANCE,
    SWAP,
    THEFT,
    TURNTABLE,
    UNSEEN,
    WILD,
    WRECK,
)
from rotonde.games.express.rules import match
from rotonde.games.express.state import ExpressState

#: A side's odds of drawing any one card before the deal ends.
_FAR = 0.16
#: What an unknown card in hand is expected to cost, against the deck's mean: the dearest are buried.
_UNKNOWN_COST = 0.75
#: How far from going out a side is put by a card in hand, and by a car that its two long trains lack.
_PER_CARD, _PER_CAR = 0.5, 0.45


class Appraisal(NamedTuple):
    #: Those of `Laid`, then those of `Held`.
    factors: tuple[float, ...]
    #: The side's total, were the deal to end now, and a rough figure for the points to come.
    points: float
    promise: float
    #: From going out: 0 for a side that is sure to be able to.
    distance: float
    #: The parts of that distance that are due to its short trains, and to its hand.
    drag: float
    clutter: float
    #: What a wreck, and the loss of a last car, could cost it.
    biggest: float
    dearest_tail: float


class _Yard(NamedTuple):
    factors: Laid
    #: The families that a train would take.
    takes: frozenset[int]
    #: Each passenger train that may still earn bonuses: its cars, its diesel and its points.
    expresses: tuple[tuple[Cards, bool, int], ...]
    #: How far its short trains put it from going out: all together, and each stub, the worst first.
    drag: float
    stub_drags: list[float]
    biggest: float
    dearest_tail: float


class Appraiser:
    """Appraises what one seat holds, and whatever else it could make of the same cards."""

    def __init__(self, state: ExpressState, seat: int, holding: Holding, counts: list[int]) -> None:
        game, side = state.game, seat % state.game.sides
        self.components, self.tariff = game.components, game.tariff
        unknown_cost = round(_UNKNOWN_COST * mean_value(game.components.deck, game.tariff))
        self.values = (*game.tariff.values, unknown_cost)
        self.unseen = unseen = counts.copy()
        for card in holding.cards:
            unseen[card] -= 1
        unseen[DIESEL] += len(holding.diesels)
        unseen[UNSEEN] = 0
        partners, total = sum(map(len, state.hands[side :: game.sides])) - len(state.hands[seat]), sum(unseen)
        # The odds that any one card comes to the side. They are rounded, so that what follows can be kept.
        handy = min(0.5, partners / max(1, total))
        self.near = round((min(_FAR, NEAR / max(1, total)) + handy) * 50) / 50
        self.far = round((_FAR + handy) * 50) / 50
        #: By a train's family, the unseen cars that it would take.
        self._fitting = [*unseen[:BAGGAGE], sum(unseen[BAGGAGE:WILD]), *[0] * (CABOOSE - BAGGAGE)]
        self.threats = [
            (disaster, car, unseen[disaster])
            for disaster, car in game.components.remedies.items()
            if unseen[disaster]
        ]
        self.banked = match.totals(state)[side] - unknown_cost * partners
        self._yards: dict[object, _Yard] = {}
        self._expresses: dict[object, tuple[float, float, float]] = {}

    def appraise(self, holding: Holding) -> Appraisal:
        trains, diesels, crew, cards = holding
        yard = self._yards.get(holding[:3])
        if yard is None:
            yard = self._yards[holding[:3]] = self._yard(trains, diesels, crew)
        values, least, hand = self.values, self.tariff.scoring_length, cards[len(trains) :]
        counts = [0] * (UNSEEN + 1)
        for card in cards:
            counts[card] += 1

        ripe = layable = pairs = singles = 0
        hope = 0.0
        for car in range(BAGGAGE):
            if count := counts[car]:
                if car in yard.takes or count >= least:
                    ripe, layable = ripe + count * values[car], layable + count
                else:
                    hope += values[car] * hopes.completion(count, least, self.unseen[car], self.far)[1]
                    pairs, singles = pairs + (count + 1 == least), singles + (count + 1 < least)

        coaches = tuple(sorted([card for card in cards if BAGGAGE <= card <= WILD]))
        spare_diesels = counts[DIESEL] - len(diesels)
        express_ripe, express_near, express_far = self._express(yard.expresses, coaches, spare_diesels > 0)
        maintenance = sum(counts[MAINTENANCE[0] : WRECK])
        has_express = bool(yard.expresses) or len(coaches) >= least
        layable += len(coaches) if has_express or BAGGAGE in yard.takes else counts[WILD]
        cramped = max(0, layable - len(hand)) / max(1, layable) * (ripe + express_ripe)
        clutter = _PER_CARD * max(0, len(hand) - layable - counts[CABOOSE] - (maintenance > 0))
        # A wild car or a caboose would finish any stub, or lengthen any train.
        jokers = counts[WILD] + counts[CABOOSE]
        drag = yard.drag - fsum(yard.stub_drags[:jokers]) if jokers else yard.drag
        lacking = max(0, yard.factors.lacking - max(0, jokers - len(yard.stub_drags)))

        wreck_risk = tail_risk = crew_risk = repairs = 0.0
        for disaster, car, copies in self.threats:
            if car in crew:
                crew_risk += copies
            elif car in hand:
                repairs += copies
            elif disaster == WRECK:
                wreck_risk += copies * yard.biggest
            elif disaster in (BREAKAGE, THEFT):
                tail_risk += copies * yard.dearest_tail

        cost, laid = sum([values[card] for card in hand]), yard.factors
        held = Held(
            *(ripe, hope, pairs, singles),
            *(len(coaches) - counts[WILD], express_ripe, express_near, express_far),
            *(counts[WILD], counts[WILD] * has_express, layable, counts[CABOOSE], spare_diesels),
            *(min(1, maintenance), max(0, maintenance - 1)),
            *(
                counts[WRECK],
                counts[BREAKAGE],
                counts[THEFT],
                counts[SWAP],
                counts[DERAILMENT] + counts[TURNTABLE],
            ),
            *(len(hand), not hand, len(hand) >= self.components.hand_limit, cost, cramped),
            *(wreck_risk, tail_risk, crew_risk, repairs),
        )
        return Appraisal(
            laid + held,
            self.banked + laid.freight_points + laid.express_points + laid.crew_points - cost,
            laid.laid_hope + ripe + hope + express_far,
            drag + clutter + _PER_CAR * lacking,
            drag,
            clutter,
            yard.biggest,
            yard.dearest_tail,
        )

    def _yard(self, trains: tuple[Cards, ...], diesels: tuple[int, ...], crew: Cards) -> _Yard:
        tariff, unseen, least = self.tariff, self.unseen, self.tariff.scoring_length
        freight = express = biggest = dearest_tail = stubs = sprouts = 0
        hope = outlets = drag = 0.0
        #: By family, the cars that its short trains are waiting for.
        awaited: dict[int, int] = {}
        expresses, stub_drags = [], []
        for place, cars in enumerate(trains):
            points, tail_points, family, is_express = profile(cars, place in diesels, tariff)
            biggest, dearest_tail = max(biggest, points), max(dearest_tail, tail_points)
            if is_express:
                express += points
                expresses.append((cars, place in diesels, points))
            else:
                freight += points
            copies, value, lacks = (
                self._fitting[family],
                0 if is_express else tariff.values[family],
                least - len(cars),
            )
            if family not in awaited:
                awaited[family] = 0
                outlets += copies * self.far
                hope += copies * self.far * value * (lacks <= 0)
            if lacks > 0:
                length = len(cars) - awaited[family]
                awaited[family] += lacks
                hope += value * hopes.completion(length, least, copies, self.far)[1]
                stubs, sprouts = stubs + (lacks == 1), sprouts + (lacks > 1)
                # A wild car or a caboose would do too.
                copies += (unseen[WILD] + unseen[CABOOSE]) * (family != CABOOSE)
                wait = -log(0.002 + 0.998 * hopes.completion(length, least, copies, self.near)[0])
                drag += wait
                if lacks == 1 and family != CABOOSE:
                    stub_drags.append(wait)
        needed = self.components.going_out_lengths
        lengths = sorted(map(len, trains), reverse=True) + [0] * len(needed)
        lacking = sum([max(0, fewest - length) for fewest, length in zip(needed, lengths, strict=False)])
        crew_points = sum([tariff.values[car] for car in crew])
        laid = Laid(freight, express, crew_points, len(trains), hope, outlets, stubs, sprouts, lacking)
        stub_drags.sort(reverse=True)
        return _Yard(laid, frozenset(awaited), tuple(expresses), drag, stub_drags, biggest, dearest_tail)

    def _express(
        self, expresses: tuple[tuple[Cards, bool, int], ...], held: Cards, holds_diesel: bool
    ) -> tuple[float, float, float]:
        """What the most hopeful passenger train, or a new one, may gain: at once, soon, and in the end."""
        key = expresses, held, holds_diesel
        if key not in self._expresses:

            def gain(train: tuple[Cards, bool, int], share: float) -> float:
                cars, has_diesel, points = train
                hope = hopes.express_hope(
                    cars, held, has_diesel or holds_diesel, self.unseen, share, self.tariff
                )
                return max(0, hope - points)

            trains = expresses if expresses and len(held) < 2 else (*expresses, ((), False, 0))
            far, best = max([(gain(train, self.far), train) for train in trains])
            self._expresses[key] = gain(best, 0) if held or holds_diesel else 0, gain(best, self.near), far
        return self._expresses[key]
