"""The pictures of the rules pages: positions from `diagrams.toml`, drawn as in play."""

from rotonde.core.entries import Entry
from rotonde.core.reading import Json
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import scenario
from rotonde.games.railcards.board import art, focus, layout, panels, pieces, trains
from rotonde.games.railcards.board.selection import Offer, Selection
from rotonde.games.railcards.board.theme import Theme
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.rules import track
from rotonde.games.railcards.scenario.ground import cards_with
from rotonde.games.railcards.scenario.scope import Scope
from rotonde.games.railcards.state import RailState
from rotonde.ui.diagrams import specifications
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.svg import at, disc, path
from rotonde.ui.words import Words


def position(game: RailGame, spec: Json) -> RailState:
    """The opening position, with the diagram's changes. Its cards may lie apart."""
    game = type(game)(spec.get("options", {}))
    opening, table = game.set_up(spec.get("seed", 0)), Entry(spec.get("position"))
    return game.from_view(scenario.arrange(opening, table, Scope(lifts_cards=True)).view(0))


def _cover(state: RailState, where: str, name: str) -> Markup:
    """A card held below the one that it would cover, with the verdict of the rules."""
    cell, lie = geo.parse_cell(where), geo.TRACKS[name]
    card = cards_with(state, range(len(state.game.cards)), lie)[0]
    is_allowed = (cell, lie) in track.placements(state, card)
    verdict = (
        disc(13, "destination" if is_allowed else "refused"),
        path("M-6 0L-2 5L6-5" if is_allowed else "M-5-5L5 5M5-5L-5 5", "pointer"),
    )
    below = layout.centre(cell).shifted(0, 130)
    return join(at(below, art.rail_card(lie, False)), at(below.shifted(0, -65), verdict))


def diagram(game: RailGame, name: str, theme: Theme, words: Words) -> Markup:
    spec = (specifications("railcards") | specifications(game.id))[name]
    state = position(game, spec)
    selection = Selection(state.hand[0], "move") if "drive" in spec else Selection()
    offer = Offer(state, state.moves() if "drive" in spec else (), selection, theme, words, viewer=0)
    if "panels" in spec:
        train = bool(state.train) and trains.strip(offer, [words("core.seat", n=1)])
        return tag("div", train, panels.hand(offer), class_="panels", inert=True)
    cells = [geo.parse_cell(where) for where in spec.get("around", ())] or state.sites
    covers = [_cover(state, where, lie) for where, lie in spec.get("covers", {}).items()]
    box = str(focus.box(cells, rim=40 if covers else 12))
    return tag(
        "div",
        tag(
            "svg",
            pieces.layers(offer),
            covers,
            viewBox=box,
            class_="map detail" if "around" in spec else "map",
        ),
        inert=True,
    )
