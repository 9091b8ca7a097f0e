"""The places of the yard: each side's tracks, players and maintenance cars, and each train and its parts."""

from functools import lru_cache

from rotonde.core.messages import Argument, seat_name
from rotonde.games.express.board import art, layout, pieces
from rotonde.games.express.board.layout import Band
from rotonde.games.express.cards import NAMES
from rotonde.games.express.game import Express
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import bonuses, match
from rotonde.ui.camera import Box
from rotonde.ui.places import Place, Places
from rotonde.ui.svg import Point, polyline
from rotonde.ui.words import Words

_RADIUS = 24
#: From the middle of a car, or of a platform, to the edge of its place.
_HALF_CAR, _HALF_PLATFORM = 22, 18
#: From the middle of a car to its wheels, where an arrow along a train hides least of it.
_WHEELS = 18


def _place(label: str, box: Box, point: Point | None = None) -> Place:
    """A box. With a `point` of its own, it is long, and a view of it holds both its ends."""
    x, y, width, height = box
    corners = [Point(x, y), Point(x + width, y), Point(x + width, y + height), Point(x, y + height)]
    ends = (corners[0].shifted(_RADIUS, _RADIUS), corners[2].shifted(-_RADIUS, -_RADIUS)) if point else ()
    middle = Point(x + width / 2, y + height / 2)
    return Place(label, point or middle, _RADIUS, polyline(corners) + "Z", ends=ends)


def _label(words: Words, key: str, /, **args: Argument) -> str:
    return words(f"express.place.{key}", **args)


def _tracks(band: Band, trains: list[Train], label: str) -> Place:
    """All that the trains leave free. Its point is on the first empty track, or behind a short train."""
    x, y, width, height = band.box
    box = Box(x + 2, y + layout.HEADER, width - 4, height - layout.HEADER - 2)
    point = Point(x + width / 2, box.y + layout.TRACK * (len(trains) + 0.5))
    if point.y > y + height:
        train = min(trains, key=lambda train: (-band.spots[train.number].x, layout.length(train)))
        tail = band.spots[train.number].shifted(layout.length(train), art.HEIGHT / 2)
        point = Point((tail.x + x + width) / 2, tail.y)
    return _place(label, box, point)


def _train(band: Band, train: Train, words: Words) -> Places:
    """The whole train lies under its parts, and is tapped at its points."""
    number, (x, y) = train.number, band.spots[train.number]
    middle, tail = y + art.HEIGHT / 2, x + (len(train.cars) + 1) * art.WIDTH

    def part(key: str, left: float, width: float, **args: Argument) -> Place:
        box = Box(left, middle - _HALF_CAR, width, 2 * _HALF_CAR)
        place = _place(_label(words, key, train=number, **args), box)
        return place._replace(point=place.point.shifted(0, _WHEELS), ends=(place.point,))

    length = layout.GUTTER + layout.length(train)
    whole = Box(x - layout.GUTTER, y - layout.HEADROOM + 1, length + 4, layout.TRACK - 4)
    found = {
        f"train:{number}": _place(
            _label(words, "train", train=number), whole, Point(tail + layout.PLATE / 2, middle)
        ),
        f"locomotive:{number}": part("locomotive", x - layout.GUTTER + 2, layout.GUTTER + art.WIDTH - 2),
    }
    for n, car in enumerate(train.cars, 1):
        found[f"car:{number}:{n}"] = part("car", x + n * art.WIDTH, art.WIDTH, n=n, card=NAMES[car])
    if bonuses.is_express(train.cars):
        left = tail + layout.PLATE + 1
        found[f"bonuses:{number}"] = part("bonuses", left, x + layout.length(train) + 1 - left)
    return found


@lru_cache(maxsize=8)
def places(game: Express, trains: tuple[Train, ...], viewer: int | None, words: Words) -> Places:
    own = None if viewer is None else viewer % game.sides
    found: dict[str, Place] = {}
    for side, band in layout.plan_of(game.sides, trains, own).bands.items():
        name, (x, y) = match.side_name(game, side), band.header
        laid = [train for train in trains if train.side == side]
        found[f"tracks:{side}"] = _tracks(band, laid, _label(words, "tracks", side=name))
        chips, taken = pieces.chips(game.teams()[side], viewer, words)
        top, height = y - _HALF_PLATFORM, 2 * _HALF_PLATFORM
        for seat, _, left, width in chips:
            box = Box(x + left, top, width + pieces.FAN, height)
            found[f"player:{seat}"] = _place(words(seat_name(seat)), box)
        box = Box(x + taken, top, band.box.width - layout.MARGIN - taken, height)
        point = Point(box.x + box.width - _RADIUS, y)
        found[f"maintenance:{side}"] = _place(_label(words, "maintenance", side=name), box, point)
        for train in laid:
            found |= _train(band, train, words)
    return found
