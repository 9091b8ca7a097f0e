"""The board of Express: its drawing and its gestures."""

from collections import Counter
from collections.abc import Sequence

from rotonde.core.moves import Event, Move
from rotonde.games.express.board import (
    art,
    coming,
    diagrams,
    faces,
    gestures,
    layout,
    naming,
    panels,
    poster,
    sheet,
)
from rotonde.games.express.board.animation import Director
from rotonde.games.express.board.choices import Choices
from rotonde.games.express.board.fresh import Kept
from rotonde.games.express.board.offer import Draft, Offer
from rotonde.games.express.board.question import question
from rotonde.games.express.board.yard import Yard
from rotonde.games.express.game import Express
from rotonde.games.express.state import ExpressState
from rotonde.ui.board import Board, Drawing, Gesture, Queue, Scene
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.motion import Motion


def _kept(scene: Scene) -> Kept:
    return scene.draft or Kept()


class ExpressBoard(Board):
    game: Express
    has_map = False
    #: The latest view, which the table keeps for as long as the position stands, and its state.
    _read: tuple[object, ExpressState] | None = None

    def _offer(self, scene: Scene) -> Offer:
        if self._read is None or self._read[0] is not scene.view:
            self._read = scene.view, self.game.from_view(scene.view)
        draft = (_kept(scene).draft if scene.moves else None) or Draft()
        return Offer(self._read[1], scene.moves, draft, scene.viewer, "puzzle" in scene.view)

    def draw(self, scene: Scene) -> Drawing:
        offer, words = self._offer(scene), self.words
        parts = Yard(offer, scene.names, words).layers() | {
            "score": panels.goal(offer, words),
            "supply": panels.piles(offer, words),
            "choices": Choices(offer, words).draw(),
            "hand": panels.hand(offer, words, _kept(scene).fresh(offer.state, scene.viewer)),
        }
        is_over = offer.is_puzzle and not scene.view["puzzle"]["turns"]
        return Drawing("" if is_over else words.capital(question(offer)), parts)

    def specimens(self) -> Sequence[Markup]:
        copies = Counter(self.game.components.deck)
        return [tag("div", faces.card(self.game, card, self.words), f"× {n}") for card, n in copies.items()]

    def coming(self, scene: Scene) -> Sequence[Queue]:
        return coming.queues(self.game, scene.view["puzzle"]["coming"], self.words)

    def stage(self) -> Markup:
        sheet = {"viewBox": f"0 0 {layout.SIZE}", "preserveAspectRatio": "xMidYMin", "class_": "map yard"}
        layers = [tag("g", id="sides"), tag("g", id="props", aria_hidden="true")]
        return join(
            tag("svg", tag("g", id="ground"), aria_hidden="true", **sheet),
            tag("svg", layers, role="group", aria_label=self.words("express.text.yard"), **sheet),
        )

    def gesture(self, scene: Scene, action: str) -> Gesture:
        offer = self._offer(scene)
        gesture = gestures.gesture(offer, action)
        return gesture._replace(draft=_kept(scene).with_draft(gesture.draft, offer.state))

    def after_move(self, draft: Kept | None) -> Kept | None:
        return draft and draft._replace(draft=None)

    def suggest(self, scene: Scene, moves: Sequence[Move]) -> tuple[Kept, str]:
        offer = self._offer(scene)
        kept = _kept(scene).with_draft(gestures.draft_for(offer, moves), offer.state)
        return kept, self.words.capital(naming.move(offer.state, moves[0]))

    def describe(self, scene: Scene) -> Sequence[str]:
        offer = self._offer(scene)
        match, *table = map(self.words.capital, naming.position(offer.state))
        return table if offer.is_puzzle else [match, *table]

    def animate(self, scene: Scene, events: Sequence[Event]) -> Motion:
        return Director(self._offer(scene), events).motion

    def score_sheet(self, scene: Scene) -> Markup:
        return sheet.deal(self._offer(scene).state, self.words)

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)

    def symbols(self) -> Markup:
        return art.symbols()

    def poster(self) -> Markup:
        return poster.poster()


BOARD = ExpressBoard
