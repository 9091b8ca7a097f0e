"""The board as a picture, with a layer over it in which each place can be tapped."""

import re

from rotonde.ui.actions import Kind
from rotonde.ui.markup import NOTHING, Markup, join, tag
from rotonde.ui.places import Place, Places, rim
from rotonde.ui.svg import path

SPOT = Kind("spot", str)

_LIVE = re.compile(r' (?:data-(?:action|inspect|drags)|tabindex|role(?=="button"))="[^"]*"')
_LABELLED = re.compile(r'(<g\b[^>]*?) aria-(?:label|pressed)="[^"]*"')


def inert(markup: Markup) -> Markup:
    """A tap on it plays nothing."""
    still = _LABELLED.sub(r"\1", _LABELLED.sub(r"\1", _LIVE.sub("", markup)))
    return Markup(still.replace("<button ", "<button disabled "))


def _spot(name: str, place: Place, is_first: bool) -> Markup:
    """Tab stops at the first alone, and the arrow keys lead to the others."""
    shape = path(place.spine, "spine", data_spine=True) if place.spine else rim(place, "area")
    tabindex = "0" if is_first else "-1"
    return tag("g", shape, data_action=SPOT(name), tabindex=tabindex, role="button", aria_label=place.label)


class Spots:
    def __init__(self) -> None:
        self._places: Places = {}
        self._markup = NOTHING

    def draw(self, places: Places) -> Markup:
        if places is not self._places:
            self._places = places
            self._markup = join(_spot(name, place, not n) for n, (name, place) in enumerate(places.items()))
        return self._markup
