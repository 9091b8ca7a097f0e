"""The names of things, for the log and for refusals."""

from collections.abc import Sequence
from functools import cache, lru_cache

from rotonde.core.messages import Message, listing, say, seat_name
from rotonde.games.express01.cards import COMPANIES, Card
from rotonde.games.express01.chart import Chart
from rotonde.games.express01.notation import MOST_PLAYERS

SEAT_NAMES = tuple(map(seat_name, range(MOST_PLAYERS)))
COMPANY_NAMES = tuple(say(f"express01.company.{company}") for company in COMPANIES)


def colour_name(company: int | None) -> Message:
    """The colour of a station, as an adjective."""
    return say(f"express01.colour.{'white' if company is None else COMPANIES[company]}")


def card_name(card: Card) -> Message:
    colours = {key: colour_name(station.company) for key, station in zip("ab", card.stations, strict=False)}
    return say(f"express01.card.{card.kind}", **colours)


def graded_name(card: Card) -> Message:
    return say("express01.card.graded", card=card_name(card), n=card.level)


@lru_cache(maxsize=512)
def site_name(chart: Chart, site: int) -> Message:
    """A town's name, or where open country lies: "between Essen and Hanover", "east of Berlin"."""
    here = chart.sites[site]
    if here.is_town:
        return here.name
    towns = {(here.column - to.column, here.row - to.row): to.name for to in chart.sites if to.is_town}
    for x, y in ((1, 0), (0, 1)):
        if (x, y) in towns and (-x, -y) in towns:
            return say("express01.where.between", a=towns[x, y], b=towns[-x, -y])
    x, y = min(towns, key=lambda step: (step[0] ** 2 + step[1] ** 2, abs(step[1])))
    way = "n" * (y < 0) + "s" * (y > 0) + "w" * (x < 0) + "e" * (x > 0)
    near = say(f"express01.where.{way}", town=towns[x, y])
    return say("express01.where.far", where=near) if max(abs(x), abs(y)) > 1 else near


def where(chart: Chart, site: int) -> Message:
    """The same, to follow a verb: "in Berlin", "east of Berlin"."""
    name = site_name(chart, site)
    return say("express01.where.town", town=name) if chart.sites[site].is_town else name


def series(items: Sequence[Message], word: str = "and") -> Message:
    """At least one item, with "and", "or" or "then" before the last."""
    *others, last = items
    return say(f"express01.list.{word}", a=listing(others), b=last) if others else last


@cache
def pile_name(pile: str) -> Message:
    return say(f"express01.pile.{pile[:-1]}", level=int(pile[-1]))
