"""The pictures of the rules page: positions from `rules/convoi/diagrams.toml`, drawn as in play."""

from rotonde.core.entries import Entry
from rotonde.core.reading import Json
from rotonde.games.convoi.board import backdrop, forecast, hands, layout, panels, pieces
from rotonde.games.convoi.board.selection import Offer, Selection
from rotonde.games.convoi.components import TRAIN_INDEX
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.diagrams import map_diagram, specifications
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.svg import Point
from rotonde.ui.words import Words

_MARGIN = Point(110, 55)


def position(spec: Json) -> ConvoiState:
    # Imported late, so that no game waits for it.
    from rotonde.games.convoi import scenario

    table = {key: value for key, value in spec.items() if key not in ("board", "around", "select")}
    return scenario.arrange(Convoi({"board": spec.get("board", "europe")}).set_up(0), Entry(table))


def diagram(name: str, words: Words) -> Markup:
    spec = specifications("convoi")[name]
    state = position(spec)
    offer = Offer(state, (), Selection(train=TRAIN_INDEX.get(spec.get("select", ""), NONE)))
    if "seats" in spec:
        return tag("div", hands.hand(offer, 0, "", words), inert=True)
    if "followed" in spec:
        return tag("div", panels.meters(state, words), inert=True)
    plan = layout.load(state.game.box, state.game.board)
    layers = backdrop.backdrop(plan, words), pieces.layers(offer, plan, words).values()
    around = [plan.places[place] for place in spec.get("around", ())]
    drawing = map_diagram(layers, f"0 0 {plan.size}", around, _MARGIN)
    return join(drawing, offer.train != NONE and forecast.table(state, offer.train, offer.faces, words))
