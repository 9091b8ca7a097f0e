"""The effect tokens: where they lie, who has seen them, and the three effects that move them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import effects
from rotonde.games.railcards.rules.effects import PLAYERS
from rotonde.games.railcards.ruleset import UNAIMED, Task

if TYPE_CHECKING:
    from rotonde.games.hellrail.state import HellState

#: The aim of Shift Change for an unused token, when those lie face down.
PILE = "pile"


def shuffled(state: HellState) -> list[str]:
    """All the tokens, with any that were chosen on top."""
    chosen, state.next_effects = state.next_effects, ()
    return list(dict.fromkeys([*chosen, *state.chance.shuffled("tokens", state.game.components.effects)]))


def deal(state: HellState, task: Task | None = None) -> None:
    """Shuffle all fifteen, those on locomotives too, and put one on each circle but the Gate."""
    game = state.game
    drawn = shuffled(state)[: len(game.stations) - 1]
    state.tokens = ("", *drawn, *[""] * game.players)
    state.glimpsed = (frozenset(),) * len(state.glimpsed)
    state.tell("deal_effects", state.turn, reveals=True)


def effects_here(state: HellState) -> list[str]:
    """That of the circle or, in its place, the one on the locomotive."""
    return [token for token in (state.tokens[state.station], state.tokens[state.cab(state.turn)]) if token]


def peek(state: HellState) -> None:
    """The driver looks at the face-down tokens that he could use."""
    seat, known = state.turn, state.glimpsed[state.turn]
    for token in effects_here(state):
        if token not in known:
            state.tell("peek", seat, reveals=True, seen_by=(seat,), effect=effects.effect_name(state, token))
    state.glimpsed = (*state.glimpsed[:seat], known.union(effects_here(state)), *state.glimpsed[seat + 1 :])


def arrive(state: HellState) -> None:
    """With secret effects the driver looks first, and is always asked: else his silence would tell."""
    if state.is_secret:
        peek(state)
    if any(state.is_secret or effects.seems_usable(state, token) for token in effects_here(state)):
        state.pending.append(Task("arrival", state.turn))


def has_arrived(state: HellState, task: Task) -> bool:
    has_looked = not state.is_secret or state.glimpsed[state.turn].issuperset(effects_here(state))
    return state.station != NONE and has_looked


def use(state: HellState, task: Task, name: str) -> None:
    """A token that is used is shown to all. One from the locomotive returns to the pile."""
    was_hidden = state.is_secret and name not in state.glimpsed[-1]
    if state.is_secret:
        state.glimpsed = tuple(known | {name} for known in state.glimpsed)
    if state.tokens[state.cab(state.turn)] == name:
        state.put_token(state.cab(state.turn), "")
        state.tell("unleash", state.turn)
    effects.use(state, task, name, reveals=was_hidden)


def _draw_unused(state: HellState, but: str = "") -> str:
    """Nobody sees which token leaves the pile, so all lose track of those in it."""
    unused = state.unused_tokens()
    state.glimpsed = tuple(known.difference(unused) for known in state.glimpsed)
    for token in state.next_effects:
        if token in unused and token != but:
            state.next_effects = tuple(other for other in state.next_effects if other != token)
            return token
    return state.chance.pick("tokens", [token for token in unused if token != but])


def power_aims(state: HellState) -> list[str]:
    return [] if state.tokens[state.cab(state.turn)] else UNAIMED


def infernal_power(state: HellState, task: Task) -> None:
    """Draw an unused token, to use in some circle in place of its own."""
    token = _draw_unused(state, but=task.effect)
    state.put_token(state.cab(state.turn), token)
    name = effects.effect_name(state, "hidden" if state.is_secret else token)
    state.tell("empower", state.turn, reveals=not state.is_secret, effect=name)


def shift_aims(state: HellState) -> list[str]:
    """Any other token: on a circle, on a locomotive, or unused."""
    places = (*state.game.stations, *PLAYERS)
    aims = [
        place for place, token in zip(places, state.tokens, strict=False) if token not in ("", "shift_change")
    ]
    if state.tokens[state.station] == "shift_change":
        aims += [PILE] if state.is_secret else state.unused_tokens()
    return aims


def shift_change(state: HellState, task: Task) -> None:
    """Swap this token with another. If it came from a locomotive, the other goes to the pile."""
    places, source = (*state.game.stations, *PLAYERS), state.station
    is_on_circle = state.tokens[source] == task.effect
    if task.aim in places:
        other = state.tokens[places.index(task.aim)]
        state.put_token(places.index(task.aim), task.effect)
    else:
        other = _draw_unused(state) if task.aim == PILE else task.aim
    if is_on_circle:
        state.put_token(source, other)
    state.tell("swap", state.turn)
