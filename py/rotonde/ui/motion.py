"""Animations, as data that the page plays after it has drawn the new position."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from rotonde.core.moves import Event
from rotonde.core.reading import Json
from rotonde.ui.markup import Child, Markup, classes, tag
from rotonde.ui.svg import Point, at

#: Web Animations keyframes.
Frames: TypeAlias = Sequence[Mapping[str, str | float]]

#: `static/js/sound.js` makes them. The last four are the screens', and the others the boards'.
Sound: TypeAlias = Literal[
    "card", "place", "dice", "train", "gain", "loss", "refusal", "turn", "win", "defeat"
]

APPEAR: Frames = [{"opacity": 0.0}, {"opacity": 1.0}]
TURN_OVER: Frames = [{"scale": "0 1"}, {"scale": "1 1"}]


def linger(shown: float, fading: float) -> Frames:
    """It comes, stays between these two fractions of its time, and goes."""
    return [
        {"opacity": 0.0},
        {"opacity": 1.0, "offset": shown},
        {"opacity": 1.0, "offset": fading},
        {"opacity": 0.0},
    ]


def pulse(scale: float) -> Frames:
    """It replaces the element's `transform` while it plays, which `pop` does not."""
    return [{"transform": f"scale({size})"} for size in (1, scale, 1)]


def pop(scale: float) -> Frames:
    return [{"scale": 1.0}, {"scale": scale}, {"scale": 1.0}]


class Motion:
    """A timeline. Times are in milliseconds at the normal pace."""

    def __init__(self) -> None:
        self.cues: list[Json] = []
        #: Elements that exist only to be animated, such as a rolling die.
        self.props: list[Markup] = []
        self.sounds: list[tuple[Sound, int]] = []
        self.now = 0

    def animate(self, target: str, frames: Frames, length: int) -> None:
        """Play keyframes on the element with this id, from now."""
        self.cues.append({"target": target, "frames": list(frames), "at": self.now, "length": length})

    def fly(self, source: str, target: str, length: int) -> None:
        """Send a copy of an element of the old drawing to an element of the new one."""
        self.cues.append({"source": source, "target": target, "at": self.now, "length": length})
        self.sound("card")

    def sound(self, name: Sound) -> None:
        self.sounds.append((name, self.now))

    def wait(self, length: int) -> None:
        self.now += length

    def prop(self, *children: Child, kind: str = "", centre: Point | None = None) -> str:
        """Put a drawing on the stage, unseen until it is animated. Returns its id.

        With a `centre`, it is drawn there, and turns and grows about that point.
        """
        name = f"prop-{len(self.props)}"
        prop = tag("g", children, id=name, class_=classes("prop", kind))
        self.props.append(prop if centre is None else at(centre, prop))
        return name


class NoData(NamedTuple):
    """For a handler that needs none of its event's arguments."""


M = TypeVar("M", bound=Motion)
D = TypeVar("D", bound=NamedTuple)


class Animations(Generic[M]):
    """A board's handlers, by `event_name`. `M` is its timeline, with what they need.

    A handler's event is a NamedTuple, whose fields are among the event's arguments. One that has a default
    may be missing. The conformance tests check the names and the types against the events of whole games.
    """

    def __init__(self) -> None:
        self.types: dict[str, type[NamedTuple]] = {}
        self._handlers: dict[str, Callable[[M, Event], None]] = {}

    def on(self, data: type[D], *names: str) -> Callable[[Callable[[M, D], None]], Callable[[M, D], None]]:
        def mark(handler: Callable[[M, D], None]) -> Callable[[M, D], None]:
            for name in names:
                self.types[name] = data
                self._handlers[name] = lambda motion, event: handler(motion, typed(data, event))
            return handler

        return mark

    def play(self, motion: M, events: Sequence[Event]) -> M:
        for event in events:
            if handle := self._handlers.get(event_name(event.key)):
                handle(motion, event)
        return motion


def event_name(key: str) -> str:
    """A key without its game and `log`: `convoi.log.ran` is `ran`, and `convoi.end.won` is `end.won`."""
    return key.partition(".")[2].removeprefix("log.")


def typed(data: type[D], event: Event) -> D:
    make: Callable[..., D] = data
    return make(**{name: event.args[name] for name in data._fields if name in event.args})
