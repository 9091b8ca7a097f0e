"""The pieces of the game, drawn once as symbols."""

from functools import cache

from rotonde.games.convoi.components import CARDS, COLOURS, GOODS
from rotonde.games.convoi.rules import helpers
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.svg import Point, disc, path, picture, use

# Each engine faces right, in a box of about 46 by 26: its body, its trim, and its wheels (x, radius).
_ENGINES = {
    # A streamliner.
    "black": (
        "M-22 6V-11H-9V-9H7C16-9 21-3 24 6Z",
        "M-22 1H14L20 3H-22ZM-19-8h6v5h-6Z",
        ((-15, 4.6), (-4, 4.6), (7, 4.6), (17, 3)),
    ),
    # A long boiler, a flared chimney and a cowcatcher.
    "brown": (
        "M-21 6V-10H-23V-12H-7V-10H-9V-6H-3C-3-11 3-11 3-6H10L8-13H17L15-6H18V2L24 8H17V6Z",
        "M-18-8h6v5h-6ZM-5-6h1.5V4H-5ZM6-6h1.5V4H6Z",
        ((-14, 5), (-2, 5), (11, 3.2)),
    ),
    # A squat tank engine.
    "grey": (
        "M-18 6V-4H-15V-10C-11-13-6-13-2-10V-5H9V-12H14V-5C19-5 19 2 18 3H20V6Z",
        "M-12-8h7v5h-7ZM0-2H13V2H0Z",
        ((-9, 4), (9, 4)),
    ),
}

_GOODS_MARKS = {
    "red": "M0-4.6L4.6 3.6H-4.6Z",
    "blue": "M0-4a4 4 0 1 0 .01 0Z",
    "yellow": "M0-5L5 0L0 5L-5 0Z",
    "green": "M-1.6-4.6h3.2v3h3v3.2h-3v3h-3.2v-3h-3v-3.2h3Z",
}

# Each helper's badge, as a line drawing in a box of 24.
_BADGES = {
    helpers.LOGISTICIAN: "M8.5-4A9.4 9.4 0 1 0 9 3M9-9.5V-4H3.5M-2.5-2.5h.1M2.5 2.5h.1",
    helpers.DISPATCHER: "M-7 9V-3L0-9L7-3M7 6V9M-11 2H11M7.5-1L11 2L7.5 5",
    helpers.CONDUCTOR: "M-8 10V-9M-8-8H8L4-3L8 2H-8",
    helpers.WARDEN: "M-9-9H2V5H-9ZM5-5H9V9H-2M-6-4h5M-6 0h5",
    helpers.SHUNTER: "M0 10C-10-1-7-9 0-9S10-1 0 10ZM0-5a2.5 2.5 0 1 0 .01 0",
    helpers.SECTION_CHIEF: "M0 10V4M0-10a7 7 0 1 0 .01 0M-3.5-3h7",
}

ARROW = path("M-20-14H8L23 0L8 14H-20Z", "heading")


def _engine(colour: str) -> Child:
    body, trim, wheels = _ENGINES[colour]
    return [
        path(body, "engine-halo"),
        [disc(radius, "engine-halo", Point(x, 11 - radius)) for x, radius in wheels],
        path(body, f"engine-body paint-{colour}"),
        path(trim, "engine-trim"),
        [disc(radius, "engine-wheel", Point(x, 11 - radius)) for x, radius in wheels],
    ]


def _card_faces() -> dict[str, Child]:
    """In a box of 44 by 44."""
    return {
        "signal": [
            path("M-2 8h4v11h6v3H-8v-3h6ZM-9-14a9 9 0 0 1 18 0V1A9 9 0 0 1-9 1Z", "face-ink"),
            disc(4, "face-dim", Point(0, -13)),
            disc(5.5, "face-light", Point(0, 0)),
            path("M13 0h7M12-6l6-4M12 6l6 4M-13 0h-7M-12-6l-6-4M-12 6l-6 4", "face-rays"),
        ],
        "switch": [
            path("M-15 17H2M-15 10H3M-15 3H6M-15-4H11M-15-11H1M-15-18H1M6-11H18M13-18H22", "face-sleepers"),
            path("M-11 21V-21M-2 21V-21M-11 14C-11 0 4-8 12-21M-2 16C-2 2 13-6 21-18", "face-rails"),
        ],
        "move": [
            use("engine-brown", transform="translate(0 -6) scale(.92)", class_="face-engine"),
            path("M-18 15H16M10 9.5L17 15L10 20.5", "face-rails"),
        ],
    }


def symbols() -> Markup:
    drawings: dict[str, Child] = {
        "signal-green": [disc(10, "lamp-green"), path("M-4.5 0L-1 4L5-4", "lamp-mark")],
        "signal-red": [
            tag("rect", x=-7.5, y=-7.5, width=15, height=15, rx=2.5, class_="lamp-red"),
            path("M-3.5 0h7", "lamp-mark"),
        ],
        "anchor": path("M0-7V11M-6-3H6M-10 3C-8 14 8 14 10 3M0-13a3 3 0 1 0 .01 0", "anchor"),
        "wild": path("M0-9L2.6-3.2L9-2.6L4.2 1.7L5.6 8L0 4.7L-5.6 8L-4.2 1.7L-9-2.6L-2.6-3.2Z"),
    }
    drawings |= {f"engine-{colour}": _engine(colour) for colour in COLOURS}
    drawings |= {f"badge-{helper}": path(outline, "badge-line") for helper, outline in _BADGES.items()}
    drawings |= {f"face-{card}": face for card, face in _card_faces().items()}
    for goods, mark in _GOODS_MARKS.items():
        square = {"x": -7.5, "y": -7.5, "width": 15, "height": 15, "rx": 2.5}
        drawings[f"cube-{goods}"] = [
            tag("rect", class_=f"cube paint-{goods}", **square),
            path(mark, f"cube-mark on-{goods}"),
        ]
        drawings[f"slot-{goods}"] = [
            tag("rect", class_="slot", **square),
            path(mark, f"slot-mark paint-{goods}"),
        ]
    drawings["slot-any"] = tag("rect", class_="slot", **square)
    return tag("defs", [tag("g", drawing, id=name) for name, drawing in drawings.items()])


@cache
def token(colour: str, in_station: bool = False) -> Markup:
    """A train on a plate that points ahead, or on a round one in a station, where it faces no way."""
    if in_station:
        return join(disc(19, "heading"), use(f"engine-{colour}", transform="scale(.66)"))
    return join(ARROW, use(f"engine-{colour}", transform="translate(-2.5 .5) scale(.66)"))


@cache
def engine_picture(colour: int) -> Markup:
    return picture(52, 30, use(f"engine-{COLOURS[colour]}"), class_="picture engine-picture")


@cache
def cube_picture(goods: int) -> Markup:
    return picture(18, 18, use(f"cube-{GOODS[goods]}"), class_="picture cube-picture")


@cache
def card_picture(kind: int) -> Markup:
    return picture(48, 48, use(f"face-{CARDS[kind]}"), class_="picture card-picture")


@cache
def badge_picture(helper: str) -> Markup:
    return picture(24, 24, use(f"badge-{helper}"), class_="icon")
