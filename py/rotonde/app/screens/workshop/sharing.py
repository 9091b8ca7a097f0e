"""The bench from which a draft leaves the workshop: as a lesson's link, a file, a figure or a game."""

import re
from functools import partial

from rotonde.app.screens.workshop.bench import Bench
from rotonde.core.errors import BadInput
from rotonde.lessons.step import worded
from rotonde.ui.controls import Button, Control
from rotonde.ui.markup import Markup, tag
from rotonde.ui.widgets import link


class SharingBench(Bench):
    name = "share"

    def draw(self) -> Markup:
        words = self.words
        controls: list[Control] = [
            tag("h3", words("workshop.share.lesson")),
            *self._lesson(),
            Button("file", words("workshop.share.file"), self._download),
            words("workshop.share.saved"),
            tag("h3", words("workshop.share.position")),
            Button("play", words("workshop.share.play"), self._play),
            Button("figure", words("shell.figure"), partial(self.screen.menu_command, "figure")),
        ]
        return tag("div", self.form.draw(controls), class_="controls")

    def _lesson(self) -> list[Control]:
        words, menu = self.words, self.screen.menu_command
        try:
            address = self.table.embed_address()
        except BadInput as error:
            return [tag("p", words(error.message), class_="cause", role="alert")]
        return [
            tag("div", link(address, words("workshop.share.try"), kind="primary"), class_="buttons"),
            [
                Button("share", words("workshop.share.link"), partial(self._share, address)),
                Button("embed", words("shell.embed"), partial(menu, "embed")),
                self.printer(address),
            ],
        ]

    def _share(self, address: str) -> None:
        words = self.words
        name = [words(worded(self.table.page().title)), words(f"{self.table.game.id}.title")]
        self.screen.orders["share"] = {
            "link": address,
            "text": " · ".join(filter(None, name)),
            "isResult": False,
        }

    def _download(self) -> None:
        title = "-".join(re.findall(r"\w+", self.words(worded(self.table.page().title)).lower()))
        self.screen.orders["file"] = {
            "name": f"{title or self.table.game.id}.toml",
            "text": self.table.export(),
        }

    def _play(self) -> None:
        self.screen.orders["visit"] = self.table.play_address()
