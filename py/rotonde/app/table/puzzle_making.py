"""The referee's side of “Make a puzzle from here”, and what a screen is told of any puzzle."""

from rotonde.app.table.seat import PuzzleFacts, PuzzleOffer
from rotonde.core.chance import checked_seed
from rotonde.core.game import State
from rotonde.core.history import History
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.puzzles import catalogue
from rotonde.puzzles.puzzle import Puzzle

#: How many moves back it looks for a point at which a puzzle can begin.
_LOOK_BACK = 60


def _has_choice(start: State) -> bool:
    """Whether the seat that decides has anything to choose before its turn is over."""
    state = start.copy()
    while state.seat == start.seat and len(state.moves()) == 1:
        state.play(state.moves()[0])
    return state.seat is not None and state.seat == start.seat


def find_start(history: History, count: int, viewer: int | None) -> tuple[State, PuzzleOffer] | None:
    """The position after `count` moves, or the latest before it that can begin a puzzle."""
    if history.game.own_set is not None:
        return None
    kind = registry.solo_type(history.game.id)
    # A game that goes on must not have its secrets told, to its player or to anyone else.
    is_redealt = history.state.seat is not None
    for earlier in range(count, max(-1, count - _LOOK_BACK), -1):
        state = history.state_after(earlier)
        if _has_choice(state) and kind.can_start(state):
            start = state.resample(viewer, checked_seed(None)) if is_redealt else state
            return start, PuzzleOffer(kind.longest_horizon, earlier < count, is_redealt)
    return None


def read(link: str) -> Puzzle:
    return Puzzle.read(link, registry.solo_type)


def facts(puzzle: Puzzle) -> PuzzleFacts:
    entry, game_id = puzzle.entry, puzzle.game.id
    return PuzzleFacts(
        game_id=game_id,
        code=puzzle.code,
        address=puzzle.address,
        title=puzzle.title,
        turns=puzzle.turns,
        par=puzzle.par,
        proven=puzzle.proven,
        difficulty=puzzle.difficulty,
        number=None if entry is None else catalogue.entries(game_id).index(entry) + 1,
        idea=None if entry is None else entry.idea,
        guide=examples.guide_address(game_id),
    )
