"""The strong bot's choice at any decision, as the moves of one whole action."""

from rotonde.core.game import Line, Thought
from rotonde.core.moves import Move
from rotonde.games.convoi.bot import cards, policy, turn
from rotonde.games.convoi.bot.hand import LOAD, Hand
from rotonde.games.convoi.bot.question import Question
from rotonde.games.convoi.bot.strong.judge import StrongJudge, study
from rotonde.games.convoi.bot.strong.weights import Insight
from rotonde.games.convoi.bot.turn import Turn
from rotonde.games.convoi.components import MOVE, SWITCH
from rotonde.games.convoi.rules import actions, movement
from rotonde.games.convoi.rules.cards import DRAW, HAND_LIMIT
from rotonde.games.convoi.state import ConvoiState
from rotonde.games.convoi.tasks import Actions


def best_action(insight: Insight, state: ConvoiState, thought: Thought) -> Line:
    if len(moves := state.moves()) == 1:
        return (moves[0],)
    playing_cards = isinstance(state.pending[-1], Actions)
    if playing_cards and not any(state.hand):
        return (actions.END,)
    judge, effects = study(state, insight)
    asked = Question(state, effects, thought)
    if not playing_cards:
        return (policy.answer(asked),)
    for hand in _valuations(state, judge):
        if line := Turn(effects, hand).best_line(thought):
            return _first_action(asked, Turn(effects, hand), line)
    return (actions.END,)


def other_actions(insight: Insight, state: ConvoiState, thought: Thought) -> list[Line]:
    """The card actions that come nearest to the best, which may be among them."""
    judge, effects = study(state, insight)
    asked, search = Question(state, effects, thought), Turn(effects, _valuations(state, judge)[0])
    return [_first_action(asked, search, line) for line in sorted(search.shortlist(), key=search.cost_of)]


def play_turn(insight: Insight, state: ConvoiState, thought: Thought) -> None:
    """Play what is left of the active seat's turn."""
    seat = state.seat
    while state.seat == seat:
        for move in best_action(insight, state, thought):
            state.play(move)


def _valuations(state: ConvoiState, judge: StrongJudge) -> list[Hand]:
    """The hand at its worth, so that no card is wasted; then without the worth of what cannot be kept."""
    insight, held, turns = judge.insight, tuple(state.hand), len(state.pile)
    if turns < state.game.players:
        return [Hand(held, insight.last, 0.0, 1.0), Hand(held, (0.0,) * len(held), 0.0)]
    share = 1 + (insight.kept_late + insight.hoard * judge.plan.missing) / (1 + turns)
    if turns == state.game.players:
        share *= insight.doubt
    hand = Hand(held, tuple(share * value for value in insight.common.kept), insight.common.kept_twin)
    return [hand._replace(spill=insight.spill), hand] if sum(held) > HAND_LIMIT - DRAW else [hand]


def _first_action(asked: Question, search: Turn, line: turn.Course) -> Line:
    action, payment = line[0], cards.payment(asked, search, line)
    if action.kind == LOAD:
        return (payment,)
    if action.kind == MOVE:
        return payment, movement.MOVE_TRAIN[action.train]
    assert action.gate is not None
    chart, scene = asked.judge.chart, asked.judge.scene
    opening = cards.opening(chart, action.gate)
    if action.kind == SWITCH:
        return payment, opening
    shut = scene.layout & ~asked.effects.change(scene, action).scene.layout
    disc = next(gate.number for gate in chart.signals if gate.bit == shut)
    return payment, opening, Move("red", (chart.network.signals[disc].id,))
