"""From a tap to a new selection, a move, or the rule that stands in the way."""

from collections.abc import Sequence

from rotonde.core.bits import each
from rotonde.core.messages import say
from rotonde.core.moves import Move
from rotonde.games.france import bills
from rotonde.games.france.board import describe
from rotonde.games.france.board.selection import (
    AIM,
    BUILD,
    CARD,
    LAY,
    ROUTE,
    SEAT,
    TICKET,
    TICKETS,
    TOWN,
    UNLAY,
    Offer,
    Selection,
)
from rotonde.games.france.cards import counted
from rotonde.games.france.rules import drawing, refusals, tickets
from rotonde.games.france.rules.refusals import why
from rotonde.ui.actions import CANCEL, CONFIRM, PLAY, Actions, Response

ACTIONS = Actions[Offer, Selection](lambda offer: offer.selection)


def _refused(offer: Offer, move: Move) -> Response[Selection]:
    """The selection goes, as it would have if the move had been played."""
    if not offer.moves:
        return Response(offer.selection, remark=why("end.over" if offer.known.is_over else "turn.wait"))
    return Response(offer.selection.cleared(), remark=offer.state.refusal(move))


@ACTIONS.on(PLAY)
def _play(offer: Offer, moves: Sequence[Move]) -> Response[Selection]:
    first = moves[0]
    if first in offer.moves:
        return Response(offer.selection, moves)
    if not offer.moves and (first == drawing.DRAW or any(first in place for place in drawing.TAKE)):
        return Response(offer.selection, remark=describe.about_pile(offer.state, first))
    return _refused(offer, first)


def _lane(offer: Offer, route: int) -> int:
    """A finger covers both halves of a double route, so a tap means the half that can be built."""
    if (offer.claimable | offer.state.taken) >> route & 1:
        return route
    return next(iter(each(offer.network.between[route] & offer.claimable & ~offer.state.taken)), route)


@ACTIONS.on(ROUTE)
def _route(offer: Offer, name: str) -> Response[Selection]:
    state, selection, route = offer.state, offer.selection, _lane(offer, offer.network.route_index[name])
    if selection.route == route:
        return Response(selection.cleared())
    if offer.claimable >> route & 1:
        card = selection.card if (offer.lit | offer.lit_for_trio) >> route & 1 else None
        return Response(selection.cleared()._replace(route=route, card=card))
    if not offer.moves or offer.is_choosing:
        return Response(selection.cleared()._replace(route=route), remark=describe.about_route(state, route))
    if state.claim or state.second_card:
        return _refused(offer, state.game.claim_moves[route])
    return Response(selection.cleared(), remark=describe.refused_route(state, route))


@ACTIONS.on(TOWN)
def _town(offer: Offer, name: str) -> Response[Selection]:
    town = offer.network.place_index[name]
    move = offer.state.game.station_moves[town]
    if offer.selection.town == town:
        return Response(offer.selection.cleared())
    return (
        Response(offer.selection.cleared()._replace(town=town))
        if move in offer.moves
        else _refused(offer, move)
    )


@ACTIONS.on(CARD)
def _card(offer: Offer, card: int) -> Response[Selection]:
    selection = offer.selection
    if selection.laid is not None:
        return _lay(offer, card, 1)
    if selection.card == card:
        return Response(selection._replace(card=None))
    if offer.purchase:
        return Response(selection._replace(card=card))
    if offer.claimable:
        return Response(selection.cleared()._replace(card=card))
    state, held = offer.state, offer.state.hands[offer.known.viewer or 0][card]
    told = say("france.about.held", card=describe.about_card(card, held))
    could_build = offer.moves and not (state.claim or state.second_card or offer.is_choosing)
    return Response(selection, remark=why("routes.card", card=told) if could_build else told)


@ACTIONS.on(TICKET)
def _ticket(offer: Offer, name: str) -> Response[Selection]:
    selection, ticket = offer.selection, offer.state.game.components.ticket_index[name]
    if offer.is_choosing and ticket in offer.state.offered[offer.state.active]:
        shown = None if ticket in selection.kept else ticket
        return Response(selection._replace(kept=selection.kept ^ {ticket}, ticket=shown, route=None))
    if selection.ticket == ticket:
        return Response(selection._replace(ticket=None, seat=None))
    # Otherwise the question's note, or the score sheet, tells how it stands.
    is_told = offer.is_open or offer.state.seat is None
    remark = None if is_told else describe.about_ticket(offer.known, ticket)
    route = selection.route if offer.purchase else None
    return Response(selection._replace(ticket=ticket, seat=None, route=route), remark=remark)


@ACTIONS.on(SEAT)
def _seat(offer: Offer, seat: int) -> Response[Selection]:
    if offer.selection.seat == seat:
        return Response(offer.selection._replace(seat=None))
    return Response(
        offer.selection._replace(seat=seat, ticket=None), remark=describe.about_seat(offer.known, seat)
    )


@ACTIONS.on(AIM)
def _aim(offer: Offer, aim: str) -> Response[Selection]:
    state = offer.state
    if offer.allows(aim):
        return Response(offer.selection.cleared()._replace(aim=None if offer.selection.aim == aim else aim))
    if not offer.moves and aim == TICKETS:
        return Response(offer.selection, remark=describe.about_pile(state, tickets.DRAW_TICKETS))
    if not offer.moves or state.claim or state.second_card or offer.is_choosing or aim == TICKETS:
        return _refused(offer, tickets.DRAW_TICKETS)
    return Response(
        offer.selection, remark=why("routes.none") if aim == BUILD else refusals.no_station(state)
    )


def _lay(offer: Offer, card: int, count: int) -> Response[Selection]:
    """Put one more card towards the payment, or take one back."""
    selection, purchase = offer.selection, offer.purchase
    if not purchase or selection.laid is None:
        return Response(selection)
    laid = [n + count * (kind == card) for kind, n in enumerate(selection.laid)]
    return Response(selection._replace(laid=laid) if 0 <= laid[card] <= purchase.hand[card] else selection)


@ACTIONS.on(UNLAY)
def _unlay(offer: Offer, card: int) -> Response[Selection]:
    return _lay(offer, card, -1)


@ACTIONS.when(LAY)
def _pay_by_hand(offer: Offer) -> Response[Selection]:
    selection = offer.selection
    return Response(selection._replace(laid=counted(()), card=None) if offer.purchase else selection)


@ACTIONS.when(CONFIRM)
def _confirm(offer: Offer) -> Response[Selection]:
    return Response(offer.selection, offer.confirmed())


@ACTIONS.when(CANCEL)
def _cancel(offer: Offer) -> Response[Selection]:
    return Response(offer.selection.cleared())


def selection_for(offer: Offer, moves: Sequence[Move]) -> Selection:
    """The selection that shows a hint."""
    first, game = moves[0], offer.state.game
    steps = tuple(bills.Step.of(move) for move in moves if move.verb in ("pay", "trio"))
    if steps:
        selection = Selection(
            route=game.network.route_index[first.args[0]] if first.verb == "claim" else None
        )
        # It looks as it would after a tap on the route, unless it pays with other cards.
        proposed = Offer(offer.known, offer.moves, selection).purchase
        return (
            selection
            if proposed and proposed.steps == steps
            else selection._replace(laid=bills.cards_of(steps))
        )
    if first.verb == "keep":
        return Selection(kept=frozenset(game.components.ticket_index[name] for name in first.args))
    if first.verb == "station":
        return Selection(town=game.network.place_index[first.args[0]])
    return Selection(aim=TICKETS) if first.verb == "tickets" else Selection(hinted=first)
