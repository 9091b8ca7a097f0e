"""A refused move names the rule that forbids it, and a position that breaks a rule is not loaded."""

import re

import pytest

from convoi.table import DEPLOY_BLACK_GREY, EUROPE, instruction, new_game, position
from rotonde.core.files import RULES
from rotonde.core.messages import LANGUAGES, catalogue

TRAINS = {"black1": "paris", "black2": "calais", "grey1": "berlin"}


def playing(hand="signal switch move", **more):
    return position(
        TRAINS,
        cargo={"grey1": "blue"},
        green=["paris-mons", "paris-vierzon", "marseille-lyon"],
        switches={"vierzon": "clermont-paris"},
        hand=hand,
        **more,
    )


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ([], "buy signal move move", "actions.not_in_hand"),
        (["load black1 move"], "play move", "actions.not_in_hand"),
        (["play switch", "switch vierzon dijon-paris"], "load black1 switch", "actions.not_in_hand"),
        ([], "load grey1 move", "actions.already_loaded"),
        ([], "load black2 move", "actions.not_in_city"),
        ([], "load brown1 move", "actions.not_in_city"),
        ([], "reveal", "turn.not_now"),
        ([], "switch vierzon dijon-paris", "turn.not_now"),
        ([], "play joker", "turn.unknown"),
        ([], "load pink1 move", "turn.unknown"),
        ([], "end now", "turn.unknown"),
        (["play switch"], "end", "turn.finish_action"),
        (["play switch"], "play move", "turn.finish_action"),
        (["play switch"], "switch vierzon clermont-paris", "actions.same_setting"),
        (["play switch"], "switch vierzon berlin-paris", "actions.no_such_setting"),
        (["play switch"], "switch paris calais-mons", "turn.unknown"),
        (["play signal"], "green paris-mons", "actions.already_green"),
        (["play signal", "green paris-dijon"], "red paris-calais", "actions.no_disc"),
        (["play signal", "green paris-dijon"], "red marseille-lyon", "actions.last_green"),
        (["play move"], "move brown1", "movement.in_depot"),
        (["play move", "move black1"], "exit dijon", "movement.red_exit"),
        (["play move", "move black1"], "exit berlin", "turn.unknown"),
        (["play move", "move black1"], "stop", "movement.must_leave"),
    ],
)
def test_refused_action_names_its_rule(before, move, rule):
    assert playing().play(*before).refusal(move) == rule


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ([], "play move", "turn.instruction_first"),
        ([], "load black1 move", "turn.instruction_first"),
        ([], "move grey1", "instructions.other_colour"),
        ([], "move black3", "movement.in_depot"),
        (["move black2"], "move black2", "instructions.already_moved"),
    ],
)
def test_refused_move_during_an_instruction_names_its_rule(before, move, rule):
    assert playing(reveal=DEPLOY_BLACK_GREY).reveal_moves_only().play(*before).refusal(move) == rule


def test_move_card_is_refused_with_no_train_out():
    assert position().refusal("play move") == position().refusal("buy move move move") == "actions.no_train"


def test_loading_is_refused_in_a_city_with_no_goods():
    assert playing(delivered={"marseille": {"red": 2}}).refusal("load black1 move") == "actions.no_goods"


def test_deployment_is_refused_for_a_colour_out_of_the_depot_or_used_twice():
    table = position({"black1": "kiel", "black2": "linz", "black3": "genoa"}, reveal=instruction(deploy=2))
    assert table.play("reveal").refusal("deploy black") == "instructions.none_in_depot"
    assert table.play("deploy grey", "start").refusal("deploy grey") == "instructions.same_deployment"


def test_wild_colour_is_refused_twice():
    table = position(reveal=instruction(wild=3)).reveal_moves_only().play("colour grey")
    assert table.refusal("colour grey") == "instructions.same_colour"


def test_crossing_is_refused_without_the_dispatcher_or_by_the_wrong_exit():
    table = position({"black1": "calais"}, route=("calais", "paris", "vierzon"), helpers=["dispatcher"])
    assert table.run("black1", 5).refusal("exit vierzon") == "movement.must_stop"
    assert table.play("dispatcher").refusal("exit calais") == "movement.no_turning_back"
    assert table.refusal("exit dijon") == "movement.red_exit"


def test_helper_is_refused_on_the_other_board_or_a_second_time():
    assert position().refusal("warden") == "helpers.other_board"
    assert position(board="america").refusal("dispatcher") == "helpers.other_board"
    assert position(helpers=["dispatcher"]).play("dispatcher").refusal("dispatcher") == "helpers.used"


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("europe", "logistician"),
        ("europe", "dispatcher"),
        ("europe", "conductor black"),
        ("america", "warden"),
        ("america", "shunter 6"),
        ("america", "chief black1"),
    ],
)
def test_helper_called_at_the_wrong_moment_says_when_to_call(board, move):
    assert new_game(board=board).refusal(move) == f"helpers.{move.split()[0]}"


def test_free_placing_refuses_a_second_change_of_a_switch():
    table = new_game(placing="free")
    first, second = [move for move in table.moves("switch") if " lemans " in move]
    assert table.play(first).refusal(second) == "setup.once"


def test_free_placing_refuses_a_disc_from_another_city_or_one_already_placed():
    table = new_game(placing="free")
    paris, berlin = (next(s for s in table.greens if s in EUROPE.exits(city)) for city in ("paris", "berlin"))
    table.play(next(move for move in table.moves("green") if move.startswith("green paris-")))
    assert table.refusal(f"red {berlin}") == "setup.one_per_city"
    assert table.play(f"red {paris}").refusal(f"green {paris}") == "setup.once"


def test_no_move_is_played_after_the_end():
    assert position(left=0).play("end").refusal("reveal") == "core.move.over"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_links_to_a_section_of_the_rules_page(language):
    page = (RULES / "convoi" / f"rules.{language}.md").read_text("utf-8")
    linked = {key.split(".")[2] for key in catalogue("convoi") if key.startswith("convoi.why.")}
    assert linked <= set(re.findall(r"\{#(\w+)\}", page))


def train(at, cargo=None):
    return {"at": at, "cargo": cargo}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("trains", {"black1": train("paris"), "grey1": train("paris")}),
        ("trains", {"black1": train("paris>vierzon:1"), "grey1": train("vierzon>paris:2")}),
        ("trains", {"black1": train("marseille")}),
        ("trains", {"black1": train("vierzon")}),
        ("goods", {"red": 1, "blue": 2, "yellow": 2, "green": 2}),
        ("greens", EUROPE.exits("paris")),
        ("greens", [*EUROPE.exits("paris"), *EUROPE.exits("amsterdam"), "berlin-leipzig"]),
        ("starts", ["calais"] * 11),
        ("clock", 0),
        ("clock", 8),
        ("hands", [{"signal": 11, "switch": 0, "move": 0}, {"signal": 0, "switch": 0, "move": 0}]),
        ("discards", {"signal": 27, "switch": 27, "move": 27}),
        ("helpers", ["warden"]),
        ("result", "delivered"),
        ("pending", [{"task": "actions"}, {"task": "choose_train"}]),
        ("pending", [{"task": "actions"}, {"task": "reveal"}]),
    ],
)
def test_position_that_breaks_a_rule_is_refused_by_the_name_of_its_field(field, value):
    with pytest.raises(ValueError, match=f"position.{field}"):
        position().edit(**{field: value})


def test_position_with_more_cubes_than_a_port_has_room_for_is_refused():
    with pytest.raises(ValueError, match=r"position\.delivered"):
        position(board="america", delivered={"newyork": {"red": 2}})


def test_position_with_a_loaded_train_in_an_american_port_is_refused():
    with pytest.raises(ValueError, match=r"position\.trains"):
        position({"black1": "newyork"}, cargo={"black1": "red"}, board="america")


def test_a_move_bought_with_a_card_must_be_finished_before_the_turn_ends():
    table = position({"black1": "calais"}, helpers=["logistician"]).run("black1", 2)
    assert table.refusal("end") == "turn.finish_action"


def test_a_purchase_says_what_is_wrong_with_its_cards():
    table = position(hand="switch move")
    assert table.refusal("buy signal move switch") == "actions.card_order"
    assert table.refusal("buy signal move") == "actions.cannot_pay"


def test_a_word_too_many_is_no_rule():
    assert position(hand="signal").play("play signal").refusal("green paris-dijon now") == "turn.unknown"
