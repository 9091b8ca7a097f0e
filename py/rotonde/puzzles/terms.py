"""What a link holds before its position. Its `Terms` can be read without the game's code."""

from collections.abc import Mapping
from typing import NamedTuple

from rotonde.core.errors import BadInput
from rotonde.core.game import Game
from rotonde.core.letters import is_showable
from rotonde.core.messages import say
from rotonde.core.options import Value
from rotonde.puzzles.digits import Packer, Unpacker, impossible

GRADES = range(1, 6)
MAX_TITLE = 60

_MOST_TURNS = 9
#: Room for the options, values and component sets that later releases add at the end of their lists.
_ROOM = 32


def checked_text(text: str) -> str:
    if not all(map(is_showable, text)):
        raise BadInput(say("puzzle.bad.title"))
    return text


def checked_title(title: str) -> str:
    title = " ".join(title.split())
    if len(title) > MAX_TITLE:
        raise BadInput(say("puzzle.bad.long_title", limit=MAX_TITLE, n=len(title)))
    return checked_text(title)


class Terms(NamedTuple):
    turns: int
    par: int = 0
    #: Whether the solver showed that nothing beats par. If not, par is the best that it found.
    proven: bool = False
    difficulty: int = GRADES[0]
    title: str = ""

    def pack(self, out: Packer) -> None:
        out.number(self.turns - 1, _MOST_TURNS)
        out.whole(self.par)
        out.flag(self.proven)
        out.one_of(self.difficulty, GRADES)
        out.text(self.title, MAX_TITLE)

    @classmethod
    def unpack(cls, source: Unpacker) -> "Terms":
        turns, par, proven = source.number(_MOST_TURNS) + 1, source.whole(), source.flag()
        return cls(turns, par, proven, source.one_of(GRADES), checked_title(source.text(MAX_TITLE)))


def pack_game(game: Game, out: Packer) -> None:
    out.number(game.component_sets.index(game.component_set), _ROOM)
    out.numbers((option.values.index(game.options[option.name]) for option in game.schema), _ROOM, _ROOM)


def unpack_game(kind: type[Game], source: Unpacker) -> Game:
    """An option that is newer than the link takes its default."""
    component_set, choices = source.number(_ROOM), source.numbers(_ROOM, _ROOM)
    if component_set >= len(kind.component_sets):
        raise BadInput(say("core.bad.components", name=component_set + 1))
    pairs = list(zip(kind.schema, choices, strict=False))
    if len(pairs) < len(choices) or any(choice >= len(option.values) for option, choice in pairs):
        raise impossible()
    options: Mapping[str, Value] = {option.name: option.values[choice] for option, choice in pairs}
    return kind(options, kind.component_sets[component_set])
