"""The `strong` bot: it plans whole turns, and tries in resampled states what hangs on unseen cards."""

from collections.abc import Sequence

from rotonde.core.game import Line, Thought
from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.core.strategy import Strategy
from rotonde.games.express import notation
from rotonde.games.express.bot import quick, race, reasons
from rotonde.games.express.bot.factors import FACTORS, IN_POINTS
from rotonde.games.express.bot.holding import mean_value
from rotonde.games.express.bot.layouts import Search, Turn
from rotonde.games.express.bot.scales import Scales
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules import flow
from rotonde.games.express.state import ExpressState

#: The phases between two turns.
SETTLED = (Phase.CUT, Phase.DRAW, Phase.SCORED)
#: In points: the draw is searched unless the top discard seems so much worse than two unknown cards.
_CLOSE_DRAW = 5.0
#: The layouts whose every ending is weighed, if within so many points, and the most turns that are tried.
_WIDTH, _TOLERANCE, _TURNS = 6, 10, 3
#: In points: an attack is tried against other turns when they are this near to each other.
_CLOSE_TURN = 2.0
#: The mean value of a card in the deck that the weights are tuned on.
_TUNED_MEAN = 2.6


class ExpressStrategy(Strategy[ExpressState]):
    factors = FACTORS
    worlds = 16

    def candidates(self, state: ExpressState, thought: Thought) -> Sequence[Line]:
        weights = self.weights(state)
        if state.phase is Phase.DRAW and len(state.moves()) > 1:
            gain = quick.gain_of_taking(state, weights)
            if gain is None or gain < -_CLOSE_DRAW:
                return [(notation.DRAW,)]
            return [(notation.TAKE,), (notation.DRAW,)][:: 1 if gain > _CLOSE_DRAW else -1]
        if state.phase in (Phase.LIFT, Phase.LAY) and (lines := _turns(Search(Scales(state, weights)))):
            return lines
        return [quick.line(state, weights, thought)]

    def weights(self, state: ExpressState) -> tuple[float, ...]:
        """With a user's own cards, a point counts for more where cards are worth fewer."""
        game, tuned = state.game, super().weights(state)
        scale = round(_TUNED_MEAN / mean_value(game.components.deck, game.tariff), 1)
        return tuple(
            w * scale if name in IN_POINTS else w for name, w in zip(self.factors, tuned, strict=True)
        )

    def features(self, state: ExpressState) -> Sequence[Sequence[float]]:
        return race.features(state)

    def reason(self, state: ExpressState, line: Line) -> Message:
        """A lift or a lay is explained by the turn that it leads to."""
        turn = state.copy()
        for move in line:
            if move.verb != "lift" and move.verb not in flow.LAYS:
                return reasons.reason(state, line)
            turn.play(move)
        if turn.phase in (Phase.LIFT, Phase.LAY):
            search = Search(Scales(turn, self.weights(turn)))
            line += next(iter(quick.lawful_lines(search, search.turns(_WIDTH, _TOLERANCE)[:1])), ())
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
    """The best turn, and others where the unseen hands matter: to going out, or to a disaster."""
    turns = search.turns(_WIDTH, _TOLERANCE)
    by_ending: dict[Move, Turn] = {}
    for turn in turns:
        by_ending.setdefault(turn.ending, turn)
    if notation.OUT in by_ending:
        out = by_ending.pop(notation.OUT)
        chosen = sorted([out, *list(by_ending.values())[:1]], key=lambda turn: -turn.value)
        if search.state.game.in_teams:
            chosen = chosen[:1]
    else:
        near = _CLOSE_TURN * search.scales.point
        chosen = [turn for turn in by_ending.values() if turns[0].value - turn.value < near][:_TURNS]
        if all(turn.ending.verb in ("discard", "turntable") for turn in chosen):
            chosen = chosen[:1]
    return quick.lawful_lines(search, chosen)
