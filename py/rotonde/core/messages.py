"""Messages: a key and its arguments, put into words only when a reader's language is known.

A key's first word names its file: `text/<word>.toml` in the package, or `rules/<word>/text.toml` for a
game. Each entry is `[English, French]`. `{n}` stands for an argument, and `{n|card|cards}` for the
singular or plural that goes with it, and `{n:A}` for a number as a letter.
In French, `de {town}` and `à {town}` elide and contract by themselves.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias, cast

from rotonde.core import french
from rotonde.core.files import PACKAGE, RULES

LANGUAGES = ("en", "fr")
PLACEHOLDER = re.compile(r"\{(\w+)(?::A|\|([^|}]*)\|([^|}]*))?\}")
_GAP = re.compile(french.PREPOSITION + PLACEHOLDER.pattern)

Argument: TypeAlias = "int | str | Message"


class Message(NamedTuple):
    """Something to say. As JSON it is `[key, arguments]`."""

    key: str
    args: Mapping[str, "Argument"]

    def text(self, lang: str = "en") -> str:
        if not self.key:
            return str(self.args.get(lang, ""))
        entry = catalogue(self.key.partition(".")[0]).get(self.key)
        if entry is None:
            return unknown_key(self.key)
        template = entry[LANGUAGES.index(lang)]
        if "{" not in template:
            return template

        def fill(found: re.Match[str]) -> str:
            preposition, name, one, many = found.groups()
            value = self.args.get(name, "")
            if one is not None:
                filled = one if value == 1 or (value == 0 and lang == "fr") else many
            elif isinstance(value, int) and found[0].endswith(":A}"):
                filled = letters(value)
            else:
                filled = value.text(lang) if isinstance(value, Message) else str(value)
            return french.after(preposition, filled)

        return _GAP.sub(fill, template)


def letters(number: int) -> str:
    """A for 1, Z for 26, then AA. Any number outside 1 to 702 stays as it is."""
    if not 0 < number <= 26 * 27:
        return str(number)
    first, last = divmod(number - 1, 26)
    return chr(64 + first) * bool(first) + chr(65 + last)


def unknown_key(key: str) -> str:
    """What is shown for a key that has no words: a stored log may outlive one. Tests make it raise."""
    return key


def say(key: str, /, **args: Argument) -> Message:
    return Message(key, args)


def named(english: str, french: str) -> Message:
    """A name that comes with the components, such as a town's."""
    return Message("", {"en": english, "fr": french})


def seat_name(seat: int) -> Message:
    return say("core.seat", n=seat + 1)


def listing(items: Sequence[Message]) -> Message:
    """The items, of which there is at least one, with commas between them."""
    return named(*(", ".join(item.text(lang) for item in items) for lang in LANGUAGES))


@cache
def catalogue(namespace: str) -> dict[str, tuple[str, str]]:
    """Every entry of one text file, under its full key."""
    if namespace.isalnum():
        for path in (PACKAGE / "text" / f"{namespace}.toml", RULES / namespace / "text.toml"):
            if path.is_file():
                return dict(_entries(namespace, tomllib.loads(path.read_text("utf-8"))))
    return {}


def _entries(prefix: str, table: Mapping[str, object]) -> Iterator[tuple[str, tuple[str, str]]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _entries(f"{prefix}.{name}", value)
        else:
            en, fr = cast("list[str]", value)
            yield f"{prefix}.{name}", (en, french.spaced(fr))
