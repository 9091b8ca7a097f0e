"""The parts of the board that never change: the land, and the spaces, towns and names that lie on it."""

from rotonde.core.bits import each
from rotonde.games.france.board import art
from rotonde.games.france.board.layout import Layout, Space
from rotonde.games.france.cards import GREY, ROUTE_COLOURS
from rotonde.ui.land import land
from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.svg import Point, at, disc, path, polyline
from rotonde.ui.words import Words

#: The radius of a town, and the number of routes beyond which it is drawn larger.
_TOWN, _BUSY = 9.5, 7
#: Half the gap between two spaces, and half a space's width.
_JOINT, _HALF = 2, 6.2
_BASELINE, _LINE = 17, 15


def outline(space: Space, half: float, joint: float = _JOINT, aside: float = 0) -> str:
    a, b = space
    corners = (a.towards(b, joint, aside + half), b.towards(a, joint, -aside - half))
    return polyline((*corners, b.towards(a, joint, half - aside), a.towards(b, joint, aside - half))) + "Z"


def ground(layout: Layout) -> Markup:
    return tag("g", land(layout.drawing, path(layout.drawing["home"], "home")), class_="backdrop")


def chart(layout: Layout, words: Words) -> Markup:
    return tag("g", _track(layout), _spaces(layout), _places(layout, words), class_="backdrop")


def _track(layout: Layout) -> Child:
    network = layout.network
    rails = layout.trace(network.where(lambda route: not route.ferry))
    tunnels = "".join(
        polyline((a.towards(b, _JOINT), b.towards(a, _JOINT)))
        for route in each(network.where(lambda route: route.is_tunnel))
        for a, b in layout.spaces[route]
    )
    leaders = "".join(polyline(Point(*end) for end in leader) for leader in layout.drawing["leaders"])
    return [
        path(leaders, "leader"),
        path(layout.trace(network.ferries), "wake"),
        path(rails, "sleepers"),
        path(rails, "rails"),
        path(tunnels, "tunnel"),
    ]


def _spaces(layout: Layout) -> Child:
    """Each space bears its colour's sign. On a ferry, the first ones bear a locomotive."""
    drawn = []
    for colour, name in enumerate(ROUTE_COLOURS):
        outlines, signs = [], []
        for index in each(layout.network.of_colour[colour]):
            for n, space in enumerate(layout.spaces[index]):
                outlines.append(outline(space, _HALF))
                if n < layout.network.routes[index].ferry:
                    signs.append(art.sign("locomotive", f"{space.frame()}scale(1.25)"))
                elif colour != GREY:
                    signs.append(art.sign(name, f"translate({space.middle})scale(.92)"))
        drawn.append(tag("g", path("".join(outlines), "spaces"), signs, class_=f"hue-{name}"))
    return drawn


def _places(layout: Layout, words: Words) -> Child:
    drawn: list[Child] = []
    for index, place in enumerate(layout.network.places):
        x, y = layout.labels[place.id]
        if place.is_country:
            plate = tag("text", layout.chart["countries"][place.id]["plate"], y=7.5)
            drawn += [
                at(spot, tag("ellipse", rx=17, ry=13), plate, class_="gate") for spot in layout.spots(index)
            ]
            drawn.append(tag("text", words(place.name), x=x, y=y + _BASELINE + 6, class_="name country"))
            continue
        town = layout.chart["towns"][place.id]
        drawn.append(
            disc(
                _TOWN + max(0, len(layout.network.exits[index]) - _BUSY) * 1.5,
                "town",
                layout.points[place.id],
            )
        )
        drawn.append(tag("text", town.get("short", town["name"]), x=x, y=y + _BASELINE, class_="name"))
        for line, name in enumerate(town.get("also", ()), 1):
            drawn.append(tag("text", name, x=x, y=y + _BASELINE + line * _LINE, class_="name also"))
    return drawn
