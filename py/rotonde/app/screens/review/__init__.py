"""The review of a finished game: each team's win probability, and the decisions that cost most."""

from collections.abc import Sequence
from typing import cast

from rotonde.app.protocol import (
    ChartResult,
    Input,
    WeighResult,
)
from rotonde.app.screen import Frame
from rotonde.app.screens.common import table_layout
from rotonde.app.screens.replay import ReplayScreen
from rotonde.app.screens.review import plot
from rotonde.app.table.requests import ReviewTable
from rotonde.app.table.seat import HUMAN, Slip
from rotonde.core.game import Line
from rotonde.core.messages import listing, seat_name
from rotonde.ui.board import scene_of
from rotonde.ui.markup import NOTHING, Child, Markup, join, tag
from rotonde.ui.widgets import button, seat_mark
from rotonde.ui.words import Words


class ReviewScreen(ReplayScreen):
    name = "review"
    table: ReviewTable

    def __init__(
        self, words: Words, table: ReviewTable, resume: str | None, names: Sequence[str] = ()
    ) -> None:
        super().__init__(words, table, resume, names=names)
        #: The decision that is on the board, in place of the plot.
        self._slip: Slip | None = None
        self._seek(table.last_stop)
        self.orders["aside"] = self.table.review_job()

    def handle(self, request: Input) -> Frame:
        if request["do"] != "aside":
            return super().handle(request)
        self.table.take_result(cast("ChartResult | WeighResult", request))
        self.orders["aside"] = self.table.review_job()
        if self.table.review().is_done:
            self.orders["announce"] = self.words("ui.review.ready")
        return self.draw()

    def keep_place(self) -> None:
        """A review is made afresh each time, and opens at the end."""

    def menu_command(self, name: str) -> None:
        slips = {f"slip-{rank}": slip for rank, slip in enumerate(self.table.review().slips)}
        if name in slips:
            self._slip, self.playing = slips[name], False
            self.table.show_decision(self._slip.at)
            self.after_seek()
        elif name == "plot":
            self._slip = None
        elif name == "try-again":
            self.play_on()
        else:
            super().menu_command(name)

    def own_parts(self) -> dict[str, Markup]:
        words = self.words
        parts = super().own_parts() | {"game-menu": join(table_layout.board_menu(self.table.game, words))}
        if self._slip:
            return parts | {"curtain": self._decision(self._slip), "transport": NOTHING}
        return parts | {"curtain": self._overview()}

    def title(self) -> str:
        return self.words("ui.review.title")

    def review_tool(self) -> Child:
        return NOTHING

    def _overview(self) -> Markup:
        words, review = self.words, self.table.review()
        if not review.is_done:
            bar = tag("progress", value=f"{review.progress:.2f}", aria_label=words("ui.review.working"))
            findings = tag("p", words("ui.review.working"), bar, class_="working")
        elif review.slips:
            rows = [tag("li", self._row(rank, slip)) for rank, slip in enumerate(review.slips)]
            findings = join(tag("h3", words("ui.review.dearest", n=len(rows))), tag("ol", rows))
        else:
            findings = join(HUMAN in self.table.sitters and tag("p", words("ui.review.flawless")))
        return tag(
            "section",
            tag("header", tag("h2", words("ui.review.chances")), self._legend()),
            self._plot(),
            findings,
            class_="review",
            aria_busy="false" if review.is_done else "true",
        )

    def _plot(self) -> Markup:
        review = self.table.review()
        if not review.standings:
            return tag("div", class_="plot")
        seats = [team[0] for team in self.table.game.teams()]
        marks = [slip.at for slip in review.slips]
        return plot.plot(review.standings, seats, self.seat.move_count, marks, self.words("ui.review.plot"))

    def _legend(self) -> Markup:
        """The plot's figures, at the move on screen."""
        passed = [
            probabilities
            for count, probabilities in self.table.review().standings
            if count <= self.seat.move_count
        ]
        entries = [
            tag(
                "li",
                [seat_mark(seat) for seat in team],
                tag("span", self.words(listing([seat_name(seat) for seat in team])), class_="unseen"),
                self.words("ui.review.percent", n=round(100 * probability)),
            )
            for probabilities in passed[-1:]
            for team, probability in zip(self.table.game.teams(), probabilities, strict=True)
        ]
        return tag("ul", entries)

    def _row(self, rank: int, slip: Slip) -> Markup:
        played = self._described(slip.at, slip.played)
        return button(
            tag("b", plot.letter(rank)),
            tag("span", played[:1].upper() + played[1:]),
            tag("small", self._cost(slip), class_="costly"),
            data_command=f"slip-{rank}",
            id=f"slip-{rank}",
        )

    def _cost(self, slip: Slip) -> str:
        points = round(100 * slip.cost)
        return self.words("ui.review.cost", n=points) if points else self.words("ui.review.trifle")

    def _decision(self, slip: Slip) -> Markup:
        words = self.words
        played, better = (self._described(slip.at, line) for line in (slip.played, slip.better))
        seat = seat_name(slip.seat)
        reason = words("ui.review.reason", reason=slip.reason, seat=seat)
        return tag(
            "section",
            tag(
                "p", words("ui.review.played", move=played), " ", tag("b", self._cost(slip), class_="costly")
            ),
            tag("p", words("ui.review.better", move=better), " ", reason),
            tag(
                "div",
                button(words("ui.review.try_again"), kind="primary", data_command="try-again"),
                button(words("ui.review.back"), data_command="plot"),
                class_="answers",
            ),
            class_="review decision",
        )

    def _described(self, count: int, line: Line) -> str:
        seat = self.table.seat_before(count)
        scene = scene_of(self.table.game, seat.view, seat.viewer, seat.moves, self.names)
        return self.board.suggest(scene, line)[1]
