"""The part of the board that never changes: land, track and names."""

from rotonde.games.convoi.board.geometry import RADIUS
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.components import GOODS
from rotonde.ui.land import land
from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.svg import at, disc, path, polyline, use
from rotonde.ui.words import Words

#: The gap left at each end of a space, so that spaces can be counted.
_JOINT = 3
_BED = 8
_GAUGE = 3.2


def track(layout: Layout) -> Markup:
    lines = "".join(polyline(layout.places[end] for end in line.ends) for line in layout.network.lines)

    beds = "".join(
        polyline(
            (
                a.towards(b, _JOINT, _BED),
                b.towards(a, _JOINT, -_BED),
                b.towards(a, _JOINT, _BED),
                a.towards(b, _JOINT, -_BED),
            )
        )
        + "Z"
        for a, b in layout.spaces
    )

    def spaces(aside: float = 0) -> str:
        return "".join(
            polyline((a.towards(b, _JOINT, aside), b.towards(a, _JOINT, -aside))) for a, b in layout.spaces
        )

    return tag(
        "g",
        path(lines, "line"),
        path(beds, "ballast"),
        path(spaces(), "sleepers"),
        path(spaces(_GAUGE) + spaces(-_GAUGE), "rails"),
    )


def places(layout: Layout, words: Words) -> Markup:
    network = layout.network
    drawn: list[Child] = []
    for station in network.stations:
        point = layout.places[network.spot_ids[station]]
        if station in network.cities:
            mark = use(f"slot-{GOODS[station]}", transform="scale(1.7)", class_="city-mark")
            drawn.append(at(point, disc(RADIUS["city"] - 2, f"city ring-{GOODS[station]}"), mark))
        else:
            drawn.append(at(point, disc(RADIUS["port"], "port"), use("anchor")))
    for key, place in network.places.items():
        # A station's name leaves room for its cubes below it.
        baseline = layout.labels[key].shifted(0, -2 if place.kind in ("city", "port") else 7.5)
        drawn.append(
            tag("text", words(place.name), x=baseline.x, y=baseline.y, class_=f"name name-{place.kind}")
        )
    return tag("g", drawn)


def backdrop(layout: Layout, words: Words) -> Markup:
    return tag(
        "g", land(layout.data), track(layout), places(layout, words), aria_hidden="true", class_="backdrop"
    )
