"""What sets one bot apart from another. Worth is in points of capital, with the whole game still ahead."""

from typing import NamedTuple


class Temper(NamedTuple):
    #: What a card in hand is worth beyond its point, for what it will buy.
    card: float
    #: What a share is worth beyond its price, for the stations to come.
    growth: float
    #: The part of that which is left to a share that rivals can buy by force.
    exposed: float
    #: How likely it thinks a station is to be upgraded away, where that can be done.
    caution: float
    #: What one card of the next payouts is worth.
    income: float
    #: How much its lead counts, and how much its own worth does, since a growing network helps everyone.
    rivalry: float
    greed: float
    #: What it costs to buy a share by force, which the seller may buy straight back.
    scruple: float
    #: Its wish to get on with the game, for each base card and each round that has gone by.
    haste: float
    #: How much it likes track that joins other track or leads to open country.
    shape: float
    #: How many building projects are judged by their routes, and how many are followed to the turn's end.
    projects: int
    followed: int
    #: Whether it plays with the end in mind: hastens it when ahead, and puts it off when behind.
    times_the_end: bool
    #: The most by which it misjudges a plan. A little keeps its games from being alike.
    blur: float

    def in_last_round(self) -> "Temper":
        """Nothing counts but the score."""
        exact = self._replace(scruple=0, haste=0, shape=0)
        return exact._replace(greed=0, blur=0) if self.rivalry else exact


NORMAL = Temper(
    card=0.8,
    growth=2.5,
    exposed=0.6,
    caution=0.35,
    income=1.6,
    rivalry=1.0,
    greed=0.6,
    scruple=2.5,
    haste=0.05,
    shape=0.2,
    projects=8,
    followed=2,
    times_the_end=True,
    blur=0.6,
)
EASY = Temper(
    card=0.3,
    growth=1.0,
    exposed=1.0,
    caution=0.0,
    income=0.4,
    rivalry=0.0,
    greed=1.0,
    scruple=3.0,
    haste=0.08,
    shape=0.2,
    projects=4,
    followed=0,
    times_the_end=False,
    blur=2.0,
)
