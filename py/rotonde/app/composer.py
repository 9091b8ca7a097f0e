"""“Make a puzzle from here”: a form over a game or a replay, and the link that comes of it."""

from rotonde.app import briefing
from rotonde.core import record as records
from rotonde.core.chance import checked_seed
from rotonde.core.errors import BadInput
from rotonde.core.game import State
from rotonde.core.history import History
from rotonde.core.messages import Message, named, say
from rotonde.core.reading import Json
from rotonde.games import registry
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.terms import MAX_TITLE, checked_title
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.widgets import button, link
from rotonde.ui.words import Words

#: How many moves back it looks for a point at which a puzzle can begin.
_LOOK_BACK = 60
_WORKING = say("puzzle.make.working")


def _has_choice(start: State) -> bool:
    """Whether the seat that decides has anything to choose before its turn is over."""
    state = start.copy()
    while state.seat == start.seat and len(state.moves()) == 1:
        state.play(state.moves()[0])
    return state.seat is not None and state.seat == start.seat


class Composer:
    def __init__(self, history: History, count: int, viewer: int | None) -> None:
        """From the position after `count` moves, or the latest before it that will do."""
        self.kind = registry.solo_type(history.game.id)
        self.is_own_set = history.game.own_set is not None
        look_back = 0 if self.is_own_set else _LOOK_BACK
        earlier = (history.state_after(n) for n in range(count, max(-1, count - look_back), -1))
        found = next(
            ((n, s) for n, s in enumerate(earlier) if _has_choice(s) and self.kind.can_start(s)), None
        )
        self.state: State | None = found and found[1]
        self.went_back = bool(found and found[0])
        #: A game that goes on must not have its secrets told, to its player or to anyone else.
        self.is_redealt = history.state.seat is not None
        if self.state is not None and self.is_redealt:
            self.state = self.state.resample(viewer, checked_seed(None))
        self.news: Message | None = None
        self.made: Puzzle | None = None

    def job(self, values: Json) -> Json | None:
        """The work for the thinking worker, unless the form is at fault."""
        assert self.state is not None
        self.made, self.news = None, _WORKING
        try:
            title = checked_title(values["title"])
        except BadInput as error:
            self.news = error.message
            return None
        position = records.compact(self.state.dump())
        return {"do": "compose", "position": position, "turns": int(values["turns"]), "title": title}

    def answer(self, reply: Json) -> None:
        if self.news != _WORKING:
            return  # It answers a form that has been opened afresh since.
        self.news = named(*reply["refused"]) if "refused" in reply else None
        self.made = Puzzle.read(reply["code"], registry.solo_type) if "code" in reply else None

    def form(self, words: Words) -> Markup:
        if self.state is None:
            return tag(
                "p", words("core.bad.own_puzzle" if self.is_own_set else "puzzle.bad.moment"), class_="cause"
            )
        horizons = [
            tag(
                "label",
                tag("input", type="radio", name="turns", value=str(turns), checked=turns == 1),
                tag("span", turns),
            )
            for turns in range(1, self.kind.longest_horizon + 1)
        ]
        title = tag("input", name="title", id="puzzle-title", maxlength=str(MAX_TITLE), autocomplete="off")
        notes = [
            f"{self.state.game.id}.puzzle.goal",
            *(["puzzle.make.went_back"] if self.went_back else []),
            *(["puzzle.make.redealt"] if self.is_redealt else []),
        ]
        return tag(
            "form",
            tag("p", " ".join(words(note) for note in notes)),
            tag(
                "fieldset",
                tag("legend", words("puzzle.make.turns")),
                tag("div", horizons, class_="segments"),
                hidden=len(horizons) == 1,
            ),
            tag("div", tag("label", words("puzzle.make.name"), for_="puzzle-title"), title, class_="field"),
            tag("button", words("puzzle.make.go"), type="submit", class_="button primary"),
        )

    def result(self, words: Words) -> Markup:
        if self.made is None:
            return join(self.news and tag("p", words(self.news)))
        buttons = [
            button(words("puzzle.share.button"), kind="primary", data_command="share-made"),
            link(self.made.address, words("puzzle.make.play")),
        ]
        return join(tag("p", briefing.summary(self.made, words)), tag("div", buttons, class_="buttons"))
