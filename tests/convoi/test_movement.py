"""How far a train goes, what stops it, and what that costs. The clock starts at 7."""

import pytest

from convoi.table import BOARDS, EUROPE, position

TO_LYON = ("paris", "vierzon", "clermont", "lyon", "marseille")
INTO_PORT = EUROPE.last("lyon", "marseille")


@pytest.mark.parametrize("roll", [2, 3, 4, 5])
def test_train_runs_its_whole_roll_and_signals_and_switches_are_not_spaces(roll):
    table = position({"black1": "paris"}, route=TO_LYON).run("black1", roll)
    assert (table.at("black1"), table.clock) == (EUROPE.spaces(*TO_LYON)[roll - 1], 7)


def test_train_runs_the_way_it_faces():
    assert position({"grey1": "paris>vierzon:1"}).run("grey1", 1).at("grey1") == "paris>vierzon:2"
    assert position({"grey1": "vierzon>paris:1"}).run("grey1", 1).at("grey1") == "vierzon>paris:2"


def test_train_keeps_its_cube_as_it_runs():
    table = position({"grey1": "paris>vierzon:1"}, cargo={"grey1": "blue"}).run("grey1", 1)
    assert table.cargo("grey1") == "blue"


@pytest.mark.parametrize("towards", ["clermont", "dijon", "lemans"])
def test_train_follows_the_open_way_through_a_switch(towards):
    table = position({"grey1": "paris>vierzon:2"}, route=("paris", "vierzon", towards)).run("grey1", 1)
    assert (table.at("grey1"), table.clock) == (f"vierzon>{towards}:1", 7)


def test_switch_is_open_in_both_directions():
    table = position({"grey1": EUROPE.last("clermont", "vierzon")}, route=TO_LYON).run("grey1", 1)
    assert table.at("grey1") == "vierzon>paris:1"


@pytest.mark.parametrize(("roll", "clock"), [(2, 7), (3, 6), (5, 4)])
def test_switch_set_against_the_train_costs_a_token_per_unused_point(roll, clock):
    table = position({"black1": "paris"}, green=["paris-vierzon"], switches={"vierzon": "clermont-lemans"})
    table.run("black1", roll)
    assert (table.at("black1"), table.clock) == ("paris>vierzon:2", clock)


@pytest.mark.parametrize(("roll", "clock"), [(2, 7), (3, 6), (5, 4)])
def test_red_signal_at_a_city_keeps_a_train_out_at_a_token_per_unused_point(roll, clock):
    table = position({"black1": "calais"}, red=["paris-calais"]).run("black1", roll)
    assert (table.at("black1"), table.clock) == ("calais>paris:2", clock)


def test_train_that_cannot_move_at_all_pays_for_its_whole_roll_and_keeps_its_cube():
    table = position({"brown1": "calais>paris:2"}, cargo={"brown1": "red"}, red=["paris-calais"])
    table.run("brown1", 4)
    assert (table.at("brown1"), table.cargo("brown1"), table.clock) == ("calais>paris:2", "red", 3)


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_signal_on_a_line_stops_trains_from_both_sides_unless_it_is_green(board):
    for line in board.lines:
        a, b, after = line["from"], line["to"], line.get("signal_after", 0)
        if not 0 < after < line["spaces"]:
            continue
        for near, far, n in ((a, b, after), (b, a, line["spaces"] - after)):
            trains = {"grey1": f"{near}>{far}:{n}"}
            stopped = position(trains, board=board.name).run("grey1", 1)
            assert (stopped.at("grey1"), stopped.clock) == (trains["grey1"], 6)
            passed = position(trains, green=[f"{a}-{b}"], board=board.name).run("grey1", 1)
            assert (passed.at("grey1"), passed.clock) == (f"{near}>{far}:{n + 1}", 7)


def test_train_stops_behind_another_at_a_token_per_unused_point():
    table = position({"black1": "calais", "grey1": "calais>paris:2"}).run("black1", 4)
    assert (table.at("black1"), table.at("grey1"), table.clock) == ("calais>paris:1", "calais>paris:2", 4)


def test_train_on_another_arm_of_a_junction_is_not_in_the_way():
    trains = {"grey1": "paris>vierzon:2", "black1": EUROPE.last("dijon", "vierzon")}
    table = position(trains, route=TO_LYON).run("grey1", 1)
    assert (table.at("grey1"), table.clock) == ("vierzon>clermont:1", 7)


def test_train_stops_in_a_city_and_its_unused_points_are_free():
    table = position({"black1": "calais>paris:2"}, route=("calais", "paris", "vierzon")).run("black1", 5)
    assert (table.at("black1"), table.clock) == ("paris", 7)
    assert "end" in table.moves()


def test_loaded_train_keeps_its_cube_in_a_goods_city():
    table = position({"grey1": "calais>paris:2"}, cargo={"grey1": "red"}, green=["paris-calais"])
    table.run("grey1", 1)
    assert (table.at("grey1"), table.cargo("grey1"), table.goods["red"]) == ("paris", "red", 1)


def test_occupied_city_is_an_ordinary_block():
    table = position({"black1": "calais", "grey1": "paris"}, green=["paris-calais"]).run("black1", 5)
    assert (table.at("black1"), table.at("grey1"), table.clock) == ("calais>paris:2", "paris", 4)


@pytest.mark.parametrize("towards", ["calais", "vierzon"])
def test_train_must_leave_a_city_by_a_green_exit_of_the_players_choice(towards):
    table = position({"grey1": "paris"}, green=["paris-calais", "paris-vierzon"]).run("grey1", 2)
    assert table.moves() == ["exit calais", "exit vierzon"]
    assert table.play(f"exit {towards}").at("grey1") == f"paris>{towards}:2"


def test_train_that_stopped_in_a_city_may_leave_the_way_it_came():
    table = position({"grey1": "calais>paris:2"}, green=["paris-calais"]).run("grey1", 1).run("grey1", 1)
    assert table.at("grey1") == "paris>calais:1"


def test_train_shut_in_a_city_pays_for_its_roll():
    table = position({"black1": "paris", "grey1": "paris>vierzon:1"}, green=["paris-vierzon"])
    table.run("black1", 3)
    assert (table.at("black1"), table.clock) == ("paris", 4)


def test_port_takes_the_cube_and_sends_the_train_to_the_depot_at_no_cost():
    table = position({"black1": INTO_PORT}, cargo={"black1": "blue"}, green=["marseille-lyon"])
    table.run("black1", 5)
    assert table.delivered == {"marseille": {"red": 0, "blue": 1, "yellow": 0, "green": 0}}
    assert (table.at("black1"), table.goods["blue"], table.clock) == ("depot", 1, 7)


def test_empty_train_at_the_port_goes_to_the_depot_too():
    table = position({"grey1": INTO_PORT}, green=["marseille-lyon"]).run("grey1", 3)
    assert (table.at("grey1"), table.clock) == ("depot", 7)
    assert not any(table.delivered["marseille"].values())


def test_red_signal_keeps_a_train_out_of_the_port():
    table = position({"grey1": INTO_PORT}, cargo={"grey1": "red"}, red=["marseille-lyon"]).run("grey1", 2)
    assert (table.at("grey1"), table.cargo("grey1"), table.clock) == (INTO_PORT, "red", 5)


@pytest.mark.parametrize(("roll", "clock"), [(2, 5), (3, 3), (4, 1)])
def test_head_on_collision_costs_two_tokens_per_unused_point_and_no_more(roll, clock):
    table = position({"black1": "paris", "grey1": "vierzon>paris:1"}, green=["paris-vierzon"])
    assert table.run("black1", roll).clock == clock


def test_head_on_collision_sends_only_the_moving_train_to_the_depot_and_its_cube_home():
    trains = {"grey1": "paris>vierzon:1", "black1": "vierzon>paris:1"}
    table = position(trains, cargo={"grey1": "yellow", "black1": "blue"}).run("grey1", 1)
    assert table.trains == {"black1": {"at": "vierzon>paris:1", "cargo": "blue"}}
    assert table.goods == {"red": 2, "blue": 1, "yellow": 2, "green": 2}


def test_stopping_nose_to_nose_is_not_a_collision():
    table = position({"grey1": "paris", "black1": "vierzon>paris:1"}, green=["paris-vierzon"]).run("grey1", 1)
    assert (table.at("grey1"), table.clock) == ("paris>vierzon:1", 7)


def test_trains_collide_across_an_open_switch():
    trains = {"grey1": "paris>vierzon:2", "black1": EUROPE.last("clermont", "vierzon")}
    table = position(trains, route=TO_LYON).run("grey1", 2)
    assert (table.at("grey1"), table.clock) == ("depot", 3)


def test_closed_switch_between_two_trains_is_an_ordinary_block():
    trains = {"grey1": "paris>vierzon:2", "black1": EUROPE.last("clermont", "vierzon")}
    table = position(trains, switches={"vierzon": "clermont-dijon"}).run("grey1", 2)
    assert (table.at("grey1"), table.clock) == ("paris>vierzon:2", 5)


def test_red_signal_between_two_trains_is_an_ordinary_block():
    line = next(line for line in EUROPE.lines if 0 < line.get("signal_after", 0) < line["spaces"])
    a, b, after = line["from"], line["to"], line["signal_after"]
    trains = {"grey1": f"{a}>{b}:{after}", "black1": f"{b}>{a}:{line['spaces'] - after}"}
    red = position(trains).run("grey1", 2)
    assert (red.at("grey1"), red.clock) == (trains["grey1"], 5)
    green = position(trains, green=[f"{a}-{b}"]).run("grey1", 2)
    assert (green.at("grey1"), green.clock) == ("depot", 3)


def test_train_waiting_on_a_start_space_is_met_head_on():
    table = position({"grey1": "paris>calais:2", "black1": "calais"}).run("grey1", 3)
    assert (table.at("grey1"), table.at("black1"), table.clock) == ("depot", "calais", 1)


@pytest.mark.parametrize("roll", [2, 3, 5])
def test_entering_a_start_space_costs_a_flat_two_and_sends_train_and_cube_back(roll):
    table = position({"black1": "paris>calais:1"}, cargo={"black1": "green"}).run("black1", roll)
    assert (table.at("black1"), table.goods["green"], table.clock) == ("depot", 2, 5)


def test_stopping_short_of_a_start_space_is_free():
    table = position({"grey1": "paris>calais:1"}).run("grey1", 1)
    assert (table.at("grey1"), table.clock) == ("paris>calais:2", 7)
