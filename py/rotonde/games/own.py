"""Users' own sets, for any game. Only those who have one need wait for this to be imported."""

import os
from collections.abc import Mapping
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path

from rotonde.components import files, sets
from rotonde.components.report import Report
from rotonde.components.tables import Kit
from rotonde.core.errors import BadInput, quoted
from rotonde.core.messages import say
from rotonde.core.reading import Field
from rotonde.core.sets import OwnSet
from rotonde.games import registry


def kit(game_id: str) -> Kit:
    found: Kit = import_module(f"{registry.package(game_id)}.tables").KIT
    return found


def check(path: object, game_id: str = "") -> Report:
    """Of a folder or a zip."""
    if not isinstance(path, str | os.PathLike) or not path:
        raise BadInput(say("components.fault.no_folder", path=quoted(path)))
    return sets.check(partial(files.from_path, Path(path)), kit, game_id)


def check_texts(texts: Mapping[str, str], game_id: str) -> Report:
    return sets.check(lambda _: files.encoded(texts), kit, game_id)


def check_drop(dropped: files.Drop, game_id: str, base: OwnSet | None) -> Report:
    """Files dropped on the site. Edited ones are laid over `base`, or else over the built-in set."""
    return sets.check(
        lambda report: sets.completed(kit(game_id), files.from_drop(dropped, report), base), kit, game_id
    )


def load(path: object, game_id: str) -> OwnSet:
    return sets.accepted(check(path, game_id), game_id)


def read(stored: Field, game_id: str) -> OwnSet:
    """A set that a position or a record carries. It comes from outside, and is checked as files are."""
    return _read(tuple((name, stored[name].text(files.MAX_BYTES)) for name in stored.table()), game_id)


# The thinking worker is sent the same set with every job.
@lru_cache(maxsize=4)
def _read(texts: tuple[tuple[str, str], ...], game_id: str) -> OwnSet:
    return sets.accepted(check_texts(dict(texts), game_id), game_id)
