"""How the match stands, and what a train may come to, from what everyone can see."""

from collections.abc import Sequence
from functools import lru_cache

from rotonde.games.express.bot.temper import Temper
from rotonde.games.express.cards import CABOOSE, CARS, COACH, NONE, PASSENGER, WILD
from rotonde.games.express.components import Tariff
from rotonde.games.express.rules import bonuses, going_out, match, scoring
from rotonde.games.express.state import ExpressState

#: What an unknown card in hand is expected to cost.
_UNKNOWN_COST = 2.0
#: The odds that a train of one car, and of two, will grow long enough to score.
_ODDS = (0.4, 0.7)
_DEAD_TRAIN = -25.0


def standings(state: ExpressState, without_hand_of: int = NONE) -> list[float]:
    """Each side's total, were the deal to end now."""
    found = []
    for side, total in enumerate(match.totals(state)):
        held = sum(len(state.hands[seat]) for seat in state.game.teams()[side] if seat != without_hand_of)
        found.append(total + scoring.account(state, side).on_table - _UNKNOWN_COST * held)
    return found


def hazard(state: ExpressState) -> float:
    """The odds that the deal ends before the active player's next turn."""
    if len(state.stock) + len(state.discards) < 2 * state.game.players:
        return 0.9
    others = {seat % state.game.sides for seat in range(state.game.players) if seat != state.active}
    met = max(sum(going_out.conditions(state.game, state.trains_of(side))) for side in others)
    return (0.1, 0.1, 0.25, 0.5)[met]


@lru_cache(maxsize=8192)
def prospect(cars: tuple[int, ...], has_diesel: bool, tariff: Tariff, temper: Temper) -> float:
    """What a train is likely to be worth when the deal ends."""
    if not any(car in CARS for car in cars):
        return 0
    worth = scoring.worth(cars, has_diesel, tariff)
    is_closed = cars[-1] == CABOOSE
    factor = 2.0 ** len(worth.bonuses) if temper.is_shrewd else 1.0
    if temper.is_shrewd and bonuses.is_express(cars):
        factor *= _bonuses_to_come(cars, worth.bonuses, tariff)
    each = worth.values[-1]
    if len(cars) >= tariff.scoring_length:
        return (sum(worth.values) + each * temper.growth) * factor + is_closed
    if is_closed:
        return _DEAD_TRAIN
    place = min(len(cars), len(_ODDS)) - 1
    return _ODDS[place] * each * (tariff.scoring_length + temper.growth) * factor - temper.short[place]


def _bonuses_to_come(cars: Sequence[int], earned: Sequence[str], tariff: Tariff) -> float:
    """The factor to expect from the bonuses that a passenger train has yet to earn, or may yet lose."""
    real = [car for car in cars if car != WILD]
    factor = 1.0
    if bonuses.is_in_order(real):
        # The earlier in the order that it ends, the more cars can follow.
        room = (PASSENGER[-1] - max(real[-1], COACH)) / (PASSENGER[-1] - COACH)
        factor *= (1 + 0.3 * room) * (1 if "order" in earned else 1 + 0.7 * room)
    if "morning" not in earned and not tariff.morning_coaches:
        factor *= 1 + 0.5 ** (tariff.morning_length - len(cars))
    if "full" not in earned:
        factor *= 1 + 0.25 ** (len(PASSENGER) - len(set(real)))
    return factor
