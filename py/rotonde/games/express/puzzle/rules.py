"""How a puzzle of Express is played and scored."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from rotonde.core.chance import Chance
from rotonde.core.game import Game, Line
from rotonde.core.messages import Message, say
from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.express import notation
from rotonde.games.express.cards import CARDS, DISASTERS, SWAP, THEFT
from rotonde.games.express.game import Express
from rotonde.games.express.pieces import Phase
from rotonde.games.express.puzzle import codec, generate, greedy, moves, reach, themes, upper_bound
from rotonde.games.express.rules import drawing, flow, going_out
from rotonde.games.express.state import ExpressState
from rotonde.puzzles.digits import Packer, Unpacker
from rotonde.puzzles.solo import Solo

#: Verbs that share the text of a first hint.
_NUDGES = {
    **dict.fromkeys(("draw", "take"), "draw"),
    **dict.fromkeys(("engine", "diesel"), "engine"),
    **dict.fromkeys(("discard", "out", "keep", "done"), "end"),
    **dict.fromkeys(("repair", "accept"), "defend"),
    **{CARDS[card]: "disaster" for card in DISASTERS},
}
#: What `glance` charges for a locomotive taken back, in points. It is less than any gain.
_LIFT_PENALTY = 1e-4
#: The start of another seat's turn, which in a puzzle never comes.
_HANDING_OVER = ("express.log.turn", "express.log.skipped")


class ExpressSolo(Solo[ExpressState]):
    """The turn that a turntable gives is part of the puzzle's one turn."""

    game_type = Express
    longest_horizon = 1
    idle_verbs = ("done", "ready", "discard", "draw")
    effort = 9_000
    grades = (6.4, 8.5, 11.0, 14.0)

    @classmethod
    def can_start(cls, state: ExpressState) -> bool:
        return state.phase is Phase.DRAW

    @classmethod
    def pack(cls, state: ExpressState, turns: int, out: Packer) -> None:
        codec.pack(state, out)

    def unpack(self, game: Game, turns: int, source: Unpacker) -> ExpressState:
        assert isinstance(game, Express)
        return codec.unpack(game, source)

    def play(self, state: ExpressState, move: Move, turns: int) -> bool:
        finished = state.turns
        if move == notation.OUT:
            # The deal is not scored: the other hands hold stand-ins.
            going_out.lay_last_card(state)
            state._moves = None
            return True
        reply: Move | None = move
        while reply:
            state._moves = None
            flow.apply(state, reply)
            reply = reach.answer(state)
        if state.turns == finished or (move == notation.TURNTABLE and state.phase is Phase.DRAW):
            return False
        state.seat = state.active = 0
        while state.events and state.events[-1].key in _HANDING_OVER:
            state.events.pop()
        return True

    def score(self, state: ExpressState) -> int:
        return greedy.score(state)

    def coming(self, state: ExpressState, turns: int) -> Json:
        """The top discard is left out, since it lies face up."""
        draws, cards = reach.draws_left(state), reach.cards(state)
        stock = reach.top(state.stock, drawing.CARDS_DRAWN * draws)
        playable = [] if state.is_first_turn else [card for card in DISASTERS if card in cards]
        repairs = [
            [seat, CARDS[car]]
            for seat in range(1, state.game.players)
            for disaster in playable
            if disaster in (THEFT, SWAP) or seat % state.game.sides == 0
            if (car := state.game.components.remedies[disaster]) in state.hands[seat]
        ]
        return {
            "stock": [CARDS[card] for card in stock],
            "discards": [CARDS[card] for card in reach.top(state.discards, draws)[1:]],
            "repairs": repairs,
        }

    def key(self, state: ExpressState) -> Hashable:
        """Trains may change places, but for the one that a disaster names."""
        new = state.new_locomotives
        trains = [(t.side, t.cars, t.locomotive or (), t.number in new) for t in state.trains.values()]
        table = tuple(state.trains.items()) if state.attack else tuple(sorted(trains))
        turn = state.phase, state.maintained, state.answer, state.attack
        return tuple(state.hand), table, state.crews[0], len(state.stock), tuple(state.discards), turn

    def lines(self, state: ExpressState, turns: int) -> Iterable[Line]:
        return moves.lines(state)

    @cached_property
    def _cost_limit(self) -> int:
        return upper_bound.cost_limit(self.opening)

    def upper_bound(self, state: ExpressState, turns: int) -> int | None:
        return upper_bound.bound(state, self._cost_limit)

    def glance(self, state: ExpressState) -> float:
        """A player who does not think ahead takes a locomotive back only for a gain at once."""
        return greedy.glance(state) - _LIFT_PENALTY * sum(
            number in self.opening.trains for number in state.headless
        )

    @classmethod
    def candidate(cls, chance: Chance, grade: int) -> tuple[ExpressState, int] | None:
        state = generate.candidate(chance, grade)
        return None if state is None else (state, 1)

    def idea(self, solution: Line, events: Sequence[Event]) -> str:
        return themes.theme(self.opening, solution)

    def nudge(self, state: ExpressState, solution: Line) -> Message:
        verb = solution[0].verb
        return say(f"express.puzzle.nudge.{_NUDGES.get(verb, verb)}")
