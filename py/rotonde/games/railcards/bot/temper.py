"""What things are worth to the `strong` bot as it plans, in points."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from rotonde.games.railcards.bot.chart import Chart, chart_of
from rotonde.games.railcards.bot.deck import deck_of
from rotonde.games.railcards.bot.outlook import VICTORY, Outlook, Style
from rotonde.games.railcards.state import RailState

#: A lead of so many points above par is as good as any other.
_SAFE_LEAD = 8
#: A wagon is never worth less than this.
_SCRAP = 0.3


class Temper(NamedTuple):
    """`rotonde.design.railcards_temper` tunes these by self-play."""

    #: A card in hand: in itself, for each point of its value, and for each of its traction.
    card: float = 1.0
    value: float = 0.15
    traction: float = 0.15
    #: A hand loses this, times the square of its size.
    glut: float = 0.03
    #: A coupled wagon: the share of its value, less so much for each card that its way will cost.
    aboard: float = 0.9
    way: float = 1.0
    #: A train loses this for each card that cannot pull it, to one that can.
    burden: float = 1.0
    #: What laying a card gives back, as track to use again.
    track: float = 0.4
    #: With so many cards left to draw, the end is half-way near.
    reach: float = 6.0
    #: At the very end: the share of a hand and a train that is lost, and what a safe lead is worth.
    fade: float = 0.6
    stake: float = 8.0
    #: The share of a rival's cargo and cards that a lead must exceed.
    threat: float = 0.4


class Keen(Outlook):
    """It knows that a card in hand is worth far more than `normal` thinks, and so it saves them up."""

    def __init__(self, state: RailState, style: Style, temper: Temper) -> None:
        super().__init__(state, style, is_shrewd=True)
        self.temper = temper
        self.deck = deck = deck_of(state.game)
        self.card = temper.card + temper.value * deck.mean_value + temper.traction * deck.mean_traction
        self._best_rival = max(map(state.standing, state.rivals()))
        self._par = temper.threat * max(
            state.worth(state.trains[s]) + len(state.hands[s]) for s in state.rivals()
        )

    @cached_property
    def chart(self) -> Chart:
        """Legs that need two cards are seldom worth them, and are most of the work of a chart."""
        chart = chart_of(self.state, most_works=1)
        return chart if chart.is_whole else chart_of(self.state)

    def keep(self, card: int) -> float:
        face, temper = self.cards[card], self.temper
        return temper.card + temper.value * face.value + temper.traction * face.traction

    def cargo(self, train: Sequence[int], pose: int) -> float:
        """A train that stands there."""
        temper, cards, away = self.temper, self.cards, self.chart.distances(pose)
        total = -temper.burden * self.deck.strain(len(train) + self.tender)
        for card in train:
            face = cards[card]
            total += max(_SCRAP, temper.aboard * face.value - temper.way * away[face.destination])
        return total

    def prospect(self, assets: float, stock: int, scored: int, train: Sequence[int]) -> float:
        """What is left as a turn ends. The fewer cards there are to draw, the more the lead alone counts."""
        lead = self.lead + scored
        if stock <= 0:
            return VICTORY if (lead, self.state.worth(train)) > (0, self._best_rival[1]) else -VICTORY
        temper = self.temper
        near = 1 / (1 + stock * stock / (temper.reach * temper.reach))
        safety = max(-1.0, min(1.0, (lead - self._par) / _SAFE_LEAD))
        return assets * (1 - temper.fade * near) + near * temper.stake * safety
