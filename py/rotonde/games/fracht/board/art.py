"""Goods sheds, freight wagons, and the signs of the stations."""

from rotonde.games.railcards.board.art import MASK, TURNING, square, wheels
from rotonde.ui.markup import Child
from rotonde.ui.svg import Point, disc, path

_YARD = square(49, "rc-yard"), path("M-49 38H49V42a7 7 0 0 1-7 7H-42a7 7 0 0 1-7-7Z", "rc-apron")
_FRAME = path("M-22 2.5H22V5H-22Z", "rc-iron"), wheels(-12, 12)

DRAWINGS: dict[str, Child] = {
    "tie": path("M-2.8-12h5.6v24h-5.6z", "rc-tie"),
    "ground": (
        square(49.5, "rc-ground", 5),
        path("M-42-38l2-5l1 5l3-4M-41 43l1-5l2 4l2-5M36-39l2-5l1 5l3-3", "rc-scrub"),
    ),
    "station": (
        _YARD,
        path("M-38 38V17H38V38Z", "rc-wall"),
        path("M-44 19L-34 5H34L44 19Z", "rc-paint"),
        path("M-30 38V24H-16V38ZM-7 38V24H7V38ZM16 38V24H30V38Z", "rc-door"),
        square(47.5, "rc-border", 6),
    ),
    "start": (
        _YARD,
        path("M-42 38V16L0 2L42 16V38Z", "rc-wall"),
        path("M-45 19V13L0-2L45 13V19L0 5Z", "rc-paint"),
        path(
            "M-34 38V27a8 8 0 0 1 16 0V38ZM-9 38V23a9 9 0 0 1 18 0V38ZM18 38V27a8 8 0 0 1 16 0V38Z", "rc-door"
        ),
        square(47.5, "rc-border", 6),
    ),
    # A timber wagon, a coal hopper, a tank and a van.
    "wagon-0": (
        path("M-19-1H19V2.5H-19ZM-17-5H18V-1.6H-17Z", "rc-body"),
        path("M-13-8V3M0-8V3M13-8V3", "rc-strap"),
        _FRAME,
    ),
    "wagon-1": (
        path("M-16-5Q-9-13-2-8Q6-14 16-5Z", "rc-iron"),
        path("M-20-6H20L14 2.5H-14Z", "rc-body"),
        _FRAME,
    ),
    "wagon-2": (
        path("M-13-9H-4V-12H4V-9H13a5.7 5.7 0 0 1 0 11.5H-13a5.7 5.7 0 0 1 0-11.5Z", "rc-body"),
        path("M-9-9V3M9-9V3", "rc-strap"),
        _FRAME,
    ),
    "wagon-3": (
        path("M-20 2.5V-9Q0-14 20-9V2.5Z", "rc-body"),
        path("M-6-9V2H6V-9ZM-6-9L6 2M6-9L-6 2", "rc-strap"),
        _FRAME,
    ),
    "engine": (
        path("M-20 5V-4H-17V-11H-11V-4H-4V-7H2V-4H8V-10H6V-12H24V-10H22V5Z", "rc-hull"),
        path("M12-8H19V-3H12Z", "rc-lamp"),
        path("M-25 9L-20 4H25V7H-19Z", "rc-iron"),
        [disc(radius, "rc-wheel", Point(x, 13 - radius)) for x, radius in ((-13, 3.4), (-1, 5), (13, 5))],
    ),
    "back": (path("M-10-13H10V13H-10Z", "rc-back"), path("M-3-9V9M3-9V9M-6-6H6M-6 0H6M-6 6H6", "rc-motif")),
}

GLYPHS = {
    "ticket": "M-10 1L10-8L4 9L0 3ZM0 3L10-8",
    "card_theft": "M-9-8H1V8H-9ZM4 0H11M8-3L11 0L8 3",
    "closure": "M0-9a9 9 0 1 0 .1 0ZM-5 0H5",
    "pillage": "M-4-9H4L2-5C11 0 10 9 0 9S-11 0-2-5ZM-3-5H3",
    "quick_delivery": "M0-9V3M-5-2L0 3L5-2M-9 3V8H9V3",
    "objection": "M-9-8H9V5H0L-5 10V5H-9ZM0-5V-1M0 2v.1",
    "rebuilding": TURNING,
    "quick_coupling": "M0 3V-9M-5-4L0-9L5-4M-9 3V8H9V3",
    "wagon_theft": MASK,
    "shunting": "M-10-6L-4 0L-10 6M-3-6L3 0L-3 6M8-8V8",
}
