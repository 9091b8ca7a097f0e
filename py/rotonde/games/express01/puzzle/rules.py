"""The rules of a puzzle: one or two turns, scored by the gain in lead over the richest rival."""

from collections.abc import Hashable, Iterable, Sequence

from rotonde.core.chance import Chance
from rotonde.core.game import Game, Line
from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.express01.game import Express01
from rotonde.games.express01.puzzle import codec, generate, moves, themes, upper_bound
from rotonde.games.express01.puzzle import turns as playing
from rotonde.games.express01.state import Express01State
from rotonde.puzzles.digits import Packer, Unpacker
from rotonde.puzzles.solo import Solo


class Express01Solo(Solo[Express01State]):
    game_type = Express01
    longest_horizon = 2
    idle_verbs = ("end", "decline")
    effort = 5_000
    grades = (9.0, 11.0, 13.0, 15.5)

    def __init__(self, game: Game, turns: int, source: Unpacker) -> None:
        super().__init__(game, turns, source)
        self._first_lead = playing.lead(self.opening)

    @classmethod
    def can_start(cls, state: Express01State) -> bool:
        return any(state.bases) and not state.actions

    @classmethod
    def pack(cls, state: Express01State, turns: int, out: Packer) -> None:
        codec.pack(state, out)

    def unpack(self, game: Game, turns: int, source: Unpacker) -> Express01State:
        assert isinstance(game, Express01)
        return codec.unpack(game, source)

    def play(self, state: Express01State, move: Move, turns: int) -> bool:
        return playing.play(state, move)

    def score(self, state: Express01State) -> int:
        """How much the lead over the richest rival has grown."""
        return playing.lead(state) - self._first_lead

    def coming(self, state: Express01State, turns: int) -> Json:
        """Nothing is hidden in this game. The score is easier to follow with the lead that it counts from."""
        return {"first_lead": self._first_lead}

    def key(self, state: Express01State) -> Hashable:
        """The order of the piles, and that of play, only matter before a card is taken and then spent."""
        west = state.game.chart.west
        may_take = state.owed or state.may_declare or (west and not any(b & west for b in state.bases))
        shares = tuple((held & of).bit_count() for held in state.portfolios for of in state.game.deck.shares)
        cards = state.hands[0], tuple(map(int.bit_count, state.hands)), state.stock, state.engine, shares
        under_way = state.actions, state.site, state.bill, state.second_link, state.owed
        order = state.actions in ("", "C") and (state.order, state.may_declare and (state.running,))
        return state.laid, cards, under_way, order, tuple(state.piles) if may_take else ()

    def lines(self, state: Express01State, turns: int) -> Iterable[Line]:
        return moves.lines(state, turns)

    def upper_bound(self, state: Express01State, turns: int) -> int | None:
        lead = upper_bound.best_lead(state, turns)
        return None if lead is None else lead - self._first_lead

    def glance(self, state: Express01State) -> float:
        return min(playing.leads(state))

    @classmethod
    def candidate(cls, chance: Chance, grade: int) -> tuple[Express01State, int] | None:
        return generate.candidate(cls, chance, grade)

    def idea(self, solution: Line, events: Sequence[Event]) -> str:
        return themes.theme_of(self.opening, solution)
