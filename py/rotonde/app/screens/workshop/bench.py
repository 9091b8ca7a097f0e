"""What one tab of the workshop gives the screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from rotonde.app.protocol import Input
from rotonde.app.screens.common import narration
from rotonde.app.table.seat import Gesture
from rotonde.ui.camera import Framing
from rotonde.ui.controls import Button, Option, Pick
from rotonde.ui.markup import NOTHING, Markup, tag
from rotonde.ui.places import Places
from rotonde.ui.words import Words

if TYPE_CHECKING:
    from rotonde.app.screens.workshop import WorkshopScreen


class Bench(ABC):
    name: ClassVar[str]

    def __init__(self, screen: "WorkshopScreen") -> None:
        self.screen, self.table, self.form = screen, screen.table, screen.form

    @property
    def words(self) -> Words:
        return self.screen.words

    @property
    def places(self) -> Places:
        return self.screen.board.places(self.screen.scene())

    @property
    def takes_places(self) -> bool:
        """Whether the board's places can be tapped."""
        return False

    def enter(self) -> None:
        """As its tab is opened, and after an undo."""
        self.table.show(0)

    def leave(self) -> None:  # noqa: B027
        """As another tab is opened."""

    @abstractmethod
    def draw(self) -> Markup: ...

    def touch(self, place: str) -> None:  # noqa: B027
        """A place was tapped."""

    def takes(self, request: Input) -> bool:
        """Whether it has dealt with a request that is its own."""
        return False

    def marks(self, places: Places, text_size: float) -> Markup:
        return NOTHING

    def framing(self, own: Framing) -> Framing:
        return own

    def told(self, gestures: Sequence[Gesture], has_seats: bool = True) -> Markup:
        lines = narration.told(self.screen.board, gestures, self.screen.names, has_seats)
        return tag("ol", [tag("li", line) for line in lines], class_="moves")

    def printer(self, address: str) -> Button:
        def order() -> None:
            self.screen.orders["print"] = address

        return Button("print", self.words("shell.print"), order)

    def finder(self, chosen: str | None, touch: Callable[[str], None]) -> Pick:
        """A place by its name, for a keyboard or where a finger is too coarse."""

        def find(place: str) -> None:
            self.screen.is_pointing = True
            touch(place)

        options = [Option(name, place.label) for name, place in self.places.items()]
        return Pick("find", self.words("workshop.position.find"), options, chosen, find)
