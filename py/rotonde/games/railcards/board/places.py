"""The places of the table: stations, rail cards, the empty cells round them, and locomotives."""

from functools import lru_cache

from rotonde.core.messages import seat_name
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import layout
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.places import among
from rotonde.games.railcards.rules.track import track_at
from rotonde.games.railcards.state import RailState
from rotonde.ui.places import Place, Places
from rotonde.ui.words import Words

#: By seat.
LOCOMOTIVES = tuple(f"locomotive-{seat}" for seat in range(4))
#: A ring runs along the edge of a card, clear of what is written on it.
_HALF = 49
#: In a station, locomotives stand close together.
_PARKED, _RUNNING = 13, 20


def places(state: RailState, words: Words) -> Places:
    cards = frozenset((cell, track_at(state, cell)) for cell in state.table)
    return _places(state.game, state.sites, cards, state.poses, words)


@lru_cache(maxsize=4)
def _places(
    game: RailGame,
    sites: tuple[int, ...],
    cards: frozenset[tuple[int, int]],
    poses: tuple[int, ...],
    words: Words,
) -> Places:
    stations, lies = [site for site in sites if site != NONE], dict(cards)
    laid = [*stations, *sorted(lies.keys() - stations)]
    around = {cell + step for cell in laid for step in (*geo.STEPS, *geo.CORNERS)}.difference(laid)
    found = dict(_cell(game, sites, cell, lies.get(cell, 0), words) for cell in (*laid, *sorted(around)))
    for seat, pose in enumerate(poses):
        if pose != NONE:
            label = words(game.say("editor.locomotive_of", who=seat_name(seat)))
            radius = _PARKED if geo.is_parked(pose) else _RUNNING
            found[LOCOMOTIVES[seat]] = Place(label, layout.pose_point(pose, seat), radius)
    return found


@lru_cache(maxsize=512)
def _cell(game: RailGame, sites: tuple[int, ...], cell: int, lie: int, words: Words) -> tuple[str, Place]:
    if cell in sites:
        name, label = game.stations[sites.index(cell)], game.station_name(sites.index(cell))
    else:
        name = geo.cell_name(cell)
        north, east, south, west = (geo.has_side(lie, side) for side in range(4))
        place = among(game, sites, cell, east + west > north + south)
        label = game.say("card_at" if lie else "editor.empty_at", place=place)
    centre, side = layout.centre(cell), 2 * _HALF
    outline = f"M{centre.shifted(-_HALF, -_HALF)}h{side}v{side}h-{side}z"
    return name, Place(words.capital(label), centre, _HALF, outline)
