"""The head of an end screen. `static/js/celebration.js` sets a prize's train going."""

from collections.abc import Sequence
from functools import cache

from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.svg import Point, at, disc, path

_WINDOWS = "".join(f"M{x} 18h8v7h-8z" for x in range(5, 56, 11))
#: Each puff's centre and radius.
_STEAM = ((259, 0, 4), (249, -3, 5.5), (236, -4, 7), (220, -3, 6), (206, -3, 4.5), (194, -2, 3))


def plain(title: str, poster: Markup, marks: Sequence[Markup] = (), line: str = "") -> Markup:
    return tag("header", _heading(title, marks, line), poster, class_="banner")


def prize(title: str, marks: Sequence[Markup] = (), line: str = "") -> Markup:
    return tag("header", _heading(title, marks, line), _train(), class_="banner prize")


def _heading(title: str, marks: Sequence[Markup], line: str) -> Child:
    return [
        bool(marks) and tag("div", marks, class_="winners"),
        tag("div", tag("h2", title), bool(line) and tag("span", line), class_="titles"),
    ]


def _wheels(*places: int) -> Child:
    return [disc(4, "poster-ink", Point(x, 36)) for x in places]


@cache
def _train() -> Markup:
    """A streamlined express, from its last coach to its lamp."""
    coach = [
        _wheels(9, 18, 44, 53),
        path("M0 14h62v20H0z", "poster-red"),
        path("M-1 15q1-5 7-5h50q6 0 7 5zM62 29h4v3h-4z", "poster-ink"),
        path(f"{_WINDOWS}M0 28h62v1.5H0z", "poster-light"),
    ]
    driver = [disc(8, "poster-ink"), disc(6.3, "poster-red"), path("M-6 0H6M0-6V6", "spokes")]
    return tag(
        "svg",
        tag("g", [disc(radius, "poster-light", Point(x, y)) for x, y, radius in _STEAM], class_="puffs"),
        [at(Point(x, 0), coach) for x in (0, 66)],
        _wheels(140, 151, 162, 268, 280),
        path("M134 18q6-8 14-4q9-4 16 4zM168 29h8v3h-8zM171 6h29v3h-29zM255 13l-1-8h11l-1 8z", "poster-ink"),
        path("M132 17h38v17h-38zM174 9h24v3h66q24 2 32 23H174z", "poster-ground"),
        path("M180 13h12v8h-12zM283 15l6 1v6l-4-1z", "poster-light"),
        path("M202 15h62q8 1 12 3h-74z", "poster-gleam"),
        path("M132 24h38v3h-38zM174 24h90q20 0 32 11h-9q-8-8-23-8h-90z", "poster-red"),
        [at(Point(x, 32), driver) for x in (208, 227, 246)],
        viewBox="-2 -12 300 52",
        class_="parade",
        aria_hidden="true",
    )
