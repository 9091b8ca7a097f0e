"""Express 01 and its options."""

from collections.abc import Mapping

from rotonde.core.chance import Chance
from rotonde.core.game import Game
from rotonde.core.moves import Move
from rotonde.core.options import Option
from rotonde.core.reading import Field, Json
from rotonde.core.sets import Box
from rotonde.games.express01 import codec, components, validate
from rotonde.games.express01.naming import card_name
from rotonde.games.express01.notation import PAY_ENGINE, notation_of
from rotonde.games.express01.rules import building, ending, flow, setup
from rotonde.games.express01.state import Express01State


class Express01(Game):
    id = "express01"
    schema = (
        Option("players", (2, 3, 4), 3),
        Option("map", ("germany", "usa"), "germany", main=True),
        Option("length", ("short", "long"), "short", main=True),
    )
    component_sets = ("set1",)
    verbs = frozenset(flow.EFFECTS)
    has_secrets = True

    def __init__(self, options: Mapping[str, object], box: Box | None = None) -> None:
        super().__init__(options, box)
        self.map = str(self.options["map"])
        self.limits = ending.LIMITS[str(self.options["length"])]
        self.components = components.load(self.box, self.map)
        self.deck, self.chart = self.components
        self.notation = notation_of(self.components)
        self.card_names = tuple(map(card_name, self.deck.cards))

    def gist(self, move: Move) -> Move:
        """Any card of the hand pays as well as another, and a company's shares are all alike."""
        if move.verb == "buy":
            return Move("buy", move.args[:1] + move.args[2:])
        return Move("pay") if move.verb == "pay" and move != PAY_ENGINE else move

    def set_up(self, seed: int) -> Express01State:
        state = Express01State(self)
        setup.deal(state, Chance.seeded(seed, setup.STREAMS))
        building.open_map(state)
        return state

    def read(self, stored: Field) -> Express01State:
        state = Express01State(self)
        codec.read(state, stored)
        validate.check(state)
        return state

    def from_view(self, view: Json) -> Express01State:
        """A state to draw and to preview moves on. During the bids it lacks the cards that are hidden."""
        state = Express01State(self)
        codec.read_view(state, view)
        return state
