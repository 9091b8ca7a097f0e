"""The board of Les Aventuriers du Rail France: its drawing and its actions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.france.board import (
    account,
    actions,
    art,
    backdrop,
    describe,
    diagrams,
    focus,
    layout,
    panels,
    pieces,
    places,
)
from rotonde.games.france.board.animation import ANIMATIONS, Timeline
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.prompt import prompt
from rotonde.games.france.board.selection import Offer, Selection
from rotonde.games.france.board.sheet import sheet
from rotonde.games.france.game import France
from rotonde.games.france.state import FranceState
from rotonde.ui.account import Deed
from rotonde.ui.actions import Response
from rotonde.ui.board import Board, Drawing, Queue, Scene, sheets
from rotonde.ui.markup import Markup, tag
from rotonde.ui.motion import Motion
from rotonde.ui.places import Places
from rotonde.ui.prompt import Prompt
from rotonde.ui.words import Words

if TYPE_CHECKING:
    from rotonde.ui.exhibit import Exhibit

_Scene = Scene[FranceState, Selection]


class FranceBoard(Board[FranceState, Selection]):
    game: France

    def __init__(self, game: France, words: Words) -> None:
        super().__init__(game, words)
        self._last: Known | None = None

    @property
    def plan(self) -> layout.Layout:
        return layout.load(self.game.box, self.game.map)

    def _known(self, scene: _Scene) -> Known:
        if self._last is None or self._last.state is not scene.state:
            self._last = Known(scene.state, scene.view, scene.viewer, scene.puzzle)
        return self._last

    def _offer(self, scene: _Scene) -> Offer:
        return Offer(self._known(scene), scene.moves, scene.selection or Selection())

    def symbols(self) -> Markup:
        return art.symbols()

    def stage(self) -> Markup:
        plan = self.plan
        under = [tag("g", id=layer) for layer in pieces.UNDER]
        scenery = backdrop.ground(plan), under, backdrop.chart(plan, self.words)
        layers = {layer: layer in pieces.TAPPED for layer in pieces.OVER}
        return sheets(self.words("france.panel.map"), layers, scenery, f"0 0 {plan.size}")

    def draw(self, scene: _Scene) -> Drawing:
        offer, words = self._offer(scene), self.words
        parts = {
            **pieces.layers(offer, self.plan, words),
            "score": panels.players(offer, scene, words),
            "supply": panels.supply(offer, words),
            "hand": panels.hand(offer, words),
        }
        return Drawing(
            Prompt("") if scene.is_over else prompt(offer, words), parts, focus.framing(offer, self.plan)
        )

    def queues(self, scene: _Scene, coming: Json) -> Sequence[Queue]:
        return panels.queues(self._known(scene), self.words)

    def act(self, scene: _Scene, action: str) -> Response[Selection]:
        return actions.ACTIONS.dispatch(self._offer(scene), action)

    def after_move(self, selection: Selection | None) -> Selection | None:
        """A ticket that was being looked at stays shown, unless it was only being chosen."""
        return Selection(ticket=selection.ticket) if selection and not selection.kept else None

    def suggest(self, scene: _Scene, moves: Sequence[Move]) -> tuple[Selection, str]:
        offer = self._offer(scene)
        return actions.selection_for(offer, moves), self.words.capital(describe.action(offer.state, moves))

    def animate(self, scene: _Scene, events: Sequence[Event]) -> Motion:
        return ANIMATIONS.play(Timeline(self._known(scene), self.plan), events)

    def account(self, scene: _Scene, events: Sequence[Event]) -> Sequence[Deed]:
        return account.deeds(self._known(scene), self.plan, events, self.words)

    def merged(self, event: Event, following: Event) -> Event | None:
        return account.one_line(event, following)

    def describe(self, scene: _Scene) -> Sequence[str]:
        return [self.words.capital(message) for message in describe.position(self._known(scene))]

    def score_sheet(self, scene: _Scene) -> Markup:
        return sheet(self._offer(scene), scene, self.words)

    def places(self, scene: _Scene) -> Places:
        return places.places(self.game, self.plan, self.words)

    def exhibit(self, scene: _Scene) -> "Exhibit":
        from rotonde.games.france.board import figure

        return figure.exhibit(self._offer(scene), self.plan, self.words)

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)
