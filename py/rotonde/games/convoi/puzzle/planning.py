"""A good first turn of two. They are too many to try, and the solver would never get past its first guess."""

from collections.abc import Hashable, Iterable
from itertools import islice

from rotonde.core.game import Line, State
from rotonde.games.convoi.puzzle.lines import train_lines
from rotonde.games.convoi.rules import actions
from rotonde.games.convoi.state import ConvoiState
from rotonde.puzzles.solver import Budget, solve
from rotonde.puzzles.state import PuzzleState

#: The positions kept at each step, and the lines tried from each.
_BEAM, _BREADTH = 10, 20
#: How many of each step are followed by a search of the second turn, and how long that search is.
_FINALISTS, _SEARCH = 4, 200

_Way = tuple[PuzzleState, Line]


def _best_looking(ways: dict[Hashable, _Way], count: int) -> list[_Way]:
    return sorted(ways.values(), key=lambda way: -way[0].solo.glance(way[0].position))[:count]


def _lines(state: State) -> Iterable[Line]:
    assert isinstance(state, ConvoiState)
    return train_lines(state) if actions.END in state.moves() else [(move,) for move in state.moves()]


def first_turn(start: PuzzleState) -> Line:
    """The moves up to the end of the turn, which is left to play."""
    beam: list[_Way] = [(start, ())]
    finalists: list[_Way] = []
    while beam:
        finalists += [way for way in beam if actions.END in way[0].moves()][:_FINALISTS]
        reached: dict[Hashable, _Way] = {}
        for state, moves in beam:
            for line in islice(_lines(state.position), _BREADTH):
                if line != (actions.END,) and (after := state.after(line)).seat is not None:
                    reached.setdefault(start.solo.key(after.position), (after, (*moves, *line)))
        beam = _best_looking(reached, _BEAM)
    return max(finalists, key=_outlook, default=(start, ()))[1]


def _outlook(way: _Way) -> int:
    return solve(way[0].after((actions.END,)), Budget(_SEARCH)).score
