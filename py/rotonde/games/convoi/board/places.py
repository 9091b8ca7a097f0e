"""The places of the map: each track space, town and signal."""

from functools import lru_cache

from rotonde.games.convoi.board.geometry import RADIUS
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.rules.signals import signal_name
from rotonde.ui.places import Place, Places
from rotonde.ui.svg import Point, polyline
from rotonde.ui.words import Words

#: Half the length and half the width of a space's outline, which leaves a train in full view.
_ALONG, _ACROSS = 28, 20
_SIGNAL = 13


def _space(label: str, start: Point, end: Point, middle: Point) -> Place:
    corners = [middle.towards(tip, _ALONG, side) for tip in (start, end) for side in (_ACROSS, -_ACROSS)]
    return Place(label, middle, _ACROSS, polyline(corners) + "Z", polyline((start, end)))


@lru_cache(maxsize=4)
def places(layout: Layout, words: Words) -> Places:
    """The smallest come last, so that they lie on top."""
    network, ends = layout.network, iter(layout.spaces)
    found = {}
    for line in network.lines:
        a, b = (network.places[end].name for end in line.ends)
        for n in range(1, line.spaces + 1):
            spot = network.spots[f"{'>'.join(line.ends)}:{n}"]
            label = words("convoi.place.space", a=a, b=b, n=n, spaces=line.spaces)
            found[network.site(spot)] = _space(label, *next(ends), layout.poses[spot].point)
    for key, place in network.places.items():
        label = words(f"convoi.place.{place.kind}", place=place.name)
        found[key] = Place(label, layout.places[key], RADIUS[place.kind] + 3)
    for index, signal in enumerate(network.signals):
        label = words("convoi.place.signal", signal=signal_name(network, index))
        found[signal.id] = Place(label, layout.signals[index].point, _SIGNAL)
    return found
