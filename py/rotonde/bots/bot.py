"""A bot: a level of play, and the guarantee that it uses only what its seat knows."""

import time

from rotonde.core.chance import Chance, checked_seed
from rotonde.core.errors import BadInput, quoted
from rotonde.core.game import State, Thought
from rotonde.core.messages import say
from rotonde.core.moves import Move

#: From the weakest to the strongest.
LEVELS = ("random", "easy", "normal")


class Bot:
    def __init__(self, level: str, seed: int | None = None, seconds: float | None = None) -> None:
        if level not in LEVELS:
            raise BadInput(say("core.bad.level", value=quoted(level), choices=", ".join(LEVELS)))
        if seconds is not None and (type(seconds) not in (int, float) or not seconds > 0):
            raise BadInput(say("core.bad.seconds", value=quoted(seconds)))
        self._level = level
        self._seconds = seconds
        self._chance = Chance.seeded(checked_seed(seed), ["bot"])

    def choose(self, state: State) -> Move:
        """A legal move for the seat that decides now. The state is left as it was."""
        moves = state.moves()
        if not moves:
            raise BadInput(say("core.move.over"))
        if len(moves) == 1 or self._level == "random":
            return self._chance.pick("bot", moves)
        deadline = None if self._seconds is None else time.monotonic() + self._seconds
        guess = state.resample(state.seat, self._chance.below("bot", 1 << 40))
        return guess.bot_move(self._level, Thought(self._chance, deadline))
