"""The conditions that end a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rotonde.games.express01.chart import BASE
from rotonde.games.express01.rules import piles

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State


class Limits(NamedTuple):
    #: How many base cards are upgraded, or how many piles are exhausted, in the last round.
    bases: int
    piles: int


LIMITS = {"short": Limits(12, 3), "long": Limits(24, 4)}
#: The game also ends after so many rounds in which no card moved.
IDLE_ROUNDS = 2
CONDITIONS = ("bases", "piles")
ENDINGS = (*CONDITIONS, "stalled")


def upgraded_bases(state: Express01State) -> int:
    return len(state.laid) - state.laid.count(BASE)


def condition_met(state: Express01State) -> str | None:
    if upgraded_bases(state) >= state.game.limits.bases:
        return "bases"
    return "piles" if piles.exhausted(state) >= state.game.limits.piles else None


def check_after_action(state: Express01State) -> None:
    """Once a condition is met the round is the last, even if a pile fills again."""
    if state.last_round is None and (condition := condition_met(state)):
        state.last_round = condition
        n = upgraded_bases(state) if condition == "bases" else piles.exhausted(state)
        state.emit(f"express01.log.last_round.{condition}", n=n)


def after_round(state: Express01State) -> str | None:
    """Why the game ends with this round, if it does."""
    return state.last_round or ("stalled" if state.round - state.moved_in >= IDLE_ROUNDS else None)
