"""What the `strong` bot's search, the hints and the review need of this game."""

from collections.abc import Sequence

from rotonde.core.game import Line, Thought
from rotonde.core.messages import Message
from rotonde.core.strategy import Strategy
from rotonde.games.france.bot import policy, prospects, reasons
from rotonde.games.france.bot.weights import NORMAL
from rotonde.games.france.state import FranceState


class FranceStrategy(Strategy[FranceState]):
    factors = prospects.Prospects._fields

    def candidates(self, state: FranceState, thought: Thought) -> Sequence[Line]:
        return [(policy.choose(NORMAL, state, thought),)]

    def features(self, state: FranceState) -> Sequence[Sequence[float]]:
        return prospects.features(state)

    def reason(self, state: FranceState, line: Line) -> Message:
        return reasons.reason(state, line)
