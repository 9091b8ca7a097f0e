"""Making puzzles from a seed."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rotonde.core.chance import Chance
from rotonde.core.errors import BadInput
from rotonde.core.game import Line
from rotonde.core.moves import Event
from rotonde.puzzles import players
from rotonde.puzzles.catalogue import Entry
from rotonde.puzzles.puzzle import Kind, Puzzle
from rotonde.puzzles.solo import GENERATING
from rotonde.puzzles.solver import Budget, solve, tidied
from rotonde.puzzles.state import PuzzleState
from rotonde.puzzles.terms import GRADES, Terms
from rotonde.puzzles.ways import Ways

#: The generator divides the solver's usual effort by this, so that hints are quick in a browser.
EFFORT_DIVISOR = 3
#: How many more solutions are drawn, to see that they all turn on one idea.
_OTHER_WAYS = 8


class Made(NamedTuple):
    entry: Entry
    grade: int
    #: The difficulty, of which the grade is a band.
    bits: float
    #: How many positions the proof took.
    work: int


def attempt(kind: Kind, seed: int, seconds: float | None = None) -> Made | None:
    """The puzzle of this seed, if it is proven, has one idea, and beats greedy and random play."""
    candidate = kind.candidate(Chance.seeded(seed, [GENERATING]), GRADES[seed % len(GRADES)])
    if candidate is None:
        return None
    state, turns = candidate
    try:
        start = Puzzle.posed(kind, state, Terms(turns)).start()
    except BadInput:
        return None
    found = solve(start, Budget(kind.effort // EFFORT_DIVISOR, seconds))
    if not found.proven or players.greed_pays(start, found.score) or players.luck_pays(start, found.score):
        return None
    ways = Ways(start, found.score, found.moves, Budget(kind.effort, seconds))
    chance = Chance.seeded(0, ["ways"])
    others = filter(None, (ways.sample(chance) for _ in range(_OTHER_WAYS)))
    solutions = list(dict.fromkeys([found.moves, *(tidied(start, way, found.score) for way in others)]))
    name, *rest = {idea(start, solution) for solution in solutions}
    if rest:
        return None
    terms = Terms(turns, found.score, found.proven, kind.grade(ways.bits))
    shortest = [str(move) for move in min(solutions, key=len)]
    return Made(
        Entry(Puzzle.posed(kind, state, terms).code, name, shortest), terms.difficulty, ways.bits, found.work
    )


def idea(start: PuzzleState, solution: Line) -> str:
    state = start.copy()
    events: list[Event] = []
    state.events = events
    for move in solution:
        state.play(move)
    return start.solo.idea(solution, events)


def select(pool: Iterable[Made], count: int) -> list[Made]:
    """So many of the pool, as evenly over grades and then ideas as it allows, from the easiest up."""
    left = list({made.entry.code: made for made in pool}.values())
    chosen: list[Made] = []
    while left and len(chosen) < count:
        grades, ideas = Counter(made.grade for made in chosen), Counter(made.entry.idea for made in chosen)
        best = min(left, key=lambda made: (grades[made.grade], ideas[made.entry.idea]))
        left.remove(best)
        chosen.append(best)
    return sorted(chosen, key=lambda made: made.bits)
