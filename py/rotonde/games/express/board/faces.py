"""The faces of the cards, and their back."""

from functools import lru_cache

from rotonde.games.express.board import art
from rotonde.games.express.cards import CARDS, LABELS, UNSEEN
from rotonde.games.express.game import Express
from rotonde.ui.markup import Attribute, Markup, classes, join, tag
from rotonde.ui.words import Words


@lru_cache(maxsize=128)
def _face(game: Express, card: int, words: Words) -> Markup:
    """In the corners: its value, and a passenger car's place in the order or the disaster that it stops."""
    if card == UNSEEN:
        return art.picture("steam")
    value, rank = game.tariff.values[card], art.rank(card)
    stopped = [CARDS[disaster] for disaster, car in game.components.remedies.items() if car == card]
    pips = rank and tag(
        "span", [tag("i", class_="on" if n < rank else None) for n in range(5)], class_="pips"
    )
    corners = tag(
        "span", tag("b", value or None), pips, [art.picture(n, "stops") for n in stopped], class_="corners"
    )
    return join(corners, art.picture(CARDS[card]), tag("span", words(LABELS[card]), class_="label"))


def card(game: Express, card: int, words: Words, kind: str = "", **attributes: Attribute) -> Markup:
    """A button if it answers a tap, and otherwise a picture."""
    is_button = "data_action" in attributes or "data_inspect" in attributes
    return tag(
        "button" if is_button else "span",
        _face(game, card, words),
        type="button" if is_button else None,
        class_=classes("card", "back" if card == UNSEEN else art.tint(card), kind),
        **attributes,
    )
