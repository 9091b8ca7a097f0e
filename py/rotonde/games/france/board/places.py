"""The places of the map: each route and each town, under its id."""

from functools import lru_cache

from rotonde.games.france.board import describe
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.game import France
from rotonde.ui import lettering
from rotonde.ui.places import Place, Places
from rotonde.ui.svg import Point
from rotonde.ui.words import Words

_TOWN, _ROUTE, _NAME = 19, 14, 20


def name_ends(layout: Layout, town: int) -> tuple[Point, ...]:
    """Where a town's name begins and ends on the map, so that no view of the town cuts it."""
    key = layout.network.places[town].id
    names = layout.chart["towns"][key]
    half = lettering.width(names.get("short", names["name"]), _NAME) / 2
    return layout.labels[key].shifted(-half, 0), layout.labels[key].shifted(half, 0)


@lru_cache(maxsize=4)
def places(game: France, layout: Layout, words: Words) -> Places:
    network = game.network
    routes = {
        route.id: Place(
            words(describe.route(game, n)),
            layout.middle(n),
            _ROUTE,
            layout.loop(n, _ROUTE),
            layout.rows[n],
            (layout.end(n, 0), layout.end(n, 1)),
        )
        for n, route in enumerate(network.routes)
    }
    towns = ((network.places[town], name_ends(layout, town)) for town in network.towns)
    return routes | {
        town.id: Place(words(town.name), layout.points[town.id], _TOWN, ends=ends) for town, ends in towns
    }
