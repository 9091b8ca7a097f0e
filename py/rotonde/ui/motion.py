"""Animations, as data that the page plays after it has drawn the new position."""

from collections.abc import Mapping, Sequence

from rotonde.core.reading import Json
from rotonde.ui.markup import Markup


class Motion:
    """A timeline. Times are in milliseconds at the normal pace."""

    def __init__(self) -> None:
        self.cues: list[Json] = []
        #: Elements that exist only to be animated, such as a rolling die.
        self.props: list[Markup] = []
        self.now = 0

    def animate(self, target: str, frames: Sequence[Mapping[str, str | float]], length: int) -> None:
        """Play Web Animations keyframes on the element with this id, from now."""
        self.cues.append({"target": target, "frames": list(frames), "at": self.now, "length": length})

    def fly(self, source: str, target: str, length: int) -> None:
        """Send a copy of an element of the old drawing to an element of the new one."""
        self.cues.append({"source": source, "target": target, "at": self.now, "length": length})

    def wait(self, length: int) -> None:
        self.now += length
