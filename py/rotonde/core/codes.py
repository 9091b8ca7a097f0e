"""Codes that survive mail: `NUMBER.GAME.DIGITS`, and how to find one in a link that has travelled.

The digits are in base 62. The first few give the length of the rest, six a checksum, and the others the body.
"""

import re
import string
import zlib
from typing import NamedTuple
from urllib.parse import unquote

from rotonde.core.errors import BadInput, TooLong
from rotonde.core.messages import say

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_BASE = len(_DIGITS)
_CHECKSUM = 6
#: What mail adds where it wraps a line: a soft break, quoting marks, and spaces, seen or unseen.
_WRAPPING = re.compile(r"=?[\r\n][\s>]*|[\s\u00ad\u200b-\u200d\u2060\ufeff]")
_ENCODINGS = 3


def spell(number: int, width: int = 1) -> str:
    digits = ""
    while number or len(digits) < width:
        number, digit = divmod(number, _BASE)
        digits = _DIGITS[digit] + digits
    return digits


def value(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + _DIGITS.index(digit)
    return number


def _checksum(game_id: str, body: str) -> str:
    return spell(zlib.crc32(f"1.{game_id}.{body}".encode()), _CHECKSUM)


def _decoded(text: str) -> str:
    for _ in range(_ENCODINGS):
        text = unquote(text)
    return _WRAPPING.sub("", text)


class Codes(NamedTuple):
    """Those of one kind of link."""

    #: The word of its route, which also begins the keys of its faults.
    kind: str
    #: How many digits give the length.
    width: int
    longest: int
    #: What is read may be longer than a code, since it may be percent-encoded or carry tracking parameters.
    longest_text: int

    @property
    def route(self) -> str:
        return f"#/{self.kind}/"

    def write(self, number: int, game_id: str, body: str) -> str:
        length = spell(_CHECKSUM + len(body), self.width)
        code = f"{number}.{game_id}.{length}{_checksum(game_id, body)}{body}"
        if len(code) > self.longest:
            raise TooLong(say(f"{self.kind}.bad.too_much"))
        return code

    def label(self, code: str) -> str:
        """A short name for a code: its game and its checksum."""
        _, game_id, digits = code.split(".")
        return f"{game_id}.{digits[self.width : self.width + _CHECKSUM]}"

    def is_meant(self, address: str) -> bool:
        """Whether an address is of this kind, however it has been encoded."""
        return _decoded(address[:100]).lstrip("#").startswith(self.route[1:])

    def read(self, text: object) -> tuple[int, str, str]:
        """What `write` was given, from a code or from any text that holds its address."""
        kind, route = self.kind, self.route[1:]
        if not isinstance(text, str):
            raise BadInput(say(f"{kind}.bad.not_link"))
        if len(text) > self.longest_text:
            raise BadInput(say("core.bad.link_too_long", limit=self.longest_text))
        text = _decoded(text)
        found = re.search(rf"(?:^[(<\[\"']?|{route})([0-9]{{1,6}})\.([a-z0-9]{{1,20}})\.([0-9A-Za-z]*)", text)
        if found is None:
            raise BadInput(say(f"{kind}.bad.no_code" if route in text else f"{kind}.bad.not_link"))
        number, game_id, digits = int(found[1]), found[2], found[3]
        if len(digits) < self.width:
            raise BadInput(say(f"{kind}.bad.no_code"))
        length, rest = value(digits[: self.width]), digits[self.width :]
        if found.start(3) - found.start(1) + self.width + length > self.longest:
            raise BadInput(say("core.bad.link_too_long", limit=self.longest))
        if len(rest) < length:
            raise BadInput(say(f"{kind}.bad.cut", n=length - len(rest)))
        # Whatever follows belongs to the sentence that the link stood in.
        body = rest[_CHECKSUM:length]
        if not number or rest[:_CHECKSUM] != _checksum(game_id, body):
            raise BadInput(say(f"{kind}.bad.altered"))
        return number, game_id, body


#: With the site's address before it, a puzzle's link stays under 2,000 characters.
PUZZLES = Codes("puzzle", 2, 1_800, 10_000)
#: A lesson may carry a user's own set.
LESSONS = Codes("lesson", 3, 100_000, 300_000)
