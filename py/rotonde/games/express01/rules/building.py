"""Action A: extending the network."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rotonde.core.messages import say
from rotonde.core.moves import Move
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.components import Components
from rotonde.games.express01.naming import SEAT_NAMES, graded_name, site_name
from rotonde.games.express01.rules import paying, piles, placement

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State


def affordable(state: Express01State) -> int:
    """The cards that the player could get: those of the piles, and any that is first paid into them."""
    if paying.funds(state, state.turn):
        return state.stock | state.hands[state.turn]
    return state.stock & state.game.deck.links if state.second_link else 0


def is_paid_for(state: Express01State, card: int) -> bool:
    """One card pays for two links, if the second is laid at once."""
    deck = state.game.deck
    return state.second_link and bool(state.stock & deck.copies[card] & deck.links)


def build_moves(state: Express01State) -> list[Move]:
    cards = affordable(state)
    if not cards:
        return []
    build = state.game.notation.build
    return [build[site] for site, fits in enumerate(state.fits) if fits and fits & cards]


def lay_moves(state: Express01State, site: int) -> list[Move]:
    game, cards = state.game, affordable(state)
    lay, copies = game.notation.lay, game.deck.copies
    lies = placement.fitting(game.components, state.laid, site).lies
    return [lay[lie] for lie in lies if copies[lie >> 1] & cards]


def lay(state: Express01State, site: int, design: int, turned: bool) -> None:
    """A base card that is replaced stays with the player. A development card returns to its pile."""
    seat, old = state.turn, state.laid[site]
    card = piles.search(state, design)
    state.laid = (*state.laid[:site], 2 * card + turned, *state.laid[site + 1 :])
    if not any(state.bases):
        state.fits = [0] * len(state.laid)
    _refit(state, site)
    _count_stations(state, card, 1)
    if old == BASE:
        state.bases[seat] |= 1 << site
    else:
        _count_stations(state, old >> 1, -1)
        piles.discard(state, old >> 1)
    if state.events is not None:
        _announce(state, site, card, old)


def _announce(state: Express01State, site: int, card: int, old: int) -> None:
    game, seat, name = state.game, SEAT_NAMES[state.turn], state.game.card_names[card]
    laid, place, where = game.deck.cards[card], game.chart.sites[site], site_name(game.chart, site)
    if old == BASE:
        state.emit("express01.log.built", seat=seat, card=name, id=laid.id, place=where, site=place.number)
        return
    state.emit(
        "express01.log.upgraded",
        seat=seat,
        card=graded_name(laid),
        id=laid.id,
        place=where if place.is_town else say("express01.where.track", where=where),
        site=place.number,
        replaced=game.deck.cards[old >> 1].id,
    )


def _refit(state: Express01State, site: int) -> None:
    """A new card changes what fits on it, and on the base cards that its track leads to."""
    components, laid, fits = state.game.components, state.laid, state.fits
    fits[site] = placement.fitting_from(components, site, laid[site], 0).cards
    for beyond, side in components.chart.beyond[site][components.deck.exits[laid[site]]]:
        if laid[beyond] == BASE:
            fits[beyond] |= placement.fitting_from(components, beyond, BASE, 1 << side).cards


def earns_western_bonus(state: Express01State, site: int) -> bool:
    """Whether building here would be the first link with the West."""
    west = state.game.chart.west
    return bool(west >> site & 1) and not any(bases & west for bases in state.bases)


def open_map(state: Express01State) -> None:
    """The `survey` of an empty map."""
    state.fits = list(_first_fits(state.game.components))


@lru_cache(maxsize=16)
def _first_fits(components: Components) -> tuple[int, ...]:
    sites = range(len(components.chart.sites))
    return tuple(placement.fitting_from(components, n, BASE, placement.FIRST_CARD).cards for n in sites)


def survey(state: Express01State) -> None:
    """Recompute `fits` and `stations` from the map."""
    sites = range(len(state.laid))
    state.fits = [placement.fitting(state.game.components, state.laid, site).cards for site in sites]
    state.stations = [0 for _ in state.stations]
    for lie in state.laid:
        if lie != BASE:
            _count_stations(state, lie >> 1, 1)


def _count_stations(state: Express01State, card: int, change: int) -> None:
    for station in state.game.deck.cards[card].stations:
        if station.company is not None:
            state.stations[station.company] += change
