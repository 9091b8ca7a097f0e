"""What a frame says besides the position: the account of what happened, where to look, and what to hear."""

from collections.abc import Sequence

from rotonde.app.protocol import CameraOrder
from rotonde.app.table.seat import Gesture, Seat
from rotonde.core.game import State
from rotonde.core.messages import seat_name
from rotonde.core.moves import Event
from rotonde.ui import account
from rotonde.ui.account import Deed
from rotonde.ui.board import Board, Scene, scene_of
from rotonde.ui.camera import Framing
from rotonde.ui.markup import NOTHING, Attribute, Child, Markup, join, tag
from rotonde.ui.svg import Point
from rotonde.ui.widgets import icon, icon_button
from rotonde.ui.words import Words


class Account:
    """It runs from the viewer's last tap that played a move, and is shown until their next tap."""

    def __init__(self) -> None:
        #: Whose it is, and the place in the log at which it begins.
        self._start: tuple[int | None, int] | None = None
        self.is_read = False

    def restart(self, seat: Seat) -> None:
        self._start, self.is_read = (seat.viewer, seat.since_decision), False

    def deeds(self, seat: Seat, board: Board[State, object], scene: Scene[State, object]) -> list[Deed]:
        if self._start is None or self._start[0] != seat.viewer or self._start[1] > seat.since_decision:
            self.restart(seat)
        assert self._start is not None
        if self.is_read or not scene.moves:
            return []
        events = [event for place, event in seat.log if place >= self._start[1]]
        deeds = board.account(scene, events) if events else ()
        return sorted((deed for deed in deeds if deed.seat != seat.viewer), key=lambda d: not d.is_grave)


def strip(lines: Markup, label: str, words: Words, link: Child = None) -> Markup:
    """It takes the room that the board can spare, and unfolds at a tap. With a `link`, it shows its label."""
    folds: dict[str, Attribute] = {"data_folds": True, "aria_expanded": "false"}
    if link:
        head = tag("p", tag("button", label, icon("down"), type="button", **folds), link)
    else:
        head = icon_button("down", words("ui.table.unfold"), **folds)
    return join(head, tag("ul", lines, aria_label=label, tabindex="0"))


def account_parts(deeds: Sequence[Deed], words: Words) -> dict[str, Markup]:
    told = strip(account.sentences(deeds), words("ui.table.account"), words) if deeds else NOTHING
    return {"account": told, "deeds": account.marks(deeds)}


def _rounded(points: Sequence[Point]) -> list[tuple[int, int]]:
    return list(dict.fromkeys((round(x), round(y)) for x, y in points))


def camera_order(framing: Framing, happening: Sequence[Deed], is_asked: bool, insists: bool) -> CameraOrder:
    order: CameraOrder = {
        "focus": _rounded(framing.focus),
        "action": _rounded([place for deed in reversed(happening) for place in deed.places]),
        "textSize": framing.text_size,
        "margin": framing.margin,
        "showsAll": framing.shows_all,
        "isAsked": is_asked,
        "insists": insists,
    }
    return {**order, "bounds": framing.bounds._asdict()} if framing.bounds else order


def commentary(events: Sequence[Event], board: Board[State, object], scene: Scene[State, object]) -> Markup:
    """While others play, the panel of choices tells what they have just done."""
    deeds = board.account(scene, events)[-2:] if events else ()
    lines = [tag("p", deed.text, class_=deed.classes) for deed in deeds]
    return tag("div", lines, class_="commentary", aria_hidden="true")


def chosen(gestures: Sequence[Gesture]) -> Sequence[Gesture]:
    """Without those that need no choice, unless there is no other."""
    return [it for it in gestures if not it.is_forced] or gestures


def told(
    board: Board[State, object], gestures: Sequence[Gesture], names: Sequence[str], has_seats: bool
) -> list[str]:
    """Each action that was chosen, in the board's words."""
    lines = []
    for it in chosen(gestures):
        move = board.suggest(scene_of(board.game, it.view, it.seat, it.offered, names), it.moves)[1]
        lines.append(
            board.words("workshop.lesson.move", seat=seat_name(it.seat), move=move) if has_seats else move
        )
    return lines
