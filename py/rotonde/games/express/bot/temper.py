"""What sets the levels apart. Every weight is in points."""

from typing import NamedTuple


class Temper(NamedTuple):
    #: Whether it takes locomotives back, watches the discards, and plans for bonuses, links and the score.
    is_shrewd: bool
    #: What it dislikes in a train of one car, and of two, which stand in the way of going out.
    short: tuple[float, float]
    #: How many more cars it expects for an open train.
    growth: float
    #: What it gives for each condition of going out.
    condition: float
    #: What two unknown cards are worth, against the top discard.
    stock: float
    #: The share of its value that a lone car promises, and that each car of a pair does.
    single: float
    pair: float
    #: What a maintenance car promises for later, and what it adds in hand, where a repair does not use it up.
    maintenance: float
    guard: float


NORMAL = Temper(
    is_shrewd=True,
    short=(18, 7),
    growth=0.6,
    condition=2,
    stock=7.5,
    single=0.2,
    pair=0.6,
    maintenance=4.9,
    guard=1.5,
)
EASY = Temper(
    is_shrewd=False,
    short=(4, 1),
    growth=0.5,
    condition=0,
    stock=7,
    single=0.2,
    pair=0.4,
    maintenance=1,
    guard=0,
)
