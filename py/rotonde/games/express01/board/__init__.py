"""The board of Express 01: its drawing and its actions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.express01 import routine
from rotonde.games.express01.board import (
    account,
    actions,
    art,
    backdrop,
    describe,
    diagrams,
    focus,
    panels,
    pieces,
    places,
    proposals,
)
from rotonde.games.express01.board.animation import ANIMATIONS, Timeline
from rotonde.games.express01.board.prompt import prompt
from rotonde.games.express01.board.selection import Offer, Selection
from rotonde.games.express01.board.sheet import sheet
from rotonde.games.express01.game import Express01
from rotonde.games.express01.state import Express01State
from rotonde.ui.account import Deed
from rotonde.ui.actions import Response
from rotonde.ui.board import Board, Drawing, Queue, Scene, sheets
from rotonde.ui.markup import Markup
from rotonde.ui.motion import Motion
from rotonde.ui.places import Places

if TYPE_CHECKING:
    from rotonde.ui.exhibit import Exhibit

_Scene = Scene[Express01State, Selection]


class Express01Board(Board[Express01State, Selection]):
    game: Express01

    def symbols(self) -> Markup:
        return art.symbols()

    def stage(self) -> Markup:
        label, ground = self.words("express01.panel.map"), backdrop.ground(self.game, self.words)
        return sheets(label, pieces.LAYERS, [ground], backdrop.view_box(self.game))

    def draw(self, scene: _Scene) -> Drawing:
        offer, words = Offer(scene), self.words
        parts = {
            **pieces.layers(offer, words),
            "score": panels.ledger(offer, words),
            "supply": panels.supply(offer, words),
            "hand": panels.hand(offer, words),
        }
        asked = prompt(offer, words)
        return Drawing(asked._replace(question="") if scene.is_over else asked, parts, focus.framing(offer))

    def specimens(self) -> Sequence[Markup]:
        deck = self.game.deck
        return [art.card_picture(deck, 2 * card, True) for card in deck.designs(deck.everything)]

    def queues(self, scene: _Scene, coming: Json) -> Sequence[Queue]:
        return panels.leads(Offer(scene), coming, self.words)

    def act(self, scene: _Scene, action: str) -> Response[Selection]:
        return actions.ACTIONS.dispatch(Offer(scene), action)

    def after_move(self, selection: Selection | None) -> Selection | None:
        return selection and selection.after_move()

    def is_brisk(self, scene: _Scene) -> bool:
        return bool(scene.state.owed)

    def routine(self, scene: _Scene) -> Move | None:
        """The rest of a payout, once the player has asked for the tallest piles, or if it ends a puzzle."""
        state = scene.state
        if not state.owed or state.running is None:
            return None
        offer = Offer(scene)
        if offer.is_finale:
            return routine.pile(state)
        return proposals.safe_pile(state) if offer.payout in offer.selection.trusted else None

    def suggest(self, scene: _Scene, moves: Sequence[Move]) -> tuple[Selection, str]:
        offer = Offer(scene)
        return actions.selection_for(offer, moves), self.words.capital(describe.action(offer, moves))

    def animate(self, scene: _Scene, events: Sequence[Event]) -> Motion:
        return ANIMATIONS.play(Timeline(scene.state, scene.viewer), events)

    def account(self, scene: _Scene, events: Sequence[Event]) -> Sequence[Deed]:
        return account.deeds(scene.state, scene.viewer, events, self.words)

    def merged(self, event: Event, following: Event) -> Event | None:
        return account.merged(event, following)

    def describe(self, scene: _Scene) -> Sequence[str]:
        return [f"{self.words.capital(line)}." for line in describe.position(Offer(scene))]

    def score_sheet(self, scene: _Scene) -> Markup:
        return sheet(Offer(scene), self.words)

    def places(self, scene: _Scene) -> Places:
        return places.places(self.game.chart, self.words)

    def exhibit(self, scene: _Scene) -> "Exhibit":
        from rotonde.games.express01.board import figure

        return figure.exhibit(Offer(scene), self.words)

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)
