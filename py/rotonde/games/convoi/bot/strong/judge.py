"""The strong bot's cost of a position: it reads the clock, the next hand, and the wild colours to come."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from rotonde.games.convoi.bot.effects import Effects
from rotonde.games.convoi.bot.judge import Judge, Scene
from rotonde.games.convoi.bot.situation import Situation, situation_of, start_odds
from rotonde.games.convoi.bot.strong.fares import fares_of
from rotonde.games.convoi.bot.strong.plan import StrongPlan
from rotonde.games.convoi.bot.strong.prospects import Prospects, prospects_of
from rotonde.games.convoi.bot.strong.weights import Insight
from rotonde.games.convoi.components import COLOURS, FIRST_INSTRUCTION, START_NUMBERS, colour_of
from rotonde.games.convoi.rules.clock import FLAT_PENALTY
from rotonde.games.convoi.state import ConvoiState
from rotonde.games.convoi.tasks import Reveal


class Sight(NamedTuple):
    """All that the strong bot reads from a state to judge the board."""

    situation: Situation
    prospects: Prospects
    clock: int
    full_clock: int
    #: The cards of the seat that follows the next instruction.
    next_hand: tuple[int, ...]


def fines(insight: Insight, turns: int, clock: int, full_clock: int, most: int) -> list[float]:
    """The cost of losing each number of tokens: a turn, by the chance that they are what empties the clock.

    The tokens lost in the rest of the game are taken to follow a geometric law.
    """
    expected = insight.leak + insight.leak_turn * turns
    ratio, powers = expected / (1 + expected), [1.0]
    for _ in range(full_clock):
        powers.append(powers[-1] * ratio)
    turn = (insight.turn + insight.turn_late / (1 + turns)) * (1 - ratio) / (1 - powers[full_clock])
    costs = [0.0]
    for lost in range(1, most + 1):
        costs.append(costs[-1] + turn * powers[(clock - lost) % full_clock] + insight.token_floor)
    return costs


class StrongJudge(Judge):
    plan: StrongPlan

    def __init__(self, sight: Sight) -> None:
        super().__init__(StrongPlan(sight.situation, sight.prospects))
        insight = self.insight = self.plan.insight
        self.fastest = sight.prospects.fastest
        turns, most = self.plan.turns, FLAT_PENALTY * max(map(max, sight.situation.dice))
        self._fines = fines(insight, turns, sight.clock, sight.full_clock, most)
        self.weights = insight.common._replace(
            token=self._fines[FLAT_PENALTY] / FLAT_PENALTY,
            fast_train=insight.common.fast_train * self.plan.want - insight.slow_train,
        )
        pressing = turns / (turns + insight.urgent_turns)
        #: For each kind of card, how pressing the shut gates are that it opens.
        self._pressing = [pressing * (1 + insight.lack / (1 + held)) for held in sight.next_hand]
        #: For a train in a place: the bits of a layout that concern it, its colour, and `_costs` for each.
        self._seen: dict[tuple[int, int, int], tuple[int, int, dict[int, tuple[float, float]]]] = {}

    def fine(self, tokens: int) -> float:
        return self._fines[tokens]

    @cached_property
    def standby(self) -> dict[int, float]:
        insight, worth = self.insight, dict[int, float]()
        for route, odds in self.next_routes():
            for distance, gate, _ in route.gates:
                near = insight.standby_start / (1 + distance * distance / insight.standby_reach)
                worth[gate.bit] = worth.get(gate.bit, 0.0) + odds * (insight.common.standby + near)
        return worth

    @cached_property
    def _foresight(self) -> tuple[float, ...]:
        """How much the next roll of each colour counts; then of the best colour, the second, the worst."""
        insight, coming, colours = self.insight, self.situation.coming, range(len(COLOURS))
        each = (insight.common.foresight + insight.foresight_late / (1 + self.plan.turns)) / max(
            1, len(coming)
        )
        wild = [sum(card.wild > rank for card in coming) for rank in colours]
        anyhow = insight.wild_any * sum(wild) / len(wild)
        named = [each * (sum(colour in card.colours for card in coming) + anyhow) for colour in colours]
        return (*named, *(each * insight.wild_best * cards for cards in wild))

    def cost(self, scene: Scene) -> float:
        layout, total, fleets = scene.layout, 0.0, [0.0, 0.0, 0.0]
        for place in scene.trains:
            if (known := self._seen.get(place)) is None:
                known = self._seen[place] = (self._concerns(*place), colour_of(place[0]), {})
            concerns, colour, costs = known
            if (found := costs.get(seen := layout & concerns)) is None:
                found = costs[seen] = self._costs(seen | self.scene.layout & ~concerns, *place)
            total += found[0]
            fleets[colour] += found[1]
        black, brown, grey, best, second, worst = self._foresight
        total += black * fleets[0] + brown * fleets[1] + grey * fleets[2]
        fleets.sort()
        return total + best * fleets[0] + second * fleets[1] + worst * fleets[2]

    def _costs(self, layout: int, train: int, spot: int, cargo: int) -> tuple[float, float]:
        """A train's cost where it stands, and what a roll for the next instruction would add."""
        cost = self.journey(layout, train, spot, cargo)
        if not self.plan.turns:
            return cost, 0.0
        cost += self._urgency(layout, train, spot, cargo, self._pressing) * (
            self.insight.idle_urgency if self.plan.outlook(train, spot, cargo).idle else 1.0
        )
        cost += self.arrivals.get(spot, 0.0) * self._fines[FLAT_PENALTY] * self.insight.in_the_way
        return cost, self.roll_cost(layout, train, spot, cargo, later=True)


def study(state: ConvoiState, insight: Insight) -> tuple[StrongJudge, Effects]:
    game, situation = state.game, situation_of(state)
    speeds = [sum(faces) / len(faces) for faces in situation.dice]
    prospects = prospects_of(
        fares_of(situation.atlas, situation.dice, insight),
        speeds.index(max(speeds)),
        start_odds(state, START_NUMBERS),
        game.components.instructions[FIRST_INSTRUCTION + 1 :],
    )
    next_hand = state.hands[(state.active + has_revealed(state)) % game.players]
    return _study(Sight(situation, prospects, state.clock, game.time_tokens, tuple(next_hand)))


def has_revealed(state: ConvoiState) -> bool:
    """Whether the active seat has turned over its instruction."""
    return not isinstance(state.pending[0], Reveal)


@lru_cache(maxsize=1)
def _study(sight: Sight) -> tuple[StrongJudge, Effects]:
    """Many decisions leave the board as it was, and the next one then reuses this."""
    judge = StrongJudge(sight)
    return judge, Effects(judge)
