"""Which part of the bot answers which question."""

from collections.abc import Callable
from typing import Any

from rotonde.core.game import Thought
from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.bot import cards, orders
from rotonde.games.convoi.bot.effects import effects_of
from rotonde.games.convoi.bot.question import Question
from rotonde.games.convoi.bot.situation import situation_of
from rotonde.games.convoi.bot.weights import Weights
from rotonde.games.convoi.state import ConvoiState

ANSWERS: dict[type[tasks.Task], Callable[[Question, Any], Move]] = {
    tasks.Placing: cards.place,
    tasks.Consider: orders.consider,
    tasks.ChooseDeployment: orders.choose_deployment,
    tasks.Deploy: orders.deploy,
    tasks.ChooseColour: orders.choose_colour,
    tasks.MoveColour: orders.move_colour,
    tasks.Rolled: orders.rolled,
    tasks.Leave: orders.leave,
    tasks.Actions: cards.act,
    tasks.ChooseTrain: cards.choose_train,
    tasks.ChooseSwitch: cards.choose_gate,
    tasks.ChooseSignal: cards.choose_gate,
    tasks.ChooseDisc: cards.choose_disc,
}


def choose(weights: Weights, state: ConvoiState, thought: Thought) -> Move:
    """No intention is carried from one decision to the next, so a bot can take over from anyone at any point.

    Costs are added, multiplied and divided in a fixed order, or by `fsum`, which every platform does alike.
    The built-in `sum` is kept for integers: its rounding changed in Python 3.12.
    """
    if len(moves := state.moves()) == 1:
        return moves[0]
    return answer(Question(state, effects_of(situation_of(state), weights), thought))


def answer(asked: Question) -> Move:
    task = asked.state.pending[-1]
    return ANSWERS[type(task)](asked, task)
