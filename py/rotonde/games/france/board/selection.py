"""What the player has half chosen, and what follows from it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rotonde.core.bits import each, set_of
from rotonde.core.moves import Move
from rotonde.games.france import bills
from rotonde.games.france.bills import Bill, Step
from rotonde.games.france.board.known import Known
from rotonde.games.france.cards import CARDS, COLOURS, GREY, LOCOMOTIVE, TGV, Cards
from rotonde.games.france.rules import claims, drawing, tickets
from rotonde.ui.actions import Action, Kind

#: What is being prepared when no route or town is chosen yet.
BUILD, STATION, TICKETS = "build", "station", "tickets"

#: The actions. Routes, towns and tickets go by their ids.
AIM, ROUTE, TOWN, TICKET = (Kind(name, str) for name in ("aim", "route", "town", "ticket"))
SEAT = Kind("seat", int)
#: To look at a kind of card, or to lay one towards a payment; and to take one back.
CARD, UNLAY = (Kind[int](name, CARDS.index, CARDS.__getitem__) for name in ("card", "unlay"))
#: To put a payment together by hand.
LAY = Action("lay")


class Selection(NamedTuple):
    aim: str | None = None
    route: int | None = None
    town: int | None = None
    #: The kind of card that was tapped: its routes are lit, and a payment uses it if it can.
    card: int | None = None
    #: The cards of a payment that is being put together by hand, in place of the one proposed.
    laid: Cards | None = None
    #: The tickets that are ticked to be kept.
    kept: frozenset[int] = frozenset()
    #: The ticket and the seat that are being looked at.
    ticket: int | None = None
    seat: int | None = None
    #: The card move that a hint points to.
    hinted: Move | None = None

    def cleared(self) -> "Selection":
        return Selection(kept=self.kept, ticket=self.ticket)


class Purchase(NamedTuple):
    """A payment as it stands in the selection."""

    claim: claims.Claim
    #: What is owed, and the cards that are there to pay it.
    bill: Bill
    hand: Cards
    cards: Cards
    #: None while the cards are no payment.
    steps: tuple[Step, ...] | None


@lru_cache(maxsize=256)
def _pays_after_trio(bill: Bill, rest: tuple[int, ...]) -> bool:
    left = bill._replace(owed=bill.owed - 1, symbols=max(0, bill.symbols - 1), tgv=bills.TgvRate.BARRED)
    return not left.owed or bills.can_pay(left, rest)


class Offer:
    def __init__(self, known: Known, moves: Sequence[Move], selection: Selection) -> None:
        self.known, self.state, self.network = known, known.state, known.network
        self.moves = moves
        self.selection: Selection = selection
        self.is_choosing = bool(moves and self.state.offered[self.state.active])
        self.claimable = set_of(self.network.route_index[m.args[0]] for m in moves if m.verb == "claim")
        self.may_place = any(move.verb == "station" for move in moves)

    def allows(self, aim: str) -> bool:
        return {
            BUILD: bool(self.claimable),
            STATION: self.may_place,
            TICKETS: tickets.DRAW_TICKETS in self.moves,
        }[aim]

    def repeats(self, move: Move) -> bool:
        """Whether two quick taps mean it twice, as they do the turn's first blind draw."""
        return move == drawing.DRAW and move in self.moves and not self.state.second_card

    @property
    def route(self) -> int | None:
        return self.state.claim.route if self.state.claim else self.selection.route

    @property
    def is_open(self) -> bool:
        """Whether the viewer is asked what to do with the turn, and has nothing to confirm."""
        is_confirming = self.route is not None or self.selection.town is not None
        return bool(self.moves) and not (self.is_choosing or is_confirming or self.selection.aim == TICKETS)

    def _proposal(self, bill: Bill, hand: Sequence[int]) -> tuple[Step, ...] | None:
        worth, card = self.known.worth[:], self.selection.card
        if self.route is not None and self.network.routes[self.route].is_tunnel:
            # A long suit leaves something for the surcharge.
            worth[:LOCOMOTIVE] = [1 - 0.001 * hand[colour] for colour in COLOURS]
        if card is None:
            return bills.cheapest(bill, hand, worth)
        worth[card] = 0.01
        if card not in COLOURS:
            return bills.cheapest(bill, hand, worth)
        steps = bills.cheapest(bill, hand, worth) if bill.colour in (card, GREY) else None
        if steps and bills.cards_of(steps)[card]:
            return steps
        # It was asked for, so it is used even where that is dear: one trio of it, if that will do.
        fewer = [min(held, bills.TRIO) if kind == card else held for kind, held in enumerate(hand)]
        if bills.can_pay(bill, fewer):
            hand, worth[card] = fewer, -100
        return bills.cheapest(bill, hand, worth)

    @cached_property
    def purchase(self) -> Purchase | None:
        """None unless the viewer can pay for the route in question."""
        state, route = self.state, self.route
        if route is None or not self.moves or not (state.claim or self.claimable >> route & 1):
            return None
        claim = state.claim or claims.Claim(route)
        bill, spare = claims.bill_of(state, claim), claims.spare_cards(state, claim)
        if (laid := self.selection.laid) is not None:
            return Purchase(claim, bill, spare, laid, bills.exactly(bill, laid, spare))
        steps = self._proposal(bill, spare)
        return None if steps is None else Purchase(claim, bill, spare, bills.cards_of(steps), steps)

    @cached_property
    def lit(self) -> int:
        """The routes that can be built: all of them, or those that take the card that was tapped."""
        card, network = self.selection.card, self.network
        if self.route is not None or card is None:
            return self.claimable if self.selection.aim == BUILD else 0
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
        # A trio of one colour is a poor use of it, which `lit_for_trio` shows more faintly.
        return set_of(
            route
            for route, price in prices.items()
            if any(step.card == card and (card == TGV or not step.is_trio) for step in ways[price])
        )

    @cached_property
    def lit_for_trio(self) -> int:
        """The other routes that take the card that was tapped: three of it stand for a locomotive there."""
        card, hand = self.selection.card, self.state.hands[self.state.active]
        if self.route is not None or card is None or card not in COLOURS or hand[card] < bills.TRIO:
            return 0
        rest = bills.without(hand, Step(card, bills.TRIO))
        prices = {n: bills.price(self.network.routes[n]) for n in each(self.claimable & ~self.lit)}
        return set_of(route for route, price in prices.items() if _pays_after_trio(price, tuple(rest)))

    def confirmed(self) -> list[Move]:
        """The moves that the selection stands for; none while it is unfinished."""
        state, selection, purchase = self.state, self.selection, self.purchase
        if purchase and purchase.steps is not None:
            first = [] if state.claim else [state.game.claim_moves[purchase.claim.route]]
            return [*first, *(step.move for step in purchase.steps)]
        if self.is_choosing:
            return [tickets.keep_move(state, selection.kept)]
        if selection.town is not None:
            return [state.game.station_moves[selection.town]]
        return [tickets.DRAW_TICKETS] if selection.aim == TICKETS else []
