"""What a board gives to a figure, and the small drawings that it is made of. Sizes are in pixels."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rotonde.core.messages import seat_name
from rotonde.ui import lettering
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, disc
from rotonde.ui.words import Words

_PICTURE = re.compile(r'<svg viewBox="\S+ \S+ (\S+) (\S+)" class="([^"]*)"[^>]*>(.*)</svg>', re.DOTALL)


class Item(NamedTuple):
    """A card, a ticket or a die."""

    #: Centred on the origin.
    drawing: Markup
    width: float
    height: float


class Row(NamedTuple):
    """It is left out if it has no items."""

    label: str
    items: Sequence[Item]
    #: Whose they are.
    seat: int | None = None


class Exhibit(NamedTuple):
    #: What lies under the stage: the hand first, and what a puzzle shows to be coming last.
    rows: Sequence[Row] = ()
    #: The classes of what is on the stage only for a player: halos, targets, and what a tap would reveal.
    interface: frozenset[str] = frozenset()
    #: Layers of the stage that take the place of the board's own.
    layers: Mapping[str, Markup] = {}
    #: Points to show after those of the board's `Framing`, as far as there is room.
    context: Sequence[Point] = ()
    #: For black and white: what words call by its colour, each with that name.
    key: Sequence[tuple[Item, str]] = ()


def hand_label(seat: int, viewer: int | None, words: Words) -> str:
    return words("figure.hand" if seat == viewer else "figure.hand_of", seat=seat_name(seat))


def pictured(picture: Markup, height: float) -> Item:
    """One that `svg.picture` has made, at this height."""
    found = _PICTURE.fullmatch(picture)
    assert found, picture
    scale = height / float(found[2])
    drawing = tag("g", Markup(found[4]), class_=found[3], transform=f"scale({scale:.3g})")
    return Item(drawing, float(found[1]) * scale, height)


def box(width: float, height: float, kind: str, x: float = 0, y: float = 0, rounding: float = 4) -> Markup:
    """A rectangle, by its centre."""
    return tag(
        "rect", x=x - width / 2, y=y - height / 2, width=width, height=height, rx=rounding, class_=kind
    )


def text(
    told: str | int, size: float, x: float = 0, y: float = 0, kind: str = "", room: float | None = None
) -> Markup:
    """By its centre. With `room`, it is no wider than that, whichever font the reader has."""
    length = room and len(str(told)) > 1 and round(min(room, lettering.width(str(told), size)))
    return tag(
        "text",
        told,
        x=x or None,
        y=y + size * 0.39,
        font_size=size,
        textLength=length or None,
        lengthAdjust="spacingAndGlyphs" if length else None,
        class_=classes("fig-text", kind),
    )


def written(told: str | int, size: float = 18) -> Item:
    width = lettering.width(str(told), size)
    return Item(text(told, size, room=width), width, size * 1.3)


def beside(*items: Item) -> Item:
    """Several that belong together, such as a token and its count."""
    width = sum(item.width + 3 for item in items) - 3
    drawn, x = [], -width / 2
    for item in items:
        drawn.append(at(Point(x + item.width / 2, 0), item.drawing))
        x += item.width + 3
    return Item(join(drawn), width + 4, max(item.height for item in items))


def counted(item: Item, count: int) -> Item:
    """A card, with how many there are of it on its corner."""
    told = f"×{count}"
    width = lettering.width(told, 14) + 7
    corner = Point(item.width / 2 - width / 2 + 4, 5 - item.height / 2)
    badge: Child = count > 1 and at(corner, box(width, 17, "fig-badge"), text(told, 14, kind="fig-pale"))
    return Item(join(item.drawing, badge), item.width + 3, item.height)


def seat_disc(seat: int) -> Markup:
    return tag("g", disc(8.5, "fig-seat"), text(seat + 1, 12, kind="fig-on-seat"), class_=f"seat-{seat}")
