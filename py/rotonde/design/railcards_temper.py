"""Tunes the prices by which the `strong` bot of `fracht` or `hellrail` plans its turns.

    python -m rotonde.design.railcards_temper hellrail --pairs 2000

All the prices are nudged at random, one way for one planner and the other way for its rival. The two play a
deal from both sides, and the prices move towards the winner's (SPSA). There is no search, so games are quick.
"""

import argparse
import json
import math
from collections.abc import Sequence
from typing import cast

from rotonde.core.chance import Chance
from rotonde.core.files import RULES
from rotonde.design.tuning import FIRST_SEED
from rotonde.games import registry
from rotonde.games.railcards.bot.driver import finish_turn
from rotonde.games.railcards.bot.strategy import RailStrategy
from rotonde.games.railcards.bot.temper import TEMPER_FILE, Temper
from rotonde.games.railcards.game import RailGame

#: The tables that are played in turn.
TABLES: dict[str, list[dict[str, object]]] = {
    "fracht": [{"players": 2}, {"players": 2, "advanced": True}],
    "hellrail": [{"players": 2}],
}
#: In the logarithm of a price: the nudge, and the first step. Steps shrink to nothing.
NUDGE, STEP = 0.3, 0.04
#: A margin of so many points counts as much again as the win.
ROUT = 25


def advantage(game: RailGame, seed: int, tempers: Sequence[Temper]) -> float:
    """From -1 to 1, how well the first of two tempers does in the first seat."""
    state, style = game.set_up(seed), cast(RailStrategy, game.strategy()).style
    while (outcome := state.outcome()) is None:
        finish_turn(state, style, tempers)
    margin = max(-1.0, min(1.0, (outcome.scores[0] - outcome.scores[1]) / ROUT))
    return ((0 in outcome.winners) - (1 in outcome.winners) + margin) / 2


def tuned(games: Sequence[RailGame], start: Temper, seeds: range) -> Temper:
    logs, chance = [math.log(price) for price in start], Chance.seeded(seeds.start, ["nudge"])
    for done, seed in enumerate(seeds):
        signs, game = [chance.pick("nudge", (-1, 1)) for _ in logs], games[done % len(games)]
        up, down = (
            Temper(*(math.exp(log + way * sign) for log, sign in zip(logs, signs, strict=True)))
            for way in (NUDGE, -NUDGE)
        )
        gain = (advantage(game, seed, [up, down]) - advantage(game, seed, [down, up])) / 2
        step = STEP * (1 - done / len(seeds)) * gain
        logs = [log + step * sign for log, sign in zip(logs, signs, strict=True)]
    return Temper(*(float(f"{math.exp(log):.3g}") for log in logs))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--pairs", type=int, default=1000, help="of games; default 1000")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help=f"the first, and at least {FIRST_SEED}")
    args = parser.parse_args(arguments)
    if args.seed < FIRST_SEED:
        parser.error(f"seeds below {FIRST_SEED} are kept for measuring")
    games = [cast(RailGame, registry.make(args.game, options)) for options in TABLES[args.game]]
    start = cast(RailStrategy, games[0].strategy()).temper
    text = (
        json.dumps(tuned(games, start, range(args.seed, args.seed + args.pairs))._asdict(), indent=2) + "\n"
    )
    (RULES / args.game / TEMPER_FILE).write_text(text, "utf-8")
    print(text, end="")


if __name__ == "__main__":
    main()
