"""The board that both games share: its drawing and its actions."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.railcards.board import (
    account,
    actions,
    art,
    describe,
    diagrams,
    focus,
    panels,
    pieces,
    places,
    trains,
)
from rotonde.games.railcards.board.animation import ANIMATIONS, Timeline
from rotonde.games.railcards.board.prompt import prompt
from rotonde.games.railcards.board.selection import Offer, Selection
from rotonde.games.railcards.board.sheet import sheet
from rotonde.games.railcards.board.theme import Theme
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.state import RailState
from rotonde.ui.account import Deed
from rotonde.ui.actions import Response
from rotonde.ui.board import Board, Drawing, Queue, Scene, sheets
from rotonde.ui.markup import Markup
from rotonde.ui.motion import Animations, Motion
from rotonde.ui.places import Places
from rotonde.ui.prompt import Prompt

if TYPE_CHECKING:
    from rotonde.ui.exhibit import Exhibit

_Scene = Scene[RailState, Selection]


class RailBoard(Board[RailState, Selection]):
    game: RailGame
    theme: ClassVar[Theme]
    animations: ClassVar[Animations[Timeline]] = ANIMATIONS
    shared_styles = ("railcards",)

    def _offer(self, scene: _Scene) -> Offer:
        selection, is_puzzle = scene.selection or Selection(), scene.puzzle is not None
        return Offer(
            scene.state, scene.moves, selection, self.theme, self.words, is_puzzle, scene.viewer, scene.mark
        )

    def symbols(self) -> Markup:
        return art.symbols(self.theme, self.game.components)

    def stage(self) -> Markup:
        """The table has no edge, so each drawing gives its bounds."""
        return sheets(self.words(self.game.say("label.table")), {"world": True}, view_box="0 0 100 100")

    def draw(self, scene: _Scene) -> Drawing:
        offer = self._offer(scene)
        parts = {
            "world": pieces.layers(offer),
            "score": trains.strip(offer, scene.names),
            "supply": panels.supply(offer),
            "hand": panels.hand(offer),
        }
        return Drawing(Prompt("") if scene.is_over else prompt(offer), parts, focus.framing(offer))

    def still(self, scene: _Scene) -> Mapping[str, Markup]:
        return {"world": pieces.still(self._offer(scene))}

    def places(self, scene: _Scene) -> Places:
        return places.places(scene.state, self.words)

    def specimens(self) -> Sequence[Markup]:
        return [art.card_face(card, self.theme.traction) for card in self.game.cards]

    def queues(self, scene: _Scene, coming: Json) -> Sequence[Queue]:
        return panels.queues(self._offer(scene), coming)

    def act(self, scene: _Scene, action: str) -> Response[Selection]:
        return actions.ACTIONS.dispatch(self._offer(scene), action)

    def routine(self, scene: _Scene) -> Move | None:
        """The only legal move, where the rules still ask for it so as to keep a secret."""
        return scene.moves[0] if len(scene.moves) == 1 else None

    def suggest(self, scene: _Scene, moves: Sequence[Move]) -> tuple[Selection, str]:
        offer = self._offer(scene)
        return actions.selection_for(offer, moves), describe.hint(offer, moves)

    def animate(self, scene: _Scene, events: Sequence[Event]) -> Motion:
        return self.animations.play(Timeline(scene.state, scene.viewer, self.theme), events)

    def account(self, scene: _Scene, events: Sequence[Event]) -> Sequence[Deed]:
        deeds = account.deeds(scene.state, scene.viewer, events, self.words)
        if scene.moves and scene.state.turn == scene.viewer:
            deeds += account.outcome(scene.state, events, self.theme, self.words)
        return deeds

    def merged(self, event: Event, following: Event) -> Event | None:
        """Whoever sees which cards were drawn or taken needs no line for how many."""
        if (event.name, following.name) == ("draw", "drawn"):
            return following._replace(key=self.game.key("log.draw_seen"))
        return following if (event.name, following.name) == ("take", "taken") else None

    def describe(self, scene: _Scene) -> Sequence[str]:
        return [self.words.capital(message) for message in describe.position(self._offer(scene))]

    def score_sheet(self, scene: _Scene) -> Markup:
        return sheet(self._offer(scene), scene.names)

    def exhibit(self, scene: _Scene) -> "Exhibit":
        from rotonde.games.railcards.board import figure

        return figure.exhibit(self._offer(scene), self.coming(scene))

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(self.game, name, self.theme, self.words)
