"""The pictures of the rules page, from `rules/express/diagrams.toml`, drawn as in play."""

from rotonde.core.reading import Json
from rotonde.games.express.board import art, sheet, trains
from rotonde.games.express.board.pieces import Yard
from rotonde.games.express.board.selection import Offer, Selection
from rotonde.games.express.cards import CARD, DIESEL, UNSEEN
from rotonde.games.express.game import Express
from rotonde.games.express.pieces import Locomotive, Phase, Train
from rotonde.games.express.rules.bonuses import BONUSES
from rotonde.ui.diagrams import specifications
from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import picture
from rotonde.ui.words import Words


def _cards(names: str) -> tuple[int, ...]:
    return tuple(CARD[name] for name in names.split())


def trains_of(spec: Json) -> list[Train]:
    found = []
    for number, train in enumerate(spec.get("trains", ()), 1):
        card, side = CARD.get(train.get("locomotive", ""), UNSEEN), train.get("side", 0)
        found.append(Train(number, side, _cards(train["cars"]), Locomotive(card, card == DIESEL, 0), side))
    return found


def _yard(game: Express, spec: Json, words: Words) -> Markup:
    state = game.set_up(0)
    state.phase = Phase.DRAW
    state.trains = {train.number: train for train in trains_of(spec)}
    state.crews = [_cards(names) for names in spec["maintenance"]]
    state.hands = [[UNSEEN] * count for count in spec["hands"]]
    yard = Yard(Offer(state, (), Selection(), 0), words)
    return tag(
        "svg", yard.layers().values(), viewBox=str(yard.plan.bounds), class_="map yard", aria_hidden="true"
    )


def _signs(words: Words) -> Markup:
    signs = [
        tag("span", picture(22, 22, trains.bonus_sign(bonus, True)), words.capital(f"express.bonus.{bonus}"))
        for bonus in BONUSES
    ]
    return tag("div", signs, class_="signs")


def diagram(name: str, words: Words) -> Markup:
    spec, game = specifications("express")[name], Express({})
    if "hands" in spec:
        return _yard(game, spec, words)
    if "cards" in spec:
        return tag("div", [art.card(game, card, words) for card in _cards(spec["cards"])], class_="cards")
    rows = [sheet.train_row(train, game.tariff, words) for train in trains_of(spec)]
    return tag(
        "div", spec.get("signs") and _signs(words), tag("table", rows, class_="detail"), class_="examples"
    )
