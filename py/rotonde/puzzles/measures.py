"""How hard a puzzle is, and whether it is one at all."""

from bisect import bisect_right

from rotonde.core.chance import Chance
from rotonde.puzzles import players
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


def grade(start: PuzzleState, bits: float) -> int:
    return GRADES[bisect_right(start.solo.grades, bits)]
