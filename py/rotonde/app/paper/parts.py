"""What the sheets of a puzzle and of a lesson both have."""

from collections.abc import Sequence

from rotonde.app.screens.common import narration
from rotonde.app.table.seat import Gesture
from rotonde.core.game import State
from rotonde.core.messages import seat_name
from rotonde.ui.board import Board, Scene, scene_of
from rotonde.ui.camera import Box
from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.words import Words

#: With the site's own address before it, this makes a QR code of about 150 squares a side, and 9 cm.
LONGEST_LINK = 2000


def _names(board: Board[State, object]) -> list[str]:
    return [board.words(seat_name(seat)) for seat in range(board.game.players)]


def scene_at(board: Board[State, object], state: State, viewer: int) -> Scene[State, object]:
    moves = state.moves() if state.seat == viewer else ()
    return scene_of(board.game, state.view(viewer), viewer, moves, _names(board))


def moves(board: Board[State, object], gestures: Sequence[Gesture], viewer: int) -> Markup:
    """Seats are named only if a rival has a choice."""
    has_seats = any(it.seat != viewer for it in narration.chosen(gestures))
    told = narration.told(board, gestures, _names(board), has_seats)
    return tag("ol", [tag("li", f"{line}.") for line in told], class_="paper-moves")


def key(board: Board[State, object], scene: Scene[State, object]) -> Child:
    """Which symbol is which colour. It takes its symbols from a figure on the same sheets."""
    entries = [
        tag(
            "li",
            tag(
                "svg",
                item.drawing,
                viewBox=str(Box(-item.width / 2 - 2, -item.height / 2 - 2, item.width + 4, item.height + 4)),
                class_=f"fig game-{board.game.id}",
            ),
            name,
        )
        for item, name in board.exhibit(scene).key
    ]
    return bool(entries) and tag("ul", entries, class_="paper-key")


def code(address: str, words: Words) -> Markup:
    """The page draws the QR code in the empty element."""
    if len(address) > LONGEST_LINK:
        return tag("p", words("paper.too_long"), class_="paper-code")
    return tag("div", tag("div", id="paper-qr"), tag("p", words("paper.scan")), class_="paper-code")


def heading(title: str, under: str) -> Markup:
    return tag("hgroup", tag("h1", tag("bdi", title)), tag("p", f"Rotonde · {under}"))


def sheet(kind: str, *content: Child) -> Markup:
    return tag("section", content, class_=f"paper-sheet paper-{kind}")
