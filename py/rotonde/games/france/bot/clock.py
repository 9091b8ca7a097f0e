"""How long the game will last, and who would gain by its end."""

from math import ceil

from rotonde.games.france.bot.weights import Weights
from rotonde.games.france.rules import scoring
from rotonde.games.france.rules.flow import LAST_WAGONS
from rotonde.games.france.state import FranceState

CARDS_A_DRAW = 2


def rivals(state: FranceState) -> list[int]:
    return [seat for seat in range(state.game.players) if seat != state.active]


def is_last_turn(state: FranceState) -> bool:
    return state.turns_left is not None


def has_turn_left(state: FranceState, seat: int) -> bool:
    return state.turns_left is None or (seat - state.active) % state.game.players < state.turns_left


def turns_left(weights: Weights, state: FranceState) -> float:
    """The turns that the rivals seem to leave the seat, this one and the last included."""
    if is_last_turn(state):
        return 1
    return 1 + min(_turns_to_run_out(weights, state, rival) for rival in rivals(state))


def horizon(weights: Weights, state: FranceState) -> float:
    """The same for the whole table, before the last round: any seat may be the one to begin it."""
    return 1 + min(_turns_to_run_out(weights, state, seat) for seat in range(state.game.players))


def _turns_to_run_out(weights: Weights, state: FranceState, seat: int) -> float:
    spaces = state.wagons[seat] - LAST_WAGONS
    cards = max(0.0, spaces + weights.rival_waste - sum(state.hands[seat]))
    return ceil(spaces / weights.rival_route) + cards / CARDS_A_DRAW


def is_ahead(weights: Weights, state: FranceState) -> bool:
    """Whether the seat seems to lead. Of a rival's tickets it knows only the number."""
    seat = state.active
    own = scoring.route_points(state, seat) + scoring.ticket_points(state, seat)
    return all(
        own > scoring.route_points(state, rival) + weights.rival_ticket * len(state.tickets[rival])
        for rival in rivals(state)
    )
