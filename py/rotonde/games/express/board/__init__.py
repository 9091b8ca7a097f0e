"""The board of Express: its drawing and its actions."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.express import notation
from rotonde.games.express.board import (
    account,
    actions,
    art,
    describe,
    diagrams,
    focus,
    layout,
    panels,
    places,
    sheet,
)
from rotonde.games.express.board.animation import ANIMATIONS, Timeline
from rotonde.games.express.board.pieces import Yard
from rotonde.games.express.board.prompt import prompt
from rotonde.games.express.board.selection import Offer, Selection
from rotonde.games.express.game import Express
from rotonde.games.express.pieces import Phase
from rotonde.games.express.state import ExpressState
from rotonde.ui.account import Deed
from rotonde.ui.actions import Response
from rotonde.ui.board import Board, Drawing, Queue, Scene, sheets
from rotonde.ui.markup import NOTHING, Markup, join, tag
from rotonde.ui.motion import Motion
from rotonde.ui.places import Places
from rotonde.ui.prompt import Prompt

if TYPE_CHECKING:
    from rotonde.ui.exhibit import Exhibit

_Scene = Scene[ExpressState, Selection]


class ExpressBoard(Board[ExpressState, Selection]):
    game: Express
    has_map = False

    def _offer(self, scene: _Scene) -> Offer:
        selection = scene.selection or Selection()
        return Offer(scene.state, scene.moves, selection, scene.viewer, scene.puzzle is not None)

    def draw(self, scene: _Scene) -> Drawing:
        offer, words = self._offer(scene), self.words
        yard = Yard(offer, words)
        parts = yard.layers() | {
            "score": NOTHING if scene.puzzle else panels.scores(scene.state, scene.mark, words),
            "supply": join(panels.goal(offer, words), panels.piles(offer, words)),
            "hand": panels.hand(offer, words),
        }
        asked = Prompt("") if scene.is_over else prompt(offer, scene.mark, words)
        return Drawing(asked, parts, focus.framing(offer, yard.plan))

    def account(self, scene: _Scene, events: Sequence[Event]) -> Sequence[Deed]:
        return account.deeds(scene.state, scene.viewer, events, self.words)

    def merged(self, event: Event, following: Event) -> Event | None:
        return account.merged(event, following)

    def routine(self, scene: _Scene) -> Move | None:
        """People who share a screen read a deal's sheet together, so only the last of them is asked."""
        to_come = set(range(scene.viewer or 0)) - scene.bots
        return notation.READY if notation.READY in scene.moves and to_come else None

    def is_brisk(self, scene: _Scene) -> bool:
        """Unless they play alone, bots do not linger over a deal's sheet."""
        return scene.state.phase is Phase.SCORED and len(scene.bots) < self.game.players

    def specimens(self) -> Sequence[Markup]:
        copies = Counter(self.game.components.deck)
        return [tag("div", art.card(self.game, card, self.words), f"× {n}") for card, n in copies.items()]

    def queues(self, scene: _Scene, coming: Json) -> Sequence[Queue]:
        return panels.queues(self.game, coming, self.words)

    def stage(self) -> Markup:
        label, scenery = self.words("express.text.yard"), [tag("g", id="ground")]
        return sheets(label, {"sides": True}, scenery, str(layout.SMALLEST), "map yard")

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
        return sheet.deal(scene.state, scene.mark, self.words)

    def places(self, scene: _Scene) -> Places:
        return places.places(self.game, tuple(scene.state.trains.values()), scene.viewer, self.words)

    def exhibit(self, scene: _Scene) -> "Exhibit":
        from rotonde.games.express.board import figure

        return figure.exhibit(self._offer(scene), scene.puzzle.coming if scene.puzzle else None, self.words)

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)

    def symbols(self) -> Markup:
        return art.symbols()
