"""What a solution turns on, and how it begins."""

from itertools import pairwise
from typing import NamedTuple

from rotonde.core.game import Line
from rotonde.core.moves import Event
from rotonde.games.convoi import tasks
from rotonde.games.convoi.components import TRAIN_INDEX, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.puzzle.routes import distances, steps
from rotonde.games.convoi.rules import actions, helpers
from rotonde.games.convoi.state import ConvoiState

_HELPER_IDEAS = {
    helpers.LOGISTICIAN: "reroll",
    helpers.DISPATCHER: "cross",
    helpers.CONDUCTOR: "hold",
    helpers.SECTION_CHIEF: "hold",
}

#: The nudge of each first move that has none under its own verb.
_NUDGES = {"green": "signal", "red": "disc", **dict.fromkeys(helpers.ALL, "helper")}


class Story(NamedTuple):
    """What happens in a solution."""

    #: The train of each roll, and those that a card moved.
    rolls: list[int]
    paid: set[int]
    #: The spots of each train, in order, and the trains that delivered.
    paths: dict[int, list[int]]
    deliverers: set[int]
    #: Whether time was lost to a move that a card paid for.
    sacrifice: bool
    #: Whether a disc was taken from behind a train, where another choice would have stopped one later.
    reuse: bool


def story(opening: ConvoiState, solution: Line) -> Story:
    state, network = opening.copy(), opening.game.network
    events: list[Event] = []
    state.events = events
    rolls: list[int] = []
    paths: dict[int, list[int]] = {}
    paid, deliverers = set(), set()
    passed = spared = 0
    sacrifice = reuse = False
    for move in solution:
        if move == actions.END:
            break
        if move.verb == "move":
            rolls.append(TRAIN_INDEX[move.args[0]])
            if isinstance(state.pending[-1], tasks.ChooseTrain):
                paid.add(rolls[-1])
        if move.verb == "red" and passed >> network.signal_index[move.args[0]] & 1:
            spared |= sum(
                1 << network.signal_index[other.args[0]] for other in state.moves() if other != move
            )
        events.clear()
        state.play(move)
        for key, args, *_ in events:
            if key == "convoi.log.ran":
                path = [network.spots[name] for name in args["path"].split()]
                paths.setdefault(rolls[-1], path[:1]).extend(path[1:])
                for spot, to in pairwise(path):
                    gates = dict(steps(network, spot)).get(to, 0)
                    passed |= gates
                    reuse |= bool(gates & spared)
            elif key == "convoi.log.delivered":
                deliverers.add(rolls[-1])
            sacrifice |= "lost" in args and bool(paid)
    return Story(rolls, paid, paths, deliverers, sacrifice, reuse)


def _is_in_the_way(opening: ConvoiState, told: Story, train: int) -> bool:
    spot = opening.spots[train]
    places = {spot, opening.game.network.opposite.get(spot)}
    return any(places.intersection(told.paths[other]) for other in told.deliverers)


def _goes_round(opening: ConvoiState, told: Story, train: int) -> bool:
    path = told.paths[train]
    return len(path) - 1 > distances(opening.game.network, opening.cargo[train] != NONE)[path[0]]


def idea(opening: ConvoiState, solution: Line) -> str:
    """The least usual thing that the solution does."""
    told, verbs = story(opening, solution), [move.verb for move in solution]
    bystanders = told.paid - told.deliverers
    colours = [colour_of(train) for train in set(told.rolls)]
    found = {
        **{name: True for helper, name in _HELPER_IDEAS.items() if helper in verbs},
        "instruction": "reveal" in verbs,
        "load": "load" in verbs,
        "sacrifice": told.sacrifice,
        "clear": any(_is_in_the_way(opening, told, train) for train in bystanders),
        "detour": any(_goes_round(opening, told, train) for train in told.deliverers),
        "disc": told.reuse,
        "order": len(set(colours)) < len(colours),
    }
    return next((name for name, holds in found.items() if holds), "count")


def first_step(solution: Line) -> str:
    """The kind of action that begins a line. A payment is told by what it buys."""
    verb, args = solution[0]
    if verb in ("play", "buy"):
        return args[0]
    return _NUDGES.get(verb, verb)
