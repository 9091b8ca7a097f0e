"""Convoi Express for the `strong` bot's search, the hints and the review."""

from collections.abc import Sequence

from rotonde.core.chance import Chance
from rotonde.core.game import Line, Thought
from rotonde.core.messages import Message
from rotonde.core.strategy import Strategy
from rotonde.games.convoi.bot import policy, reasons
from rotonde.games.convoi.bot.effects import effects_of
from rotonde.games.convoi.bot.question import Question
from rotonde.games.convoi.bot.situation import situation_of
from rotonde.games.convoi.bot.weights import NORMAL
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.state import ConvoiState


class ConvoiStrategy(Strategy[ConvoiState]):
    factors = ("constant", "turns", "clock", "cubes", "loaded", "cost")

    def candidates(self, state: ConvoiState, thought: Thought) -> Sequence[Line]:
        line = [policy.choose(NORMAL, state, thought)]
        while line[-1].verb in ("play", "buy", "green"):
            state.play(line[-1])
            line.append(policy.choose(NORMAL, state, thought))
        return [tuple(line)]

    def features(self, state: ConvoiState) -> Sequence[Sequence[float]]:
        judge = effects_of(situation_of(state), NORMAL).judge
        cubes, loaded = state.game.goal - state.cubes_delivered, sum(cube != NONE for cube in state.cargo)
        return [(1.0, len(state.pile), state.clock, cubes, loaded, judge.cost(judge.scene))]

    def reason(self, state: ConvoiState, line: Line) -> Message:
        thought = Thought(Chance.seeded(0, ["bot"]), None)
        return reasons.explain(Question(state, effects_of(situation_of(state), NORMAL), thought), line)
