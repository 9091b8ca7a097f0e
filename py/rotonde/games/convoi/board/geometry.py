"""The sizes of places, names, signals and cubes, in units of the drawing."""

from rotonde.core.messages import LANGUAGES
from rotonde.games.convoi.network import Place

RADIUS = {"city": 22, "port": 22, "junction": 16, "start": 15}
CUBE_PITCH = 18
#: The length of line that a signal takes up.
SIGNAL_LENGTH = 20
# A character's width and a line's height, for each kind of name.
_TYPE = {"city": (12.8, 44), "port": (12.8, 44), "start": (8.7, 18), "junction": (8.3, 17)}
_WIDTHS = dict.fromkeys("mwMW", 1.55) | dict.fromkeys(" .-iltr", 0.7)
#: The most cubes that are delivered.
_MOST_CUBES = 10


def margin(place: Place) -> float:
    """How much of each of its lines a place takes up."""
    return RADIUS[place.kind] + (SIGNAL_LENGTH if place.kind in ("city", "port") else 0)


def name_size(place: Place, ports: int) -> tuple[float, float]:
    """The room for a place's name in any language, and for a station's cubes under it."""
    letter, height = _TYPE[place.kind]
    width = letter * max(
        sum(_WIDTHS.get(c, 1.25 if c.isupper() else 1) for c in place.name.text(lang)) for lang in LANGUAGES
    )
    cubes = {"city": 3, "port": _MOST_CUBES // ports}.get(place.kind, 0)
    return max(width, cubes * CUBE_PITCH), height
