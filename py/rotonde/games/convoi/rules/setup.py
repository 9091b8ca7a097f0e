"""Set-up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.convoi.rules import cards
from rotonde.games.convoi.secrets import unseen_cards, unseen_instructions
from rotonde.games.convoi.tasks import Placing, Reveal

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState


def set_up(state: ConvoiState) -> None:
    game, chance = state.game, state.chance
    state.greens = sum(1 << signal for signal in game.suggested_greens)
    if game.options["shuffled_starts"]:
        state.start_spots = tuple(chance.shuffled("start", state.start_spots))
    state.tokens = chance.shuffled("start", state.tokens)
    state.pile = chance.shuffled("instructions", unseen_instructions(state))[int(game.options["removed"]) :]
    state.deck = chance.shuffled("cards", unseen_cards(state))
    for seat in range(game.players):
        cards.draw(state, seat)
    state.pending = [Reveal(), Placing(0, 0)] if game.options["placing"] == "free" else [Reveal()]
