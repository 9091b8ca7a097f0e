"""Convoi Express and its options."""

from collections.abc import Mapping

from rotonde.core.chance import Chance
from rotonde.core.game import Game
from rotonde.core.moves import Move
from rotonde.core.options import Option
from rotonde.core.reading import Field, Json
from rotonde.core.sets import Box
from rotonde.games.convoi import codec, components
from rotonde.games.convoi.rules import flow, setup
from rotonde.games.convoi.state import ConvoiState


class Convoi(Game):
    id = "convoi"
    schema = (
        Option("players", (2, 3, 4), 2),
        Option("board", ("europe", "america"), "europe", main=True),
        Option("placing", ("suggested", "free"), "suggested"),
        Option("extra_green", (False, True), False, hardens=-1),
        Option("removed", tuple(range(18)), 2, hardens=1),
        Option("time_tokens", (7, 8, 9, 10), 7, hardens=-1),
        Option("goods", (8, 10), 8, hardens=1),
        Option("shuffled_starts", (False, True), False),
        Option("start_tokens", (False, True), False),
    )
    component_sets = ("set1",)
    verbs = frozenset(flow.EFFECTS)
    has_secrets = False

    def __init__(self, options: Mapping[str, object], box: Box | None = None) -> None:
        super().__init__(options, box)
        self.board = str(self.options["board"])
        self.components = components.load(self.box, self.board)
        self.network = self.components.network
        self.time_tokens = int(self.options["time_tokens"])
        self.start_tokens = bool(self.options["start_tokens"])
        extra = (self.components.extra_green,) if self.options["extra_green"] else ()
        self.suggested_greens = (*self.components.greens, *extra)
        #: The cubes to deliver in all.
        self.goal = int(self.options["goods"])
        self.cubes_per_city = 2 if self.goal == 8 else 3
        #: Each port's spaces for one colour, and its spaces for cubes of any colour.
        self.colour_spaces = 2 // len(self.network.ports)
        self.extra_spaces = (self.goal - 8) // len(self.network.ports)

    def teams(self) -> tuple[tuple[int, ...], ...]:
        return (tuple(range(self.players)),)

    def gist(self, move: Move) -> Move:
        """Any card loads a cube, and any two buy an action."""
        return Move(move.verb, move.args[:1]) if move.verb in ("load", "buy") else move

    def set_up(self, seed: int) -> ConvoiState:
        state = ConvoiState(self, Chance.seeded(seed, components.STREAMS))
        setup.set_up(state)
        return state

    def read(self, stored: Field) -> ConvoiState:
        state = ConvoiState(self, Chance.read(stored["chance"], components.STREAMS))
        codec.read_public(state, stored)
        codec.read_secrets(state, stored)
        return state

    def from_view(self, view: Json) -> ConvoiState:
        """A state to draw and to preview moves on. Its face-down piles are in an arbitrary order."""
        state = ConvoiState(self, Chance({}))
        codec.read_public(state, Field(view, "view"))
        return state
