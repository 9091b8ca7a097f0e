"""Pits of fire, ties of bone, cars full of souls, and the signs of the effects."""

from functools import cache

from rotonde.games.railcards.board.art import MASK, TURNING, label, placed, square, wheels
from rotonde.ui.markup import Child, Markup, join
from rotonde.ui.svg import Point, disc, path

_FLAMES = (
    "M-47 47V24Q-41 30-40 14Q-32 22-31 32Q-24 26-23 12Q-13 22-13 33Q-4 26 0 6Q4 26 13 33"
    "Q13 22 23 12Q24 26 31 32Q32 22 40 14Q41 30 47 24V47Z"
)
_FRAME = path("M-22 2.5H22V5H-22Z", "rc-iron"), wheels(-12, 12)
_HOUND = "M-8-12L-3-6H3L8-12L9 0L4 10H-4L-9 0Z"
_BOAT = "M-10 2H10L6 8H-6ZM0 2V-10L7-1H0"
_TENDER = "M-9-2H9V5H-9ZM-7-2Q-3-9 0-5Q4-10 7-2M-5 9v.1M5 9v.1"
_CATCHER = "M-4-8H4L10 8H-10ZM-1-8L-3 8M1-8L3 8"


def _souls(*xs: float, y: float) -> Markup:
    return path("".join(f"M{x - 3} {y}v-4a3 3 0 0 1 6 0v4z" for x in xs), "rc-soul")


DRAWINGS: dict[str, Child] = {
    "tie": path(
        "M-1.8-9A2.5 2.5 0 1 1 0-12.5A2.5 2.5 0 1 1 1.8-9V9A2.5 2.5 0 1 1 0 12.5A2.5 2.5 0 1 1-1.8 9Z",
        "rc-tie",
    ),
    "ground": (
        square(49.5, "rc-ground", 5),
        path("M-46-34l7-3l2-7M-45 38l8-1l4 7M33-45l4 7l8 2", "rc-scrub"),
    ),
    "station": (
        square(49, "rc-yard"),
        [disc(radius, "rc-pit", Point(0, -8)) for radius in (39, 30)],
        path(_FLAMES, "rc-flame"),
        square(47.5, "rc-border", 6),
    ),
    "start": (
        square(49, "rc-yard"),
        path("M-26 47V20Q-26 2 0-6Q26 2 26 20V47Z", "rc-wall"),
        path("M-17 47V22Q-17 9 0 3Q17 9 17 22V47Z", "rc-flame"),
        path("M-10 9V34M0 3V34M10 9V34M-17 24H17", "rc-bars"),
        path("M-43 47V14L-37 4L-31 14V47ZM31 47V14L37 4L43 14V47Z", "rc-wall"),
        square(47.5, "rc-border", 6),
    ),
    # A tumbril, a cauldron, a cage and a hearse.
    "wagon-0": (_souls(0, y=-2), path("M-16-3H16L13 2.5H-13Z", "rc-body"), _FRAME),
    "wagon-1": (
        _souls(-5, 5, y=-5),
        path("M-16-6H16V-4H14Q14 2.5 7 2.5H-7Q-14 2.5-14-4H-16Z", "rc-body"),
        _FRAME,
    ),
    "wagon-2": (
        _souls(-10, 0, 10, y=0),
        path("M-19-11H19V-8.5H-19ZM-19-1H19V2.5H-19Z", "rc-body"),
        path("M-17-9V0M-5-9V0M5-9V0M17-9V0", "rc-strap"),
        _FRAME,
    ),
    "wagon-3": (
        path("M-20 2.5V-12L-15-9H-5L0-13L5-9H15L20-12V2.5Z", "rc-body"),
        _souls(-13, -4.5, 4.5, 13, y=0),
        _FRAME,
    ),
    "engine": (
        path("M-14-8Q-18-13-13-13Q-12-10-9-13Q-7-10-10-8Z", "rc-flame"),
        path("M-20 5V-3L-24-9L-17-4H-15V-8H-9V-4H-3L0-9L3-4H8V-9L5-13L11-10H19L25-13L22-9V5Z", "rc-hull"),
        path("M12-7H19V-2H12ZM-18-1L-12 0L-18 2Z", "rc-lamp"),
        path("M-25 10L-20 4H25V7H-18Z", "rc-iron"),
        [disc(radius, "rc-wheel", Point(x, 13 - radius)) for x, radius in ((-12, 3.4), (0, 5), (13, 5))],
    ),
    "back": (path("M-10-13H10V13H-10Z", "rc-back"), path("M0 9V-9M-5-8V-3Q0 3 5-3V-8", "rc-motif")),
}

GLYPHS = {
    "abyss": "M-10-7H10M-7-2H7M-4 3H4M-1 8H1",
    "boatmen": _BOAT,
    "boat": _BOAT,
    "tenders": _TENDER,
    "tender": _TENDER,
    "chaos": "M0 0a2 2 0 0 1 3 2a4 4 0 0 1-7 2a6.5 6.5 0 0 1 6-10a8 8 0 0 1 8 8M-10-1a11 11 0 0 1 5-8",
    "delinquency": "M0-9L10 8H-10ZM0-2V2M0 5v.1",
    "false_path": TURNING,
    "geryon": "M3-10L-7 2H0L-3 10L7-2H0Z",
    "gluttony": "M-8-9V-3a3.5 3.5 0 0 0 7 0V-9M-4.5-9V9M7 9V-9Q2-5 3 2H7",
    "guard_duty": "M-7-10L-3-5H3L7-10L8 0L3 9H-3L-8 0ZM-3 0v.1M3 0v.1",
    "heresy": "M-8-8H8V8H-8ZM1-8L-2-2L2 2L-1 8",
    "cancel": "M-7-7L7 7M7-7L-7 7",
    "redirect": "M-7 9V1Q-7-4-2-4H8M3-9L8-4L3 1",
    "infernal_power": "M0 10V-10M-7-8V-3Q0 6 7-3V-8",
    "lust": "M0 9C-15-1-7-12 0-4C7-12 15-1 0 9Z",
    "shift_change": "M-9-4H8M4-8L8-4L4 0M9 5H-8M-4 1L-8 5L-4 9",
    "soul_catcher": _CATCHER,
    "catcher": _CATCHER,
    "thievery": MASK,
}

_HEAD = join(path(_HOUND, "hound"), path("M-6-2L-2 0L-5 1ZM6-2L2 0L5 1ZM-2 6H2L0 8Z", "rc-dark"))
#: He sits in the middle of his circle.
CERBERUS = placed(
    Point(0, 2),
    [placed(Point(x, y), _HEAD, turn=x * 1.6) for x, y in ((-14, 1), (14, 1), (0, -2))],
    scale=1.15,
    class_="cerberus",
)


@cache
def traction(n: int) -> Markup:
    return join(path("M0-14L13.5 11H-13.5Z", "triangle"), label(n, "pull", y=8.5))
