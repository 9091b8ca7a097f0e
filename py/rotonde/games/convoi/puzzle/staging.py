"""A position such as the middle of a game gives: a few trains bound for port, their way partly laid."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rotonde.core.chance import Chance
from rotonde.games.convoi import tasks
from rotonde.games.convoi.components import CARDS, COLOURS, FIRST_INSTRUCTION, FLEETS, GOODS, MOVE
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.puzzle import packing
from rotonde.games.convoi.puzzle.routes import distances, routes, setting_bit, steps
from rotonde.games.convoi.rules import setup, signals
from rotonde.games.convoi.state import ConvoiState
from rotonde.puzzles.solo import DRAFT

_T = TypeVar("_T")


class Recipe(NamedTuple):
    #: The trains that may deliver, and how far from a delivery they are at most.
    runners: int
    distance: int
    cards: int
    #: Of ten gates on their way, how many are opened beforehand.
    laid: int
    #: Empty trains that stand in their way, and others anywhere.
    blockers: int = 0
    strays: int = 1
    #: Whether the first runner is empty, and whether it is about to reach a city.
    loading: bool = False
    crossing: bool = False
    helpers: tuple[str, ...] = ()
    #: Whether it begins with an instruction.
    instructed: bool = False


class Stage:
    def __init__(self, game: Convoi, chance: Chance) -> None:
        self.chance = chance
        self.network = game.network
        self.state = game.set_up(chance.below(DRAFT, 1 << 40))
        #: The gates opened for the runners, and the spots on their way.
        self.gates = 0
        self.way: list[int] = []

    def pick(self, items: Sequence[_T]) -> _T:
        return self.chance.pick(DRAFT, items)

    def set(self, recipe: Recipe) -> ConvoiState:
        state, colour = self.state, self.pick((0, 0, 1, 1, 2))
        self._wear_layout()
        for runner in range(recipe.runners):
            self._add_runner(recipe, self._train(colour), runner == 0)
        for _ in range(recipe.blockers):
            self._add_empty(self._train(colour), [*self.way, *map(self._facing, self.way[::3])])
        for _ in range(recipe.strays):
            self._add_empty(self._train(self.pick(range(len(COLOURS)))), self._inbound())
        self._deliver_some()
        self._deal(recipe)
        state.helpers = tuple(helper for helper in state.helpers if helper in recipe.helpers)
        return state

    def _train(self, colour: int) -> int:
        """Mostly of this colour: trains that share a die make the order of moves matter."""
        waiting = [train for train, spot in enumerate(self.state.spots) if spot == NONE]
        if self.pick(range(3)) == 0 or not set(FLEETS[colour]) & set(waiting):
            colour = self.pick([c for c, fleet in enumerate(FLEETS) if set(fleet) & set(waiting)])
        return next(train for train in FLEETS[colour] if train in waiting)

    def _facing(self, spot: int) -> int:
        return self.network.opposite.get(spot, spot)

    def _is_free(self, spot: int) -> bool:
        taken = self.state.spots
        return spot not in taken and self._facing(spot) not in taken and spot not in self.network.ports

    def _inbound(self) -> list[int]:
        """The spots of empty trains that are on their way to a city."""
        left = distances(self.network, False)
        return [spot for spot, far in enumerate(left) if far <= 16 and far <= left[self._facing(spot)]]

    def _wear_layout(self) -> None:
        """Earlier turns have left their mark on the suggested layout."""
        for _ in range(6):
            junction = self.pick(range(len(self.network.junctions)))
            self.state.switches[junction] = self.pick(range(len(self.network.junctions[junction].settings)))
        for _ in range(3):
            self._turn_green(self.pick(range(len(self.network.signals))))

    def _turn_green(self, signal: int) -> None:
        state = self.state
        spare = [disc for disc in signals.spare_discs(state, signal) if not self.gates >> disc & 1]
        if spare and not state.is_green(signal):
            state.greens ^= 1 << signal | 1 << self.pick(spare)

    def _runner_spots(self, recipe: Recipe, loaded: bool, first: bool) -> list[int]:
        network, left = self.network, distances(self.network, loaded)
        if first and (recipe.loading or recipe.crossing):
            doors = [
                spot
                for spot in range(len(left))
                if any(to in network.cities for to, _ in steps(network, spot))
            ]
            spots = doors if recipe.crossing else [*doors, *list(network.cities) * 4]
            return [spot for spot in spots if left[spot] <= min(left[city] for city in network.cities) + 3]
        return [
            spot
            for spot, far in enumerate(left)
            if 2 <= far <= recipe.distance
            and far <= left[self._facing(spot)] + 2
            and network.spot_ids[spot].partition(">")[0] not in self._start_names()
        ]

    def _start_names(self) -> tuple[str, ...]:
        return self.network.spot_ids[self.network.starts.start : self.network.starts.stop]

    def _add_runner(self, recipe: Recipe, train: int, first: bool) -> None:
        state, network = self.state, self.network
        loaded = not (first and recipe.loading)
        spot = self.pick([spot for spot in self._runner_spots(recipe, loaded, first) if self._is_free(spot)])
        route = self.pick(
            routes(network, spot, loaded, distances(network, loaded)[spot] + self.pick((0, 0, 3)))
        )
        state.spots[train] = spot
        if loaded:
            state.cargo[train] = self.pick([goods for goods in range(len(GOODS)) if goods not in state.cargo])
        self._lay(route.gates, recipe.laid)
        for _ in range(route.length - 1):
            spot = next(to for to, gates in steps(network, spot) if gates & route.gates == gates)
            self.way.append(spot)

    def _lay(self, gates: int, laid: int) -> None:
        network = self.network
        for signal in range(len(network.signals)):
            if gates >> signal & 1 and self.pick(range(10)) < laid:
                self.gates |= 1 << signal
                self._turn_green(signal)
        for index, junction in enumerate(network.junctions):
            for setting in range(len(junction.settings)):
                if gates & setting_bit(network, index, setting) and self.pick(range(10)) < laid:
                    self.state.switches[index] = setting

    def _add_empty(self, train: int, spots: list[int]) -> None:
        if free := [spot for spot in spots if self._is_free(spot)]:
            self.state.spots[train] = self.pick(free)

    def _deliver_some(self) -> None:
        """Never the last cube of a colour, and never so that a cube aboard finds the nearer port full."""
        state, network = self.state, self.network
        delivered = [[0] * len(GOODS) for _ in network.ports]
        for goods in range(len(GOODS)):
            if self.pick(range(2)) and (len(network.ports) == 1 or goods not in state.cargo):
                self.pick(delivered)[goods] = 1
        state.delivered = tuple(map(tuple, delivered))
        state.goods = packing.cubes_waiting(state)

    def _deal(self, recipe: Recipe) -> None:
        state = self.state
        played = 4 + state.cubes_delivered + self.pick(range(3))
        state.revealed, state.pile = (FIRST_INSTRUCTION, *state.pile[:played]), state.pile[played + 1 :]
        state.clock = self.pick(range(3, state.game.time_tokens + 1))
        state.pending = [tasks.Reveal() if recipe.instructed else tasks.Actions()]
        if recipe.instructed:
            # A new train seldom bears on one turn, and its die would only lengthen the queues.
            state.pile.sort(key=lambda card: not state.game.components.instructions[card].deploy)
        state.hands[0] = [0] * len(CARDS)
        for _ in range(recipe.cards):
            state.hand[self.pick((*range(len(CARDS)), MOVE))] += 1
        state.deck = setup.unseen_cards(state)
