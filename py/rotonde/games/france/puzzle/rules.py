"""How a puzzle of Les Aventuriers du Rail France is played and scored."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from rotonde.core.chance import Chance
from rotonde.core.game import Game, Line
from rotonde.core.messages import Message, say
from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.france.cards import CARDS
from rotonde.games.france.game import France
from rotonde.games.france.puzzle import codec, generate, moves, themes, upper_bound
from rotonde.games.france.rules import scoring
from rotonde.games.france.scenario import is_at_rest
from rotonde.games.france.state import FranceState
from rotonde.puzzles.digits import Packer, Unpacker
from rotonde.puzzles.solo import Solo

#: Verbs that share the text of a first hint.
_NUDGES = {"take": "draw", "trio": "pay"}


class FranceSolo(Solo[FranceState]):
    game_type = France
    longest_horizon = 4
    idle_verbs = ("draw", "take")
    effort = 13_500
    grades = (9.0, 12.0, 15.0, 17.5)

    def __init__(self, game: Game, turns: int, source: Unpacker) -> None:
        super().__init__(game, turns, source)
        opening = self.opening
        shown = codec.reach(opening.row, opening.deck[::-1], turns)
        #: How many cards lie under those that the puzzle shows.
        self._out_of_reach = len(opening.deck) - shown
        self._draw_worth = upper_bound.draw_worth([*opening.row, *opening.deck[self._out_of_reach :]])
        self._scores: dict[tuple[int, tuple[int, ...]], int] = {}

    @classmethod
    def can_start(cls, state: FranceState) -> bool:
        return is_at_rest(state)

    @classmethod
    def pack(cls, state: FranceState, turns: int, out: Packer) -> None:
        codec.pack(state, turns, out)

    def unpack(self, game: Game, turns: int, source: Unpacker) -> FranceState:
        assert isinstance(game, France)
        return codec.unpack(game, turns, source)

    def play(self, state: FranceState, move: Move, turns: int) -> bool:
        state._moves = None
        state.apply(move)
        if state.seat == 0:
            return False
        if state.seat is not None:
            # The rivals' turns go by, and with them all of a last round but seat 0's own turn.
            state.seat, state.passes, state.idle = 0, 0, 0
            state.turns_left = state.turns_left and 1
        return True

    @cached_property
    def _earned_before(self) -> int:
        done = [ticket for ticket in scoring.ticket_scores(self.opening, 0) if ticket.is_completed]
        return scoring.route_points(self.opening, 0) + sum(ticket.points for ticket in done)

    def score(self, state: FranceState) -> int:
        """New routes, and the tickets that were open or are drawn, for or against. No longest path."""
        if (key := (state.built[0], state.tickets[0])) not in self._scores:
            in_tickets = sum(ticket.points for ticket in scoring.ticket_scores(state, 0))
            self._scores[key] = scoring.route_points(state, 0) + in_tickets - self._earned_before
        return self._scores[key]

    def coming(self, state: FranceState, turns: int) -> Json:
        deck, tickets = state.deck[self._out_of_reach :][::-1], state.game.components.tickets
        shown = codec.reach(state.row, deck, turns if state.turns_left is None else 1)
        return {
            "deck": [CARDS[card] for card in deck[:shown]],
            "tickets": [tickets[ticket].id for pile in state.stock for ticket in pile],
        }

    def view(self, state: FranceState) -> Json:
        """The end of a game turns up the rivals' tickets, which here are only stand-ins."""
        view = state.view(0)
        for rival in view["seats"][1:]:
            rival.pop("tickets", None)
        return view

    def key(self, state: FranceState) -> Hashable:
        cards = tuple(state.hands[0]), tuple(sorted(state.row)), len(state.deck)
        under_way = state.second_card, state.claim, state.offered[0], state.turns_left
        return state.built[0], state.stations, state.tickets[0], state.stock, cards, under_way

    @cached_property
    def _wanted(self) -> int:
        return themes.cheapest_ways(self.opening)

    def lines(self, state: FranceState, turns: int) -> Iterable[Line]:
        # Of the turns left, one goes on the station and one on the route.
        affordable = upper_bound.affordable(
            state, upper_bound.spaces_drawn(max(0, turns - 2), self._draw_worth)
        )
        return moves.lines(state, turns, self._wanted, affordable)

    def upper_bound(self, state: FranceState, turns: int) -> int:
        return self.score(state) + upper_bound.most_gained(state, turns, self._draw_worth)

    def glance(self, state: FranceState) -> float:
        """A player who follows each ticket's cheapest way, and collects the cards for it."""
        return self.score(state) + themes.progress(state, self._wanted)

    @classmethod
    def candidate(cls, chance: Chance, grade: int) -> tuple[FranceState, int] | None:
        return generate.candidate(chance, grade)

    def idea(self, solution: Line, events: Sequence[Event]) -> str:
        return themes.theme(self.opening, solution, events)

    def nudge(self, state: FranceState, solution: Line) -> Message:
        verb = solution[0].verb
        return say(f"france.puzzle.nudge.{_NUDGES.get(verb, verb)}")
