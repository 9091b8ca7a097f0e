"""The five disasters, and the maintenance cars that stop them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rotonde.core.messages import seat_name
from rotonde.core.moves import Move
from rotonde.games.express import notation
from rotonde.games.express.cards import (
    BREAKAGE,
    CABOOSE,
    CARD,
    CARS,
    DERAILMENT,
    NAMES,
    SWAP,
    THEFT,
    WILD,
    WRECK,
    without,
)
from rotonde.games.express.pieces import Attack, Phase, Train
from rotonde.games.express.rules import coupling, laying, match, turns

if TYPE_CHECKING:
    from rotonde.games.express.state import ExpressState


def targets(state: ExpressState, disaster: int) -> list[int]:
    """Any train or player, one's own included. A caboose shields its train from theft and breakage."""
    if disaster == DERAILMENT:
        return list(range(state.game.players))
    if disaster == SWAP:
        sides = {train.side for train in state.trains.values()}
        return sorted(sides - {state.side}) if state.side in sides else []
    return [train.number for train in state.trains.values() if disaster == WRECK or train.cars[-1] != CABOOSE]


def victim(state: ExpressState, attack: Attack) -> int:
    """The side that a disaster is aimed at."""
    if attack.disaster in (DERAILMENT, SWAP):
        return attack.target % state.game.sides
    return state.trains[attack.target].side


def attack_of(move: Move) -> Attack:
    return Attack(CARD[move.verb], int(move.args[0]))


def under_way(state: ExpressState) -> Attack:
    assert state.attack
    return state.attack


def remedy(state: ExpressState, attack: Attack) -> int:
    return state.game.components.remedies[attack.disaster]


def play(state: ExpressState, move: Move) -> None:
    """A disaster takes the place of the discard. The right maintenance car on the table cancels it."""
    attack = state.attack = attack_of(move)
    side, car = victim(state, attack), remedy(state, attack)
    turns.put_in_slot(state, attack.disaster)
    if state.events is not None:
        name = (
            seat_name(attack.target) if attack.disaster == DERAILMENT else match.side_name(state.game, side)
        )
        what = move.verb if attack.disaster in (DERAILMENT, SWAP) else "disaster"
        state.tell(what, state.active, attack.disaster, victim=name, side=side, target=attack.target)
    if car in state.crews[side]:
        state.crews[side] = without(state.crews[side], car)
        state.slot += (car,)
        state.tell("stopped", side, car, by=seat_name(state.active), disaster=NAMES[attack.disaster])
        turns.end_turn(state)
    else:
        _ask(state, defenders(state, attack))


def defenders(state: ExpressState, attack: Attack) -> list[int]:
    """Each player of the side is asked, holding the card or not, unless all can see that he cannot."""
    if remedy(state, attack) not in state.game.components.deck:
        return []
    return [seat for seat in state.seats_to_come(victim(state, attack)) if state.hands[seat]]


def _ask(state: ExpressState, seats: list[int]) -> None:
    if seats:
        state.phase, state.seat = Phase.DEFEND, seats[0]
    else:
        state.seat = state.active
        EFFECTS[under_way(state).disaster](state, under_way(state).target)


def defences(state: ExpressState) -> list[Move]:
    assert state.seat is not None
    holds_it = remedy(state, under_way(state)) in state.hands[state.seat]
    return [notation.REPAIR, notation.ACCEPT] if holds_it else [notation.ACCEPT]


def repair(state: ExpressState, move: Move) -> None:
    """A maintenance car from hand cancels the disaster, and stays on the table."""
    assert state.seat is not None
    car = remedy(state, under_way(state))
    state.put_down(state.seat, car, face_up=True)
    state.crews[state.seat % state.game.sides] += (car,)
    state.idle = 0
    state.tell("repair", state.seat, car)
    turns.end_turn(state)


def accept(state: ExpressState, move: Move) -> None:
    assert state.seat is not None
    seats = defenders(state, under_way(state))
    state.tell("accept", state.seat)
    _ask(state, seats[seats.index(state.seat) + 1 :])


def wreck(state: ExpressState, number: int) -> None:
    """The whole train goes into the disaster slot, its locomotive unseen."""
    train = state.trains.pop(number)
    state.train_indexes[train.side] = None
    assert train.locomotive
    state.slot += train.cars
    state.scrapped += (train.locomotive,)
    state.tell("wrecked", state.active, train=number, n=len(train.cars), side=train.side)
    turns.end_turn(state)


def breakage(state: ExpressState, number: int) -> None:
    """The last car goes into the disaster slot."""
    train = state.trains[number]
    state.slot += train.cars[-1:]
    state.tell("broken", state.active, train.cars[-1], train=number, side=train.side)
    uncouple(state, train)
    turns.end_turn(state)


def theft(state: ExpressState, number: int) -> None:
    """The thief takes the last car, and may lay it at once."""
    train = state.trains[number]
    car = train.cars[-1]
    state.pick_up(state.active, car, face_up=True)
    state.tell("stolen", state.active, car, train=number, side=train.side)
    uncouple(state, train)
    state.phase, state.attack = Phase.LOOT, Attack(THEFT, number, loot=car)


def derailment(state: ExpressState, seat: int) -> None:
    """The player loses a turn. Derailments add up."""
    state.derailed[seat] += 1
    state.tell("derailed", seat, by=seat_name(state.active))
    turns.end_turn(state)


def engine_swap(state: ExpressState, side: int) -> None:
    state.phase = Phase.EXCHANGE


EFFECTS: dict[int, Callable[[ExpressState, int], None]] = {
    WRECK: wreck,
    BREAKAGE: breakage,
    THEFT: theft,
    DERAILMENT: derailment,
    SWAP: engine_swap,
}


def uncouple(state: ExpressState, train: Train) -> None:
    """Take off the last car. A locomotive left with no car, or only a wild one, goes back to a hand."""
    cars = train.cars[:-1]
    state.train_indexes[train.side] = None
    if cars and cars != (WILD,):
        state.trains[train.number] = train._replace(cars=cars)
        return
    assert train.locomotive
    del state.trains[train.number]
    seat = locomotive_taker(state, train)
    state.pick_up(seat, train.locomotive.card, face_up=train.has_diesel)
    if cars:
        state.pick_up(seat, WILD, face_up=True)
    what = "stranded_wild" if cars else "stranded"
    state.tell(what, seat, train=train.number, reveals=not train.locomotive.is_known_to(seat))


def locomotive_taker(state: ExpressState, train: Train) -> int:
    """Who gets a locomotive left alone: whoever laid it or, under the errata, the partner who plays next."""
    if not state.game.errata:
        return train.driver
    return min(state.seats_to_come(train.side), key=state.derailed.__getitem__)


def loot_moves(state: ExpressState) -> list[Move]:
    """A stolen car stays in hand, joins one of the thief's trains, or gets a locomotive from his hand."""
    car, trains = under_way(state).loot, state.trains_of(state.side)
    if state.headless:
        return laying.locomotives(state, dict.fromkeys(state.hand))
    moves = [notation.couple(train.number, car) for train in trains if car in coupling.followers(train.cars)]
    if car in CARS and len(state.hand) > 1:
        moves.append(notation.new_train(car))
    return [*moves, notation.KEEP]


def keep(state: ExpressState, move: Move) -> None:
    state.tell("keep", state.active, under_way(state).loot)
    turns.end_turn(state)


def exchanges(state: ExpressState) -> list[Move]:
    """One pair of locomotives at least, chosen by their trains. None moves twice."""
    attack = under_way(state)
    own, theirs = (
        [train.number for train in state.trains_of(side) if train.number not in attack.exchanged]
        for side in (state.side, attack.target)
    )
    pairs = [notation.exchange(one, other) for one in own for other in theirs]
    return [*pairs, notation.DONE] if attack.exchanged else pairs


def exchange(state: ExpressState, move: Move) -> None:
    """Nobody looks at the cards. Whoever had seen one still knows where it is."""
    own, theirs = (state.trains[int(number)] for number in move.args)
    state.trains[own.number] = own._replace(locomotive=theirs.locomotive)
    state.trains[theirs.number] = theirs._replace(locomotive=own.locomotive)
    attack = under_way(state)
    state.attack = attack._replace(exchanged=(*attack.exchanged, own.number, theirs.number))
    state.tell("exchange", state.active, train=own.number, other=theirs.number, side=theirs.side)
    if exchanges(state) == [notation.DONE]:
        turns.end_turn(state)


def stop_exchanging(state: ExpressState, move: Move) -> None:
    turns.end_turn(state)
