"""What the stations' effects promise to the `strong` bot, and what they threaten it with."""

from collections.abc import Sequence

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.bot.outlook import Style
from rotonde.games.railcards.bot.temper import Keen
from rotonde.games.railcards.state import RailState

#: So many legs from a station, a rival is as good as there.
_NEAR = 1.5


def closeness(state: RailState, style: Style, name: str, seats: Sequence[int]) -> float:
    """From 0 to 1, how easily one of these seats can reach an effect. One who is there must leave first."""
    for station, site in enumerate(state.sites):
        if style.effect_at(state, station) == name:
            legs = min(geo.distance(site, geo.pose_cell(state.poses[seat])) / 2 or 2 for seat in seats)
            return min(1.0, _NEAR / legs)
    return 0.0


class Lures:
    def __init__(self, keen: Keen) -> None:
        self._keen = keen
        state, style, temper = keen.state, keen.style, keen.temper
        self._effects = [style.effect_at(state, station) for station in range(len(state.sites))]
        self._most_cards = max(len(state.hands[seat]) for seat in state.rivals())
        self._fixed: dict[str, float] = {}
        #: What each card that is kept may lose to a theft, and to a pillage.
        self._risks = [
            fear * keen.card * closeness(state, style, name, state.rivals())
            for name, fear in ((style.card_theft, temper.theft_fear), (style.pillage, temper.pillage_fear))
        ]

    def risk(self, cards: int) -> float:
        """Of ending the turn with so many cards. A pillager, who comes with a few, levels the hands."""
        return self._risks[0] * cards + self._risks[1] * max(0, cards - 2)

    def visit(self, station: int, cards: int) -> float:
        """Of arriving with so many cards."""
        keen, name = self._keen, self._effects[station]
        if not name:
            return 0.0
        if name == keen.style.card_theft:
            miss, share = 1.0, keen.deck.match
            for _ in range(self._most_cards):
                miss *= 1 - share
            won = share * (self._most_cards - miss * cards)
            return max(0.0, keen.temper.theft * keen.card * (1 + keen.spite) * won)
        if name == keen.style.pillage:
            return max(0.0, keen.pillage(cards))
        if name not in self._fixed:
            self._fixed[name] = keen.style.allure.get(name, 0.0)
            if name in keen.style.weighed:
                aims = keen.state.game.rules.effects[name].aims(keen.state)
                gains = [keen.style.gains[name](keen, aim) for aim in aims]
                self._fixed[name] = keen.temper.mischief * max([0.0, *gains])
        return self._fixed[name]
