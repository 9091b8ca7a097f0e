"""The yard: each side's players, maintenance cars and trains, with whatever can be chosen lit."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rotonde.core.messages import say, seat_name
from rotonde.core.moves import Move
from rotonde.games.express.board import art, describe, layout, trains
from rotonde.games.express.board.layout import Band
from rotonde.games.express.board.pictures import LINESIDE
from rotonde.games.express.board.selection import CREW, HEAD, NEW_TRAIN, SEAT, TRAIN, Offer
from rotonde.games.express.cards import CARDS, NONE
from rotonde.games.express.pieces import Phase, Train
from rotonde.games.express.rules import scoring
from rotonde.ui.actions import Action
from rotonde.ui.camera import Box
from rotonde.ui.markup import Child, Markup, classes, join, number, tag
from rotonde.ui.svg import Point, at, disc, path, use
from rotonde.ui.widgets import meaning
from rotonde.ui.words import Words

#: The outermost bands and tracks run on past the yard's edges, to fill a stage of any shape.
_FAR = 600
_CREW_SCALE = 0.78
#: The room for the points of the maintenance cars.
_CREW_POINTS = 46
#: In a player's chip: the room for the cards in hand, and the most for the name, by the size of the team.
FAN = 44
_NAME_WIDTHS = {1: 170, 2: 105, 3: 76}


def seat_id(seat: int) -> str:
    return f"chip-{seat}"


def crew_id(side: int) -> str:
    return f"crew-{side}"


@lru_cache(maxsize=32)
def _fitted(name: str, most: float) -> tuple[str, float]:
    """A name, cut short if it must be, and about how wide it is."""
    width = sum(
        13 if letter in "MWmw…" else 5.5 if letter in "Iijlt -" else 10 if letter.isupper() else 8.5
        for letter in name
    )
    return (name, width) if width <= most else _fitted(name.removesuffix("…")[:-1] + "…", most)


class Chip(NamedTuple):
    seat: int
    name: str
    left: float
    #: Of the name alone.
    width: float


def chips(seats: Sequence[int], viewer: int | None, words: Words) -> tuple[list[Chip], float]:
    """A side's players along its platform, and where they end."""
    row, x = [], float(layout.MARGIN)
    for seat in seats:
        name = say("express.text.you", seat=seat_name(seat)) if seat == viewer else seat_name(seat)
        text, width = _fitted(words(name), _NAME_WIDTHS[len(seats)])
        row.append(Chip(seat, text, x, width))
        x += width + FAN + 6
    return row, x


@lru_cache(maxsize=64)
def _ground(box: Box, yard: Box, side: int, is_own: bool) -> Markup:
    right, foot = box.x + box.width, box.y + box.height
    left, far_right = box.x or -_FAR, right + _FAR * (right == yard.width)
    width, edge = far_right - left, box.y + layout.HEADER - 3

    def across(heights: Iterable[float], drop: float = 0) -> str:
        return "".join(f"M{number(left)} {number(y + drop)}h{number(width)}" for y in heights)

    first = box.y + layout.HEADER + layout.HEADROOM + art.HEIGHT
    rails = [first + layout.TRACK * n for n in range(int((box.height - layout.HEADER) // layout.TRACK))]
    # Scenery stands towards the right, where fewest trains reach, and is staggered.
    scenery = [
        path(
            LINESIDE[n % len(LINESIDE)], "lineside", transform=f"translate({Point(right - n * 70 % 110, y)})"
        )
        for n, y in enumerate(rails, side * 4)
    ]
    return tag(
        "g",
        tag(
            "rect",
            x=left,
            y=box.y,
            width=width,
            height=box.height + _FAR * (foot == yard.height),
            class_="ballast",
        ),
        tag("rect", x=left, y=box.y, width=width, height=layout.HEADER - 3, class_="platform"),
        path(across([edge]), "platform-edge"),
        scenery,
        path(across(rails, 4), "bed"),
        path(across(rails, 3.6), "sleepers"),
        path(across(rails, 1), "rails"),
        bool(box.x) and path(f"M{Point(box.x, box.y)}V{foot + _FAR}", "fence"),
        class_=classes(f"seat-{side}", is_own and "own"),
    )


@lru_cache(maxsize=128)
def _zone(left: float, width: float, top: float, height: float) -> Markup:
    """What lights up round a thing, and the line that a finger aims at."""
    return join(
        tag("rect", x=left, y=top, width=width, height=height, rx=8, class_="zone"),
        path(f"M{number(left)} {number(top + height / 2)}h{number(width)}", data_spine=True),
    )


class Yard:
    def __init__(self, offer: Offer, words: Words) -> None:
        self.offer, self.state, self.words = offer, offer.state, words
        self.plan = layout.plan(offer.state, offer.own_side)

    def layers(self) -> dict[str, Markup]:
        own, (bounds, bands) = self.offer.own_side, self.plan
        ground = (_ground(band.box, bounds, side, side == own) for side, band in bands.items())
        return {"ground": join(ground), "sides": join(map(self._side, bands, bands.values()))}

    def _target(
        self,
        place: Action,
        *children: Child,
        kind: str = "",
        id: str | None = None,
        train: Train | None = None,
    ) -> Markup:
        """A place is lit if it can be chosen, and otherwise explains itself."""
        move = self.offer.places.get(place)
        kind = classes(kind, place in self.offer.chosen and "chosen", move and "lit")
        button = {"role": "button", "tabindex": "0", "aria_label": self._label(move, train)} if move else {}
        return tag("g", children, class_=kind or None, id=id, **meaning(place, move is not None), **button)

    def _label(self, move: Move, train: Train | None) -> str:
        """An exchange takes two taps, so each is named for its train."""
        if train and move.verb == "exchange":
            return self.words.capital(describe.train_text(train, self.state.game.tariff))
        return self.words.capital(describe.move(self.state, self.offer.outcome_of(move)))

    def _side(self, side: int, band: Band) -> Markup:
        players, taken = self._seats(side)
        header = at(band.header, players, self._crew(side, taken, band.box.width - layout.MARGIN))
        stock = [
            at(
                spot,
                self._new_train() if n == NONE else self._train(self.state.trains[n]),
                id=f"train-{'new' if n == NONE else n}",
            )
            for n, spot in band.spots.items()
        ]
        return tag("g", header, stock, class_=f"seat-{side}", id=f"side-{side}")

    def _seats(self, side: int) -> tuple[list[Markup], float]:
        """A chip for each player, and where they end."""
        state, drawn = self.state, []
        row, taken = chips(state.game.teams()[side], self.offer.viewer, self.words)
        for seat, text, x, width in row:
            is_up = seat == state.active and state.phase not in (Phase.CUT, Phase.SCORED)
            chip = self._target(
                SEAT(seat),
                _zone(0, width + FAN, -18, 36),
                tag("text", text, x=6, class_="name"),
                at(Point(width + 25, 0), self._hand(seat), class_="fan"),
                kind=classes("chip", is_up and "active"),
                id=seat_id(seat),
            )
            drawn.append(at(Point(x, 0), chip))
        return drawn, taken

    def _hand(self, seat: int) -> Child:
        """How many cards a seat holds, and the sign of a derailment that it has yet to sit out."""
        sign = use("express-derailment", transform="translate(-11.5 -7) scale(.36)")
        return [
            tag("rect", x=-6, y=-14, width=19, height=26, rx=3, transform="rotate(12)"),
            tag("rect", x=-12, y=-13, width=23, height=27, rx=3),
            tag("text", len(self.state.hands[seat]), x=-0.5),
            bool(self.state.derailed[seat]) and at(Point(19, -6), disc(13), sign, class_="lost"),
        ]

    def _crew(self, side: int, left: float, right: float) -> Markup:
        """The maintenance cars stand at the far end of the platform, and close up if they must.

        Their points follow them, where there is room.
        """
        crew, end = sorted(self.state.crews[side]), right - 4
        worth: Child = None
        if crew and end - left >= _CREW_POINTS + len(crew) * art.WIDTH * _CREW_SCALE:
            points = scoring.account(self.state, side).maintenance
            unit = tag("tspan", self.words("express.text.points", n=points))
            worth = tag("text", points, unit, x=end, class_="worth")
            end -= _CREW_POINTS
        room = (end - left - 4) / _CREW_SCALE
        step = min(art.WIDTH, (room - art.WIDTH) / max(1, len(crew) - 1))
        cars = tag(
            "g",
            [use(f"express-{CARDS[car]}", x=-art.WIDTH - step * n) for n, car in enumerate(crew)],
            transform=f"translate({number(end)} -14) scale({_CREW_SCALE})",
        )
        zone = _zone(left, right - left, -18, 36)
        return self._target(CREW(side), zone, cars, worth, kind="crew", id=crew_id(side))

    def _train(self, train: Train) -> Child:
        """The locomotive is a target of its own where it could be taken back, or replaced."""
        offer, head, whole = self.offer, HEAD(train.number), TRAIN(train.number)
        is_own = bool(offer.moves) and train.side == offer.own_side
        is_split = head in offer.places or (
            is_own and whole not in offer.places and whole not in self.offer.chosen
        )
        left, top, height = art.WIDTH if is_split else -layout.GUTTER, 2 - layout.HEADROOM, layout.TRACK - 3
        return [
            is_split and self._target(head, _zone(-layout.GUTTER, art.WIDTH + layout.GUTTER, top, height)),
            self._target(whole, _zone(left, layout.length(train) + 4 - left, top, height), train=train),
            tag("g", trains.drawing(train, self.state.game.tariff, self.words), class_="stock"),
        ]

    def _new_train(self) -> Child:
        if not self.offer.moves or self.state.phase not in (Phase.LIFT, Phase.LAY, Phase.LOOT):
            return None
        width = layout.NEW_LENGTH
        return self._target(
            NEW_TRAIN,
            _zone(-layout.GUTTER, width + layout.GUTTER, 2 - layout.HEADROOM, layout.TRACK - 3),
            tag("text", self.words("express.text.new_train"), x=(width - layout.GUTTER) / 2, y=17),
            kind="new-train",
        )
