"""The game's poster: a night express on a viaduct, under a hand of cards spread like a rising moon."""

from rotonde.games.express.board import art
from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import Point, disc, path

_PIVOT = Point(300, 400)
_DECK = 322
#: Each card of the fan, from the back: its angle, and its picture.
_FAN = ((-42, "coil"), (42, "caboose"), (-21, "hopper"), (21, "tank"), (0, "dome"))
_STARS = ((46, 52), (96, 118), (132, 34), (30, 170), (476, 40), (530, 104), (572, 46), (566, 176), (214, 22))


def _card(angle: int, picture: str) -> Markup:
    return tag(
        "g",
        tag("rect", x=-63, y=-353, width=126, height=236, rx=13, class_="poster-sky"),
        tag("rect", x=-58, y=-348, width=116, height=226, rx=9, class_="poster-light"),
        tag("g", art.shapes(picture), transform=f"translate({angle / 6 - 46:.0f} -330) scale(1.44)"),
        transform=f"translate({_PIVOT}) rotate({angle})",
    )


def poster() -> Markup:
    arches = "".join(f"M{x} 440V392a42 42 0 0 1 84 0V440Z" for x in range(-50, 600, 108))
    coaches = "".join(f"M{x} 312V270q0-10 10-10h118q10 0 10 10V312Z" for x in (258, 402, 546))
    windows = "".join(f"M{x + 11 + 24 * n} 272h18v18h-18z" for x in (258, 402, 546) for n in range(5))
    bogies = (x + step for x in (258, 402, 546) for step in (20, 40, 98, 118))
    return tag(
        "svg",
        path("M0 0H600V440H0Z", "poster-ground"),
        [disc(2.4, "poster-ray", Point(x, y)) for x, y in _STARS],
        disc(300, "poster-sleeper", Point(300, 318)),
        [_card(*card) for card in _FAN],
        path("M0 440V262L70 216L150 276L300 290L470 262L540 222L600 256V440Z", "poster-hill"),
        path(f"M0 {_DECK}H600V440H0Z", "poster-ink"),
        path(arches, "poster-door"),
        path(f"M0 {_DECK}H600v9H0Z", "poster-sky"),
        path("M62 276L0 250V310Z", "poster-ray"),
        path(coaches, "poster-red"),
        path(windows, "poster-ray"),
        path("M258 297H600v4H258Z", "poster-sky"),
        [disc(8, "poster-ink", Point(x, _DECK - 8)) for x in bogies],
        # The engine, streamlined, running to the left.
        path("M44 314C46 268 72 250 116 250H196V238H252V314ZM104 252V236h24v16Z", "poster-ink"),
        path("M70 278Q84 268 116 268H252v6H116Q88 274 66 288Z", "poster-sky"),
        path("M208 247h32v16h-32Z", "poster-ray"),
        disc(7, "poster-light", Point(62, 277)),
        [disc(19, "poster-wheel", Point(x, _DECK - 20)) for x in (130, 174, 218)],
        disc(10, "poster-wheel", Point(88, _DECK - 11)),
        path("M130 308H218", "poster-rod"),
        viewBox="0 0 600 440",
        preserveAspectRatio="xMidYMid slice",
        aria_hidden="true",
        class_="poster",
    )
