"""The referee of a replay: it moves along a record, and plays nothing new."""

from rotonde.app.address import DEFAULT_BOT
from rotonde.app.protocol import NewGame
from rotonde.app.table.base import BaseReferee
from rotonde.app.table.referee import Referee
from rotonde.app.table.seat import HUMAN, Seat, humans
from rotonde.core import links
from rotonde.core.chance import checked_seed
from rotonde.core.history import History
from rotonde.core.record import Record

#: A position that so many fresh deals all leave as it is has nothing hidden, and no chance to come.
_PROBES = 32


class ReplayReferee(BaseReferee):
    """It answers `requests.ReplayTable`."""

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        steps = self.history.steps
        #: How many moves lead to each stop of the slider. It never stops in the middle of an action.
        self._stops = [n for n, step in enumerate(steps) if n == 0 or not step.is_mid_action] + [len(steps)]
        self.stop, self.last_stop = 0, len(self._stops) - 1
        self.is_finished = self.history.state.seat is None
        self.is_rebased = record.rebased
        # A replay shows no more than the table did: one person's view, or else a spectator's.
        people = humans(self.sitters)
        self.viewer = people[0] if len(people) == 1 else None

    def _make_seat(self) -> Seat:
        count = self._stops[self.stop]
        return self._seat_at(self.history.state_after(count), count, self.viewer)

    def seek(self, stop: int) -> None:
        self.stop, self._seat = max(0, min(stop, self.last_stop)), None

    def forward(self) -> None:
        before = self._stops[self.stop]
        self.seek(self.stop + 1)
        self._note_news(before, self._stops[self.stop], self.viewer)

    def must_redeal(self) -> bool:
        if self.is_finished:
            return False
        state = self.history.state_after(self._stops[self.stop])
        return any(state.resample(self.viewer, seed).dump() != state.dump() for seed in range(_PROBES))

    def branch(self, is_own: bool) -> NewGame:
        count = self._stops[self.stop]
        history = self._redealt(count) if self.must_redeal() else self._replayed(count)
        sitters = self.sitters if is_own and HUMAN in self.sitters else self._seating_reader()
        return Referee(Record(history, sitters, practice=True)).as_new()

    def _replayed(self, count: int) -> History:
        past = self.history
        history = History(past.game, past.base, past.log[: past.logged_after(0)])
        for step in past.steps[:count]:
            history.play(step.move)
        return history

    def _redealt(self, count: int) -> History:
        """A game that goes on must not have its secrets told, and its seed or its moves would tell them."""
        past = self.history
        state = past.state_after(count).resample(self.viewer, checked_seed(None))
        seen = [event for event in past.log[: past.logged_after(count)] if event.visible_to(self.viewer)]
        return History(past.game, state.dump(), seen)

    def _seating_reader(self) -> tuple[str, ...]:
        """The reader keeps the hand that is on screen, or else takes the seat that decides."""
        reader = self.seat().deciding if self.viewer is None else self.viewer
        others = [DEFAULT_BOT if sitter == HUMAN else sitter for sitter in self.sitters]
        return tuple(HUMAN if seat == reader else sitter for seat, sitter in enumerate(others))

    def embed_address(self) -> str:
        if not self.is_finished:
            return super().embed_address()
        return f"#/replay/{links.replay_code(self.record)}?at={self.stop}"
