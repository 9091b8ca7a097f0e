"""North America: two ports, and cities that trains may cross."""

import pytest

from convoi.table import AMERICA, DEPLOY_BLACK_GREY, GOODS, position

THROUGH_DENVER = ("omaha", "denver", "provo")
THROUGH_NEW_YORK = ("cleveland", "newyork", "roanoke")
DOORS = {"newyork": "cleveland", "sanfrancisco": "provo"}
ONE_OF_EACH = dict.fromkeys(GOODS, 1)


def at_the_door(route, train="grey1", **more):
    """A train on the last space before the second place of an open route."""
    return position({train: AMERICA.last(*route[:2])}, route=route, board="america", **more)


def deliver(port, cube, already, **options):
    table = at_the_door((DOORS[port], port), cargo={"grey1": cube}, delivered=already, **options)
    return table.run("grey1", 3)


def test_train_crosses_a_city_by_green_signals_with_no_helper():
    table = at_the_door(THROUGH_DENVER).run("grey1", 2)
    assert table.moves() == ["stop", "exit provo"]
    table.play("exit provo")
    assert (table.at("grey1"), table.cargo("grey1"), table.clock) == ("denver>provo:1", None, 7)


def test_loaded_train_crosses_a_goods_city_too():
    table = at_the_door(THROUGH_DENVER, cargo={"grey1": "blue"}).run("grey1", 2).play("exit provo")
    assert (table.at("grey1"), table.cargo("grey1")) == ("denver>provo:1", "blue")


def test_loading_on_the_way_takes_two_moves_and_a_card_between_them():
    table = at_the_door(THROUGH_DENVER, hand="move move signal").run("grey1", 3)
    table.play("stop", "load grey1 signal").run("grey1", 1).play("exit provo")
    assert (table.at("grey1"), table.cargo("grey1")) == ("denver>provo:1", "red")
    assert (table.hand(), table.clock) == ({}, 7)


def test_city_with_no_other_green_exit_stops_the_train_for_free():
    table = at_the_door(("omaha", "denver")).run("grey1", 3)
    assert (table.at("grey1"), table.clock) == ("denver", 7)
    assert "end" in table.moves()


def test_empty_train_may_stop_in_a_port():
    table = at_the_door(THROUGH_NEW_YORK).run("grey1", 3).play("stop")
    assert (table.at("grey1"), table.clock, table.moves("load")) == ("newyork", 7, [])


def test_empty_train_may_cross_a_port():
    table = at_the_door(THROUGH_NEW_YORK).run("grey1", 2).play("exit roanoke")
    assert (table.at("grey1"), table.clock) == ("newyork>roanoke:1", 7)


def test_instruction_moves_a_train_out_of_a_port():
    table = position(
        {"grey1": "newyork"}, green=["newyork-roanoke"], board="america", reveal=DEPLOY_BLACK_GREY
    )
    table.rolls(grey=[1]).play("reveal", "deploy brown", "start", "move grey1")
    assert table.at("grey1") == "newyork>roanoke:1"


def test_train_in_a_port_blocks_a_delivery():
    door = AMERICA.last("cleveland", "newyork")
    table = position(
        {"grey1": door, "black1": "newyork"}, cargo={"grey1": "red"}, route=THROUGH_NEW_YORK, board="america"
    )
    table.run("grey1", 2)
    assert (table.at("grey1"), table.cargo("grey1"), table.clock) == (door, "red", 5)


def test_loaded_train_cannot_cross_a_port():
    table = at_the_door(THROUGH_NEW_YORK, cargo={"grey1": "red"}).run("grey1", 3)
    assert (table.at("grey1"), table.clock, table.moves("exit")) == ("depot", 7, [])


@pytest.mark.parametrize(("port", "other"), [("newyork", "sanfrancisco"), ("sanfrancisco", "newyork")])
def test_each_port_takes_one_cube_of_each_colour(port, other):
    table = deliver(port, "blue", {other: {"blue": 1}, port: {"red": 1}})
    assert table.delivered[port] == {"red": 1, "blue": 1, "yellow": 0, "green": 0}
    assert table.delivered[other] == {"red": 0, "blue": 1, "yellow": 0, "green": 0}


@pytest.mark.parametrize("port", DOORS)
def test_port_with_no_room_sends_the_train_to_the_depot_and_the_cube_home(port):
    table = deliver(port, "blue", {port: {"blue": 1}})
    assert (table.at("grey1"), table.clock) == ("depot", 7)
    assert (table.delivered[port]["blue"], table.goods["blue"]) == (1, 1)


def test_game_is_won_when_both_ports_have_all_four_colours():
    almost = {"newyork": ONE_OF_EACH | {"red": 0}}
    assert deliver("newyork", "red", almost).outcome is None
    assert deliver("newyork", "red", almost | {"sanfrancisco": ONE_OF_EACH}).outcome.reason == "delivered"


def test_ten_goods_gives_each_port_room_for_one_extra_cube():
    assert deliver("newyork", "red", {"newyork": {"red": 1}}, goods=10).delivered["newyork"]["red"] == 2
    full = deliver("newyork", "blue", {"newyork": {"red": 2, "blue": 1}}, goods=10)
    assert (full.delivered["newyork"]["blue"], full.goods["blue"]) == (1, 2)


def test_ten_goods_is_won_with_one_extra_cube_in_each_port():
    already = {"newyork": ONE_OF_EACH | {"red": 2}, "sanfrancisco": ONE_OF_EACH}
    assert deliver("newyork", "blue", already, goods=10).outcome is None
    assert deliver("sanfrancisco", "blue", already, goods=10).outcome == ((10, 10), (0, 1), "delivered")
