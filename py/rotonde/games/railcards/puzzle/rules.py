"""The rules of a puzzle of rail cards. Each game adds its traits, and how it sketches a position."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar

from rotonde.core.chance import Chance
from rotonde.core.game import Game, Line
from rotonde.core.messages import Message
from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.puzzle import codec, foresight, generate, moves, themes, upper_bound
from rotonde.games.railcards.puzzle.traits import ROBBING, TURNING, Traits
from rotonde.games.railcards.rules import cargo
from rotonde.games.railcards.ruleset import ALLOW
from rotonde.games.railcards.state import RailState
from rotonde.puzzles.digits import Packer, Unpacker
from rotonde.puzzles.solo import Solo


class RailSolo(Solo[RailState]):
    longest_horizon = 1
    idle_verbs = ("end", "pass", "draw")
    traits: ClassVar[Traits]

    def __init__(self, game: Game, turns: int, source: Unpacker) -> None:
        super().__init__(game, turns, source)
        self._rivals_cargo = _rivals_cargo(self.opening)
        self._has_effects = bool(self.traits.powers_in_play(self.opening))

    @classmethod
    def can_start(cls, state: RailState) -> bool:
        return state.seat is not None and not state.pending

    @classmethod
    def pack(cls, state: RailState, turns: int, out: Packer) -> None:
        codec.pack(state, out)

    def unpack(self, game: Game, turns: int, source: Unpacker) -> RailState:
        assert isinstance(game, RailGame)
        return codec.unpack(game, source)

    def play(self, state: RailState, move: Move, turns: int) -> bool:
        foresight.replenish(state, self.opening.deck)
        state.apply(move)
        while state.seat not in (0, None):
            state.apply(rivals_answer(state))
        return state.seat is None

    def score(self, state: RailState) -> int:
        lost = self._rivals_cargo - _rivals_cargo(state) if self.traits.scores_losses else 0
        return state.worth(state.delivered[0]) + lost

    def coming(self, state: RailState, turns: int) -> Json:
        cards, powers = state.game.cards, self.traits.powers_in_play(state)
        hands = state.hands[1:] if powers & ROBBING else []
        may_turn = powers & TURNING or moves.may_lighten(state)
        deck = foresight.upcoming(state, self.opening.deck) if may_turn else []
        return {
            "deck": [cards[card].traction for card in deck],
            "hands": [[cards[card].id for card in hand] for hand in hands],
        }

    def view(self, state: RailState) -> Json:
        shown = state.copy()
        shown.seen[0] = frozenset(card for hand in state.hands for card in hand)
        return shown.view(0)

    def key(self, state: RailState) -> Hashable:
        cards = state.game.cards
        # Only an effect cares which card bears a track, or what lies beneath it.
        table = frozenset(
            state.table.items()
            if self._has_effects
            else ((cell, top.track, cards[top.card].is_crossing) for cell, (*_, top) in state.table.items())
        )
        trains = frozenset(state.train), *state.trains[1:]
        held = *state.hands, *trains, *state.kits, state.barred
        turned = state.deck[-1] if state.deck else foresight.upcoming(state, self.opening.deck)[0]
        return self.score(state), state.poses, held, table, state.checks, turned, *state.pending

    def lines(self, state: RailState, turns: int) -> Iterable[Line]:
        return moves.lines(state, self.traits, foresight.upcoming(state, self.opening.deck))

    def upper_bound(self, state: RailState, turns: int) -> int:
        return self.score(state) + upper_bound.most_to_gain(state, self.traits)

    def glance(self, state: RailState) -> float:
        """Wagons count for more as they near their stations, if a card is left to take them there."""
        if state.seat is None:
            return self.score(state)
        cards, here, due = state.game.cards, geo.pose_cell(state.poses[0]), cargo.due(state)
        can_drive = any(cards[card].traction >= state.load(0) - len(due) for card in state.hand)
        potential = moves.cargo_potential(state, here) if can_drive else 0
        return self.score(state) + 0.99 * state.worth(due) + potential + 0.1 * len(state.hand)

    @classmethod
    def candidate(cls, chance: Chance, grade: int) -> tuple[RailState, int] | None:
        state = generate.prefilter(cls, lambda: cls.sketch(chance, grade), grade)
        return None if state is None else (state, 1)

    @classmethod
    @abstractmethod
    def sketch(cls, chance: Chance, grade: int) -> RailState:
        """A likely position, which has not been solved."""

    def idea(self, solution: Line, events: Sequence[Event]) -> str:
        return themes.theme(self.opening, self.traits, solution, events)

    def nudge(self, state: RailState, solution: Line) -> Message:
        return Message(f"{state.game.id}.puzzle.nudge.{themes.first_step(state, solution)}", {})


def _rivals_cargo(state: RailState) -> int:
    return state.worth([card for train in state.trains[1:] for card in train])


def rivals_answer(state: RailState) -> Move:
    """A rival forbids an effect whenever he can, never redirects one, and gives up his cheapest wagon."""
    if state.task.kind == "lose":
        cheapest = min(state.trains[state.task.seat], key=lambda card: state.game.cards[card].value)
        return state.game.card_move["lose"](cheapest)
    return ALLOW if state.task.kind == "redirect" else next(move for move in state.moves() if move != ALLOW)
