"""The tables at which every game is tried: each player count, each option's every value, and mixtures."""

import random

import pytest

from rotonde.games import registry
from toy.game import Toy

KINDS = [*(registry.game_type(game_id) for game_id in registry.PACKAGES), Toy]


def option_sets(kind):
    yield {}
    for option in kind.schema:
        for value in option.values:
            if value in option.needs and kind.schema[0].default not in option.needs[value]:
                yield {"players": option.needs[value][0], option.name: value}
            elif value != option.default:
                yield {option.name: value}
    dice = random.Random(0)
    for _ in range(len(kind.schema) - 1):
        players = dice.choice(kind.schema[0].values)
        yield {"players": players} | {o.name: dice.choice(o.values_for(players)) for o in kind.schema[1:]}


def _tables(wanted):
    return [
        pytest.param(kind(options), id="-".join([kind.id, *(f"{k}={v}" for k, v in options.items())]))
        for kind in KINDS
        for options in option_sets(kind)
        if wanted(kind, options)
    ]


def _is_main(kind, options):
    names = {option.name for option in kind.schema if option.main}
    return set(options) <= names | {"players"} or options in list(option_sets(kind))[-2:]


every_table = pytest.mark.parametrize("game", _tables(lambda kind, options: True))
main_tables = pytest.mark.parametrize("game", _tables(_is_main))
