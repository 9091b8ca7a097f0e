"""Why a move is hinted: a fact of the position, or of the routes that the bot plans in it."""

from collections.abc import Callable
from typing import Any

from rotonde.core.game import Line
from rotonde.core.messages import Argument, Message, say, seat_name
from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.bot.cards import offered_gates
from rotonde.games.convoi.bot.chart import End, Gate
from rotonde.games.convoi.bot.judge import Judge
from rotonde.games.convoi.bot.question import Question
from rotonde.games.convoi.components import (
    COLOURS,
    FLEETS,
    GOODS_NAMES,
    SWITCH,
    TRAIN_INDEX,
    TRAIN_NAMES,
    colour_of,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import cards, deployment, helpers, instructions, signals


def explain(asked: Question, line: Line) -> Message:
    """The reason for the line's first action. Paying leaves the board as it was, so it is skipped."""
    move, state = line[0], asked.state
    if move.verb in ("play", "buy"):
        state = state.copy()
        state.play(move)
        if len(line) == 1:
            return _say("pay", n=sum(state.hand))
        move = line[1]
    return _REASONS[move.verb](asked._replace(state=state), state.pending[-1], move)


def _say(key: str, **args: Argument) -> Message:
    return say(f"convoi.reason.{key}", **args)


def _name(judge: Judge, spot: int) -> Message:
    return judge.chart.network.place_at(spot).name


def _place(judge: Judge, train: int) -> tuple[int, int, int]:
    return train, judge.situation.spots[train], judge.situation.cargo[train]


def _goal(judge: Judge, train: int, spot: int, cargo: int) -> tuple[Message, int] | None:
    """The city where a train is to load, or else the end of its route, and the spaces to there."""
    route = judge.plan.outlook(train, spot, cargo).route
    if route is None:
        return None
    if route.loads_at > 0:
        return _name(judge, route.city), route.loads_at
    return _name(judge, route.end), sum(route.legs)


def _ends(judge: Judge, train: int, layout: int | None = None) -> list[End]:
    """Where each face of its die would leave a train."""
    layout = judge.scene.layout if layout is None else layout
    faces = judge.situation.dice[colour_of(train)]
    return [judge.after_points(layout, *_place(judge, train), face)[1] for face in faces]


def _fleet(judge: Judge, colour: str) -> list[int]:
    return [train for train in FLEETS[COLOURS.index(colour)] if train in judge.plan.trains]


def _first_to_need(judge: Judge, gate: Gate) -> tuple[int, int] | None:
    """The distance of the nearest train whose route passes a gate, and that train."""
    routes = {train: judge.plan.outlook(*_place(judge, train)).route for train in judge.plan.trains}
    needs = ((d, t) for t, route in routes.items() if route for d, other, _ in route.gates if other == gate)
    return min(needs, default=None)


def _cubes_out(asked: Question) -> int:
    return asked.state.game.goal - asked.state.cubes_delivered


def _deploy(asked: Question, task: tasks.ChooseDeployment, move: Move) -> Message:
    faces = asked.judge.situation.dice[COLOURS.index(move.args[0])]
    die: dict[str, Argument] = {
        "colour": say(f"convoi.colour.{move.args[0]}"),
        "low": min(faces),
        "high": max(faces),
    }
    waiting = _cubes_out(asked) - sum(job.city != NONE for job in asked.judge.plan.jobs.values())
    return _say("deploy", n=waiting, **die) if waiting else _say("deploy_spare", **die)


def _start(asked: Question, task: tasks.Deploy, move: Move) -> Message:
    starts = asked.state.start_spots
    return _say("start", n=sum(spot not in asked.state.spots for spot in starts), starts=len(starts))


def _shunter(asked: Question, task: tasks.Deploy, move: Move) -> Message:
    state, judge = asked.state, asked.judge
    place = deployment.in_depot(state, task.colour)[0], deployment.start_spot(state, int(move.args[0])), NONE
    route, goal = judge.plan.outlook(*place).route, _goal(judge, *place)
    if route and goal and route.loads_at != NONE:
        return _say("shunter", place=_name(judge, place[1]), city=goal[0], n=goal[1])
    return _say("shunter_spare", place=_name(judge, place[1]))


def _colour(asked: Question, task: tasks.ChooseColour, move: Move) -> Message:
    fleet, colour = _fleet(asked.judge, move.args[0]), say(f"convoi.fleet.{move.args[0]}")
    if not fleet:
        return _say("colour_empty", colour=colour)
    ends = [end for train in fleet for end in _ends(asked.judge, train)]
    if costly := sum(end.tokens > 0 for end in ends):
        return _say("colour_risky", n=costly, faces=len(ends))
    return _say("colour_safe", colour=colour, n=len(fleet))


def _hold(asked: Question, task: tasks.MoveColour, move: Move) -> Message:
    one = move.verb == helpers.SECTION_CHIEF
    held = [TRAIN_INDEX[move.args[0]]] if one else instructions.waiting(asked.state, task)
    most, train = max((end.tokens, train) for train in held for end in _ends(asked.judge, train))
    name = TRAIN_NAMES[train]
    return _say("hold", train=name, n=most) if most else _say("hold_safe", train=name)


def _move(asked: Question, task: tasks.MoveColour | tasks.ChooseTrain, move: Move) -> Message:
    judge, train = asked.judge, TRAIN_INDEX[move.args[0]]
    ends, name, place = _ends(judge, train), TRAIN_NAMES[train], _place(judge, train)
    if ports := [end.spot for end in ends if (place[2], end.spot) in judge.situation.room]:
        port = _name(judge, ports[0])
        return _say("delivers", train=name, port=port, n=ports.count(ports[0]), faces=len(ends))
    free = sum(not end.tokens for end in ends)
    if free == len(ends):
        goal = _goal(judge, *place)
        return _say("clear", train=name, place=goal[0], n=goal[1]) if goal else _say("clear_idle", train=name)
    if free:
        return _say("risky", train=name, n=free, faces=len(ends))
    key = "forced" if isinstance(task, tasks.MoveColour) else "costly"
    return _say(key, train=name, n=max(end.tokens for end in ends))


def _rolled(asked: Question, task: tasks.Rolled, move: Move) -> Message:
    judge, name, points = asked.judge, TRAIN_NAMES[task.train], task.points
    tokens = judge.after_points(judge.scene.layout, *_place(judge, task.train), points)[1].tokens
    if move.verb == "keep":
        return _say("keep_costly" if tokens else "keep", train=name, points=points, n=tokens)
    if tokens:
        return _say("reroll", train=name, points=points, n=tokens)
    faces = judge.situation.dice[colour_of(task.train)]
    return _say(
        "reroll_other", train=name, points=points, n=len(faces) - faces.count(points), faces=len(faces)
    )


def _exit(asked: Question, task: tasks.Leave, move: Move) -> Message:
    judge, name = asked.judge, TRAIN_NAMES[task.train]
    train, spot, cargo = _place(judge, task.train)
    chart, layout = judge.chart, judge.scene.layout ^ 1 << spot
    signal = chart.network.signal_index[f"{chart.network.spot_ids[spot]}-{move.args[0]}"]
    step = next(step for step in chart.steps[spot] if step.gates[0].number == signal)
    ends = chart.ends_by(layout, spot, step, task.points, cargo != NONE, judge.situation.crossing)
    end = judge.best_end(layout, train, cargo, ends)[1]
    if end.tokens:
        return _say("exit_costly", train=name, n=end.tokens)
    if goal := _goal(judge, train, end.spot, cargo):
        return _say("exit", train=name, place=goal[0], n=goal[1])
    return _say("exit_free", train=name)


def _stop(asked: Question, task: tasks.Leave, move: Move) -> Message:
    place = _place(asked.judge, task.train)
    route, city = asked.judge.plan.outlook(*place).route, _name(asked.judge, place[1])
    if route and route.loads_at == 0:
        return _say("stop_to_load", train=TRAIN_NAMES[task.train], city=city)
    return _say("stop", city=city)


def _dispatcher(asked: Question, task: tasks.Leave | tasks.Actions, move: Move) -> Message:
    if isinstance(task, tasks.Actions):
        return _say("dispatcher")
    city = _name(asked.judge, asked.state.spots[task.train])
    return _say("cross", train=TRAIN_NAMES[task.train], city=city, n=task.points)


def _load(asked: Question, task: tasks.Actions, move: Move) -> Message:
    judge, train = asked.judge, TRAIN_INDEX[move.args[0]]
    city, name = asked.state.spots[train], TRAIN_NAMES[train]
    route = judge.plan.outlook(train, city, city).route
    if route and (city, route.end) in judge.situation.room:
        port = _name(judge, route.end)
        return _say("load", train=name, goods=GOODS_NAMES[city], port=port, n=sum(route.legs))
    return _say("load_spare", train=name, city=_name(judge, city))


def _gate(asked: Question, task: tasks.Task, move: Move) -> Message:
    if isinstance(task, tasks.Placing):
        return _say("placing")
    judge, gate = asked.judge, offered_gates(asked)[move]
    if need := _first_to_need(judge, gate):
        distance, train = need
        route = judge.plan.outlook(*_place(judge, train)).route
        goal = _goal(judge, *_place(judge, train))
        assert route is not None
        assert goal is not None
        place = goal[0] if distance < goal[1] else _name(judge, route.end)
        return _say("gate" if distance else "gate_next", train=TRAIN_NAMES[train], n=distance, place=place)
    layout = judge.scene.layout & ~(gate.group if gate.card == SWITCH else 0) | gate.bit
    for train in judge.plan.trains:
        before, after = (sum(end.tokens for end in _ends(judge, train, each)) for each in (None, layout))
        if after < before:
            return _say("gate_safer", train=TRAIN_NAMES[train])
    return _say("gate_spare")


def _disc(asked: Question, task: tasks.ChooseDisc, move: Move) -> Message:
    chart = asked.judge.chart
    signal = chart.network.signal_index[move.args[0]]
    name = signals.signal_name(chart.network, signal)
    if need := _first_to_need(asked.judge, chart.signals[signal]):
        distance, train = need
        key = "disc_needed" if distance else "disc_next"
        return _say(key, signal=name, train=TRAIN_NAMES[train], n=distance)
    return _say("disc", signal=name)


def _end(asked: Question, task: tasks.Actions, move: Move) -> Message:
    state = asked.state
    held, turns, players = sum(state.hand), len(state.pile), state.game.players
    if not held:
        return _say("end_empty")
    if not turns:
        return _say("end_lost", n=_cubes_out(asked))
    if turns < players:
        return _say("end_pass", seat=seat_name((state.active + 1) % players), n=turns)
    return _say("end_keep", n=held, drawn=min(cards.DRAW, cards.HAND_LIMIT - held))


_REASONS: dict[str, Callable[[Question, Any, Move], Message]] = {
    "ready": lambda asked, task, move: _say("ready"),
    "reveal": lambda asked, task, move: _say("reveal", n=_cubes_out(asked)),
    "follow": lambda asked, task, move: _say("follow", n=len(asked.state.pile)),
    "deploy": _deploy,
    "start": _start,
    "colour": _colour,
    "move": _move,
    "keep": _rolled,
    "exit": _exit,
    "stop": _stop,
    "load": _load,
    "switch": _gate,
    "green": _gate,
    "red": _disc,
    "end": _end,
    helpers.LOGISTICIAN: _rolled,
    helpers.DISPATCHER: _dispatcher,
    helpers.CONDUCTOR: _hold,
    helpers.WARDEN: lambda asked, task, move: _say("warden", n=len(asked.state.pile)),
    helpers.SHUNTER: _shunter,
    helpers.SECTION_CHIEF: _hold,
}
