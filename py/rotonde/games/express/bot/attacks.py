"""Where to aim a disaster, and what to do with its spoils."""

from collections.abc import Sequence

from rotonde.core.moves import Move
from rotonde.games.express import notation
from rotonde.games.express.bot import outlook
from rotonde.games.express.bot.temper import Temper
from rotonde.games.express.cards import DERAILMENT, SWAP, THEFT, WRECK
from rotonde.games.express.pieces import Attack, Train
from rotonde.games.express.rules import coupling, disasters, going_out
from rotonde.games.express.state import ExpressState

#: What a lost turn costs a player, and what an unknown locomotive is worth.
TURN = 4.0
_LOCOMOTIVE = 2.0
#: The weight of harm done to a rival who is not in the lead.
_TRAILING = 0.45


def train_prospect(state: ExpressState, train: Train, temper: Temper) -> float:
    return outlook.prospect(train.cars, train.has_diesel, state.game.tariff, temper)


def coupling_gain(state: ExpressState, train: Train, car: int, temper: Temper) -> float:
    longer = train._replace(cars=(*train.cars, car))
    return train_prospect(state, longer, temper) - train_prospect(state, train, temper)


def best_use(state: ExpressState, side: int, car: int, temper: Temper) -> float:
    """The most that a car would add to one of a side's trains."""
    takers = (train for train in state.trains_of(side) if car in coupling.followers(train.cars))
    return max([0.0, *(coupling_gain(state, train, car, temper) for train in takers)])


def diesel_gain(state: ExpressState, train: Train, temper: Temper) -> float:
    with_it, without = (outlook.prospect(train.cars, up, state.game.tariff, temper) for up in (True, False))
    return with_it - without


def _harm(state: ExpressState, attack: Attack, temper: Temper) -> float:
    side = disasters.victim(state, attack)
    remedy = disasters.remedy(state, attack)
    if remedy in state.crews[side]:
        return state.game.tariff.values[remedy]
    if attack.disaster == DERAILMENT:
        return (
            TURN
            + all(going_out.conditions(state.game, state.trains_of(side)))
            - state.derailed[attack.target]
        )
    if attack.disaster == SWAP:
        diesels = (diesel_gain(state, train, temper) for train in state.trains_of(side) if train.has_diesel)
        return _LOCOMOTIVE + 1 + sum(diesels)
    train = state.trains[attack.target]
    left = train._replace(cars=() if attack.disaster == WRECK else train.cars[:-1])
    return train_prospect(state, train, temper) - train_prospect(state, left, temper)


def best_attack(state: ExpressState, disaster: int, temper: Temper) -> tuple[float, Move] | None:
    """The gain of the best aim, and its move. A shrewd bot minds the leader most."""
    standings = outlook.standings(state)
    lead = max(points for side, points in enumerate(standings) if side != state.side)
    found = []
    for target in disasters.targets(state, disaster):
        attack = Attack(disaster, target)
        side = disasters.victim(state, attack)
        if side == state.side:
            continue
        if not temper.is_shrewd:
            # A beginner hits the first thing in sight.
            return TURN, notation.disaster(disaster, target)
        gain = _harm(state, attack, temper) * (1 if standings[side] == lead else _TRAILING)
        if disaster == THEFT and disasters.remedy(state, attack) not in state.crews[side]:
            gain += best_use(state, state.side, state.trains[target].cars[-1], temper)
        found.append((gain, notation.disaster(disaster, target)))
    return max(found, key=lambda aim: aim[0], default=None)


def place_loot(state: ExpressState, temper: Temper) -> Move:
    """Couple the stolen car where it does most good, or keep it."""
    moves, car = state.moves(), disasters.under_way(state).loot
    if notation.KEEP not in moves:
        return moves[0]
    gains = {
        notation.couple(train.number, car): coupling_gain(state, train, car, temper)
        for train in state.trains_of(state.side)
        if notation.couple(train.number, car) in moves
    }
    gains[notation.KEEP] = 0.5
    return max(gains, key=gains.__getitem__)


def exchange(state: ExpressState, promises: Sequence[float], temper: Temper) -> Move:
    """Give the least promising locomotives for the best, and stop when no pair is worth it."""

    def value(number: str) -> float:
        train = state.trains[int(number)]
        assert train.locomotive
        if not train.locomotive.is_known_to(state.active):
            return _LOCOMOTIVE
        return promises[train.locomotive.card] + train.has_diesel * diesel_gain(state, train, temper)

    return max(state.moves(), key=lambda move: value(move.args[1]) - value(move.args[0]) if move.args else 0)
