"""How the `strong` bot plays when it tries nothing in resampled states: by its evaluation alone."""

from collections.abc import Sequence

from rotonde.core.game import Line, Thought
from rotonde.games.express import notation
from rotonde.games.express.bot import policy, temper
from rotonde.games.express.bot.layouts import Search, Turn
from rotonde.games.express.bot.scales import Scales
from rotonde.games.express.cards import FREIGHT, NONE
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules import coupling, disasters, flow, going_out, way_out
from rotonde.games.express.state import ExpressState

#: The layouts whose every ending is weighed.
WIDTH = 2


def line(state: ExpressState, weights: Sequence[float], thought: Thought) -> Line:
    """One move at least, and the whole of a turn once the player has drawn."""
    moves = state.moves()
    if len(moves) == 1:
        return (moves[0],)
    if state.phase is Phase.DRAW:
        gain = gain_of_taking(state, weights)
        return (notation.TAKE if gain is not None and gain > 0 else notation.DRAW,)
    if state.phase in (Phase.LIFT, Phase.LAY):
        search = Search(Scales(state, weights))
        if lines := lawful_lines(search, search.turns(WIDTH)[:1]):
            return lines[0]
    if state.phase is Phase.LOOT and notation.KEEP in moves:
        return _place_loot(state, weights)
    return (policy.choose(temper.NORMAL, state.copy(), thought),)


def lawful_lines(search: Search, turns: Sequence[Turn]) -> list[Line]:
    """A hand that is hard to bring down to the limit may forbid a lay that the search took for granted."""
    lines = [search.line(turn) for turn in turns]
    if len(search.start.left) <= search.components.hand_limit + 1 and not search.state.answer:
        return lines
    return [found for found in lines if _is_lawful(search.state.copy(), found)]


def _is_lawful(state: ExpressState, moves: Line) -> bool:
    for move in moves:
        if move not in state.moves():
            return False
        state.play(move)
    return True


def gain_of_taking(state: ExpressState, weights: Sequence[float]) -> float | None:
    """In points, the top discard against two unknown cards. None for one that is plainly of no use."""
    card, trains = state.discards[-1], state.trains_of(state.side)
    taken = flow.after(state, notation.TAKE)
    if taken.phase is not Phase.LIFT:
        return None
    # A partner's locomotive is seen only after drawing.
    heads = [t.locomotive.card for t in trains if t.locomotive and t.locomotive.is_known_to(state.active)]
    is_idle = card in FREIGHT and (state.hand + heads).count(card) + 1 < state.game.tariff.scoring_length
    is_idle = is_idle and not any(card in coupling.followers(train.cars) for train in trains)
    if is_idle and not (all(going_out.conditions(state.game, trains)) and way_out.find(taken)):
        return None
    turns, scales = Search(Scales(taken, weights)).turns(1), Scales(state, weights)
    return (turns[0].value - scales.value(scales.holding, to_play=True)) / scales.point if turns else None


def _place_loot(state: ExpressState, weights: Sequence[float]) -> Line:
    car, before = disasters.under_way(state).loot, state.copy()
    before.hand.remove(car)
    place = Scales(before, weights).loot(car)[1]
    return (
        notation.KEEP if place == NONE else notation.couple(state.trains_of(state.side)[place].number, car),
    )
