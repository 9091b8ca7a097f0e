"""Decisions about action cards: which action, how to pay for it, and where it applies."""

from rotonde.core.moves import Move
from rotonde.games.convoi.bot.chart import Chart, Gate
from rotonde.games.convoi.bot.effects import Action
from rotonde.games.convoi.bot.hand import LOAD, hand_of
from rotonde.games.convoi.bot.question import Question
from rotonde.games.convoi.bot.turn import Course, Turn
from rotonde.games.convoi.components import CARDS, MOVE, SIGNAL, SWITCH, TRAINS
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import actions, movement, signals
from rotonde.games.convoi.tasks import Actions, ChooseDisc, ChooseSignal, ChooseSwitch, ChooseTrain, Placing

#: The least gain in demand for which the suggested layout is changed.
WORTH_PLACING = 0.1


def act(asked: Question, task: Actions) -> Move:
    turn = _turn(asked)
    line = turn.best_line(asked.thought) if any(turn.hand.cards) else ()
    return payment(asked, turn, line) if line else actions.END


def payment(asked: Question, turn: Turn, line: Course) -> Move:
    """The move that pays for a line's first action with the cards that will be least missed."""
    kind = line[0].kind
    if kind != LOAD and turn.hand.cards[kind]:
        return actions.PLAY[kind]
    verb, subject = ("load", TRAINS[line[0].train]) if kind == LOAD else ("buy", CARDS[kind])
    payments = [move for move in asked.state.moves() if move.verb == verb and move.args[0] == subject]
    return min(payments, key=lambda m: Turn(turn.effects, turn.hand.without(m.args[1:]), kind).cost_of(line))


def choose_train(asked: Question, task: ChooseTrain) -> Move:
    return movement.MOVE_TRAIN[_turn(asked, MOVE).best_line(asked.thought)[0].train]


def choose_gate(asked: Question, task: ChooseSwitch | ChooseSignal) -> Move:
    kind = SWITCH if isinstance(task, ChooseSwitch) else SIGNAL
    turn, chart = _turn(asked, kind), asked.judge.chart
    scene, line = asked.judge.scene, turn.best_line(asked.thought)
    if not line or turn.effects.change(scene, line[0]).cost >= 0:
        # A person may have paid for something that no train is waiting for: then do the least harm.
        offered = [Action(kind, gate) for gate in offered_gates(asked).values()]
        harmless = (min(offered, key=lambda action: turn.effects.change(scene, action).cost),)
        line = min(line or harmless, harmless, key=turn.cost_of)
    assert line[0].gate is not None
    return opening(chart, line[0].gate)


def choose_disc(asked: Question, task: ChooseDisc) -> Move:
    judge = asked.judge
    gates, index = judge.chart.signals, judge.chart.network.signal_index

    def cost(move: Move) -> float:
        return asked.effects.cost_of_swap(judge.scene, gates[task.signal].bit, gates[index[move.args[0]]].bit)

    return min(asked.state.moves(), key=cost)


def place(asked: Question, task: Placing) -> Move:
    """Open the gates that the first trains are likeliest to need."""
    state, judge = asked.state, asked.judge
    wanted = judge.demand(to_port=False)

    def demand(gate: Gate) -> float:
        return wanted.get(gate.bit, 0.0)

    best, most = signals.READY, WORTH_PLACING
    for move, gate in offered_gates(asked).items():
        if gate.card == SWITCH:
            shut = [judge.chart.switches[gate.number][state.switches[gate.number]]]
        else:
            shut = [judge.chart.signals[disc] for disc in signals.spare_discs(state, gate.number, task)]
        if (gain := demand(gate) - min(map(demand, shut))) > most:
            best, most = move, gain
    return best


def _turn(asked: Question, paid: int = NONE) -> Turn:
    return Turn(asked.effects, hand_of(asked.state, asked.judge.weights), paid)


def opening(chart: Chart, gate: Gate) -> Move:
    if gate.card == SIGNAL:
        return Move("green", (chart.network.signals[gate.number].id,))
    junction = chart.network.junctions[gate.number]
    return Move("switch", (junction.id, junction.setting_ids[gate.setting]))


def offered_gates(asked: Question) -> dict[Move, Gate]:
    """The legal moves that open a gate."""
    chart, legal = asked.judge.chart, asked.state.moves()
    gates = [*chart.signals, *(gate for settings in chart.switches for gate in settings)]
    return {move: gate for gate in gates if (move := opening(chart, gate)) in legal}
