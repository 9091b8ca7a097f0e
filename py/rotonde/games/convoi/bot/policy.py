"""Which part of the bot answers which question."""

from collections.abc import Callable
from typing import Any

from rotonde.core.game import Thought
from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.bot import cards, orders
from rotonde.games.convoi.bot.judge import Judge
from rotonde.games.convoi.bot.plan import Plan
from rotonde.games.convoi.bot.turn import Turn
from rotonde.games.convoi.bot.weights import Weights
from rotonde.games.convoi.state import ConvoiState

_ORDERS: dict[type[tasks.Task], Callable[[Judge, Any], Move]] = {
    tasks.Consider: orders.consider,
    tasks.ChooseDeployment: orders.choose_deployment,
    tasks.Deploy: orders.deploy,
    tasks.ChooseColour: orders.choose_colour,
    tasks.MoveColour: orders.move_colour,
    tasks.Rolled: orders.rolled,
    tasks.Leave: orders.leave,
}

_CARDS: dict[type[tasks.Task], Callable[[Turn, Any], Move]] = {
    tasks.Placing: cards.place,
    tasks.Actions: cards.act,
    tasks.ChooseTrain: cards.choose_train,
    tasks.ChooseSwitch: cards.choose_gate,
    tasks.ChooseSignal: cards.choose_gate,
    tasks.ChooseDisc: cards.choose_disc,
}


def choose(weights: Weights, state: ConvoiState, thought: Thought) -> Move:
    """Nothing is carried from one decision to the next, so a bot can take over from anyone at any point."""
    if len(moves := state.moves()) == 1:
        return moves[0]
    task = state.pending[-1]
    judge = Judge(Plan(state, weights))
    if type(task) in _ORDERS:
        return _ORDERS[type(task)](judge, task)
    return _CARDS[type(task)](Turn(judge, thought.deadline), task)
