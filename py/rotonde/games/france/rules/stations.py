"""Stations, and the parallel routes that they allow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.messages import seat_name
from rotonde.core.moves import Move

if TYPE_CHECKING:
    from rotonde.games.france.state import FranceState


def placed(state: FranceState, seat: int) -> int:
    return sum([owner == seat for _, owner in state.stations])


def left(state: FranceState, seat: int) -> int:
    return state.game.allowance.stations - placed(state, seat)


def moves(state: FranceState) -> list[Move]:
    """A station is free, and goes in any town that has none."""
    if not (state.game.allowance.stations and left(state, state.active)):
        return []
    found = list(state.game.station_moves)
    for town, _ in reversed(state.stations):
        del found[town]
    return found


def place(state: FranceState, town: int) -> None:
    seat = state.active
    state.stations = tuple(sorted((*state.stations, (town, seat))))
    where = state.game.network.places[town]
    state.emit("france.log.station", seat=seat_name(seat), town=where.name, town_id=where.id)


def served(state: FranceState, seat: int) -> int:
    """The routes that a station lets this seat build again.

    Under option 1 it must be the seat's own, with no rival's at the other end. Under option 2 any will do.
    """
    own = rivals = 0
    for town, owner in state.stations:
        if owner == seat:
            own |= state.game.network.touching[town]
        else:
            rivals |= state.game.network.touching[town]
    return own | rivals if state.game.shared_stations else own & ~rivals


def doubled(state: FranceState) -> int:
    """Between two towns, only one route is ever built again."""
    routes = 0
    for route, _ in state.parallels:
        routes |= state.game.network.between[route]
    return routes
