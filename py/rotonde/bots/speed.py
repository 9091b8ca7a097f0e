"""How fast an engine plays at random and copies a state. It runs under CPython and in the browser."""

import random
import time
from collections.abc import Callable
from typing import NamedTuple

from rotonde.core.game import Game


class Tally(NamedTuple):
    games: int
    #: Those with two or more moves.
    decisions: int
    seconds: float


def timed(play_one: Callable[[], int], seconds: float, clock: Callable[[], float]) -> Tally:
    """Whole games, for at least that long. `play_one` gives its number of decisions."""
    games = decisions = 0
    began = clock()
    while (spent := clock() - began) < seconds or not games:
        decisions += play_one()
        games += 1
    return Tally(games, decisions, spent)


def random_game(game: Game, dice: random.Random) -> int:
    state, decisions = game.start(dice.getrandbits(40)), 0
    while state.seat is not None:
        moves = state.moves()
        decisions += len(moves) > 1
        state.play(dice.choice(moves))
    return decisions


def mid_game_copier(game: Game, dice: random.Random) -> Callable[[], object]:
    state, passed = game.start(dice.getrandbits(40)), []
    while state.seat is not None:
        passed.append(state.copy())
        state.play(dice.choice(state.moves()))
    return passed[len(passed) // 2].copy


def copy_time(copy: Callable[[], object], count: int, clock: Callable[[], float]) -> float:
    began = clock()
    for _ in range(count):
        copy()
    return (clock() - began) / count


def sample(
    game: Game, seconds: float, seed: int, clock: Callable[[], float] = time.perf_counter
) -> tuple[Tally, float]:
    """Random games, and the seconds for a copy of one mid-game state."""
    dice = random.Random(seed)
    return timed(lambda: random_game(game, dice), seconds, clock), copy_time(
        mid_game_copier(game, dice), 5000, clock
    )
