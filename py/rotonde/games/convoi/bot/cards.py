"""Decisions about action cards: which action, how to pay for it, and where it applies."""

from rotonde.core.moves import Move
from rotonde.games.convoi.bot.chart import Gate
from rotonde.games.convoi.bot.hand import LOAD
from rotonde.games.convoi.bot.turn import Action, Turn
from rotonde.games.convoi.components import CARDS, MOVE, SIGNAL, SWITCH, TRAINS
from rotonde.games.convoi.network import Network
from rotonde.games.convoi.rules import actions, movement, signals
from rotonde.games.convoi.tasks import Actions, ChooseDisc, ChooseSignal, ChooseSwitch, ChooseTrain, Placing

#: The least gain for which the suggested layout is changed.
WORTH_PLACING = 0.05


def act(turn: Turn, task: Actions) -> Move:
    state = turn.judge.state
    hand = tuple(state.hand)
    line = turn.best_line(hand) if any(hand) else ()
    if not line:
        return actions.END
    first = line[0]
    if first.kind == LOAD:
        payments = [m for m in state.moves() if m.verb == "load" and m.args[0] == TRAINS[first.train]]
    elif hand[first.kind]:
        return actions.PLAY[first.kind]
    else:
        payments = [m for m in state.moves() if m.verb == "buy" and m.args[0] == CARDS[first.kind]]

    def cost(payment: Move) -> float:
        turn.hand = tuple(held - payment.args[1:].count(card) for card, held in zip(CARDS, hand, strict=True))
        return turn.cost_of(line, paid=first.kind)

    return min(payments, key=cost)


def choose_train(turn: Turn, task: ChooseTrain) -> Move:
    return movement.MOVE_TRAIN[turn.best_line(turn.hand, MOVE)[0].train]


def choose_gate(turn: Turn, task: ChooseSwitch | ChooseSignal) -> Move:
    kind = SWITCH if isinstance(task, ChooseSwitch) else SIGNAL
    line = turn.best_line(turn.hand, kind)
    if line and line[0].gate:
        return _opening(turn.judge.chart.network, line[0].gate)
    # A person has paid for something that no train is waiting for.
    gates = _offered(turn)
    return min(gates, key=lambda move: turn.change(turn.judge.scene, Action(kind, gates[move])).cost)


def choose_disc(turn: Turn, task: ChooseDisc) -> Move:
    judge = turn.judge
    gates, index = judge.chart.signals, judge.chart.network.signal_index

    def cost(move: Move) -> float:
        return turn.cost_of_swap(judge.scene, gates[task.signal].bit, gates[index[move.args[0]]].bit)

    return min(judge.state.moves(), key=cost)


def place(turn: Turn, task: Placing) -> Move:
    """Open the gates that the first trains are likeliest to need."""
    judge = turn.judge

    def worth(gate: Gate) -> float:
        return judge.standby.get(gate.bit, 0.0)

    best, most = signals.READY, WORTH_PLACING
    for move, gate in _offered(turn).items():
        if gate.card == SWITCH:
            shut = [judge.chart.switches[gate.number][judge.state.switches[gate.number]]]
        else:
            shut = [judge.chart.signals[disc] for disc in signals.spare_discs(judge.state, gate.number, task)]
        if (gain := worth(gate) - min(map(worth, shut))) > most:
            best, most = move, gain
    return best


def _opening(network: Network, gate: Gate) -> Move:
    if gate.card == SIGNAL:
        return Move("green", (network.signals[gate.number].id,))
    junction = network.junctions[gate.number]
    return Move("switch", (junction.id, junction.setting_ids[gate.setting]))


def _offered(turn: Turn) -> dict[Move, Gate]:
    """The legal moves that open a gate."""
    chart, legal = turn.judge.chart, turn.judge.state.moves()
    gates = [*chart.signals, *(gate for settings in chart.switches for gate in settings)]
    return {move: gate for gate in gates if (move := _opening(chart.network, gate)) in legal}
