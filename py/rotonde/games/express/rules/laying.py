"""Laying cards: new trains, more cars, locomotives and maintenance cars."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.express import notation
from rotonde.games.express.cards import CARD, CARS, DIESEL, MAINTENANCE, WILD
from rotonde.games.express.pieces import Locomotive, Phase, Train
from rotonde.games.express.rules import coupling

if TYPE_CHECKING:
    from rotonde.games.express.state import ExpressState


def headless(trains: Sequence[Train]) -> list[Train]:
    """The trains that still need a locomotive."""
    return [train for train in trains if train.locomotive is None]


def spare_cards(state: ExpressState, trains: Sequence[Train]) -> int:
    """How many cards may be laid, once one is kept for every locomotive and one for the discard."""
    return len(state.hand) - len(headless(trains)) - 1


def lays(state: ExpressState, trains: Sequence[Train]) -> list[Move]:
    """Every lay on these, the active side's trains, that leaves cards enough to end the turn."""
    held, spare = dict.fromkeys(state.hand), spare_cards(state, trains)
    moves = []
    if spare >= 1:
        moves += [
            notation.couple(train.number, card)
            for train in trains
            for card in coupling.followers(train.cars)
            if card in held
        ]
        if not state.maintained:
            moves += [notation.maintain(card) for card in held if card in MAINTENANCE]
    if spare >= 2:
        moves += [notation.new_train(card) for card in held if card in CARS]
    if spare >= 3 and WILD in held:
        # A wild car is never a train's only car, so it leads only with another behind it.
        moves += [notation.new_train(WILD, card) for card in held if card in CARS]
    return moves + locomotives(state, trains)


def locomotives(state: ExpressState, trains: Sequence[Train]) -> list[Move]:
    """Any card, face down, is a locomotive. A diesel may also lie face up."""
    moves = []
    for train in headless(trains):
        if DIESEL in state.hand:
            moves.append(notation.diesel(train.number))
        moves += [notation.engine(train.number, card) for card in dict.fromkeys(state.hand)]
    return moves


def next_number(state: ExpressState) -> int:
    return next(number for number in count(1) if number not in state.trains)


def _lay(state: ExpressState, card: int, face_up: bool = True) -> None:
    state.put_down(state.active, card, face_up=face_up)
    # A diesel is no progress: it can be taken back and laid again for ever.
    if face_up and card != DIESEL:
        state.idle = 0
    if state.phase is Phase.LIFT:
        state.phase = Phase.LAY


def new_train(state: ExpressState, move: Move) -> None:
    cars = tuple(CARD[name] for name in move.args)
    for car in cars:
        _lay(state, car)
    number = next_number(state)
    state.trains[number] = Train(number, state.side, cars, None, state.active)
    state.tell("train" if len(cars) == 1 else "wild_train", state.active, cars[-1], train=number)


def couple(state: ExpressState, move: Move) -> None:
    number, side, cars, locomotive, driver = state.trains[int(move.args[0])]
    car = CARD[move.args[1]]
    _lay(state, car)
    state.trains[number] = Train(number, side, (*cars, car), locomotive, driver)
    state.tell("couple", state.active, car, train=number, place=len(cars))


def give_locomotive(state: ExpressState, move: Move) -> None:
    train, seat, face_up = state.trains[int(move.args[0])], state.active, move.verb == "diesel"
    card = DIESEL if face_up else CARD[move.args[1]]
    _lay(state, card, face_up)
    locomotive = Locomotive(card, face_up, 1 << seat)
    state.trains[train.number] = Train(train.number, train.side, train.cars, locomotive, seat)
    state.tell(move.verb, seat, train=train.number)


def maintain(state: ExpressState, move: Move) -> None:
    """One maintenance car a turn, with no locomotive."""
    car = CARD[move.args[0]]
    _lay(state, car)
    state.crews[state.side] += (car,)
    state.maintained = True
    state.tell("maintain", state.active, car)
