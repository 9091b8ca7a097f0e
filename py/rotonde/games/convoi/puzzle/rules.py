"""The rules of a puzzle, and what the solver needs to know of them."""

import math
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain

from rotonde.core.chance import Chance
from rotonde.core.game import Game, Line
from rotonde.core.messages import Message, say
from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.convoi import tasks
from rotonde.games.convoi.components import COLOURS
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.puzzle import codec, generate, horizon, themes
from rotonde.games.convoi.puzzle.moves import CARD_WORTH, CUBE, first_turn, train_lines, train_value
from rotonde.games.convoi.puzzle.upper_bound import most_cubes
from rotonde.games.convoi.rules import actions, deployment
from rotonde.games.convoi.state import ConvoiState
from rotonde.puzzles.digits import Packer, Unpacker
from rotonde.puzzles.solo import Solo
from rotonde.puzzles.state import PuzzleState


def _time_left(state: ConvoiState) -> int:
    """In tokens, plus a constant. An instruction lost to the clock counts as a full clock."""
    return state.clock + state.game.time_tokens * (len(state.pile) + len(state.revealed))


class ConvoiSolo(Solo[ConvoiState]):
    game_type = Convoi
    longest_horizon = 2
    idle_verbs = ("end", "keep", "reveal")
    effort = 30_000
    grades = (8.0, 12.0, 16.5, 21.5)

    @classmethod
    def can_start(cls, state: ConvoiState) -> bool:
        """Before the instruction or between cards, once the first trains are out."""
        at_rest = bool(state.pending) and isinstance(state.pending[-1], tasks.Reveal | tasks.Actions)
        return at_rest and bool(state.revealed)

    @classmethod
    def pack(cls, state: ConvoiState, turns: int, out: Packer) -> None:
        codec.pack(state, turns, out)

    def unpack(self, game: Game, turns: int, source: Unpacker) -> ConvoiState:
        assert isinstance(game, Convoi)
        return codec.unpack(game, turns, source)

    def play(self, state: ConvoiState, move: Move, turns: int) -> bool:
        if move != actions.END:
            state.play(move)
            return False
        if turns > 1:
            state.play(move)
            if state.seat is not None:
                state.seat = 0
        return True

    def score(self, state: ConvoiState) -> int:
        cubes = state.cubes_delivered - self.opening.cubes_delivered
        return CUBE * cubes - (_time_left(self.opening) - _time_left(state))

    def coming(self, state: ConvoiState, turns: int) -> Json:
        ahead = state.copy()
        return {
            "dice": {
                name: horizon.faces(state, colour)[: horizon.rolls(state, turns, colour)]
                for colour, name in enumerate(COLOURS)
            },
            "instructions": horizon.instructions(state, turns),
            "starts": [deployment.draw_start_number(ahead) for _ in range(horizon.deployments(state, turns))],
            "cards": horizon.draws(state, turns),
        }

    def key(self, state: ConvoiState) -> Hashable:
        # A task compares as a bare tuple, so its type goes with it.
        return (
            *state.spots,
            *state.cargo,
            *state.switches,
            *state.hand,
            *state.chance.streams.values(),
            *((type(task), task) for task in state.pending),
            state.greens,
            state.delivered,
            state.clock,
            state.helpers,
            state.crossing,
            state.revealed,
            tuple(state.pile),
            len(state.tokens),
            len(state.deck),
        )

    def lines(self, state: ConvoiState, turns: int) -> Iterable[Line]:
        if turns > 1 and self.key(state) == self.key(self.opening) and (plan := self._first_turn):
            return chain([(*plan, actions.END), plan], self._lines(state, turns))
        return self._lines(state, turns)

    @cached_property
    def _first_turn(self) -> Line:
        return first_turn(PuzzleState(self, self.opening, self.longest_horizon, 0))

    def _lines(self, state: ConvoiState, turns: int) -> Iterable[Line]:
        singly = ((move,) for move in state.moves())
        if not isinstance(state.pending[-1], tasks.Actions):
            return singly
        if turns > 1:
            # Any card may prepare the next instruction, or make room in the hand for a better one.
            return chain(train_lines(state), (line for line in singly if line != (actions.END,)))
        return train_lines(state) if most_cubes(state) else [(actions.END,)]

    def upper_bound(self, state: ConvoiState, turns: int) -> int | None:
        if turns > 1 or not isinstance(state.pending[-1], tasks.Actions):
            return None
        return self.score(state) + CUBE * most_cubes(state)

    def glance(self, state: ConvoiState) -> float:
        network = state.game.network
        trains = zip(state.spots, state.cargo, strict=True)
        values = [train_value(network, spot, cargo != NONE) for spot, cargo in trains if spot != NONE]
        return self.score(state) + math.fsum(values) + CARD_WORTH * sum(state.hand)

    @classmethod
    def candidate(cls, chance: Chance, grade: int) -> tuple[ConvoiState, int] | None:
        state = generate.candidate(cls, chance, grade)
        return None if state is None else (state, 1)

    def idea(self, solution: Line, events: Sequence[Event]) -> str:
        return themes.theme(self.opening, solution)

    def nudge(self, state: ConvoiState, solution: Line) -> Message:
        return say(f"convoi.puzzle.nudge.{themes.first_step(solution)}")
