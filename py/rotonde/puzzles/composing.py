"""Making a puzzle of a position that someone chose."""

from collections.abc import Mapping
from typing import NamedTuple

from rotonde.core.chance import Chance
from rotonde.core.errors import BadInput
from rotonde.core.game import Line, State
from rotonde.core.messages import say
from rotonde.puzzles import maker, players
from rotonde.puzzles.extras import MOST_MOVES, Extras
from rotonde.puzzles.puzzle import Kind, Puzzle
from rotonde.puzzles.solver import Budget, score_of, solve, tidied
from rotonde.puzzles.state import PuzzleState
from rotonde.puzzles.terms import Terms, checked_title
from rotonde.puzzles.ways import Ways

#: How many ways to par are drawn, in the search for other ideas.
_WAYS = 24


class NothingYet(BadInput):
    """A longer search may find something that beats doing nothing."""


class Analysis(NamedTuple):
    terms: Terms
    #: By idea, the shortest way to par that was met. The solver's own comes first.
    ways: Mapping[str, Line]
    #: Whether a slow device might not find a way in time, so that the link must carry one.
    is_hard: bool
    #: Whether every line worth trying was followed in the search for other ways.
    is_thorough: bool


def _plain(start: PuzzleState, way: Line, score: int) -> Line:
    """The way, doing nothing wherever that scores the same. A needless reroll would pass for its idea."""
    state, moves, idle_verbs = start.copy(), tuple(way), start.solo.idle_verbs
    for at, move in enumerate(way):
        idle = next((it for it in state.moves() if it.verb in idle_verbs), None)
        if idle is not None and move.verb not in idle_verbs:
            other = (*moves[:at], idle, *moves[at + 1 :])
            moves = other if score_of(state, other[at:]) == score else moves
        state.play(moves[at])
    return tidied(start, moves, score)


def analyse(kind: Kind, state: State, turns: int, seconds: float | None = None, effort: int = 1) -> Analysis:
    """The solver has `effort` times its usual limit, and `seconds` at most if they are given."""
    start = Puzzle.posed(kind, state, Terms(turns)).start()
    found = solve(start, Budget(kind.effort * effort, seconds))
    if players.idle(start, found.score) == found.score:
        raise BadInput(say("puzzle.bad.idle")) if found.proven else NothingYet(say("puzzle.bad.idle_so_far"))
    budget = Budget(kind.effort * effort, seconds and seconds / 3)
    ways, chance = Ways(start, found.score, found.moves, budget), Chance.seeded(0, ["ways"])
    others = dict.fromkeys(filter(None, (ways.sample(chance) for _ in range(_WAYS))))
    by_idea: dict[str, Line] = {}
    for met in (found.moves, *others):
        way = _plain(start, met, found.score)
        idea = maker.idea(start, way)
        by_idea[idea] = min(by_idea.get(idea, way), way, key=len)
    is_hard = not found.proven or found.work > kind.effort // maker.EFFORT_DIVISOR
    terms = Terms(turns, found.score, found.proven, kind.grade(ways.bits))
    return Analysis(terms, by_idea, is_hard, budget.allows_another())


def composed(kind: Kind, state: State, analysis: Analysis, title: str = "", intro: str = "") -> Puzzle:
    way = next(iter(analysis.ways.values())) if analysis.is_hard else ()
    extras = Extras.of(intro, way if len(way) <= MOST_MOVES else ())
    return Puzzle.posed(kind, state, analysis.terms._replace(title=checked_title(title)), extras)
