"""The names of things, for the log and for refusals."""

from functools import cache

from rotonde.core.messages import Message, say, seat_name
from rotonde.games.express01.cards import COMPANIES, Card
from rotonde.games.express01.notation import MOST_PLAYERS

SEAT_NAMES = tuple(map(seat_name, range(MOST_PLAYERS)))
COMPANY_NAMES = tuple(say(f"express01.company.{company}") for company in COMPANIES)


def colour_name(company: int | None) -> Message:
    """The colour of a station, as an adjective."""
    return say(f"express01.colour.{'white' if company is None else COMPANIES[company]}")


def card_name(card: Card) -> Message:
    colours = {key: colour_name(station.company) for key, station in zip("ab", card.stations, strict=False)}
    return say(f"express01.card.{card.kind}", number=card.number, **colours)


@cache
def pile_name(pile: str) -> Message:
    return say(f"express01.pile.{pile[:-1]}", level=int(pile[-1]))
