"""Events as motion: dice roll, trains travel, cards fly."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from rotonde.core.messages import Message
from rotonde.core.moves import Event
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.board.riders import facing
from rotonde.games.convoi.components import CARD_NAMES, CARDS, COLOURS, TRAIN_INDEX, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import deployment
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.markup import Child, tag
from rotonde.ui.motion import Animations, Frames, Motion, NoData, pulse, typed
from rotonde.ui.svg import Point, disc
from rotonde.ui.widgets import die, signed

_PER_SPACE = 170
_TUMBLE: Frames = [
    {"opacity": 0, "transform": "rotate(-260deg) scale(.6)"},
    {"opacity": 1, "transform": "rotate(0deg) scale(2.1)", "offset": 0.25},
    {"opacity": 1, "transform": "rotate(0deg) scale(2.1)", "offset": 0.85},
    {"opacity": 0, "transform": "rotate(0deg) scale(2.1)"},
]
_RIPPLE: Frames = [
    {"opacity": 1, "transform": "scale(.5)"},
    {"opacity": 1, "offset": 0.6},
    {"opacity": 0, "transform": "scale(1.7)"},
]
_RISE: Frames = [
    {"opacity": 0},
    {"opacity": 1, "offset": 0.1},
    {"opacity": 1, "offset": 0.7},
    {"opacity": 0, "transform": "translateY(-30px)"},
]
_THROB = pulse(1.25)
_FLIP: Frames = [{"transform": "rotateY(90deg) scale(1.3)"}, {"transform": "none"}]


class Played(NamedTuple):
    card: Message


class Bought(NamedTuple):
    a: Message
    b: Message


class Loaded(NamedTuple):
    #: In every event, `id` is a train's.
    id: str
    card: Message


class Rolled(NamedTuple):
    id: str
    n: int


class Ran(NamedTuple):
    id: str
    #: The ids of its spots, with spaces between them.
    path: str


class Penalty(NamedTuple):
    n: int
    #: The spot where the time was lost, unless that was for want of a train to deploy.
    at: str | None = None


class StartDice(NamedTuple):
    first: int
    second: int
    n: int


class Deployed(NamedTuple):
    id: str


class Changed(NamedTuple):
    #: The junction or the signal, and the signal that gave up its disc.
    at: str
    was: str | None = None


class Timeline(Motion):
    """`state` is the position after the events."""

    def __init__(self, state: ConvoiState, layout: Layout, holder: int, runs: Sequence[Ran]) -> None:
        super().__init__()
        self.state, self.layout = state, layout
        #: The seat whose cards are laid out. The others show as tallies.
        self.holder = holder
        #: The spots of each train's run. Its die is shown where the run begins.
        self.paths = {run.id: [layout.network.spots[spot] for spot in run.path.split()] for run in runs}
        #: The ids of the cards that have been paid, until the event that gives their target.
        self._spent: list[str] = []

    def show(self, point: Point, drawing: Child, frames: Frames, length: int) -> None:
        self.animate(self.prop(drawing, centre=point), frames, length)

    def where(self, train: str, end: int) -> Point | None:
        """A train's place at the start (0) or the end (-1) of its run. None in the depot."""
        spot = self.paths[train][end] if train in self.paths else self.state.spots[TRAIN_INDEX[train]]
        return None if spot == NONE else self.layout.poses[spot].point

    def spend(self, *cards: Message) -> None:
        seat = self.state.active
        place = "card" if seat == self.holder else "tally"
        self._spent += [f"{place}-{seat}-{CARDS[CARD_NAMES.index(card)]}" for card in cards]

    def pay(self, target: str) -> None:
        for card in self._spent:
            self.fly(card, target, 380)
        self.wait(300 if self._spent else 0)
        self._spent = []


ANIMATIONS = Animations[Timeline]()


def timeline(state: ConvoiState, layout: Layout, holder: int, events: Sequence[Event]) -> Timeline:
    runs = [typed(Ran, event) for event in events if event.name == "ran"]
    return ANIMATIONS.play(Timeline(state, layout, holder, runs), events)


def _translate(point: Point) -> str:
    return f"translate({point.x:.1f}px,{point.y:.1f}px)"


@ANIMATIONS.on(Played, "played")
def _played(motion: Timeline, event: Played) -> None:
    motion.spend(event.card)


@ANIMATIONS.on(Bought, "bought")
def _bought(motion: Timeline, event: Bought) -> None:
    motion.spend(event.a, event.b)


@ANIMATIONS.on(Loaded, "loaded")
def _loaded(motion: Timeline, event: Loaded) -> None:
    motion.spend(event.card)
    motion.pay(f"train-{event.id}")
    motion.sound("place")
    if point := motion.where(event.id, 0):
        motion.show(point, disc(28, "ripple"), _RIPPLE, 600)


@ANIMATIONS.on(Rolled, "rolled")
def _rolled(motion: Timeline, event: Rolled) -> None:
    is_out = motion.state.spots[TRAIN_INDEX[event.id]] != NONE
    motion.pay(f"chip-{event.id}" if is_out else "depot")
    motion.sound("dice")
    if point := motion.where(event.id, 0):
        colour = COLOURS[colour_of(TRAIN_INDEX[event.id])]
        motion.show(point.shifted(0, -58), die(event.n, f"die-{colour}"), _TUMBLE, 1200)
        motion.wait(400)


@ANIMATIONS.on(Ran, "ran")
def _ran(motion: Timeline, event: Ran) -> None:
    spots = motion.paths[event.id]
    length, points = _PER_SPACE * len(spots), motion.layout.route(spots)
    frames: Frames = [{"transform": _translate(point), "opacity": 1} for point in points]
    if motion.state.spots[TRAIN_INDEX[event.id]] == NONE:
        frames = [*frames, {**frames[-1], "opacity": 0}]
    motion.sound("train")
    motion.animate(f"train-{event.id}", frames, length)
    legs = [a.bearing(b) for a, b in itertools.pairwise(points) if a != b]
    turns = [facing(bearing) for bearing in (legs[0], *legs, motion.layout.poses[spots[-1]].bearing)]
    frames = [{"transform": f"rotate({tilt:.0f}deg) scale({mirror},1)"} for tilt, mirror in turns]
    motion.animate(f"body-{event.id}", frames, length)
    motion.wait(length)


@ANIMATIONS.on(Penalty, "red_signal", "closed_switch", "train_ahead", "head_on", "start_space")
@ANIMATIONS.on(Penalty, "start_taken", "depot_empty")
def _penalty(motion: Timeline, event: Penalty) -> None:
    motion.sound("loss")
    if point := motion.layout.point_of(event.at):
        motion.show(point.shifted(0, -30), tag("text", signed(-event.n), class_="loss"), _RISE, 1100)
    motion.animate("clock", _THROB, 500)
    motion.wait(600)


@ANIMATIONS.on(StartDice, "start_dice")
def _start_dice(motion: Timeline, event: StartDice) -> None:
    point = motion.layout.poses[deployment.start_spot(motion.state, event.n)].point
    motion.sound("dice")
    for dx, face in ((-26, event.first), (26, event.second)):
        motion.show(point.shifted(dx, 52), die(face), _TUMBLE, 1100)
    motion.wait(450)


@ANIMATIONS.on(Deployed, "deployed")
def _deployed(motion: Timeline, event: Deployed) -> None:
    if point := motion.where(event.id, 0):
        drop: Frames = [
            {"opacity": 0, "transform": _translate(point) + " scale(2.5)"},
            {"opacity": 1, "transform": _translate(point)},
        ]
        motion.animate(f"train-{event.id}", drop, 350)
        motion.wait(350)
        motion.sound("place")


@ANIMATIONS.on(Changed, "switched", "signalled")
def _changed(motion: Timeline, event: Changed) -> None:
    motion.pay(f"at-{event.at}")
    motion.sound("place")
    for point in filter(None, map(motion.layout.point_of, (event.at, event.was))):
        motion.show(point, disc(24, "ripple"), _RIPPLE, 900)
    motion.wait(450)


@ANIMATIONS.on(NoData, "instruction")
def _instruction(motion: Timeline, event: NoData) -> None:
    motion.sound("card")
    motion.animate("instruction", _FLIP, 450)
    motion.wait(500)


@ANIMATIONS.on(NoData, "delivered")
def _delivered(motion: Timeline, event: NoData) -> None:
    motion.sound("gain")
    motion.animate("port", _THROB, 600)
    motion.wait(400)


@ANIMATIONS.on(NoData, "clock_empty")
def _clock_empty(motion: Timeline, event: NoData) -> None:
    motion.animate("pile", _THROB, 600)
    motion.wait(400)
