"""The cards and pieces, drawn once as symbols. Their colours come from where they are used."""

from functools import cache

from rotonde.games.france.cards import CARDS, LOCOMOTIVE, Cards
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.svg import Point, disc, path, picture, use

# Each colour's sign, in a box of about 10.
_SIGNS = {
    "purple": "M0-5L4.6 0L0 5L-4.6 0Z",
    "white": "M0-4.4a4.4 4.4 0 1 0 .01 0ZM0-2.2a2.2 2.2 0 1 1-.01 0Z",
    "blue": "M-3.6-3.6h7.2v7.2h-7.2Z",
    "yellow": "M0-5L1.4-1.7L5-1.4L2.3 1L3.1 4.5L0 2.6L-3.1 4.5L-2.3 1L-5-1.4L-1.4-1.7Z",
    "orange": "M0-4.6L4.8 3.8H-4.8Z",
    "black": "M2.4-5.4L-4.2 1H-.6L-2.4 5.4L4.2-1.2H.6Z",
    "red": "M0 4.6C-8-1.6-2.6-6.6 0-2.2C2.6-6.6 8-1.6 0 4.6Z",
    "green": "M2.6-4.4A4.7 4.7 0 1 0 2.6 4.4A5.6 5.6 0 0 1 2.6-4.4Z",
    "locomotive": "M-7 2V-4H-2V-1.6H2.5V-4.4H5V-1.6H7V2ZM-3.6 .6a2 2 0 1 1-.01 0ZM3.4 .6a2 2 0 1 1-.01 0Z",
    "tgv": "M-7-4H-3.5L0 0L-3.5 4H-7L-3.5 0ZM0-4H3.5L7 0L3.5 4H0L3.5 0Z",
}

# Each vehicle, in a box of about 40 by 24: its body, what is cut out of it, and where its wheels are.
_VEHICLES = {
    # In order: a coach; wagons for ice, wine, hay, timber and coal; a guard's van; a horse box.
    "purple": (
        "M-19 6V-6Q0-12 19-6V6Z",
        "M-15-4h5v5h-5ZM-7-4h5v5h-5ZM2-4h5v5h-5ZM10-4h5v5h-5Z",
        (-14, -8, 8, 14),
    ),
    "white": ("M-17 6V-8H-14V-11H-8V-8H8V-11H14V-8H17V6Z", "M-5-5h4v9h-4ZM1-5h4v9h-4Z", (-10, 10)),
    "blue": (
        "M-18 6V4H-12C-21 3-21-8-12-8H-3V-12H3V-8H12C21-8 21 3 12 4H18V6Z",
        "M-9-8h1.5V4H-9ZM7.5-8H9V4H7.5Z",
        (-11, 11),
    ),
    "yellow": ("M-18 6V-1H-16C-16-15 16-15 16-1H18V6Z", "M-16-1.5H16V0H-16Z", (-11, 11)),
    "orange": (
        "M-19 6V3H-15V1H-18V-8H-15V-11H-12V-8H12V-11H15V-8H18V1H15V3H19V6Z",
        "M-18-5.6H18v1.2H-18ZM-18-2.4H18v1.2H-18ZM-12 1H12V3H-12Z",
        (-14, -8, 8, 14),
    ),
    "black": (
        "M-17 6V4H-11L-18-6H-14L-9-10L-4-8L1-12L7-8L10-9L14-6H18L11 4H17V6Z",
        "M-15-6H15v1.3H-15Z",
        (-11, 11),
    ),
    "red": (
        "M-17 6V3H-13V-5H-16V-7H3V-13H13V-7H16V-5H13V3H17V6Z",
        "M-9-3h5v4h-5ZM4-3h5v4h-5ZM6-11h4v3h-4Z",
        (-9, 9),
    ),
    "green": (
        "M-17 6V-6L0-12L17-6V6Z",
        "M-14-4H-5v2H-14ZM-14 0H-5v2H-14ZM5-4h9v2H5ZM5 0h9v2H5ZM-2-6h4V4h-4Z",
        (-10, 10),
    ),
    "locomotive": (
        "M-19 6V-9H-21V-11H-6V-9H-8V-5H-2C-2-10 4-10 4-5H9L8-12H15L14-5H17V2L21 8H15V6Z",
        "M-16-7h5v5h-5Z",
        (-13, -5, 3, 11),
    ),
    "tgv": (
        "M-21 6V-7H-12L-9-11L-13-13H-6L-9-7H2C10-7 17-1 22 4V6Z",
        "M3-5H7L12-1H3ZM-21 1H15L17 3H-21Z",
        (-15, -9, 8, 14),
    ),
}

STATION = "M-11 10V-3L-5-7V-11L0-15L5-11V-7L11-3V10Z"
# Small pictures for counts, in a box of 16.
_TOKENS = {
    "wagons": "M-8 3V-5H8V3ZM-4.5 2a2.3 2.3 0 1 1-.01 0ZM4.5 2a2.3 2.3 0 1 1-.01 0Z",
    "cards": "M-6-4L-3.5-5V7L-4 7ZM-2-7H6V7H-2Z",
    "tickets": "M-8-5H8V-2a2 2 0 0 0 0 4V5H-8V2a2 2 0 0 0 0-4Z",
    "stations": "M-7 7V-1L0-8L7-1V7H2V2H-2V7Z",
    "done": "M-7 0L-4.6-2.4L-2 .4L4.6-6.4L7-4L-2 5.4Z",
    "lost": "M-6-3.6L-3.6-6L0-2.4L3.6-6L6-3.6L2.4 0L6 3.6L3.6 6L0 2.4L-3.6 6L-6 3.6L-2.4 0Z",
}


def _vehicle(name: str) -> Child:
    body, cut, wheels = _VEHICLES[name]
    return [path(body), path(cut, "france-cut"), [disc(3, centre=Point(x, 9)) for x in wheels]]


@cache
def symbols() -> Markup:
    drawings: dict[str, Child] = {f"sign-{name}": path(outline) for name, outline in _SIGNS.items()}
    drawings |= {name: _vehicle(name) for name in _VEHICLES}
    return tag("defs", [tag("g", drawing, id=f"france-{name}") for name, drawing in drawings.items()])


def sign(name: str, transform: str | None = None) -> Markup:
    return tag("use", href=f"#france-sign-{name}", transform=transform)


@cache
def face(card: int) -> Markup:
    """A card 48 by 60, centred on the origin."""
    name = CARDS[card]
    stripes = [
        path(f"M{-21 + 7 * n} 15h7v12h-7Z", f"stripe hue-{CARDS[c]}")
        for n, c in enumerate((6, 4, 3, 7, 2, 0))
    ]
    return tag(
        "g",
        tag("rect", x=-23, y=-29, width=46, height=58, rx=5, class_="card-edge"),
        tag("rect", x=-21, y=-27, width=42, height=54, rx=3.5, class_="card-ground"),
        stripes if card >= LOCOMOTIVE else path("M-21 15H21v1.6H-21Z"),
        sign(name, "translate(0 -18.5) scale(1.25)"),
        use(f"france-{name}", transform="translate(0 3.5) scale(.95)"),
        class_=f"face hue-{name}",
    )


@cache
def card_picture(card: int) -> Markup:
    return picture(48, 60, face(card))


@cache
def deck_picture() -> Markup:
    edge = tag("rect", x=-23, y=-29, width=46, height=58, rx=5, class_="card-edge")
    ground = tag("rect", x=-21, y=-27, width=42, height=54, rx=3.5, class_="card-ground")
    hexagon = path("M0-22L14-14V2L0 10L-14 2V-14Z", "hexagon")
    return picture(
        48,
        60,
        tag(
            "g",
            edge,
            ground,
            hexagon,
            sign("locomotive", "translate(0 -6) scale(1.3)"),
            class_="face hue-back",
        ),
    )


@cache
def token(name: str) -> Markup:
    return picture(16, 16, path(_TOKENS[name]), class_="token")


@cache
def chip(card: int, count: int) -> Markup:
    """So many cards of one kind, small enough to stand in a line of text."""
    return tag(
        "span",
        count,
        picture(15, 12, sign(CARDS[card])),
        class_=f"chip hue-{CARDS[card]}",
        aria_hidden="true",
    )


def chips(cards: Cards) -> Markup:
    return join(chip(card, count) for card, count in enumerate(cards) if count)
