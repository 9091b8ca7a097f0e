"""Decisions that an instruction or a die asks for, and the helpers that can bend them."""

from math import fsum

from rotonde.core.moves import Move
from rotonde.games.convoi.bot.chart import End
from rotonde.games.convoi.bot.judge import Judge, start_odds
from rotonde.games.convoi.components import (
    COLOURS,
    FLEETS,
    START_NUMBERS,
    TRAINS,
    Instruction,
    colour_of,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import deployment, helpers, instructions, movement
from rotonde.games.convoi.rules.clock import FLAT_PENALTY
from rotonde.games.convoi.tasks import (
    ChooseColour,
    ChooseDeployment,
    Consider,
    Deploy,
    Leave,
    MoveColour,
    Rolled,
)

#: A helper's price falls once fewer instructions than this are left to use it on.
HELPER_PATIENCE = 10


def is_worth_calling(judge: Judge, helper: str, saving: float) -> bool:
    price: float = getattr(judge.weights, helper)
    patience = min(1.0, (len(judge.state.pile) + 1) / HELPER_PATIENCE)
    return helper in judge.state.helpers and saving > price * patience


def consider(judge: Judge, task: Consider) -> Move:
    """Call the track warden on an instruction that is much worse than the next is likely to be."""
    state = judge.state
    fleets = [_fleet_cost(judge, colour) for colour in range(len(COLOURS))]
    deployments = [_deployment_cost(judge, c) for c in range(len(COLOURS)) if deployment.in_depot(state, c)]
    deploying = min(deployments, default=FLAT_PENALTY * judge.token)
    # A train that is needed will come sooner or later: only a part of its worth is lost by waiting.
    deploying = max(deploying, deploying / 4)

    def cost(card: Instruction) -> float:
        moved = [fleets[colour] for colour in card.colours] + sorted(fleets)[: card.wild]
        return card.deploy * deploying + fsum(moved)

    usual = fsum(map(cost, judge.coming)) / len(judge.coming)
    saving = cost(state.game.components.instructions[state.revealed[-1]]) - usual
    return (
        instructions.CALL_WARDEN if is_worth_calling(judge, helpers.WARDEN, saving) else instructions.FOLLOW
    )


def choose_deployment(judge: Judge, task: ChooseDeployment) -> Move:
    return min(judge.state.moves(), key=lambda move: _deployment_cost(judge, COLOURS.index(move.args[0])))


def deploy(judge: Judge, task: Deploy) -> Move:
    """Call the shunter when one start space is much better than the dice are likely to give."""
    state = judge.state
    free = [n for n in START_NUMBERS if deployment.start_spot(state, n) not in state.spots]
    least, number = min((_start_cost(judge, task.colour, deployment.start_spot(state, n)), n) for n in free)
    if is_worth_calling(judge, helpers.SHUNTER, _deployment_cost(judge, task.colour) - least):
        return Move(helpers.SHUNTER, (str(number),))
    return deployment.START


def choose_colour(judge: Judge, task: ChooseColour) -> Move:
    return min(judge.state.moves(), key=lambda move: _fleet_cost(judge, COLOURS.index(move.args[0])))


def move_colour(judge: Judge, task: MoveColour) -> Move:
    """Move first the train that has least to gain by waiting, unless a helper should hold one back."""
    state, layout = judge.state, judge.scene.layout
    waiting = instructions.waiting(state, task)
    costs = {train: _roll_cost(judge, layout, train) for train in waiting}
    cleared = layout & ~sum(1 << state.spots[train] for train in waiting)
    train = min(waiting, key=lambda t: (costs[t] - _roll_cost(judge, cleared, t), costs[t]))
    if not task.done and is_worth_calling(judge, helpers.CONDUCTOR, _fleet_cost(judge, task.colour)):
        return Move(helpers.CONDUCTOR, (COLOURS[task.colour],))
    if is_worth_calling(judge, helpers.SECTION_CHIEF, costs[train]):
        return Move(helpers.SECTION_CHIEF, (TRAINS[train],))
    return movement.MOVE_TRAIN[train]


def rolled(judge: Judge, task: Rolled) -> Move:
    state, layout = judge.state, judge.scene.layout
    place = (task.train, state.spots[task.train], state.cargo[task.train])
    again = judge.journey(layout, *place) + judge.roll_cost(layout, *place)
    saving = judge.after_points(layout, *place, task.points)[0] - again
    return movement.REROLL if is_worth_calling(judge, helpers.LOGISTICIAN, saving) else movement.KEEP


def leave(judge: Judge, task: Leave) -> Move:
    """Choose an exit, or stop in the city."""
    state, chart = judge.state, judge.chart
    spot, cargo = state.spots[task.train], state.cargo[task.train]
    layout = judge.scene.layout ^ 1 << spot
    crossing = judge.crossing or task.entry != NONE
    ends = {} if task.entry == NONE else {movement.STOP: [End(spot, 0)]}
    for step in chart.steps[spot]:
        signal = step.gates[0].number
        if layout & step.needs and signal != task.entry:
            move = Move("exit", (chart.network.signals[signal].ends[1],))
            ends[move] = chart.ends_by(layout, spot, step, task.points, cargo != NONE, crossing)
    costs = {move: judge.best_end(layout, task.train, cargo, found)[0] for move, found in ends.items()}
    best = min(costs, key=costs.__getitem__)
    if movement.DISPATCH in state.moves():
        saving = costs[movement.STOP] - costs[best]
        return movement.DISPATCH if is_worth_calling(judge, helpers.DISPATCHER, saving) else movement.STOP
    return best


def _roll_cost(judge: Judge, layout: int, train: int) -> float:
    return judge.roll_cost(layout, train, judge.state.spots[train], judge.state.cargo[train])


def _fleet_cost(judge: Judge, colour: int) -> float:
    """What moving every train of a colour is expected to cost. None is held up by another of them."""
    spots = judge.state.spots
    fleet = [train for train in FLEETS[colour] if spots[train] != NONE]
    layout = judge.scene.layout
    cleared = layout & ~sum(1 << spots[train] for train in fleet)
    return fsum((_roll_cost(judge, layout, train) + _roll_cost(judge, cleared, train)) / 2 for train in fleet)


def _deployment_cost(judge: Judge, colour: int) -> float:
    return fsum(odds * _start_cost(judge, colour, spot) for spot, odds in start_odds(judge.state).items())


def _start_cost(judge: Judge, colour: int, spot: int) -> float:
    """The cost of a new train on this start space, with the roll that this instruction may give it."""
    state, layout = judge.state, judge.scene.layout
    if spot in state.spots:
        return FLAT_PENALTY * judge.token
    train = deployment.in_depot(state, colour)[0]
    card = state.game.components.instructions[state.revealed[-1]]
    cost = judge.journey(layout, train, spot, NONE)
    if colour_of(train) in card.colours:
        cost += judge.roll_cost(layout, train, spot, NONE)
    return cost
