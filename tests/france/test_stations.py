"""Stations, and the parallel routes that they allow under each option."""

import pytest

from france.table import held, position
from rotonde.games.france.rules import routes

STAR = "a-b 2 red", "c-a 2 red", "b-c 2 red"
either_option = pytest.mark.parametrize("option", [1, 2])


def blocked(stations, option=1, hand="4 red", **more):
    """The last of five players owns every route."""
    built = {4: ["a-b", "c-a", "b-c"]}
    return position(*STAR, players=5, option=option, built=built, stations=stations, hand=hand, **more)


def test_a_station_takes_a_turn_and_costs_no_cards_or_wagons():
    table = position(*STAR, players=4, hand="red").play("station b")
    assert (table.stations, table.seat) == ({"b": 0}, 1)
    assert (table.hand(), table.seats[0]["wagons"]) == (held("red"), 70)


def test_three_players_have_no_stations():
    assert position(*STAR).refusal("station a") == "stations.none"


@pytest.mark.parametrize("owner", [0, 1])
def test_a_town_holds_one_station(owner):
    assert position(*STAR, players=5, stations={"b": owner}).moves("station") == ["station a", "station c"]


def test_no_station_stands_abroad():
    assert position("a-italy 1 red", map="borders", players=4).moves("station") == ["station a"]


@either_option
def test_without_a_station_nothing_is_built_in_parallel(option):
    assert blocked({}, option).moves("claim") == []


@either_option
def test_a_station_serves_on_a_later_turn_the_routes_that_leave_its_town(option):
    table = blocked({}, option).play("station a")
    assert table.seat == 1
    assert table.draw_turns(4).moves("claim") == ["claim a-b", "claim c-a"]


@either_option
def test_a_parallel_route_costs_the_same_cards_and_wagons_and_its_first_owner_keeps_his(option):
    assert not blocked({"a": 0}, option, hand="red, 2 blue").can_claim("a-b")
    assert not blocked({"a": 0}, option, wagons={0: 1}).can_claim("a-b")
    table = blocked({"a": 0}, option).play("claim a-b", "pay 2 red")
    assert (table.parallels, table.hand(), table.seats[0]["wagons"]) == ({"a-b": 0}, held("2 red"), 53)
    assert "a-b" in table.seats[4]["routes"]
    assert "parallel" in table.log()


@either_option
def test_one_station_serves_several_directions(option):
    table = blocked({"a": 0}, option).play("claim a-b", "pay 2 red").draw_turns(4)
    assert table.play("claim c-a", "pay 2 red").parallels == {"a-b": 0, "c-a": 0}


def test_option_1_a_station_serves_only_its_owner():
    assert blocked({"a": 1}).moves("claim") == []


def test_option_1_a_station_of_another_colour_at_the_far_end_forbids_it():
    assert blocked({"a": 0, "b": 1}).moves("claim") == ["claim c-a"]


def test_option_1_a_station_of_the_same_colour_there_does_not():
    assert blocked({"a": 0, "b": 0}).can_claim("a-b")


def test_option_2_a_station_serves_every_player():
    assert blocked({"a": 1}, 2).moves("claim") == ["claim a-b", "claim c-a"]


def test_option_2_a_station_at_the_far_end_forbids_nothing():
    assert blocked({"a": 0, "b": 1}, 2).can_claim("a-b")


def test_option_2_different_players_build_in_different_directions():
    table = blocked({"a": 2}, 2, hands={1: "2 red"}).play("claim a-b", "pay 2 red", "claim c-a", "pay 2 red")
    assert table.parallels == {"a-b": 0, "c-a": 1}


def test_option_2_one_parallel_between_two_towns_even_with_a_station_in_each():
    table = blocked({"a": 0, "b": 1}, 2, parallels={"a-b": 1})
    assert table.refusal("claim a-b") == "stations.one_parallel"


def double(built, option=2, **more):
    return position("a-b 1 red blue", players=4, option=option, hand="red, blue", built=built, **more)


def test_option_2_one_parallel_between_two_towns_even_on_a_double_route():
    full = {2: ["a-b:1"], 3: ["a-b:2"]}
    assert double(full, stations={"a": 1}).moves("claim") == ["claim a-b:1", "claim a-b:2"]
    assert double(full, stations={"a": 1}, parallels={"a-b:1": 1}).moves("claim") == []


def test_a_parallel_leaves_the_free_half_of_a_double_route_to_the_others():
    assert double({2: ["a-b:1"]}, stations={"a": 1}, parallels={"a-b:1": 1}).moves("claim") == ["claim a-b:2"]


@either_option
def test_nobody_owns_two_routes_between_two_towns_even_by_a_station(option):
    assert double({0: ["a-b:1"], 1: ["a-b:2"]}, option, stations={"a": 0}).moves("claim") == []
    assert double({1: ["a-b:2"]}, option, stations={"a": 0}, parallels={"a-b:2": 0}).moves("claim") == []


def beside(route, hand, **more):
    table = position(f"a-b {route}", players=4, built={1: ["a-b"]}, stations={"a": 0}, hand=hand, **more)
    return table.play("claim a-b")


def test_a_route_stays_its_first_builders_when_another_runs_beside_it():
    state = blocked({"a": 0}, parallels={"a-b": 0}).state
    assert routes.first_owner(state, state.game.network.route_index["a-b"]) == 4


def test_a_parallel_is_a_tunnel_if_the_route_is():
    table = beside("2 red tunnel", "3 red", deck="red, 2 blue").play("pay 2 red")
    assert table.moves() == ["pay 1 red", "withdraw"]


def test_a_parallel_is_a_ferry_if_the_route_is():
    assert beside("2 grey ferry=1", "2 red, locomotive").moves() == ["pay 1 red"]


def test_a_parallel_counts_as_the_one_route_into_a_country():
    abroad = "a-italy 1 red", "b-italy 1 red"
    more = {"map": "borders", "players": 4, "stations": {"a": 0}, "hand": "red"}
    assert position(*abroad, built={1: ["a-italy"]}, **more).can_claim("a-italy")
    assert not position(*abroad, built={0: ["b-italy"], 1: ["a-italy"]}, **more).can_claim("a-italy")
    assert not position(*abroad, built={1: ["a-italy"]}, parallels={"a-italy": 0}, **more).can_claim(
        "b-italy"
    )
