"""Laying rail cards, and covering them."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.rules import piles
from rotonde.games.railcards.ruleset import Task

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState


class Laid(NamedTuple):
    card: int
    #: As it lies.
    track: int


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


def whereabouts(state: RailState, cell: int) -> Message:
    """A cell in words: by the stations that are nearest, and by its coordinates."""
    x, y = geo.coordinates(cell)
    away = {
        station: abs(x - a) + abs(y - b)
        for site, station in state.station_at.items()
        for a, b in [geo.coordinates(site)]
    }
    nearest = [
        state.game.stations[station] for station in sorted(away) if away[station] == min(away.values())
    ]
    return state.game.say(
        "near" if nearest else "first_site", stations=", ".join(nearest), cell=geo.cell_name(cell)
    )


def tell_of_cell(state: RailState, name: str, cell: int) -> None:
    if state.events is not None:
        state.tell(name, state.turn, cell=geo.cell_name(cell), place=whereabouts(state, cell))


def free_cells(state: RailState) -> set[int]:
    """The empty cells that touch a station or a rail card by a side."""
    taken = state.table.keys() | state.station_at.keys()
    return {cell + step for cell in taken for step in geo.STEPS} - taken


def cover_fault(state: RailState, cell: int) -> str | None:
    """The rule that forbids covering this rail card with any other."""
    if is_occupied(state, cell):
        return "cover_occupied"
    if state.checks and markers_on(state, cell):
        return "cover_marker"
    return "cover_crossing" if state.game.cards[state.table[cell][-1].card].is_crossing else None


def improves(state: RailState, old: int, new: int) -> bool:
    """A covering card keeps every segment as it lay. In FrachtExpress it must also add one."""
    return new & old == old and (new != old or not state.game.rules.cover_must_add)


def placements(state: RailState, card: int) -> list[tuple[int, int]]:
    """Each cell and track that a card may be laid as."""
    face = state.game.cards[card]
    lies = geo.orientations(face.track)
    found = [(cell, lie) for cell in sorted(free_cells(state)) for lie in lies]
    for cell in () if face.is_crossing else sorted(state.table):
        covers = [(cell, lie) for lie in lies if improves(state, state.table[cell][-1].track, lie)]
        if covers and cover_fault(state, cell) is None:
            found += covers
    return found


@cache
def place_move(cell: int, track: int) -> Move:
    return Move("place", (geo.cell_name(cell), geo.TRACK_NAMES[track]))


def lay(state: RailState, task: Task, word: str) -> None:
    card = piles.card_of(state, word)
    piles.take_from_hand(state, state.turn, card)
    state.pending.append(Task("place", state.turn, card=card))


def place_moves(state: RailState, task: Task) -> list[Move]:
    return [place_move(cell, track) for cell, track in placements(state, task.card)]


def place(state: RailState, task: Task, where: str, track: str) -> None:
    cell = geo.parse_cell(where)
    tell_of_cell(state, "cover" if cell in state.table else "lay", cell)
    state.table[cell] = (*state.table.get(cell, ()), Laid(task.card, geo.TRACKS[track]))
    state.idle = 0


def lift(state: RailState, cell: int) -> Laid:
    """Take the top card of a stack. Its markers return to the supply."""
    *rest, top = state.table.pop(cell)
    if rest:
        state.table[cell] = tuple(rest)
    state.checks -= markers_on(state, cell)
    return top


def same_traction(state: RailState, where: str) -> list[int]:
    """The cards in hand that can pay for changing a card on the table."""
    top = state.table[geo.parse_cell(where)][-1]
    return piles.matching(state, state.hand, state.game.cards[top.card].traction)
