"""The factors of the evaluation. `rules/express/evaluation.json` weighs each by its name."""

from typing import NamedTuple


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


class Race(NamedTuple):
    """Being able to go out, `soon` or `later`, is worth most to a side that would win by it."""

    soon: float
    soon_ahead: float
    soon_decisive: float
    soon_outgrown: float
    later: float
    later_ahead: float
    later_decisive: float
    later_outgrown: float
    #: What else tells how soon that is, each in proportion to what going out would be worth.
    soon_to_play: float
    later_drag: float
    later_clutter: float
    later_outlets: float
    later_pairs: float
    later_extra_turns: float
    #: The points to come matter less to a side that is ahead.
    promise_ahead: float
    #: What the disasters that it holds could destroy.
    wreck_aim: float
    tail_aim: float


class Offer(NamedTuple):
    """The top discard, to the side that is about to draw."""

    offer_fits: float
    offer_points: float
    offer_express: float
    offer_special: float


class Standing(NamedTuple):
    banked: float
    banked_between_deals: float
    to_play: float
    derailed: float


FACTORS = (*Laid._fields, *Held._fields, *Race._fields, *Offer._fields, *Standing._fields)
#: Those that grow with the values of the cards.
IN_POINTS = frozenset(
    (
        *(name for name in FACTORS if name.endswith(("_points", "_hope", "_aim"))),
        *("express_ripe", "express_near", "express_far", "hand_cost", "wreck_risk", "tail_risk"),
        *("promise_ahead", "banked", "banked_between_deals"),
    )
)
