"""FrachtExpress's editor."""

from rotonde.games.fracht import scenario
from rotonde.games.railcards.board.editor import RailEditor
from rotonde.games.railcards.scenario.scope import Scope
from rotonde.games.railcards.state import RailState


class FrachtEditor(RailEditor):
    def scope_of(self, state: RailState) -> Scope:
        return scenario.scope(state)
