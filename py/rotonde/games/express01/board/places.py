"""The places of the map: each site, under the number of its base card."""

from functools import lru_cache

from rotonde.games.express01.board.layout import HEIGHT, WIDTH, centre
from rotonde.games.express01.chart import Chart
from rotonde.games.express01.naming import site_name
from rotonde.ui.places import Place, Places
from rotonde.ui.svg import Point, polyline
from rotonde.ui.words import Words


def _outline(middle: Point) -> str:
    """The card's very edge, since a long name fills its width."""
    x, y = WIDTH / 2, HEIGHT / 2
    return polyline(middle.shifted(*corner) for corner in ((-x, -y), (x, -y), (x, y), (-x, y))) + "Z"


@lru_cache(maxsize=4)
def places(chart: Chart, words: Words) -> Places:
    return {
        site.number: Place(
            words.capital(site_name(chart, n)), centre(site), HEIGHT / 2, _outline(centre(site))
        )
        for n, site in enumerate(chart.sites)
    }
