"""Where a card may be laid, and which way up."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rotonde.games.express01.cards import LEVELS, LINK, Card, Deck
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


def is_listed(old: Card | Site, new: Card) -> bool:
    """A card with an upgrade list takes only those cards, and one without takes any of its own type."""
    if old.upgrades:
        return new.number in old.upgrades
    return new.kind == old.kind if isinstance(old, Card) else (new.kind != LINK) == old.is_town


def keeps_track(old: Face, new: Face) -> bool:
    """Track never disappears."""
    pieces = set(old.pieces)
    if pieces.issubset(new.pieces):
        return True
    return old.has_station and pieces.issubset(new.with_stations_swapped().pieces)


def keeps_water_tower(old: Face, new: Face) -> bool:
    return old.tower is None or new.tower in (old.tower, None)


def stays_on_map(site: Site, exits: int) -> bool:
    """No track ends at the sea, at a border or at the block."""
    return not exits & site.closed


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
    if not is_listed(old or place, new):
        return "list"
    if not stays_on_map(place, deck.exits[lie]):
        return "edge"
    if old:
        if not keeps_track(deck.faces[old_lie], face):
            return "track"
        return None if keeps_water_tower(deck.faces[old_lie], face) else "tower"
    if sides == FIRST_CARD:
        return None if new.stations and components.chart.starts >> site & 1 else "first"
    return None if deck.exits[lie] & sides else "connect"


def sides_for(components: Components, laid: Sequence[int], site: int) -> int:
    """The `approaches` that matter: only a base card must be joined, and not by the very first card."""
    if laid[site] != BASE:
        return 0
    return approaches(components, laid, site) or (FIRST_CARD if max(laid) == BASE else 0)


def fitting(components: Components, laid: Sequence[int], site: int) -> Fitting:
    return fitting_from(components, site, laid[site], sides_for(components, laid, site))


@lru_cache(maxsize=1 << 14)
def fitting_from(components: Components, site: int, old_lie: int, sides: int) -> Fitting:
    """What would fit if track led to these sides: the lies for which there is no `broken_rule`."""
    deck, place = components.deck, components.chart.sites[site]
    if old_lie != BASE:
        lies = [lie for lie in _upgrades(deck, old_lie) if stays_on_map(place, deck.exits[lie])]
    elif sides == FIRST_CARD:
        lies = [
            lie for lie in _beginnings(deck, place) if not broken_rule(components, site, BASE, sides, lie)
        ]
    else:
        lies = [lie for lie in _beginnings(deck, place) if deck.exits[lie] & sides]
    cards = 0
    for lie in lies:
        cards |= deck.copies[lie >> 1]
    return Fitting(cards, tuple(lies))


def _beginnings(deck: Deck, place: Site) -> list[int]:
    """What may replace a base card, if track leads to it."""
    lies = deck.lies[LEVELS[0]]
    return [n for n in lies if is_listed(place, deck.cards[n >> 1]) and stays_on_map(place, deck.exits[n])]


@lru_cache(maxsize=1 << 11)
def _upgrades(deck: Deck, old_lie: int) -> list[int]:
    """What may replace a development card, away from the edges."""
    old, face = deck.cards[old_lie >> 1], deck.faces[old_lie]
    return [
        lie
        for lie in deck.lies.get(old.level + 1, ())
        if not deck.exits[old_lie] & ~deck.exits[lie]
        and is_listed(old, deck.cards[lie >> 1])
        and keeps_track(face, deck.faces[lie])
        and keeps_water_tower(face, deck.faces[lie])
    ]
