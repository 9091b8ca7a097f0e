"""The figures of `docs/express-balance.md` that the arena does not give.

python tests/express/figures.py MATCHES PLAYERS [PASSENGER_VALUE]
"""

import sys
from statistics import mean

import rotonde
from rotonde.games.express.cards import NONE, PASSENGER
from rotonde.games.express.rules import bonuses, scoring


def deals(game, matches):
    """The position at the end of each deal, between `normal` bots."""
    for seed in range(1000, 1000 + matches):
        state, bot = game.start(seed), rotonde.bot("normal", seed)
        while state.seat is not None:
            before = len(state.scores)
            state.play(bot.choose(state))
            if len(state.scores) > before:
                yield state.copy()


def main(matches, players, passenger_value=None):
    game = rotonde.game("express", players=players)
    if passenger_value:
        values = (passenger_value if card in PASSENGER else n for card, n in enumerate(game.tariff.values))
        game.tariff = game.tariff._replace(values=tuple(values))
    ends = list(deals(game, matches))
    trains = [
        (train, scoring.train_worth(train, game.tariff).points)
        for end in ends
        for train in end.trains.values()
    ]
    expresses = [points for train, points in trains if points and bonuses.is_express(train.cars)]
    others = [points for train, points in trains if points and not bonuses.is_express(train.cars)]
    print(
        f"deals a match {len(ends) / matches:.2f};",
        f"rounds a deal {mean(end.turns for end in ends) / players:.1f};",
        f"gone out {mean(end.out != NONE for end in ends):.0%};",
        f"a side's deal {mean(points for end in ends for points in end.scores[-1]):.0f};",
        f"passenger train {mean(expresses):.0f}, best {max(expresses)}; other train {mean(others):.0f};",
        f"passenger share {sum(expresses) / (sum(expresses) + sum(others)):.0%}",
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
