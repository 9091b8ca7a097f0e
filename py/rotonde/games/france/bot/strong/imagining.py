"""Giving the rivals of a resampled state tickets that fit their routes, in place of any tickets at all."""

from rotonde.core.chance import Chance
from rotonde.games.france.bot.strong import rivals
from rotonde.games.france.rules.routes import PLAYERS_FOR_DOUBLES
from rotonde.games.france.state import FranceState


def imagine(state: FranceState, seat: int, chance: Chance) -> None:
    """For a state in which the seat has just moved. Only tickets that it has not seen change places."""
    before, every = _before_its_claim(state, seat), state.game.components.tickets
    placed = [*state.tickets[seat], *state.returned[seat], *state.offered[seat]]
    for rival in range(state.game.players):
        if rival != seat and state.built[rival]:
            guess = chance.pick("bot", list(rivals.read(before, seat, rival).guesses.elements()))
            for ticket in guess.tickets:
                if ticket not in placed and ticket not in state.tickets[rival]:
                    alike = (t for t in state.tickets[rival] if every[t].pile == every[ticket].pile)
                    _exchange(state, ticket, next(t for t in alike if t not in guess.tickets))
            placed += state.tickets[rival]


def _before_its_claim(state: FranceState, seat: int) -> FranceState:
    """A block must not change what the rivals are thought to hold, or it would seem to have missed."""
    route = state.latest[seat].bit_length() - 1
    if state.seat == seat or route < 0 or (route, seat) in state.parallels:
        return state
    before, has_doubles = state.copy(), state.game.players >= PLAYERS_FOR_DOUBLES
    before.taken &= ~(1 << route)
    before.shut &= ~(1 << route if has_doubles else state.game.network.between[route])
    return before


def _exchange(state: FranceState, first: int, second: int) -> None:
    other = {first: second, second: first}

    def swapped(group: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(map(other.get, group, group)) if first in group or second in group else group

    state.stock, state.box = tuple(map(swapped, state.stock)), tuple(sorted(swapped(state.box)))
    for holding in (state.tickets, state.offered, state.returned):
        holding[:] = [tuple(sorted(swapped(group))) for group in holding]
