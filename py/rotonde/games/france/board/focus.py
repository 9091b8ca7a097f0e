"""What the camera should hold: the route in question, or else the way of the viewer's tickets."""

from rotonde.core.bits import each
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.board.selection import Offer
from rotonde.ui.camera import Framing
from rotonde.ui.svg import Point

#: The size of a town's name, and the room that it takes beside the town.
_NAME, _MARGIN = 20, 50


def framing(offer: Offer, layout: Layout) -> Framing:
    known, selection = offer.known, offer.selection
    if offer.route is not None:
        return Framing(_ends(layout, 1 << offer.route), _NAME, _MARGIN)
    if selection.town is not None:
        return Framing(layout.spots(selection.town), _NAME, _MARGIN)
    if selection.ticket in known.holders:
        ends = known.game.components.tickets[selection.ticket].ends
        spots = [spot for end in ends for spot in layout.spots(end)]
        return Framing(
            spots + _ends(layout, known.way(selection.ticket) or 0), _NAME, _MARGIN, shows_all=True
        )
    if selection.seat is not None:
        return Framing(_ends(layout, offer.state.built[selection.seat]), _NAME, _MARGIN, shows_all=True)
    if offer.state.seat is None:
        return Framing(list(layout.points.values()), _NAME, _MARGIN, shows_all=True)
    wanted = _wanted(offer)
    lit = [way & offer.lit for way in wanted] + [offer.lit]
    return Framing([point for routes in lit + wanted for point in _ends(layout, routes)], _NAME, _MARGIN)


def _wanted(offer: Offer) -> list[int]:
    """What each of the viewer's tickets lacks, the least first, and then the viewer's own routes."""
    known, seat = offer.known, offer.known.viewer
    if seat is None:
        return []
    built = offer.state.built[seat]
    lacking = [
        (known.way(ticket) or 0) & ~built for ticket, holder in known.holders.items() if holder == seat
    ]
    return [*sorted(lacking, key=known.network.spaces), built]


def _ends(layout: Layout, routes: int) -> list[Point]:
    return [layout.courses[route][end] for route in each(routes) for end in (0, -1)]
