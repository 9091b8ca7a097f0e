"""Cells and ties in words. The table shows no coordinates, so a place is told from its nearest station."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rotonde.core.messages import Message
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import names

if TYPE_CHECKING:
    from rotonde.games.railcards.game import RailGame
    from rotonde.games.railcards.state import RailState


def name(state: RailState, cell: int) -> str:
    """What a lesson calls a cell: by its station, if it has one."""
    return state.game.stations[state.station_at[cell]] if cell in state.station_at else geo.cell_name(cell)


def whereabouts(state: RailState, cell: int) -> Message:
    return among(state.game, state.sites, cell)


@lru_cache(maxsize=512)
def among(game: RailGame, sites: tuple[int, ...], cell: int, is_across: bool = False) -> Message:
    """A cell, by the stations that lie on `sites`. No two cells get the same words.

    Amid four stations it is told by those to its north and south or, if `is_across`, by the other two.
    """
    laid = {site: station for station, site in enumerate(sites) if site != geo.NONE}
    if not laid:
        return game.say("first_site")
    if cell in laid:
        return game.say("place.on", station=game.station_name(laid[cell]))
    for step in geo.STEPS[1:3] if is_across else geo.STEPS[:2]:
        if cell + step in laid and cell - step in laid:
            first, second = map(game.station_name, sorted((laid[cell + step], laid[cell - step])))
            return game.say("place.between", first=first, second=second)
    return bearing(game, sites, laid[min(laid, key=lambda site: geo.distance(site, cell))], cell)


def bearing(game: RailGame, sites: tuple[int, ...], station: int, cell: int) -> Message:
    """How another cell lies from a station."""
    (x, y), (a, b) = geo.coordinates(cell), geo.coordinates(sites[station])
    offsets = ((y - b, "ns"), (x - a, "we"))
    legs = [(abs(offset), game.say(f"toward.{sides[offset > 0]}")) for offset, sides in offsets if offset]
    (n, way), (m, other) = legs[0], legs[-1]
    of = names.station(game, "of", station)
    name = "askew" if len(legs) == 2 else "beside" if n == 1 else "in_line"
    return game.say(f"place.{name}", n=n, way=way, m=m, other=other, of=of)


def card_or_tie(state: RailState, name: str) -> Message:
    """A rail card, or one of its ties, from its name in a move."""
    game, (cell, _, tie) = state.game, name.partition(":")
    place = whereabouts(state, geo.parse_cell(cell))
    return (
        game.say("tie_at", tie=game.say(f"tie.{tie}"), place=place)
        if tie
        else game.say("card_at", place=place)
    )
