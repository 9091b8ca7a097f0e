"""The small pictures: the companies' signs, a locomotive, a water tower, a town, and tokens."""

from functools import cache

from rotonde.games.express01.cards import COMPANIES, NEUTRAL
from rotonde.ui.markup import Attribute, Child, Markup, tag
from rotonde.ui.svg import disc, path, picture, use

_SHAPES = {
    # The signs, in a box of 24.
    "red": "M0-12L10 0L0 12L-10 0Z",
    "blue": "M0-11.5L10.5 7.5H-10.5Z",
    "green": "M-3.7-10h7.4v6.3H10v7.4H3.7V10h-7.4V3.7H-10v-7.4h6.3Z",
    "yellow": "M0-12L3.2-4.2L11.6-3.6L5.1 1.8L7.2 10L0 5.5L-7.2 10L-5.1 1.8L-11.6-3.6L-3.2-4.2Z",
    NEUTRAL: "M-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0Z",
    "engine": "M-18 5V-9h-2v-3h15v3h-2v4h5a3 3 0 0 1 6 0h5l-1-7h7l-1 7h3v8l4 6h-6V5Z"
    "M-15-8v5h5v-5ZM-17 7a5 5 0 0 1 10 0a5 5 0 0 1-10 0ZM-6 7a5 5 0 0 1 10 0a5 5 0 0 1-10 0Z"
    "M6 8.5a3.5 3.5 0 0 1 7 0a3.5 3.5 0 0 1-7 0Z",
    "tower": "M0-13L10-7H-10ZM-8-6H8V3H-8ZM-6 4h3l-2 8h-3ZM3 4h3l2 8H5ZM-1 4h2v8h-2Z",
    "town": "M-27 12V0l7-6l7 6v-8h8v-7l4-13l4 13V0h4v-9l5-5l5 5v7h5l5 5v9Z"
    "M-22 3v4h4V3ZM-3 4v8h4V4ZM10-6v4h4v-4ZM10 2v4h4V2ZM-11-4v4h3v-4Z",
    # The tokens, in a box of 24.
    "cards": "M-11-6L-4-9V10H-5ZM-2-10H11V10H-2Z",
    "pair": "M-11-9h10V9h-10ZM-7-6V6h2V-6ZM1-9h10V9H1ZM3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0Z",
    "done": "M-10 1l3-3l4 4l10-10l3 3L-3 8Z",
    "up": "M0-7L7 1H2.5V6h-5V1H-7Z",
    "plus": "M-2-7h4v5h5v4H2v5h-4V2h-5v-4h5Z",
}


def symbols() -> Markup:
    return tag("defs", [path(outline, id=f"express01-{name}") for name, outline in _SHAPES.items()])


def shape(name: str, **attributes: Attribute) -> Markup:
    return use(f"express01-{name}", **attributes)


def colour(company: int | None) -> str:
    return NEUTRAL if company is None else COMPANIES[company]


@cache
def roundel(company: int | None, radius: int) -> Markup:
    """A company's sign on its colour: a station on a card, and its emblem anywhere else."""
    sign = shape(colour(company), transform=f"scale({radius / 17:.2f})")
    return tag("g", disc(radius, "roundel"), sign, class_=f"of-{colour(company)}")


@cache
def emblem(company: int) -> Markup:
    return picture(38, 38, roundel(company, 17), class_="emblem")


@cache
def token(name: str) -> Markup:
    return picture(44 if name == "engine" else 24, 24, shape(name), class_=f"token token-{name}")


def label(text: Child, kind: str, x: float = 0, y: float = 0) -> Markup:
    return tag("text", text, x=x or None, y=y or None, class_=kind)
