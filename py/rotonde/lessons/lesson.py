"""A lesson: a position and its steps. Its file, link and draft hold the table of `docs/lessons.md`."""

from typing import NamedTuple

from rotonde.core import options
from rotonde.core.entries import BadEntry, Entry
from rotonde.core.errors import BadInput, IllegalMove
from rotonde.core.game import Game, Line, State
from rotonde.core.limits import MAX_SEED
from rotonde.core.messages import say
from rotonde.core.reading import Field, Json, check_version
from rotonde.games import registry
from rotonde.lessons.step import MAX_STEPS, MAX_TITLE, Step, Text, read_line, read_text, written_line

VERSION = 1
#: What a lesson that names no set was written with, whichever is the default by now.
_FIRST_SET = "set1"
_GAME_KEYS = ("game", "options", "components", "set", "revision")


class Lesson(NamedTuple):
    game: Game
    #: It deals whatever `position` leaves unsaid.
    seed: int = 0
    #: A table for the game's `Scenario`. None is the game's true opening.
    position: Json | None = None
    title: Text = ""
    steps: tuple[Step, ...] = (Step(),)
    #: The reader's seat.
    viewer: int = 0
    #: Played before the first step.
    before: Line = ()
    #: The name of the example that goes on from it.
    next: str | None = None

    @classmethod
    def read(cls, data: object) -> "Lesson":
        """Only its shape is checked. `script.check` plays it through."""
        entry = Entry(data)
        version = entry["version"].integer(1, 10**6, default=VERSION)
        try:
            check_version(version, VERSION)
        except BadInput as error:
            raise entry["version"].fault(error.message) from None
        entry.only("version", *_GAME_KEYS, "title", "seed", "position", "viewer", "before", "next", "steps")
        game = _read_game(entry)
        return cls(
            game=game,
            seed=entry["seed"].integer(0, MAX_SEED, default=0),
            position=entry["position"].table() if entry["position"].is_given else None,
            title=read_text(entry["title"], MAX_TITLE),
            steps=tuple(map(Step.read, entry["steps"].items(MAX_STEPS))) or (Step(),),
            viewer=entry["viewer"].integer(0, game.players - 1, default=0),
            before=read_line(entry["before"]),
            next=entry["next"].text() if entry["next"].is_given else None,
        )

    def write(self) -> Json:
        game = self.game
        usual = options.settle(game.schema_for(game.box), {"players": game.players})
        data = {
            "version": VERSION,
            "game": game.id,
            "revision": game.revision,
            "components": None if game.own_set or game.box == _FIRST_SET else game.box,
            "title": self.title,
            "seed": self.seed,
            "viewer": self.viewer,
            "before": written_line(self.before),
            "next": self.next,
            "options": {k: v for k, v in game.options.items() if k == "players" or v != usual[k]},
        }
        position = {} if self.position is None else {"position": self.position}
        steps = [step.write() for step in self.steps]
        return (
            {key: value for key, value in data.items() if value}
            | position
            | {"steps": steps}
            | game.carried()
        )

    def arranged(self) -> State:
        """The position, before any move."""
        opening = self.game.start(self.seed)
        if self.position is None:
            return opening
        entry = Entry(self.position, "position")
        try:
            return registry.scenario(self.game.id).arrange(opening, entry)
        except BadEntry:
            raise
        except BadInput as error:
            raise entry.fault(say("lesson.bad.position", cause=error.message)) from None

    def start(self) -> State:
        """The position at the first step."""
        state = self.arranged()
        for place, move in enumerate(self.before):
            try:
                state.play(move)
            except IllegalMove as error:
                told = say("lesson.bad.before", move=str(move), cause=error.message)
                raise BadEntry(told, ("before", place)) from None
        return state


def _read_game(entry: Entry) -> Game:
    game_id, at = entry["game"].name(registry.MANIFESTS), entry["set"]
    try:
        own = registry.stored_set(game_id, Field(at.value, "set")) if at.is_given else None
        at = entry["components"]
        box = own or (at.name(registry.game_type(game_id).component_sets) if at.is_given else _FIRST_SET)
        schema = registry.game_type(game_id).schema_for(box)
        for name, at in entry["options"].pairs(len(schema)):
            options.find(schema, name.value).check(at.value)
        at = entry["options"]
        game = registry.make(game_id, at.table(), box)
        at = entry["revision"]
        return game.under(at.integer(1, 10**6, default=game.revision))
    except BadEntry:
        raise
    except BadInput as error:
        raise at.fault(error.message) from None
