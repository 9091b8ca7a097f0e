"""What has happened since a player last decided: a few short sentences, and their marks on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from rotonde.core.messages import Message
from rotonde.core.moves import Event
from rotonde.ui.markup import Markup, classes, join, tag
from rotonde.ui.svg import Point, disc, path


class Deed(NamedTuple):
    """One sentence of an account. It may sum up many events."""

    text: str
    #: Who did it; None for the game itself. A player is not told their own deeds.
    seat: int | None = None
    #: Where on the stage it happened. Each place gets a ring, and the camera goes there as it happens.
    places: Sequence[Point] = ()
    radius: float = 30
    #: Whether it cost the viewer something. Such deeds are told first.
    is_grave: bool = False
    #: An SVG path that is drawn in place of the rings, for a long thing.
    outline: str = ""

    @property
    def classes(self) -> str:
        return classes(self.seat is not None and f"seat-{self.seat}", self.is_grave and "grave")


def doer(event: Event) -> int | None:
    """The first seat that an event names. An imported log may hold anything."""
    for argument in event.args.values():
        if isinstance(argument, Message) and argument.key == "core.seat":
            number = argument.args.get("n")
            return number - 1 if isinstance(number, int) else None
    return None


def sentences(deeds: Sequence[Deed]) -> Markup:
    """A tap on one that has marks shows them."""
    return join(
        tag("li", deed.text, class_=deed.classes, data_shows=f"deed-{n}" if deed.places else None)
        for n, deed in enumerate(deeds)
    )


def _mark(deed: Deed, kind: str) -> Markup:
    if deed.outline:
        return path(deed.outline, kind)
    return join(disc(deed.radius, kind, place) for place in deed.places)


def marks(deeds: Sequence[Deed]) -> Markup:
    return join(
        tag(
            "g",
            [_mark(deed, kind) for kind in ("halo", "hoop")],
            id=f"deed-{n}",
            class_=classes("deed", deed.classes),
        )
        for n, deed in enumerate(deeds)
        if deed.places
    )
