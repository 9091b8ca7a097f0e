"""Decisions that an instruction or a die asks for, and the helpers that can bend them."""

from math import fsum

from rotonde.core.moves import Move
from rotonde.games.convoi.bot.chart import End
from rotonde.games.convoi.bot.judge import Judge
from rotonde.games.convoi.bot.question import Question
from rotonde.games.convoi.components import COLOURS, FLEETS, START_NUMBERS, TRAINS, Instruction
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

#: A helper is at its full price with so many turns to play.
WHOLE_GAME = 17
#: A train that is needed will come sooner or later: only this share of its worth is lost by waiting.
DELAYED_TRAIN = 0.25


def is_worth_calling(asked: Question, helper: str, saving: float) -> bool:
    price: float = getattr(asked.judge.weights, helper)
    return helper in asked.state.helpers and saving > price * (len(asked.state.pile) + 1) / WHOLE_GAME


def consider(asked: Question, task: Consider) -> Move:
    """Call the track warden on an instruction that is much worse than the next is likely to be."""
    state, judge = asked.state, asked.judge
    fleets = [_fleet_cost(judge, colour) for colour in range(len(COLOURS))]
    deployments = [_deployment_cost(asked, c) for c in range(len(COLOURS)) if deployment.in_depot(state, c)]
    deploying = min(deployments, default=FLAT_PENALTY * judge.weights.token)
    deploying = max(deploying, deploying * DELAYED_TRAIN)

    def cost(card: Instruction) -> float:
        moved = [fleets[colour] for colour in card.colours] + sorted(fleets)[: card.wild]
        return card.deploy * deploying + fsum(moved)

    coming = judge.situation.coming
    saving = cost(_instruction(asked)) - fsum(map(cost, coming)) / len(coming)
    return (
        instructions.CALL_WARDEN if is_worth_calling(asked, helpers.WARDEN, saving) else instructions.FOLLOW
    )


def choose_deployment(asked: Question, task: ChooseDeployment) -> Move:
    def cost(move: Move) -> float:
        colour = COLOURS.index(move.args[0])
        return _deployment_cost(asked, colour) - asked.judge.weights.fast_train * (
            colour == asked.judge.fastest
        )

    return min(asked.state.moves(), key=cost)


def deploy(asked: Question, task: Deploy) -> Move:
    """Call the shunter when one start space is much better than the dice are likely to give."""
    state = asked.state
    starts = zip(START_NUMBERS, state.start_spots, strict=True)
    least, number = min((_start_cost(asked, task.colour, s), n) for n, s in starts if s not in state.spots)
    if is_worth_calling(asked, helpers.SHUNTER, _deployment_cost(asked, task.colour) - least):
        return Move(helpers.SHUNTER, (str(number),))
    return deployment.START


def choose_colour(asked: Question, task: ChooseColour) -> Move:
    return min(asked.state.moves(), key=lambda move: _fleet_cost(asked.judge, COLOURS.index(move.args[0])))


def move_colour(asked: Question, task: MoveColour) -> Move:
    """Move first the train that has least to gain by waiting, unless a helper should hold it back."""
    state, judge = asked.state, asked.judge
    waiting = instructions.waiting(state, task)
    costs = {train: _roll_cost(judge, judge.scene.layout, train) for train in waiting}
    cleared = _without(judge, waiting)
    train = min(waiting, key=lambda t: (costs[t] - _roll_cost(judge, cleared, t), costs[t]))
    if not task.done and is_worth_calling(asked, helpers.CONDUCTOR, _fleet_cost(judge, task.colour)):
        return Move(helpers.CONDUCTOR, (COLOURS[task.colour],))
    if is_worth_calling(asked, helpers.SECTION_CHIEF, costs[train]):
        return Move(helpers.SECTION_CHIEF, (TRAINS[train],))
    return movement.MOVE_TRAIN[train]


def rolled(asked: Question, task: Rolled) -> Move:
    """Call the logistician on a roll that is much worse than another is likely to be."""
    state, judge, layout = asked.state, asked.judge, asked.judge.scene.layout
    place = (task.train, state.spots[task.train], state.cargo[task.train])
    again = judge.journey(layout, *place) + judge.roll_cost(layout, *place)
    saving = judge.after_points(layout, *place, task.points)[0] - again
    return movement.REROLL if is_worth_calling(asked, helpers.LOGISTICIAN, saving) else movement.KEEP


def leave(asked: Question, task: Leave) -> Move:
    """Choose an exit, or stop in the city. Call the dispatcher if going on is much better."""
    state, judge, chart = asked.state, asked.judge, asked.judge.chart
    spot, cargo = state.spots[task.train], state.cargo[task.train]
    layout = _without(judge, [task.train])
    crossing = judge.situation.crossing or task.entry != NONE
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
        return movement.DISPATCH if is_worth_calling(asked, helpers.DISPATCHER, saving) else movement.STOP
    return best


def _instruction(asked: Question) -> Instruction:
    return asked.state.game.components.instructions[asked.state.revealed[-1]]


def _without(judge: Judge, trains: list[int]) -> int:
    """The layout with these trains out of the way."""
    return judge.scene.layout ^ sum(1 << judge.situation.spots[train] for train in trains)


def _roll_cost(judge: Judge, layout: int, train: int) -> float:
    return judge.roll_cost(layout, train, judge.situation.spots[train], judge.situation.cargo[train])


def _fleet_cost(judge: Judge, colour: int) -> float:
    """What moving every train of a colour is expected to cost, if each may or may not clear the way."""
    fleet = [train for train in FLEETS[colour] if train in judge.plan.trains]
    layouts = (judge.scene.layout, _without(judge, fleet))
    return fsum(_roll_cost(judge, layout, train) for layout in layouts for train in fleet) / len(layouts)


def _deployment_cost(asked: Question, colour: int) -> float:
    return fsum(odds * _start_cost(asked, colour, spot) for spot, odds in asked.judge.situation.starts)


def _start_cost(asked: Question, colour: int, spot: int) -> float:
    """The cost of a new train on this start space, with the roll that this instruction may give it."""
    judge, layout = asked.judge, asked.judge.scene.layout
    if spot in asked.state.spots:
        return FLAT_PENALTY * judge.weights.token
    train = deployment.in_depot(asked.state, colour)[0]
    cost = judge.journey(layout, train, spot, NONE)
    if colour in _instruction(asked).colours:
        cost += judge.roll_cost(layout, train, spot, NONE)
    return cost
