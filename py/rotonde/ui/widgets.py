"""Pieces that every screen and every board may use."""

from functools import cache

from rotonde.ui.actions import Action
from rotonde.ui.markup import Attribute, Child, Markup, classes, tag
from rotonde.ui.svg import Point, disc, path, picture

# Line drawings in a box of 24, centred on the origin.
_ICONS = {
    "undo": "M-4-8L-9-3L-4 2M-9-3H3a5.5 5.5 0 0 1 0 11H-3",
    "redo": "M4-8L9-3L4 2M9-3H-3a5.5 5.5 0 0 0 0 11H3",
    "hint": "M-3 5C-3 2-6.5 1-6.5-3.5a6.5 6.5 0 0 1 13 0C6.5 1 3 2 3 5ZM-2.5 9h5",
    "rules": "M0-6C-3-8-6-8-10-8V7C-6 7-3 7 0 9C3 7 6 7 10 7V-8C6-8 3-8 0-6V9",
    "log": "M-8-7H8M-8-2H8M-8 3H8M-8 8H2",
    "plus": "M-7 0H7M0-7V7",
    "minus": "M-7 0H7",
    "fit": "M-8-3V-8H-3M3-8H8V-3M8 3V8H3M-3 8H-8V3",
    "close": "M-6-6L6 6M6-6L-6 6",
    "back": "M3-7L-4 0L3 7",
    "forward": "M-3-7L4 0L-3 7",
    "down": "M-7-3L0 4L7-3",
    "play": "M-5-8L8 0L-5 8Z",
    "pause": "M-4-7V7M4-7V7",
    "retry": "M7-4A8 8 0 1 0 8 2M8-10V-4H2",
    "about": "M0-7v.1M-2-2H0V7M-3 7H3",
    "share": "M0 3V-9M-4-5L0-9L4-5M-4-1H-7V9H7V-1H4",
    "download": "M0-9V3M-4-1L0 3L4-1M-7 4V9H7V4",
    "learn": "M0-7L11-2L0 3L-11-2ZM-6 1V6C-3 9 3 9 6 6V1",
    "chart": "M-9-8V8H9M-5 3L-1-3L3 0L8-6",
    "done": "M-7 0L-2 6L8-6",
}

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


@cache
def icon(name: str) -> Markup:
    return picture(24, 24, path(_ICONS[name]), class_="icon")


def button(*children: Child, kind: str = "", **attributes: Attribute) -> Markup:
    return tag("button", children, type="button", class_=classes("button", kind), **attributes)


def link(address: str, *children: Child, kind: str = "", **attributes: Attribute) -> Markup:
    """A link that looks like a button."""
    return tag("a", children, href=address, class_=classes("button", kind), **attributes)


def icon_button(name: str, label: str, **attributes: Attribute) -> Markup:
    return button(icon(name), kind="round", aria_label=label, title=label, **attributes)


def meaning(action: Action, is_offered: bool) -> dict[str, Attribute]:
    """The attribute of a thing that answers a tap: by being chosen if it is on offer, or else with a look."""
    return {"data_action" if is_offered else "data_inspect": action}


def explained(text: str) -> dict[str, Attribute]:
    """The attribute of a number, an icon or a piece that has no action: a tap on it shows this sentence."""
    return {"data_about": text}


def tappable(
    action: Action,
    is_offered: bool,
    *children: Child,
    name: str | None = None,
    is_pressed: bool | None = None,
    shows: str | None = None,
    repeats: bool = False,
    **attributes: Attribute,
) -> Markup:
    """A button of the board. `name` is for screen readers and the tooltip.

    Pointing at it gives the class `shown` to the elements whose ids it `shows`, with no call to the board.
    The second tap of a double tap counts only while the question is the same, unless it `repeats`.
    """
    return tag(
        "button",
        children,
        **{
            "type": "button",
            **meaning(action, is_offered),
            "aria_label": name,
            "title": name,
            "aria_pressed": None if is_pressed is None else str(is_pressed).lower(),
            "data_shows": shows,
            "data_repeats": repeats,
            **attributes,
        },
    )


def signed(points: int, plus: bool = True) -> str:
    """With a true minus sign."""
    return (f"{points:+}" if plus and points else str(points)).replace("-", "−")


@cache
def seat_mark(seat: int) -> Markup:
    """A seat's colour, with its number for those who cannot tell colours apart."""
    return tag("span", seat + 1, class_=f"seat-mark seat-{seat}", aria_hidden="true")


@cache
def die(face: int, kind: str = "") -> Markup:
    """A die 24 units wide, centred on the origin."""
    pips = [*_CORNERS[: face - face % 2], *([(0, 0)] if face % 2 else [])]
    return tag(
        "g",
        tag("rect", x=-11, y=-11, width=22, height=22, rx=5),
        [disc(2.3, centre=Point(x * 5.5, y * 5.5)) for x, y in pips],
        class_=classes("die", kind),
    )
