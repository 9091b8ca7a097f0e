"""The small pictures, and the cards' faces. A route is drawn between a card's `bed` and its `stations`."""

from functools import cache, lru_cache

from rotonde.games.express01.board import layout
from rotonde.games.express01.board.layout import CORNERS, HEIGHT, WIDTH
from rotonde.games.express01.cards import COMPANIES, NEUTRAL, Deck
from rotonde.games.express01.track import FIRST_STATION, Face
from rotonde.ui.markup import Attribute, Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, disc, path, picture, use
from rotonde.ui.widgets import signed

_SHAPES = {
    # The signs, in a box of 24.
    "red": "M0-12L10 0L0 12L-10 0Z",
    "blue": "M0-11.5L10.5 7.5H-10.5Z",
    "green": "M-3.7-10h7.4v6.3H10v7.4H3.7V10h-7.4V3.7H-10v-7.4h6.3Z",
    "yellow": "M0-12L3.2-4.2L11.6-3.6L5.1 1.8L7.2 10L0 5.5L-7.2 10L-5.1 1.8L-11.6-3.6L-3.2-4.2Z",
    NEUTRAL: "M-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0Z",
    "engine": "M-18 5V-9h-2v-3h15v3h-2v4h5a3 3 0 0 1 6 0h5l-1-7h7l-1 7h3v8l4 6h-6V5Z"
    "M-15-8v5h5v-5ZM-17 7a5 5 0 0 1 10 0a5 5 0 0 1-10 0ZM-6 7a5 5 0 0 1 10 0a5 5 0 0 1-10 0Z"
    "M6 8.5a3.5 3.5 0 0 1 7 0a3.5 3.5 0 0 1-7 0Z",
    "tower": "M0-13L10-7H-10ZM-8-6H8V3H-8ZM-6 4h3l-2 8h-3ZM3 4h3l2 8H5ZM-1 4h2v8h-2Z",
    "town": "M-27 12V0l7-6l7 6v-8h8v-7l4-13l4 13V0h4v-9l5-5l5 5v7h5l5 5v9Z"
    "M-22 3v4h4V3ZM-3 4v8h4V4ZM10-6v4h4v-4ZM10 2v4h4V2ZM-11-4v4h3v-4Z",
    # The tokens, in a box of 24.
    "done": "M-10 1l3-3l4 4l10-10l3 3L-3 8Z",
    "up": "M0-7L7 1H2.5V6h-5V1H-7Z",
    "plus": "M-2-7h4v5h5v4H2v5h-4V2h-5v-4h5Z",
}
_NORTH_EAST, _NORTH_WEST = 0, 3
#: The room that a town's name takes on its board: for each letter, and at most.
_LETTER, _WIDEST = 9, 97
#: Where a station's bonus stands, from its centre.
BONUS = Point(14, -19)


def symbols() -> Markup:
    return tag("defs", [path(data, id=f"express01-{name}") for name, data in _SHAPES.items()])


def shape(name: str, **attributes: Attribute) -> Markup:
    return use(f"express01-{name}", **attributes)


def colour(company: int | None) -> str:
    return NEUTRAL if company is None else COMPANIES[company]


@cache
def roundel(company: int | None, radius: int) -> Markup:
    """A company's sign on its colour: a station on a card, and its emblem anywhere else."""
    sign = shape(colour(company), transform=f"scale({radius / 17:.2f})")
    return tag("g", disc(radius, "roundel"), sign, class_=f"of-{colour(company)}")


@cache
def emblem(company: int) -> Markup:
    return picture(38, 38, roundel(company, 17), class_="emblem")


@cache
def sign(company: int) -> Markup:
    return picture(24, 24, shape(colour(company)), class_="company-sign")


@cache
def token(name: str) -> Markup:
    return picture(44 if name == "engine" else 24, 24, shape(name), class_=f"token token-{name}")


def change(points: int) -> Markup:
    return tag("b", signed(points), class_=classes("change", points > 0 and "gain", points < 0 and "loss"))


def label(text: Child, kind: str, x: float = 0, y: float = 0) -> Markup:
    return tag("text", text, x=x or None, y=y or None, class_=kind)


@cache
def outline(kind: str, inset: float = 2.5) -> Markup:
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return tag("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=8, class_=kind)


@lru_cache(maxsize=1024)
def bed(deck: Deck, lie: int) -> Markup:
    """The card, with its track, a bar for each level, and its water tower."""
    card, face = deck.cards[lie >> 1], deck.faces[lie]
    track = "".join(str(layout.curve(face, *piece)) for piece in face.pieces)
    return tag(
        "g",
        outline("paper"),
        [path(track, layer) for layer in ("sleepers", "rails", "gauge")],
        _bars(card.level, _free_corner(face)),
        face.tower is not None
        and at(CORNERS[face.tower], shape("tower", transform="scale(.85)"), class_="tower"),
        class_=f"level-{card.level}",
    )


def _free_corner(face: Face) -> float:
    """How far across lies the upper corner that has no water tower."""
    return CORNERS[_NORTH_EAST if face.tower == _NORTH_WEST else _NORTH_WEST].x * 0.95


def _bars(level: int, x: float) -> Markup:
    return path("".join(f"M{x - 10 + 8 * n:.0f}-52h5.5v9h-5.5Z" for n in range(level)), "bars")


def _share(deck: Deck, card: int) -> Child:
    """A locomotive in the company's colour and, as on the printed cards, how many its pile has in all."""
    company = deck.cards[card].share
    return company is not None and at(
        Point(-29, 36),
        tag("rect", x=-19, y=-20, width=38, height=40, rx=7, class_="roundel"),
        shape(colour(company), transform="translate(-6 -9)scale(.66)"),
        label(deck.shares_like(card), "issued", 10.5, 16),
        shape("engine", transform="translate(-6.5 10)scale(.5)"),
        class_=f"of-{colour(company)}",
    )


@lru_cache(maxsize=1024)
def stations(deck: Deck, lie: int, town: str = "") -> Markup:
    card, face = deck.cards[lie >> 1], deck.faces[lie]
    drawn, radius = [], 19 if card.kind == "central" else 16
    for end, station in enumerate(card.stations, FIRST_STATION):
        bonus = bool(station.bonus) and at(
            BONUS,
            disc(13),
            label(f"+{station.bonus}", "figure", y=7.5),
            class_="bonus",
        )
        drawn.append(at(layout.end_point(face, end), roundel(station.company, radius), bonus))
    return join(drawn, bool(town and card.stations) and _name_board(town))


def _name_board(town: str) -> Markup:
    width = min(_WIDEST, len(town) * _LETTER + 14)
    board = tag("rect", x=-width / 2, y=17, width=width, height=24, rx=3)
    return tag("g", board, label(town, "name", y=36.5), class_="name-board")


@lru_cache(maxsize=1024)
def card_picture(deck: Deck, lie: int, is_numbered: bool = False) -> Markup:
    """A card's number matters only to the bids, and to whoever checks their own components."""
    number = is_numbered and label(
        deck.cards[lie >> 1].number, "number", _free_corner(deck.faces[lie]) * 0.8, -17
    )
    return picture(WIDTH, HEIGHT, bed(deck, lie), stations(deck, lie), _share(deck, lie >> 1), number)


@cache
def back_picture(level: int) -> Markup:
    engine = shape("engine", transform="scale(1.6)", class_="bars")
    bars = tag("g", _bars(level, 11.2 - 4 * level), transform="translate(0 50)scale(1.9)")
    return picture(WIDTH, HEIGHT, tag("g", outline("paper"), bars, engine, class_=f"level-{level}"))


@cache
def engine_picture() -> Markup:
    return picture(
        WIDTH,
        HEIGHT,
        outline("black"),
        path("M-38 26H38v4H-38ZM22-24a8 8 0 0 0-6-14a11 11 0 0 0-20-4a9 9 0 0 0-16 6q26 0 42 12Z", "steam"),
        shape("engine", transform="translate(0 3)scale(1.9)", class_="gilt"),
    )
