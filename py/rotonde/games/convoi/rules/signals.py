"""Signals and switches, changed by a card or in the free placing before the game."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rotonde.core.messages import Message, say
from rotonde.core.moves import Move
from rotonde.core.sets import KEPT
from rotonde.games.convoi.network import NONE, Network
from rotonde.games.convoi.tasks import ChooseDisc, ChooseSignal, ChooseSwitch, Placing

if TYPE_CHECKING:
    from rotonde.games.convoi.state import ConvoiState

READY = Move("ready")
DISCS_ON_LINES = 3


@lru_cache(maxsize=KEPT)
def _switch_moves(network: Network) -> list[list[Move]]:
    return [[Move("switch", (j.id, setting)) for setting in j.setting_ids] for j in network.junctions]


@lru_cache(maxsize=KEPT)
def _green_moves(network: Network) -> list[Move]:
    return [Move("green", (signal.id,)) for signal in network.signals]


def signal_name(network: Network, signal: int) -> Message:
    _, (a, b), city = network.signals[signal]
    key = "convoi.signal.line" if city == NONE else "convoi.signal.exit"
    return say(key, a=network.places[a].name, b=network.places[b].name)


def switch_moves(state: ConvoiState, task: ChooseSwitch | Placing) -> list[Move]:
    """Any other setting of any junction: one card moves both discs of a four-way switch."""
    closed = task.switched if isinstance(task, Placing) else 0
    moves: list[Move] = []
    for junction, settings in enumerate(_switch_moves(state.game.network)):
        if not closed >> junction & 1:
            current = state.switches[junction]
            moves += settings[:current] + settings[current + 1 :]
    return moves


def set_switch(state: ConvoiState, task: ChooseSwitch | Placing, name: str, setting: str) -> None:
    network = state.game.network
    index = network.junction_index[name]
    state.switches[index] = network.junctions[index].setting_ids.index(setting)
    if isinstance(task, Placing):
        state.pending[-1] = task._replace(switched=task.switched | 1 << index)
    else:
        state.pending.pop()
    a, b = (network.places[end].name for end in setting.split("-"))
    state.emit("convoi.log.switched", junction=network.places[name].name, a=a, b=b, at=name)


def movable_discs(network: Network, greens: int, target: int) -> list[int]:
    """Those of the green discs that may go to `target` during the game: every city must keep one."""
    city = network.signals[target].city
    return [
        signal
        for signal, (_, _, home) in enumerate(network.signals)
        if greens >> signal & 1 and (home in (NONE, city) or greens & network.exit_masks[home] != 1 << signal)
    ]


def spare_discs(state: ConvoiState, target: int, placing: Placing | None = None) -> list[int]:
    """The green discs that may go to `target`.

    In the free placing each city has one and the lines have three. An extra disc may go anywhere.
    """
    network = state.game.network
    if placing is None:
        return movable_discs(network, state.greens, target)
    city = network.signals[target].city
    greens = [signal for signal in range(len(network.signals)) if state.greens >> signal & 1]
    on_lines = sum(network.signals[signal].city == NONE for signal in greens)
    homes = (city, NONE) if on_lines > DISCS_ON_LINES else (city,)
    return [s for s in greens if network.signals[s].city in homes and not placing.placed >> s & 1]


def signal_moves(state: ConvoiState, task: ChooseSignal) -> list[Move]:
    """Any red signal. There are more discs than cities, so one is always free to go there."""
    greens = state.greens
    return [move for signal, move in enumerate(_green_moves(state.game.network)) if not greens >> signal & 1]


def choose_signal(state: ConvoiState, task: ChooseSignal | Placing, name: str) -> None:
    if not isinstance(task, Placing):
        state.pending.pop()
    state.pending.append(ChooseDisc(state.game.network.signal_index[name]))


def placing_under_way(state: ConvoiState) -> Placing | None:
    return next((task for task in state.pending if isinstance(task, Placing)), None)


def disc_moves(state: ConvoiState, task: ChooseDisc) -> list[Move]:
    signals = state.game.network.signals
    return [Move("red", (signals[s].id,)) for s in spare_discs(state, task.signal, placing_under_way(state))]


def move_disc(state: ConvoiState, task: ChooseDisc, name: str) -> None:
    network = state.game.network
    source = network.signal_index[name]
    state.greens ^= 1 << source | 1 << task.signal
    state.pending.pop()
    if placing := placing_under_way(state):
        state.pending[-1] = placing._replace(placed=placing.placed | 1 << task.signal)
    if state.events is not None:
        green, red = signal_name(network, task.signal), signal_name(network, source)
        state.emit("convoi.log.signalled", green=green, red=red, at=network.signals[task.signal].id, was=name)


def placing_moves(state: ConvoiState, task: Placing) -> list[Move]:
    """Start from the suggested layout, and change whatever you like."""
    greens = [
        move
        for signal, move in enumerate(_green_moves(state.game.network))
        if not state.is_green(signal) and spare_discs(state, signal, task)
    ]
    return [READY, *switch_moves(state, task), *greens]


def end_placing(state: ConvoiState, task: Placing) -> None:
    state.pending.pop()
