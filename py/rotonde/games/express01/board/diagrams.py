"""The pictures of the rules page: positions from `rules/express01/diagrams.toml`, drawn as in play."""

from rotonde.core.entries import Entry
from rotonde.core.reading import Json
from rotonde.games.express01.board import art, backdrop, layout, panels, pieces
from rotonde.games.express01.board.prompt import prompt
from rotonde.games.express01.board.selection import RUNNING, Offer, Selection
from rotonde.games.express01.cards import COMPANIES, Deck
from rotonde.games.express01.game import Express01
from rotonde.games.express01.naming import SEAT_NAMES
from rotonde.games.express01.scenario import KEYS, arrange
from rotonde.games.express01.state import Express01State
from rotonde.ui.board import Scene
from rotonde.ui.diagrams import map_diagram, specifications
from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.svg import Point
from rotonde.ui.words import Words

_MARGIN = Point(75, 68)


def position(spec: Json) -> Express01State:
    table = Entry({key: spec[key] for key in KEYS if key in spec})
    state = arrange(Express01(spec.get("options", {})).set_up(0), table)
    assert isinstance(state, Express01State)
    return state


def _offer(spec: Json, words: Words) -> Offer:
    state, selection = position(spec), Selection()
    if "run" in spec:
        selection = Selection(RUNNING, company=COMPANIES.index(spec["run"]))
    if "site" in spec:
        selection = Selection(site=state.game.chart.index[spec["site"]])
    moves, names = state.moves() if selection != Selection() else (), [words(seat) for seat in SEAT_NAMES]
    return Offer(Scene(state, state.view(0), 0, moves, selection, names, None))


def diagram(name: str, words: Words) -> Markup:
    spec = specifications("express01")[name]
    offer = _offer(specifications("express01").get(spec.get("like"), {}) | spec, words)
    if "cards" in spec:
        return tag("div", [_specimen(offer.deck, *card) for card in spec["cards"]], class_="specimens")
    panel: Child = None
    if spec.get("panel") == "ledger":
        panel = panels.ledger(offer, words)
    elif spec.get("panel") == "supply":
        panel = panels.supply(offer, words)
    elif spec.get("panel") == "choices":
        panel = prompt(offer, words).markup()
    chart = ("around" in spec or not panel) and _map(offer, spec.get("around", []), words)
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
    return art.card_picture(deck, 2 * max(cards, key=has_feature))


def _map(offer: Offer, around: list[str], words: Words) -> Markup:
    game, layers = offer.game, pieces.layers(offer, words)
    drawn = [layers[layer] for layer in pieces.LAYERS if layer != "sites" or offer.site is not None]
    points = [layout.centre(game.chart.sites[game.chart.index[site]]) for site in around]
    picture = map_diagram([backdrop.ground(game, words), drawn], backdrop.view_box(game), points, _MARGIN)
    return tag("div", picture, inert=True)
