"""The cards as markup: their pictures, their faces and their back."""

from functools import cache, lru_cache

from rotonde.games.express.board.pictures import BONUS_SIGNS, PICTURES
from rotonde.games.express.cards import CARDS, LABELS, NONE, PASSENGER, UNSEEN
from rotonde.games.express.game import Express
from rotonde.ui.kit import gap, still_card
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.svg import path, use
from rotonde.ui.words import Words

WIDTH, HEIGHT = 64, 36


def _shapes(name: str) -> list[Markup]:
    tint, layers = PICTURES[name]
    return [path(outline, f"express-{tint if paint == 'tint' else paint}") for paint, outline in layers]


@cache
def symbols() -> Markup:
    pictures = [tag("g", _shapes(name), id=f"express-{name}") for name in PICTURES]
    return tag("defs", pictures, [path(sign, id=f"express-bonus-{b}") for b, sign in BONUS_SIGNS.items()])


def tint(card: int) -> str:
    """The class that gives a card its colour."""
    return f"express-{PICTURES[CARDS[card]][0]}"


def _rank(card: int) -> int | None:
    """A passenger car's place in the order, from 1."""
    return PASSENGER.index(card) + 1 if card in PASSENGER else None


@cache
def picture(name: str, class_: str = "art") -> Markup:
    """One of the pictures, to stand in HTML."""
    box = f"0 0 {WIDTH} {HEIGHT}"
    return tag("svg", use(f"express-{name}"), viewBox=box, class_=class_, aria_hidden="true")


def _label(card: int, words: Words) -> str:
    """With soft hyphens, for the narrow cards of a large hand."""
    broken = {word.replace("·", ""): word for word in words("express.text.syllables").split()}
    return " ".join(broken.get(word, word) for word in words(LABELS[card]).split()).replace("·", "\u00ad")


@lru_cache(maxsize=128)
def face(game: Express, card: int, words: Words) -> Markup:
    """In the corners: its value, and a passenger car's place in the order or the disaster that it stops."""
    if card == UNSEEN:
        return picture("steam")
    value, rank = game.tariff.values[card], _rank(card)
    stopped = [CARDS[disaster] for disaster, car in game.components.remedies.items() if car == card]
    pips = rank and tag(
        "span", [tag("i", class_="on" if n < rank else None) for n in range(5)], class_="pips"
    )
    corners = tag(
        "span", tag("b", value or None), pips, [picture(n, "stops") for n in stopped], class_="corners"
    )
    return join(corners, picture(CARDS[card]), tag("span", _label(card, words), class_="label"))


def card_kind(card: int) -> str:
    return f"plain {'back' if card == UNSEEN else tint(card)}"


def card(game: Express, card: int, words: Words, id: str | None = None) -> Markup:
    """One that answers no tap."""
    return gap(id) if card == NONE else still_card(face(game, card, words), kind=card_kind(card), id=id)
