"""Flying with a plane ticket."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.games.railcards.geometry import OFF, SIDES, is_parked
from rotonde.games.railcards.rules import effects, movement, piles, routes
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState


def flight_moves(state: RailState) -> list[Move]:
    """Over exactly as many empty cells as a card's action value, onto a rail card."""
    if "ticket" not in state.kits[state.turn]:
        return []
    moves = []
    for side, way in enumerate(SIDES):
        gap, pose = routes.landing(state, side)
        if pose != OFF and not is_parked(pose):
            moves += [
                Move("fly", (state.game.cards[card].id, way))
                for card in piles.matching(state, state.hand, gap)
            ]
    return moves


def fly(state: RailState, task: Task, word: str, way: str) -> None:
    piles.spend(state, piles.card_of(state, word))
    effects.return_token(state, state.turn, "ticket")
    movement.jump(state, routes.landing(state, SIDES.index(way))[1])


def refusal(state: RailState, card: int) -> Message:
    return state.game.why("effects", "flight" if "ticket" in state.kits[state.turn] else "no_ticket")
