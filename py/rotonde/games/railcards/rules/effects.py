"""How any effect goes: it is chosen on arrival, aimed, open to an answer, paid for, and carried out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.messages import Message, seat_name
from rotonde.core.moves import Move
from rotonde.games.railcards import names, places
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import cargo, piles
from rotonde.games.railcards.ruleset import PASS, UNAIMED, Effect, Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState

#: A seat in a move: `p1` is Player 1.
PLAYERS = ("p1", "p2", "p3", "p4")


def effect_name(state: RailState, name: str) -> Message:
    return state.game.say(f"effect.{name}.name")


def effect_help(state: RailState, name: str) -> Message:
    return state.game.say(
        "rule.effect", name=effect_name(state, name), help=state.game.say(f"effect.{name}.help")
    )


def aim_name(state: RailState, aim: str) -> Message:
    game = state.game
    if aim in PLAYERS:
        return seat_name(PLAYERS.index(aim))
    if aim in game.stations:
        return game.station_name(game.stations.index(aim))
    if aim in game.components.card_index:
        return names.wagon(game, piles.card_of(state, aim))
    if "," in aim:
        return places.card_or_tie(state, aim)
    return effect_name(state, aim) if aim in game.rules.effects else game.say(f"token.{aim}.one")


def seems_usable(state: RailState, name: str) -> bool:
    """Whether an effect could be used, for all that the other seats know."""
    effect = state.game.rules.effects[name]
    return bool((effect.payers is None or state.hand) and effect.aims(state))


def open_aims(state: RailState, name: str) -> list[str]:
    effect = state.game.rules.effects[name]
    return [aim for aim in effect.aims(state) if effect.payers is None or effect.payers(state, aim)]


def arrival_moves(state: RailState, task: Task) -> list[Move]:
    return [
        *(Move("use", (name,)) for name in state.game.rules.effects_here(state) if open_aims(state, name)),
        PASS,
    ]


def use(state: RailState, task: Task, name: str, *, reveals: bool = False) -> None:
    state.tell("use", state.turn, reveals=reveals, effect=effect_name(state, name))
    task = Task("aim", state.turn, effect=name)
    if state.game.rules.effects[name].aims(state) == UNAIMED:
        state.game.rules.counter(state, task)
    else:
        state.pending.append(task)


def victim(state: RailState, aim: str) -> int:
    """The seat that is named, or whose wagon is."""
    if aim in state.game.components.card_index:
        return cargo.owner(state, piles.card_of(state, aim))
    return PLAYERS.index(aim) if aim in PLAYERS else NONE


def aim_moves(state: RailState, task: Task) -> list[Move]:
    aims = open_aims(state, task.effect)
    if task.others:
        aims = [aim for aim in aims if victim(state, aim) not in task.others]
    return [Move("aim", (aim,)) for aim in aims if task.target == NONE or victim(state, aim) == task.target]


def again_moves(state: RailState, task: Task) -> list[Move]:
    """A theft is over once only the shielded have anything to take."""
    aims = aim_moves(state, task)
    return [*aims, PASS] if aims or (not task.others and seems_usable(state, task.effect)) else []


def aim(state: RailState, task: Task, word: str) -> None:
    """Rivals may answer an effect once, when it is first aimed."""
    # A place on the table is named by what is then done there.
    if state.events is not None and "," not in word and (task.kind == "aim" or task.target != NONE):
        # One's own wagon may be about to be delivered, and so is not named.
        is_own = word not in PLAYERS and victim(state, word) == state.turn
        state.tell("aim", state.turn, aim=state.game.say("own_wagon") if is_own else aim_name(state, word))
    (state.game.rules.counter if task.kind == "aim" else carry_out)(state, task._replace(aim=word))


def carry_out(state: RailState, task: Task) -> None:
    effect = state.game.rules.effects[task.effect]
    if effect.payers is None:
        effect.resolve(state, task)
    else:
        state.pending.append(Task("pay", state.turn, effect=task.effect, aim=task.aim))


def pay_moves(state: RailState, task: Task) -> list[Move]:
    payers = state.game.rules.effects[task.effect].payers
    return piles.card_moves(state, "pay", payers(state, task.aim) if payers else ())


def pay(state: RailState, task: Task, word: str) -> None:
    state.game.rules.effects[task.effect].resolve(state, task._replace(card=piles.card_of(state, word)))


def has_effect(state: RailState, task: Task) -> bool:
    return bool(task.effect) and state.station != NONE


def is_aimed(state: RailState, task: Task) -> bool:
    return has_effect(state, task) and task.aim in open_aims(state, task.effect)


def in_supply(state: RailState, token: str) -> int:
    return state.game.components.supply[token] - sum(token in kit for kit in state.kits)


def take_token(state: RailState, token: str) -> None:
    state.kits[state.turn] |= {token}
    state.tell("token", state.turn, token=state.game.say(f"token.{token}.one"))


def return_token(state: RailState, seat: int, token: str) -> None:
    state.kits[seat] -= {token}


def grant(token: str) -> Effect[RailState]:
    """The effect that gives a token to a player who has none, if one is left."""
    return Effect(
        lambda state: UNAIMED if token not in state.kits[state.turn] and in_supply(state, token) else [],
        lambda state, task: take_token(state, token),
    )
