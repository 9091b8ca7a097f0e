"""The pictures of the rules page: positions from `rules/express01/diagrams.toml`, drawn as in play."""

import tomllib
from functools import cache

from rotonde.core.files import RULES
from rotonde.core.reading import Json
from rotonde.games.express01.bits import lowest
from rotonde.games.express01.board import backdrop, faces, geometry, ledger, panels, pieces
from rotonde.games.express01.board.choices import Choices
from rotonde.games.express01.board.draft import RUNNING, Draft, Offer
from rotonde.games.express01.cards import COMPANIES, Deck, Station
from rotonde.games.express01.game import Express01
from rotonde.games.express01.naming import SEAT_NAMES
from rotonde.games.express01.rules import building, piles, placement
from rotonde.games.express01.state import Express01State
from rotonde.games.express01.track import Face
from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.svg import Point
from rotonde.ui.words import Words

_MARGIN = Point(75, 68)


@cache
def specifications() -> Json:
    return tomllib.loads((RULES / "express01" / "diagrams.toml").read_text("utf-8"))


def _likeness(deck: Deck, lie: int, wanted: str) -> tuple[bool, ...]:
    """How well a card answers to words such as "aw ae/red": its track, then its first station's colour."""
    track, _, colour = wanted.partition("/")
    card = deck.cards[lie >> 1]
    return (
        set(Face.read(track, "").pieces) <= set(deck.faces[lie].pieces),
        bool(colour and card.stations) and card.stations[0].company == Station.read(colour).company,
        card.share is None,
    )


def _lay(state: Express01State, seat: int, number: str, wanted: str) -> None:
    deck, site = state.game.deck, state.game.chart.index[number]
    lies = placement.fitting(state.game.components, state.laid, site).lies
    stocked = [lie for lie in lies if state.stock & deck.copies[lie >> 1]]
    lie = max(stocked, key=lambda lie: _likeness(deck, lie, wanted))
    state.turn = seat
    building.lay(state, site, lie >> 1, bool(lie & 1))


def position(spec: Json) -> Express01State:
    """The first seat's turn at the start, or in the second round once these cards are laid."""
    state = Express01(spec.get("options", {})).start(0)
    assert isinstance(state, Express01State)
    while state.is_bidding:
        state.play(state.moves()[0])
    deck, players = state.game.deck, state.game.players
    for n, (number, wanted) in enumerate(spec.get("laid", ())):
        _lay(state, n // 2 % players, number, wanted)
    for seat, colours in enumerate(spec.get("shares", ())):
        for colour in colours.split():
            share = lowest(state.stock & deck.shares[COMPANIES.index(colour)])
            state.portfolios[seat] |= 1 << piles.search(state, share)
    table: Json = {"order": list(range(players)), "turn": 0, "seat": 0, "engine": 0}
    if "laid" in spec:
        table |= {"round": 2, "moved_in": 2, "engine": spec.get("engine")}
    return state.game.from_view(state.view(0) | table)


def offer_for(spec: Json) -> Offer:
    state, draft = position(spec), Draft()
    if "run" in spec:
        draft = Draft(RUNNING, company=COMPANIES.index(spec["run"]))
    if "site" in spec:
        draft = Draft(site=state.game.chart.index[spec["site"]])
    return Offer(state, state.view(0), 0, state.moves() if draft != Draft() else (), draft)


def diagram(name: str, words: Words) -> Markup:
    spec = specifications()[name]
    offer = offer_for(specifications().get(spec.get("like"), {}) | spec)
    if "cards" in spec:
        return tag("div", [_specimen(offer.deck, *card) for card in spec["cards"]], class_="specimens")
    names = [words(seat) for seat in SEAT_NAMES]
    panel: Child = None
    if spec.get("panel") == "ledger":
        panel = ledger.ledger(offer, names, words)
    elif spec.get("panel") == "supply":
        panel = panels.supply(offer, words)
    elif spec.get("panel") == "choices":
        panel = Choices(offer, names, words).draw()
    chart = ("around" in spec or not panel) and _map(offer, spec.get("around"), words)
    return tag("div", chart, bool(panel) and tag("div", panel, class_="specimen", inert=True))


def _specimen(deck: Deck, pile: str, feature: str) -> Markup:
    """The first card of a pile that has a share, a water tower or a bonus, if one is asked for."""

    def has_feature(n: int) -> bool:
        card = deck.cards[n]
        found = {
            "share": card.share is not None,
            "tower": card.faces[0].tower is not None,
            "bonus": any(station.bonus for station in card.stations),
        }
        return found.get(feature, True)

    cards = [n for n, card in enumerate(deck.cards) if deck.piles[card.pile] == pile]
    return faces.card_picture(deck, 2 * max(cards, key=has_feature))


def _map(offer: Offer, around: list[str] | None, words: Words) -> Markup:
    game, box = offer.game, backdrop.view_box(offer.game)
    if around:
        xs, ys = zip(*(geometry.centre(game.chart.sites[game.chart.index[n]]) for n in around), strict=True)
        corner = Point(min(xs) - _MARGIN.x, min(ys) - _MARGIN.y)
        box = f"{corner} {Point(max(xs) + _MARGIN.x - corner.x, max(ys) + _MARGIN.y - corner.y)}"
    layers = pieces.layers(offer, words)
    drawn = [layers[layer] for layer in pieces.LAYERS if layer != "sites" or offer.site is not None]
    kind = "map detail" if around else "map"
    picture = tag("svg", backdrop.ground(game, words), drawn, viewBox=box, class_=kind, aria_hidden="true")
    return tag("div", picture, inert=True)
