"""What the camera should hold: the route in question, or else the way of the viewer's tickets."""

import math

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
    if selection.ticket in known.holders and selection.aim is None:
        ends = known.game.components.tickets[selection.ticket].ends
        spots = [spot for end in ends for spot in layout.spots(end)]
        return Framing(
            spots + _ends(layout, known.way(selection.ticket) or 0), _NAME, _MARGIN, shows_all=True
        )
    if selection.card is not None:
        # The map keeps still under a dragged card, and signs point to the lit routes that are out of view.
        return Framing((), _NAME, _MARGIN)
    if selection.seat is not None:
        return Framing(_ends(layout, offer.state.built[selection.seat]), _NAME, _MARGIN, shows_all=True)
    if offer.state.seat is None and not known.is_puzzle:
        return Framing(list(layout.points.values()), _NAME, _MARGIN, shows_all=True)
    wanted = _wanted(offer)
    resting = [point for routes in wanted for point in _ends(layout, routes)]
    if not (lit := offer.lit):
        return Framing(resting, _NAME, _MARGIN)
    useful = [point for routes in wanted for point in _ends(layout, routes & lit)]
    here = (useful or resting or _ends(layout, lit))[0]
    nearest = min(each(lit), key=lambda route: math.dist(here, layout.middle(route)))
    # One lit route is enough, since signs point to the others.
    return Framing((useful or _ends(layout, 1 << nearest)) + resting, _NAME, _MARGIN)


def _wanted(offer: Offer) -> list[int]:
    """What each of the viewer's tickets lacks if it can still be done, the least first; then their routes."""
    known, state, seat = offer.known, offer.state, offer.known.viewer
    if seat is None:
        return []
    built, spaces = state.built[seat], known.network.spaces
    held, others = (
        sorted(((known.way(ticket) or 0) & ~built for ticket in group), key=spaces)
        for group in (state.offered[seat] or state.tickets[seat], known.stock)
    )
    return [*(way for way in held + others if spaces(way) <= state.wagons[seat]), state.latest[seat], built]


def _ends(layout: Layout, routes: int) -> list[Point]:
    return [layout.courses[route][end] for route in each(routes) for end in (0, -1)]
