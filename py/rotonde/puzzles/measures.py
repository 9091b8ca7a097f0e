"""How hard a puzzle is, and whether it is one at all."""

import math
from bisect import bisect_right
from collections.abc import Hashable

from rotonde.core.chance import Chance
from rotonde.puzzles import players
from rotonde.puzzles.solo import Line
from rotonde.puzzles.solver import Budget
from rotonde.puzzles.state import PuzzleState
from rotonde.puzzles.terms import GRADES

GREEDY_TRIES = 5
#: Random play must reach par less than 2% of the time. Were it 2%, one trial in 100 would show so few.
RANDOM_TRIES, MOST_LUCKY = 500, 3


def greed_pays(start: PuzzleState, par: int) -> bool:
    return any(players.greedy(start, seed)[0] >= par for seed in range(GREEDY_TRIES))


def luck_pays(start: PuzzleState, par: int) -> bool:
    chance, lucky = Chance.seeded(0, ["moves"]), 0
    for _ in range(RANDOM_TRIES):
        lucky += players.at_random(start, chance) >= par
        if lucky > MOST_LUCKY:
            return True
    return False


def difficulty(start: PuzzleState, par: int, solution: Line, budget: Budget) -> float:
    """In bits: a player who picks blindly among the lines worth trying reaches par once in 2 ** bits tries.

    It is exact, unless the budget runs out: then ways to par that were not met are not counted.
    """
    solo = start.solo
    known: dict[Hashable, float] = {}

    def odds(state: PuzzleState, way: tuple[object, ...]) -> float:
        if state.seat is None:
            return float(state.score >= par)
        key = state.turns, solo.key(state.position)
        if key not in known:
            known[key] = 0
            ceiling = solo.ceiling(state.position, state.turns)
            if ceiling is None or ceiling >= par:
                # The known way goes first, so that it counts whatever the budget.
                lines = sorted(
                    solo.lines(state.position, state.turns), key=lambda line: not begins(way, line)
                )
                known[key] = sum(
                    odds(state.after(line), way[len(line) :] if begins(way, line) else ())
                    for line in lines
                    if begins(way, line) or budget.allows_another()
                ) / len(lines)
        return known[key]

    def begins(way: tuple[object, ...], line: Line) -> bool:
        return way[: len(line)] == tuple(line)

    found = odds(start, tuple(solution))
    return math.log2(1 / found) if found else math.inf


def grade(start: PuzzleState, bits: float) -> int:
    return GRADES[bisect_right(start.solo.grades, bits)]
