"""The bots' names and faces, by seat. Each is named after a kind of locomotive."""

from functools import cache

from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import path, picture

NAMES = ("Rocket", "Mikado", "Crampton", "Pacific", "Baltic", "Garratt", "Tornado")

_ROUND_EYES = "M-4.5-3a2.6 2.6 0 1 0 .01 0M4.5-3a2.6 2.6 0 1 0 .01 0"
#: In a box of 24: what it wears on its head, its eyes, and its mouth.
_FEATURES = (
    ("M-2-8L-4-13H4L2-8Z", _ROUND_EYES, "M-4 5Q0 8 4 5"),
    ("M-11-7L0-13L11-7Z", "M-7-2H-2V1H-7ZM2-2H7V1H2Z", "M-4 5.5H4"),
    (
        "M-9-7V-9H-5V-14H5V-9H9V-7Z",
        "M-4-3.5a3.3 3.3 0 1 0 .01 0M4.5-2a1.8 1.8 0 1 0 .01 0",
        "M-6 6Q-3 3 0 5Q3 3 6 6",
    ),
    ("M-7-7L-9-12H9L7-7Z", "M-8-3H8V0L6 2H2L0 0L-2 2H-6L-8 0Z", "M-3 6Q2 7 4 4.5"),
    ("M-6-7L-11-13L-3-9H3L11-13L6-7Z", "M-7-3L-2-1V2H-7ZM7-3L2-1V2H7Z", "M-4 4.5V7M0 4.5V7M4 4.5V7"),
    ("M-8-7V-13H-4V-8H4V-13H8V-7Z", "M0-4.5a3.8 3.8 0 1 0 .01 0", "M-5 5Q0 9 5 5"),
    (
        "M-3-7L1-11H-2L5-15L3-11H6L2-7Z",
        "M-8-1L-5-4L-2-1L-5 2ZM8-1L5-4L2-1L5 2Z",
        "M-5 6L-2.5 4.5L0 6L2.5 4.5L5 6",
    ),
)


@cache
def face(seat: int) -> Markup:
    """It stands for `widgets.seat_mark`, and so keeps the seat's colour and number."""
    hat, eyes, mouth = _FEATURES[seat]
    head = tag("rect", x=-10.5, y=-8, width=21, height=19, rx=6, class_="head")
    drawing = picture(26, 28, head, path(hat, "hat"), path(eyes, "eyes"), path(mouth, "mouth"))
    return tag("span", drawing, tag("i", seat + 1), class_=f"bot-face seat-{seat}", aria_hidden="true")
