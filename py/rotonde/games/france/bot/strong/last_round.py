"""The last round, which is short enough to be played out."""

from rotonde.core.bits import each
from rotonde.core.game import Line
from rotonde.core.moves import Move
from rotonde.games.france.bot import clock, ending
from rotonde.games.france.bot.chart import chart_of
from rotonde.games.france.bot.payment import best_payment
from rotonde.games.france.bot.strong import rivals
from rotonde.games.france.bot.strong.craft import Craft
from rotonde.games.france.bot.strong.turn import claim_line
from rotonde.games.france.bot.weights import NORMAL
from rotonde.games.france.rules import claims, drawing, scoring, tickets
from rotonde.games.france.state import FranceState

#: So many blocks are tried, of routes that at least this share of the guesses need.
BLOCKS, LIKELY = 2, 0.2


def lines(craft: Craft, state: FranceState) -> list[Line]:
    """What scores most on average; then a gamble on tickets, and routes that a rival may still need."""
    if state.claim is not None or state.offered[state.active] or state.second_card:
        return [(plain_move(state),)]
    chart, claimable = chart_of(craft, state), claims.claimable(state)
    moves = [ending.last_move(chart, state) or plain_move(state), plain_move(state)]
    if tickets.can_draw(state):
        moves.append(tickets.DRAW_TICKETS)
    wanted: dict[int, float] = {}
    for rival in clock.rivals(state):
        if clock.has_turn_left(state, rival):
            for route, share in rivals.read(state, state.active, rival).wanted.items():
                if share >= LIKELY and (halves := chart.network.between[route] & claimable):
                    wanted[each(halves)[0]] = share
    moves += [state.game.claim_moves[r] for r in sorted(wanted, key=lambda r: -wanted[r])[:BLOCKS]]

    def line(move: Move) -> Line:
        if move.verb != "claim":
            return (move,)
        route = chart.network.route_index[move.args[0]]
        return claim_line(state, route, best_payment(chart, state, claims.Claim(route), 0))

    return [line(move) for move in dict.fromkeys(moves)]


def plain_move(state: FranceState) -> Move:
    """The most points for the seat itself, with no gamble on tickets."""
    moves = state.moves()
    if len(moves) == 1 or state.second_card:
        return moves[0]
    if state.offered[state.active]:
        return max(moves, key=lambda move: _after_keeping(state, move))
    chart = chart_of(NORMAL, state)
    if state.claim is not None:
        return best_payment(chart, state, state.claim, 0).steps[0].move
    return ending.best_claim(chart, state)[1] or (drawing.moves(state) or moves)[-1]


def _after_keeping(state: FranceState, move: Move) -> int:
    after = state.copy()
    tickets.keep(after, move)
    return scoring.ticket_points(after, state.active)
