"""Events as motion: cards fly, a tunnel's cards turn over, and a train runs down each new route."""

from typing import NamedTuple

from rotonde.games.france.board import art, pieces, sheet
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.cards import CARDS
from rotonde.games.france.rules import drawing, scoring
from rotonde.ui.markup import tag
from rotonde.ui.motion import APPEAR, TURN_OVER, Animations, Frames, Motion, NoData, linger, pop
from rotonde.ui.svg import Point, at, path, use

_FLIGHT = 330
_POP, _LINGER = pop(1.35), linger(0.12, 0.85)
#: A tunnel's cards are drawn this much larger than a card's own units, and this far from the map's edge.
_CARD_SCALE, _CARD_ROOM = 1.7, Point(135, 125)


class Timeline(Motion):
    def __init__(self, known: Known, layout: Layout) -> None:
        super().__init__()
        self.known, self.layout = known, layout


ANIMATIONS = Animations[Timeline]()


class Deed(NamedTuple):
    by: int


class Took(NamedTuple):
    by: int
    place: int
    kind: int


class Drawn(NamedTuple):
    kind: int


class Turned(NamedTuple):
    #: A digit for each card.
    kinds: str
    route_id: str


class Built(NamedTuple):
    by: int
    route_id: str


class Completed(NamedTuple):
    ticket_id: str


class Station(NamedTuple):
    town_id: str


@ANIMATIONS.on(Took, "took")
def _took(motion: Timeline, event: Took) -> None:
    target = f"held-{CARDS[event.kind]}" if event.by == motion.known.viewer else f"player-{event.by}"
    motion.fly(f"row-{event.place}", target, _FLIGHT)
    motion.animate(f"row-{event.place}", TURN_OVER, _FLIGHT)
    motion.wait(_FLIGHT)


@ANIMATIONS.on(Deed, "drew")
def _drew(motion: Timeline, event: Deed) -> None:
    if event.by != motion.known.viewer:
        motion.fly("deck", f"player-{event.by}", _FLIGHT)
        motion.wait(_FLIGHT)


@ANIMATIONS.on(Drawn, "drawn")
def _drawn(motion: Timeline, event: Drawn) -> None:
    held = f"held-{CARDS[event.kind]}"
    motion.fly("deck", held, _FLIGHT)
    motion.wait(_FLIGHT)
    motion.animate(held, _POP, 300)


@ANIMATIONS.on(NoData, "row_replaced")
def _row_replaced(motion: Timeline, event: NoData) -> None:
    motion.sound("card")
    for place in range(drawing.ROW):
        motion.animate(f"row-{place}", TURN_OVER, 220)
        motion.wait(70)


@ANIMATIONS.on(Deed, "tickets")
def _tickets(motion: Timeline, event: Deed) -> None:
    motion.fly("stock", "hand" if event.by == motion.known.viewer else f"player-{event.by}", _FLIGHT)
    motion.wait(_FLIGHT)


@ANIMATIONS.on(Turned, "turned")
def _turned(motion: Timeline, event: Turned) -> None:
    (x, y), size = motion.layout.middle(motion.known.network.route_index[event.route_id]), motion.layout.size
    centre = Point(min(max(x, _CARD_ROOM.x), size.x - _CARD_ROOM.x), max(y, _CARD_ROOM.y) - 70)
    for n, kind in enumerate(event.kinds):
        card = tag("g", art.face(int(kind)), transform=f"scale({_CARD_SCALE})")
        motion.animate(motion.prop(at(centre.shifted((n - 1) * 86, 0), card)), _LINGER, 1500 - n * 260)
        motion.sound("card")
        motion.wait(260)
    motion.wait(700)


@ANIMATIONS.on(Built, "built", "parallel")
def _built(motion: Timeline, event: Built) -> None:
    route, layout = motion.known.network.route_index[event.route_id], motion.layout
    course = sorted((layout.courses[route], layout.courses[route][::-1]))[0]
    length = 350 + 70 * len(course)
    motion.animate(motion.prop(path(layout.rows[route], "flash")), _LINGER, length + 500)
    engine = use("france-locomotive", transform="translate(0 -12) scale(1.5)")
    run: Frames = [{"opacity": 1.0, "transform": f"translate({x}px, {y}px)"} for x, y in course]
    motion.animate(motion.prop(engine, kind=f"engine seat-{event.by}"), run, length)
    motion.animate(pieces.train_id(route, event.by), APPEAR, length)
    motion.sound("train")
    motion.wait(length)


@ANIMATIONS.on(Completed, "completed")
def _completed(motion: Timeline, event: Completed) -> None:
    ticket = motion.known.game.components.ticket_index[event.ticket_id]
    motion.sound("gain")
    motion.animate(f"ticket-{ticket}", _POP, 500)
    motion.animate(f"way-{ticket}", _LINGER, 1100)
    motion.wait(500)


@ANIMATIONS.on(Station, "station")
def _station(motion: Timeline, event: Station) -> None:
    landing: Frames = [{"scale": 4.0, "opacity": 0.0}, {"scale": 1.0, "opacity": 1.0}]
    motion.animate(f"station-{event.town_id}", landing, 600)
    motion.wait(600)
    motion.sound("place")


@ANIMATIONS.on(NoData, "over")
def _over(motion: Timeline, event: NoData) -> None:
    """Once the sheet is in view, its tickets are counted one by one."""
    start, tallies = motion.now, scoring.tallies(motion.known.state)
    for seat in sheet.ranking(tallies):
        for ticket, _done, _points in tallies[seat].tickets:
            motion.wait(160)
            motion.animate(f"scored-{ticket}", APPEAR, 200)
            motion.animate(f"way-{ticket}", _LINGER, 450)
    motion.now = start
