"""From a tap to a new draft, a move, or the rule that stands in the way."""

from collections.abc import Callable, Sequence

from rotonde.core.moves import Move
from rotonde.games.france import bills
from rotonde.games.france.board import naming
from rotonde.games.france.board.draft import BUILD, TICKETS, Draft, Offer
from rotonde.games.france.cards import CARDS, counted
from rotonde.games.france.rules import refusals, tickets
from rotonde.games.france.rules.refusals import why
from rotonde.ui.board import Gesture


def gesture(offer: Offer, action: str) -> Gesture:
    """An action that the position has overtaken changes nothing."""
    kind, _, value = action.partition(":")
    return _GESTURES[kind](offer, value) if kind in _GESTURES else Gesture(offer.draft)


def _refused(offer: Offer, move: Move) -> Gesture:
    """The selection goes, as it would have if the move had been played."""
    if not offer.moves:
        return Gesture(offer.draft, remark=why("end.over" if offer.known.is_over else "turn.wait"))
    return Gesture(offer.draft.cleared(), remark=offer.state.refusal(move))


def _play(offer: Offer, text: str) -> Gesture:
    move = Move.parse(text)
    return Gesture(offer.draft, [move]) if move in offer.moves else _refused(offer, move)


def _route(offer: Offer, name: str) -> Gesture:
    state, draft, route = offer.state, offer.draft, offer.network.route_index[name]
    if draft.route == route:
        return Gesture(draft.cleared())
    if offer.claimable >> route & 1:
        return Gesture(
            draft.cleared()._replace(route=route, card=draft.card if offer.lit >> route & 1 else None)
        )
    if not offer.moves:
        return Gesture(draft.cleared()._replace(route=route), remark=naming.about_route(state, route))
    return _refused(offer, state.game.claim_moves[route])


def _town(offer: Offer, name: str) -> Gesture:
    town = offer.network.place_index[name]
    move = offer.state.game.station_moves[town]
    if offer.draft.town == town:
        return Gesture(offer.draft.cleared())
    return (
        Gesture(offer.draft.cleared()._replace(town=town)) if move in offer.moves else _refused(offer, move)
    )


def _card(offer: Offer, name: str) -> Gesture:
    draft, card = offer.draft, CARDS.index(name)
    if draft.laid is not None:
        return _lay(offer, name, 1)
    if draft.card == card:
        return Gesture(draft._replace(card=None))
    if offer.purchase:
        return Gesture(draft._replace(card=card))
    if offer.claimable:
        return Gesture(draft.cleared()._replace(card=card))
    return _aim(offer, BUILD)


def _ticket(offer: Offer, name: str) -> Gesture:
    draft, ticket = offer.draft, offer.state.game.components.ticket_index[name]
    if offer.is_choosing and ticket in offer.state.offered[offer.state.active]:
        return Gesture(
            draft._replace(kept=draft.kept ^ {ticket}, ticket=None if ticket in draft.kept else ticket)
        )
    return Gesture(draft._replace(ticket=None if draft.ticket == ticket else ticket, seat=None))


def _seat(offer: Offer, number: str) -> Gesture:
    seat = int(number)
    if offer.draft.seat == seat:
        return Gesture(offer.draft._replace(seat=None))
    return Gesture(offer.draft._replace(seat=seat, ticket=None), remark=naming.about_seat(offer.known, seat))


def _aim(offer: Offer, aim: str) -> Gesture:
    state = offer.state
    if offer.allows(aim):
        return Gesture(offer.draft.cleared()._replace(aim=None if offer.draft.aim == aim else aim))
    if not offer.moves or state.claim or state.second_card or offer.is_choosing or aim == TICKETS:
        return _refused(offer, tickets.DRAW_TICKETS)
    return Gesture(offer.draft, remark=why("routes.none") if aim == BUILD else refusals.no_station(state))


def _lay(offer: Offer, name: str, count: int) -> Gesture:
    """Put one more card towards the payment, or take one back."""
    draft, purchase, card = offer.draft, offer.purchase, CARDS.index(name)
    if not purchase or draft.laid is None:
        return Gesture(draft)
    laid = [n + count * (kind == card) for kind, n in enumerate(draft.laid)]
    return Gesture(draft._replace(laid=laid) if 0 <= laid[card] <= purchase.hand[card] else draft)


_GESTURES: dict[str, Callable[[Offer, str], Gesture]] = {
    "play": _play,
    "route": _route,
    "town": _town,
    "card": _card,
    "ticket": _ticket,
    "seat": _seat,
    "aim": _aim,
    "lay": lambda offer, _: Gesture(
        offer.draft._replace(laid=counted(()), card=None) if offer.purchase else offer.draft
    ),
    "unlay": lambda offer, name: _lay(offer, name, -1),
    "confirm": lambda offer, _: Gesture(offer.draft, offer.confirmed()),
    "cancel": lambda offer, _: Gesture(offer.draft.cleared()),
}


def draft_for(offer: Offer, moves: Sequence[Move]) -> Draft:
    """The draft that shows a hint."""
    first, game = moves[0], offer.state.game
    steps = tuple(bills.Step.of(move) for move in moves if move.verb in ("pay", "trio"))
    if steps:
        draft = Draft(route=game.network.route_index[first.args[0]] if first.verb == "claim" else None)
        # It looks as it would after a tap on the route, unless it pays with other cards.
        proposed = Offer(offer.known, offer.moves, draft).purchase
        return draft if proposed and proposed.steps == steps else draft._replace(laid=bills.cards_of(steps))
    if first.verb == "keep":
        return Draft(kept=frozenset(game.components.ticket_index[name] for name in first.args))
    if first.verb == "station":
        return Draft(town=game.network.place_index[first.args[0]])
    return Draft(aim=TICKETS) if first.verb == "tickets" else Draft(hinted=first)
