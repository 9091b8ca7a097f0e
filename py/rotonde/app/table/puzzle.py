"""The referee of a puzzle. It remembers the ways to par that are known so far, and gives hints from them."""

import contextlib
from collections.abc import Sequence
from typing import cast

from rotonde.app.protocol import SolveJob, SolveResult
from rotonde.app.table.referee import Referee, first_gesture
from rotonde.app.table.seat import HUMAN, PuzzleFacts
from rotonde.core.errors import IllegalMove
from rotonde.core.game import Line, State
from rotonde.core.history import History
from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.core.record import Record
from rotonde.core.scenario import Telling
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.puzzles import catalogue
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.state import PuzzleState


def _key(state: State) -> str:
    # The solver's key may merge positions whose moves are spelled differently.
    return repr(state.dump())


def _count_actions(start: State, moves: Line) -> int:
    """How many things a player does to play a line. Forced steps go with the action before."""
    state, count = start.copy(), 0
    for move in moves:
        count += not count or not (state.is_mid_action() or state.is_forced())
        state.play(move)
    return count


def facts(puzzle: Puzzle) -> PuzzleFacts:
    entry, game_id = puzzle.entry, puzzle.game.id
    return PuzzleFacts(
        game_id=game_id,
        code=puzzle.code,
        address=puzzle.address,
        title=puzzle.title,
        turns=puzzle.turns,
        par=puzzle.par,
        proven=puzzle.proven,
        difficulty=puzzle.difficulty,
        number=None if entry is None else catalogue.entries(game_id).index(entry) + 1,
        intro=puzzle.intro,
        zero=puzzle.zero,
        idea=None if entry is None else entry.idea,
        guide=examples.guide_address(game_id),
    )


class PuzzleReferee(Referee):
    """It answers `requests.PuzzleTable`."""

    def __init__(self, link: str) -> None:
        puzzle = Puzzle.read(link, registry.solo_type)
        sitters = (HUMAN, *[""] * (puzzle.game.players - 1))
        super().__init__(Record(History(puzzle.game, puzzle.start()), sitters))
        self.puzzle = facts(puzzle)
        self._ways: dict[str, Line] = {}
        self._remember(puzzle.listed_solution or ())

    def embed_address(self) -> str:
        return self.puzzle.address

    def workshop_address(self, is_for_puzzle: bool) -> str:
        """From its start, with its draws."""
        from rotonde.app.table import drafts

        start = cast(PuzzleState, self.history.state_after(0)).position
        lesson = drafts.described(start, 0, Telling((0,), self.puzzle.turns), self.puzzle.title)
        return drafts.address(lesson, turns=str(self.puzzle.turns), intro=self.puzzle.intro)

    def resume(self, moves: Sequence[str]) -> None:
        with contextlib.suppress(IllegalMove):
            self._play_quietly(moves)

    def moves_played(self) -> tuple[str, ...]:
        return tuple(str(step.move) for step in self.history.steps)

    def restart(self) -> None:
        self._rewind(0)

    def back_on_track(self) -> None:
        history = self.history
        starts = [n for n, step in enumerate(history.steps) if step.is_decision]
        self._rewind(max((n for n in starts if _key(history.state_after(n)) in self._ways), default=0))

    def next_gesture(self) -> Sequence[Move]:
        state = self.history.state
        return first_gesture(state, self._ways.get(_key(state), ()))

    def nudge(self) -> tuple[int, Message]:
        state = cast(PuzzleState, self.history.state)
        way = self._ways[_key(state)]
        return _count_actions(state, way), state.solo.nudge(state.position, way)

    def solve_job(self) -> SolveJob:
        return {"do": "solve", "code": self.puzzle.code, "moves": self.moves_played()}

    def learn(self, result: SolveResult) -> None:
        self._remember(result["moves"])

    def _remember(self, way: Sequence[str]) -> None:
        state, moves = self.history.state.copy(), tuple(map(Move.parse, way))
        for at, move in enumerate(moves):
            self._ways[_key(state)] = moves[at:]
            state.play(move)
