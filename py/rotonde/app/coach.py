"""The ways to a puzzle's par that are known so far, from which hints are given."""

from collections.abc import Hashable, Sequence

from rotonde.core.game import State
from rotonde.core.moves import Move
from rotonde.puzzles.state import PuzzleState


class Coach:
    def __init__(self) -> None:
        self._ways: dict[Hashable, Sequence[Move]] = {}

    def learn(self, start: PuzzleState, moves: Sequence[Move]) -> None:
        state = start.copy()
        for at, move in enumerate(moves):
            self._ways[_key(state)] = moves[at:]
            state.play(move)

    def way_from(self, state: PuzzleState) -> Sequence[Move] | None:
        return self._ways.get(_key(state))


def _key(state: PuzzleState) -> Hashable:
    # The solver's key may merge positions whose moves are spelled differently.
    return repr(state.dump())


def actions(start: PuzzleState, moves: Sequence[Move]) -> list[list[Move]]:
    """A line, cut into what a player does at one go. Forced steps go with the action before."""
    state, cut = start.copy(), [list[Move]()]
    for move in moves:
        if cut[-1] and not state.is_mid_action() and not state.is_forced():
            cut.append([])
        cut[-1].append(move)
        state.play(move)
    return cut


def first_gesture(start: State, moves: Sequence[Move]) -> Sequence[Move]:
    """As much of a line as a board can show at once: one action, up to the first die or card turned."""
    state = start.copy()
    for count, move in enumerate(moves, 1):
        state.events = []
        state.play(move)
        if (
            state.seat != start.seat
            or not state.is_mid_action()
            or any(event.reveals for event in state.events)
        ):
            return moves[:count]
    return moves
