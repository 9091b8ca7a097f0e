"""The faces of cards: in hand, as a wagon, and as a station."""

from collections.abc import Callable
from functools import lru_cache

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import art, shapes
from rotonde.games.railcards.components import START, Card
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.svg import Point, disc, path, picture, use

#: The letters that fit on a line of an effect's plate.
_PLATE = 11


def _ends(card: Card) -> list[str]:
    return card.id.partition("_")[0].split("-")


def _wagon(card: Card) -> Markup:
    size = max(0, min(3, (card.value - 2) // 2))
    return tag("g", use(f"rc-wagon-{size}"), class_=f"hue-{card.destination}")


def _sketch(card: Card) -> Markup:
    """The track, bold enough to be read in a hand."""
    lines = "".join(map(shapes.line, geo.segments(card.track)))
    return join(
        art.square(50, "sketch", 5),
        path(lines, "sketch-ties"),
        path(lines, "sketch-rails"),
        card.is_crossing and art.placed(Point(0, 0), use("rc-crossing"), scale=2),
    )


@lru_cache(maxsize=512)
def card_face(card: Card, traction: Callable[[int], Markup]) -> Markup:
    origin, destination = _ends(card)
    return picture(
        72,
        100,
        tag("rect", x=-35, y=-49, width=70, height=98, rx=7, class_="paper"),
        art.label(card.value, "value", -23, -25),
        art.placed(Point(10, -35), _wagon(card)),
        art.placed(Point(-10, 1), _sketch(card), scale=0.42),
        art.placed(Point(22.5, 1), traction(card.traction), scale=0.88),
        art.roundel(card.origin, origin, Point(-20, 35), 10.5),
        path("M-6 35H5M1 31L5 35L1 39", "arrow"),
        art.roundel(card.destination, destination, Point(20, 35), 10.5),
        class_="face",
    )


@lru_cache(maxsize=512)
def wagon_face(card: Card, traction: Callable[[int], Markup]) -> Markup:
    """A coupled wagon, under its value, its traction and its destination."""
    return picture(
        46,
        40,
        art.placed(Point(0, 9), _wagon(card)),
        art.label(card.value, "worth", -16.5, -4),
        art.placed(Point(-3.5, -10.5), traction(card.traction), scale=0.56),
        art.roundel(card.destination, _ends(card)[1], Point(13, -10.5), 9),
        class_="face",
    )


@lru_cache(maxsize=512)
def strip_face(card: Card, traction: Callable[[int], Markup]) -> Markup:
    """All that a card shows, on one line."""
    origin, destination = _ends(card)
    return picture(
        100,
        28,
        tag("rect", x=-49, y=-13, width=98, height=26, rx=4, class_="paper"),
        art.label(card.value, "value", -41, 6.5),
        art.placed(Point(-22, 0), _sketch(card), scale=0.21),
        art.placed(Point(0, 0), traction(card.traction), scale=0.76),
        art.roundel(card.origin, origin, Point(20.5, 0), 8.5),
        art.roundel(card.destination, destination, Point(38.5, 0), 8.5),
        class_="face strip",
    )


def _lines(title: str) -> list[str]:
    lines: list[str] = []
    for word in title.split():
        if lines and len(lines[-1]) + len(word) < _PLATE:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def station_face(station: int, name: str, effect: str = "", title: str = "") -> Markup:
    lines = _lines(title)
    plate = effect and (
        tag("rect", x=-47, y=9, width=94, height=33, rx=6, class_="plate"),
        art.placed(
            Point(-33, 25.5), disc(13.5, "medal"), use(f"rc-glyph-{effect}"), scale=0.88, class_="emblem"
        ),
        [art.label(line, "title", 13, 36.5 + 13.5 * n - 6.5 * len(lines)) for n, line in enumerate(lines)],
    )
    return join(
        tag("g", use("rc-start" if station == START else "rc-station"), class_=f"hue-{station}"),
        use("rc-stubs"),
        art.roundel(station, name, Point(0, -22), 17),
        plate,
    )
