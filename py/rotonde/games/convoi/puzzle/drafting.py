"""Drafts of puzzles."""

from rotonde.core.chance import Chance
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.puzzle.staging import Recipe, Stage
from rotonde.games.convoi.state import ConvoiState
from rotonde.puzzles.puzzle import Kind


def draft(kind: Kind, chance: Chance, grade: int) -> ConvoiState | None:
    return Stage(Convoi({}), chance).set(Recipe(2, 4 + grade, 2 + grade, 7))
