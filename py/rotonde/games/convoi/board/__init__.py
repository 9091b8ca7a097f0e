"""The board of Convoi Express: its drawing and its actions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board import (
    account,
    actions,
    animation,
    art,
    backdrop,
    describe,
    diagrams,
    focus,
    forecast,
    hands,
    layout,
    panels,
    pieces,
    places,
)
from rotonde.games.convoi.board.prompt import prompt
from rotonde.games.convoi.board.selection import Offer, Selection
from rotonde.games.convoi.board.sheet import sheet
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.rules import movement
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.account import Deed
from rotonde.ui.actions import Response
from rotonde.ui.board import Board, Drawing, Queue, Scene, sheets
from rotonde.ui.markup import NOTHING, Markup, join
from rotonde.ui.motion import Motion
from rotonde.ui.places import Places

if TYPE_CHECKING:
    from rotonde.ui.exhibit import Exhibit

_Scene = Scene[ConvoiState, Selection]


class ConvoiBoard(Board[ConvoiState, Selection]):
    game: Convoi

    @property
    def plan(self) -> layout.Layout:
        return layout.load(self.game.box, self.game.board)

    def _offer(self, scene: _Scene) -> Offer:
        return Offer(scene.state, scene.moves, scene.selection or Selection(), scene.puzzle)

    def _holder(self, scene: _Scene) -> int:
        """The seat whose cards are laid out: the viewer's or, for a spectator, the active one."""
        return scene.state.active if scene.viewer is None else scene.viewer

    def symbols(self) -> Markup:
        return art.symbols()

    def stage(self) -> Markup:
        plan, name = self.plan, self.words(f"convoi.option.board.{self.game.board}")
        return sheets(name, pieces.LAYERS, [backdrop.backdrop(plan, self.words)], f"0 0 {plan.size}")

    def draw(self, scene: _Scene) -> Drawing:
        """A puzzle has no team, so its meters take the team's place beside the hand."""
        offer, words, holder = self._offer(scene), self.words, self._holder(scene)
        in_puzzle = offer.puzzle is not None
        meters = panels.meters(offer.state, words, in_puzzle)
        beside = meters if in_puzzle else hands.team(scene, holder, words)
        parts = {
            **pieces.layers(offer, self.plan, words),
            "score": NOTHING if in_puzzle else meters,
            "supply": panels.supply(offer, words),
            "hand": join(hands.hand(offer, holder, scene.names[holder], words), beside),
        }
        return Drawing(prompt(offer, self.plan, words, scene.is_over), parts, focus.framing(offer, self.plan))

    def queues(self, scene: _Scene, coming: Json) -> Sequence[Queue]:
        return panels.queues(self.game, coming, self.words)

    def act(self, scene: _Scene, action: str) -> Response[Selection]:
        offer = self._offer(scene)
        response = actions.ACTIONS.dispatch(offer, action)
        return response._replace(
            selection=focus.remembered(offer, response.selection or Selection(), self.plan)
        )

    def after_move(self, selection: Selection | None) -> Selection | None:
        return selection and selection.emptied()

    def routine(self, scene: _Scene) -> Move | None:
        """Keep a roll that wastes nothing, unless the player wants to be asked or the turn is the last."""
        offer = self._offer(scene)
        state, task = offer.state, offer.task
        # In a puzzle, the solution may reroll a roll that costs nothing.
        is_asked = offer.selection.ask_every_roll or not state.pile or offer.puzzle is not None
        if is_asked or not isinstance(task, tasks.Rolled):
            return None
        runs = (prospect.runs[task.points] for prospect in forecast.prospects(state, task.train))
        return None if any(forecast.is_wasteful(state, task.train, run) for run in runs) else movement.KEEP

    def suggest(self, scene: _Scene, moves: Sequence[Move]) -> tuple[Selection, str]:
        offer = self._offer(scene)
        selection = focus.remembered(offer, actions.selection_for(offer, moves), self.plan)
        return selection, self.words.capital(describe.paid_move(offer.state, moves))

    def animate(self, scene: _Scene, events: Sequence[Event]) -> Motion:
        return animation.timeline(scene.state, self.plan, self._holder(scene), events)

    def account(self, scene: _Scene, events: Sequence[Event]) -> Sequence[Deed]:
        return account.deeds(scene.state, self.plan, events, self.words)

    def describe(self, scene: _Scene) -> Sequence[str]:
        told = describe.position(scene.state, alone=scene.puzzle is not None)
        return [self.words.capital(message) for message in told]

    def score_sheet(self, scene: _Scene) -> Markup:
        return sheet(scene.state, self.words)

    def places(self, scene: _Scene) -> Places:
        return places.places(self.plan, self.words)

    def exhibit(self, scene: _Scene) -> "Exhibit":
        from rotonde.games.convoi.board import figure

        return figure.exhibit(self._offer(scene), self.plan, self._holder(scene), scene.viewer, self.words)

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)
