"""A lesson's code, `1.GAME.DIGITS`. The body is its table, as JSON, deflated."""

import json
import zlib
from functools import cache

from rotonde.core import codes
from rotonde.core.codes import LESSONS
from rotonde.core.errors import BadInput
from rotonde.core.files import PACKAGE
from rotonde.core.limits import MAX_BYTES
from rotonde.core.messages import say
from rotonde.core.reading import check_version, parse_json
from rotonde.lessons.lesson import Lesson

VERSION = 1
#: So many bytes make so many digits. One number for the whole body would take time that grows as its square.
_BYTES, _DIGITS = 32, 43
#: Deflate with no header or checksum of its own.
_RAW = -15


@cache
def _dictionary() -> bytes:
    """What lessons often say, which a link need only point to. Stored links depend on every byte of it."""
    return "".join((PACKAGE / "lessons" / "dictionary.txt").read_text("utf-8").splitlines()).encode()


def _width(size: int) -> int:
    return -(-size * _DIGITS // _BYTES)


def write(lesson: Lesson) -> str:
    table = {key: value for key, value in lesson.write().items() if key not in ("version", "game")}
    deflater = zlib.compressobj(9, wbits=_RAW, zdict=_dictionary())
    text = json.dumps(table, separators=(",", ":"), ensure_ascii=False)
    packed = deflater.compress(text.encode()) + deflater.flush()
    blocks = (packed[at : at + _BYTES] for at in range(0, len(packed), _BYTES))
    body = "".join(codes.spell(int.from_bytes(block), _width(len(block))) for block in blocks)
    return LESSONS.write(VERSION, lesson.game.id, body)


def address(lesson: Lesson) -> str:
    return LESSONS.route + write(lesson)


def label(text: str) -> str:
    """A short name for the code that a text holds."""
    return LESSONS.label(LESSONS.write(*LESSONS.read(text)))


def read(text: object) -> Lesson:
    """From a code, or from any text that holds a lesson's address. Only its shape is checked."""
    version, game_id, body = LESSONS.read(text)
    check_version(version, VERSION)
    blocks = (body[at : at + _DIGITS] for at in range(0, len(body), _DIGITS))
    inflater = zlib.decompressobj(_RAW, _dictionary())
    try:
        packed = b"".join(codes.value(block).to_bytes(len(block) * _BYTES // _DIGITS) for block in blocks)
        content = inflater.decompress(packed, MAX_BYTES).decode()
    except (zlib.error, OverflowError, UnicodeDecodeError):
        raise BadInput(say("lesson.bad.altered")) from None
    if not (inflater.eof and isinstance(table := parse_json(content), dict)):
        raise BadInput(say("lesson.bad.altered"))
    return Lesson.read(table | {"version": version, "game": game_id})
