"""Checked reading of JSON that comes from outside. Each fault names the field it is in."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from rotonde.core.errors import BadInput, quoted
from rotonde.core.messages import say

#: JSON data: dicts, lists, strings, numbers, booleans and None.
Json: TypeAlias = dict[str, Any]

MAX_DEPTH = 20

_T = TypeVar("_T")
_BRACKETS = re.compile(r"[\[\]{}]")


def parse_json(text: str) -> object:
    """Like `json.loads`, but deep nesting is refused before it can exhaust the stack."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = 0
    for bracket in _BRACKETS.findall(outside_strings):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise BadInput(say("core.bad.nested", limit=MAX_DEPTH))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(say("core.bad.json", line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise BadInput(say("core.bad.number")) from None


def check_version(version: int, known: int) -> None:
    if version > known:
        raise BadInput(say("core.bad.newer", version=version, known=known))


class Field:
    """A value of unknown shape, and the path that leads to it."""

    __slots__ = ("path", "value")

    def __init__(self, value: object, path: str) -> None:
        self.value = value
        self.path = path

    def __getitem__(self, name: str) -> "Field":
        table = self.table()
        if name not in table:
            raise BadInput(say("core.bad.missing", field=f"{self.path}.{name}"))
        return Field(table[name], f"{self.path}.{name}")

    def fault(self) -> BadInput:
        return BadInput(say("core.bad.field", field=self.path, value=quoted(self.value)))

    def require(self, holds: object) -> None:
        if not holds:
            raise self.fault()

    def table(self) -> Json:
        if not isinstance(self.value, dict):
            raise self.fault()
        return self.value

    def items(self, least: int, most: int | None = None) -> list["Field"]:
        """The entries of a list of `least` to `most` entries, or of exactly `least`."""
        value = self.value
        if not isinstance(value, list | tuple) or not least <= len(value) <= (most or least):
            raise self.fault()
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(value)]

    def integer(self, low: int, high: int) -> int:
        if type(self.value) is not int or not low <= self.value <= high:
            raise self.fault()
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.fault()
        return self.value

    def text(self, longest: int = 200) -> str:
        if not isinstance(self.value, str) or len(self.value) > longest:
            raise self.fault()
        return self.value

    def among(self, names: Sequence[str]) -> int:
        """The place of this name in `names`."""
        self.require(self.text() in names)
        return names.index(self.text())

    def lookup(self, table: Mapping[str, _T]) -> _T:
        self.require(self.text() in table)
        return table[self.text()]
