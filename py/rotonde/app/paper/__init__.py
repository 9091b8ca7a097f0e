"""A puzzle or a lesson as sheets to print. `static/js/print.js` places them, and `print.css` lays them out.

They are made from an address alone, so printing neither reads nor changes the screen or the progress.
"""

from collections.abc import Iterator

from rotonde.app.address import Address
from rotonde.app.paper.lesson import lesson_sheets
from rotonde.app.paper.puzzle import puzzle_sheets
from rotonde.app.protocol import Sheets, SolveResult
from rotonde.games import registry
from rotonde.lessons import examples, link
from rotonde.puzzles.puzzle import Puzzle
from rotonde.ui.words import Words


def making(address: str, words: Words, solved: SolveResult | None) -> Iterator[Sheets | None]:
    """None after each piece of the work, so that a tap never waits for more than one; then the sheets."""
    yield None
    match Address.parse(address).path:
        case ("example", game_id, name):
            yield from lesson_sheets(examples.load(game_id, name), address, words)
        case ("lesson", _):
            yield from lesson_sheets(link.read(address), address, words)
        case _:
            yield from puzzle_sheets(Puzzle.read(address, registry.solo_type), words, solved)
