"""What every referee does: it keeps the true history, and gives out one viewer's part of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from rotonde.app import address
from rotonde.app.table.seat import HUMAN, News, Played, Seat
from rotonde.core import record as records
from rotonde.core.chance import checked_seed
from rotonde.core.game import State
from rotonde.core.moves import Event, Move
from rotonde.core.record import Record

#: A seat's log goes back so many events, until the whole of it is asked for.
LOG_LENGTH = 120


class BaseReferee(ABC):
    """It answers `requests.Table`."""

    def __init__(self, record: Record) -> None:
        self.history = record.history
        self.game = record.history.game
        self.sitters = record.seats
        self.practice = record.practice
        #: The seat whose view is on screen; None for a spectator.
        self.viewer: int | None = None
        #: Whatever changes the position or the viewer must drop it.
        self._seat: Seat | None = None
        self._is_log_whole = False
        self._new_events: list[Event] = []
        self._new_moves: list[Played] = []

    @property
    def record(self) -> Record:
        return Record(self.history, self.sitters, self.practice)

    @abstractmethod
    def _make_seat(self) -> Seat: ...

    def seat(self) -> Seat:
        if self._seat is None:
            self._seat = self._make_seat()
        return self._seat

    def _seat_at(self, state: State, count: int, viewer: int | None, moves: Sequence[Move] = ()) -> Seat:
        """`state` is the position after `count` moves."""
        history = self.history
        logged = history.logged_after(count)
        first = 0 if self._is_log_whole else max(0, logged - LOG_LENGTH)
        entries = enumerate(history.log[first:logged], first)
        actions = (n for n in reversed(range(count)) if not history.steps[n].is_mid_action)
        return Seat(
            viewer=viewer,
            view=state.view(viewer),
            moves=moves,
            log=[(place, event) for place, event in entries if event.visible_to(viewer)],
            has_earlier_log=first > 0,
            latest_action=history.logged_after(next(actions, 0)),
            since_decision=self._since_decision(count, viewer),
            move_count=count,
            deciding=state.seat,
            outcome=state.outcome(),
            is_practice=self.practice,
        )

    def _since_decision(self, count: int, viewer: int | None) -> int:
        history = self.history
        if viewer is None:
            return history.logged_after(count)
        own = (n for n in reversed(range(count)) if history.steps[n].seat == viewer)
        last = next((n for n in own if history.steps[n].is_decision or history.steps[n].is_mid_action), None)
        return history.logged_after(last or 0)

    def _note_news(self, first: int, last: int, viewer: int | None) -> None:
        """Of the moves between two counts. A rival's move may hold a secret, and is not spelled out."""
        history = self.history
        is_open = not history.state.keeps_secrets()
        self._new_events += history.log[history.logged_after(first) : history.logged_after(last)]
        self._new_moves += [
            Played(step.seat, str(step.move) if is_open or step.seat == viewer else None)
            for step in history.steps[first:last]
        ]

    def take_news(self) -> News:
        news = News([event for event in self._new_events if event.visible_to(self.viewer)], self._new_moves)
        self._new_events, self._new_moves = [], []
        return news

    def show_whole_log(self) -> None:
        self._is_log_whole, self._seat = True, None

    def export(self) -> str:
        return records.write(self.record)

    def embed_address(self) -> str:
        """A game from the position on screen, with its secrets dealt afresh."""
        state = self.history.state_after(self.seat().move_count)
        return address.of_position(state.resample(self.viewer, checked_seed(None)), self.sitters)

    def play_address(self) -> str:
        state = self.history.state_after(self.seat().move_count)
        seats = [HUMAN if seat == self.viewer else address.DEFAULT_BOT for seat in range(self.game.players)]
        return address.of_position(state, seats)

    def workshop_address(self, is_for_puzzle: bool) -> str:
        # Imported late, so that no game waits for it.
        from rotonde.app.table import drafts

        return drafts.of_game(self.history, self.seat().move_count, self.viewer, is_for_puzzle)
