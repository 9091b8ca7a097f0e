"""The rulebook's variant action: moving a rival's locomotive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.railcards.geometry import is_parked
from rotonde.games.railcards.rules import movement, piles, routes
from rotonde.games.railcards.rules.effects import PLAYERS
from rotonde.games.railcards.rules.routes import Route
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState


def on_the_line(state: RailState) -> list[str]:
    return [PLAYERS[seat] for seat in state.rivals() if not is_parked(state.poses[seat])]


def shunting_routes(state: RailState, seat: int, action: int) -> list[Route]:
    """It goes forward by the whole action value, or into a station, and may derail nobody."""
    return [
        route
        for route in routes.routes(state, seat, action, halts=False)
        if (route.length == action or is_parked(route.end)) and not route.suffering("derail")
    ]


def shunting_cards(state: RailState, aim: str) -> list[int]:
    seat, cards = PLAYERS.index(aim), state.game.cards
    return [card for card in state.hand if shunting_routes(state, seat, cards[card].traction)]


def shunt(state: RailState, task: Task) -> None:
    piles.spend(state, task.card)
    action = state.game.cards[task.card].traction
    state.pending.append(Task("shunt", state.turn, action, target=PLAYERS.index(task.aim)))


def shunt_moves(state: RailState, task: Task) -> list[Move]:
    return [route.move for route in shunting_routes(state, task.target, task.n)]


def go(state: RailState, task: Task, length: str, *ways: str) -> None:
    movement.roll(state, routes.follow(state, task.target, int(length), "".join(ways)))


def may_be_shunted(state: RailState, task: Task) -> bool:
    return task.target in state.rivals() and 0 < task.n <= state.game.components.most_traction
