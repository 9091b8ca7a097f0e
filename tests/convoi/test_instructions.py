"""The first part of a turn: deploying trains, and moving the colours that the instruction names."""

from itertools import permutations

import pytest

from convoi.table import (
    COLOURS,
    DEPLOY_BLACK_GREY,
    EUROPE,
    INSTRUCTIONS,
    instruction,
    new_game,
    position,
)

ONE_OF_EACH = {"black1": "calais", "brown1": "kiel", "grey1": "linz"}
DOUBLE = instruction(deploy=2)


def out_of_the_depot(*colours):
    names = [f"{colour}{n}" for colour in colours for n in (1, 2, 3)]
    return dict(zip(names, EUROPE.starts, strict=False))


def test_first_instruction_deploys_black_then_brown_then_grey():
    table = new_game().rolls(start=[6, 7, 8]).play("reveal")
    for _ in COLOURS:
        assert table.moves() == ["start"]
        table.play("start")
    assert {name: table.at(name) for name in table.trains} == {
        "black1": "calais",
        "brown1": "groningen",
        "grey1": "kiel",
    }


def test_first_instruction_moves_nothing_and_leaves_the_pile_whole():
    table = new_game().play("reveal", "start", "start", "start")
    assert "end" in table.moves()
    assert all(table.at(name) in EUROPE.starts for name in table.trains)
    assert table.instructions_left == 16


def test_taken_start_is_rerolled_for_free_in_the_first_turn():
    table = new_game().rolls(start=[6, 6, 6, 7]).play("reveal", "start", "start")
    assert (table.at("brown1"), table.clock) == ("groningen", 7)


def test_later_turns_reveal_the_top_of_the_pile_and_nothing_comes_before():
    table = position().play("end")
    pile = table.pile
    assert table.moves() == ["reveal"]
    table.play("reveal")
    assert (table.revealed[-1], table.pile) == (pile[0], pile[1:])


def test_deployment_is_compulsory_and_its_colour_is_chosen_before_the_roll():
    table = position(ONE_OF_EACH, reveal=DEPLOY_BLACK_GREY)
    dice = table.state.dump()["chance"]
    assert table.play("reveal").moves() == ["deploy black", "deploy brown", "deploy grey"]
    assert table.play("deploy brown").moves() == ["start"]
    assert table.state.dump()["chance"] == dice


@pytest.mark.parametrize("colour", COLOURS)
def test_deployed_train_goes_to_the_start_space_of_the_sum(colour):
    table = position(reveal=DEPLOY_BLACK_GREY).rolls(start=[8]).play("reveal", f"deploy {colour}", "start")
    assert table.trains == {f"{colour}1": {"at": "kiel", "cargo": None}}
    assert table.clock == 7


def test_taken_start_costs_two_tokens_and_deploys_nothing_after_the_first_turn():
    table = position({"brown1": "calais"}, reveal=DEPLOY_BLACK_GREY).rolls(start=[6, 7])
    table.play("reveal", "deploy black", "start")
    assert (list(table.trains), table.clock) == (["brown1"], 5)
    assert "end" in table.moves()


def test_colour_with_no_train_in_the_depot_cannot_be_deployed():
    table = position(out_of_the_depot("black"), reveal=DEPLOY_BLACK_GREY).play("reveal")
    assert table.moves() == ["deploy brown", "deploy grey"]


def test_empty_depot_costs_two_tokens_and_the_trains_still_move():
    table = position(out_of_the_depot(*COLOURS), reveal=DEPLOY_BLACK_GREY).play("reveal")
    assert table.clock == 5
    assert table.moves() == ["move black1", "move black2", "move black3"]


def test_double_deployment_takes_two_different_colours():
    table = position(reveal=DOUBLE).rolls(start=[6, 7]).play("reveal", "deploy brown", "start")
    assert table.moves() == ["deploy black", "deploy grey"]
    table.play("deploy grey", "start")
    assert (table.at("brown1"), table.at("grey1"), table.moves("deploy")) == ("calais", "groningen", [])


def test_second_deployment_costs_two_tokens_when_only_one_colour_is_left():
    table = position(out_of_the_depot("black", "brown"), reveal=DOUBLE).rolls(start=[9])
    table.play("reveal", "deploy grey", "start")
    assert (table.at("grey1"), table.at("grey2"), table.clock) == ("prague", "depot", 5)


def test_double_deployment_from_an_empty_depot_costs_four_tokens():
    assert position(out_of_the_depot(*COLOURS), reveal=DOUBLE).play("reveal").clock == 3


def test_train_just_deployed_moves_with_its_colour():
    table = position(reveal=DEPLOY_BLACK_GREY).rolls(start=[6], grey=[1])
    assert table.play("reveal", "deploy grey", "start").moves() == ["move grey1"]
    assert table.play("move grey1").at("grey1") == "calais>paris:1"


def test_every_train_of_the_colour_moves_in_the_order_of_choice_on_its_own_roll():
    trains = {"black1": "calais", "black2": "vierzon>paris:1", "brown1": "kiel", "grey1": "linz"}
    table = position(trains, red=["paris-vierzon"], reveal=DEPLOY_BLACK_GREY).reveal_moves_only()
    assert table.moves() == ["move black1", "move black2"]
    table.rolls(black=[4, 2]).play("move black2")
    assert (table.at("black2"), table.clock, table.moves()) == ("vierzon>paris:2", 4, ["move black1"])
    table.play("move black1")
    assert (table.at("black1"), table.moves()) == ("calais>paris:2", ["move grey1"])


def test_train_is_chosen_before_its_roll():
    table = position({"black1": "calais", "black2": "kiel"}, reveal=DEPLOY_BLACK_GREY)
    dice = table.state.dump()["chance"]
    assert table.reveal_moves_only().state.dump()["chance"] == dice


def test_instruction_moves_a_train_out_of_a_city():
    table = position({"black1": "paris"}, green=["paris-vierzon"], reveal=DEPLOY_BLACK_GREY)
    assert table.reveal_moves_only().moves() == ["move black1"]
    assert table.rolls(black=[2]).play("move black1").at("black1") == "paris>vierzon:2"


def test_colour_whose_trains_are_all_in_the_depot_is_passed_over_at_no_cost():
    table = position(reveal=DEPLOY_BLACK_GREY).play("reveal", "deploy brown", "start")
    assert (list(table.trains), table.clock) == (["brown1"], 7)
    assert "end" in table.moves()


def test_wild_colour_moves_all_the_trains_of_the_one_colour_chosen():
    table = position(ONE_OF_EACH | {"grey2": "nantes"}, reveal=instruction(wild=1, move=[]))
    assert table.reveal_moves_only().moves() == ["colour black", "colour brown", "colour grey"]
    assert table.play("colour grey").moves() == ["move grey1", "move grey2"]
    assert "end" in table.rolls(grey=[1, 1]).play("move grey1", "move grey2").moves()


def test_wild_colour_may_name_trains_that_are_all_in_the_depot():
    table = position({"black1": "calais"}, reveal=instruction(wild=1, move=[]))
    table.reveal_moves_only().play("colour grey")
    assert (table.at("black1"), table.clock) == ("calais", 7)
    assert "end" in table.moves()


def test_two_wild_colours_must_differ():
    table = position(ONE_OF_EACH, reveal=instruction(wild=2, move=[])).reveal_moves_only()
    assert table.play("colour grey", "move grey1").moves() == ["colour black", "colour brown"]
    assert "end" in table.play("colour brown", "move brown1").moves()


@pytest.mark.parametrize("order", list(permutations(COLOURS)), ids="-".join)
def test_three_wild_colours_move_every_train_in_any_order_of_colours(order):
    table = position(ONE_OF_EACH, reveal=instruction(wild=3)).reveal_moves_only()
    for n, colour in enumerate(order):
        assert set(table.moves()) == {f"colour {other}" for other in order[n:]}
        table.play(f"colour {colour}", f"move {colour}1")
    assert "end" in table.moves()


@pytest.mark.parametrize("number", INSTRUCTIONS)
def test_each_instruction_is_carried_out_in_the_order_shown(number):
    card = INSTRUCTIONS[number]
    table = position(ONE_OF_EACH, reveal=number).rolls(start=[5, 7]).play("reveal")
    for colour in COLOURS[: card["deploy"]]:
        table.play(f"deploy {colour}", "start")
    free = [colour for colour in COLOURS if colour not in card["move"]]
    for colour in card["move"] + free[: card["wild"]]:
        if colour in free:
            table.play(f"colour {colour}")
        for train in [name for name in table.trains if name.startswith(colour)]:
            assert all(move.startswith(f"move {colour}") for move in table.moves())
            table.play(f"move {train}")
    assert "end" in table.moves()
