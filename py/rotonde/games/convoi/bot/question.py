"""One decision, as it is put to the part of the bot that answers it."""

from typing import NamedTuple

from rotonde.core.game import Thought
from rotonde.games.convoi.bot.effects import Effects
from rotonde.games.convoi.bot.judge import Judge
from rotonde.games.convoi.state import ConvoiState


class Question(NamedTuple):
    state: ConvoiState
    effects: Effects
    thought: Thought

    @property
    def judge(self) -> Judge:
        return self.effects.judge
