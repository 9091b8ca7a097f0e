"""What the camera should hold: the site or the route in question, or else the network and its open ends."""

import math
from collections.abc import Iterable

from rotonde.core.bits import each
from rotonde.games.express01.board import pieces
from rotonde.games.express01.board.layout import HEIGHT, centre
from rotonde.games.express01.board.selection import Offer
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.rules import payout
from rotonde.ui.camera import Framing
from rotonde.ui.svg import Point

#: The size of all text on the map.
_TEXT = 20


def framing(offer: Offer) -> Framing:
    state, seat = offer.state, offer.selection.seat
    built = [site for site, lie in enumerate(state.laid) if lie != BASE]
    if offer.site is not None:
        neighbours = [site for site in offer.chart.sites[offer.site].neighbours if site is not None]
        return _holding(offer, [offer.site, *neighbours])
    if seat is not None:
        return _holding(offer, each(state.bases[seat]))._replace(shows_all=True)
    if state.seat is None:
        return _holding(offer, built)._replace(shows_all=True)
    if (shown := pieces.shown_route(offer)) and (legs := payout.best_route(*shown).legs):
        return _holding(offer, [leg.site for leg in legs])._replace(shows_all=True)
    network = _from_the_middle(offer, built or each(offer.chart.starts))
    lit = _from_the_middle(offer, pieces.lit_sites(offer))
    return _holding(offer, [*offer.sought_sites, *network, *lit])


def _holding(offer: Offer, sites: Iterable[int]) -> Framing:
    return Framing([centre(offer.chart.sites[site]) for site in sites], _TEXT, HEIGHT / 2)


def _from_the_middle(offer: Offer, sites: Iterable[int]) -> list[int]:
    """So that what does not fit is lost at the rim."""
    points = {site: centre(offer.chart.sites[site]) for site in sites}
    middle = Point(*(sum(point[axis] for point in points.values()) / (len(points) or 1) for axis in (0, 1)))
    return sorted(points, key=lambda site: math.dist(points[site], middle))
