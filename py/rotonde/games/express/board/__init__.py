"""The board of Express: its drawing and its actions."""

from collections import Counter
from collections.abc import Sequence

from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.express.board import actions, art, describe, diagrams, layout, panels, sheet
from rotonde.games.express.board.animation import ANIMATIONS, Timeline
from rotonde.games.express.board.pieces import Yard
from rotonde.games.express.board.prompt import prompt
from rotonde.games.express.board.selection import Offer, Selection
from rotonde.games.express.game import Express
from rotonde.games.express.state import ExpressState
from rotonde.ui.actions import Response
from rotonde.ui.board import Board, Drawing, Queue, Scene, sheets
from rotonde.ui.markup import Markup, tag
from rotonde.ui.motion import Motion
from rotonde.ui.prompt import Prompt

_Scene = Scene[ExpressState, Selection]


class ExpressBoard(Board[ExpressState, Selection]):
    game: Express
    has_map = False

    def _offer(self, scene: _Scene) -> Offer:
        selection = scene.selection or Selection()
        return Offer(scene.state, scene.moves, selection, scene.viewer, scene.puzzle is not None)

    def draw(self, scene: _Scene) -> Drawing:
        offer, words = self._offer(scene), self.words
        parts = Yard(offer, scene.names, words).layers() | {
            "score": panels.goal(offer, words),
            "supply": panels.piles(offer, words),
            "hand": panels.hand(offer, words),
        }
        return Drawing(Prompt("") if scene.is_over else prompt(offer, words), parts)

    def specimens(self) -> Sequence[Markup]:
        copies = Counter(self.game.components.deck)
        return [tag("div", art.card(self.game, card, self.words), f"× {n}") for card, n in copies.items()]

    def queues(self, scene: _Scene, coming: Json) -> Sequence[Queue]:
        return panels.queues(self.game, coming, self.words)

    def stage(self) -> Markup:
        label, scenery = self.words("express.text.yard"), [tag("g", id="ground")]
        return sheets(
            label,
            {"sides": True},
            scenery,
            f"0 0 {layout.SIZE}",
            "map yard",
            preserveAspectRatio="xMidYMin",
        )

    def act(self, scene: _Scene, action: str) -> Response[Selection]:
        return actions.ACTIONS.dispatch(self._offer(scene), action)

    def after_move(self, selection: Selection | None) -> Selection | None:
        return selection and selection.cleared()

    def suggest(self, scene: _Scene, moves: Sequence[Move]) -> tuple[Selection, str]:
        offer = self._offer(scene)
        return actions.selection_for(offer, moves), self.words.capital(describe.move(scene.state, moves[0]))

    def describe(self, scene: _Scene) -> Sequence[str]:
        match, *table = map(self.words.capital, describe.position(scene.state))
        return table if scene.puzzle else [match, *table]

    def animate(self, scene: _Scene, events: Sequence[Event]) -> Motion:
        return ANIMATIONS.play(Timeline(self._offer(scene)), events)

    def score_sheet(self, scene: _Scene) -> Markup:
        return sheet.deal(scene.state, self.words)

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)

    def symbols(self) -> Markup:
        return art.symbols()
