"""Puzzles made from a `Table`."""

from rotonde.games import registry
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.solver import solve
from rotonde.puzzles.terms import Terms


def pose(state):
    return Puzzle.posed(registry.solo_type(state.game.id), state, Terms(1))


def start(table):
    return pose(table.state()).start()


def coming(state):
    return state.view(0)["puzzle"]["coming"]


def best(state):
    """The proven best score, which its moves do reach."""
    found, end = solve(state), state.copy()
    for move in found.moves:
        end.play(move)
    assert found.proven
    assert end.outcome().scores[0] == found.score
    return found.score


def by_every_move(state):
    """The best score with no pruning, except that the last card is never laid: nothing could use it."""
    if state.seat is None:
        return state.score
    is_last = len(state.position.hand) == 1
    moves = [move for move in state.moves() if not (is_last and move.verb == "lay")]
    return max(by_every_move(state.after([move])) for move in moves)


def route(table, name):
    """The card of that id, such as `A-G`."""
    origin, destination = name.split("-")
    return table.card(origin=origin, destination=destination)


def give(table, seat, hand="", train=""):
    table.data["hands"][seat] += [route(table, name) for name in hand.split()]
    table.data["trains"][seat] += [route(table, name) for name in train.split()]
