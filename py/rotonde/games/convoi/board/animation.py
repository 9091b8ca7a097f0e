"""Events as motion: dice roll, trains travel, cards fly."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rotonde.core.moves import Event
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.board.pieces import facing
from rotonde.games.convoi.components import CARD_NAMES, CARDS, COLOURS, TRAIN_INDEX, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import deployment
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.markup import Child, tag
from rotonde.ui.motion import Motion
from rotonde.ui.svg import Point, at, disc
from rotonde.ui.widgets import die

Frames = list[dict[str, str | float]]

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
_THROB: Frames = [{"transform": "scale(1)"}, {"transform": "scale(1.25)"}, {"transform": "scale(1)"}]


def _translate(point: Point) -> str:
    return f"translate({point.x:.1f}px,{point.y:.1f}px)"


class Director:
    """Turns the events of one step into a timeline, knowing the position that they led to."""

    def __init__(self, state: ConvoiState, layout: Layout, holder: int, events: Sequence[Event]) -> None:
        self.state = state
        self.layout = layout
        #: The seat whose cards are laid out. The others show as tallies.
        self.holder = holder
        self.motion = Motion()
        #: Each train's whole run in these events, which its die is shown before.
        self.paths = {
            event.args["id"]: [layout.network.spots[spot] for spot in event.args["path"].split()]
            for event in events
            if event.key == "convoi.log.ran"
        }
        self.spent: list[str] = []
        for event in events:
            if scene := _SCENES.get(event.key.removeprefix("convoi.log.")):
                scene(self, event.args)

    def _prop(self, point: Point, drawing: Child, frames: Frames, length: int) -> None:
        name = f"prop-{len(self.motion.props)}"
        self.motion.props.append(at(point, tag("g", drawing, id=name, class_="prop")))
        self.motion.animate(name, frames, length)

    def _where(self, train: str, end: int) -> Point | None:
        spot = self.paths[train][end] if train in self.paths else self.state.spots[TRAIN_INDEX[train]]
        return None if spot == NONE else self.layout.poses[spot].point

    def _pay(self, target: str) -> None:
        for card in self.spent:
            self.motion.fly(card, target, 380)
        self.motion.wait(300 if self.spent else 0)
        self.spent = []

    def spend(self, args: Mapping[str, Any]) -> None:
        kinds = [CARD_NAMES.index(args[name]) for name in (("a", "b") if "a" in args else ("card",))]
        for n, kind in enumerate(kinds):
            # The hand closes up, so the card that goes is the last of its kind.
            place = self.state.hand[kind] + kinds[:n].count(kind)
            card = f"{self.state.active}-{CARDS[kind]}"
            self.spent.append(f"card-{card}-{place}" if self.state.active == self.holder else f"tally-{card}")

    def loaded(self, args: Mapping[str, Any]) -> None:
        self.spend(args)
        self._pay(f"train-{args['id']}")
        if point := self._where(args["id"], 0):
            self._prop(point, disc(28, "ripple"), _RIPPLE, 600)

    def rolled(self, args: Mapping[str, Any]) -> None:
        self._pay(f"chip-{args['id']}")
        if point := self._where(args["id"], 0):
            colour = COLOURS[colour_of(TRAIN_INDEX[args["id"]])]
            self._prop(point.shifted(0, -58), die(args["n"], f"die-{colour}"), _TUMBLE, 1200)
            self.motion.wait(400)

    def ran(self, args: Mapping[str, Any]) -> None:
        name, spots = args["id"], self.paths[args["id"]]
        length = _PER_SPACE * len(spots)
        points = self.layout.route(spots)
        if self.state.spots[TRAIN_INDEX[name]] == NONE:
            points.append(points[-1])
        frames: Frames = [{"transform": _translate(point), "opacity": 1} for point in points]
        frames[-1]["opacity"] = int(self.state.spots[TRAIN_INDEX[name]] != NONE)
        self.motion.animate(f"train-{name}", frames, length)
        legs = [a.bearing(b) for a, b in itertools.pairwise(points) if a != b]
        turns = [facing(bearing) for bearing in (legs[0], *legs, self.layout.poses[spots[-1]].bearing)]
        self.motion.animate(
            f"body-{name}", [{"transform": f"rotate({t:.0f}deg) scale({m},1)"} for t, m in turns], length
        )
        self.motion.wait(length)

    def penalty(self, args: Mapping[str, Any]) -> None:
        if "lost" in args and (point := self._where(args["lost"], -1)):
            self._prop(point.shifted(0, -30), tag("text", f"−{args['n']}", class_="loss"), _RISE, 1100)
        self.motion.animate("clock", _THROB, 500)
        self.motion.wait(600)

    def start_dice(self, args: Mapping[str, Any]) -> None:
        point = self.layout.poses[deployment.start_spot(self.state, args["n"])].point
        for dx, face in ((-26, args["first"]), (26, args["second"])):
            self._prop(point.shifted(dx, 52), die(face), _TUMBLE, 1100)
        self.motion.wait(450)

    def deployed(self, args: Mapping[str, Any]) -> None:
        if point := self._where(args["id"], 0):
            drop: Frames = [
                {"opacity": 0, "transform": _translate(point) + " scale(2.5)"},
                {"opacity": 1, "transform": _translate(point)},
            ]
            self.motion.animate(f"train-{args['id']}", drop, 350)
            self.motion.wait(350)

    def changed(self, args: Mapping[str, Any]) -> None:
        self._pay(f"at-{args['at']}")
        network = self.layout.network
        for name in (args[key] for key in ("at", "was") if key in args):
            point = self.layout.places.get(name) or self.layout.signals[network.signal_index[name]].point
            self._prop(point, disc(24, "ripple"), _RIPPLE, 900)
        self.motion.wait(450)

    def instruction(self, args: Mapping[str, Any]) -> None:
        self.motion.animate(
            "instruction", [{"transform": "rotateY(90deg) scale(1.3)"}, {"transform": "none"}], 450
        )
        self.motion.wait(500)

    def throb(self, target: str) -> None:
        self.motion.animate(target, _THROB, 600)
        self.motion.wait(400)


_SCENES: dict[str, Callable[[Director, Mapping[str, Any]], None]] = {
    "played": Director.spend,
    "bought": Director.spend,
    "loaded": Director.loaded,
    "rolled": Director.rolled,
    "ran": Director.ran,
    "start_dice": Director.start_dice,
    "deployed": Director.deployed,
    "switched": Director.changed,
    "signalled": Director.changed,
    "instruction": Director.instruction,
    "delivered": lambda director, _: director.throb("port"),
    "clock_empty": lambda director, _: director.throb("pile"),
    **dict.fromkeys(
        (
            "red_signal",
            "closed_switch",
            "train_ahead",
            "head_on",
            "start_space",
            "start_taken",
            "depot_empty",
        ),
        Director.penalty,
    ),
}
