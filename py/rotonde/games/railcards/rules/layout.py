"""Setting up: the stations, laid to a plan or by the players, and then the deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.components import START
from rotonde.games.railcards.rules import piles, track, turn
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState

FIRST_HAND = 3


def set_up(state: RailState) -> None:
    game = state.game
    state.deck = state.chance.shuffled("deck", range(len(game.cards)))
    if game.layout:
        put_stations(state, game.layout)
        _deal(state, 0)
        return
    stations = state.chance.shuffled("tokens", range(len(game.stations)))
    state.unplaced = tuple(tuple(sorted(stations[seat :: game.players])) for seat in range(game.players))
    state.turn = stations.index(START) % game.players if game.rules.layout_sets_order else 0
    state.pending.append(Task("found", state.turn))


def put_stations(state: RailState, sites: tuple[int, ...]) -> None:
    state.sites = sites
    state.station_at = {cell: station for station, cell in enumerate(sites) if cell != geo.NONE}
    track.survey(state)


def _deal(state: RailState, first: int) -> None:
    state.poses = (geo.parked(state.sites[START]),) * state.game.players
    state.game.rules.furnish(state)
    for seat in range(state.game.players):
        piles.draw(state, seat, FIRST_HAND)
    # No turn has done anything yet, so ten whole rounds are counted from here.
    state.idle = 1
    turn.begin(state, first)


def building_sites(state: RailState) -> list[int]:
    """A station touches another by a corner. In HellRail it may touch two at most."""
    placed = state.station_at
    corners = [cell + corner for cell in placed for corner in geo.CORNERS if cell + corner not in placed]
    most = state.game.rules.most_corners
    return sorted({cell for cell in corners if corners.count(cell) <= most}) if placed else [geo.ORIGIN]


def found_moves(state: RailState, task: Task) -> list[Move]:
    stations = state.unplaced[state.turn]
    if state.game.rules.layout_sets_order and START in stations:
        stations = (START,)
    names, cells = state.game.stations, building_sites(state)
    return [Move("found", (names[station], geo.cell_name(cell))) for station in stations for cell in cells]


def found(state: RailState, task: Task, name: str, where: str) -> None:
    """The players lay one station each in turn, for as long as they have any."""
    game, station = state.game, state.game.stations.index(name)
    put_stations(state, (*state.sites[:station], geo.parse_cell(where), *state.sites[station + 1 :]))
    state.unplaced = tuple(tuple(other for other in held if other != station) for held in state.unplaced)
    state.tell("found", state.turn, station=game.station_name(station), cell=where)
    if waiting := [seat for seat in (*state.rivals(), state.turn) if state.unplaced[seat]]:
        state.turn = waiting[0]
        state.pending.append(Task("found", state.turn))
    else:
        _deal(state, state.rivals()[0] if game.rules.layout_sets_order else 0)
