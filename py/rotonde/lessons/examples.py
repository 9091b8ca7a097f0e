"""Our own lessons, in `rules/<id>/examples/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from rotonde.core.errors import BadInput, quoted
from rotonde.core.files import RULES
from rotonde.core.messages import say
from rotonde.core.reading import Json
from rotonde.games import registry

if TYPE_CHECKING:
    from rotonde.lessons.lesson import Lesson

#: The example with which each game's guided first game begins.
GUIDE = "first-game"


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


def table(game_id: str, name: str) -> Json:
    if not names(game_id):
        raise BadInput(say("ui.example.none", game=game_id))
    if name not in names(game_id):
        raise BadInput(say("ui.example.unknown", name=quoted(name), choices=", ".join(names(game_id))))
    return tomllib.loads((_folder(game_id) / f"{name}.toml").read_text("utf-8"))


@cache
def load(game_id: str, name: str) -> "Lesson":
    # Imported late, so that no game waits for it.
    from rotonde.lessons.lesson import Lesson

    return Lesson.read(table(game_id, name))


def guide(game_id: str) -> list[str]:
    """The names of the parts of the guided first game, in order."""
    parts = [GUIDE] if guide_address(game_id) else []
    while parts and (following := load(game_id, parts[-1]).next) is not None:
        parts.append(following)
    return parts
