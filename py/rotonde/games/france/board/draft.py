"""What the player has half chosen, and what follows from it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from rotonde.core.moves import Move
from rotonde.core.reading import Json
from rotonde.games.france import bills
from rotonde.games.france.bills import Bill, Step
from rotonde.games.france.cards import COLOURS, GREY, LOCOMOTIVE, TGV
from rotonde.games.france.network import each, set_of
from rotonde.games.france.rules import claims, routes, tickets
from rotonde.games.france.state import FranceState

#: What is being prepared when no route or town is chosen yet.
BUILD, STATION, TICKETS = "build", "station", "tickets"


class Draft(NamedTuple):
    aim: str | None = None
    route: int | None = None
    town: int | None = None
    #: The kind of card that was tapped: its routes are lit, and a payment uses it if it can.
    card: int | None = None
    #: A payment that is being put together by hand, in place of the one proposed.
    steps: tuple[Step, ...] | None = None
    #: The tickets that are ticked to be kept.
    kept: frozenset[int] = frozenset()
    #: The ticket and the seat that are being looked at.
    ticket: int | None = None
    seat: int | None = None
    #: The card move that a hint points to.
    hinted: Move | None = None

    def cleared(self) -> "Draft":
        return Draft(kept=self.kept, ticket=self.ticket)


class Known:
    """One seat's view of one position, with what is worked out from it."""

    def __init__(self, state: FranceState, view: Json, viewer: int | None) -> None:
        self.state, self.view, self.viewer = state, view, viewer
        self.game, self.network = state.game, state.game.network
        self._ways: dict[int, int | None] = {}

    @cached_property
    def holders(self) -> dict[int, int]:
        """Each ticket that can be seen, held or on offer, with its seat."""
        state = self.state
        return {
            t: seat for seat in range(self.game.players) for t in (*state.offered[seat], *state.tickets[seat])
        }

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


class Purchase(NamedTuple):
    """A payment as it stands in the draft."""

    claim: claims.Claim
    steps: tuple[Step, ...]
    #: What those steps leave to pay, and in the hand.
    bill: Bill
    spare: Sequence[int]


class Offer:
    def __init__(self, known: Known, moves: Sequence[Move], draft: Draft) -> None:
        self.known, self.state, self.network = known, known.state, known.network
        self.moves, self.draft = moves, draft
        self.is_choosing = bool(moves and self.state.offered[self.state.active])
        self.claimable = set_of(self.network.route_index[m.args[0]] for m in moves if m.verb == "claim")
        self.may_place = any(move.verb == "station" for move in moves)

    @property
    def route(self) -> int | None:
        return self.state.claim.route if self.state.claim else self.draft.route

    def _proposal(self, bill: Bill, hand: Sequence[int]) -> tuple[Step, ...] | None:
        worth = self.known.worth[:]
        if self.draft.card is not None:
            worth[self.draft.card] = 0.01
        return bills.cheapest(bill, hand, worth)

    @cached_property
    def purchase(self) -> Purchase | None:
        """None unless the viewer can pay for the route in question."""
        state, route = self.state, self.route
        if route is None or not self.moves or not (state.claim or self.claimable >> route & 1):
            return None
        claim = state.claim or claims.Claim(route)
        bill, spare = claims.bill_of(state, claim), claims.spare_cards(state, claim)
        steps = self._proposal(bill, spare) if self.draft.steps is None else self.draft.steps
        if steps is None:
            return None
        for step in steps:
            bill = bill.after(step)
        return Purchase(claim, steps, bill, bills.without(spare, *steps))

    @cached_property
    def lit(self) -> int:
        """The routes that can be built: all of them, or those that take the card that was tapped."""
        card, network = self.draft.card, self.network
        if self.route is not None or card is None:
            return self.claimable if self.draft.aim == BUILD else 0
        if card == LOCOMOTIVE:
            return self.claimable
        hand = self.state.hands[self.state.active]
        suited = (
            self.claimable
            if card == TGV
            else self.claimable & (network.of_colour[card] | network.of_colour[GREY])
        )
        prices = {route: bills.price(network.routes[route]) for route in each(suited)}
        ways = {price: self._proposal(price, hand) or () for price in dict.fromkeys(prices.values())}
        return set_of(
            r for r, price in prices.items() if any(s.card == card and not s.is_trio for s in ways[price])
        )

    def confirmed(self) -> list[Move]:
        """The moves that the draft stands for; none while it is unfinished."""
        state, draft, purchase = self.state, self.draft, self.purchase
        if purchase and not purchase.bill.owed:
            first = [] if state.claim else [state.game.claim_moves[purchase.claim.route]]
            return [*first, *(step.move for step in purchase.steps)]
        if self.is_choosing:
            return [tickets.keep_move(state, draft.kept)]
        if draft.town is not None:
            return [state.game.station_moves[draft.town]]
        return [tickets.DRAW_TICKETS] if draft.aim == TICKETS else []
