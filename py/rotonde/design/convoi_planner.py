"""Tunes the weights of Convoi Express's strong planner by self-play, starting from those that it has.

    python -m rotonde.design.convoi_planner --pairs 4000 --seed 3200000

Each seed is played twice, with every weight nudged up or down at random and then the opposite way, and the
weights move towards the better game (SPSA). The result is their mean over the second half of the run.
"""

import argparse
import json
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from rotonde.core.chance import Chance
from rotonde.core.game import Thought
from rotonde.design.tuning import FIRST_SEED
from rotonde.games.convoi.bot.chart import chart_of
from rotonde.games.convoi.bot.strong import lines, weights
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules.cards import DRAW
from rotonde.games.convoi.state import ConvoiState

#: The logarithm of each weight, by its name and its place in a list of that name.
Point: TypeAlias = dict[tuple[str, int], float]

#: Played in turn, as boards and numbers of seats.
TABLES = (*[("europe", 2)] * 5, ("europe", 3), ("america", 2), ("america", 4))
#: The size of a nudge, and that for the weights on which most depends.
NUDGE, FINE_NUDGE = 0.3, 0.12
FINE = ("roll", "late", "pace", "foresight", "new_rolls", "supply", "kept")
#: In a lost game: the spaces that make a turn, and those added for a cube that is not even loaded.
SPACES_PER_TURN, UNLOADED = 10, 5


def margin(state: ConvoiState) -> float:
    """The turns to spare in a game that is over, or about how many more it needed, as a negative number."""
    if state.result == "delivered":
        return len(state.pile) + 1 / DRAW
    network = state.game.network
    chart = chart_of(network, state.game.components.open_cities)

    def to_port(spot: int) -> int:
        return min(chart.distances(spot).get(port, len(chart.spots)) for port in network.ports)

    aboard = sum(to_port(spot) for spot, cargo in zip(state.spots, state.cargo, strict=True) if cargo != NONE)
    waiting = sum(cubes * (to_port(city) + UNLOADED) for city, cubes in enumerate(state.goods))
    return -(aboard + waiting) / SPACES_PER_TURN


def score(values: Mapping[str, Any], seed: int) -> float:
    """A game's margin, squashed so that close games count most, and something more for a victory."""
    board, players = TABLES[seed % len(TABLES)]
    state, insight = Convoi({"board": board, "players": players}).set_up(seed), weights.insight_of(values)
    seat = 0
    while state.seat is not None:
        seat = state.seat
        lines.play_turn(insight, state, Thought(Chance.seeded(seed, ["bot"]), None))
    won = state.result == "delivered"
    turns = margin(state) + won * sum(state.hands[seat]) / DRAW
    return turns / (2 + abs(turns)) + won / 4


def search(
    start: Mapping[str, Any], play: Callable[[Mapping[str, Any], int], float], seeds: range, rate: float
) -> dict[str, Any]:
    def values_at(point: Point) -> dict[str, Any]:
        return {
            name: [math.exp(point[name, n]) for n in range(len(value))]
            if isinstance(value, list)
            else math.exp(point[name, 0])
            for name, value in start.items()
        }

    point = {
        (name, n): math.log(each)
        for name, value in start.items()
        for n, each in enumerate(value if isinstance(value, list) else [value])
    }
    mean, averaged = dict.fromkeys(point, 0.0), seeds[len(seeds) // 2 :]
    for seed in seeds:
        chance = Chance.seeded(seed, ["nudge"])
        nudge = {
            key: chance.pick("nudge", (-1, 1)) * (FINE_NUDGE if key[0] in FINE else NUDGE) for key in point
        }
        up, down = (play(values_at({k: point[k] + way * nudge[k] for k in point}), seed) for way in (1, -1))
        for key in point:
            point[key] += rate * nudge[key] * (up - down) / 2
            mean[key] += (seed in averaged) * point[key] / len(averaged)
    return values_at(mean)


def written(values: Mapping[str, Any]) -> str:
    """The weights to three figures, one name to a line."""
    rounded = json.loads(json.dumps(values), parse_float=lambda text: float(f"{float(text):.3g}"))
    return "{\n" + ",\n".join(f'  "{name}": {value}' for name, value in rounded.items()) + "\n}\n"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pairs", type=int, default=4000, help="of games; default 4000")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help=f"the first; default {FIRST_SEED}")
    parser.add_argument("--rate", type=float, default=0.04, help="the size of a step; default 0.04")
    parser.add_argument("--out", type=Path, default=weights.FILE, help="default rules/convoi/planner.json")
    args = parser.parse_args(arguments)
    if args.seed < FIRST_SEED or args.pairs < 1:
        parser.error(f"play at least one pair, with seeds from {FIRST_SEED}")
    start = json.loads(weights.FILE.read_text("utf-8"))
    seeds = range(args.seed, args.seed + args.pairs)
    args.out.write_text(written(search(start, score, seeds, args.rate)), "utf-8")


if __name__ == "__main__":
    main()
