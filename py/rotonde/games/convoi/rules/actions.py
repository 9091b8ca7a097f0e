"""The second and third parts of a turn: playing action cards, then drawing."""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

from rotonde.core.messages import seat_name
from rotonde.core.moves import Move
from rotonde.games.convoi.components import (
    CARD_NAMES,
    CARDS,
    GOODS_NAMES,
    MOVE,
    TRAIN_INDEX,
    TRAIN_NAMES,
    TRAINS,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import cards, movement
from rotonde.games.convoi.tasks import Actions, ChooseSignal, ChooseSwitch, ChooseTrain, Reveal

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState

END = Move("end")
_KINDS = range(len(CARDS))
PLAY = tuple(Move("play", (card,)) for card in CARDS)
#: For each pair of cards, the move that buys each action with them.
BUY = {
    (a, b): tuple(Move("buy", (action, CARDS[a], CARDS[b])) for action in CARDS)
    for a, b in combinations_with_replacement(_KINDS, 2)
}
#: What is asked once each action is paid for.
_ASKS = (ChooseSignal(), ChooseSwitch(), ChooseTrain())


def can_load(state: ConvoiState, train: int) -> bool:
    """An empty train that stands in a city with goods."""
    spot = state.spots[train]
    return spot in state.game.network.cities and state.cargo[train] == NONE and state.goods[spot] > 0


def action_moves(state: ConvoiState, task: Actions) -> list[Move]:
    hand = state.hand
    held = [kind for kind in _KINDS if hand[kind]]
    # A move can be paid for only if there is a train to move.
    actions = len(CARDS) if max(state.spots) != NONE else MOVE
    moves = [PLAY[kind] for kind in held if kind < actions]
    for (a, b), purchases in BUY.items():
        if hand[a] and hand[b] > (a == b):
            moves += purchases[:actions]
    for train, name in enumerate(TRAINS):
        if can_load(state, train):
            moves += [Move("load", (name, CARDS[kind])) for kind in held]
    moves.append(END)
    return moves


def play(state: ConvoiState, task: Actions, card: str) -> None:
    kind = CARDS.index(card)
    cards.discard(state, kind)
    state.emit("convoi.log.played", card=CARD_NAMES[kind])
    state.pending.append(_ASKS[kind])


def buy(state: ConvoiState, task: Actions, action: str, first: str, second: str) -> None:
    """Any two cards pay for any action."""
    kind, a, b = CARDS.index(action), CARDS.index(first), CARDS.index(second)
    cards.discard(state, a)
    cards.discard(state, b)
    state.emit("convoi.log.bought", card=CARD_NAMES[kind], a=CARD_NAMES[a], b=CARD_NAMES[b])
    state.pending.append(_ASKS[kind])


def load(state: ConvoiState, task: Actions, name: str, card: str) -> None:
    """Any one card loads a cube."""
    train, kind = TRAIN_INDEX[name], CARDS.index(card)
    city = state.spots[train]
    cards.discard(state, kind)
    state.goods[city] -= 1
    state.cargo[train] = city
    state.emit(
        "convoi.log.loaded", train=TRAIN_NAMES[train], goods=GOODS_NAMES[city], card=CARD_NAMES[kind], id=name
    )


def train_moves(state: ConvoiState, task: ChooseTrain) -> list[Move]:
    return [move for move, spot in zip(movement.MOVE_TRAIN, state.spots, strict=True) if spot != NONE]


def end_turn(state: ConvoiState, task: Actions) -> None:
    """Draw, and pass the turn on. With no instruction left for it, the game is lost."""
    state.crossing = False
    if not state.pile:
        state.finish("out_of_instructions")
        return
    count = cards.draw(state, state.active)
    state.emit("convoi.log.drew", reveals=count > 0, seat=seat_name(state.active), n=count)
    state.seat = (state.active + 1) % state.game.players
    state.pending = [Reveal()]
