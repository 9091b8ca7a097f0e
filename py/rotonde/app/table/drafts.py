"""What the workshop begins from: an empty table, any position, or a draft that the device kept."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from rotonde.app.protocol import KeptDraft
from rotonde.core.chance import checked_seed
from rotonde.core.entries import BadEntry, Entry, Path
from rotonde.core.game import Game, State
from rotonde.core.history import History
from rotonde.core.scenario import Telling
from rotonde.games import registry
from rotonde.lessons import link
from rotonde.lessons.lesson import Lesson
from rotonde.lessons.step import Text

#: How many moves back it looks for a position at which no action is under way.
_LOOK_BACK = 60
#: A finished game keeps its cards and dice to come, for so many turns.
_TURNS = 4
#: Small, so that it takes little room in a link.
_SEEDS = 10_000
#: In characters: a field of the puzzle's form.
MAX_FIELD = 1000


class Draft(NamedTuple):
    lesson: Lesson
    #: The fields of the form that makes a puzzle.
    puzzle: Mapping[str, str] = {}

    @classmethod
    def read(cls, stored: object) -> "Draft":
        entry = Entry(stored)
        fields = {name.text(): value.text(MAX_FIELD) for name, value in entry["puzzle"].pairs(10)}
        return cls(Lesson.read(entry["lesson"].value), fields)

    def kept(self) -> KeptDraft:
        lesson = self.lesson
        title = lesson.title or self.puzzle.get("title") or lesson.steps[0].say
        summary = {"game": lesson.game.id, "title": title, "steps": len(lesson.steps)}
        return {"lesson": lesson.write(), "puzzle": self.puzzle, "summary": summary}


def fresh_seed() -> int:
    return checked_seed(None) % _SEEDS


def blank(game: Game) -> Lesson:
    return Lesson(game, fresh_seed(), {})


def address(lesson: Lesson, **parameters: str) -> str:
    """`note` names what the workshop says as it opens. `turns` and `intro` are a puzzle's."""
    query = {name: value for name, value in parameters.items() if value} | {"from": link.write(lesson)}
    return f"#/workshop/{lesson.game.id}?{urlencode(query)}"


def described(state: State, viewer: int, telling: Telling, title: Text = "") -> Lesson:
    position = registry.scenario(state.game.id).describe(state, telling)
    return Lesson(state.game.corrected(), fresh_seed(), position, title, viewer=viewer)


def _has_choice(start: State) -> bool:
    """Whether the seat that decides has anything to choose before its turn is over."""
    state = start.copy()
    while state.seat == start.seat and len(state.moves()) == 1:
        state.play(state.moves()[0])
    return state.seat is not None and state.seat == start.seat


def of_game(history: History, count: int, viewer: int | None, is_for_puzzle: bool) -> str:
    """The address of the position after `count` moves, or of the latest before it that suits.

    A game that goes on must not have its secrets told, so all that the viewer does not know is left unsaid.
    """
    scenario, is_over = registry.scenario(history.game.id), history.state.seat is None
    tab = "puzzle" if is_for_puzzle else ""
    for earlier in range(count, max(-1, count - _LOOK_BACK), -1):
        state = history.state_after(earlier)
        if state.seat is None or not scenario.is_at_rest(state):
            continue
        if is_for_puzzle and not (_has_choice(state) and registry.solo_type(state.game.id).can_start(state)):
            continue
        reader = state.seat if viewer is None else viewer
        if is_over:
            lesson = described(state, reader, Telling(range(state.game.players), _TURNS))
        else:
            known = Telling(() if viewer is None else (viewer,))
            lesson = described(state.resample(viewer, checked_seed(None)), reader, known)
        return address(lesson, tab=tab, note="earlier" if earlier < count else "" if is_over else "redealt")
    return address(blank(history.game.corrected()), note="not_begun")


def fitted(lesson: Lesson) -> Lesson:
    """Without the entries of its position that its game does not allow, as after a change of options."""
    while True:
        try:
            lesson.arranged()
        except BadEntry as fault:
            if not lesson.position:
                raise
            lesson = lesson._replace(position=_without(lesson.position, fault.path[1:]) or {})
        else:
            return lesson


def _without(value: Any, path: Path) -> Any:
    """Always less than it was given, and None for nothing. A list that is at fault loses its last."""
    word, *rest = path or (None,)
    if isinstance(value, dict) and word in value:
        inner = _without(value[word], tuple(rest))
        return {
            key: inner if key == word else it for key, it in value.items() if key != word or inner is not None
        }
    if not isinstance(value, list) or not value:
        return None
    if not isinstance(word, int) or word >= len(value):
        return value[:-1]
    inner = _without(value[word], tuple(rest))
    # A seat's table keeps its place.
    left = [inner] if inner is not None else [{}] if value[word] and isinstance(value[word], dict) else []
    return [*value[:word], *left, *value[word + 1 :]]
