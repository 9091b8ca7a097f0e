"""The referee of a game in progress: who sees it, who moves next, and who may undo."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from rotonde.app.protocol import NewGame, Save, Summary, ThinkJob, ThinkResult
from rotonde.app.table.base import BaseReferee
from rotonde.app.table.seat import HUMAN, Gesture, Seat, UndoOffer, bots, humans
from rotonde.core import limits, links
from rotonde.core import record as records
from rotonde.core.errors import IllegalMove
from rotonde.core.game import Line, State
from rotonde.core.history import History
from rotonde.core.moves import Event, Move
from rotonde.core.record import Record
from rotonde.core.record_diff import RecordDiff

#: In moves, with much to spare.
_LONGEST_ACTION = 500
#: A strong bot's time for a turn. A late decision still takes as long as the `normal` bot would, so a turn
#: may run a little over.
TURN_SECONDS = 1.5


class TimeBudget:
    """How long each strong bot may still think in the present turn."""

    def __init__(self) -> None:
        self._spent: defaultdict[int, float] = defaultdict(float)
        self._marks_turns = False

    def left(self, seat: int) -> float:
        return max(0.0, TURN_SECONDS - self._spent[seat])

    def spend(self, seat: int, seconds: float) -> None:
        self._spent[seat] += seconds

    def follow(self, events: Sequence[Event], has_seat_changed: bool) -> None:
        """Start afresh at each turn. A game in which seats decide out of turn marks each with an event."""
        is_marked = any(event.name == "turn" for event in events)
        self._marks_turns |= is_marked
        if is_marked or (has_seat_changed and not self._marks_turns):
            self._spent.clear()


def first_gesture(start: State, moves: Sequence[Move]) -> Sequence[Move]:
    """As much of a line as a board can show at once: one action, up to the first die or card turned."""
    state = start.copy()
    for count, move in enumerate(moves, 1):
        state.events = []
        state.play(move)
        if (
            state.seat != start.seat
            or not state.is_mid_action()
            or any(event.reveals for event in state.events)
        ):
            return moves[:count]
    return moves


def gestures(start: State, line: Line) -> Iterator[Gesture]:
    """As far as the moves are legal."""
    state = start.copy()
    while line and line[0] in state.moves():
        seat, is_forced = state.seat, state.is_forced()
        try:
            moves = tuple(first_gesture(state, line))
        except IllegalMove:
            return
        assert seat is not None
        yield Gesture(seat, state.view(seat), state.moves(), moves, is_forced)
        for move in moves:
            state.play(move)
        line = line[len(moves) :]


class Referee(BaseReferee):
    """It answers `requests.GameTable`."""

    def __init__(self, record: Record, is_shared: bool = True) -> None:
        """Unless the device `is_shared`, one person holds every human seat."""
        super().__init__(record)
        self._is_shared = is_shared
        self._humans = humans(self.sitters)
        #: Undo may cross reveals and other seats' moves only if no person plays against another.
        self._may_practise = any(set(self._humans) <= set(team) for team in self.game.teams())
        self.viewer = None if self._is_guarded or not self._humans else self._humans[0]
        self._was_guarded = self._is_guarded
        self._budget = TimeBudget()
        self._diff = RecordDiff()
        self._follow_the_turn()

    # The seat.

    def _make_seat(self) -> Seat:
        history, state, is_full = self.history, self.history.state, self._is_full
        is_forced = state.is_forced()
        moves = state.moves() if state.seat == self.viewer and not (is_forced or is_full) else ()
        seat = self._seat_at(state, len(history.steps), self.viewer, moves)._replace(
            is_forced=is_forced and not is_full, awaits_hand_over=self._awaits_hand_over, is_full=is_full
        )
        if self._humans and (undo := history.last_decision(self._humans)):
            offer = UndoOffer(undo.is_free, is_allowed=undo.is_free or self._may_practise)
            return seat._replace(undo=offer, may_undo_twice=self._may_undo_twice())
        return seat

    @property
    def _is_guarded(self) -> bool:
        """Whether people who share the device must keep their hands from each other."""
        return self._is_shared and len(self._humans) > 1 and self.history.state.keeps_secrets()

    @property
    def _awaits_hand_over(self) -> bool:
        state = self.history.state
        return state.seat in self._humans and state.seat != self.viewer and not state.is_forced()

    @property
    def _is_full(self) -> bool:
        """Whether one more action might take its record past the limit of a file."""
        history = self.history
        return history.state.seat is not None and len(history.steps) > limits.MAX_MOVES - _LONGEST_ACTION

    def _may_undo_twice(self) -> bool:
        steps = reversed(self.history.steps)
        deciders = (step.seat for step in steps if step.is_decision and step.seat in self._humans)
        return len(set(islice(deciders, 2))) < 2

    def take_over(self) -> None:
        if self._awaits_hand_over:
            self.viewer = self.history.state.seat if self.viewer is None else None
            self._seat = None

    def _follow_the_turn(self) -> None:
        seat = self.history.state.seat
        if not self._is_guarded:
            self.viewer = seat if seat in self._humans else self.viewer
        # While nothing was secret, everyone may have been looking.
        elif self._awaits_hand_over or seat is None or not self._was_guarded:
            self.viewer = None
        self._was_guarded = self._is_guarded

    # Moves.

    def play(self, moves: Sequence[Move]) -> None:
        if self.seat().moves:
            self._play(moves)

    def play_forced(self) -> None:
        if self.seat().is_forced:
            self._play(self.history.state.moves()[:1])

    def play_bot(self, result: ThinkResult) -> None:
        seat = self.history.state.seat
        if seat is not None and seat not in self._humans:
            self._budget.spend(seat, result["spent"])
            self._play([Move.parse(text) for text in result["moves"]])

    def _play(self, moves: Sequence[Move]) -> None:
        before, viewer = len(self.history.steps), self.viewer
        self._play_quietly(moves)
        self._note_news(before, len(self.history.steps), viewer)

    def _play_quietly(self, moves: Sequence[Move | str]) -> None:
        """All of the moves or none of them, with no news."""
        history, self._seat = self.history, None
        before, seat = len(history.steps), history.state.seat
        try:
            for move in moves:
                history.play(move)
        except ValueError:
            history.rewind(before)
            raise
        events = history.log[history.logged_after(before) :]
        self._budget.follow(events, history.state.seat != seat)
        # A card drawn at the very end of a turn must be seen before the device is passed on.
        has_drawn = any(event.reveals and event.seen_by == (self.viewer,) for event in events)
        if not (self._was_guarded and self._is_guarded and self._awaits_hand_over and has_drawn):
            self._follow_the_turn()

    def undo(self) -> None:
        undo = self.history.last_decision(self._humans)
        if undo and (undo.is_free or self._may_practise):
            self.practice |= not undo.is_free
            self._rewind(undo.keep)

    def _rewind(self, keep: int) -> None:
        self.history.rewind(keep)
        self._budget, self._seat = TimeBudget(), None
        self._follow_the_turn()

    # Orders for the page.

    def think_job(self) -> ThinkJob:
        history, seat = self.history, self.history.state.seat
        assert seat is not None
        job: ThinkJob = {
            "do": "think",
            "position": records.compact(history.state.dump()),
            # A reloaded game goes on as it would have, unless the clock cuts a bot's search short.
            "seed": (history.base if isinstance(history.base, int) else 0) ^ len(history.steps) << 24,
            "level": self.sitters[seat],
            "seconds": self._budget.left(seat) if self.sitters[seat] == "strong" else None,
        }
        if self.sitters[seat] == HUMAN:
            job |= {"level": "strong", "seconds": TURN_SECONDS, "explain": True}
        return job

    def save(self) -> Save:
        return {"changes": self._diff.changes(self.record), "summary": self._summary()}

    def as_new(self, text: str | None = None) -> NewGame:
        """`text` is the record's own, if it came from a file."""
        save: Save = {"record": text or self.export(), "summary": self._summary()}
        return {"save": save, "address": f"#/play/{self.game.id}"}

    def sequel(self) -> NewGame:
        history = History(self.game, self.history.state.dump())
        return Referee(Record(history, self.sitters, self.practice)).as_new()

    def replay_address(self) -> str:
        return f"#/replay/{links.replay_code(self.record)}"

    def _summary(self) -> Summary:
        outcome = self.history.state.outcome()
        if outcome is None:
            standing = "playing"
        elif not self._humans or not self._may_practise:
            standing = "ended"
        else:
            standing = "won" if self._humans[0] in outcome.winners else "lost"
        summary: Summary = {
            "game": self.game.id,
            "options": dict(self.game.options),
            "components": self.game.component_set,
            "seats": self.sitters,
            "moves": sum(not step.is_mid_action for step in self.history.steps),
            "standing": standing,
            "practice": self.practice,
        }
        if outcome and self._humans:
            summary["score"] = max(outcome.scores[seat] for seat in self._humans)
            if self._may_practise or bots(self.sitters):
                summary["won"] = any(seat in outcome.winners for seat in self._humans)
        return summary
