"""Why a move is refused. Legality itself is in the other modules; this is asked only after a refusal."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.errors import quoted
from rotonde.core.messages import Argument, Message, say
from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.components import CARDS, COLOURS, TRAIN_INDEX
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import deployment, helpers, movement, signals

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState


def why(case: str, **args: Argument) -> Message:
    return say(f"convoi.why.{case}", **args)


def explain(state: ConvoiState, move: Move) -> Message:
    if move.verb in helpers.ALL:
        return _helper(state, move)
    task = state.pending[-1]
    unknown = why("turn.unknown", move=quoted(str(move)))
    if move.verb in _RULES and isinstance(task, _RULES[move.verb].answers):
        _, words, check = _RULES[move.verb]
        return (len(move.args) in words and check(state, *move.args)) or unknown
    if any(legal.verb == move.verb for legal in state.moves()):
        return unknown
    if move.verb in ("play", "buy", "load", "end") and not isinstance(state.pending[0], tasks.Reveal):
        # An instruction's own rolls have its colour beneath them in the stack.
        by_card = len(state.pending) == 2 and isinstance(task, tasks.Rolled | tasks.Leave)
        return why("turn.finish_action" if by_card or state.is_mid_action() else "turn.instruction_first")
    return why("turn.not_now", now=say(f"convoi.now.{tasks.NAMES[type(task)]}"))


def _helper(state: ConvoiState, move: Move) -> Message:
    name = say(f"convoi.helper.{move.verb}.name")
    if move.verb not in state.game.components.helpers:
        return why("helpers.other_board", helper=name)
    if move.verb not in state.helpers:
        return why("helpers.used", helper=name)
    return why(f"helpers.{move.verb}")


def _payment(state: ConvoiState, action: str, *paid: str) -> Message | None:
    cards = list(paid or [action])
    if any(card not in CARDS for card in (action, *cards)):
        return None
    if any(cards.count(card) > state.hand[CARDS.index(card)] for card in cards):
        return why("actions.not_in_hand")
    if action == "move" and max(state.spots) == NONE:
        return why("actions.no_train")
    return why("actions.card_order" if len(paid) == 2 else "actions.cannot_pay")


def _load(state: ConvoiState, name: str, card: str) -> Message | None:
    if name not in TRAIN_INDEX:
        return None
    train = TRAIN_INDEX[name]
    if state.cargo[train] != NONE:
        return why("actions.already_loaded")
    if state.spots[train] not in state.game.network.cities:
        return why("actions.not_in_city")
    if not state.goods[state.spots[train]]:
        return why("actions.no_goods")
    return why("actions.not_in_hand") if card in CARDS and not state.hand[CARDS.index(card)] else None


def _move(state: ConvoiState, name: str) -> Message | None:
    task = state.pending[-1]
    if name not in TRAIN_INDEX:
        return None
    if state.spots[TRAIN_INDEX[name]] == NONE:
        return why("movement.in_depot")
    if not isinstance(task, tasks.MoveColour):
        return None
    if task.done >> TRAIN_INDEX[name] & 1:
        return why("instructions.already_moved")
    return why("instructions.other_colour", colour=say(f"convoi.fleet.{COLOURS[task.colour]}"))


def _deploy(state: ConvoiState, colour: str) -> Message | None:
    if colour not in COLOURS:
        return None
    in_depot = deployment.in_depot(state, COLOURS.index(colour))
    return why("instructions.same_deployment" if in_depot else "instructions.none_in_depot")


def _colour(state: ConvoiState, colour: str) -> Message | None:
    return why("instructions.same_colour") if colour in COLOURS else None


def _exit(state: ConvoiState, towards: str) -> Message | None:
    task, network = state.pending[-1], state.game.network
    assert isinstance(task, tasks.Leave)
    signal = network.signal_index.get(f"{network.spot_ids[state.spots[task.train]]}-{towards}")
    if signal is None:
        return None
    if task.entry != NONE and not movement.may_cross(state):
        return why("movement.must_stop")
    return why("movement.no_turning_back" if signal == task.entry else "movement.red_exit")


def _stop(state: ConvoiState) -> Message:
    return why("movement.must_leave")


def _switch(state: ConvoiState, name: str, setting: str) -> Message | None:
    network = state.game.network
    if name not in network.junction_index:
        return None
    index = network.junction_index[name]
    placing = signals.placing_under_way(state)
    if placing and placing.switched >> index & 1:
        return why("setup.once")
    settings = network.junctions[index].setting_ids
    if setting == settings[state.switches[index]]:
        return why("actions.same_setting")
    return why("actions.no_such_setting", choices=", ".join(settings))


def _green(state: ConvoiState, name: str) -> Message | None:
    signal = state.game.network.signal_index.get(name)
    if signal is None:
        return None
    return why("actions.already_green" if state.is_green(signal) else "setup.once")


def _red(state: ConvoiState, name: str) -> Message | None:
    signal = state.game.network.signal_index.get(name)
    if signal is None:
        return None
    if not state.is_green(signal):
        return why("actions.no_disc")
    if placing := signals.placing_under_way(state):
        return why("setup.once" if placing.placed >> signal & 1 else "setup.one_per_city")
    return why("actions.last_green")


class _Rule(NamedTuple):
    #: The tasks that a verb answers, how many more words it takes, and what to check of them.
    answers: tuple[type[tasks.Task], ...]
    words: tuple[int, ...]
    check: Callable[..., Message | None]


_RULES = {
    "play": _Rule((tasks.Actions,), (1,), _payment),
    "buy": _Rule((tasks.Actions,), (2, 3), _payment),
    "load": _Rule((tasks.Actions,), (2,), _load),
    "move": _Rule((tasks.MoveColour, tasks.ChooseTrain), (1,), _move),
    "deploy": _Rule((tasks.ChooseDeployment,), (1,), _deploy),
    "colour": _Rule((tasks.ChooseColour,), (1,), _colour),
    "exit": _Rule((tasks.Leave,), (1,), _exit),
    "stop": _Rule((tasks.Leave,), (0,), _stop),
    "switch": _Rule((tasks.ChooseSwitch, tasks.Placing), (2,), _switch),
    "green": _Rule((tasks.ChooseSignal, tasks.Placing), (1,), _green),
    "red": _Rule((tasks.ChooseDisc,), (1,), _red),
}
