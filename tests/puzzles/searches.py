"""Plain searches through the public interface, to hold the solver to."""

import json
import random


class TooLarge(Exception):
    pass


def exhaustive(start, most=200_000):
    """The best score, by trying every legal move. Only positions that are the same in full are merged."""
    known = {}

    def best(state):
        if state.seat is None:
            return state.outcome().scores[0]
        if len(moves := state.moves()) == 1:
            return best(after(state, moves[0]))
        key = json.dumps(state.dump())
        if key not in known:
            if len(known) >= most:
                raise TooLarge
            known[key] = -(10**9)
            known[key] = max(best(after(state, move)) for move in moves)
        return known[key]

    return best(start)


def after(state, *moves):
    other = state.copy()
    for move in moves:
        other.play(move)
    return other


def wander(start, seed):
    """Each position of a random try, the last included."""
    chance, state = random.Random(seed), start
    yield state
    while state.seat is not None:
        state = after(state, chance.choice(state.moves()))
        yield state
