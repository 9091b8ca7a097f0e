"""What a side holds, as the factors that the `strong` bot weighs."""

from functools import lru_cache
from math import fsum, log
from typing import NamedTuple, TypeAlias

from rotonde.games.express.bot import hopes
from rotonde.games.express.cards import (
    BAGGAGE,
    BREAKAGE,
    CABOOSE,
    CARDS,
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
from rotonde.games.express.components import Tariff
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import bonuses, coupling, match, scoring
from rotonde.games.express.state import ExpressState

Cards: TypeAlias = tuple[int, ...]

#: The cards that a side draws in the near future, and its odds of drawing any one card before the deal ends.
_NEAR, _FAR = 6, 0.16
#: What an unknown card in hand is expected to cost, against the deck's mean: the dearest are buried.
_UNKNOWN_COST = 0.75
#: How far from going out a side is put by a card in hand, and by a car that its two long trains lack.
_PER_CARD, _PER_CAR = 0.5, 0.45


class Holding(NamedTuple):
    """What one seat has to play with."""

    trains: tuple[Cards, ...]
    #: The places in `trains` of those behind a face-up diesel.
    diesels: tuple[int, ...]
    crew: Cards
    #: A locomotive for each train, and then the hand.
    cards: Cards


class Laid(NamedTuple):
    """The factors of a side's trains. A `stub` lacks one car to score, and a `sprout` more."""

    freight_points: float
    express_points: float
    crew_points: float
    trains: float
    #: The points that freight trains can expect to add, and the cards that can be expected to fit a train.
    laid_hope: float
    outlets: float
    stubs: float
    sprouts: float
    #: The cars that the long trains of going out lack.
    lacking: float


class Held(NamedTuple):
    """The factors of the hand and the locomotives. A `pair` lacks one car to score, and a `single` more."""

    ripe_points: float
    held_hope: float
    pairs: float
    singles: float
    coaches: float
    #: What the best passenger train would gain by the cars held, and by those to come.
    express_ripe: float
    express_near: float
    express_far: float
    wilds: float
    #: Those of them that a passenger train counts on already, and all the cars that could be laid to score.
    express_wilds: float
    ripe_cars: float
    cabooses: float
    diesels: float
    maintenance: float
    more_maintenance: float
    wrecks: float
    breakages: float
    thefts: float
    swaps: float
    extra_turns: float
    hand: float
    empty_hand: float
    full_hand: float
    hand_cost: float
    #: The points that wait for spare cards: each car laid must leave enough for the locomotives.
    cramped_points: float
    #: The points open to disasters that are still about, and those disasters that a maintenance car awaits.
    wreck_risk: float
    tail_risk: float
    crew_risk: float
    repairs: float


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


class Profile(NamedTuple):
    points: int
    #: The points that it would lose with its last car.
    tail_points: int
    #: Of the cars that it takes; CABOOSE if none.
    family: int
    is_express: bool


@lru_cache(maxsize=4096)
def profile(cars: Cards, has_diesel: bool, tariff: Tariff) -> Profile:
    points, tail = scoring.worth(cars, has_diesel, tariff).points, coupling.tail_of(cars)
    assert tail
    left = scoring.worth(cars[:-1], has_diesel, tariff).points if cars[:-1] not in ((), (WILD,)) else 0
    return Profile(points, 0 if cars[-1] == CABOOSE else points - left, tail.family, bonuses.is_express(cars))


def holding_of(state: ExpressState, seat: int, viewer: int | None = None) -> Holding:
    """As it truly is or, for a viewer of another side, with UNSEEN for each card that is not shown."""
    side = seat % state.game.sides
    trains, hand = state.trains_of(side), tuple(state.hands[seat])
    if viewer is not None:
        hand = state.shown[seat] + (UNSEEN,) * (len(hand) - len(state.shown[seat]))
    heads = (train.locomotive for train in trains if train.locomotive)
    cards = tuple(head.card if viewer is None or head.is_known_to(viewer) else UNSEEN for head in heads)
    return Holding(tuple(train.cars for train in trains), diesels_of(trains), state.crews[side], cards + hand)


def diesels_of(trains: list[Train]) -> tuple[int, ...]:
    return tuple(place for place, train in enumerate(trains) if train.has_diesel)


def out_of_sight(state: ExpressState) -> list[int]:
    """By kind, the cards that are not face up; and the discards too, when they are about to be shuffled."""
    counts = [*_copies(state.game.components.deck), 0]
    gone = state.discards if len(state.stock) > _NEAR else ()
    for pile in (gone, state.slot, *state.crews, *(train.cars for train in state.trains.values())):
        for card in pile:
            counts[card] -= 1
    counts[DIESEL] -= sum(train.has_diesel for train in state.trains.values())
    return counts


@lru_cache(maxsize=16)
def _copies(deck: Cards) -> tuple[int, ...]:
    return tuple(deck.count(card) for card in range(len(CARDS)))


@lru_cache(maxsize=16)
def mean_value(deck: Cards, tariff: Tariff) -> float:
    return scoring.face_value(deck, tariff) / len(deck)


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
        self.near = round((min(_FAR, _NEAR / max(1, total)) + handy) * 50) / 50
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
