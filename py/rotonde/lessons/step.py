"""A step of a lesson, and an author's words. It is plain data, which screens may hold."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from rotonde.core.entries import Entry
from rotonde.core.errors import UnreadableMove
from rotonde.core.french import spaced
from rotonde.core.game import Line
from rotonde.core.letters import is_showable
from rotonde.core.messages import Message, named
from rotonde.core.moves import MAX_MOVE_LENGTH, Move
from rotonde.core.reading import Json

#: In characters: a title, a caption, and a hint or a reply.
MAX_TITLE, MAX_CAPTION, MAX_REPLY = 80, 400, 200
MAX_STEPS = 50
#: A user's own set may take two of these megabytes.
MAX_FILE_BYTES = 3 * 10**6
#: Of one step: its moves, its other answers, and its marks of each kind.
MAX_MOVES, MAX_ANSWERS, MAX_MARKS = 100, 8, 20

#: Words for readers of either language, or else the English and the French. One of those may be empty.
Text: TypeAlias = str | tuple[str, str]

#: Unlike other white space, these are the author's own typography.
_NO_BREAK = "\u00a0\u202f"
_NOT_XML = "\ufffe\uffff"


def tidied(text: str, longest: int | None = None) -> str:
    """On one line, and without what cannot be shown. It is cut last, since a letter may become two."""
    kept = [
        " " if letter.isspace() and letter not in _NO_BREAK else letter
        for letter in unicodedata.normalize("NFC", text)
        if letter.isspace() or (is_showable(letter) and letter not in _NOT_XML)
    ]
    return " ".join(filter(None, "".join(kept).split(" ")))[:longest].rstrip(" ")


def _fitting(entry: Entry, longest: int) -> str:
    """Indentation and line breaks do not count."""
    return Entry(tidied(entry.text(20 * longest)), *entry.path).text(longest)


def read_text(entry: Entry, longest: int) -> Text:
    if isinstance(entry.value, list | tuple):
        english, french = (_fitting(part, longest) for part in entry.items(2, least=2))
        return (english, french) if english or french else ""
    return _fitting(entry, longest) if entry.is_given else ""


def worded(text: Text) -> Message:
    """A reader whose language is missing gets the other."""
    if isinstance(text, str):
        return named(text, text)
    english, french = text[0], spaced(text[1])
    return named(english or french, french or english)


def read_line(entry: Entry) -> Line:
    def move(item: Entry) -> Move:
        try:
            return Move.parse(item.text(MAX_MOVE_LENGTH))
        except UnreadableMove as error:
            raise item.fault(error.message) from None

    return tuple(map(move, entry.items(MAX_MOVES)))


def written_line(line: Line) -> list[str]:
    return [str(move) for move in line]


def _places(entry: Entry, most: int = MAX_MARKS, least: int = 0) -> tuple[str, ...]:
    return tuple(item.text() for item in entry.items(most, least))


class Step(NamedTuple):
    #: Shown before its moves are played.
    say: Text = ""
    moves: Line = ()
    #: Whether the reader is asked to play them.
    is_task: bool = False
    #: Of a task: other answers that are accepted, a hint, and the reply to any other move.
    also: tuple[Line, ...] = ()
    hint: Text = ""
    wrong: Text = ""
    #: Places of the board, by name.
    highlights: tuple[str, ...] = ()
    arrows: tuple[tuple[str, ...], ...] = ()
    frame: tuple[str, ...] = ()

    @classmethod
    def read(cls, entry: Entry) -> "Step":
        """`refused` and `expect` are claims of our own examples, which only the tests check."""
        task, marks = ("try", "also", "hint", "wrong"), ("highlights", "arrows", "frame")
        entry.only("say", "moves", *task, *marks, "refused", "expect")
        return cls(
            say=read_text(entry["say"], MAX_CAPTION),
            moves=read_line(entry["moves"]),
            is_task=entry["try"].flag(),
            also=tuple(filter(None, map(read_line, entry["also"].items(MAX_ANSWERS)))),
            hint=read_text(entry["hint"], MAX_REPLY),
            wrong=read_text(entry["wrong"], MAX_REPLY),
            highlights=_places(entry["highlights"]),
            arrows=tuple(_places(arrow, 2, 2) for arrow in entry["arrows"].items(MAX_MARKS)),
            frame=_places(entry["frame"]),
        )

    def write(self) -> Json:
        data = {
            "say": self.say,
            "moves": written_line(self.moves),
            "try": self.is_task,
            "also": [written_line(line) for line in self.also if line],
            "hint": self.hint,
            "wrong": self.wrong,
            "highlights": self.highlights,
            "arrows": self.arrows,
            "frame": self.frame,
        }
        return {key: value for key, value in data.items() if value}

    @property
    def caption(self) -> Message:
        return worded(self.say)

    @property
    def marked(self) -> Sequence[str]:
        return [*self.highlights, *(end for arrow in self.arrows for end in arrow)]
