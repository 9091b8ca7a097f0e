"""Describes a board to the layout engine, `ui/layout/`: its lines' lengths and its labels' sizes."""

from collections.abc import Sequence

from rotonde.core.reading import Json
from rotonde.core.sets import Box, contents
from rotonde.games.convoi import components
from rotonde.games.convoi.board.geometry import RADIUS, SIGNAL_LENGTH, margin, name_size
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.network import Place
from rotonde.ui.layout.custom import custom_drawing
from rotonde.ui.layout.ground import Region
from rotonde.ui.layout.plan import Plan
from rotonde.ui.layout.shapes import Frame, Label, Link, Pair, pair

#: What each released board's drawing covers.
FRAMES = {
    "europe": Frame(-2.7, 15.6, 54.9, 42.1, 1030, 900),
    "america": Frame(-127.5, -68.0, 52.6, 26.2, 1150, 800),
}
#: Room is left round a place for the trains that stand on it.
_CLEARANCE = {"city": 7, "port": 7, "start": 15, "junction": 6}
#: The length of a space.
_PITCH = 36


def drawing(box: Box, board: str) -> Json:
    """The drawing of a user's board."""
    return custom_drawing(Convoi, box, board, FRAMES, _signature, lay_out)


def label(place: Place, point: Pair, ports: int) -> Label:
    return Label(point, *name_size(place, ports))


def _signature(board: Json) -> object:
    """All that a board's drawing depends on."""
    places = {
        key: (place["at"], place["kind"], place["name"].casefold(), place.get("fr", "").casefold())
        for key, place in board["places"].items()
    }
    lines = sorted((*sorted((line["from"], line["to"])), line["spaces"]) for line in board["lines"])
    return places, lines, board.get("on_paper", False)


def lay_out(box: Box, board: str, regions: Sequence[Region] = ()) -> Json:
    """A new drawing of a board, on the land of one of `regions` if it lies there."""
    network = components.load(box, board).network
    places = network.places
    links = [
        Link(
            ends,
            sum(margin(places[end]) for end in ends) + spaces * _PITCH + SIGNAL_LENGTH * bool(signal),
            13,
        )
        for ends, spaces, signal in network.lines
    ]
    plan = Plan(
        {key: (place.longitude, place.latitude) for key, place in places.items()},
        links,
        {key: RADIUS[place.kind] + _CLEARANCE[place.kind] for key, place in places.items()},
        on_paper=contents(Convoi.id, box, board).get("on_paper", False),
        regions=regions,
        may_bend=False,
    )
    names = {key: label(place, pair(plan.places[key]), len(network.ports)) for key, place in places.items()}
    return plan.drawing(names)
