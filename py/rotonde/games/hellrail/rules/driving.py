"""What HellRail adds to running a train: Tenders, Cerberus's toll, Boats and Soul Catchers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.messages import Message, seat_name
from rotonde.core.moves import Move
from rotonde.games.railcards.geometry import NONE, OFF, SIDES, parked
from rotonde.games.railcards.rules import cargo, effects, movement, piles, refusals, routes, turn
from rotonde.games.railcards.rules.routes import Route
from rotonde.games.railcards.ruleset import PASS, Task

if TYPE_CHECKING:
    from rotonde.games.hellrail.state import HellState

TENDER_DRAW = 3
KEEP, DROP, CATCH, DERAIL = map(Move, ("keep", "drop", "catch", "derail"))
LOSE_TENDER = Move("lose", ("tender",))


def begin_turn(state: HellState) -> None:
    """A Tender may be given up before drawing."""
    if "tender" in state.kits[state.turn]:
        state.pending.append(Task("tender", state.turn))
    else:
        turn.draw_one(state)


def tender_moves(state: HellState, task: Task) -> list[Move]:
    return [KEEP, DROP]


def keep_tender(state: HellState, task: Task) -> None:
    piles.draw(state, state.turn, TENDER_DRAW)


def _unhitch_tender(state: HellState, seat: int) -> None:
    effects.return_token(state, seat, "tender")
    state.tell("drop_tender", seat)


def drop_tender(state: HellState, task: Task) -> None:
    _unhitch_tender(state, state.turn)
    turn.draw_one(state)


def check_moves(state: HellState, task: Task) -> list[Move]:
    """A Tender counts at a Check, where its owner may drop it in place of a car."""
    cars = cargo.lose_moves(state, task)
    return [*cars, LOSE_TENDER] if "tender" in state.kits[task.seat] else cars


def lose_at_check(state: HellState, task: Task, word: str) -> None:
    if word == "tender":
        _unhitch_tender(state, task.seat)
        cargo.demand_rest(state, task)
    else:
        cargo.choose_loss(state, task, word)


def may_overtake(state: HellState) -> bool:
    """Nobody overtakes: a rammer follows his victim through a switch."""
    return state.game.revision < 2


def cerberus_toll(state: HellState, pose: int) -> int:
    """Leaving his circle costs cards whose values add up to more than its number. The Gate counts as 0."""
    return state.cerberus + 1 if state.cerberus != NONE and pose == parked(state.sites[state.cerberus]) else 0


def toll_moves(state: HellState, task: Task) -> list[Move]:
    return piles.card_moves(state, "pay", state.hand if state.worth(state.hand) >= task.n else ())


def pay_toll(state: HellState, task: Task, word: str) -> None:
    card = piles.card_of(state, word)
    piles.discard(state, state.turn, card)
    piles.tell_of_card(state, "toll", card)
    if (owed := task.n - state.game.cards[card].value) > 0:
        state.pending.append(task._replace(n=owed))


def own_actions(state: HellState) -> list[Move]:
    """Sailing, and giving up a train that is too long for any card to move."""
    moves = boat_moves(state) if "boat" in state.kits[state.turn] else []
    if state.trains[state.turn] and state.load(state.turn) > state.game.components.most_traction:
        moves.append(DERAIL)
    return moves


def boat_moves(state: HellState) -> list[Move]:
    """Over as many empty cells as a card's traction, or fewer, to a rail card or a circle."""
    moves, cards = [], state.game.cards
    for side, way in enumerate(SIDES):
        gap, pose = routes.landing(state, side)
        moves += [
            Move("sail", (cards[card].id, way))
            for card in state.hand
            if pose != OFF and cards[card].traction >= gap and movement.can_pay_toll(state, card)
        ]
    return moves


def embark(state: HellState, task: Task, word: str, way: str) -> None:
    piles.spend(state, piles.card_of(state, word))
    effects.return_token(state, state.turn, "boat")
    movement.depart(state, Task("sail", state.turn, aim=way))


def sail(state: HellState, task: Task) -> None:
    for side, way in enumerate(SIDES):
        if way == task.aim and (pose := routes.landing(state, side)[1]) != OFF:
            movement.jump(state, pose)


def boat_refusal(state: HellState, card: int) -> Message | None:
    if "boat" not in state.kits[state.turn]:
        return state.game.why("effects", "no_boat")
    return state.game.why("effects", "boat") if movement.can_pay_toll(state, card) else refusals.toll(state)


def declare_derailment(state: HellState, task: Task) -> None:
    movement.derail(state, task)


def set_off(state: HellState, route: Route, points: int, spared: int = 0) -> None:
    """A Soul Catcher is offered for each train with a car that the locomotive itself runs into."""
    victims = route.rammed and [seat for seat in route.rammed[spared:] if state.trains[seat]]
    if victims and "catcher" in state.kits[state.turn]:
        state.pending.append(Task("catch", state.turn, points, target=victims[0], aim=str(route.move)))
    else:
        movement.drive(state, route, points)


def chosen_route(state: HellState, task: Task) -> Route | None:
    """It stands once it is chosen, under whichever revision of the rules that was."""
    found = routes.on_track(state, state.turn, task.n)
    return next((route for move, route in found.items() if str(move) == task.aim), None)


def catch_moves(state: HellState, task: Task) -> list[Move]:
    return [CATCH, PASS]


def catch(state: HellState, task: Task) -> None:
    """The rammed train loses its last car, and the Soul Catcher is spent."""
    effects.return_token(state, state.turn, "catcher")
    state.tell("catch", state.turn, other=seat_name(task.target))
    cargo.lose(state, task.target, state.trains[task.target][-1])
    ram_on(state, task)


def ram_on(state: HellState, task: Task) -> None:
    route = chosen_route(state, task)
    assert route is not None
    set_off(state, route, task.n, spared=route.rammed.index(task.target) + 1)


def may_catch(state: HellState, task: Task) -> bool:
    route = chosen_route(state, task) if task.n <= max(card.value for card in state.game.cards) else None
    return route is not None and task.target in route.rammed and bool(state.trains[task.target])
