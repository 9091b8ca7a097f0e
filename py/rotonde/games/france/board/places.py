"""The places of the map: each route and each town, under its id."""

from functools import lru_cache

from rotonde.games.france.board import describe
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.game import France
from rotonde.ui.places import Place, Places
from rotonde.ui.words import Words

_TOWN, _ROUTE = 19, 16


@lru_cache(maxsize=4)
def places(game: France, layout: Layout, words: Words) -> Places:
    network = game.network
    routes = {
        route.id: Place(
            words(describe.route(game, n)), layout.middle(n), _ROUTE, layout.loop(n, _ROUTE), layout.rows[n]
        )
        for n, route in enumerate(network.routes)
    }
    towns = (network.places[town] for town in network.towns)
    return routes | {key: Place(words(name), layout.points[key], _TOWN) for key, name, _ in towns}
