"""The bench that makes a puzzle of the position."""

from rotonde.app.screens.workshop.bench import Bench
from rotonde.ui.markup import Markup, tag


class PuzzleBench(Bench):
    name = "puzzle"

    def draw(self) -> Markup:
        return tag("div", class_="controls")
