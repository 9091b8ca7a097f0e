"""A puzzle's code, `REVISION.GAME.DIGITS`, whose body is one number.

The digits do not depend on the revision of the rules, so a puzzle keeps its label, and a player's progress.
"""

from rotonde.core import codes
from rotonde.core.codes import PUZZLES

ROUTE = PUZZLES.route
label = PUZZLES.label


def write(game_id: str, packed: int, revision: int = 1) -> str:
    return PUZZLES.write(revision, game_id, codes.spell(packed))


def read(text: object) -> tuple[str, int, int]:
    """What `write` was given, from a code or from any text that holds a puzzle's address."""
    revision, game_id, body = PUZZLES.read(text)
    return game_id, codes.value(body), revision
