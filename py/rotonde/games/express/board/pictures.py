"""The outlines of pictures, each in a box of 64 by 36 with the rail along its foot, and of signs."""

import math
from collections.abc import Iterable

from rotonde.ui.svg import Point, polyline


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x} {y}h{width}v{height}h{-width}z"


def _boxes(xs: Iterable[float], y: float, width: float, height: float) -> str:
    return "".join(_box(x, y, width, height) for x in xs)


def _rings(xs: Iterable[float], y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 0 1"
    return "".join(f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z" for x in xs)


def _bars(xs: Iterable[float], top: float, bottom: float) -> str:
    return "".join(f"M{x} {top}V{bottom}" for x in xs)


def _star(x: float, y: float, radius: float, points: int, stretch: float = 1) -> str:
    turns = ((math.pi * n / points, radius * (0.48 if n % 2 else 1)) for n in range(2 * points))
    return polyline(Point(x + math.sin(a) * r * stretch, y - math.cos(a) * r) for a, r in turns) + "Z"


_DECKS = [(x, y) for y in (10, 22) for x in (6, 35)]
_CHASSIS = ("ink", _box(0, 27, 64, 1.6) + _box(3, 26, 58, 3.5) + _rings((10, 18, 46, 54), 32.5, 3.5))
_SALOON = "M2 26V14q0-3 3-3H59q3 0 3 3V26Z"
_WAIST = ("yellow", _box(2, 22.5, 60, 1.5))
_FLAT = ("yellow", _box(3, 22, 58, 4))

#: For each picture, its colour and its layers from back to front. The paint "tint" is that colour.
PICTURES: dict[str, tuple[str, list[tuple[str, str]]]] = {
    "auto": (
        "red",
        [
            ("slate", _box(3, 24, 58, 3) + _box(3, 12, 58, 2) + _boxes((3, 31, 59), 7, 2, 18)),
            ("tint", "".join(f"M{x} {y}v-3l4-1 3-4h9l4 4 3 1v3z" for x, y in _DECKS)),
            ("light", "".join(f"M{x + 6} {y - 4}l2-2.8h7l2.6 2.8z" for x, y in _DECKS)),
            ("ink", "".join(_rings((x + 5, x + 18), y, 2) for x, y in _DECKS)),
            _CHASSIS,
        ],
    ),
    "trailer": (
        "orange",
        [
            ("slate", _box(3, 24, 58, 3) + "M13 24l3-7h3l3 7z"),
            ("tint", "M12 2H56V18H7V7q0-5 5-5z"),
            ("light", "M7 12H30l5-5H56v3H36l-5 5H7z"),
            ("ink", _rings((42, 50), 20.5, 3.5)),
            _CHASSIS,
        ],
    ),
    "suburban": (
        "teal",
        [
            ("ink", _boxes((16, 43), 4, 5, 6) + _box(29.5, 1, 5, 6)),
            ("tint", "M5 26V15Q8 6 32 5Q56 6 59 15V26Z"),
            ("gleam", "M11 15h12M11 19h12M11 23h12M41 15h12M41 19h12M41 23h12"),
            ("light", "M27 26V16a5 5 0 0 1 10 0V26z"),
            _CHASSIS,
        ],
    ),
    "coil": (
        "blue",
        [
            ("tint", _rings((13, 32, 51), 15, 9)),
            ("gleam", _rings((13, 32, 51), 15, 5.5)),
            ("light", _rings((13, 32, 51), 15, 2.4)),
            ("slate", "M3 26V20l6 3H17l5.5-3 5.5 3h8l5.5-3 5.5 3h8l6-3v6z"),
            _CHASSIS,
        ],
    ),
    "gondola": (
        "green",
        [
            ("tint", "M3 26V12H7l2 3H55l2-3h4V26z"),
            ("gleam", _bars(range(12, 56, 8), 17, 25)),
            _CHASSIS,
        ],
    ),
    "coal": (
        "slate",
        [
            ("coal", "M6 14Q11 3 19 9Q25-1 33 7Q41 0 46 9Q53 4 58 14z"),
            ("tint", "M2 13H62L55 26H9z"),
            ("gleam", "M13 16l3 8M26 16l1 8M38 16l-1 8M51 16l-3 8"),
            _CHASSIS,
        ],
    ),
    "hopper": (
        "ochre",
        [
            ("line", "M5 12V27M59 12V27"),
            ("ink", _boxes((10, 27, 44), 2, 10, 3)),
            _CHASSIS,
            ("tint", "M3 4.5H61V12L42 32H37L32 23L27 32H22L3 12z"),
            ("gleam", _bars((18, 32, 46), 7, 19)),
        ],
    ),
    "tank": (
        "violet",
        [
            ("ink", _box(25, 2, 14, 2.5)),
            ("tint", "M12 9H27V4H37V9H52a8.5 8.5 0 0 1 0 17H12a8.5 8.5 0 0 1 0-17z"),
            ("gleam", _bars((16, 48), 10, 25) + "M22 13H42"),
            _CHASSIS,
        ],
    ),
    "boxcar": (
        "brown",
        [
            ("tint", _box(5, 5, 54, 21)),
            ("ink", _box(3, 3, 58, 2.5)),
            ("gleam", "M23 8H41V24H23zM23 8L41 24M41 8L23 24"),
            _CHASSIS,
        ],
    ),
    "baggage": (
        "wine",
        [
            ("ink", _boxes((12, 46), 8, 6, 4)),
            ("tint", _SALOON),
            _WAIST,
            ("light", _boxes((7, 49), 14, 8, 12) + _box(23, 13, 18, 11)),
            ("crease", "M23 13.5l9 6 9-6"),
            _CHASSIS,
        ],
    ),
    "coach": (
        "wine",
        [
            ("ink", "M8 12q1-6 6-6H50q5 0 6 6z"),
            ("tint", _SALOON),
            _WAIST,
            ("light", _boxes(range(6, 58, 9), 14, 6.5, 6.5)),
            _CHASSIS,
        ],
    ),
    "dome": (
        "wine",
        [
            ("glass", "M14 12Q17 1 28 1h8Q47 1 50 12z"),
            ("crease", _bars((25, 32, 39), 1.5, 12)),
            ("tint", _SALOON),
            _WAIST,
            ("light", _rings((10, 21, 32, 43, 54), 17, 3)),
            _CHASSIS,
        ],
    ),
    "sleeper": (
        "wine",
        [
            ("tint", "M2 26V8q0-5 5-5H57q5 0 5 5V26z"),
            _WAIST,
            ("light", _boxes((6, 15, 42, 51), 7, 7, 4.5) + _boxes((6, 15, 42, 51), 15, 7, 4.5)),
            ("yellow", "M33 6a7 7 0 1 0 6 10a6.5 6.5 0 0 1-6-10z"),
            _CHASSIS,
        ],
    ),
    "observation": (
        "wine",
        [
            ("tint", "M2 26V10q0-3 3-3H30C50 7 62 16 63 26z"),
            _WAIST,
            ("light", _boxes((6, 16), 11, 7, 8)),
            ("glass", "M27 11h5C44 11 51 14 56 20H27z"),
            ("crease", "M36 11v9M45 13v7"),
            _CHASSIS,
        ],
    ),
    "wild": (
        "pink",
        [
            ("tint", "M5 26V11Q22 10 32 1Q42 10 59 11V26z"),
            ("light", _boxes((9, 17, 43, 51), 13, 4, 13)),
            ("yellow", _star(32, 16.5, 9.5, 5) + _rings((5, 59), 9, 2.6)),
            _CHASSIS,
        ],
    ),
    "caboose": (
        "red",
        [
            ("tint", _box(13, 11, 38, 15) + _box(24, 3, 16, 9)),
            ("ink", _box(6, 9.5, 52, 2.2) + _box(22, 1, 20, 2.2)),
            ("line", "M8 12V26M56 12V26M8 19h5M51 19h5"),
            ("light", _boxes((18, 39), 15, 7, 6) + _boxes((26.5, 33), 4.5, 4.5, 4)),
            _CHASSIS,
        ],
    ),
    "diesel": (
        "orange",
        [
            _CHASSIS,
            ("tint", "M62 28V5H25Q18 5 15 12L8 13Q1 15 1 30H8l2-2z"),
            ("yellow", "M2 20H20l6-4H62v3H28l-7 5H1.4z"),
            ("light", "M18 12q2-4 7-4h3v4z" + _rings((6,), 16.6, 1.8)),
            ("ink", _boxes((32, 42, 52), 3, 6, 2)),
        ],
    ),
    "heavy-crane": (
        "amber",
        [
            ("yellow", "M40 23L4 5l2-5L44 13z" + "M36 26V9H55l6 6V26z"),
            ("line", "M6 3L50 4V9M7 5v10a3 3 0 1 1-3 3"),
            ("ink", _box(41, 12, 8, 6)),
            _FLAT,
            _CHASSIS,
        ],
    ),
    "light-crane": (
        "amber",
        [
            ("yellow", _box(40, 6, 4, 18) + _box(19, 6, 31, 3.5) + "M35 23l7-8 7 8z"),
            ("line", "M22 9v5a2.5 2.5 0 1 1-2.5 2.5"),
            _FLAT,
            _CHASSIS,
        ],
    ),
    "office": (
        "amber",
        [
            ("ink", _box(43, 1, 4, 9) + "M6 13L32 2L58 13z"),
            ("yellow", _box(11, 13, 42, 10)),
            _FLAT,
            ("ink", _boxes((16, 41), 15, 7, 5) + _box(29, 15, 6, 11)),
            _CHASSIS,
        ],
    ),
    "tool": (
        "amber",
        [
            ("yellow", "M6 26V12l4-4H54l4 4V26z"),
            ("line", "M25 8V3H39V8"),
            (
                "ink",
                "M12 13a6 6 0 0 1 10 2H42a6 6 0 0 1 10-2l-5 2v4l5 2a6 6 0 0 1-10-2H22a6 6 0 0 1-10 2l5-2v-4z",
            ),
            _CHASSIS,
        ],
    ),
    "transfer": (
        "amber",
        [
            ("yellow", "M6 24V2H58V24H53V7H11V24z"),
            ("line", "M25 7v5M39 7v5"),
            ("ink", "M18 20V13h2V10h3v3H37V10h9V20z"),
            _FLAT,
            _CHASSIS,
        ],
    ),
    "wreck": ("night", [("red", _star(32, 18, 18, 10, 1.5)), ("yellow", _star(32, 18, 10, 7, 1.4))]),
    "breakage": (
        "night",
        [
            ("red", "M29 2a16 16 0 0 0-3 31l3-8-5-6 6-7zM38 4a16 16 0 0 1-4 31l3-8-5-6 6-7z"),
            ("gleam", "M24 8a11 11 0 0 0-3 18M43 11a11 11 0 0 1-2 18"),
        ],
    ),
    "theft": (
        "night",
        [
            ("red", "M2 9Q18 4 32 10Q46 4 62 9Q60 30 44 30Q37 30 32 23Q27 30 20 30Q4 30 2 9z"),
            ("light", "M11 15q9-3 15 4q-10 7-15-4zM53 15q-9-3-15 4q10 7 15-4z"),
        ],
    ),
    "derailment": (
        "night",
        [
            ("red", "M22 0L58 13L52 29L16 16z"),
            ("gleam", "M34 8l9 3-3 10-9-3z"),
            (
                "ink",
                _rings((21,), 22, 4) + _rings((44,), 30, 4) + "M0 32H24l9-5 1.5 2.5L25 35H0zM52 32H64v3H52z",
            ),
        ],
    ),
    "swap": ("night", [("red", "M12 6H42V0L57 9L42 18V12H12z"), ("ink", "M52 24H22V18L7 27L22 36V30H52z")]),
    "turntable": (
        "teal",
        [
            ("tint", _rings((32,), 18, 17)),
            ("light", "M18 24L42 7l4 5L22 29z"),
            ("ink", _rings((32,), 18, 2.5) + "M2 18h10l-5 8zM52 18h10l-5-8z"),
            ("line", "M7 19Q7 9 13 3M57 17Q57 27 51 33"),
        ],
    ),
    # The back of every card.
    "steam": (
        "night",
        [
            (
                "ink",
                "M9 11H40V27H9q-4-8 0-16zM11 12L9 1h10l-2 11zM25 12q0-6 4-6t4 6zM39 27V4H37V1H63V4H61V27z",
            ),
            ("ink", "M8 26H64v2.6H12L9 34H0z" + _rings((16,), 32.5, 3.5)),
            ("yellow", _boxes((21, 35), 11, 1.6, 14) + _rings((6,), 14, 2.2)),
            ("red", _rings((29, 44), 29.5, 6.5)),
            ("gleam", "M29 30H44"),
        ],
    ),
}

#: What stands beside the tracks, in turn: drawn leftwards from the origin, which is on the rail.
LINESIDE = (
    # A water tower and an engine shed.
    "M-34 0l3-22h-4V-38l13-7 13 7v16h-4l3 22h-3l-3-22h-12l-3 22z"
    "M-190 0V-26l30-13v13l30-13v13l30-13v13l24-10V0h-14v-10a10 10 0 0 0-20 0V0h-13v-10a10 10 0 0 0-20 0V0"
    "h-13v-10a10 10 0 0 0-20 0V0z",
    # A semaphore, and telegraph poles.
    "M-24 0l2-38 1.5-6 1.5 6 2 38zM-17-31a4 4 0 1 1 0 .1zM-22-33h-18l3 2.5-3 2.5h18z"
    + "".join(f"M{x} 0V-28h-7v-2h7v-4h-7v-2h7v-4h2v4h7v2h-7v4h7v2h-7V0z" for x in (-90, -170, -250)),
    # A signal box among trees.
    "M-128 0V-16h-4v-14h-5l12-10h32l12 10h-5v14h-4V0zM-126-27v8h9v-8zm12 0v8h10v-8zm13 0v8h9v-8z"
    + "".join(f"M{x} 0v-7h-10l11.5-{h} 11.5 {h}h-10V0z" for x, h in ((-22, 34), (-46, 25), (-166, 28))),
)

#: In a box of 20, centred on the origin.
BONUS_SIGNS = {
    "order": _box(-6.5, 1, 3.4, 4.5) + _box(-1.7, -2.5, 3.4, 8) + _box(3.1, -6, 3.4, 11.5),
    "full": _rings((0,), -5, 2.1) + _rings((-4.8, 4.8), -1.4, 2.1) + _rings((-3, 3), 4.2, 2.1),
    "diesel": "M2-8L-5 1H-1L-2 8L5-1H1z",
    "morning": _star(0, 0, 8, 10),
}
