"""Which routes a seat may claim, and what claiming one closes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.france.rules import stations

if TYPE_CHECKING:
    from rotonde.games.france.state import FranceState

#: With fewer players than this, only one half of a double route can be used.
PLAYERS_FOR_DOUBLES = 4


def open_to(state: FranceState, seat: int) -> int:
    """The routes that a seat could claim or build in parallel, given the cards and the wagons."""
    routes = state.game.all_routes & ~state.shut
    if state.stations:
        routes |= state.taken & stations.served(state, seat) & ~stations.doubled(state)
    return routes & ~state.barred[seat]


def occupy(state: FranceState, seat: int, route: int) -> None:
    """Nobody owns two routes between the same two towns, or two into the same country."""
    network, bit = state.game.network, 1 << route
    if state.taken & bit:
        state.parallels = tuple(sorted((*state.parallels, (route, seat))))
    state.built[seat] |= bit
    state.taken |= bit
    state.shut |= bit if state.game.players >= PLAYERS_FOR_DOUBLES else network.between[route]
    far_end = network.routes[route].ends[1]
    state.barred[seat] |= network.between[route] if far_end in network.towns else network.touching[far_end]


def first_owner(state: FranceState, route: int) -> int | None:
    owners = (seat for seat, built in enumerate(state.built) if built >> route & 1)
    return next((seat for seat in owners if (route, seat) not in state.parallels), None)
