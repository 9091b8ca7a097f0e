"""Taps into moves. An action is `kind:value`; `do:` carries moves, separated by commas."""

from collections.abc import Sequence

from rotonde.core.messages import Message, say
from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board.draft import Draft, Offer
from rotonde.games.convoi.components import CARDS, MOVE, SIGNAL, SWITCH, TRAIN_INDEX, TRAINS
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import actions
from rotonde.games.convoi.rules.refusals import why
from rotonde.ui.board import Gesture

CANCEL = "cancel"
TOGGLE_ASKING = "asking"


def do(moves: Sequence[Move]) -> str:
    return "do:" + ",".join(map(str, moves))


def gesture(offer: Offer, action: str) -> Gesture:
    draft, network = offer.draft, offer.state.game.network
    kind, _, value = action.partition(":")
    if kind == "do":
        return Gesture(draft, [Move.parse(text) for text in value.split(",")])
    if kind == "card":
        return _card(offer, int(value))
    if kind == "train":
        return _train(offer, TRAIN_INDEX[value])
    if kind == "junction":
        return _junction(offer, network.junction_index[value])
    if kind == "signal":
        return _signal(offer, network.signal_index[value])
    if kind == "station":
        key = "end.city" if network.places[value].kind == "city" else "end.harbour"
        return Gesture(draft, remark=why(key, place=network.places[value].name))
    if kind == "helper":
        return _select(draft, draft.cleared()._replace(helper=value))
    if kind == TOGGLE_ASKING:
        return Gesture(draft._replace(ask_every_roll=not draft.ask_every_roll))
    return Gesture(draft.cleared()._replace(cards=()))


def _select(draft: Draft, selection: Draft, refusal: Message | None = None) -> Gesture:
    """A second tap on the same thing lets go of it."""
    return Gesture(draft.cleared()) if selection == draft else Gesture(selection, remark=refusal)


def _why_not(offer: Offer, action: int) -> Message:
    if not offer.moves:
        return say("core.move.over") if offer.state.seat is None else why("turn.not_yours")
    if offer.playing_cards:
        return why("actions.cannot_pay" if offer.cards else "actions.no_cards")
    return offer.state.refusal(actions.PLAY[action])


def _card(offer: Offer, card: int) -> Gesture:
    draft = offer.draft
    if not offer.playing_cards:
        return Gesture(draft, remark=_why_not(offer, MOVE))
    if card in draft.cards:
        return Gesture(draft._replace(cards=tuple(other for other in draft.cards if other != card)))
    return Gesture(draft._replace(cards=(*draft.cards[-1:], card)))


def _aimed(offer: Offer, action: int) -> Draft:
    """Tapping a target of another kind lets go of a single selected card."""
    return offer.draft.cleared() if offer.is_lit(action) else offer.draft.cleared()._replace(cards=())


def _train(offer: Offer, train: int) -> Gesture:
    if offer.state.spots[train] == NONE:
        return Gesture(offer.draft, remark=why("movement.in_depot"))
    draft = offer.draft.cleared() if offer.load(train) else _aimed(offer, MOVE)
    refusal = None
    asked_to_move = offer.playing_cards or isinstance(offer.task, tasks.MoveColour)
    if asked_to_move and not offer.roll(train) and not offer.load(train) and train != offer.train:
        move = Move("move", (TRAINS[train],))
        refusal = _why_not(offer, MOVE) if offer.playing_cards else offer.state.refusal(move)
    return _select(offer.draft, draft._replace(train=train), refusal)


def _junction(offer: Offer, junction: int) -> Gesture:
    if offer.payment(SWITCH) is None:
        return Gesture(offer.draft, remark=_why_not(offer, SWITCH))
    if not offer.can_switch(junction):
        return Gesture(offer.draft, remark=why("setup.once"))
    return _select(offer.draft, _aimed(offer, SWITCH)._replace(junction=junction))


def _signal(offer: Offer, signal: int) -> Gesture:
    state = offer.state
    if offer.discs_for(signal):
        return _select(offer.draft, _aimed(offer, SIGNAL)._replace(signal=signal))
    if offer.payment(SIGNAL) is None and offer.target_signal == NONE:
        return Gesture(offer.draft, remark=_why_not(offer, SIGNAL))
    if offer.target_signal == NONE or not state.is_green(signal):
        return Gesture(
            offer.draft, remark=why("actions.already_green" if state.is_green(signal) else "setup.once")
        )
    # A disc that cannot be taken: let the rules say why, at the step where they would refuse it.
    *before, take = offer.turn_green(offer.target_signal, signal)
    ahead = state.copy()
    for move in before:
        ahead.play(move)
    return Gesture(offer.draft, remark=ahead.refusal(take))


def draft_for(offer: Offer, moves: Sequence[Move]) -> Draft:
    """The selection from which these moves are one tap away."""
    network = offer.state.game.network
    draft = offer.draft.cleared()._replace(cards=())
    for verb, args in moves:
        if verb in ("buy", "load"):
            first, *second = (offer.cards.index(CARDS.index(card)) for card in args[1:])
            draft = draft._replace(cards=(first, *(card + (card == first) for card in second)))
        if verb in ("move", "load"):
            draft = draft._replace(train=TRAIN_INDEX[args[0]])
        elif verb == "switch":
            draft = draft._replace(junction=network.junction_index[args[0]])
        elif verb == "green":
            draft = draft._replace(signal=network.signal_index[args[0]])
        elif verb in offer.state.helpers:
            draft = draft._replace(helper=verb)
    return draft
