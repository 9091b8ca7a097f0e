"""Chance in a puzzle: the deck, blind picks and effect tokens all come in an order that is shown."""

from collections.abc import Sequence
from typing import TypeVar

from rotonde.games.railcards.state import STREAMS, RailState
from rotonde.puzzles.queues import Queues

_T = TypeVar("_T")

#: The cards of a puzzle's deck. They come round again in the same order, so it never runs out.
DECK = 8
#: No move turns or draws more cards than this.
_MOST_AT_ONCE = 6


class Foresight(Queues):
    """Its one queue, "tokens", is an order of all the effects, which goes round like the deck."""

    __slots__ = ("effects",)

    def __init__(self, effects: Sequence[str], streams: dict[str, int] | None = None) -> None:
        super().__init__(streams or dict.fromkeys(STREAMS, 0), {})
        self.effects = effects

    def copy(self) -> "Foresight":
        return Foresight(self.effects, self.streams.copy())

    def in_turn(self, tokens: Sequence[_T]) -> list[_T]:
        """The order in which these would be drawn."""
        drawn = self.streams["tokens"]
        return sorted(tokens, key=lambda token: (self.effects.index(token) - drawn) % len(self.effects))

    def pick(self, stream: str, items: Sequence[_T]) -> _T:
        """A blind pick takes the first card of a hand."""
        if stream != "tokens":
            return items[0]
        token = self.in_turn(items)[0]
        self.streams[stream] = self.effects.index(token) + 1
        return token

    def shuffled(self, stream: str, items: Sequence[_T]) -> list[_T]:
        return (
            sorted(items, key=self.effects.index) if stream == "tokens" else super().shuffled(stream, items)
        )


def upcoming(state: RailState, deck: Sequence[int]) -> list[int]:
    """The cards that will be turned, the next first. `deck` is the puzzle's opening deck."""
    return [*reversed(state.deck), *(card for card in state.discards if card in deck)]


def replenish(state: RailState, deck: Sequence[int]) -> None:
    """Put the turned cards back under the deck before it can run out."""
    if len(state.deck) < _MOST_AT_ONCE:
        state.deck = upcoming(state, deck)[::-1]
        state.discards = [card for card in state.discards if card not in deck]
