"""The shared drawings, and the faces of cards: in hand, as a wagon, and as a station."""

from collections.abc import Callable
from functools import cache, lru_cache

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import layout
from rotonde.games.railcards.board.theme import Theme
from rotonde.games.railcards.components import START, Card, Components
from rotonde.ui.markup import Attribute, Child, Markup, join, number, tag
from rotonde.ui.svg import Point, at, disc, path, picture, use

#: Outlines that both games use for an effect, under different names.
TURNING = "M8-2A8 8 0 1 0 6 6M9-9V-2H2"
MASK = "M-11-3Q0-8 11-3Q10 7 3 5L0 2L-3 5Q-10 7-11-3ZM-7-1l3 1M7-1l-3 1"
#: The letters that fit on a line of an effect's plate.
_PLATE = 11
_GLYPHS = {
    "spin": TURNING,
    "hidden": "M-5-4a5 5 0 1 1 8 4Q0 2 0 4M0 9v.1",
    "hand": "M-9-5L-1-8L4 6L-4 9ZM2-8L10-5L6 7",
    "delivered": "M-8 0L-2 6L9-7",
}


def square(half: float, class_: str, rounding: float = 7) -> Markup:
    return tag("rect", x=-half, y=-half, width=2 * half, height=2 * half, rx=rounding, class_=class_)


def label(text: str | int, class_: str, x: float = 0, y: float = 0) -> Markup:
    return tag("text", text, x=x or None, y=y or None, class_=class_)


def placed(
    point: Point, *children: Child, turn: float = 0, scale: float = 1, **attributes: Attribute
) -> Markup:
    transform = f"translate({point})" + (f"rotate({number(turn)})" if turn else "")
    return tag("g", children, transform=transform + (f"scale({scale})" if scale != 1 else ""), **attributes)


def _rails(track: int) -> Markup:
    names = geo.segments(track)
    middles = "".join(map(layout.line, names))
    ties = [layout.tie_on_card(tie & 15) for tie in geo.ties(0, track)]
    return join(
        use("rc-ground"),
        path(middles, "rc-ballast"),
        path(middles, "rc-sleepers"),
        [placed(point, use("rc-tie"), turn=bearing) for point, bearing in ties],
        path("".join(layout.line(name, aside) for name in names for aside in (-5.5, 5.5)), "rc-rail"),
    )


def symbols(theme: Theme, components: Components) -> Markup:
    lies = sorted({lie for card in components.cards for lie in geo.orientations(card.track)})
    drawings: dict[str, Child] = {
        **theme.drawings,
        **{f"track-{lie}": _rails(lie) for lie in lies},
        **{
            f"glyph-{name}": path(outline, "rc-glyph")
            for name, outline in {**_GLYPHS, **theme.glyphs}.items()
        },
        "locomotive": (
            path("M-15 7V-9H-17V-12H-3V-9H-4V-6H7L6-12H14L13-6Q16-5 16 0V4L19 8Z", "rc-hull"),
            path("M-12.5-8H-7V-3H-12.5Z", "rc-lamp"),
            [disc(radius, "rc-wheel", Point(x, 12 - radius)) for x, radius in ((-9, 4.4), (2, 3), (10, 3))],
        ),
        "stubs": [
            placed(Point(0, 0), path("M-5.5-50v5M5.5-50v5", "rc-rail"), turn=90 * side) for side in range(4)
        ],
        "crossing": (path("M0-12L12 0L0 12L-12 0Z", "rc-warning"), path("M-3.5-5h7v10h-7z", "rc-dark")),
        "check": (
            path("M0-12L12 9H-12Z", "rc-warning"),
            path("M-1.3-4h2.6v7h-2.6zM-1.3 4.5h2.6v2.5h-2.6z", "rc-dark"),
        ),
        "wreck": path("M0-14L4-6L12-9L8-1L14 5L5 6L3 14L-2 7L-11 10L-7 2L-14-4L-5-5Z", "rc-wreck"),
    }
    return tag("defs", [tag("g", drawing, id=f"rc-{name}") for name, drawing in drawings.items()])


@cache
def rail_card(lie: int, is_crossing: bool) -> Markup:
    return join(use(f"rc-track-{lie}"), is_crossing and use("rc-crossing"))


@cache
def glyph(name: str) -> Markup:
    return picture(26, 26, use(f"rc-glyph-{name}"), class_="glyph")


@cache
def roundel(station: int, name: str, point: Point, radius: float) -> Markup:
    """A station's letter or number, on its colour. It is square, since a numbered disc is a seat."""
    mark = square(9.3, "roundel", 3), label(name, "letter", y=5.8)
    return placed(point, mark, scale=radius / 10, class_=f"hue-{station}")


@cache
def sign(station: int, name: str) -> Markup:
    return picture(26, 26, roundel(station, name, Point(0, 0), 13), class_="face sign")


def is_mirrored(bearing: float) -> bool:
    return 90 < bearing % 360 < 270


def stance(bearing: float, unit: str = "", mirrored: bool | None = None) -> str:
    """The transform that heads a locomotive that way: with its wheels down, unless `mirrored` is given."""
    mirrored = is_mirrored(bearing) if mirrored is None else mirrored
    return f"rotate({number(bearing)}{unit}) scale(1, {-1 if mirrored else 1})"


@cache
def locomotive(seat: int, bearing: float, name: str | None = None) -> Markup:
    body = tag("g", use("rc-locomotive"), transform=stance(bearing), id=name)
    return tag("g", body, label(seat + 1, "driver", y=6), class_=f"seat-{seat}")


def locomotive_at(pose: int, seat: int) -> Markup:
    return at(layout.pose_point(pose, seat), locomotive(seat, layout.pose_bearing(pose, seat)))


def wheels(*xs: float, radius: float = 3.4) -> Markup:
    """Under a wagon, whose rail is at 11."""
    return join(disc(radius, "rc-wheel", Point(x, 11 - radius)) for x in xs)


def _ends(card: Card) -> list[str]:
    return card.id.partition("_")[0].split("-")


def _wagon(card: Card) -> Markup:
    size = max(0, min(3, (card.value - 2) // 2))
    return tag("g", use(f"rc-wagon-{size}"), class_=f"hue-{card.destination}")


def _sketch(card: Card) -> Markup:
    """The track, bold enough to be read in a hand."""
    lines = "".join(map(layout.line, geo.segments(card.track)))
    return join(
        square(50, "sketch", 5),
        path(lines, "sketch-ties"),
        path(lines, "sketch-rails"),
        card.is_crossing and placed(Point(0, 0), use("rc-crossing"), scale=2),
    )


def _trip(card: Card, y: float, radius: float) -> Markup:
    origin, destination = _ends(card)
    return join(
        roundel(card.origin, origin, Point(-20, y), radius),
        path(f"M-6 {y}H5m-4-4l4 4l-4 4", "arrow"),
        roundel(card.destination, destination, Point(20, y), radius),
    )


@lru_cache(maxsize=512)
def card_face(card: Card, traction: Callable[[int], Markup]) -> Markup:
    return picture(
        72,
        100,
        tag("rect", x=-35, y=-49, width=70, height=98, rx=7, class_="paper"),
        label(card.value, "value", -23, -25),
        placed(Point(10, -35), _wagon(card)),
        placed(Point(-12, 0), _sketch(card), scale=0.4),
        placed(Point(21, 0), traction(card.traction)),
        _trip(card, 34.5, 11.5),
        class_="face",
    )


@lru_cache(maxsize=512)
def tile_face(card: Card, traction: Callable[[int], Markup]) -> Markup:
    """Half as high as a card, for a large hand on a small screen."""
    return picture(
        70,
        46,
        tag("rect", x=-34, y=-22, width=68, height=44, rx=6, class_="paper"),
        label(card.value, "value", -25, -2),
        placed(Point(-4, -10), _sketch(card), scale=0.21),
        placed(Point(20, -9), traction(card.traction), scale=0.82),
        _trip(card, 11.5, 9.5),
        class_="face tile",
    )


@lru_cache(maxsize=512)
def wagon_face(card: Card, traction: Callable[[int], Markup] | None) -> Markup:
    """A coupled wagon, under its value, its destination and, where an effect may ask, its traction."""
    return picture(
        46,
        36,
        placed(Point(0, 8), _wagon(card), scale=0.9),
        label(card.value, "worth", -17.5 if traction else -10, -2.5),
        traction and placed(Point(-4, -8.5), traction(card.traction), scale=0.7),
        roundel(card.destination, _ends(card)[1], Point(13.5 if traction else 7, -9), 9),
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
        label(card.value, "value", -41, 6.5),
        placed(Point(-22, 0), _sketch(card), scale=0.21),
        placed(Point(0, 0), traction(card.traction), scale=0.76),
        roundel(card.origin, origin, Point(20.5, 0), 8.5),
        roundel(card.destination, destination, Point(38.5, 0), 8.5),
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
        tag("rect", x=-46, y=11, width=92, height=35, rx=5, class_="plate"),
        placed(Point(-35, 3), disc(13.5, "medal"), use(f"rc-glyph-{effect}"), scale=0.72, class_="emblem"),
        [label(line, "title", 0, 42.5 + 16 * n - 8 * len(lines)) for n, line in enumerate(lines)],
    )
    return join(
        tag("g", use("rc-start" if station == START else "rc-station"), class_=f"hue-{station}"),
        use("rc-stubs"),
        roundel(station, name, Point(0, -25), 16),
        plate,
    )
