"""Cards and stations in words, for the log, the hints and the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rotonde.core.messages import Message, listing
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.components import START

if TYPE_CHECKING:
    from rotonde.games.railcards.game import RailGame


def station(game: RailGame, way: str, index: int) -> Message:
    """A station after `from`, `to` or `of`, which French contracts with its article."""
    return game.say(f"{way}_{'start' if index == START else 'station'}", name=game.stations[index])


def tracks(game: RailGame, lie: int) -> Message:
    return listing([game.say(f"segment.{name}") for name in geo.segments(lie)])


def wagon(game: RailGame, card: int) -> Message:
    face = game.cards[card]
    return game.say("wagon_for", n=face.value, station=game.station_name(face.destination))


def cards(game: RailGame, pile: Sequence[int]) -> Message:
    """One card or more, by their values alone."""
    *others, last = sorted(game.cards[card].value for card in pile)
    if others:
        return game.say("cards_worth", others=", ".join(map(str, others)), n=last)
    return game.say("card_worth", n=last)
