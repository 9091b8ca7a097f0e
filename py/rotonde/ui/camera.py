"""What a board asks of the camera, which `static/js/camera.js` works. All is in the stage's own units."""

from collections.abc import Sequence
from typing import NamedTuple

from rotonde.ui.svg import Point


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def __str__(self) -> str:
        """As a `viewBox`."""
        return f"{Point(self.x, self.y)} {Point(self.width, self.height)}"


class Framing(NamedTuple):
    #: What matters now, the most important first. The camera holds as many of them as it can.
    focus: Sequence[Point] = ()
    #: The font size of most of the board's text. The camera comes close enough for it to be read.
    text_size: float = 20
    #: The room that is kept round each point.
    margin: float = 40
    #: Whether all the points must be seen, however small that makes the text.
    shows_all: bool = False
    #: The whole board, for one that grows. Otherwise it is the stage's view box.
    bounds: Box | None = None
