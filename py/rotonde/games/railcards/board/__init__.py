"""The board that both games share: its drawing and its gestures."""

from collections.abc import Sequence
from typing import ClassVar

from rotonde.core.moves import Event, Move
from rotonde.games.railcards.board import (
    art,
    choices,
    coming,
    diagrams,
    faces,
    gestures,
    naming,
    panels,
    world,
)
from rotonde.games.railcards.board.animation import Director
from rotonde.games.railcards.board.offer import Draft, Offer
from rotonde.games.railcards.board.question import question
from rotonde.games.railcards.board.theme import Theme
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.state import RailState
from rotonde.ui.board import Board, Drawing, Gesture, Queue, Scene
from rotonde.ui.markup import Markup, tag
from rotonde.ui.motion import Motion
from rotonde.ui.words import Words


class RailBoard(Board):
    game: RailGame
    theme: ClassVar[Theme]
    shared_styles = ("railcards",)

    def __init__(self, game: RailGame, words: Words) -> None:
        super().__init__(game, words)
        self._last: tuple[object, RailState] | None = None

    def _offer(self, scene: Scene) -> Offer:
        if self._last is None or self._last[0] is not scene.view:
            self._last = scene.view, self.game.from_view(scene.view)
            self._last[1].is_last_turn = "puzzle" in scene.view
        return Offer(self._last[1], scene.moves, scene.draft or Draft(), self.theme, self.words)

    def symbols(self) -> Markup:
        return art.symbols(self.theme, self.game.components)

    def stage(self) -> Markup:
        """The table has no edge, so each drawing brings its own view box."""
        layers = tag("g", id="world"), tag("g", id="props", aria_hidden="true")
        return tag(
            "svg", layers, class_="map", role="group", aria_label=self.words(self.game.say("label.table"))
        )

    def draw(self, scene: Scene) -> Drawing:
        offer = self._offer(scene)
        parts = {
            "world": world.draw(offer),
            "score": panels.trains(offer, scene.names),
            "supply": panels.supply(offer),
            "choices": choices.draw(offer),
            "hand": panels.hand(offer, scene.viewer),
        }
        return Drawing("" if offer.state.seat is None else question(offer), parts)

    def specimens(self) -> Sequence[Markup]:
        return [faces.card_face(card, self.theme.traction) for card in self.game.cards]

    def coming(self, scene: Scene) -> Sequence[Queue]:
        return coming.queues(self._offer(scene), scene.view["puzzle"]["coming"])

    def gesture(self, scene: Scene, action: str) -> Gesture:
        return gestures.gesture(self._offer(scene), action)

    def routine(self, scene: Scene) -> Move | None:
        """A lone answer that only its player knows to be the only one."""
        return scene.moves[0] if len(scene.moves) == 1 else None

    def suggest(self, scene: Scene, moves: Sequence[Move]) -> tuple[Draft, str]:
        offer = self._offer(scene)
        return gestures.draft_for(offer, moves), naming.hint(offer, moves)

    def animate(self, scene: Scene, events: Sequence[Event]) -> Motion:
        return Director(self._offer(scene), scene.viewer, events).motion

    def describe(self, scene: Scene) -> Sequence[str]:
        return [self.words.capital(message) for message in naming.position(self._offer(scene))]

    def score_sheet(self, scene: Scene) -> Markup:
        return panels.score_sheet(self._offer(scene), scene.names)

    def poster(self) -> Markup:
        return self.theme.poster()

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(self.game, name, self.theme, self.words)
