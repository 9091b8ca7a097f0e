"""From a tap to a selection or a move: first a card, then a place. A harmful move is previewed first."""

from collections.abc import Callable, Sequence

from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.games.express import notation
from rotonde.games.express.board import describe
from rotonde.games.express.board.selection import (
    AIM,
    CREW,
    DISCARDS,
    GOAL,
    HEAD,
    HELD,
    MATCH,
    NEW_TRAIN,
    SCORE,
    SEAT,
    SLOT,
    STOCK,
    TRAIN,
    Offer,
    Selection,
    card_of,
)
from rotonde.games.express.cards import (
    CARS,
    DERAILMENT,
    DIESEL,
    DISASTERS,
    MAINTENANCE,
    NONE,
    SWAP,
    TURNTABLE,
)
from rotonde.games.express.pieces import Phase, Train
from rotonde.games.express.rules.refusals import why
from rotonde.ui.actions import CANCEL, CONFIRM, Action, Actions, Response

ACTIONS = Actions[Offer, Selection](lambda offer: offer.selection)


@ACTIONS.on(HELD)
def _held(offer: Offer, card: int) -> Response[Selection]:
    state, selection = offer.state, offer.selection
    if card in offer.by_card:
        chosen = selection.cleared()._replace(card=card)
        return Response(selection.cleared() if chosen == selection else chosen)
    if not offer.moves:
        return Response(selection, remark=describe.about_card(state, card))
    if state.phase in (Phase.LIFT, Phase.LAY) and card not in CARS and not state.trains_of(state.side):
        is_barred = state.is_first_turn and card in (*DISASTERS, TURNTABLE)
        rule = why("trains.barred" if is_barred else "trains.car_first")
    else:
        rule = state.refusal(notation.discard(card))
    return Response(selection, remark=why("cards.not_now", card=describe.about_card(state, card), rule=rule))


def _tap_place(offer: Offer, place: Action, meant: Move | None, about: Message) -> Response[Selection]:
    """A lit place makes its move. Any other gives the rule against the `meant` move, or else `about`."""
    selection = offer.selection
    if selection.aim and place in offer.places_of(selection.aim):
        return _confirm(offer)
    if place not in offer.places:
        if offer.moves and meant and meant not in offer.moves:
            return Response(selection, remark=offer.state.refusal(meant))
        return Response(selection, remark=about)
    move = offer.places[place]
    if move == notation.OUT and (discard := notation.discard(offer.card)) in offer.moves:
        # The last card goes on this pile either way, so the player is asked which is meant.
        return _aim(offer, discard)
    if move.verb == "exchange" and place == TRAIN(own := int(move.args[0])):
        return Response(selection.cleared()._replace(train=NONE if own == selection.train else own))
    return _aim(offer, move) if offer.needs_preview(move) else Response(selection, offer.moves_for(move))


def _meant_for_train(card: int, train: Train, lay: Callable[[int, int], Move]) -> Move | None:
    """`lay` makes the move of any card but a diesel or a disaster."""
    if card in (NONE, DERAILMENT):
        return None
    if card == DIESEL:
        return notation.diesel(train.number)
    if card in DISASTERS:
        return notation.disaster(card, train.side if card == SWAP else train.number)
    return lay(train.number, card)


@ACTIONS.on(TRAIN)
def _train(offer: Offer, number: int) -> Response[Selection]:
    meant = _meant_for_train(offer.card, offer.state.trains[number], notation.couple)
    return _tap_place(offer, TRAIN(number), meant, describe.about_train(offer.state, number))


@ACTIONS.on(HEAD)
def _head(offer: Offer, number: int) -> Response[Selection]:
    train, about = offer.state.trains[number], describe.about_train(offer.state, number)
    if offer.card != NONE:
        return _tap_place(offer, HEAD(number), _meant_for_train(offer.card, train, notation.engine), about)
    if train.locomotive is None:
        return _tap_place(offer, HEAD(number), None, why("locomotives.choose"))
    return _tap_place(offer, HEAD(number), notation.lift(number), about)


@ACTIONS.when(NEW_TRAIN)
def _new_train(offer: Offer) -> Response[Selection]:
    meant = None if offer.card == NONE else notation.new_train(offer.card)
    return _tap_place(offer, NEW_TRAIN, meant, why("trains.begin"))


@ACTIONS.on(SEAT)
def _seat(offer: Offer, seat: int) -> Response[Selection]:
    meant = notation.disaster(DERAILMENT, seat) if offer.card == DERAILMENT else None
    return _tap_place(offer, SEAT(seat), meant, describe.about_seat(offer.state, seat))


@ACTIONS.on(CREW)
def _crew(offer: Offer, side: int) -> Response[Selection]:
    meant = notation.maintain(offer.card) if offer.card in MAINTENANCE or offer.card in CARS else None
    return _tap_place(offer, CREW(side), meant, describe.about_crew(offer.state, side))


@ACTIONS.when(STOCK)
def _stock(offer: Offer) -> Response[Selection]:
    meant = notation.DRAW if offer.card == NONE else None
    return _tap_place(offer, STOCK, meant, describe.about_stock(offer.state))


@ACTIONS.when(DISCARDS)
def _discards(offer: Offer) -> Response[Selection]:
    take = notation.TAKE if offer.state.phase is Phase.DRAW else None
    meant = take if offer.card == NONE else notation.discard(offer.card)
    return _tap_place(offer, DISCARDS, meant, describe.about_discards(offer.state))


@ACTIONS.when(SLOT)
def _slot(offer: Offer) -> Response[Selection]:
    meant = notation.TURNTABLE if offer.card == TURNTABLE else None
    return _tap_place(offer, SLOT, meant, describe.about_slot(offer.state))


@ACTIONS.on(SCORE)
def _score(offer: Offer, side: int) -> Response[Selection]:
    return Response(offer.selection, remark=describe.about_score(offer.state, side))


@ACTIONS.when(MATCH)
def _match(offer: Offer) -> Response[Selection]:
    return Response(offer.selection, remark=describe.about_match(offer.state))


@ACTIONS.when(GOAL)
def _goal(offer: Offer) -> Response[Selection]:
    return Response(offer.selection, remark=why("out.about", n=offer.state.game.components.going_out_bonus))


@ACTIONS.on(AIM)
def _aim(offer: Offer, move: Move) -> Response[Selection]:
    return Response(offer.selection._replace(aim=move))


@ACTIONS.when(CONFIRM)
def _confirm(offer: Offer) -> Response[Selection]:
    aim = offer.selection.aim
    return Response(offer.selection, [aim] if aim else [])


@ACTIONS.when(CANCEL)
def _cancel(offer: Offer) -> Response[Selection]:
    """From a preview, back to the selected card."""
    selection = offer.selection
    return Response(selection._replace(aim=None) if selection.aim else selection.cleared())


def selection_for(offer: Offer, moves: Sequence[Move]) -> Selection:
    """The selection that shows a hint."""
    move = moves[0]
    train = int(move.args[0]) if move.verb == "exchange" else NONE
    return offer.selection.cleared()._replace(card=card_of(offer.state, move), train=train, aim=move)
