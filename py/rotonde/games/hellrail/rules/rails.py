"""The effects that change the track: Abyss, False Path and Delinquency."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.rules import piles, track
from rotonde.games.railcards.rules.track import Laid
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.hellrail.state import HellState


def unoccupied(state: HellState) -> list[str]:
    return [geo.cell_name(cell) for cell in track.unoccupied_cards(state)]


def abyss(state: HellState, task: Task) -> None:
    """Discard a card, and with it a card of the same traction from the table."""
    piles.spend(state, task.card)
    state.discards.append(track.lift(state, geo.parse_cell(task.aim)).card)
    track.tell_of_cell(state, "abyss", geo.parse_cell(task.aim))


def rotations(state: HellState, cell: int) -> tuple[int, ...]:
    """The quarter turns that leave a card, with its markers, lying differently."""
    markers = frozenset(tie & 15 for tie in track.markers_on(state, cell)) if state.checks else frozenset()
    return _rotations(track.track_at(state, cell), markers)


@lru_cache(256)
def _rotations(lie: int, markers: frozenset[int]) -> tuple[int, ...]:
    results = [
        (geo.turned(lie, quarters), {geo.turned_tie(tie, quarters) for tie in markers})
        for quarters in range(4)
    ]
    return tuple(quarters for quarters in range(1, 4) if results.index(results[quarters]) == quarters)


def turnable(state: HellState) -> list[str]:
    return [geo.cell_name(cell) for cell in track.unoccupied_cards(state) if rotations(state, cell)]


def false_path(state: HellState, task: Task) -> None:
    """Discard a card to turn one of the same traction on the table. This may be repeated."""
    piles.spend(state, task.card)
    state.pending.append(Task("again", state.turn, effect=task.effect))
    state.pending.append(Task("rotate", state.turn, cell=geo.parse_cell(task.aim)))


def rotate_moves(state: HellState, task: Task) -> list[Move]:
    return [Move("rotate", (str(90 * quarters),)) for quarters in rotations(state, task.cell)]


def rotate(state: HellState, task: Task, degrees: str) -> None:
    """Markers turn with their card."""
    quarters, markers = int(degrees) // 90, track.markers_on(state, task.cell)
    *under, top = state.table[task.cell]
    state.table[task.cell] = (*under, Laid(top.card, geo.turned(top.track, quarters)))
    state.checks = state.checks - markers | {geo.turned_tie(tie, quarters) for tie in markers}
    track.tell_of_cell(state, "rotate", task.cell)


def may_be_turned(state: HellState, task: Task) -> bool:
    return task.cell in track.unoccupied_cards(state)


def free_ties(state: HellState) -> list[str]:
    taken = state.checks.union(pose >> 1 for pose in state.poses)
    ties = (tie for cell in sorted(state.table) for tie in geo.ties(cell, track.track_at(state, cell)))
    return [geo.tie_name(tie) for tie in ties if tie not in taken]


def delinquency(state: HellState, task: Task) -> None:
    """Put a Check marker on a free tie. When all are out, one of them is moved."""
    if len(state.checks) == state.game.components.checks:
        state.pending.append(Task("marker", state.turn, effect=task.effect, aim=task.aim))
    else:
        state.checks |= {geo.parse_tie(task.aim)}
        track.tell_of_cell(state, "check", geo.tie_cell(geo.parse_tie(task.aim)))


def marker_moves(state: HellState, task: Task) -> list[Move]:
    return [Move("lift", (geo.tie_name(tie),)) for tie in sorted(state.checks)]


def move_marker(state: HellState, task: Task, tie: str) -> None:
    state.checks -= {geo.parse_tie(tie)}
    delinquency(state, task)


def awaits_marker(state: HellState, task: Task) -> bool:
    return task.aim in free_ties(state)
