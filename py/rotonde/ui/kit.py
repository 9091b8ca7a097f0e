"""The widgets beside the stage: cards, hands, piles, the score strip and the score sheet.

`static/css/kit.css` styles them. Those of the kind "plain" need no style sheet of a game's own.

A drag is two taps. A card that has `data_drags=True` is tapped as it is picked up, so its action must only
select it, and deselect it the next time. Where it is dropped is tapped next, if that is on offer and has the
class `lit` or `data-drop`. With `data_drags="hand"`, a card is tapped only when it is dropped on that panel.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict, Unpack

from rotonde.ui.actions import Action
from rotonde.ui.markup import Child, Markup, classes, tag
from rotonde.ui.widgets import explained, icon, tappable

PLAIN = "plain"


class Look(NamedTuple):
    """The state of a card or a pile. Each field is also the name of its class."""

    #: The player has selected it. None for a thing that is not a toggle.
    chosen: bool | None = None
    #: The board suggests it, as part of a payment or of a hint.
    proposed: bool = False
    #: It is a target of what is asked.
    lit: bool = False
    #: A rule forbids it for now.
    barred: bool = False

    @property
    def classes(self) -> str:
        return " ".join([name for name, is_on in zip(self._fields, self, strict=True) if is_on])


_AT_REST = Look()


class Extras(TypedDict, total=False):
    """As `widgets.tappable` takes them."""

    name: str
    title: str | None
    shows: str | None
    repeats: bool
    aria_keyshortcuts: str | None
    data_drags: bool | str
    data_drop: bool


def card(
    action: Action,
    is_offered: bool,
    *face: Child,
    look: Look = _AT_REST,
    kind: str = PLAIN,
    id: str | None = None,
    **extras: Unpack[Extras],
) -> Markup:
    """A plain card has a frame. One of another kind is as its face draws it."""
    class_ = classes("card", kind, look.classes)
    return tappable(action, is_offered, face, is_pressed=look.chosen, id=id, class_=class_, **extras)


def still_card(*face: Child, kind: str = PLAIN, id: str | None = None, about: str | None = None) -> Markup:
    """One that has no action of its own, such as the top of a pile. A tap shows what it is `about`."""
    return tag("span", face, id=id, class_=classes("card", kind), **(explained(about) if about else {}))


def gap(id: str | None = None) -> Markup:
    """The place of a card that is not there."""
    return still_card(kind="gap", id=id)


def hand(cards: Child, label: str, id: str | None = None) -> Markup:
    return tag("div", cards, id=id, class_="cards", role="group", aria_label=label)


def pile(
    action: Action,
    is_offered: bool,
    top: Markup,
    *caption: Child,
    look: Look = _AT_REST,
    kind: str = "",
    id: str | None = None,
    **extras: Unpack[Extras],
) -> Markup:
    """`top` is a `still_card` or a `gap`."""
    class_ = classes("pile", kind, look.classes)
    return tappable(action, is_offered, top, caption, is_pressed=look.chosen, id=id, class_=class_, **extras)


def piles(*children: Child, kind: str = "", label: str | None = None) -> Markup:
    return tag("div", children, class_=classes("piles", kind), role=label and "group", aria_label=label)


def fold(name: str, summary: Child, *content: Child, is_needed: bool = False) -> Markup:
    """What is seldom needed. A small screen shows only its summary, until a tap or until it `is_needed`."""
    handle = tag("button", summary, icon("down"), type="button", data_folds=True, aria_expanded="false")
    body = tag("div", content, class_="folded")
    return tag("div", handle, body, id=f"fold-{name}", class_=classes("fold", is_needed and "needed"))


class Player(NamedTuple):
    """A seat's entry in the score strip."""

    seat: int
    content: Child
    #: It is this seat's turn.
    is_active: bool
    #: With an action, the whole entry is a button that looks at the seat. Without, it may hold buttons.
    action: Action | None = None
    is_chosen: bool | None = None
    #: Its tooltip and, for a button, what a screen reader says.
    name: str | None = None
    kind: str = ""

    def markup(self) -> Markup:
        seat, content, name = self.seat, self.content, self.name
        class_ = classes(
            f"player seat-{seat}", self.kind, self.is_active and "active", self.is_chosen and "chosen"
        )
        if self.action is None:
            return tag("li", content, class_=class_, title=name)
        return tappable(
            self.action,
            False,
            content,
            name=name,
            is_pressed=self.is_chosen,
            id=f"player-{seat}",
            class_=class_,
        )


def score_strip(players: Sequence[Player], kind: str = PLAIN, head: Child = None) -> Markup:
    """Either all its entries have an action, and a `head` may come before them, or none has."""
    element = "div" if any(player.action for player in players) else "ul"
    return tag(element, head, [player.markup() for player in players], class_=classes("players", kind))


def score_row(title: Child, *figures: Child, kind: str | None = None) -> Markup:
    return tag("tr", tag("th", title, scope="row"), [tag("td", figure) for figure in figures], class_=kind)


def score_table(*rows: Child, columns: Sequence[Child] = (), kind: str = "") -> Markup:
    """`columns` are the headings. The first stands over the rows' titles, and may be None."""
    headings = [tag("td") if column is None else tag("th", column, scope="col") for column in columns]
    head = bool(headings) and tag("tr", headings, class_="columns")
    return tag("table", head, rows, class_=classes("sheet", kind))
