"""What a game gives the shared board: its own art, and the pieces that only it has."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rotonde.core.messages import Message
from rotonde.games.railcards.state import RailState
from rotonde.ui.markup import NOTHING, Child, Markup


class Theme(NamedTuple):
    #: Drawings by name: `tie`, `ground` (a bare card), `station`, `start`, `engine`, `back`, and `wagon-0` to
    #: `wagon-3`, from the least valuable up.
    drawings: Mapping[str, Child]
    #: The outline of each effect and token, in a box of 24.
    glyphs: Mapping[str, str]
    #: The mark of a traction, in a box of 24.
    traction: Callable[[int], Markup]
    #: The effect that a station shows, if any.
    effect_at: Callable[[RailState, int], str]
    #: By effect, the tokens that it gives.
    grants: Mapping[str, Sequence[str]]
    #: The effect that a locomotive carries, if any.
    effect_held: Callable[[RailState, int], str] = lambda state, seat: ""
    #: What else stands on a station, and the same in words.
    guard: Callable[[RailState, int], Markup] = lambda state, station: NOTHING
    guard_words: Callable[[RailState, int], Sequence[Message]] = lambda state, station: ()
    #: What a redirect would bring besides a new victim, if anything.
    redirect_words: Callable[[RailState], Message | None] = lambda state: None
