"""Why a move is refused. Legality itself is in the other modules; this is asked only after a refusal."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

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
    answers, rule = _RULES.get(move.verb, ((), None))
    if rule is not None and isinstance(task, answers):
        return rule(state, *move.args, "", "") or why("turn.unknown", move=quoted(str(move)))
    if any(legal.verb == move.verb for legal in state.moves()):
        return why("turn.unknown", move=quoted(str(move)))
    if move.verb in ("play", "buy", "load", "end") and not isinstance(state.pending[0], tasks.Reveal):
        return why("turn.finish_action" if state.is_mid_action() else "turn.instruction_first")
    return why("turn.not_now", now=say(f"convoi.now.{tasks.NAMES[type(task)]}"))


def _helper(state: ConvoiState, move: Move) -> Message:
    name = say(f"convoi.helper.{move.verb}.name")
    if move.verb not in state.game.components.helpers:
        return why("helpers.other_board", helper=name)
    if move.verb not in state.helpers:
        return why("helpers.used", helper=name)
    return why(f"helpers.{move.verb}")


def _payment(state: ConvoiState, action: str, *paid: str) -> Message | None:
    cards = [card for card in paid if card] or [action]
    if any(card not in CARDS for card in (action, *cards)):
        return None
    if any(cards.count(card) > state.hand[CARDS.index(card)] for card in cards):
        return why("actions.not_in_hand")
    return why("actions.no_train") if action == "move" and max(state.spots) == NONE else None


def _load(state: ConvoiState, name: str, card: str, *_: str) -> Message | None:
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


def _move(state: ConvoiState, name: str, *_: str) -> Message | None:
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


def _deploy(state: ConvoiState, colour: str, *_: str) -> Message | None:
    if colour not in COLOURS:
        return None
    in_depot = deployment.in_depot(state, COLOURS.index(colour))
    return why("instructions.same_deployment" if in_depot else "instructions.none_in_depot")


def _colour(state: ConvoiState, colour: str, *_: str) -> Message | None:
    return why("instructions.same_colour") if colour in COLOURS else None


def _exit(state: ConvoiState, towards: str, *_: str) -> Message | None:
    task, network = state.pending[-1], state.game.network
    assert isinstance(task, tasks.Leave)
    signal = network.signal_index.get(f"{network.spot_ids[state.spots[task.train]]}-{towards}")
    if signal is None:
        return None
    if task.entry != NONE and not movement.may_cross(state):
        return why("movement.must_stop")
    return why("movement.no_turning_back" if signal == task.entry else "movement.red_exit")


def _stop(state: ConvoiState, *_: str) -> Message | None:
    return None if movement.STOP in state.moves() else why("movement.must_leave")


def _switch(state: ConvoiState, name: str, setting: str, *_: str) -> Message | None:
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


def _green(state: ConvoiState, name: str, *_: str) -> Message | None:
    signal = state.game.network.signal_index.get(name)
    if signal is None:
        return None
    return why("actions.already_green" if state.is_green(signal) else "setup.once")


def _red(state: ConvoiState, name: str, *_: str) -> Message | None:
    signal = state.game.network.signal_index.get(name)
    if signal is None:
        return None
    if not state.is_green(signal):
        return why("actions.no_disc")
    if placing := signals.placing_under_way(state):
        return why("setup.once" if placing.placed >> signal & 1 else "setup.one_per_city")
    return why("actions.last_green")


#: For each verb, the tasks that it answers, and what to check when it is refused even then.
_RULES: dict[str, tuple[tuple[type[tasks.Task], ...], Callable[..., Message | None] | None]] = {
    "play": ((tasks.Actions,), _payment),
    "buy": ((tasks.Actions,), _payment),
    "load": ((tasks.Actions,), _load),
    "move": ((tasks.MoveColour, tasks.ChooseTrain), _move),
    "deploy": ((tasks.ChooseDeployment,), _deploy),
    "colour": ((tasks.ChooseColour,), _colour),
    "exit": ((tasks.Leave,), _exit),
    "stop": ((tasks.Leave,), _stop),
    "switch": ((tasks.ChooseSwitch, tasks.Placing), _switch),
    "green": ((tasks.ChooseSignal, tasks.Placing), _green),
    "red": ((tasks.ChooseDisc,), _red),
}
