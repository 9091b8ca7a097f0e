"""The replay screen: a game's positions under a slider."""

from collections.abc import Sequence

from rotonde.app.protocol import Input
from rotonde.app.screen import Frame
from rotonde.app.screens.common import table_layout
from rotonde.app.screens.common.board_screen import BoardScreen
from rotonde.app.table.requests import ReplayTable
from rotonde.ui.markup import NOTHING, Child, Markup, join, tag
from rotonde.ui.widgets import button, icon_button, link
from rotonde.ui.words import Words

_PAUSE = 350


class ReplayScreen(BoardScreen):
    name = "replay"
    table: ReplayTable

    def __init__(
        self, words: Words, table: ReplayTable, resume: str | None, at: str = "", names: Sequence[str] = ()
    ) -> None:
        """`resume` is the address of the saved game that is being replayed, if it is one.

        `at` is the stop at which to open.
        """
        self.resume = resume
        super().__init__(words, table, paced=True, names=names)
        self.playing = False
        self._seek(int(at) if at.isascii() and at.isdigit() and len(at) < 7 else 0)

    def speak(self, words: Words) -> None:
        """Whoever opens a link did not play the game."""
        super().speak(words._replace(is_onlooker=self.resume is None))

    def skeleton(self) -> Markup:
        return table_layout.skeleton(self.board, tag("div", id="transport", class_="transport"))

    def _look(self, action: str) -> None:
        if self.is_on_screen(action):
            self.selection, _, remark = self.board.act(self.scene(), action)
            if remark:
                self.cite(remark)

    def respond(self, request: Input) -> Frame:
        name = request["name"] if request["do"] == "action" or request["do"] == "command" else request["do"]
        self.remark, before = NOTHING, self.table.stop
        if request["do"] == "action":
            self._look(name)
        elif name == "play":
            self.playing = not self.playing
            if self.playing and self.table.stop == self.table.last_stop:
                self._seek(0)
        elif name == "back":
            self.playing = False
            self._seek(before - 1)
        elif name == "seek" and request["do"] == "command":
            self.playing = False
            self._seek(int(request["value"]))
        elif name in ("step", "forward"):
            self.playing &= name == "step"
            self.table.forward()
            self.after_seek()
        elif name == "play-on":
            self.play_on()
        else:
            self.menu_command(name)
        if self.table.stop != before:
            self.keep_place()
        return self.draw()

    def play_on(self) -> None:
        self.playing = False
        if self.seat.outcome:
            self.say(self.words("ui.replay.ended"))
            return
        game = self.orders["branch"] = self.table.branch(is_own=self.resume is not None)
        game["save"]["summary"]["names"] = self.people
        if self.table.must_redeal():
            game["notice"] = self.words("ui.replay.redealt")

    def keep_place(self) -> None:
        """With the stop in the address, a reload returns to it."""
        self.orders["address"] = {"at": str(self.table.stop)}

    def _seek(self, stop: int) -> None:
        self.table.seek(stop)
        self.after_seek()

    def after_seek(self) -> None:
        self.playing &= self.table.stop < self.table.last_stop
        self.selection = None

    def draw(self) -> Frame:
        if self.playing:
            self.orders["next"] = {"wait": _PAUSE}
        frame = self.frame(self.own_parts())
        return frame._replace(title=f"{self.title()} · {frame.title}")

    def title(self) -> str:
        return self.words("ui.replay.title")

    def own_parts(self) -> dict[str, Markup]:
        words = self.words
        resume = self.resume and link(self.resume, words("ui.replay.resume"), kind="tool resume")
        return {
            "transport": self._controls(),
            "remark": self.remark
            or join(self.table.is_rebased and tag("div", tag("p", words("core.rebased")))),
            "tools": join(resume, self.review_tool(), table_layout.common_tools(self.table.game, words)),
            "game-menu": join(table_layout.game_menu(self.table.game, words)),
        }

    def review_tool(self) -> Child:
        label = self.words("ui.review.open")
        return self.table.is_finished and table_layout.tool("chart", label, data_goto="review")

    def _controls(self) -> Markup:
        words, last = self.words, self.table.last_stop
        place = words("ui.replay.at", n=self.table.stop, total=last)
        toggle = "pause" if self.playing else "play"
        slider = tag(
            "input",
            type="range",
            min="0",
            max=last,
            value=str(self.table.stop),
            id="slider",
            data_command="seek",
            aria_label=words("ui.replay.slider"),
            aria_valuetext=place,
        )
        return join(
            icon_button(
                "back", words("ui.replay.back"), data_command="back", id="replay-back", data_repeats=True
            ),
            icon_button(toggle, words(f"ui.replay.{toggle}"), data_command="play", id="replay-play"),
            icon_button(
                "forward",
                words("ui.replay.forward"),
                data_command="forward",
                id="replay-forward",
                data_repeats=True,
            ),
            tag("div", slider, tag("span", place, class_="caption")),
            button(words("ui.replay.play_on"), kind="play-on", data_command="play-on"),
        )
