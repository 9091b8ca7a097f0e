"""Set-up, and the dealing afresh of all that is face down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.chance import Chance
from rotonde.games.convoi.components import CARDS, COLOURS, FIRST_INSTRUCTION
from rotonde.games.convoi.rules import cards
from rotonde.games.convoi.tasks import Placing, Reveal

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState

STREAMS = (*COLOURS, "start", "cards", "instructions")


def set_up(state: ConvoiState) -> None:
    game, chance = state.game, state.chance
    box = game.components
    greens = (*box.greens, box.extra_green) if game.options["extra_green"] else box.greens
    state.greens = sum(1 << signal for signal in greens)
    if game.options["shuffled_starts"]:
        state.start_spots = tuple(chance.shuffled("start", state.start_spots))
    state.tokens = chance.shuffled("start", state.tokens)
    state.pile = chance.shuffled("instructions", unseen_instructions(state))[int(game.options["removed"]) :]
    state.deck = chance.shuffled("cards", unseen_cards(state))
    for seat in range(game.players):
        cards.draw(state, seat)
    state.pending = [Reveal(), Placing(0, 0)] if game.options["placing"] == "free" else [Reveal()]


def unseen_instructions(state: ConvoiState) -> list[int]:
    """The instructions that may be in the pile or in the box, for all that the players know."""
    known = (FIRST_INSTRUCTION, state.put_under, *state.revealed)
    return [card for card in range(len(state.game.components.instructions)) if card not in known]


def unseen_cards(state: ConvoiState) -> list[int]:
    """The action cards of the deck, in no telling order."""
    each = state.game.components.cards_per_kind
    return [
        kind
        for kind in range(len(CARDS))
        for _ in range(each - state.discards[kind] - sum(hand[kind] for hand in state.hands))
    ]


def fill_pile(state: ConvoiState, unseen: list[int], size: int) -> None:
    """Make a pile of this size, leaving at the bottom the card that the track warden put there."""
    state.pile = ([state.put_under, *unseen] if state.put_under > FIRST_INSTRUCTION else unseen)[:size]


def redeal(state: ConvoiState, seed: int) -> None:
    chance = state.chance = Chance.seeded(seed, STREAMS)
    fill_pile(state, chance.shuffled("instructions", unseen_instructions(state)), len(state.pile))
    state.deck = chance.shuffled("cards", sorted(state.deck))
    state.tokens = chance.shuffled("start", sorted(state.tokens))
