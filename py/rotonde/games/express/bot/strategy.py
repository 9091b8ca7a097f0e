"""The `strong` bot: it plans whole turns, and tries in resampled states what hangs on unseen cards."""

from collections.abc import Sequence

from rotonde.core.game import Line, Thought
from rotonde.core.messages import Message
from rotonde.core.strategy import Strategy
from rotonde.games.express import notation
from rotonde.games.express.bot import quick, race, reasons
from rotonde.games.express.bot.layouts import Search
from rotonde.games.express.bot.scales import Scales
from rotonde.games.express.pieces import Phase
from rotonde.games.express.state import ExpressState

#: The phases between two turns.
SETTLED = (Phase.CUT, Phase.DRAW, Phase.SCORED)
#: In points: the draw is searched when the top discard is this near to two unknown cards.
_CLOSE_DRAW = 4.0
#: The layouts whose every ending is weighed, if within so many points, and the most turns that are tried.
_WIDTH, _TOLERANCE, _TURNS = 6, 10, 3
#: In points: an attack is tried against other turns when they are this near to each other.
_CLOSE_TURN = 2.0


class ExpressStrategy(Strategy[ExpressState]):
    factors = race.FACTORS
    worlds = 24

    def candidates(self, state: ExpressState, thought: Thought) -> Sequence[Line]:
        weights = self.weights(state)
        if state.phase is Phase.DRAW and len(state.moves()) > 1:
            gain = quick.gain_of_taking(state, weights)
            if gain is None:
                return [(notation.DRAW,)]
            both = [(notation.TAKE,), (notation.DRAW,)][:: 1 if gain > 0 else -1]
            return both if abs(gain) < _CLOSE_DRAW else both[:1]
        if state.phase in (Phase.LIFT, Phase.LAY) and (lines := _turns(Search(Scales(state, weights)))):
            return lines
        return [quick.line(state, weights, thought)]

    def features(self, state: ExpressState) -> Sequence[Sequence[float]]:
        return race.features(state)

    def reason(self, state: ExpressState, line: Line) -> Message:
        return reasons.reason(state, line)

    def play_on(self, state: ExpressState, seat: int, thought: Thought) -> None:
        """To the end of the turn, with any answer to a disaster."""
        weights = self.weights(state)
        while state.phase not in SETTLED:
            for move in quick.line(state, weights, thought):
                state.play(move)

    def is_settled(self, state: ExpressState, before: ExpressState) -> bool:
        return state.phase in SETTLED and state.phase is not before.phase


def _turns(search: Search) -> list[Line]:
    """The best turn; and its rivals, if going out or a disaster makes the unseen hands matter."""
    turns = search.turns(_WIDTH, _TOLERANCE)
    chosen = turns[:1]
    for turn in turns[1:]:
        endings = (turns[0].ending, turn.ending)
        is_close = turns[0].value - turn.value < _CLOSE_TURN * search.scales.point
        is_blind = any(ending.verb not in ("discard", "turntable") for ending in endings)
        if (
            turn.ending not in [other.ending for other in chosen]
            and (turn.ending == notation.OUT or (len(chosen) < _TURNS and is_blind and is_close))
        ) or (len(chosen) == 1 and turns[0].ending == notation.OUT):
            chosen.append(turn)
    return quick.lawful_lines(search, chosen)
