"""The examples of `rules/<id>/examples/`, as `docs/examples.md` describes them."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rotonde.core.errors import BadInput, quoted
from rotonde.core.files import RULES
from rotonde.core.french import spaced
from rotonde.core.game import State
from rotonde.core.messages import Message, named, say
from rotonde.core.moves import Move
from rotonde.core.reading import Json
from rotonde.games import registry

#: The example with which each game's guided first game begins.
GUIDE = "first-game"


class Step(NamedTuple):
    #: Shown before its moves are played.
    caption: Message
    moves: tuple[Move, ...]
    #: Whether the reader is asked to play them.
    is_to_try: bool


class Example(NamedTuple):
    game_id: str
    name: str
    title: Message
    steps: tuple[Step, ...]
    #: The name of the example that goes on from it.
    next: str | None
    data: Json

    @property
    def viewer(self) -> int:
        return int(self.data.get("viewer", 0))

    def start(self) -> State:
        data, game = self.data, registry.make(self.game_id, self.data.get("options", {}))
        state = game.start(data.get("seed", 0))
        if "position" in data:
            scenario = registry.manifest(self.game_id).scenario
            assert scenario is not None
            # Reading it back checks that it could occur.
            state = game.load(scenario()(state, data["position"]).dump())
        for move in data.get("before", ()):
            state.play(move)
        return state


def address(game_id: str, name: str = GUIDE) -> str:
    return f"#/example/{game_id}/{name}"


def _folder(game_id: str) -> Path:
    registry.manifest(game_id)
    return RULES / game_id / "examples"


def guide_address(game_id: str) -> str | None:
    """None until the game's guided first game is written."""
    return address(game_id) if (_folder(game_id) / f"{GUIDE}.toml").is_file() else None


def names(game_id: str) -> list[str]:
    folder = _folder(game_id)
    return sorted(path.stem for path in folder.glob("*.toml")) if folder.is_dir() else []


def _words(pair: list[str]) -> Message:
    english, french = pair
    return named(english, spaced(french))


@cache
def load(game_id: str, name: str) -> Example:
    if not names(game_id):
        raise BadInput(say("ui.example.none", game=game_id))
    if name not in names(game_id):
        raise BadInput(say("ui.example.unknown", name=quoted(name), choices=", ".join(names(game_id))))
    data = tomllib.loads((_folder(game_id) / f"{name}.toml").read_text("utf-8"))
    steps = tuple(
        Step(_words(step["say"]), tuple(map(Move.parse, step.get("moves", ()))), step.get("try", False))
        for step in data["steps"]
    )
    return Example(game_id, name, _words(data["title"]), steps, data.get("next"), data)


def guide(game_id: str) -> list[Example]:
    """The parts of the guided first game, in order."""
    parts = [load(game_id, GUIDE)] if guide_address(game_id) else []
    while parts and parts[-1].next is not None:
        parts.append(load(game_id, parts[-1].next))
    return parts
