"""Simulated players who do not think ahead. A puzzle is worth keeping only if they miss par."""

from collections.abc import Iterator
from itertools import islice

from rotonde.core.chance import Chance
from rotonde.core.game import Line
from rotonde.core.moves import Move
from rotonde.puzzles.state import PuzzleState

#: The greedy player looks at no more actions than this, so that a vast position cannot hold it up.
_WIDEST_GLANCE = 400
#: After so many actions it ends its turn whenever that looks no worse.
_PATIENCE = 30


def _actions(state: PuzzleState, begun: Line = ()) -> Iterator[tuple[Line, PuzzleState]]:
    """Each whole action worth trying, and where it leads."""
    for line in state.solo.lines(state.position, state.turns):
        after = state.after(line)
        if after.is_mid_action():
            yield from _actions(after, (*begun, *line))
        else:
            yield (*begun, *line), after


def greedy(start: PuzzleState, seed: int) -> tuple[int, tuple[Move, ...]]:
    """Always the action that looks best at once. Between equals it plays on, and then draws lots."""
    chance = Chance.seeded(seed, ["ties"])
    state = start
    played: list[Line] = []
    while state.seat is not None:
        is_tired = len(played) >= _PATIENCE
        turns = state.turns
        line, state = max(
            islice(_actions(state), _WIDEST_GLANCE),
            key=lambda action: (
                start.solo.glance(action[1].position),
                (action[1].turns < turns) == is_tired,
                chance.below("ties", 1 << 20),
            ),
        )
        played.append(line)
    return state.score, tuple(move for line in played for move in line)


def at_random(start: PuzzleState, chance: Chance) -> int:
    """Any legal move, each time. `chance` has the stream "moves"."""
    state = start.copy()
    while state.seat is not None:
        state.play(chance.pick("moves", state.moves()))
    return state.score
