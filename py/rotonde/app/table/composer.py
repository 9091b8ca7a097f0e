"""The referee's side of making a puzzle in the workshop."""

from rotonde.app.protocol import ComposeJob, ComposeResult
from rotonde.app.table import puzzle
from rotonde.app.table.referee import gestures
from rotonde.app.table.seat import Gesture, PuzzleFacts
from rotonde.core import record as records
from rotonde.core.errors import BadInput
from rotonde.core.game import State
from rotonde.core.messages import say
from rotonde.core.moves import Move
from rotonde.games import registry
from rotonde.puzzles import composing
from rotonde.puzzles.terms import Terms


def _analysis(result: ComposeResult) -> composing.Analysis:
    ways = {idea: tuple(map(Move.parse, way)) for idea, way in result["ways"].items()}
    terms = Terms(result["turns"], result["par"], result["proven"], result["difficulty"])
    return composing.Analysis(terms, ways, result["is_hard"], result["is_thorough"])


class Composer:
    """It answers `requests.Composer`."""

    def __init__(self, start: State) -> None:
        self._start, self._kind = start, registry.solo_type(start.game.id)
        if start.game.own_set is not None:
            raise BadInput(say("core.bad.own_puzzle"))
        if start.seat is None or not self._kind.can_start(start):
            raise BadInput(say("puzzle.bad.moment"))
        self.seat, self.longest_horizon = start.seat, self._kind.longest_horizon

    def job(self, turns: int, effort: int, seconds: int) -> ComposeJob:
        position = records.compact(self._start.dump())
        return {"do": "compose", "position": position, "turns": turns, "effort": effort, "seconds": seconds}

    def puzzle(self, result: ComposeResult, title: str, intro: str) -> PuzzleFacts:
        return puzzle.facts(composing.composed(self._kind, self._start, _analysis(result), title, intro))

    def ways(self, result: ComposeResult) -> dict[str, list[Gesture]]:
        analysis = _analysis(result)
        start = composing.composed(self._kind, self._start, analysis).start()
        return {idea: list(gestures(start, way)) for idea, way in analysis.ways.items()}
