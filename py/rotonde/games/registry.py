"""The list of games. A game's code is imported only when it is asked for."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, cast

from rotonde.core.errors import BadInput, quoted
from rotonde.core.game import Game, State
from rotonde.core.messages import say
from rotonde.core.reading import Field
from rotonde.core.sets import OWN, Box, OwnSet
from rotonde.games import convoi, express, express01, fracht, france, hellrail
from rotonde.games.manifest import Manifest, S, Selection

if TYPE_CHECKING:
    from rotonde.components.custom_sets import CustomSets
    from rotonde.components.tables import Kit
    from rotonde.core.scenario import Scenario
    from rotonde.core.strategy import Strategy
    from rotonde.puzzles.solo import Solo
    from rotonde.ui.editor import Editor


def _entry(listed: Manifest[S, Selection]) -> tuple[str, Manifest[State, object]]:
    """Generic code gives a game only the states and selections that came from it, so their types can go."""
    return listed.id, cast("Manifest[State, object]", listed)


#: In the order of the home page.
MANIFESTS = dict(
    [
        _entry(convoi.MANIFEST),
        _entry(france.MANIFEST),
        _entry(fracht.MANIFEST),
        _entry(hellrail.MANIFEST),
        _entry(express.MANIFEST),
        _entry(express01.MANIFEST),
    ]
)


def manifest(game_id: object) -> Manifest[State, object]:
    if not isinstance(game_id, str) or game_id not in MANIFESTS:
        raise BadInput(say("core.bad.game", value=quoted(game_id), choices=", ".join(MANIFESTS)))
    return MANIFESTS[game_id]


def with_puzzles() -> list[str]:
    return [listed.id for listed in MANIFESTS.values() if listed.puzzles]


def with_tables() -> list[str]:
    return [listed.id for listed in MANIFESTS.values() if listed.tables]


def with_editors() -> list[str]:
    return [listed.id for listed in MANIFESTS.values() if listed.editor]


def scenario(game_id: str) -> Scenario[State]:
    listed = manifest(game_id)
    if listed.scenario is None:
        raise BadInput(say("core.bad.no_editor", game=listed.id))
    return listed.scenario()


def editor_type(game_id: str) -> type[Editor[State, object]]:
    listed = manifest(game_id)
    if listed.editor is None:
        raise BadInput(say("core.bad.no_editor", game=listed.id))
    return listed.editor()


def game_type(game_id: object) -> type[Game]:
    return manifest(game_id).game()


@cache
def strategy(game_id: str) -> Strategy[State]:
    return manifest(game_id).strategy()


def having_puzzles(game_id: object) -> str:
    """The same id, once checked. None of the game's code is imported."""
    listed = manifest(game_id)
    if listed.puzzles is None:
        raise BadInput(say("core.bad.no_puzzles", game=listed.id))
    return listed.id


def solo_type(game_id: object) -> type[Solo[State]]:
    puzzles = MANIFESTS[having_puzzles(game_id)].puzzles
    assert puzzles is not None
    return puzzles()


@cache
def kit(game_id: str) -> Kit:
    listed = manifest(game_id)
    if listed.tables is None:
        raise BadInput(say("core.bad.no_tables", game=listed.id))
    return listed.tables()


@cache
def custom_sets() -> CustomSets:
    """Only those who have a set of their own need wait for this to be imported."""
    from rotonde.components.custom_sets import CustomSets

    return CustomSets(kit)


def make(game_id: object, options: Mapping[str, object], box: Box | None = None) -> Game:
    return game_type(game_id)(options, box)


def own_set(game_id: object, path: object) -> OwnSet:
    """A user's set, from its folder or its zip."""
    return custom_sets().load(path, manifest(game_id).id)


def stored_set(game_id: object, stored: Field) -> OwnSet:
    return custom_sets().read(stored, manifest(game_id).id)


def from_heading(stored: Field) -> Game:
    """The game that a record or a position belongs to."""
    game_id, name = stored["game"].value, stored["components"].text()
    box = stored_set(game_id, stored["set"]) if name.startswith(OWN) else name
    game = make(game_id, stored["options"].table(), box)
    stored["components"].require(game.component_set == name)
    return game.under(stored["revision"].integer(1, 10**6)) if "revision" in stored.table() else game
