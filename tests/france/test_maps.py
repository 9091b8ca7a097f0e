"""The three maps and their tickets, as their files give them."""

import random
from collections import Counter
from functools import cache
from itertools import product
from math import inf

import pytest

from france.table import COLOURS, PILES, PLAYERS, chart, read
from rotonde.games.france.network import Network

every_map = pytest.mark.parametrize("name", PLAYERS)


def shortest(data, cost):
    """Floyd and Warshall's distances, by ways that pass through towns only."""
    places = [*data["towns"], *data.get("countries", ())]
    far = {(a, b): 0 if a == b else inf for a, b in product(places, places)}
    for (a, b), length in cost:
        far[a, b] = far[b, a] = min(far[a, b], length)
    for via, a, b in product(data["towns"], places, places):
        if far[a, via] + far[via, b] < far[a, b]:
            far[a, b] = far[a, via] + far[via, b]
    return far


@cache
def distances(name):
    return shortest(read(name), [(route["ends"], route["length"]) for route in read(name)["routes"]])


def tickets(name):
    return [ticket for pile in PILES for ticket in read(name)["tickets"][pile]]


@every_map
def test_a_map_is_connected_without_crossing_a_country(name):
    assert inf not in distances(name).values()


@every_map
def test_two_places_share_one_route_or_one_double_route(name):
    routes = read(name)["routes"]
    pairs = {frozenset(route["ends"]) for route in routes}
    assert len(pairs) == len(routes)
    assert {len(pair) for pair in pairs} == {2}
    assert {len(route["colours"]) for route in routes} == {1, 2}


@every_map
def test_the_colours_have_equal_shares_within_a_tenth(name):
    spaces = Counter()
    for route in read(name)["routes"]:
        spaces.update(route["colours"] * route["length"])
    share = sum(spaces[colour] for colour in COLOURS) / len(COLOURS)
    assert all(abs(spaces[colour] - share) <= share / 10 for colour in COLOURS), spaces


@pytest.mark.parametrize(("name", "longest"), [("big", 8), ("small", 6), ("borders", 6)])
def test_the_longest_route_is_the_last_of_the_scale(name, longest):
    assert {route["length"] for route in read(name)["routes"]} == set(range(1, longest + 1))


def test_the_big_map_has_no_plain_grey_route():
    assert all(r.get("tunnel") or r.get("ferry") for r in read("big")["routes"] if "grey" in r["colours"])


@every_map
def test_a_map_has_tunnels_and_ferries_and_only_ferries_reach_corsica(name):
    routes, corsica = read(name)["routes"], {"ajaccio", "bastia"}
    assert any(route.get("tunnel") for route in routes)
    for route in routes:
        assert 0 <= route.get("ferry", 0) <= route["length"]
        assert not (route.get("ferry") and route.get("tunnel"))
        assert route.get("ferry") or len(corsica.intersection(route["ends"])) != 1


@every_map
def test_only_the_map_with_borders_has_countries_and_they_come_second(name):
    data = read(name)
    assert ("countries" in data) == (name == "borders")
    assert all(route["ends"][0] in data["towns"] for route in data["routes"])
    assert all(first in data["towns"] for first, _, _ in tickets(name))


def test_national_and_international_tickets_are_mixed_in_each_pile():
    data = read("borders")
    for pile in PILES:
        assert {end in data["countries"] for _, end, _ in data["tickets"][pile]} == {True, False}


@every_map
def test_each_ticket_is_worth_its_shortest_path(name):
    assert [(a, b, points) for a, b, points in tickets(name) if points != distances(name)[a, b]] == []


@every_map
def test_no_two_tickets_join_the_same_places(name):
    assert len({frozenset(ticket[:2]) for ticket in tickets(name)}) == len(tickets(name))


@every_map
def test_long_tickets_are_longer_than_medium_ones_and_those_than_short_ones(name):
    long, medium, short = ([points for *_, points in read(name)["tickets"][pile]] for pile in PILES)
    assert min(long) > max(medium)
    assert min(medium) > max(short)


@pytest.mark.parametrize(
    ("name", "needed"), [("big", (24, 29, 10)), ("small", (12, 19, 29)), ("borders", (27, 21, 20))]
)
def test_there_are_enough_tickets_for_every_table(name, needed):
    assert all(len(read(name)["tickets"][pile]) >= n for pile, n in zip(PILES, needed, strict=True))


@every_map
def test_the_engine_reads_each_route_as_it_is_written(name):
    network, colours = Network(read(name)), (*COLOURS, "grey")
    assert [
        ([network.places[end].id for end in r.ends], r.length, colours[r.colour], r.is_tunnel, r.ferry)
        for r in network.routes
    ] == [
        (r["ends"], r["length"], colour, r.get("tunnel", False), r.get("ferry", 0))
        for r in read(name)["routes"]
        for colour in r["colours"]
    ]


def test_the_cheapest_way_needs_the_fewest_new_wagons():
    data, dice = read("borders"), random.Random(1)
    network = Network(data)
    for _ in range(3):
        kinds = dice.choices(["owned", "free", "closed"], [1, 4, 2], k=len(network.routes))
        owned, free = (sum(1 << n for n, k in enumerate(kinds) if k == kind) for kind in ("owned", "free"))
        usable = [
            ([network.places[end].id for end in route.ends], route.length * (kind == "free"))
            for route, kind in zip(network.routes, kinds, strict=True)
            if kind != "closed"
        ]
        far = shortest(data, usable)
        for a, b, _ in tickets("borders"):
            ends = network.place_index[a], network.place_index[b]
            way = network.cheapest_way(ends, owned, free)
            assert (inf if way is None else network.spaces(way & ~owned)) == far[a, b]
            if way is not None:
                assert not way & ~(owned | free)
                assert network.groups(way)[ends[0]] == network.groups(way)[ends[1]]


def test_no_way_runs_through_a_country():
    network = Network(chart(["a-italy 1 red", "b-italy 1 red", "a-b 8 red"]))
    assert network.cheapest_way((0, 1), 0, 0b111) == 0b100
    assert network.cheapest_way((0, 1), 0, 0b011) is None
