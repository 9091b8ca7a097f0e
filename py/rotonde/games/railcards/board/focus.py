"""What the camera should hold: what is being chosen, the player's train, and then the nearest stations."""

from collections.abc import Iterable

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import layout
from rotonde.games.railcards.board.selection import Offer
from rotonde.games.railcards.geometry import NONE, OFF
from rotonde.games.railcards.state import RailState
from rotonde.ui.camera import Box, Framing

#: The size of an effect's name, and the room round a cell's centre: very nearly its card.
_TEXT, _MARGIN = 16, 48
#: Round the cards: enough of the next cell to tap it.
_RIM = 52


def box(cells: Iterable[int], rim: float = _RIM) -> Box:
    xs, ys = zip(*map(layout.centre, cells), strict=True)
    reach = layout.CARD / 2 + rim
    return Box(min(xs) - reach, min(ys) - reach, max(xs) - min(xs) + 2 * reach, max(ys) - min(ys) + 2 * reach)


def bounds(state: RailState, more: Iterable[int] = (), rim: float = _RIM) -> Box:
    """The table grows with its cards."""
    cells = [*state.station_at, *state.table, *more]
    if any(state.unplaced):
        cells = [cell + corner for cell in cells or [geo.ORIGIN] for corner in geo.CORNERS]
    return box(cells, rim)


def framing(offer: Offer) -> Framing:
    state = offer.state
    ghost = [] if offer.ghost_cell == NONE else [offer.ghost_cell]
    is_over = state.seat is None
    cells = [*state.station_at, *state.table] if is_over else [*ghost, *_aimed(offer), *_wanted(offer)]
    points = [layout.centre(cell) for cell in dict.fromkeys(cells) if cell != NONE]
    return Framing(points, _TEXT, _MARGIN, is_over, bounds(state, ghost))


def _aimed(offer: Offer) -> list[int]:
    """A previewed route, from its end, or else the target of an effect."""
    if route := offer.route:
        return [
            geo.pose_cell(frame[seat])
            for frame in reversed(route.frames)
            for seat in (route.mover, *route.pushed)
            if frame[seat] != OFF
        ]
    return [_cell_named(offer.state, offer.aim)]


def _wanted(offer: Offer) -> list[int]:
    """The train, the lit places, the stations that its cards name, and the others, the nearest first."""
    state, cards = offer.state, offer.game.cards
    seat = state.turn if offer.viewer is None else offer.viewer
    pose = state.poses[offer.task.target if offer.kind == "shunt" else seat]
    if pose == NONE:
        return [*offer.founding, *state.station_at]
    here = geo.pose_cell(pose)
    lit = [_cell_named(state, word) for word in (*offer.spots, *offer.picks)]
    lit += map(geo.pose_cell, offer.jumps)
    named = [cards[card].destination for card in state.trains[seat]]
    if (card := offer.selection.card) != NONE:
        # A card that is picked up must not pull the view away from where it may be dropped.
        ends = [cards[card].origin, cards[card].destination]
        named = [*named, *ends] if card == offer.card else [*ends, *named]
    stations = sorted(state.station_at, key=lambda cell: geo.distance(here, cell))
    return [here, *lit, *(state.sites[station] for station in named), *stations]


def _cell_named(state: RailState, word: str) -> int:
    """That of a station, a rail card or a tie. NONE for any other word of a move."""
    stations = state.game.stations
    return state.sites[stations.index(word)] if word in stations else geo.parse_cell(word.partition(":")[0])
