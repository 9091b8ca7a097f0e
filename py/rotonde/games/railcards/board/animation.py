"""Events as motion: trains travel, cards fly, and a turned card is held up for all to see."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import art, layout
from rotonde.games.railcards.board.theme import Theme
from rotonde.games.railcards.rules import piles
from rotonde.games.railcards.state import RailState
from rotonde.ui.markup import Markup, number, tag
from rotonde.ui.motion import APPEAR, Animations, Frames, Motion, linger, pulse
from rotonde.ui.svg import at, use

#: In milliseconds: a train's travel over one tie, and by plane or boat; a card's flight; a turned card.
_TIE, _JUMP, _FLIGHT, _SHOWN = 105, 600, 380, 1100
_DROP: Frames = [{"opacity": 0, "transform": "scale(1.35)"}, {"opacity": 1, "transform": "scale(1)"}]
PULSE, _HELD_UP = pulse(1.14), linger(0.15, 0.85)


class Timeline(Motion):
    def __init__(self, state: RailState, viewer: int | None, theme: Theme) -> None:
        super().__init__()
        self.state, self.viewer, self.theme = state, viewer, theme
        #: When the last train set off: those that it pushes move with it.
        self.departure = 0

    def hand_id(self, seat: int) -> str:
        return "cards" if seat == self.viewer else f"driver-{seat}"

    def send(self, source: str, target: str) -> None:
        self.fly(source, target, _FLIGHT)
        self.wait(_FLIGHT * 2 // 3)

    def pulse(self, target: str) -> None:
        self.animate(target, PULSE, 350)
        self.wait(250)

    def touch(self, cell: int, frames: Frames) -> None:
        if cell in self.state.table or cell in self.state.station_at:
            self.animate(layout.cell_id(cell), frames, 320)
            self.wait(320)

    def show(self, drawing: Markup, length: int) -> None:
        self.animate(self.prop(drawing), _HELD_UP, length)
        self.wait(length)


ANIMATIONS = Animations[Timeline]()


class Deed(NamedTuple):
    seat: int


class Played(NamedTuple):
    seat: int
    #: Older logs lack it.
    card_id: str = ""


class TurnedUp(NamedTuple):
    seat: int
    #: Its id.
    card: str


class Drew(NamedTuple):
    seat: int
    n: int


class Took(NamedTuple):
    seat: int
    giver: int


class Uncoupled(NamedTuple):
    seat: int
    place: int


class Stolen(NamedTuple):
    seat: int
    giver: int
    place: int


class Changed(NamedTuple):
    cell: str


class Travelled(NamedTuple):
    seat: int
    #: The names of its poses, with spaces between them.
    trail: str


def _play_card(motion: Timeline, event: Played, target: str) -> None:
    motion.send(f"hand-{event.card_id}" if event.seat == motion.viewer else f"driver-{event.seat}", target)


@ANIMATIONS.on(Played, "burn", "discard", "stoke")
def discard(motion: Timeline, event: Played) -> None:
    _play_card(motion, event, "discards")


@ANIMATIONS.on(Played, "couple")
def _couple(motion: Timeline, event: Played) -> None:
    _play_card(motion, event, f"train-{event.seat}")
    if train := motion.state.trains[event.seat]:
        motion.animate(f"wagon-{event.seat}-{len(train) - 1}", APPEAR, 200)


@ANIMATIONS.on(Uncoupled, "deliver")
def _deliver(motion: Timeline, event: Uncoupled) -> None:
    motion.send(f"wagon-{event.seat}-{event.place}", f"driver-{event.seat}")
    motion.sound("gain")
    motion.pulse(f"pile-{event.seat}")


@ANIMATIONS.on(Uncoupled, "lose")
def _lose(motion: Timeline, event: Uncoupled) -> None:
    motion.send(f"wagon-{event.seat}-{event.place}", "discards")


@ANIMATIONS.on(Stolen, "steal")
def _steal(motion: Timeline, event: Stolen) -> None:
    if event.giver == motion.viewer:
        motion.sound("loss")
    motion.send(f"wagon-{event.giver}-{event.place}", f"train-{event.seat}")


@ANIMATIONS.on(Drew, "draw")
def _draw(motion: Timeline, event: Drew) -> None:
    for _ in range(event.n):
        motion.fly("deck-top", motion.hand_id(event.seat), _FLIGHT)
        motion.wait(70)
    motion.wait(_FLIGHT // 2)


@ANIMATIONS.on(Took, "take")
def _take(motion: Timeline, event: Took) -> None:
    motion.send(f"driver-{event.giver}", motion.hand_id(event.seat))


@ANIMATIONS.on(TurnedUp, "turn_up")
def _turn_up(motion: Timeline, event: TurnedUp) -> None:
    state = motion.state
    face = art.card_face(state.game.cards[piles.card_of(state, event.card)], motion.theme.traction)
    card = tag("svg", face, x=-54, y=-75, width=108, height=150)
    motion.sound("card")
    motion.show(at(layout.centre(geo.pose_cell(state.poses[event.seat])), card), _SHOWN)


@ANIMATIONS.on(Changed, "lay", "cover", "found")
def _lay(motion: Timeline, event: Changed) -> None:
    motion.sound("place")
    motion.touch(geo.parse_cell(event.cell), _DROP)


@ANIMATIONS.on(Deed, "use")
def _use(motion: Timeline, event: Deed) -> None:
    motion.touch(geo.pose_cell(motion.state.poses[event.seat]), PULSE)


@ANIMATIONS.on(Deed, "token")
def take_token(motion: Timeline, event: Deed) -> None:
    motion.pulse(f"kit-{event.seat}")


@ANIMATIONS.on(Travelled, "drive", "drive_in")
def _drive(motion: Timeline, event: Travelled) -> None:
    motion.departure = motion.now
    motion.sound("train")
    _travel(motion, event)


@ANIMATIONS.on(Travelled, "jump")
def _jump(motion: Timeline, event: Travelled) -> None:
    motion.departure = motion.now
    _travel(motion, event, _JUMP)


@ANIMATIONS.on(Travelled, "pushed", "pushed_in")
def _pushed(motion: Timeline, event: Travelled) -> None:
    _travel(motion, event)


def _travel(motion: Timeline, event: Travelled, pace: int = _TIE) -> None:
    seat, poses = event.seat, [geo.parse_pose(name) for name in event.trail.split()]
    points, length = layout.trail(poses, seat), pace * (len(poses) - 1) + 120
    resume, motion.now = motion.now, motion.departure
    frames: Frames = [
        {"transform": f"translate({number(x)}px, {number(y)}px)", "opacity": float(pose != geo.OFF)}
        for pose, (x, y) in zip(poses, points, strict=True)
    ]
    motion.animate(f"loco-{seat}", frames, length)
    motion.animate(f"body-{seat}", _turning(poses, seat), length)
    if poses[-1] == geo.OFF:
        motion.wait(length - pace)
        motion.sound("loss")
        motion.show(art.placed(points[-1], use("rc-wreck"), scale=2), 700)
    motion.now = max(resume, motion.now, motion.departure + length)


def _turning(poses: list[int], seat: int) -> Frames:
    """Each bearing is reached the short way round."""
    bearings: list[float] = []
    for pose in poses:
        bearing = bearings[-1] + 70 if pose == geo.OFF else layout.pose_bearing(pose, seat)
        bearings.append(bearings[-1] + (bearing - bearings[-1] + 180) % 360 - 180 if bearings else bearing)
    frames: list[Mapping[str, str | float]] = [{"transform": art.stance(bearings[0], "deg"), "offset": 0}]
    steps = len(bearings) - 1
    for step, (before, after) in enumerate(pairwise(bearings), 1):
        sides = art.is_mirrored(before), art.is_mirrored(after)
        if sides[0] != sides[1]:
            # Two frames at one instant: a gradual mirroring would squash the locomotive flat.
            frames += [
                {"transform": art.stance((before + after) / 2, "deg", side), "offset": (step - 0.5) / steps}
                for side in sides
            ]
        frames.append({"transform": art.stance(after, "deg"), "offset": step / steps})
    return frames
