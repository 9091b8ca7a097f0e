"""The score: routes, tickets and the longest path, and who wins."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rotonde.core.bits import each
from rotonde.core.moves import Outcome
from rotonde.games.france.longest import Path, longest_path
from rotonde.games.france.rules import stations, tickets

if TYPE_CHECKING:
    from rotonde.games.france.state import FranceState

LONGEST_PATH_BONUS = 10


class TicketScore(NamedTuple):
    ticket: int
    is_completed: bool
    points: int


class Tally(NamedTuple):
    routes: int
    tickets: list[TicketScore]
    path: Path
    bonus: int
    stations_placed: int

    @property
    def total(self) -> int:
        return self.routes + sum(ticket.points for ticket in self.tickets) + self.bonus

    @property
    def completed(self) -> int:
        return sum(ticket.is_completed for ticket in self.tickets)

    @property
    def rank(self) -> tuple[int, ...]:
        """Ties go to the most completed tickets, then the fewest stations placed, then the longest path."""
        return self.total, self.completed, -self.stations_placed, self.path.length


def route_points(state: FranceState, seat: int) -> int:
    return sum(state.game.components.points[route] for route in each(state.built[seat]))


def ticket_scores(state: FranceState, seat: int) -> list[TicketScore]:
    """A ticket adds or subtracts its value. Of those completed to one country, only the best scores."""
    game, done = state.game, tickets.completed(state, seat)
    scores, countries = [], set()
    for index in sorted(state.tickets[seat], key=lambda index: -game.components.tickets[index].points):
        _, (_, end), points, _ = game.components.tickets[index]
        if index not in done:
            points = -points
        elif end in countries:
            points = 0
        elif end not in game.network.towns:
            countries.add(end)
        scores.append(TicketScore(index, index in done, points))
    return scores


def ticket_points(state: FranceState, seat: int) -> int:
    return sum([ticket.points for ticket in ticket_scores(state, seat)])


def tallies(state: FranceState) -> list[Tally]:
    """Each seat's score if the game ended now. All who tie for the longest path get its bonus."""
    paths = [longest_path(state.game.network, built) for built in state.built]
    longest = max(path.length for path in paths)
    return [
        Tally(
            route_points(state, seat),
            ticket_scores(state, seat),
            path,
            LONGEST_PATH_BONUS if path.length == longest > 0 else 0,
            stations.placed(state, seat),
        )
        for seat, path in enumerate(paths)
    ]


def outcome(state: FranceState, reason: str) -> Outcome:
    ranks = [tally.rank for tally in tallies(state)]
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
    return Outcome(tuple(rank[0] for rank in ranks), winners, reason)
