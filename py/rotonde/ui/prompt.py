"""What a board asks, as data: a question, the buttons that answer it, and notes on what they would do."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from rotonde.ui.actions import CANCEL, Action
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.widgets import icon, tappable
from rotonde.ui.words import Words


class Answer(NamedTuple):
    action: Action
    label: Child
    #: A smaller line under the label, and whether it warns of a cost.
    detail: Child = None
    is_costly: bool = False
    #: Classes of `.button`, such as "primary" or "slim". A rule forbids one that is "barred".
    kind: str = ""
    #: One that is not on offer still answers a tap, with a look or with the rule that forbids it.
    is_offered: bool = True
    #: For one that makes a selection: whether it has.
    is_pressed: bool | None = None
    #: What a screen reader and a tooltip say, where the label is a picture.
    name: str | None = None
    #: What a tooltip says and a screen reader adds, where the label is short.
    description: str | None = None
    #: The key that presses it.
    key: str | None = None
    #: It ends the turn, so the keyboard's focus lands on anything else first.
    is_last: bool = False
    #: As `widgets.tappable` takes them.
    shows: str | None = None
    repeats: bool = False
    id: str | None = None
    #: Whether a dragged card may be dropped on it.
    takes_card: bool = False

    def markup(self) -> Markup:
        detail = bool(self.detail) and tag("small", self.detail, class_="costly" if self.is_costly else None)
        return tappable(
            self.action,
            self.is_offered,
            tag("span", self.label, detail) if detail else self.label,
            name=self.name,
            title=self.description or self.name,
            is_pressed=self.is_pressed,
            shows=self.shows,
            repeats=self.repeats,
            class_=classes("button", self.kind),
            aria_description=self.description,
            aria_disabled="true" if self.kind == "barred" else None,
            aria_keyshortcuts=self.key,
            data_last=self.is_last,
            data_drop=self.takes_card,
            id=self.id,
        )


class Note(NamedTuple):
    text: Child = None
    #: It stands out, before the text.
    warning: str | None = None
    #: A reminder, which a small screen leaves out while something else is being said.
    is_tip: bool = False

    def markup(self) -> Markup:
        warning = self.warning and tag("span", self.warning, bool(self.text) and " ", class_="costly")
        return tag("p", warning, self.text, class_="note tip" if self.is_tip else "note")


#: Among answers may stand a note, or a picture of the game's own, such as a card.
Row: TypeAlias = Sequence[Answer | Note | Markup]


def _drawn(items: Row) -> list[Markup]:
    return [item if isinstance(item, Markup) else item.markup() for item in items]


class Prompt(NamedTuple):
    #: For the status line. It is not shown once the game is over.
    question: str
    answers: Row = ()
    notes: Sequence[Note | Markup] = ()
    #: What must be read before the answers, such as a score sheet.
    above: Child = None
    #: Rows of answers under the first.
    more_rows: Sequence[Row] = ()

    def markup(self) -> Markup:
        rows = [tag("div", _drawn(row), class_="answers") for row in (self.answers, *self.more_rows) if row]
        return join(self.above, _drawn(self.notes), rows)


def cancel(words: Words) -> Answer:
    """It plays nothing, and so is never among the things on offer."""
    return Answer(
        CANCEL, icon("close"), kind="round", is_offered=False, name=words("ui.cancel"), key="Escape"
    )
