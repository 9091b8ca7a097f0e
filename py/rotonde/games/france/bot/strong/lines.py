"""The lines that `strong` thinks of at any decision, the likeliest first."""

from rotonde.core.game import Line, Thought
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import chart_of
from rotonde.games.france.bot.strong import last_round, planning
from rotonde.games.france.bot.strong.craft import Craft
from rotonde.games.france.bot.strong.turn import Turn
from rotonde.games.france.state import FranceState


def lines(craft: Craft, state: FranceState, thought: Thought) -> list[Line]:
    if len(moves := state.moves()) == 1:
        return [(moves[0],)]
    if clock.is_last_turn(state):
        return last_round.lines(craft, state)
    if state.offered[state.active]:
        return [(planning.keep(craft, chart_of(craft, state), state, thought),)]
    return Turn(craft, state).lines(thought)
