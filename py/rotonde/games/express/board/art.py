"""The pictures of the cards, as markup."""

from functools import cache

from rotonde.games.express.board.pictures import BONUS_SIGNS, PICTURES
from rotonde.games.express.cards import CARDS, PASSENGER
from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import path, use

WIDTH, HEIGHT = 64, 36


def shapes(name: str) -> list[Markup]:
    tint, layers = PICTURES[name]
    return [path(outline, f"express-{tint if paint == 'tint' else paint}") for paint, outline in layers]


@cache
def symbols() -> Markup:
    pictures = [tag("g", shapes(name), id=f"express-{name}") for name in PICTURES]
    return tag("defs", pictures, [path(sign, id=f"express-bonus-{b}") for b, sign in BONUS_SIGNS.items()])


def tint(card: int) -> str:
    """The class that gives a card its colour."""
    return f"express-{PICTURES[CARDS[card]][0]}"


def rank(card: int) -> int | None:
    """A passenger car's place in the order, from 1."""
    return PASSENGER.index(card) + 1 if card in PASSENGER else None


@cache
def picture(name: str, class_: str = "art") -> Markup:
    """One of the pictures, to stand in HTML."""
    box = f"0 0 {WIDTH} {HEIGHT}"
    return tag("svg", use(f"express-{name}"), viewBox=box, class_=class_, aria_hidden="true")
