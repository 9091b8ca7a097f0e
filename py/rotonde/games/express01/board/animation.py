"""Events as motion: cards fly and land, and a train runs its route."""

from typing import NamedTuple

from rotonde.core.messages import Message
from rotonde.games.express01.board import art, pieces
from rotonde.games.express01.board.layout import centre
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.rules import payout
from rotonde.games.express01.state import Express01State
from rotonde.games.express01.track import FIRST_STATION
from rotonde.ui.motion import Animations, Frames, Motion, linger, pop
from rotonde.ui.svg import disc

_FLIGHT = 300
#: Cards that fly together leave this far apart.
_STAGGER = 110
#: The time that a train takes along one piece of track, and the points at which its place is given.
_LEG, _SAMPLES = 230, 5
_LAND = [{"opacity": 0.0, "scale": 1.7}, {"opacity": 1.0, "scale": 1.0}]
_POP = pop(1.4)
_LINGER = linger(0.1, 0.8)
_RIPPLE = [{"opacity": 0.0, "scale": 1.0}, {"opacity": 1.0, "offset": 0.1}, {"opacity": 0.0, "scale": 2.2}]


class Timeline(Motion):
    def __init__(self, state: Express01State, viewer: int | None) -> None:
        super().__init__()
        self.state, self.deck, self.viewer = state, state.game.deck, viewer

    def pile_of(self, card_id: str) -> str:
        return self.deck.piles[self.deck.cards[self.deck.index[card_id]].pile]


ANIMATIONS = Animations[Timeline]()


class BySeat(NamedTuple):
    seat: Message


class CardMoved(NamedTuple):
    seat: Message
    id: str
    #: In a forced purchase.
    seller: Message | None = None


class Built(NamedTuple):
    seat: Message
    id: str
    site: str


class Ran(NamedTuple):
    colour: str


def _seat(name: Message) -> int:
    return int(str(name.args["n"])) - 1


@ANIMATIONS.on(CardMoved, "paid", "gave")
def _paid(motion: Timeline, event: CardMoved) -> None:
    by = _seat(event.seat)
    target = f"cards-{_seat(event.seller)}" if event.seller else f"pile-{motion.pile_of(event.id)}"
    motion.fly(f"card-{event.id}" if by == motion.viewer else f"cards-{by}", target, _FLIGHT)
    motion.wait(_STAGGER)


@ANIMATIONS.on(CardMoved, "took")
def _took(motion: Timeline, event: CardMoved) -> None:
    by = _seat(event.seat)
    motion.fly(f"top-{motion.pile_of(event.id)}", "hand" if by == motion.viewer else f"cards-{by}", _FLIGHT)
    motion.wait(_FLIGHT - _STAGGER)


@ANIMATIONS.on(Built, "built", "upgraded")
def _built(motion: Timeline, event: Built) -> None:
    """The viewer has already seen their own card in its place."""
    by, chart = _seat(event.seat), motion.state.game.chart
    motion.animate(f"pile-{motion.pile_of(event.id)}", _POP, _FLIGHT)
    motion.sound("place")
    if by == motion.viewer:
        return
    builder = motion.prop(pieces.builder(by), centre=centre(chart.sites[chart.index[event.site]]))
    motion.animate(f"bed-{event.site}", _LAND, 400)
    motion.animate(f"stations-{event.site}", _LAND, 400)
    motion.animate(builder, _LINGER, 1300)
    motion.wait(800)


@ANIMATIONS.on(CardMoved, "bought", "forced")
def _bought(motion: Timeline, event: CardMoved) -> None:
    colour = art.colour(motion.deck.cards[motion.deck.index[event.id]].share)
    source = f"held-{_seat(event.seller)}-{colour}" if event.seller else f"emblem-{colour}"
    target = f"held-{_seat(event.seat)}-{colour}"
    motion.fly(source, target, _FLIGHT)
    motion.wait(_FLIGHT)
    motion.animate(target, _POP, _FLIGHT)
    if event.seller and _seat(event.seller) == motion.viewer:
        motion.sound("loss")
    motion.wait(_STAGGER)


@ANIMATIONS.on(Ran, "ran")
def _ran(motion: Timeline, event: Ran) -> None:
    route, hue = payout.best_route(motion.state, COMPANIES.index(event.colour)), f"of-{event.colour}"
    curves = pieces.course(motion.state, route)
    if not curves:
        return
    points = [curves[0].start]
    points += [curve.point((n + 1) / _SAMPLES) for curve in curves for n in range(_SAMPLES)]
    facing = 1 if points[-1].x >= points[0].x else -1
    engine = art.shape("engine", transform=f"translate(0 -8)scale({1.6 * facing} 1.6)")
    run: Frames = [{"opacity": 1.0, "transform": f"translate({x:.0f}px, {y:.0f}px)"} for x, y in points]
    motion.sound("train")
    motion.animate(motion.prop(engine, kind=f"train {hue}"), run, _LEG * len(curves))
    for leg, curve in zip(route.legs, curves, strict=True):
        motion.wait(_LEG)
        if leg.end >= FIRST_STATION:
            motion.animate(motion.prop(disc(20, "ripple"), kind=hue, centre=curve.end), _RIPPLE, 500)
    motion.wait(250)


@ANIMATIONS.on(BySeat, "aid", "swapped")
def _highlight_player(motion: Timeline, event: BySeat) -> None:
    motion.animate(f"player-{_seat(event.seat)}", [{"opacity": 0.2}, {"opacity": 1.0}], 500)
    motion.wait(_FLIGHT)
