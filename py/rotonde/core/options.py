"""The options of a game: their values, and the reading of what a user asks for."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from rotonde.core.errors import BadInput, quoted
from rotonde.core.messages import say

Value: TypeAlias = bool | int | str

_SPELLINGS = {"1": True, "yes": True, "on": True, "0": False, "no": False, "off": False}


def spelled(value: Value) -> str:
    """A value as it stands in an address or on a command line."""
    return str(value).lower()


class Option(NamedTuple):
    name: str
    values: tuple[Value, ...]
    default: Value
    #: Shown at once on the set-up screen, and in a saved game's title.
    main: bool = False
    #: The numbers of players that a value needs, for those values that do not suit every table.
    needs: Mapping[Value, tuple[int, ...]] = MappingProxyType({})
    #: In a game that all play together: 1 if a greater value makes it harder to win, -1 if easier.
    hardens: int = 0

    def values_for(self, players: Value) -> tuple[Value, ...]:
        return tuple(value for value in self.values if players in self.needs.get(value, (players,)))

    def check(self, value: object) -> Value:
        # Types are compared too, because True == 1 == 1.0.
        for good in self.values:
            if type(value) is type(good) and value == good:
                return good
        choices = ", ".join(str(good) for good in self.values)
        raise BadInput(say("core.bad.option_value", name=self.name, value=quoted(value), choices=choices))

    def parse(self, text: str) -> Value:
        word = text.strip().lower()
        for good in self.values:
            if word == spelled(good) or _SPELLINGS.get(word) is good:
                return good
        return self.check(text)


def find(schema: Sequence[Option], name: str) -> Option:
    for option in schema:
        if option.name == name:
            return option
    choices = ", ".join(option.name for option in schema)
    raise BadInput(say("core.bad.option", name=quoted(name), choices=choices))


def settle(schema: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the one given, or its default, or else the first that suits the table."""
    chosen = {name: find(schema, name).check(value) for name, value in given.items()}
    players = chosen.get(schema[0].name, schema[0].default)
    settled = {}
    for option in schema:
        good = option.values_for(players)
        value = chosen.get(option.name, option.default if option.default in good else good[0])
        if value not in good:
            name, choices = option.name, ", ".join(map(str, good))
            raise BadInput(
                say("core.bad.option_table", name=name, value=quoted(value), n=players, choices=choices)
            )
        settled[option.name] = value
    return settled


def fitted(schema: Sequence[Option], given: Mapping[str, Value]) -> dict[str, Value]:
    """The values given, without those that do not suit the number of players."""
    players = given.get(schema[0].name, schema[0].default)
    return {name: value for name, value in given.items() if value in find(schema, name).values_for(players)}


def parse(schema: Sequence[Option], given: Mapping[str, str]) -> dict[str, Value]:
    """The values of options that were given as text."""
    return {name: find(schema, name).parse(text) for name, text in given.items()}
