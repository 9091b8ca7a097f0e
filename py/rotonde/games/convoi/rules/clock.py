"""The station clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState

#: What a failed deployment, or an arrival on a start space, costs.
FLAT_PENALTY = 2


def lose_time(state: ConvoiState, tokens: int) -> None:
    """Each time the last token goes, so does an instruction, unseen, and the clock is filled again."""
    state.clock -= tokens
    while state.clock <= 0:
        if not state.pile:
            state.clock = 0
            state.finish("out_of_time")
            return
        state.lose_instruction()
        state.clock += state.game.time_tokens
        state.emit("convoi.log.clock_empty")
