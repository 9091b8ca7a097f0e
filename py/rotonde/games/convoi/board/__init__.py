"""The board of Convoi Express: its drawing and its gestures."""

from collections.abc import Sequence

from rotonde.core.moves import Event, Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board import (
    art,
    backdrop,
    coming,
    diagrams,
    forecast,
    gestures,
    layout,
    naming,
    panels,
    pieces,
    score,
)
from rotonde.games.convoi.board.animation import Director
from rotonde.games.convoi.board.choices import Choices
from rotonde.games.convoi.board.draft import Draft, Offer
from rotonde.games.convoi.board.poster import poster
from rotonde.games.convoi.board.question import question
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.rules import movement
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.board import Board, Drawing, Gesture, Queue, Scene
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.motion import Motion
from rotonde.ui.words import Words


class ConvoiBoard(Board):
    game: Convoi

    def __init__(self, game: Convoi, words: Words) -> None:
        super().__init__(game, words)
        self._last: tuple[object, ConvoiState] | None = None

    @property
    def plan(self) -> layout.Layout:
        return layout.load(self.game.box, self.game.board)

    def _state(self, scene: Scene) -> ConvoiState:
        # The table keeps one view for as long as the position stands.
        if self._last is None or self._last[0] is not scene.view:
            self._last = scene.view, self.game.from_view(scene.view)
        return self._last[1]

    def _offer(self, scene: Scene) -> Offer:
        return Offer(self._state(scene), scene.moves, scene.draft or Draft(), scene.view.get("puzzle"))

    def _holder(self, scene: Scene) -> int:
        """The seat whose cards are laid out: the viewer's or, for a spectator, the active one."""
        return self._state(scene).active if scene.viewer is None else scene.viewer

    def symbols(self) -> Markup:
        return art.symbols()

    def stage(self) -> Markup:
        box = f"0 0 {self.plan.size}"
        layers = [*(tag("g", id=layer) for layer in pieces.LAYERS), tag("g", id="props", aria_hidden="true")]
        name = self.words(f"convoi.option.board.{self.game.board}")
        return join(
            tag(
                "svg", backdrop.backdrop(self.plan, self.words), viewBox=box, class_="map", aria_hidden="true"
            ),
            tag("svg", layers, viewBox=box, class_="map", role="group", aria_label=name),
        )

    def draw(self, scene: Scene) -> Drawing:
        offer, words = self._offer(scene), self.words
        parts = {
            **pieces.layers(offer, self.plan, words),
            "score": score.meters(offer.state, words, offer.puzzle is not None),
            "supply": panels.supply(offer, words),
            "choices": Choices(offer, self.plan, words).draw(),
            "hand": panels.hands(offer, self._holder(scene), scene.names, words),
        }
        is_over = offer.state.seat is None or (offer.puzzle is not None and not offer.puzzle["turns"])
        return Drawing("" if is_over else words.capital(question(offer)), parts)

    def coming(self, scene: Scene) -> Sequence[Queue]:
        return coming.queues(self.game, scene.view["puzzle"]["coming"], self.words)

    def gesture(self, scene: Scene, action: str) -> Gesture:
        offer = self._offer(scene)
        if action.startswith("about:"):
            return Gesture(offer.draft, remark=score.about(offer.state, action.removeprefix("about:")))
        return gestures.gesture(offer, action)

    def after_move(self, draft: Draft | None) -> Draft | None:
        return draft and Draft(ask_every_roll=draft.ask_every_roll)

    def routine(self, scene: Scene) -> Move | None:
        """Keep a roll that wastes nothing, unless the player wants to be asked or the turn is the last."""
        offer = self._offer(scene)
        state, task = offer.state, offer.task
        # In a puzzle any roll may be the one to skip.
        is_asked = offer.draft.ask_every_roll or not state.pile or offer.puzzle is not None
        if is_asked or not isinstance(task, tasks.Rolled):
            return None
        runs = (prospect.runs[task.points] for prospect in forecast.prospects(state, task.train))
        return None if any(forecast.is_wasteful(state, task.train, run) for run in runs) else movement.KEEP

    def suggest(self, scene: Scene, moves: Sequence[Move]) -> tuple[Draft, str]:
        offer = self._offer(scene)
        return gestures.draft_for(offer, moves), self.words.capital(naming.move(offer.state, moves))

    def animate(self, scene: Scene, events: Sequence[Event]) -> Motion:
        return Director(self._state(scene), self.plan, self._holder(scene), events).motion

    def describe(self, scene: Scene) -> Sequence[str]:
        told = naming.position(self._state(scene), alone="puzzle" in scene.view)
        return [self.words.capital(message) for message in told]

    def score_sheet(self, scene: Scene) -> Markup:
        return score.sheet(self._state(scene), self.words)

    def poster(self) -> Markup:
        return poster()

    def diagram(self, name: str) -> Markup:
        return diagrams.diagram(name, self.words)


BOARD = ConvoiBoard
