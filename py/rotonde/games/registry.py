"""The list of games. A game's code is imported only when it is asked for."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING

from rotonde.core.errors import BadInput, quoted
from rotonde.core.game import Game
from rotonde.core.messages import say
from rotonde.core.reading import Field

if TYPE_CHECKING:
    from rotonde.puzzles.puzzle import Kind

#: Each package offers `game.GAME`, `board.BOARD` and `puzzle.SOLO`: a `Game`, a `Board` and a `Solo` class.
PACKAGES = {
    "convoi": "rotonde.games.convoi",
    "france": "rotonde.games.france",
    "fracht": "rotonde.games.fracht",
    "hellrail": "rotonde.games.hellrail",
    "express": "rotonde.games.express",
    "express01": "rotonde.games.express01",
}


def package(game_id: object) -> str:
    if not isinstance(game_id, str) or game_id not in PACKAGES:
        raise BadInput(say("core.bad.game", value=quoted(game_id), choices=", ".join(PACKAGES)))
    return PACKAGES[game_id]


def game_type(game_id: object) -> type[Game]:
    found: type[Game] = import_module(f"{package(game_id)}.game").GAME
    return found


def solo_type(game_id: object) -> "Kind":
    found: Kind = import_module(f"{package(game_id)}.puzzle").SOLO
    return found


def make(game_id: object, options: Mapping[str, object]) -> Game:
    return game_type(game_id)(options)


def from_heading(stored: Field) -> Game:
    """The game that a record or a position belongs to."""
    return game_type(stored["game"].value)(stored["options"].table(), stored["components"].text())
