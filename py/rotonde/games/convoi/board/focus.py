"""What the camera should hold: the thing in question, or else the trains that matter most."""

import math

from rotonde.games.convoi.board import forecast
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.board.selection import Offer, Selection
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import actions
from rotonde.ui.camera import Framing
from rotonde.ui.svg import Point

#: The size of the figures on the map, which are a little smaller than its names, and the room for a name.
_TEXT, _MARGIN = 18, 62


def framing(offer: Offer, layout: Layout) -> Framing:
    state = offer.state
    if state.seat is None or offer.can_place():
        return Framing(list(layout.places.values()), _TEXT, _MARGIN, shows_all=True)
    return Framing(_focus(offer, layout), _TEXT, _MARGIN)


def remembered(offer: Offer, selection: Selection, layout: Layout) -> Selection:
    """So that the camera does not leave a corner in which the player may have more cards to play."""
    if selection.junction != NONE:
        point = _junction(layout, selection.junction)[0]
    elif selection.signal != NONE:
        point = layout.signals[selection.signal].point
    elif selection.train != NONE and offer.playing_cards:
        point = layout.poses[offer.state.spots[selection.train]].point
    else:
        return selection
    return selection._replace(looked=(len(offer.state.revealed), point))


def _focus(offer: Offer, layout: Layout) -> list[Point]:
    state, selection, signal = offer.state, offer.selection, offer.target_signal
    if signal != NONE:
        here = layout.signals[signal].point
        discs = [layout.signals[disc].point for disc in offer.discs_for(signal)]
        return [here, *sorted(discs, key=lambda disc: math.dist(here, disc))]
    if selection.junction != NONE:
        return _junction(layout, selection.junction)
    if offer.train != NONE and state.spots[offer.train] != NONE:
        ways = forecast.prospects(state, offer.train, offer.faces)
        ends = [spot for way in ways for spot in way.runs[max(way.runs)].path[-1:]]
        return [layout.poses[spot].point for spot in (state.spots[offer.train], *ends)]
    if selection.cards:
        # The map keeps still under a dragged card, and signs point to the targets that are out of view.
        return []
    if offer.moves and selection.looked and selection.looked[0] == len(state.revealed):
        return [selection.looked[1]]
    return _overview(offer, layout)


def _junction(layout: Layout, junction: int) -> list[Point]:
    """With the places that its lines lead to, by which its settings are named."""
    data = layout.network.junctions[junction]
    return [layout.places[place] for place in (data.id, *data.arms)]


def _overview(offer: Offer, layout: Layout) -> list[Point]:
    """The trains that have a cube or can load one, the nearest to port first, and then the rest."""
    state, network = offer.state, layout.network
    ports = [layout.poses[port].point for port in network.ports]
    busy: list[Point] = []
    idle: list[Point] = []
    for train, spot in enumerate(state.spots):
        if spot != NONE:
            is_busy = state.cargo[train] != NONE or actions.can_load(state, train)
            (busy if is_busy else idle).append(layout.poses[spot].point)
    busy.sort(key=lambda train: min(math.dist(train, port) for port in ports))
    if busy:
        idle.sort(key=lambda train: math.dist(train, busy[0]))
    # A port's cubes are under its name.
    ports += [layout.labels[network.spot_ids[port]] for port in network.ports]
    cities = [layout.poses[city].point for city in network.cities if state.goods[city]]
    if not state.revealed:
        # Before the first train comes out: where the cubes must go, and where they wait.
        stocks = [layout.labels[network.spot_ids[city]] for city in network.cities]
        return [*ports, *stocks, *cities]
    return [*busy, *ports, *idle, *cities] if offer.puzzle else [*busy, *idle, *cities, *ports]
