"""Where a card may be laid, and which way up."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rotonde.games.express01.bits import set_of
from rotonde.games.express01.cards import LINK, Card
from rotonde.games.express01.chart import BASE, Site
from rotonde.games.express01.components import Components
from rotonde.games.express01.track import Face, opposite

#: In place of the sides that track leads to, while the map is empty.
FIRST_CARD = -1


class Fitting(NamedTuple):
    """What may be laid on one site, wherever those cards are."""

    cards: int
    #: Of the first copy of each design. A card that looks the same both ways up is only laid upright.
    lies: tuple[int, ...]


def is_next_level(old: Card | None, new: Card) -> bool:
    """No level is skipped."""
    return new.level == (old.level if old else 0) + 1


def is_listed(site: Site, old: Card | None, new: Card) -> bool:
    """A card with an upgrade list takes only those cards, and one without takes any of its own type."""
    if upgrades := (old or site).upgrades:
        return new.number in upgrades
    return new.kind == old.kind if old else (new.kind != LINK) == site.is_town


def keeps_track(old: Face, new: Face) -> bool:
    """Track never disappears."""
    return any(set(old.pieces) <= set(face.pieces) for face in (new, new.with_stations_swapped()))


def keeps_water_tower(old: Face, new: Face) -> bool:
    return old.tower is None or new.tower in (old.tower, None)


def stays_on_map(site: Site, new: Face) -> bool:
    """No track ends at the sea, at a border or at the block."""
    return not new.exits & site.closed


def approaches(components: Components, laid: Sequence[int], site: int) -> int:
    """The set of a site's sides that the track of a neighbour leads to."""
    sides, exits = 0, components.deck.exits
    for side, other in enumerate(components.chart.sites[site].neighbours):
        if other is not None and laid[other] != BASE and exits[laid[other]] >> opposite(side) & 1:
            sides |= 1 << side
    return sides


def broken_rule(components: Components, site: int, old_lie: int, sides: int, lie: int) -> str | None:
    """The first rule of placement that this lie would break, given the `approaches` of the site."""
    deck, place = components.deck, components.chart.sites[site]
    old, new, face = (
        None if old_lie == BASE else deck.cards[old_lie >> 1],
        deck.cards[lie >> 1],
        deck.faces[lie],
    )
    if not is_next_level(old, new):
        return "level"
    if not is_listed(place, old, new):
        return "list"
    if not stays_on_map(place, face):
        return "edge"
    if old:
        if not keeps_track(deck.faces[old_lie], face):
            return "track"
        return None if keeps_water_tower(deck.faces[old_lie], face) else "tower"
    if sides == FIRST_CARD:
        return None if new.stations and components.chart.starts >> site & 1 else "first"
    return None if face.exits & sides else "connect"


def sides_for(components: Components, laid: Sequence[int], site: int) -> int:
    """The `approaches` that matter: only a base card must be joined, and not by the very first card."""
    if laid[site] != BASE:
        return 0
    return approaches(components, laid, site) or (FIRST_CARD if max(laid) == BASE else 0)


def fitting(components: Components, laid: Sequence[int], site: int) -> Fitting:
    return fitting_from(components, site, laid[site], sides_for(components, laid, site))


@cache
def fitting_from(components: Components, site: int, old_lie: int, sides: int) -> Fitting:
    """What would fit if track led to these sides."""
    deck = components.deck
    old = None if old_lie == BASE else deck.cards[old_lie >> 1]
    if not old and not sides:
        return Fitting(0, ())
    lies = [
        lie
        for n, card in enumerate(deck.cards)
        if is_next_level(old, card)
        for lie in ((2 * n,) if card.faces[0] == card.faces[1] else (2 * n, 2 * n + 1))
        if not broken_rule(components, site, old_lie, sides, lie)
    ]
    cards = set_of(lie >> 1 for lie in lies)
    designs = deck.designs(cards)
    return Fitting(cards, tuple(lie for lie in lies if lie >> 1 in designs))
