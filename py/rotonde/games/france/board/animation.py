"""Events as motion: cards fly, a tunnel's cards turn over, and a train runs down each new route."""

from collections.abc import Sequence

from rotonde.core.moves import Event
from rotonde.games.france.board import art, pieces, sheet
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.cards import CARDS
from rotonde.games.france.rules import drawing, scoring
from rotonde.ui.markup import Child, tag
from rotonde.ui.motion import Motion
from rotonde.ui.svg import Point, at, path, use

_FLIGHT = 330
_APPEAR = [{"opacity": 0.0}, {"opacity": 1.0}]
_LINGER = [
    {"opacity": 0.0},
    {"opacity": 1.0, "offset": 0.12},
    {"opacity": 1.0, "offset": 0.85},
    {"opacity": 0.0},
]
_TURN_OVER = [{"scale": "0 1"}, {"scale": "1 1"}]
_POP = [{"scale": 1.0}, {"scale": 1.35}, {"scale": 1.0}]
#: A tunnel's cards are drawn this much larger than a card's own units, and this far from the map's edge.
_CARD_SCALE, _CARD_ROOM = 1.7, Point(135, 125)


class Director:
    def __init__(self, known: Known, layout: Layout, events: Sequence[Event]) -> None:
        self.known, self.layout, self.motion = known, layout, Motion()
        for event in events:
            if show := getattr(self, f"_{event.key.rpartition('.')[2]}", None):
                show(**event.args)

    def _prop(self, *children: Child, kind: str = "") -> str:
        name = f"prop-{len(self.motion.props)}"
        self.motion.props.append(tag("g", children, id=name, class_=f"prop {kind}"))
        return name

    def _took(self, by: int, place: int, kind: int, **_: object) -> None:
        target = f"held-{CARDS[kind]}" if by == self.known.viewer else f"player-{by}"
        self.motion.fly(f"row-{place}", target, _FLIGHT)
        self.motion.animate(f"row-{place}", _TURN_OVER, _FLIGHT)
        self.motion.wait(_FLIGHT)

    def _drew(self, by: int, **_: object) -> None:
        if by != self.known.viewer:
            self.motion.fly("deck", f"player-{by}", _FLIGHT)
            self.motion.wait(_FLIGHT)

    def _drawn(self, kind: int, **_: object) -> None:
        self.motion.fly("deck", f"held-{CARDS[kind]}", _FLIGHT)
        self.motion.wait(_FLIGHT)
        self.motion.animate(f"held-{CARDS[kind]}", _POP, 300)

    def _row_replaced(self, **_: object) -> None:
        for place in range(drawing.ROW):
            self.motion.animate(f"row-{place}", _TURN_OVER, 220)
            self.motion.wait(70)

    def _tickets(self, by: int, **_: object) -> None:
        self.motion.fly("stock", "hand" if by == self.known.viewer else f"player-{by}", _FLIGHT)
        self.motion.wait(_FLIGHT)

    def _turned(self, kinds: str, route_id: str, **_: object) -> None:
        (x, y), size = self.layout.middle(self.known.network.route_index[route_id]), self.layout.size
        centre = Point(min(max(x, _CARD_ROOM.x), size.x - _CARD_ROOM.x), max(y, _CARD_ROOM.y) - 70)
        for n, kind in enumerate(kinds):
            card = tag("g", art.face(int(kind)), transform=f"scale({_CARD_SCALE})")
            name = self._prop(at(centre.shifted((n - 1) * 86, 0), card))
            self.motion.animate(name, _LINGER, 1500 - n * 260)
            self.motion.wait(260)
        self.motion.wait(700)

    def _built(self, by: int, route_id: str, **_: object) -> None:
        route = self.known.network.route_index[route_id]
        course = sorted((self.layout.courses[route], self.layout.courses[route][::-1]))[0]
        length = 350 + 70 * len(course)
        self.motion.animate(self._prop(path(self.layout.rows[route], "flash")), _LINGER, length + 500)
        engine = self._prop(
            use("france-locomotive", transform="translate(0 -12) scale(1.5)"), kind=f"engine seat-{by}"
        )
        run: list[dict[str, str | float]] = [
            {"opacity": 1.0, "transform": f"translate({x}px, {y}px)"} for x, y in course
        ]
        self.motion.animate(engine, run, length)
        self.motion.animate(pieces.train_id(route, by), _APPEAR, length)
        self.motion.wait(length)

    _parallel = _built

    def _completed(self, ticket_id: str, **_: object) -> None:
        ticket = self.known.game.components.ticket_index[ticket_id]
        self.motion.animate(f"ticket-{ticket}", _POP, 500)
        self.motion.animate(f"way-{ticket}", _LINGER, 1100)
        self.motion.wait(500)

    def _station(self, town_id: str, **_: object) -> None:
        self.motion.animate(
            f"station-{town_id}", [{"scale": 4.0, "opacity": 0.0}, {"scale": 1.0, "opacity": 1.0}], 600
        )
        self.motion.wait(600)

    def _over(self, **_: object) -> None:
        """Once the sheet is in view, its tickets are counted one by one."""
        start, tallies = self.motion.now, scoring.tallies(self.known.state)
        for seat in sheet.ranking(tallies):
            for ticket, _done, _points in tallies[seat].tickets:
                self.motion.wait(160)
                self.motion.animate(f"scored-{ticket}", _APPEAR, 200)
                self.motion.animate(f"way-{ticket}", _LINGER, 450)
        self.motion.now = start
