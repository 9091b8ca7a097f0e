"""A lesson's file, in TOML. Each fault names its line."""

import re
import tomllib
from bisect import bisect_left
from typing import Any

import tomli_w

from rotonde.core.decoding import decode
from rotonde.core.entries import BadEntry, Path
from rotonde.core.errors import BadInput
from rotonde.core.messages import say
from rotonde.core.reading import MAX_DEPTH, Json
from rotonde.lessons import script
from rotonde.lessons.lesson import Lesson
from rotonde.lessons.step import MAX_FILE_BYTES

#: A key of many parts takes time that grows as the square of their number.
_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*){{{MAX_DEPTH}}}""")
_LINE = re.compile(r"at line (\d+)")
#: What may end a file that was cut after some line.
_ENDINGS = ("", "]", "]]", "]}", "]}]", '"""', "'''", '"""]')
#: In characters: how much of a file is searched for a fault's line. An own set comes last.
_SEARCHED = 60_000


class Unplayable(BadInput):
    """The file's position is possible, but a step is at fault. The workshop can mend it."""

    lesson: Lesson


def write(lesson: Lesson) -> str:
    """Each step is a section of its own, however short."""
    table = lesson.write()
    steps, own_set = table.pop("steps"), table.pop("set", None)
    sections = [
        tomli_w.dumps(table, indent=2),
        *(f"[[steps]]\n{tomli_w.dumps(step, indent=2)}" for step in steps),
    ]
    if own_set:
        sections.append(tomli_w.dumps({"set": own_set}, multiline_strings=True))
    return "\n".join(sections)


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(say("lesson.file.too_large", limit=MAX_FILE_BYTES // 10**6))


def read(content: bytes) -> Lesson:
    """A lesson that can be followed to its end."""
    check_size(len(content))
    try:
        text = re.sub(r"\r\n?", "\n", decode(content))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise BadInput(say("lesson.file.not_text"))
    table, lesson = _parse(text), None
    try:
        read = Lesson.read(table)
        read.start()
        lesson = read
        return script.check(lesson)
    except BadEntry as fault:
        line = _line_of(text, table, fault.path)
        told = say("lesson.file.at", n=line, cause=fault.message) if line else fault.message
        if lesson is None:
            raise BadInput(told) from None
        error = Unplayable(told)
        error.lesson = lesson._replace(next=None)
        raise error from None


def _parse(text: str) -> Json:
    if deep := _DEEP_KEY.search(text):
        nested = say("core.bad.nested", limit=MAX_DEPTH)
        raise BadInput(say("lesson.file.at", n=text.count("\n", 0, deep.start()) + 1, cause=nested))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        lines, found = text.split("\n"), _LINE.search(str(error))
        number = int(found[1]) if found else len(text.rstrip().split("\n"))
        is_curly = re.search(r"[=\[,]\s*[“”«‘’]|^\s*[“«]", lines[number - 1])
        is_twice = re.search("overwrite|twice|Duplicate", str(error))
        if "\u00a0" in lines[number - 1].partition('"')[0]:
            raise BadInput(say("lesson.file.at", n=number, cause=say("lesson.file.no_break"))) from None
        cause = "curly" if is_curly else "twice" if is_twice else "syntax" if found else "unfinished"
        raise BadInput(say("lesson.file.at", n=number, cause=say(f"lesson.file.{cause}"))) from None
    except RecursionError:
        raise BadInput(say("core.bad.nested", limit=MAX_DEPTH)) from None
    except ValueError:
        raise BadInput(say("core.bad.number")) from None


def _depth(table: Any, path: Path) -> int:
    """How much of a path leads to something."""
    for depth, word in enumerate(path):
        is_there = (
            word in range(len(table))
            if isinstance(table, list)
            else isinstance(table, dict) and word in table
        )
        if not is_there:
            return depth
        table = table[word]
    return len(path)


def _line_of(text: str, table: Json, path: Path) -> int | None:
    """The first line after which the file holds this entry. The parser keeps no lines."""
    lines, depth = text[:_SEARCHED].split("\n"), _depth(table, path)

    def holds(count: int) -> bool:
        for ending in _ENDINGS:
            try:
                return _depth(tomllib.loads("\n".join([*lines[:count], ending])), path) == depth
            except tomllib.TOMLDecodeError:
                continue
        return False

    count = bisect_left(range(len(lines) + 1), True, key=holds)
    return count if depth and count <= len(lines) else None
