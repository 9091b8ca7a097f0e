"""The contract of a board: it draws one seat's view, and turns actions into moves.

A board never receives the true state, so it cannot show a secret. Half-made input, such as a chosen
card, is its *selection*: a value that the screen keeps for it, apart from the game.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar, final

from rotonde.core.files import RULES
from rotonde.core.game import Game, State
from rotonde.core.moves import Event, Move
from rotonde.core.reading import Json
from rotonde.ui.account import Deed, doer
from rotonde.ui.actions import Response, Selection
from rotonde.ui.camera import Framing
from rotonde.ui.faces import face
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.motion import Motion
from rotonde.ui.places import Places
from rotonde.ui.prompt import Prompt
from rotonde.ui.widgets import seat_mark
from rotonde.ui.words import Words

if TYPE_CHECKING:
    from rotonde.ui.exhibit import Exhibit

S = TypeVar("S", bound=State)


class Standing(NamedTuple):
    """How a puzzle stands."""

    #: Those that are left, the present one included.
    turns: int
    score: int
    par: int
    #: What it shows and a game would hide, as `Solo.coming` gives it.
    coming: Json


class Scene(NamedTuple, Generic[S, Selection]):
    #: The position as the viewer knows it, made of the view.
    state: S
    view: Json
    #: None for a spectator.
    viewer: int | None
    #: What the viewer may play now; empty while others decide, and in a replay.
    moves: Sequence[Move]
    #: None until the board has made one.
    selection: Selection | None
    #: Each seat's name, with "you" or "bot" after it. `words(seat_name(seat))` is the name alone.
    names: Sequence[str]
    #: None in a game.
    puzzle: Standing | None
    #: The seats that bots hold.
    bots: frozenset[int] = frozenset()

    def mark(self, seat: int) -> Markup:
        """A bot's face, or a person's disc."""
        return face(seat) if seat in self.bots else seat_mark(seat)

    @property
    def is_over(self) -> bool:
        return self.state.seat is None or (self.puzzle is not None and not self.puzzle.turns)


def scene_of(
    game: Game, view: Json, viewer: int | None, moves: Sequence[Move], names: Sequence[str]
) -> Scene[State, object]:
    """With no selection. Reading the view takes a while, so a screen keeps this while the position stands."""
    puzzle = Standing(**view["puzzle"]) if "puzzle" in view else None
    return Scene(game.from_view(view), view, viewer, moves, None, names, puzzle)


class Drawing(NamedTuple):
    prompt: Prompt
    #: Markup by element id: the table's `score`, `supply` and `hand`, and the stage's own layers.
    panels: Mapping[str, Markup]
    framing: Framing = Framing()

    @property
    def parts(self) -> dict[str, Markup]:
        return {"choices": self.prompt.markup(), **self.panels}


class Queue(NamedTuple):
    """Something that a puzzle shows and a game would hide, such as the rolls that a die will give."""

    label: str
    #: Small pictures, in order. Each is about as high as a line of text and a half.
    items: Sequence[Markup]
    #: The same in words.
    told: str
    #: What these are for, which a tap shows before `told`.
    about: str = ""


class Board(ABC, Generic[S, Selection]):
    """A thing that answers a tap is drawn with `widgets.tappable`, or carries what `widgets.meaning` gives.

    A long thing marks the path to aim at with `data-spine`.
    """

    #: The folders of `static/css/games/` that it shares with other games. They load before its own.
    shared_styles: ClassVar[tuple[str, ...]] = ()
    #: Whether the stage shows something of the components before the first move.
    has_map: ClassVar[bool] = True

    def __init__(self, game: Game, words: Words) -> None:
        self.game = game
        self.words = words

    @abstractmethod
    def stage(self) -> Markup:
        """What can be zoomed, as `sheets` lays it out."""

    @abstractmethod
    def draw(self, scene: Scene[S, Selection]) -> Drawing: ...

    @abstractmethod
    def act(self, scene: Scene[S, Selection], action: str) -> Response[Selection]:
        """A tap on a thing that is on screen. `actions.Actions` dispatches it."""

    @abstractmethod
    def suggest(self, scene: Scene[S, Selection], moves: Sequence[Move]) -> tuple[Selection | None, str]:
        """A hint: the selection that shows these moves on the board, and their description.

        The screen puts that in a sentence, so it has no full stop.
        """

    @abstractmethod
    def animate(self, scene: Scene[S, Selection], events: Sequence[Event]) -> Motion:
        """How the events that led to this scene are shown. `motion.Animations` dispatches them."""

    @abstractmethod
    def describe(self, scene: Scene[S, Selection]) -> Sequence[str]:
        """The position in sentences."""

    @abstractmethod
    def score_sheet(self, scene: Scene[S, Selection]) -> Markup:
        """The final score, broken down."""

    def account(self, scene: Scene[S, Selection], events: Sequence[Event]) -> Sequence[Deed]:
        """Events that led to this scene, summed up in the order in which they happened.

        It is asked for one move's events as they happen, and for a whole round's when the turn comes back.
        """
        told = [event for event in events if event.name != "turn"]
        return [Deed(self.words.capital(event.message), doer(event)) for event in told]

    def merged(self, event: Event, following: Event) -> Event | None:
        """One line of the log for two in a row, if they are better told together."""
        return None

    def places(self, scene: Scene[S, Selection]) -> Places:
        """What an editor can change and a lesson can mark. It is the same object for as long as it holds.

        Where two overlap, the later is on top. It asks nothing of the scene's selection, moves or names.
        """
        return {}

    def diagram(self, name: str) -> Markup:
        """A picture that the rules pages ask for."""
        raise LookupError(f"{self.game.id} has no diagram {name!r}")

    def symbols(self) -> Markup:
        """SVG definitions that the drawings refer to. A page holds them once."""
        return Markup()

    def still(self, scene: Scene[S, Selection]) -> Mapping[str, Markup]:
        """The stage's layers where no camera frames them."""
        return self.draw(scene).panels

    def exhibit(self, scene: Scene[S, Selection]) -> "Exhibit":
        """What a figure shows besides the stage. Its code is imported here, so that no game waits for it."""
        from rotonde.ui.exhibit import Exhibit

        return Exhibit()

    def specimens(self) -> Sequence[Markup]:
        """Each card's face, by which users check their own components."""
        return ()

    def queues(self, scene: Scene[S, Selection], coming: Json) -> Sequence[Queue]:
        """In a puzzle, what `Solo.coming` gives. A queue may be empty."""
        return ()

    @final
    def coming(self, scene: Scene[S, Selection]) -> Sequence[Queue]:
        queues = self.queues(scene, scene.puzzle.coming) if scene.puzzle else ()
        return [queue for queue in queues if queue.items]

    def after_move(self, selection: Selection | None) -> Selection | None:
        """What is left of a selection once the position has changed."""
        return None

    def is_brisk(self, scene: Scene[S, Selection]) -> bool:
        """Whether a bot's next move is one of a run of small ones, which need no pause to be followed."""
        return False

    def routine(self, scene: Scene[S, Selection]) -> Move | None:
        """An answer so plain that it is given without a click. Undo leads back to the question."""
        return None


def sheets(
    label: str,
    layers: Mapping[str, bool],
    scenery: Sequence[Child] = (),
    view_box: str | None = None,
    class_: str = "map",
    **attributes: str,
) -> Markup:
    """A stage: `<svg>` sheets laid one on another, so that the browser need not paint the scenery again.

    The top one has an empty group for each of `layers`, which says whether it holds things to tap.
    """
    groups = [
        tag("g", id=name, aria_hidden=None if is_tapped else "true")
        for name, is_tapped in {
            **layers,
            "deeds": False,
            "marks": False,
            "spots": True,
            "props": False,
        }.items()
    ]
    sheet = {"viewBox": view_box, "class_": class_, **attributes}
    return join(
        [tag("svg", drawing, aria_hidden="true", **sheet) for drawing in scenery],
        tag("svg", groups, role="group", aria_label=label, **sheet),
    )


@cache
def poster(game_id: str) -> Markup:
    """The game's picture, once it has one. The page's style sheets give its classes their colours."""
    path = RULES / game_id / "poster.svg"
    return Markup(path.read_text("utf-8").replace("\n", "") if path.is_file() else "")
