"""What one seat can work out from its view: the ways of its tickets, and what its cards are worth."""

from collections.abc import Iterable
from functools import cached_property

from rotonde.core.reading import Json
from rotonde.games.france.cards import CARDS, COLOURS
from rotonde.games.france.rules import routes
from rotonde.games.france.state import FranceState
from rotonde.ui.board import Standing


class Known:
    def __init__(
        self, state: FranceState, view: Json, viewer: int | None, puzzle: Standing | None = None
    ) -> None:
        self.state, self.view, self.viewer = state, view, viewer
        self.game, self.network = state.game, state.game.network
        self._ways: dict[int, int | None] = {}
        self.puzzle, self.is_puzzle = puzzle, puzzle is not None

    @cached_property
    def deck(self) -> list[int]:
        """The top cards, in order, which only a puzzle shows."""
        names = self.puzzle.coming.get("deck", ()) if self.puzzle else ()
        return [CARDS.index(name) for name in names]

    @cached_property
    def stock(self) -> list[int]:
        """The tickets that would be drawn, which only a puzzle shows."""
        names = self.puzzle.coming.get("tickets", ()) if self.puzzle else ()
        return [self.game.components.ticket_index[name] for name in names]

    @property
    def is_over(self) -> bool:
        return self.state.seat is None or (self.puzzle is not None and not self.puzzle.turns)

    @cached_property
    def holders(self) -> dict[int, int]:
        """Each ticket that can be seen, held, on offer or in a puzzle's stock, with its seat."""
        state, seats = self.state, range(self.game.players)
        held = {t: seat for seat in seats for t in (*state.offered[seat], *state.tickets[seat])}
        return held | dict.fromkeys(self.stock, 0)

    def way(self, ticket: int) -> int | None:
        """The cheapest way that is still open for a ticket, built routes included."""
        if ticket not in self._ways:
            self._ways[ticket] = self._way(ticket, self.state.built[self.holders[ticket]])
        return self._ways[ticket]

    def _way(self, ticket: int, owned: int) -> int | None:
        free = routes.open_to(self.state, self.holders[ticket])
        return self.network.cheapest_way(self.game.components.tickets[ticket].ends, owned, free)

    def missing(self, ticket: int) -> int | None:
        """The wagons that this way still takes; None if there is no way."""
        way = self.way(ticket)
        return None if way is None else self.network.spaces(way & ~self.state.built[self.holders[ticket]])

    def plan(self, seat: int, wanted: Iterable[int]) -> int:
        """Routes to build for all these tickets, the longest first so that the others share its track."""
        planned = built = self.state.built[seat]
        for ticket in sorted(wanted, key=lambda ticket: -self.game.components.tickets[ticket].points):
            planned |= self._way(ticket, planned) or 0
        return planned & ~built

    @cached_property
    def worth(self) -> list[float]:
        """A locomotive is worth the two cards that it costs to draw.

        Between colours, spend those that the tickets do not call for, and then the smaller pile.
        """
        assert self.viewer is not None
        plan, hand = self.plan(self.viewer, self.state.tickets[self.viewer]), self.state.hands[self.viewer]
        colours = [1 + 0.04 * bool(plan & self.network.of_colour[c]) + 0.001 * hand[c] for c in COLOURS]
        return [*colours, 2.2, 2.15]
