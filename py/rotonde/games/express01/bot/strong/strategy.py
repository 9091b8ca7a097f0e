"""What the generic search, the hints and the review are told of Express 01."""

from collections.abc import Sequence

from rotonde.core.game import Line, Thought
from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.core.strategy import Strategy
from rotonde.games.express01 import routine
from rotonde.games.express01.bot.cards import small_pile
from rotonde.games.express01.bot.strong import features, reasons, takings, turns
from rotonde.games.express01.bot.strong.outlays import NARROW, WIDE, Outlay
from rotonde.games.express01.rules import capital, rounds
from rotonde.games.express01.state import Express01State

#: A point of lead, beside the chance of winning, so that a game won or lost is still played well.
POINT = 0.002
#: The turns that are played after a candidate's own.
REPLIES = 2
#: The turns that are compared, with fixed work and at most.
CANDIDATES, MOST_CANDIDATES = 6, 14


class Express01Strategy(Strategy[Express01State]):
    """Nothing is hidden after the bids, so one trial of each candidate tells all that more would."""

    factors = features.FACTORS
    worlds = 1
    caution = 0.0

    def candidates(self, state: Express01State, thought: Thought) -> Sequence[Line]:
        if state.is_bidding:
            return [(self._bid(state),)]
        if state.bill:
            return [(routine.payment(state),)]
        if state.may_declare:
            return [(takings.engine_answer(state),)]
        if state.owed:
            return [(self._pile(state, thought),)]
        count = CANDIDATES if thought.deadline is None else MOST_CANDIDATES
        lines: dict[object, Line] = {}
        for turn in turns.turns(state, self.worth, WIDE, thought):
            if len(lines) == count:
                break
            if isinstance(turn, Outlay):
                kind = (*turn.stations, turn.is_final, *sorted(turn.bought))
                if kind not in lines:
                    lines[kind] = turns.play(state.copy(), turn)
            else:
                move = turn.train or turn.closing
                lines[move] = (move,)
        return list(lines.values())

    def play_on(self, state: Express01State, seat: int, thought: Thought) -> None:
        while state.is_bidding:
            state.play(self._bid(state))
        turns.settle(state)
        for _ in range(REPLIES + bool(state.actions)):
            if state.seat is not None:
                self.play_turn(state, thought)

    def play_turn(self, state: Express01State, thought: Thought) -> None:
        """The rest of the turn, as it seems best without a look at any reply."""
        turns.play(state, turns.turns(state, self.worth, NARROW, thought)[0])

    def is_settled(self, state: Express01State, before: Express01State) -> bool:
        return not state.actions and not state.is_bidding

    def features(self, state: Express01State) -> Sequence[Sequence[float]]:
        return features.features(state)

    def worth(self, state: Express01State, seat: int) -> float:
        totals = capital.totals(state)
        return self.chances(state)[seat] + POINT * (totals.pop(seat) - max(totals))

    def reason(self, state: Express01State, line: Line) -> Message:
        return reasons.reason(state, line)

    def _bid(self, state: Express01State) -> Move:
        """The highest card if the evaluation likes the first turn, and else the lowest."""
        opening = state.copy()
        opening.bids, opening.order = (), tuple(range(state.game.players))
        rounds.begin_round(opening)
        first, *_, last = self.chances(opening)
        return (max if first >= last else min)(state.moves(), key=lambda move: int(move.args[0]))

    def _pile(self, state: Express01State, thought: Thought) -> Move:
        seat = state.active
        if takings.can_end_the_game(state):
            worths = []
            for drainer in (seat, None):
                after = state.copy()
                takings.collect(after, drainer)
                self.play_turn(after, thought)
                worths.append(self.worth(after, seat))
            if worths[0] > worths[1]:
                return small_pile(state)
        return takings.pile(state, takings.threats(state, seat))
