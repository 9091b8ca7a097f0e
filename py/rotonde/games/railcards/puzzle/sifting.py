"""Most sketches are dull or too large. This finds one that is neither, in a bounded time."""

from collections.abc import Callable

from rotonde.games.railcards.state import RailState
from rotonde.puzzles import measures, players
from rotonde.puzzles.puzzle import Kind, Puzzle
from rotonde.puzzles.solver import Budget, solve
from rotonde.puzzles.terms import Terms

#: In positions solved: for one sketch of each grade, and for all of them. Posing one costs a few too.
_EACH = (60, 150, 400, 900, 1_500)
_IN_ALL, _POSING = 1_600, 40


def promising(kind: Kind, sketch: Callable[[], RailState], grade: int) -> RailState | None:
    """One that is soon proven, and where the obvious play scores something, but not the most."""
    left = _IN_ALL
    while left > _EACH[grade - 1] // 2:
        state = sketch()
        start = Puzzle.posed(kind, state, Terms(1)).start()
        left -= _POSING
        obvious = players.greedy(start, 0)[0]
        if obvious <= 0:
            continue
        found = solve(start, Budget(min(left, _EACH[grade - 1])))
        left -= found.work
        if found.proven and found.score >= obvious + 2 and not measures.greed_pays(start, found.score):
            return state
    return None
