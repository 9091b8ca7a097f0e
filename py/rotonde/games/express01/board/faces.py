"""The faces of the cards. A route is drawn between a card's `bed` and its `stations`."""

from functools import cache, lru_cache

from rotonde.games.express01.board import art, geometry
from rotonde.games.express01.board.geometry import CORNERS, HEIGHT, WIDTH
from rotonde.games.express01.cards import Card, Deck
from rotonde.games.express01.track import FIRST_STATION
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, disc, path, picture

_NORTH_EAST, _SOUTH_WEST, _NORTH_WEST = 0, 2, 3
#: The room that a town's name takes on its board: for each letter, and at most.
_LETTER, _WIDEST = 7.2, 88
#: A name of so few letters can be drawn much larger on a small screen.
_SHORT = 8
#: Where a station's bonus stands, from its centre.
BONUS = Point(14, -17)


@cache
def outline(kind: str, inset: float = 2.5) -> Markup:
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return tag("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=8, class_=kind)


@lru_cache(maxsize=1024)
def bed(deck: Deck, lie: int) -> Markup:
    """The card, with its track, its number, a bar for each level, its water tower and its share."""
    card, face = deck.cards[lie >> 1], deck.faces[lie]
    track = "".join(str(geometry.curve(face, *piece)) for piece in face.pieces)
    x = CORNERS[_NORTH_EAST if face.tower == _NORTH_WEST else _NORTH_WEST].x * 0.95
    return tag(
        "g",
        outline("paper"),
        [path(track, layer) for layer in ("sleepers", "rails", "gauge")],
        _bars(card.level, x),
        art.label(card.number, "number", x, -27),
        face.tower is not None
        and at(CORNERS[face.tower], art.shape("tower", transform="scale(.85)"), class_="tower"),
        _share(card),
        class_=f"level-{card.level}",
    )


def _bars(level: int, x: float) -> Markup:
    return path("".join(f"M{x - 10 + 8 * n:.0f}-52h5.5v9h-5.5Z" for n in range(level)), "bars")


def _share(card: Card) -> Child:
    if card.share is None:
        return None
    colour = art.colour(card.share)
    return at(
        CORNERS[_SOUTH_WEST].shifted(4, -6),
        tag("rect", x=-16, y=-16, width=32, height=32, rx=5, class_="roundel"),
        art.shape(colour, transform="translate(0 -7)scale(.6)"),
        art.shape("engine", transform="translate(0 7.5)scale(.55)"),
        class_=f"of-{colour} share",
    )


@lru_cache(maxsize=1024)
def stations(deck: Deck, lie: int, town: str = "") -> Markup:
    card, face = deck.cards[lie >> 1], deck.faces[lie]
    drawn, radius = [], 19 if card.kind == "central" else 16
    for end, station in enumerate(card.stations, FIRST_STATION):
        bonus = bool(station.bonus) and at(
            BONUS,
            disc(10.5),
            art.label(f"+{station.bonus}", "figure", y=5.3),
            class_="bonus",
        )
        drawn.append(at(geometry.end_point(face, end), art.roundel(station.company, radius), bonus))
    return join(drawn, bool(town and card.stations) and _name_board(town))


def name_kind(town: str) -> str:
    return classes("town-name", len(town) > _SHORT and "long")


def _name_board(town: str) -> Markup:
    width = min(_WIDEST, len(town) * _LETTER + 12)
    board = tag("rect", x=-width / 2, y=16, width=width, height=18, rx=3)
    return tag("g", board, art.label(town, "name", y=30.9), class_=f"name-board {name_kind(town)}")


@lru_cache(maxsize=1024)
def card_picture(deck: Deck, lie: int) -> Markup:
    return picture(WIDTH, HEIGHT, bed(deck, lie), stations(deck, lie))


@cache
def back_picture(level: int) -> Markup:
    engine = art.shape("engine", transform="scale(1.6)", class_="bars")
    bars = tag("g", _bars(level, 11.2 - 4 * level), transform="translate(0 50)scale(1.9)")
    return picture(WIDTH, HEIGHT, tag("g", outline("paper"), bars, engine, class_=f"level-{level}"))


@cache
def engine_picture() -> Markup:
    return picture(
        WIDTH,
        HEIGHT,
        outline("black"),
        path("M-38 26H38v4H-38ZM22-24a8 8 0 0 0-6-14a11 11 0 0 0-20-4a9 9 0 0 0-16 6q26 0 42 12Z", "steam"),
        art.shape("engine", transform="translate(0 3)scale(1.9)", class_="gilt"),
    )
