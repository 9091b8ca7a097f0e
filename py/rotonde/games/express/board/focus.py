"""What the camera should hold: whatever is aimed at, and the trains of the side that is playing."""

from collections.abc import Iterator

from rotonde.games.express.board import layout
from rotonde.games.express.board.layout import Band, Plan
from rotonde.games.express.board.selection import HEAD, SEAT, TRAIN, Offer
from rotonde.games.express.state import ExpressState
from rotonde.ui.actions import Action
from rotonde.ui.camera import Framing
from rotonde.ui.svg import Point

#: The size of a train's letter, and half the height of its track.
_TEXT, _MARGIN = 18, layout.TRACK / 2


def framing(offer: Offer, plan: Plan) -> Framing:
    state, own = offer.state, offer.own_side
    band = plan.bands[own if offer.moves and own is not None else state.side]
    places = dict(_places(state, plan)) if offer.chosen or offer.places else {}
    chosen = [point for place in offer.chosen for point in places.get(place, ())]
    lit = [point for place in offer.places for point in places.get(place, ())]
    heads = [spot.shifted(_MARGIN - layout.GUTTER, layout.TRACK / 3) for spot in band.spots.values()]
    tails = [_ends(state, band, number)[1] for number in band.spots if number in state.trains]
    # A card that is aimed at a rival needs all its targets in sight.
    is_aiming = not chosen and any(not _holds(band, point) for point in lit)
    focus = lit if is_aiming else [*chosen, *lit, *reversed(heads), *_platform(band), *tails]
    return Framing(focus, _TEXT, _MARGIN, shows_all=is_aiming, bounds=plan.bounds)


def _holds(band: Band, point: Point) -> bool:
    x, y, width, height = band.box
    return x <= point.x <= x + width and y <= point.y <= y + height


def _platform(band: Band) -> list[Point]:
    return [
        band.header.shifted(x, _MARGIN - layout.HEADER / 2 + 2) for x in (_MARGIN, band.box.width - _MARGIN)
    ]


def _ends(state: ExpressState, band: Band, number: int) -> list[Point]:
    front = band.car(number, -1)
    return [front, Point(band.spots[number].x + layout.length(state.trains[number]) - _MARGIN, front.y)]


def _places(state: ExpressState, plan: Plan) -> Iterator[tuple[Action, list[Point]]]:
    for number, train in state.trains.items():
        ends = _ends(state, plan.bands[train.side], number)
        yield from ((TRAIN(number), ends), (HEAD(number), ends[:1]))
    for seat in range(state.game.players):
        yield SEAT(seat), _platform(plan.bands[seat % state.game.sides])
