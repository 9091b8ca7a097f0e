"""The fixed answers of the other seats, and what follows from them for a disaster."""

from rotonde.core.moves import Move
from rotonde.games.express import notation
from rotonde.games.express.cards import CABOOSE, SWAP, THEFT
from rotonde.games.express.pieces import Phase, Train
from rotonde.games.express.state import ExpressState


def answer(state: ExpressState) -> Move | None:
    """A partner always says yes, and whoever can repair does."""
    if state.seat == 0 or state.phase not in (Phase.ANSWER, Phase.DEFEND):
        return None
    return state.moves()[0] if state.phase is Phase.DEFEND else notation.YES


def holds_remedy(state: ExpressState, side: int, disaster: int) -> bool:
    """Whether a seat of this side, other than seat 0, has the car in hand."""
    car, game = state.game.components.remedies[disaster], state.game
    return any(car in state.hands[seat] for seat in range(side, game.players, game.sides) if seat)


def _exposed(state: ExpressState, disaster: int) -> list[Train]:
    car = state.game.components.remedies[disaster]
    return [
        train
        for train in state.trains.values()
        if train.side and car not in state.crews[train.side] and not holds_remedy(state, train.side, disaster)
    ]


def open_to_theft(state: ExpressState) -> dict[int, Train]:
    """Each car that could be stolen from a rival, with a train that it ends."""
    return {train.cars[-1]: train for train in _exposed(state, THEFT) if train.cars[-1] != CABOOSE}


def open_to_swap(state: ExpressState) -> list[Train]:
    """The rivals' trains whose face-up diesel could be had."""
    return [train for train in _exposed(state, SWAP) if train.has_diesel]
