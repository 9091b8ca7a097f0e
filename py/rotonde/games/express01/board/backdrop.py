"""What never changes: the land, the base cards on it, the edges of the map, and the Great Lakes block."""

from functools import lru_cache

from rotonde.core.reading import Json
from rotonde.core.sets import KEPT, Box
from rotonde.games.express01 import components
from rotonde.games.express01.board import art, layout
from rotonde.games.express01.board.layout import SIDES, centre
from rotonde.games.express01.chart import Site
from rotonde.games.express01.game import Express01
from rotonde.ui.land import land, stored_drawing
from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.svg import Point, at, path
from rotonde.ui.words import Words

#: Round the cards. A map with open edges needs room for its arrows.
_MARGIN, _OPEN_MARGIN = 8, 18


@lru_cache(maxsize=KEPT)
def _drawing(box: Box, map_id: str) -> Json:
    """A user's map lies on the released one's land if it has its size and most of its towns."""
    name = box if isinstance(box, str) else Express01.component_sets[0]
    own, released = (components.load(source, map_id).chart for source in (box, name))
    towns, known = ({s.name.text().casefold() for s in chart.sites if s.is_town} for chart in (own, released))
    if layout.extent(own) == layout.extent(released) and 2 * len(towns & known) > len(towns):
        return stored_drawing(components.folder(name), map_id)
    from rotonde.ui.layout.ground import island

    corners = [complex(x, y) for x in (-22, 22) for y in (-28, 28)]
    return island(complex(*centre(site)) + corner for site in own.sites for corner in corners)


def _open_sides(site: Site) -> list[int]:
    return [side for side, other in enumerate(site.neighbours) if other is None and ~site.closed >> side & 1]


def view_box(game: Express01) -> str:
    margin = _OPEN_MARGIN if any(map(_open_sides, game.chart.sites)) else _MARGIN
    return f"{-margin} {-margin} {layout.extent(game.chart).shifted(margin + _MARGIN, 2 * margin)}"


def ground(game: Express01, words: Words) -> Markup:
    drawing, sites = _drawing(game.box, game.map), game.chart.sites
    cards = [_base_card(site, words) for site in sites]
    return tag("g", land(drawing, path(drawing["home"], "home")), cards, class_="backdrop")


def _base_card(site: Site, words: Words) -> Markup:
    name = words(site.name)
    town: Child = site.is_town and (
        art.shape("town", class_="town", y=-4),
        art.label(name, "name", y=31),
    )
    arrows = [
        path("M4-10L13 0L4 10Z", "way-out", transform=f"translate({SIDES[side]})rotate({90 * side - 90})")
        for side in _open_sides(site)
    ]
    return at(centre(site), art.outline("base"), town, arrows)


def blocks(game: Express01) -> Child:
    """They stand on the cards, so they are drawn after them."""
    drawn = []
    for pair in game.chart.blocks:
        one, other = (centre(game.chart.sites[site]) for site in pair)
        wood = tag("rect", x=-6, y=-40, width=12, height=80, rx=2)
        block = tag("g", wood, path("M-2-34V8M2-10V34"), transform=f"rotate({one.bearing(other):.0f})")
        drawn.append(at(Point((one.x + other.x) / 2, (one.y + other.y) / 2), block, class_="block"))
    return drawn
