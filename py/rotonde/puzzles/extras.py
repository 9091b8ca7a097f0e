"""What a link may hold after its position: its composer's introduction, and a way to par."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from rotonde.core.game import Line, State
from rotonde.core.moves import Move
from rotonde.puzzles.digits import Packer, Unpacker
from rotonde.puzzles.terms import checked_text

MAX_INTRO = 240
MOST_MOVES = 150
_SIGNATURES = 1 << 20


def _signature(move: Move) -> int:
    """Unlike its place among the legal moves, it stays the same if a later release allows more."""
    return zlib.crc32(str(move).encode()) % _SIGNATURES


class Extras(NamedTuple):
    intro: str = ""
    #: The signature of each move.
    way: tuple[int, ...] = ()

    @classmethod
    def of(cls, intro: str, way: Iterable[Move]) -> "Extras":
        return cls(intro, tuple(map(_signature, way)))

    def pack(self, out: Packer) -> None:
        if any(self):
            out.text(self.intro, MAX_INTRO)
            out.numbers(self.way, _SIGNATURES, MOST_MOVES)

    @classmethod
    def unpack(cls, source: Unpacker) -> "Extras":
        if source.is_finished:
            return cls()
        return cls(checked_text(source.text(MAX_INTRO)), tuple(source.numbers(_SIGNATURES, MOST_MOVES)))

    def moves(self, start: State) -> Line:
        """As far as they are legal."""
        state, line = start.copy(), []
        for signature in self.way:
            if (move := next((it for it in state.moves() if _signature(it) == signature), None)) is None:
                break
            state.play(move)
            line.append(move)
        return tuple(line)
