"""What `rotonde arena` does not count: `python tests/express01/figures.py GAMES PLAYERS MAP LENGTH`."""

import sys
import time
from collections import Counter

import rotonde
from rotonde.games.express01.cards import COMPANIES

FIRST_SEED = 1000


def tally(game, games):
    """Totals over so many games between `normal` bots, and the time of each decision."""
    total, times = Counter(), []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state, bot, order = game.start(seed), rotonde.bot("normal", seed=seed), ()
        state.events = []
        while state.seat is not None:
            order, start, is_choice = order or state.order, time.process_time(), len(state.moves()) > 1
            move = bot.choose(state)
            times += [time.process_time() - start] * is_choice
            state.play(move)
        scores, winners, reason = state.outcome()
        total.update(event.key.removeprefix("express01.log.") for event in state.events)
        total.update({"rounds": state.round, f"by {reason}": 1, "score": sum(scores) / game.players})
        total.update({"best": max(scores), **dict(zip(COMPANIES, state.stations, strict=True))})
        for seat in winners:
            total.update(
                {f"seat {seat}": 1 / len(winners), f"card {order.index(seat) + 1}": 1 / len(winners)}
            )
    return total, sorted(times)


if __name__ == "__main__":
    games, players = map(int, sys.argv[1:3])
    total, times = tally(
        rotonde.game("express01", players=players, map=sys.argv[3], length=sys.argv[4]), games
    )
    print(", ".join(f"{name} {count / games:.2f}" for name, count in sorted(total.items())))
    print(f"decisions {len(times) / games:.0f}, mean {sum(times) / len(times) * 1000:.1f} ms,", end=" ")
    print(f"99% within {times[len(times) * 99 // 100] * 1000:.0f} ms, most {times[-1] * 1000:.0f} ms")
