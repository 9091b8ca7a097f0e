"""Simulated players who do not think ahead. A puzzle is worth keeping only if they miss par."""

from collections.abc import Iterator
from itertools import islice

from rotonde.core.chance import Chance
from rotonde.core.game import Line
from rotonde.core.moves import Move
from rotonde.puzzles.state import PuzzleState

#: The greedy player looks at no more actions than this, so that a vast position cannot hold it up.
_MOST_ACTIONS = 400
#: After so many actions it ends its turn whenever that looks no worse.
_PATIENCE = 30
_LONGEST_IDLING, _IDLE_TRIES = 200, 20
GREEDY_TRIES = 5
#: Random play must reach par less than 2% of the time. Were it 2%, one trial in 100 would show so few.
RANDOM_TRIES, MOST_LUCKY = 500, 3


def _actions(state: PuzzleState, begun: Line = ()) -> Iterator[tuple[Line, PuzzleState]]:
    """Each whole action worth trying, and where it leads."""
    for line in state.solo.lines(state.position, state.turns):
        after = state.after(line)
        if after.is_mid_action():
            yield from _actions(after, (*begun, *line))
        else:
            yield (*begun, *line), after


def greedy(start: PuzzleState, seed: int) -> tuple[int, tuple[Move, ...]]:
    """Always the action that looks best at once. Ties go to staying in the turn, then to chance."""
    chance = Chance.seeded(seed, ["ties"])
    state = start
    played: list[Line] = []
    while state.seat is not None:
        is_tired = len(played) >= _PATIENCE
        turns = state.turns
        line, state = max(
            islice(_actions(state), _MOST_ACTIONS),
            key=lambda action: (
                start.solo.glance(action[1].position),
                (action[1].turns < turns) == is_tired,
                chance.below("ties", 1 << 20),
            ),
        )
        played.append(line)
    return state.score, tuple(move for line in played for move in line)


def idle(start: PuzzleState, par: int) -> int:
    """The score of a player who does no more than the rules demand, or `par` if they always reach it.

    The rules may demand a real choice, such as which train moves, and the first on offer may be the best.
    """
    chance, verbs = Chance.seeded(0, ["moves"]), start.solo.idle_verbs
    for attempt in range(_IDLE_TRIES):
        state = start.copy()
        for _ in range(_LONGEST_IDLING):
            if state.seat is None:
                break
            move = min(state.moves(), key=lambda move: (*verbs, move.verb).index(move.verb))
            state.play(chance.pick("moves", state.moves()) if attempt and move.verb not in verbs else move)
        if state.score < par:
            return state.score
    return par


def at_random(start: PuzzleState, chance: Chance) -> int:
    """The score of uniformly random play. `chance` has the stream "moves"."""
    state = start.copy()
    while state.seat is not None:
        state.play(chance.pick("moves", state.moves()))
    return state.score


def greed_pays(start: PuzzleState, par: int) -> bool:
    """Whether the greedy player ever reaches par."""
    return any(greedy(start, seed)[0] >= par for seed in range(GREEDY_TRIES))


def luck_pays(start: PuzzleState, par: int) -> bool:
    """Whether random play reaches par too often."""
    chance, lucky = Chance.seeded(0, ["moves"]), 0
    for _ in range(RANDOM_TRIES):
        lucky += at_random(start, chance) >= par
        if lucky > MOST_LUCKY:
            return True
    return False
