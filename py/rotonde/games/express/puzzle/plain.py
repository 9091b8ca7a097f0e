"""The puzzle's score, and what a player makes of a position who looks no further than the next card."""

from rotonde.games.express import notation
from rotonde.games.express.puzzle import endings, lines
from rotonde.games.express.rules import drawing, flow, scoring
from rotonde.games.express.state import ExpressState

#: The share of its value that a pair of cars seems to have, before it scores.
_PROMISE = 0.01


def score(state: ExpressState) -> int:
    """The side's trains and maintenance cars, and going out. The cards left in hand cost nothing."""
    account = scoring.account(state, 0)
    return account.on_table + account.going_out


def glance(state: ExpressState) -> float:
    tariff = state.game.tariff
    pairs = (train.cars for train in state.trains_of(0) if 1 < len(train.cars) < tariff.scoring_length)
    return score(state) + _PROMISE * sum(scoring.face_value(cars, tariff) for cars in pairs)


def played(state: ExpressState) -> int:
    """The score of one who draws, takes back every locomotive, and lays whatever looks best."""
    state = flow.after(state, notation.DRAW)
    for lift in drawing.lifts(state):
        state = flow.after(state, lift)
    while laid := [flow.after(state, step[0]) for step in lines.steps(state) if step[0].verb in lines.LAYS]:
        if glance(best := max(laid, key=glance)) < glance(state):
            break
        state = best
    ends = [line for line in endings.endings(state) if line[-1].verb in ("discard", "out")]
    for move in ends[0][:-1]:
        state = flow.after(state, move)
    return score(state) + state.game.components.going_out_bonus * (ends[0][-1] == notation.OUT)
