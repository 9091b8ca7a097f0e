"""Bringing a train from the depot to a start space."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.convoi.components import (
    COLOURS,
    FIRST_INSTRUCTION,
    FLEETS,
    START_NUMBERS,
    TRAIN_NAMES,
    TRAINS,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import helpers
from rotonde.games.convoi.rules.clock import FLAT_PENALTY, lose_time
from rotonde.games.convoi.tasks import ChooseDeployment, Deploy

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState

START = Move("start")
DEPLOY = tuple(Move("deploy", (colour,)) for colour in COLOURS)


def in_depot(state: ConvoiState, colour: int) -> list[int]:
    return [train for train in FLEETS[colour] if state.spots[train] == NONE]


def start_spot(state: ConvoiState, number: int) -> int:
    return state.start_spots[number - START_NUMBERS.start]


def colour_moves(state: ConvoiState, task: ChooseDeployment) -> list[Move]:
    """Any colour with a train in the depot. The two trains of a double deployment differ in colour."""
    return [
        move for colour, move in enumerate(DEPLOY) if not task.used >> colour & 1 and in_depot(state, colour)
    ]


def choose_colour(state: ConvoiState, task: ChooseDeployment, name: str) -> None:
    colour = COLOURS.index(name)
    _count_off(state, task, 1 << colour)
    state.pending.append(Deploy(colour))


def fail_with_empty_depot(state: ConvoiState, task: ChooseDeployment) -> None:
    _count_off(state, task, 0)
    state.emit("convoi.log.depot_empty", n=FLAT_PENALTY)
    lose_time(state, FLAT_PENALTY)


def start_moves(state: ConvoiState, task: Deploy) -> list[Move]:
    if helpers.SHUNTER not in state.helpers:
        return [START]
    free = [number for number in START_NUMBERS if start_spot(state, number) not in state.spots]
    return [START, *(Move(helpers.SHUNTER, (str(number),)) for number in free)]


def start(state: ConvoiState, task: Deploy) -> None:
    """An occupied start space costs two tokens, except in the first turn, when it is rolled again."""
    number = draw_start_number(state)
    while state.revealed[-1] == FIRST_INSTRUCTION and start_spot(state, number) in state.spots:
        number = draw_start_number(state)
    if start_spot(state, number) in state.spots:
        state.pending.pop()
        place = state.game.network.place_at(start_spot(state, number))
        state.emit("convoi.log.start_taken", place=place.name, n=FLAT_PENALTY, at=place.id)
        lose_time(state, FLAT_PENALTY)
    else:
        _put_on(state, task.colour, number)


def shunter(state: ConvoiState, task: Deploy, number: str) -> None:
    """Choose the start space instead of rolling for it."""
    helpers.use(state, helpers.SHUNTER)
    _put_on(state, task.colour, int(number))


def draw_start_number(state: ConvoiState) -> int:
    """The sum of two dice or, in the variant, the top start token."""
    if not state.game.start_tokens:
        first, second = state.chance.below("start", 6) + 1, state.chance.below("start", 6) + 1
        state.emit("convoi.log.start_dice", reveals=True, first=first, second=second, n=first + second)
        return first + second
    number = state.tokens.pop()
    state.emit("convoi.log.start_token", reveals=True, n=number)
    if not state.tokens:
        shuffle_tokens(state)
    return number


def shuffle_tokens(state: ConvoiState) -> None:
    state.tokens = state.chance.shuffled("start", START_NUMBERS)


def _count_off(state: ConvoiState, task: ChooseDeployment, colour_bit: int) -> None:
    state.pending.pop()
    if task.left > 1:
        state.pending.append(ChooseDeployment(task.used | colour_bit, task.left - 1))


def _put_on(state: ConvoiState, colour: int, number: int) -> None:
    state.pending.pop()
    train = in_depot(state, colour)[0]
    spot = state.spots[train] = start_spot(state, number)
    place = state.game.network.place_at(spot)
    state.emit(
        "convoi.log.deployed",
        train=TRAIN_NAMES[train],
        n=number,
        place=place.name,
        id=TRAINS[train],
        at=place.id,
    )
    # The tokens of the first three trains go back into the pile.
    if state.game.start_tokens and state.revealed[-1] == FIRST_INSTRUCTION and colour == len(COLOURS) - 1:
        shuffle_tokens(state)
