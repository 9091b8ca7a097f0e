"""The bots of Express 01. `docs/express01-balance.md` says how they think."""

from rotonde.core.game import Policy, Thought
from rotonde.core.moves import Move
from rotonde.games.express01 import routine
from rotonde.games.express01.state import Express01State


def choose(state: Express01State, thought: Thought) -> Move:
    if state.bill:
        return routine.payment(state)
    if state.owed:
        return routine.pile(state)
    moves = state.moves()
    runs = [move for move in moves if move.verb == "run"]
    if runs and state.hands[state.turn].bit_count() < 2:
        return runs[0]
    return thought.chance.pick("bot", [move for move in moves if move.verb not in ("swap", "run")])


POLICIES: dict[str, Policy] = {"easy": choose, "normal": choose}
