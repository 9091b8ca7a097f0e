"""Laying rail cards, and covering them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, reduce
from operator import iadd
from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import places
from rotonde.games.railcards.memo import Memo
from rotonde.games.railcards.rules import piles
from rotonde.games.railcards.ruleset import TASKS, Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState


class Laid(NamedTuple):
    card: int
    #: As it lies.
    track: int


_LAID: Mapping[tuple[int, str], Laid] = Memo(lambda key: Laid(key[0], geo.TRACKS[key[1]]))


def track_at(state: RailState, cell: int) -> int:
    """That of the top card; 0 where there is none."""
    stack = state.table.get(cell)
    return stack[-1].track if stack else 0


def is_open_station(state: RailState, cell: int) -> bool:
    return cell in state.station_at and cell not in state.table


def is_empty(state: RailState, cell: int) -> bool:
    return cell not in state.table and cell not in state.station_at


def has_tie(state: RailState, tie: int) -> bool:
    cell = geo.tie_cell(tie)
    return tie in geo.ties(cell, track_at(state, cell))


def is_occupied(state: RailState, cell: int) -> bool:
    return cell in map(geo.pose_cell, state.poses)


def unoccupied_cards(state: RailState) -> list[int]:
    return sorted(state.table.keys() - map(geo.pose_cell, state.poses))


def markers_on(state: RailState, cell: int) -> frozenset[int]:
    return frozenset(tie for tie in state.checks if geo.tie_cell(tie) == cell)


def tell_of_cell(state: RailState, name: str, cell: int) -> None:
    if state.events is not None:
        state.tell(name, state.turn, cell=geo.cell_name(cell), place=places.whereabouts(state, cell))


@lru_cache(16)
def _around(taken: frozenset[int]) -> tuple[int, ...]:
    return tuple(sorted({cell + step for cell in taken for step in geo.STEPS} - taken))


def survey(state: RailState) -> None:
    """Find the frontier afresh: a station has come, or a card has gone."""
    state.frontier = _around(frozenset((*state.table, *state.station_at)))


def put(state: RailState, cell: int, stack: tuple[Laid, ...]) -> None:
    """Set the rail cards of a cell."""
    table, stations = state.table, state.station_at
    if cell not in table:
        state.frontier = frontier = list(state.frontier)
        place = bisect_left(frontier, cell)
        if cell in frontier[place : place + 1]:
            del frontier[place]
        for step in geo.STEPS:
            beside = cell + step
            if beside not in table and beside not in stations:
                place = bisect_left(frontier, beside)
                if place == len(frontier) or frontier[place] != beside:
                    frontier.insert(place, beside)
    table[cell] = stack


def cover_fault(state: RailState, cell: int) -> str | None:
    """The rule that forbids covering this rail card with any other."""
    if is_occupied(state, cell):
        return "cover_occupied"
    if state.checks and markers_on(state, cell):
        return "cover_marker"
    return "cover_crossing" if state.game.cards[state.table[cell][-1].card].is_crossing else None


@cache
def coverings(shape: int, must_add: bool) -> tuple[tuple[int, ...], ...]:
    """By the track beneath, how a card may lie on it: it keeps every segment, and may have to add one."""
    return tuple(
        tuple(new for new in geo.orientations(shape) if new & old == old and not (must_add and new == old))
        for old in range(len(geo.TRACK_NAMES))
    )


def coverable(state: RailState, card: int) -> list[tuple[int, int]]:
    """The cells in which a card may cover another, each with the track that lies there."""
    cards = state.game.cards
    if cards[card].is_crossing:
        return []
    lies = coverings(cards[card].track, state.game.rules.cover_must_add)
    found = []
    for cell, stack in state.table.items():
        under, old = stack[-1]
        if lies[old] and not cards[under].is_crossing:
            found.append((cell, old))
    if not found:
        return found
    held = [pose >> 5 for pose in state.poses]
    if state.checks:
        held += map(geo.tie_cell, state.checks)
    return sorted([spot for spot in found if spot[0] not in held])


def placements(state: RailState, card: int) -> list[tuple[int, int]]:
    """Each cell and track that a card may be laid as."""
    lies = coverings(state.game.cards[card].track, state.game.rules.cover_must_add)
    spots = [*((cell, 0) for cell in state.frontier), *coverable(state, card)]
    return [(cell, lie) for cell, old in spots for lie in lies[old]]


@lru_cache(4096)
def place_move(cell: int, track: int) -> Move:
    return Move("place", (geo.cell_name(cell), geo.TRACK_NAMES[track]))


@cache
def _layings(shape: int, must_add: bool) -> Sequence[Mapping[int, Sequence[Move]]]:
    """By the track beneath and by cell, the moves that lay a card of this shape there."""

    def by_cell(lies: Sequence[int]) -> Mapping[int, Sequence[Move]]:
        return Memo(lambda cell: [place_move(cell, lie) for lie in lies])

    return [by_cell(lies) for lies in coverings(shape, must_add)]


def lay(state: RailState, task: Task, word: str) -> None:
    card = piles.card_of(state, word)
    piles.take_from_hand(state, state.turn, card)
    state.pending.append(TASKS["place", state.turn, 0, card])


def place_moves(state: RailState, task: Task) -> list[Move]:
    """The `placements`, as moves."""
    layings = _layings(state.game.cards[task.card].track, state.game.rules.cover_must_add)
    moves: list[Move] = reduce(iadd, map(layings[0].__getitem__, state.frontier), [])
    for cell, old in coverable(state, task.card):
        moves += layings[old][cell]
    return moves


def place(state: RailState, task: Task, where: str, track: str) -> None:
    cell = geo.parse_cell(where)
    beneath = state.table.get(cell, ())
    if state.events is not None:
        tell_of_cell(state, "cover" if beneath else "lay", cell)
    put(state, cell, (*beneath, _LAID[task.card, track]))
    state.idle = 0


def lift(state: RailState, cell: int) -> Laid:
    """Take the top card of a stack. Its markers return to the supply."""
    *rest, top = state.table.pop(cell)
    if rest:
        state.table[cell] = tuple(rest)
    survey(state)
    state.checks -= markers_on(state, cell)
    return top


def same_traction(state: RailState, where: str) -> list[int]:
    """The cards in hand that can pay for changing a card on the table."""
    top = state.table[geo.parse_cell(where)][-1]
    return piles.matching(state, state.hand, state.game.cards[top.card].traction)
