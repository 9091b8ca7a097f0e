"""What is drawn over the table: the hand-over screen, and the end of the game."""

from rotonde.app import address, tableau
from rotonde.app.table import Table
from rotonde.core.messages import seat_name
from rotonde.core.moves import Outcome
from rotonde.ui.board import Board, Scene
from rotonde.ui.markup import Markup, tag
from rotonde.ui.widgets import button, link
from rotonde.ui.words import Words


def hand_over(seat: int, words: Words) -> Markup:
    name = seat_name(seat)
    take = button(words("ui.table.take_over", seat=name), kind="primary", data_command="take-over")
    return tag("section", tag("h2", words("ui.table.hand_over", seat=name)), take, class_="hand-over")


def afterwards(table: Table, words: Words) -> Markup:
    buttons = [
        link(address.of_game("play", table.game, table.seats), words("ui.end.rematch"), kind="primary"),
        button(words("ui.review.open"), data_saved="review"),
        button(words("ui.table.replay"), data_saved="replay"),
        button(words("ui.end.share"), data_command="share"),
    ]
    return tag("div", buttons, class_="buttons")


def ending(outcome: Outcome, board: Board, scene: Scene, *more: Markup) -> Markup:
    words = board.words
    return tag(
        "section",
        tag("header", tag("h2", tableau.verdict(outcome, words)), board.poster()),
        tag("p", words(f"{board.game.id}.end.{outcome.reason}")),
        board.score_sheet(scene),
        more,
        class_="ending won" if outcome.winners else "ending",
    )
