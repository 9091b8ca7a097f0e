"""The board of Express 01: its drawing and its gestures."""

from collections.abc import Sequence

from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.express01 import routine
from rotonde.games.express01.board import (
    art,
    backdrop,
    diagrams,
    faces,
    gestures,
    ledger,
    naming,
    panels,
    pieces,
    proposals,
    standing,
)
from rotonde.games.express01.board.animation import Director
from rotonde.games.express01.board.choices import Choices
from rotonde.games.express01.board.draft import Draft, Offer
from rotonde.games.express01.board.poster import poster
from rotonde.games.express01.board.questions import question
from rotonde.games.express01.game import Express01
from rotonde.games.express01.state import Express01State
from rotonde.ui.board import Board, Drawing, Gesture, Queue, Scene
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.motion import Motion
from rotonde.ui.words import Words


class Express01Board(Board):
    game: Express01

    def __init__(self, game: Express01, words: Words) -> None:
        super().__init__(game, words)
        self._last: tuple[Json, Express01State] | None = None

    def _offer(self, scene: Scene) -> Offer:
        # The table keeps one view for as long as the position stands.
        if self._last is None or self._last[0] is not scene.view:
            self._last = scene.view, self.game.from_view(scene.view)
        return Offer(self._last[1], scene.view, scene.viewer, scene.moves, scene.draft or Draft())

    def symbols(self) -> Markup:
        return art.symbols()

    def stage(self) -> Markup:
        box, label = backdrop.view_box(self.game), self.words("express01.panel.map")
        layers = [
            tag("g", id=layer, aria_hidden=None if layer == pieces.LAYERS[-1] else "true")
            for layer in (*pieces.LAYERS, "props")
        ]
        return join(
            tag("svg", backdrop.ground(self.game, self.words), viewBox=box, class_="map", aria_hidden="true"),
            tag("svg", layers, viewBox=box, class_="map", role="group", aria_label=label),
        )

    def draw(self, scene: Scene) -> Drawing:
        offer, words = self._offer(scene), self.words
        parts = {
            **pieces.layers(offer, words),
            "score": ledger.ledger(offer, scene.names, words),
            "supply": panels.supply(offer, words),
            "choices": Choices(offer, scene.names, words).draw(),
            "hand": panels.hand(offer, words),
        }
        is_over = offer.state.seat is None or (offer.is_puzzle and not scene.view["puzzle"]["turns"])
        return Drawing("" if is_over else words.capital(question(offer)), parts)

    def specimens(self) -> Sequence[Markup]:
        deck = self.game.deck
        return [faces.card_picture(deck, 2 * card) for card in deck.designs(deck.everything)]

    def coming(self, scene: Scene) -> Sequence[Queue]:
        return standing.queues(self._offer(scene), self.words)

    def gesture(self, scene: Scene, action: str) -> Gesture:
        return gestures.gesture(self._offer(scene), action)

    def after_move(self, draft: Draft | None) -> Draft | None:
        return draft and draft.after_move()

    def is_brisk(self, scene: Scene) -> bool:
        return bool(scene.view["owed"])

    def routine(self, scene: Scene) -> Move | None:
        """The rest of a payout, once the player has asked for the tallest piles, or if it ends a puzzle."""
        if scene.view["owed"] and scene.view["running"] and self._offer(scene).is_finale:
            return routine.pile(self._offer(scene).state)
        if not (scene.draft and scene.draft.trusted and scene.view["owed"] and scene.view["running"]):
            return None
        offer = self._offer(scene)
        return proposals.safe_pile(offer.state) if offer.payout in offer.draft.trusted else None

    def suggest(self, scene: Scene, moves: Sequence[Move]) -> tuple[Draft, str]:
        offer = self._offer(scene)
        return gestures.draft_for(offer, moves), self.words.capital(naming.action(offer, moves))

    def animate(self, scene: Scene, events: Sequence[Event]) -> Motion:
        return Director(self._offer(scene), events).motion

    def describe(self, scene: Scene) -> Sequence[str]:
        return [f"{self.words.capital(line)}." for line in naming.position(self._offer(scene), scene.names)]

    def score_sheet(self, scene: Scene) -> Markup:
        return ledger.sheet(self._offer(scene), scene.names, self.words)

    def poster(self) -> Markup:
        return poster()

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)


BOARD = Express01Board
