"""Objections: a rival forbids a station's action, before knowing whether it would be used."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.fracht.rules import stations
from rotonde.games.railcards.rules import effects
from rotonde.games.railcards.ruleset import ALLOW, Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState

OBJECT = Move("object")


def arrive(state: RailState) -> None:
    if any(effects.seems_usable(state, name) for name in stations.actions_here(state)):
        _ask(state, state.rivals())


def _ask(state: RailState, rivals: Sequence[int]) -> None:
    """Those who hold an objection are asked clockwise. If none objects, the driver decides."""
    holders = [seat for seat in rivals if "objection" in state.kits[seat]]
    state.pending.append(Task("objection", holders[0]) if holders else Task("arrival", state.turn))


def objection_moves(state: RailState, task: Task) -> list[Move]:
    return [OBJECT, ALLOW]


def allow(state: RailState, task: Task) -> None:
    rivals = state.rivals()
    _ask(state, rivals[rivals.index(task.seat) + 1 :])


def object_(state: RailState, task: Task) -> None:
    effects.return_token(state, task.seat, "objection")
    state.tell("object", task.seat, station=state.game.station_name(state.station))


def may_object(state: RailState, task: Task) -> bool:
    is_holder = task.seat != state.turn and "objection" in state.kits[task.seat]
    return is_holder and state.station >= 0 and bool(stations.actions_here(state))
