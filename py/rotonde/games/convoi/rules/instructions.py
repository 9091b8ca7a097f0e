"""The first part of a turn: revealing an instruction, and moving the colours that it names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.messages import say, seat_name
from rotonde.core.moves import Move
from rotonde.games.convoi.components import (
    COLOURS,
    FIRST_INSTRUCTION,
    FLEETS,
    TRAIN_INDEX,
    TRAIN_NAMES,
    TRAINS,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import helpers, movement
from rotonde.games.convoi.tasks import (
    Actions,
    ChooseColour,
    ChooseDeployment,
    Consider,
    Deploy,
    MoveColour,
    Reveal,
    Task,
)

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState

REVEAL = Move("reveal")
FOLLOW = Move("follow")
CALL_WARDEN = Move(helpers.WARDEN)
COLOUR = tuple(Move("colour", (colour,)) for colour in COLOURS)


def reveal_moves(state: ConvoiState, task: Reveal) -> list[Move]:
    return [REVEAL]


def reveal(state: ConvoiState, task: Reveal) -> None:
    state.emit("convoi.log.turn", n=len(state.revealed) + 1, seat=seat_name(state.active))
    if not state.revealed:
        state.revealed = (FIRST_INSTRUCTION,)
        state.emit("convoi.log.instruction", card=say("convoi.instruction.first"))
        state.pending = [Actions(), *(Deploy(colour) for colour in reversed(range(len(COLOURS))))]
        return
    _turn_over(state)
    if helpers.WARDEN in state.helpers and state.pile:
        state.pending = [Consider()]
    else:
        follow(state, task)


def consider_moves(state: ConvoiState, task: Consider) -> list[Move]:
    return [FOLLOW, CALL_WARDEN]


def warden(state: ConvoiState, task: Consider) -> None:
    """Put the instruction under the pile, and follow the next one."""
    helpers.use(state, helpers.WARDEN)
    state.put_under = state.revealed[-1]
    state.revealed = state.revealed[:-1]
    state.pile.insert(0, state.put_under)
    _turn_over(state)
    follow(state, task)


def follow(state: ConvoiState, task: Reveal | Consider) -> None:
    """Deploy first, then move the colours in the order shown."""
    card = state.game.components.instructions[state.revealed[-1]]
    work: list[Task] = [ChooseDeployment(0, card.deploy)] if card.deploy else []
    work += [MoveColour(colour, 0) for colour in card.colours]
    if card.wild:
        work.append(ChooseColour(sum(1 << colour for colour in card.colours), card.wild))
    state.pending = [Actions(), *reversed(work)]


def colour_moves(state: ConvoiState, task: ChooseColour) -> list[Move]:
    """Any colour not yet named, even one whose trains are all in the depot."""
    return [move for colour, move in enumerate(COLOUR) if not task.used >> colour & 1]


def choose_colour(state: ConvoiState, task: ChooseColour, name: str) -> None:
    colour = COLOURS.index(name)
    state.emit("convoi.log.colour", colour=say(f"convoi.fleet.{name}"))
    state.pending.pop()
    if task.left > 1:
        state.pending.append(ChooseColour(task.used | 1 << colour, task.left - 1))
    state.pending.append(MoveColour(colour, 0))


def waiting(state: ConvoiState, task: MoveColour) -> list[int]:
    """The trains of the colour that are out of the depot and have yet to move."""
    return [
        train for train in FLEETS[task.colour] if state.spots[train] != NONE and not task.done >> train & 1
    ]


def train_moves(state: ConvoiState, task: MoveColour) -> list[Move]:
    trains = waiting(state, task)
    moves = [movement.MOVE_TRAIN[train] for train in trains]
    if helpers.CONDUCTOR in state.helpers and not task.done:
        moves.append(Move(helpers.CONDUCTOR, (COLOURS[task.colour],)))
    if helpers.SECTION_CHIEF in state.helpers:
        moves += [Move(helpers.SECTION_CHIEF, (TRAINS[train],)) for train in trains]
    return moves


def tick_off(state: ConvoiState, task: MoveColour, train: int) -> None:
    state.pending[-1] = MoveColour(task.colour, task.done | 1 << train)


def conductor(state: ConvoiState, task: MoveColour, name: str) -> None:
    """No train of this colour moves for this instruction."""
    helpers.use(state, helpers.CONDUCTOR)
    state.emit("convoi.log.colour_held", colour=say(f"convoi.fleet.{name}"))
    state.pending.pop()


def section_chief(state: ConvoiState, task: MoveColour, name: str) -> None:
    """One train does not move for this instruction."""
    helpers.use(state, helpers.SECTION_CHIEF)
    state.emit("convoi.log.train_held", train=TRAIN_NAMES[TRAIN_INDEX[name]])
    tick_off(state, task, TRAIN_INDEX[name])


def _turn_over(state: ConvoiState) -> None:
    card = state.pile.pop()
    state.revealed += (card,)
    if state.events is not None:
        state.emit(
            "convoi.log.instruction", reveals=True, card=state.game.components.instructions[card].describe()
        )
