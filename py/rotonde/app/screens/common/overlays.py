"""What is drawn over the table: the hand-over screen, and the end of the game."""

from collections.abc import Sequence

from rotonde.app import address
from rotonde.app.screens.common import banner, table_layout
from rotonde.app.table.seat import HUMAN
from rotonde.core.game import Game, State
from rotonde.core.limits import MAX_MOVES
from rotonde.core.messages import Message, listing, seat_name
from rotonde.core.moves import Outcome
from rotonde.ui.board import Board, Scene, poster
from rotonde.ui.markup import Markup, classes, tag
from rotonde.ui.widgets import button, icon_button, link, seat_mark
from rotonde.ui.words import Words


def hand_over(seat: int, words: Words) -> Markup:
    name = seat_name(seat)
    take = button(
        words("ui.table.take_over", seat=name), kind="primary", data_command="take-over", data_guarded=True
    )
    heading = tag("h2", words("ui.table.hand_over", seat=name))
    return tag("section", seat_mark(seat), heading, take, class_="hand-over")


def full(words: Words) -> Markup:
    more = button(words("ui.table.carry_on"), kind="primary", data_command="carry-on")
    return tag("section", tag("p", words("ui.table.full", limit=MAX_MOVES)), more, class_="ending")


def afterwards(game: Game, sitters: Sequence[str], words: Words) -> Markup:
    buttons = [
        link(address.of_game("play", game, sitters), words("ui.end.rematch"), kind="primary"),
        button(words("ui.review.open"), data_saved="review"),
        button(words("ui.table.replay"), data_saved="replay"),
        HUMAN in sitters and link("#/stats", words("shell.stats")),
        icon_button("share", words("ui.end.share"), data_command="share"),
    ]
    return tag("div", buttons, class_="buttons")


def ending(
    outcome: Outcome,
    board: Board[State, object],
    scene: Scene[State, object],
    *more: Markup,
    humans: Sequence[int] = (),
    honours: Sequence[Message] = (),
) -> Markup:
    """The end screen. It celebrates, unless bots have beaten all the `humans`."""
    words, winners = board.words, outcome.winners
    is_yours = len(humans) == 1 and winners == tuple(humans)
    is_won = any(seat in winners for seat in humans or winners)
    verdict = words("ui.end.you_win") if is_yours else table_layout.verdict(outcome, words)
    marks = [scene.mark(seat) for seat in winners]
    if not is_won:
        head = banner.plain(verdict, poster(board.game.id), marks, words("ui.end.comfort") if humans else "")
    elif is_yours or len(winners) == len(outcome.scores):
        names = listing([seat_name(seat) for seat in winners])
        head = banner.prize(verdict, marks, words("ui.end.bravo", seats=names))
    else:
        head = banner.prize(verdict, marks)
    return tag(
        "section",
        head,
        bool(honours) and tag("ul", [tag("li", words(honour)) for honour in honours], class_="honours"),
        tag("p", words(f"{board.game.id}.end.{outcome.reason}")),
        board.score_sheet(scene),
        more,
        class_=classes("ending", is_won and "won"),
    )
