"""A puzzle, read from its link. `start`, `par`, `proven`, `solution`, `difficulty` and `title` are public."""

import contextlib
from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias, cast

from rotonde.core.errors import BadInput, IllegalMove
from rotonde.core.game import State
from rotonde.core.messages import say
from rotonde.puzzles import catalogue, link, players, solver
from rotonde.puzzles.digits import Packer, Unpacker, impossible
from rotonde.puzzles.extras import Extras
from rotonde.puzzles.solo import S, Solo
from rotonde.puzzles.state import PuzzleState
from rotonde.puzzles.terms import Terms, pack_game, unpack_game

Kind: TypeAlias = type[Solo[State]]


class Puzzle:
    def __init__(self, kind: Kind, packed: int, revision: int) -> None:
        source = Unpacker(packed)
        terms = self.terms = Terms.unpack(source)
        self.turns, self.par, self.proven, self.difficulty, self.title = terms
        self.game = unpack_game(kind.game_type, source).under(revision)
        self.code = link.write(self.game.id, packed, revision)
        self.address = link.ROUTE + self.code
        _check_horizon(kind, self.turns)
        try:
            self.solo = kind(self.game, self.turns, source)
            self._extras = Extras.unpack(source)
            source.finish()
            self.game.load(self.solo.opening.dump())
        except BadInput as error:
            if error.message.key.startswith("puzzle."):
                raise
            raise BadInput(say("puzzle.bad.position_because", cause=error.message)) from None
        except (LookupError, ValueError):
            # A piece that is in two places, or in none, may trip the reader before the position is whole.
            raise impossible() from None
        if self.solo.opening.seat != 0 or not kind.can_start(self.solo.opening):
            raise impossible()

    def __repr__(self) -> str:
        return f"rotonde.puzzle({self.address!r})"

    @classmethod
    def read(cls, text: object, kind_of: Callable[[str], Kind]) -> "Puzzle":
        game_id, packed, revision = link.read(text)
        return cls(kind_of(game_id), packed, revision)

    @classmethod
    def posed(cls, kind: type[Solo[S]], state: S, terms: Terms, extras: Extras | None = None) -> "Puzzle":
        """The puzzle that a game's position makes, for the seat that decides there."""
        _check_horizon(kind, terms.turns)
        if state.seat is None or not kind.can_start(state):
            raise BadInput(say("puzzle.bad.moment"))
        out = Packer()
        terms.pack(out)
        pack_game(state.game, out)
        kind.pack(state.copy(), terms.turns, out)
        (extras or Extras()).pack(out)
        return cls(cast(Kind, kind), out.packed, kind.game_type.revision)

    def start(self) -> PuzzleState:
        """The position, for seat 0. Once it is over, `outcome().scores[0]` is to be as high as `par`."""
        return PuzzleState(self.solo, self.solo.opening.copy(), self.turns, self.par)

    @property
    def intro(self) -> str:
        return self._extras.intro

    @cached_property
    def zero(self) -> int:
        """Gains are counted from the score at the start or, if par is no more, from that of doing nothing."""
        start = self.start()
        return start.score if start.score < self.par else players.idle(start, self.par)

    @cached_property
    def entry(self) -> catalogue.Entry | None:
        """Its place in the catalogue, which may list it under a later revision of the rules."""
        digits = self.code.partition(".")[2]
        entries = catalogue.entries(self.game.id)
        return next((entry for entry in entries if entry.code.partition(".")[2] == digits), None)

    @cached_property
    def listed_solution(self) -> list[str] | None:
        """The catalogue's or the link's, if it holds under this puzzle's rules."""
        state = self.start()
        listed = list(self.entry.solution if self.entry else map(str, self._extras.moves(state)))
        with contextlib.suppress(IllegalMove):
            for move in listed:
                state.play(move)
        outcome = state.outcome()
        return listed if outcome and outcome.scores[0] >= self.par else None

    @cached_property
    def solution(self) -> list[str]:
        """Moves that reach par. Unless they are listed they are searched for, which may take seconds."""
        if self.listed_solution is not None:
            return self.listed_solution
        found = solver.solve(self.start(), enough=self.par)
        if found.score < self.par:
            raise BadInput(say("puzzle.bad.par", par=self.par, score=found.score))
        return [str(move) for move in found.moves]


def _check_horizon(kind: type[Solo[S]], turns: int) -> None:
    if not 1 <= turns <= kind.longest_horizon:
        raise BadInput(say("puzzle.bad.horizon", n=kind.longest_horizon))
