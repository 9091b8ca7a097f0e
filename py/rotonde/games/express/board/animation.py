"""Events as motion: cards fly, cars roll into place, and a disaster bursts over its victim."""

from typing import NamedTuple

from rotonde.games.express.board import art, layout, panels, pieces, trains
from rotonde.games.express.board.selection import DISCARDS, STOCK, Offer
from rotonde.games.express.cards import CARD
from rotonde.games.express.pieces import Phase
from rotonde.ui.actions import Action
from rotonde.ui.motion import Animations, Frames, Motion, NoData, pop
from rotonde.ui.svg import disc, use

_FLIGHT, _ROLL, _BURST = 320, 340, 900
_DROP_IN: Frames = [{"opacity": 0, "transform": "translateY(-14px)"}, {"opacity": 1, "transform": "none"}]
_SWELL: Frames = [
    {"opacity": 0, "transform": "scale(0.3)"},
    {"opacity": 1, "transform": "scale(1.1)", "offset": 0.2},
    {"opacity": 1, "transform": "scale(1)", "offset": 0.8},
    {"opacity": 0, "transform": "scale(1)"},
]


def _roll_in(distance: float) -> Frames:
    start = f"translateX({distance}px)"
    return [{"opacity": 0, "transform": start, "easing": "ease-out"}, {"opacity": 1, "transform": "none"}]


class Timeline(Motion):
    """Only the position that the events led to is known, so whatever has since gone is not shown."""

    def __init__(self, offer: Offer) -> None:
        super().__init__()
        self.state, self.viewer, self.own_side = offer.state, offer.viewer, offer.own_side

    def side_of(self, seat: int) -> int:
        return seat % self.state.game.sides

    def receive(self, pile: Action, seat: int, card: int) -> None:
        copies = self.state.hands[seat].count(card)
        if seat == self.viewer and copies:
            self.fly(panels.top_id(pile), panels.card_id(card), _FLIGHT)
            self.wait(120)
            self.animate(panels.card_id(card), _DROP_IN if copies == 1 else pop(1.12), _FLIGHT)
        else:
            self.fly(panels.top_id(pile), pieces.seat_id(seat), _FLIGHT)

    def lay(self, seat: int, card: int, target: str, frames: Frames = _DROP_IN) -> None:
        """The viewer's card flies from the hand; anyone's then settles in its place."""
        if seat == self.viewer:
            self.fly(panels.card_id(card), target, _FLIGHT)
        else:
            self.sound("place")
        self.animate(target, frames, _ROLL)
        self.wait(80)

    def burst(self, picture: str, side: int) -> None:
        if self.state.phase is Phase.SCORED:
            return
        middle = layout.plan(self.state, self.own_side).bands[side].middle
        sign = use(
            f"express-{picture}", transform=f"scale(1.8) translate({-art.WIDTH / 2} {-art.HEIGHT / 2})"
        )
        self.animate(self.prop(disc(72), sign, kind="burst", centre=middle), _SWELL, _BURST)
        self.wait(_BURST - 200)


ANIMATIONS = Animations[Timeline]()


class Turned(NamedTuple):
    who: int


class Drew(NamedTuple):
    who: int
    n: int


class Drawn(NamedTuple):
    who: int
    #: The cards' names, with spaces between.
    kinds: str


class Played(NamedTuple):
    who: int
    kind: str


class Coupled(NamedTuple):
    who: int
    kind: str
    train: int
    place: int = 0


class Headed(NamedTuple):
    train: int
    #: The second train of an exchange.
    other: int = 0


class Struck(NamedTuple):
    kind: str
    side: int


@ANIMATIONS.on(NoData, "deal")
def _deal(motion: Timeline, event: NoData) -> None:
    hand = [] if motion.viewer is None else motion.state.hands[motion.viewer]
    motion.sound("card")
    for card in dict.fromkeys(hand):
        motion.animate(panels.card_id(card), _DROP_IN, 200)
        motion.wait(45)


@ANIMATIONS.on(Drew, "draw")
def _draw(motion: Timeline, event: Drew) -> None:
    if event.who != motion.viewer:
        for _ in range(event.n):
            motion.fly(panels.top_id(STOCK), pieces.seat_id(event.who), _FLIGHT)
            motion.wait(90)


@ANIMATIONS.on(Drawn, "drawn")
def _drawn(motion: Timeline, event: Drawn) -> None:
    for kind in event.kinds.split():
        motion.receive(STOCK, event.who, CARD[kind])


@ANIMATIONS.on(Played, "take")
def _take(motion: Timeline, event: Played) -> None:
    motion.receive(DISCARDS, event.who, CARD[event.kind])


@ANIMATIONS.on(Coupled, "train", "couple")
def _couple(motion: Timeline, event: Coupled) -> None:
    train = motion.state.trains.get(event.train)
    if train and event.place < len(train.cars):
        motion.lay(event.who, CARD[event.kind], trains.car_id(event.train, event.place), _roll_in(art.WIDTH))


@ANIMATIONS.on(Coupled, "wild_train")
def _wild_train(motion: Timeline, event: Coupled) -> None:
    _couple(motion, event._replace(place=1))


@ANIMATIONS.on(Headed, "engine", "diesel", "exchange")
def _locomotive(motion: Timeline, event: Headed) -> None:
    for number in motion.state.trains.keys() & {event.train, event.other}:
        motion.animate(trains.head_id(number), _roll_in(-art.WIDTH), _ROLL)
        motion.sound("place")


@ANIMATIONS.on(Played, "maintain")
def _maintain(motion: Timeline, event: Played) -> None:
    motion.lay(event.who, CARD[event.kind], pieces.crew_id(motion.side_of(event.who)))


@ANIMATIONS.on(Played, "discard")
def _discard(motion: Timeline, event: Played) -> None:
    motion.lay(event.who, CARD[event.kind], panels.top_id(DISCARDS))


@ANIMATIONS.on(Struck, "disaster", "derailment", "swap")
def _disaster(motion: Timeline, event: Struck) -> None:
    motion.burst(event.kind, event.side)


@ANIMATIONS.on(NoData, "wrecked", "broken", "stolen", "derailed")
def _harm(motion: Timeline, event: NoData) -> None:
    motion.sound("loss")


@ANIMATIONS.on(NoData, "out")
def _out(motion: Timeline, event: NoData) -> None:
    motion.sound("train")


@ANIMATIONS.on(Played, "stopped")
def _stopped(motion: Timeline, event: Played) -> None:
    motion.burst(event.kind, motion.side_of(event.who))


@ANIMATIONS.on(Played, "repair")
def _repair(motion: Timeline, event: Played) -> None:
    _maintain(motion, event)
    motion.sound("gain")
    _stopped(motion, event)


@ANIMATIONS.on(Turned, "turntable")
def _turntable(motion: Timeline, event: Turned) -> None:
    motion.burst("turntable", motion.side_of(event.who))
