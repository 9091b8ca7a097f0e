"""What a game's effects can bring about under its options, beyond what laying and driving do."""

from collections.abc import Collection
from typing import NamedTuple

from rotonde.games.railcards.geometry import NONE


class Scope(NamedTuple):
    #: Those that a player can get.
    tokens: Collection[str] = ()
    #: The stations that a card can close.
    closable: Collection[int] = ()
    #: Whether a rail card can be taken away, which may leave others apart from the rest.
    lifts_cards: bool = False
    #: Whether a rail card can be turned on the one that it covers.
    turns_cards: bool = False
    shows_hands: bool = False
    pillages: bool = False
    #: The station in which a wagon can be coupled that is bound for that very station.
    barring: int = NONE
