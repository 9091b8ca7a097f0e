"""From a tap to a new selection, a move, or the rule that stands in the way."""

from collections.abc import Sequence

from rotonde.core.messages import Message, say
from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board import describe
from rotonde.games.convoi.board.selection import (
    ASK_EVERY_ROLL,
    CARD,
    HELPER,
    JUNCTION,
    METER,
    SIGNAL_POST,
    STACK,
    STATION,
    TRAIN,
    Offer,
    Selection,
)
from rotonde.games.convoi.components import CARDS, MOVE, SIGNAL, SWITCH, TRAIN_INDEX, TRAINS
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import actions
from rotonde.games.convoi.rules.refusals import why
from rotonde.ui.actions import CANCEL, Actions, Response

ACTIONS = Actions[Offer, Selection](lambda offer: offer.selection)


def _select(selection: Selection, wanted: Selection, refusal: Message | None = None) -> Response[Selection]:
    """A second tap on the same thing deselects it."""
    return Response(selection.cleared()) if wanted == selection else Response(wanted, remark=refusal)


def _why_not(offer: Offer, action: int) -> Message:
    if not offer.moves:
        return say("core.move.over") if offer.state.seat is None else why("turn.not_yours")
    if offer.playing_cards:
        return why("actions.cannot_pay" if offer.cards else "actions.no_cards")
    return offer.state.refusal(actions.PLAY[action])


def _refused(offer: Offer, thing: Message, rule: Message) -> Response[Selection]:
    """What the thing is, and why it cannot be had."""
    section = rule.key.split(".")[2]
    key = "setup.thing" if section == "setup" else "actions.thing"
    return Response(offer.selection, remark=why(key, thing=thing, rule=rule))


@ACTIONS.on(STACK)
def _stack(offer: Offer, kind: int) -> Response[Selection]:
    rule = why("actions.none_held") if offer.playing_cards else _why_not(offer, kind)
    return _refused(offer, say(f"convoi.about.{CARDS[kind]}_card"), rule)


@ACTIONS.on(CARD)
def _card(offer: Offer, card: int) -> Response[Selection]:
    selection = offer.selection
    if card in selection.cards:
        return Response(selection._replace(cards=tuple(other for other in selection.cards if other != card)))
    return Response(selection._replace(cards=(*selection.cards[-1:], card)))


def _aimed(offer: Offer, action: int) -> Selection:
    """Tapping a target of another kind deselects a single selected card."""
    return offer.selection.cleared() if offer.is_lit(action) else offer.selection.emptied()


@ACTIONS.on(TRAIN)
def _train(offer: Offer, train: int) -> Response[Selection]:
    if offer.state.spots[train] == NONE:
        return Response(offer.selection, remark=why("movement.in_depot"))
    selection = offer.selection.cleared() if offer.load(train) else _aimed(offer, MOVE)
    refusal = None
    asked_to_move = offer.playing_cards or isinstance(offer.task, tasks.MoveColour)
    if asked_to_move and not offer.roll(train) and not offer.load(train) and train != offer.train:
        move = Move("move", (TRAINS[train],))
        refusal = _why_not(offer, MOVE) if offer.playing_cards else offer.state.refusal(move)
    return _select(offer.selection, selection._replace(train=train), refusal)


@ACTIONS.on(JUNCTION)
def _junction(offer: Offer, name: str) -> Response[Selection]:
    junction = offer.state.game.network.junction_index[name]
    if not offer.can_switch(junction):
        rule = _why_not(offer, SWITCH) if offer.payment(SWITCH) is None else why("setup.once")
        return _refused(offer, describe.switch(offer.state, junction, "about"), rule)
    return _select(offer.selection, _aimed(offer, SWITCH)._replace(junction=junction))


@ACTIONS.on(SIGNAL_POST)
def _signal(offer: Offer, name: str) -> Response[Selection]:
    state, signal = offer.state, offer.state.game.network.signal_index[name]
    if offer.discs_for(signal):
        return _select(offer.selection, _aimed(offer, SIGNAL)._replace(signal=signal))
    if offer.payment(SIGNAL) is None and offer.target_signal == NONE:
        return _refused(offer, describe.signal(state, signal, "about"), _why_not(offer, SIGNAL))
    if offer.target_signal == NONE or not state.is_green(signal):
        return Response(
            offer.selection, remark=why("actions.already_green" if state.is_green(signal) else "setup.once")
        )
    # A disc that cannot be taken: let the rules say why, at the step where they would refuse it.
    *before, take = offer.turn_green(offer.target_signal, signal)
    ahead = state.copy()
    for move in before:
        ahead.play(move)
    return Response(offer.selection, remark=ahead.refusal(take))


@ACTIONS.on(STATION)
def _station(offer: Offer, name: str) -> Response[Selection]:
    return Response(offer.selection, remark=describe.place(offer.state, name))


@ACTIONS.on(HELPER)
def _helper(offer: Offer, helper: str) -> Response[Selection]:
    return _select(offer.selection, offer.selection.cleared()._replace(helper=helper))


@ACTIONS.on(METER)
def _meter(offer: Offer, name: str) -> Response[Selection]:
    return Response(offer.selection, remark=describe.meter(offer.state, name))


@ACTIONS.when(ASK_EVERY_ROLL)
def _ask_every_roll(offer: Offer) -> Response[Selection]:
    return Response(offer.selection._replace(ask_every_roll=not offer.selection.ask_every_roll))


@ACTIONS.when(CANCEL)
def _cancel(offer: Offer) -> Response[Selection]:
    return Response(offer.selection.emptied())


def selection_for(offer: Offer, moves: Sequence[Move]) -> Selection:
    """The selection from which these moves are one tap away."""
    network = offer.state.game.network
    selection = offer.selection.emptied()
    for verb, args in moves:
        if verb in ("buy", "load"):
            first, *second = (offer.cards.index(CARDS.index(card)) for card in args[1:])
            selection = selection._replace(cards=(first, *(card + (card == first) for card in second)))
        if verb in ("move", "load"):
            selection = selection._replace(train=TRAIN_INDEX[args[0]])
        elif verb == "switch":
            selection = selection._replace(junction=network.junction_index[args[0]])
        elif verb == "green":
            selection = selection._replace(signal=network.signal_index[args[0]])
        elif verb in offer.state.helpers:
            selection = selection._replace(helper=verb)
    return selection
