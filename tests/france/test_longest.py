"""The longest continuous path, against a walk of every path."""

import random
from collections import Counter
from itertools import combinations

import pytest

from france.table import PLAYERS, chart, read
from rotonde.games.france.longest import longest_path
from rotonde.games.france.network import Network


def walked(routes):
    """The length of the longest path over these (town, town, length), found by trying them all."""
    exits = {}
    for index, (a, b, length) in enumerate(routes):
        exits.setdefault(a, []).append((1 << index, b, length))
        exits.setdefault(b, []).append((1 << index, a, length))
    known = {}

    def onward(town, used):
        if (town, used) not in known:
            ways = [length + onward(to, used | bit) for bit, to, length in exits[town] if not used & bit]
            known[town, used] = max(ways, default=0)
        return known[town, used]

    return max((onward(town, 0) for town in exits), default=0)


def listed(network, routes):
    return [(*route.ends, route.length) for index, route in enumerate(network.routes) if routes >> index & 1]


def checked_length(network, routes):
    path = longest_path(network, routes)
    assert path.length == walked(listed(network, routes)), listed(network, routes)
    assert not path.routes & ~routes
    used = listed(network, path.routes)
    assert walked(used) == sum(length for *_, length in used) == path.length, "its routes are not one path"
    return path.length


def length_of(routes):
    return checked_length(Network(chart([f"{route} red" for route in routes])), (1 << len(routes)) - 1)


@pytest.mark.parametrize(
    ("routes", "length"),
    [
        pytest.param("a-b 3, b-c 2, c-d 1", 6, id="a line"),
        pytest.param("a-b 1, a-c 2, a-d 3, a-e 4", 7, id="two arms of a star"),
        pytest.param("a-b 2, b-c 2, d-e 5", 5, id="the better of two pieces"),
        pytest.param("a-b 1, b-c 2, c-a 3", 6, id="a whole loop"),
        pytest.param("a-b 1, b-c 2, c-a 3, a-d 4", 10, id="a loop and its tail"),
        pytest.param("a-b 1, b-c 1, c-a 1, a-d 4, a-e 4, a-f 2", 11, id="a loop between two tails"),
        pytest.param("a-b 1, b-c 1, c-a 1, a-d 1, d-e 1, e-a 1", 6, id="a figure of eight"),
        pytest.param("a-b 1, b-c 1, c-a 1, a-d 5, d-e 1, e-f 1, f-d 1", 11, id="two loops and a bridge"),
        pytest.param("a-b 1, a-c 2, a-d 2, b-c 2, b-d 2, c-d 2", 10, id="no route twice"),
        pytest.param("a-b 1, b-c 1, c-a 1, a-d 1, d-e 8, d-f 8", 16, id="a tree that outdoes its loop"),
    ],
)
def test_a_path_may_loop_and_revisit_towns_but_uses_no_route_twice(routes, length):
    assert length_of(routes.split(", ")) == length


def test_no_routes_make_no_path():
    assert longest_path(Network(read("small")), 0) == (0, 0)


def random_routes(dice, most):
    """Up to three pieces, each a tree with some loops added."""
    pairs = []
    for piece in "abc"[: dice.choice([1, 1, 2, 3])]:
        towns = [f"{piece}{n}" for n in range(dice.randint(2, most))]
        tree = [(dice.choice(towns[:n]), towns[n]) for n in range(1, len(towns))]
        others = [pair for pair in combinations(towns, 2) if pair not in tree]
        pairs += tree + dice.sample(others, min(len(others), dice.randrange(most // 2 + 2)))
    dice.shuffle(pairs)
    longest = dice.choice([1, 3, 8])
    return [f"{a}-{b} {dice.randint(1, longest)}" for a, b in pairs]


def grown(network, dice, wagons):
    """Connected routes that one player could own, with a liking for loops."""
    towns, pairs, routes = Counter([dice.choice(network.towns)]), set(), 0
    while near := [
        (index, route)
        for index, route in enumerate(network.routes)
        if route.length <= wagons and route.ends not in pairs and any(end in towns for end in route.ends)
    ]:
        index, route = dice.choices(near, [1 + 5 * all(end in towns for end in r.ends) for _, r in near])[0]
        towns.update(route.ends)
        pairs.add(route.ends)
        routes, wagons = routes | 1 << index, wagons - route.length
    return routes


def test_random_networks_with_loops_trees_and_several_pieces():
    for seed in range(400):
        length_of(random_routes(random.Random(seed), 10))


@pytest.mark.parametrize("name", PLAYERS)
def test_networks_on_the_real_maps(name):
    network = Network(read(name))
    for seed in range(10):
        checked_length(network, grown(network, random.Random(seed), 45))


@pytest.mark.slow
def test_many_larger_networks():
    for seed in range(400, 6000):
        length_of(random_routes(random.Random(seed), 13))
    network = Network(read("big"))
    for seed in range(30):
        checked_length(network, grown(network, random.Random(seed), 90))
