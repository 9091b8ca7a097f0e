"""The board of Les Aventuriers du Rail France: its drawing and its gestures."""

from collections.abc import Mapping, Sequence

from rotonde.core.moves import Event, Move
from rotonde.games.france.board import (
    art,
    backdrop,
    coming,
    diagrams,
    gestures,
    layout,
    naming,
    panels,
    pieces,
)
from rotonde.games.france.board.animation import Director
from rotonde.games.france.board.choices import choices, question
from rotonde.games.france.board.draft import Draft, Offer
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.poster import poster
from rotonde.games.france.board.sheet import sheet
from rotonde.games.france.game import France
from rotonde.ui.board import Board, Drawing, Gesture, Queue, Scene
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.motion import Motion
from rotonde.ui.words import Words


class FranceBoard(Board):
    game: France

    def __init__(self, game: France, words: Words) -> None:
        super().__init__(game, words)
        self._last: Known | None = None

    @property
    def plan(self) -> layout.Layout:
        return layout.load(self.game.box, self.game.map)

    def _known(self, scene: Scene) -> Known:
        # The table keeps one view for as long as the position stands.
        if self._last is None or self._last.view is not scene.view:
            self._last = Known(self.game.from_view(scene.view), scene.view, scene.viewer)
        return self._last

    def _offer(self, scene: Scene) -> Offer:
        return Offer(self._known(scene), scene.moves, scene.draft or Draft())

    def symbols(self) -> Markup:
        return art.symbols()

    def stage(self) -> Markup:
        plan = self.plan
        box = f"0 0 {plan.size}"
        scenery = (
            backdrop.ground(plan),
            [tag("g", id=layer) for layer in pieces.UNDER],
            backdrop.chart(plan, self.words),
        )
        layers = [
            tag("g", id=layer, aria_hidden=None if layer in pieces.TAPPED else "true")
            for layer in (*pieces.OVER, "props")
        ]
        return join(
            [tag("svg", drawing, viewBox=box, class_="map", aria_hidden="true") for drawing in scenery],
            tag(
                "svg",
                layers,
                viewBox=box,
                class_="map",
                role="group",
                aria_label=self.words("france.panel.map"),
            ),
        )

    def draw(self, scene: Scene) -> Drawing:
        offer, words = self._offer(scene), self.words
        parts = {
            **pieces.layers(offer, self.plan, words),
            "score": panels.players(offer, scene.names, words),
            "supply": panels.supply(offer, words),
            "choices": choices(offer, words),
            "hand": panels.hand(offer, words),
        }
        return Drawing("" if offer.known.is_over else words.capital(question(offer)), parts)

    def still(self, scene: Scene) -> Mapping[str, Markup]:
        return pieces.still(self._offer(scene), self.plan, self.words)

    def coming(self, scene: Scene) -> Sequence[Queue]:
        return coming.queues(self._known(scene), self.words)

    def gesture(self, scene: Scene, action: str) -> Gesture:
        return gestures.gesture(self._offer(scene), action)

    def after_move(self, draft: Draft | None) -> Draft | None:
        """A ticket that was being looked at stays shown, unless it was only being chosen."""
        return Draft(ticket=draft.ticket) if draft and not draft.kept else None

    def suggest(self, scene: Scene, moves: Sequence[Move]) -> tuple[Draft, str]:
        offer = self._offer(scene)
        return gestures.draft_for(offer, moves), self.words.capital(naming.action(offer.state, moves))

    def animate(self, scene: Scene, events: Sequence[Event]) -> Motion:
        return Director(self._known(scene), self.plan, events).motion

    def describe(self, scene: Scene) -> Sequence[str]:
        return [self.words.capital(message) for message in naming.position(self._known(scene))]

    def score_sheet(self, scene: Scene) -> Markup:
        return sheet(self._offer(scene), scene.names, self.words)

    def poster(self) -> Markup:
        return poster()

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)


BOARD = FranceBoard
