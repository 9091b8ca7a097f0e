"""The games of an arena, kept in a file as they end: one line of JSON each."""

import json
from collections.abc import Iterator
from pathlib import Path

from rotonde.bots.arena import Fixture, Result
from rotonde.core.moves import Outcome
from rotonde.core.reading import Json


def entry(conditions: Json, result: Result) -> str:
    """`conditions` is the game's heading, and the seconds for a decision."""
    return json.dumps({**conditions, "result": result}, separators=(",", ":")) + "\n"


def read(path: Path) -> Iterator[tuple[Json, Result]]:
    """A last line with no end is a game that was being written when the run stopped, and is left out."""
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if not line.endswith(b"\n") and line.startswith(b'{"game"'[: len(line)]):
                return
            try:
                conditions = json.loads(line)
                (seed, seating), (scores, winners, reason), decisions, moves, times = conditions.pop("result")
                outcome = Outcome(tuple(map(int, scores)), tuple(map(int, winners)), str(reason))
                fixture = Fixture(int(seed), tuple(map(str, seating)))
                thinking = tuple((int(count), float(total), float(most)) for count, total, most in times)
                yield conditions, Result(fixture, outcome, int(decisions), tuple(moves), thinking)
            except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
                raise ValueError(f"Line {number} of {path} is not a game of an arena.") from None


def resume(path: Path, conditions: Json) -> dict[Fixture, Result]:
    """The games already played, with the file made ready for more."""
    if not path.exists():
        return {}
    played = {}
    for found, result in read(path):
        if found != conditions:
            raise ValueError(f"{path} holds games of another table, or with other seconds.")
        played[result.fixture] = result
    with path.open("rb+") as file:
        file.truncate(file.read().rfind(b"\n") + 1)
    return played
