"""Deliveries, and the victory."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.convoi.components import GOODS_NAMES, TRAIN_NAMES
from rotonde.games.convoi.network import NONE

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState


def has_room(state: ConvoiState, port: int, goods: int) -> bool:
    """A port has spaces for each colour and, in the 10-goods game, spaces for any colour."""
    game = state.game
    cubes = state.delivered[port - game.network.ports.start]
    extras = sum(max(0, count - game.colour_spaces) for count in cubes)
    return cubes[goods] < game.colour_spaces or extras < game.extra_spaces


def deliver(state: ConvoiState, port: int, goods: int) -> None:
    state.delivered = tuple(
        (*cubes[:goods], cubes[goods] + 1, *cubes[goods + 1 :]) if spot == port else cubes
        for spot, cubes in zip(state.game.network.ports, state.delivered, strict=True)
    )


def reach_port(state: ConvoiState, train: int, port: int) -> None:
    """The train unloads if there is room for its cube, and goes back to the depot."""
    network = state.game.network
    goods = state.cargo[train]
    name, at = network.place_at(port).name, network.spot_ids[port]
    if goods != NONE and has_room(state, port, goods):
        deliver(state, port, goods)
        state.cargo[train] = NONE
        state.emit(
            "convoi.log.delivered", train=TRAIN_NAMES[train], goods=GOODS_NAMES[goods], port=name, at=at
        )
    elif goods != NONE:
        state.emit("convoi.log.no_room", goods=GOODS_NAMES[goods], port=name, at=at)
    send_to_depot(state, train)
    if state.cubes_delivered == state.game.goal:
        state.finish("delivered")


def send_to_depot(state: ConvoiState, train: int) -> None:
    """Any cube that the train still carries goes back to its city."""
    goods = state.cargo[train]
    state.spots[train] = state.cargo[train] = NONE
    state.emit("convoi.log.depot", train=TRAIN_NAMES[train])
    if goods != NONE:
        state.goods[goods] += 1
        city = state.game.network.place_at(goods).name
        state.emit("convoi.log.cube_home", goods=GOODS_NAMES[goods], city=city)
