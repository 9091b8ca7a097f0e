"""Capital, government aid, and the winner."""

from __future__ import annotations

from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.moves import Outcome
from rotonde.games.express01.naming import SEAT_NAMES

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State

BLACK_ENGINE_POINTS = 2


class Capital(NamedTuple):
    """Points, by where they come from."""

    hand: int
    shares: int
    pairs: int
    engine: int


def holdings(state: Express01State, seat: int) -> list[int]:
    """How many shares of each company a seat has."""
    portfolio = state.portfolios[seat]
    return [(portfolio & shares).bit_count() for shares in state.game.deck.shares]


def pairs(state: Express01State, seat: int) -> int:
    """A pair is one link and one station among the base cards that a player has replaced."""
    bases, towns = state.bases[seat], state.game.chart.towns
    return min((bases & towns).bit_count(), (bases & ~towns).bit_count())


def capital(state: Express01State, seat: int) -> Capital:
    """A share is worth as many points as its company has stations."""
    return Capital(*_points(state, seat))


def _points(state: Express01State, seat: int) -> tuple[int, int, int, int]:
    shares = sum(map(mul, holdings(state, seat), state.stations))
    engine = BLACK_ENGINE_POINTS if state.engine == seat else 0
    return state.hands[seat].bit_count(), shares, pairs(state, seat), engine


def totals(state: Express01State) -> list[int]:
    return [sum(_points(state, seat)) for seat in range(state.game.players)]


def government_aid(state: Express01State) -> None:
    """The lowest capital gets the Black Engine, and of equals the first in the turn order."""
    points = totals(state)
    seat = state.engine = min(state.order, key=points.__getitem__)
    if state.events is not None:
        state.emit("express01.log.aid", round=state.round, seat=SEAT_NAMES[seat], n=points[seat])


def outcome(state: Express01State, reason: str) -> Outcome:
    """The greatest capital wins, then the most shares."""
    points = totals(state)
    ranks = [(total, shares.bit_count()) for total, shares in zip(points, state.portfolios, strict=True)]
    return Outcome(
        tuple(points), tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks)), reason
    )
