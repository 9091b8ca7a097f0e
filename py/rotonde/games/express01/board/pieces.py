"""The layers of the map that change: the cards laid, a train's route, and what can be tapped."""

from functools import lru_cache

from rotonde.core.bits import each
from rotonde.games.express01.board import art, backdrop, describe, layout
from rotonde.games.express01.board.layout import CORNERS, Curve, centre
from rotonde.games.express01.board.selection import BUY, DROP, RUNNING, SITE, Offer
from rotonde.games.express01.chart import BASE, Site
from rotonde.games.express01.game import Express01
from rotonde.games.express01.routes import Route, Stop
from rotonde.games.express01.rules import building, payout
from rotonde.games.express01.state import Express01State
from rotonde.ui.markup import NOTHING, Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, disc, path
from rotonde.ui.widgets import meaning
from rotonde.ui.words import Words

#: From the bottom up, and whether each holds things to tap.
LAYERS = {"beds": False, "route": False, "stations": False, "badges": False, "sites": True}
_BADGE = CORNERS[1].shifted(4, 7)


def layers(offer: Offer, words: Words) -> dict[str, Markup]:
    laid = list(offer.state.laid)
    if offer.site is not None and offer.lie is not None:
        laid[offer.site] = offer.lie
    beds, stations = _cards(offer.game, tuple(laid), words)
    line, stops = _route(offer)
    return {
        "beds": beds,
        "route": line,
        "stations": stations,
        "badges": join(_western_bonus(offer.state), _owned(offer), stops),
        "sites": _sites(offer, words),
    }


@lru_cache(maxsize=4)
def _cards(game: Express01, laid: tuple[int, ...], words: Words) -> tuple[Markup, Markup]:
    cards = [_card(game, site, lie, words) for site, lie in enumerate(laid) if lie != BASE]
    return join(bed for bed, _ in cards), join([top for _, top in cards], backdrop.blocks(game))


@lru_cache(maxsize=256)
def _card(game: Express01, site: int, lie: int, words: Words) -> tuple[Markup, Markup]:
    place = game.chart.sites[site]
    bed, top = art.bed(game.deck, lie), art.stations(game.deck, lie, words(place.name))
    return (
        at(centre(place), tag("g", bed, id=f"bed-{place.number}")),
        at(centre(place), tag("g", top, id=f"stations-{place.number}")),
    )


def course(state: Express01State, route: Route) -> list[Curve]:
    deck, sites = state.game.deck, state.game.chart.sites
    return [
        layout.curve(deck.faces[state.laid[leg.site]], leg.start, leg.end).moved(centre(sites[leg.site]))
        for leg in route.legs
    ]


def stop_point(state: Express01State, stop: Stop) -> Point:
    face = state.game.deck.faces[state.laid[stop.site]]
    return layout.end_point(face, stop.end).shifted(*centre(state.game.chart.sites[stop.site]))


def shown_route(offer: Offer) -> tuple[Express01State, int] | None:
    """Whose route is drawn, and on which position: a purchase may lengthen it."""
    state, company = offer.state, offer.state.running
    if offer.selection.action == RUNNING or (offer.selection.action == BUY and not offer.is_finale):
        state, company = offer.plan.after if offer.plan else state, offer.selection.company
    return None if company is None or offer.site is not None else (state, company)


def _route(offer: Offer) -> tuple[Markup, Markup]:
    if (shown := shown_route(offer)) is None:
        return NOTHING, NOTHING
    state, company = shown
    route = payout.best_route(state, company)
    if not route.stops:
        return NOTHING, NOTHING
    line, colour = "".join(map(str, course(state, route))), f"of-{art.colour(company)}"
    points = [
        at(
            stop_point(state, stop).shifted(*art.BONUS),
            tag("rect", x=-13, y=-14, width=26, height=28, rx=4, class_="roundel"),
            art.label(1 + stop.station.bonus, "points", y=7),
        )
        for stop in route.stops
    ]
    return (
        tag("g", path(line, "route-edge"), path(line, "route-line"), class_=colour),
        tag("g", points, class_=colour),
    )


def _western_bonus(state: Express01State) -> Child:
    chart = state.game.chart
    card = tag("rect", x=-13, y=-14, width=26, height=28, rx=4)
    return [
        at(
            centre(chart.sites[site]).shifted(*CORNERS[0]),
            card,
            art.label("+1", "figure", y=7),
            class_="bonus",
        )
        for site in each(chart.west)
        if building.earns_western_bonus(state, site)
    ]


def _owned(offer: Offer) -> Child:
    """Where the player who is being looked at has taken the base cards."""
    seat = offer.selection.seat
    if seat is None:
        return None
    return [at(centre(offer.chart.sites[site]), builder(seat)) for site in each(offer.state.bases[seat])]


def builder(seat: int) -> Markup:
    mark = at(CORNERS[0].shifted(6, -6), disc(15), art.label(seat + 1, "points", y=7))
    return tag("g", art.outline("frame"), mark, class_=f"builder seat-{seat}")


def lit_sites(offer: Offer) -> list[int]:
    """Those that would take the chosen card as track come first."""
    if offer.site is not None or offer.selection.company is not None:
        return []
    return [*offer.sought_sites, *(site for site in offer.open_sites if site not in offer.sought_sites)]


def _sites(offer: Offer, words: Words) -> Markup:
    kinds = {site: "lit sought" if site in offer.sought_sites else "lit" for site in lit_sites(offer)}
    drop: Child = None
    if offer.site is not None:
        kinds[offer.site] = "chosen"
        drop = offer.plan is not None and _drop(offer.chart.sites[offer.site])
    opened = set(offer.open_sites) - {offer.site}
    sites = [
        _site(offer.game, site, lie, kinds.get(site, ""), site in opened, words)
        for site, lie in enumerate(offer.state.laid)
    ]
    return join(sites, drop)


def _drop(place: Site) -> Markup:
    """It is there only while a card is dragged, since a tap on the chosen site shows the next that fits."""
    return at(centre(place), art.outline("target"), class_="drop", data_action=DROP, data_drop=True)


@lru_cache(maxsize=512)
def _site(game: Express01, site: int, lie: int, kind: str, is_open: bool, words: Words) -> Markup:
    place = game.chart.sites[site]
    badge = "lit" in kind and at(
        _BADGE,
        disc(11.5),
        art.shape("plus" if lie == BASE else "up", transform="scale(1.15)"),
        class_="beckon",
    )
    return at(
        centre(place),
        art.outline("target"),
        badge,
        id=f"site-{place.number}",
        class_=classes("site", kind, lie != BASE and "built"),
        **meaning(SITE(place.number), is_open),
        tabindex="0" if is_open else None,
        role="button",
        aria_label=words.capital(describe.site(game, site, lie)),
    )
