"""The three helpers of each board."""

from convoi.table import AMERICA, DEPLOY_BLACK_GREY, EUROPE, instruction, new_game, position

THROUGH_PARIS = ("calais", "paris", "vierzon")


def test_logistician_is_offered_after_the_die_and_before_the_move():
    table = position({"black1": "calais"}, helpers=["logistician"]).run("black1", 2)
    assert (table.moves(), table.at("black1")) == (["keep", "logistician"], "calais")
    assert (table.play("keep").at("black1"), table.helpers) == ("calais>paris:2", ["logistician"])


def test_logistician_rerolls_once_and_only_the_second_result_counts():
    table = position({"black1": "calais"}, red=["paris-calais"], helpers=["logistician"]).rolls(black=[3, 5])
    table.play("play move", "move black1", "logistician")
    assert (table.at("black1"), table.clock, table.helpers) == ("calais>paris:2", 4, [])
    assert "end" in table.moves()


def test_logistician_rerolls_for_an_instruction_too():
    table = position({"black1": "calais"}, helpers=["logistician"], reveal=DEPLOY_BLACK_GREY)
    table.reveal_moves_only().rolls(black=[5, 2]).play("move black1", "logistician")
    assert table.at("black1") == "calais>paris:2"


def test_logistician_does_not_reroll_the_start_dice():
    assert new_game().play("reveal", "start").moves() == ["start"]


def test_using_one_helper_leaves_the_others_even_for_the_same_turn():
    trains = {"black1": "calais", "grey1": "kiel"}
    table = position(trains, helpers=["logistician", "dispatcher", "conductor"], reveal=DEPLOY_BLACK_GREY)
    assert table.reveal_moves_only().play("conductor black").helpers == ["logistician", "dispatcher"]
    assert table.rolls(grey=[2, 1]).play("move grey1", "logistician", "dispatcher").helpers == []


def test_dispatcher_lets_a_train_cross_a_city_which_counts_as_a_space():
    table = position({"black1": "calais"}, route=THROUGH_PARIS, helpers=["dispatcher"]).play("dispatcher")
    table.run("black1", 4).play("exit vierzon")
    assert (table.at("black1"), table.clock, table.helpers) == ("paris>vierzon:1", 7, [])


def test_dispatcher_may_be_called_as_a_train_enters_a_city_during_the_instruction():
    table = position(
        {"black1": "calais"}, route=THROUGH_PARIS, helpers=["dispatcher"], reveal=DEPLOY_BLACK_GREY
    )
    table.reveal_moves_only().rolls(black=[5]).play("move black1")
    assert table.moves() == ["stop", "dispatcher"]
    assert table.play("dispatcher", "exit vierzon").at("black1") == "paris>vierzon:2"


def test_declining_the_dispatcher_costs_nothing():
    table = position({"black1": "calais"}, route=THROUGH_PARIS, helpers=["dispatcher"])
    table.run("black1", 5).play("stop")
    assert (table.at("black1"), table.clock, table.helpers) == ("paris", 7, ["dispatcher"])


def test_crossing_train_may_still_stop_for_free_and_must_do_so_to_load():
    table = position({"black1": "calais"}, route=THROUGH_PARIS, helpers=["dispatcher"]).play("dispatcher")
    assert table.run("black1", 5).moves("load") == []
    table.play("stop", "load black1 move")
    assert (table.at("black1"), table.cargo("black1"), table.clock) == ("paris", "red", 7)


def test_crossing_needs_a_green_exit_other_than_the_way_in():
    table = position({"black1": "calais"}, route=THROUGH_PARIS, helpers=["dispatcher"]).play("dispatcher")
    assert table.run("black1", 5).moves() == ["stop", "exit vierzon"]
    table = position({"black1": "calais"}, green=["paris-calais"], helpers=["dispatcher"]).play("dispatcher")
    assert "end" in table.run("black1", 5).moves()
    assert (table.at("black1"), table.clock) == ("paris", 7)


def test_train_with_no_point_left_does_not_cross():
    table = position({"black1": "calais"}, route=THROUGH_PARIS, helpers=["dispatcher"]).play("dispatcher")
    assert "end" in table.run("black1", 3).moves()


def test_train_blocked_beyond_the_city_that_it_crossed_pays_as_usual():
    trains = {"black1": "calais>paris:2", "grey1": "paris>vierzon:2"}
    table = position(trains, route=THROUGH_PARIS, helpers=["dispatcher"]).play("dispatcher")
    table.run("black1", 5).play("exit vierzon")
    assert (table.at("black1"), table.clock) == ("paris>vierzon:1", 4)


def test_dispatcher_serves_every_train_of_the_turn():
    trains = {"black1": "calais>paris:2", "grey1": "calais>paris:1"}
    table = position(trains, route=THROUGH_PARIS, helpers=["dispatcher"]).play("dispatcher")
    table.run("black1", 3).play("exit vierzon").run("grey1", 3).play("exit vierzon")
    assert (table.at("black1"), table.at("grey1")) == ("paris>vierzon:2", "paris>vierzon:1")


def test_dispatcher_serves_for_one_turn_only():
    table = position(
        {"black1": "calais"}, route=THROUGH_PARIS, helpers=["dispatcher"], reveal=DEPLOY_BLACK_GREY
    )
    table.edit(pending=[{"task": "actions"}]).play("dispatcher", "end")
    table.reveal_moves_only().rolls(black=[5]).play("move black1")
    assert (table.at("black1"), table.moves("exit"), table.moves("dispatcher")) == ("paris", [], [])


def test_dispatcher_does_not_carry_a_train_through_the_port():
    route = ("lyon", "marseille", "turin")
    table = position({"black1": EUROPE.last("lyon", "marseille")}, route=route, helpers=["dispatcher"])
    assert table.play("dispatcher").run("black1", 4).at("black1") == "depot"


def test_conductor_holds_every_train_of_one_colour_and_the_other_colour_moves():
    trains = {"black1": "calais", "black2": "kiel", "black3": "paris", "grey1": "linz"}
    table = position(trains, helpers=["conductor"], reveal=DEPLOY_BLACK_GREY).reveal_moves_only()
    assert table.play("conductor black").moves() == ["move grey1"]
    assert ({name: table.at(name) for name in table.trains}, table.clock) == (trains, 7)


def test_conductor_may_hold_the_second_colour():
    table = position({"black1": "calais", "grey1": "linz"}, helpers=["conductor"], reveal=DEPLOY_BLACK_GREY)
    table.reveal_moves_only().play("move black1", "conductor grey")
    assert table.at("grey1") == "linz"
    assert "end" in table.moves()


def test_conductor_may_hold_a_wild_colour():
    table = position({"brown1": "calais"}, helpers=["conductor"], reveal=instruction(wild=3))
    table.reveal_moves_only().play("colour brown", "conductor brown")
    assert (table.at("brown1"), table.moves()) == ("calais", ["colour black", "colour grey"])


def test_conductor_comes_too_late_once_a_train_of_the_colour_has_rolled():
    table = position({"black1": "calais", "black2": "kiel"}, helpers=["conductor"], reveal=DEPLOY_BLACK_GREY)
    assert table.reveal_moves_only().play("move black1").moves() == ["move black2"]


def test_conductor_affects_the_instruction_only():
    table = position({"black1": "calais"}, helpers=["conductor"], reveal=DEPLOY_BLACK_GREY)
    assert table.reveal_moves_only().play("conductor black").run("black1", 2).at("black1") == "calais>paris:2"
    assert position({"black1": "calais"}, helpers=["conductor"]).play("play move").moves() == ["move black1"]


def test_track_warden_puts_the_instruction_under_the_pile_and_the_next_one_binds():
    first = instruction(wild=3)
    table = position(board="america", helpers=["warden"], reveal=first)
    table.edit(pile=[DEPLOY_BLACK_GREY, first], instructions_left=2)
    assert table.play("reveal").moves() == ["follow", "warden"]
    table.play("warden")
    assert (table.revealed[-1], table.pile, table.helpers) == (DEPLOY_BLACK_GREY, [first], [])
    assert table.moves() == ["deploy black", "deploy brown", "deploy grey"]


def test_track_warden_leaves_the_rest_of_the_pile_in_order():
    table = position(board="america", helpers=["warden"], reveal=DEPLOY_BLACK_GREY)
    first, _, *rest = table.pile
    assert table.play("reveal", "warden").pile == [*rest, first]


def test_instruction_put_under_the_pile_comes_back_last():
    table = position(board="america", helpers=["warden"], reveal=DEPLOY_BLACK_GREY, left=1)
    table.play("reveal", "warden").finish_instruction().play("end", "reveal")
    assert (table.revealed[-1], table.instructions_left) == (DEPLOY_BLACK_GREY, 0)
    assert table.state.game.load(table.state.dump()).dump() == table.state.dump()


def test_following_the_instruction_keeps_the_track_warden():
    table = position(board="america", helpers=["warden"], reveal=DEPLOY_BLACK_GREY).play("reveal", "follow")
    assert (table.revealed[-1], table.helpers) == (DEPLOY_BLACK_GREY, ["warden"])
    assert table.moves() == ["deploy black", "deploy brown", "deploy grey"]


def test_track_warden_cannot_be_used_on_the_first_instruction():
    assert new_game(board="america").play("reveal").moves("warden") == []


def test_track_warden_cannot_be_used_with_an_empty_pile():
    table = position(board="america", helpers=["warden"], reveal=DEPLOY_BLACK_GREY, left=0)
    assert table.play("reveal").moves() == ["deploy black", "deploy brown", "deploy grey"]


def test_shunter_chooses_any_free_start_space_instead_of_the_roll():
    table = position(
        {"brown1": AMERICA.starts[0]}, board="america", helpers=["shunter"], reveal=DEPLOY_BLACK_GREY
    )
    table.play("reveal", "deploy grey")
    assert table.moves() == ["start", *(f"shunter {number}" for number in range(3, 13))]
    table.play("shunter 12")
    assert (table.at("grey1"), table.clock, table.helpers) == (AMERICA.starts[-1], 7, [])


def test_shunter_places_one_train_even_of_the_first_instruction():
    table = new_game(board="america").play("reveal", "shunter 2")
    assert (table.at("black1"), table.moves()) == (AMERICA.starts[0], ["start"])


def test_shunter_may_replace_the_draw_of_a_start_token():
    table = position(board="america", helpers=["shunter"], reveal=DEPLOY_BLACK_GREY, start_tokens=True)
    table.play("reveal", "deploy brown", "shunter 2")
    assert (table.at("brown1"), len(table.tokens_left)) == (AMERICA.starts[0], 11)


def test_section_chief_holds_one_train_and_the_others_of_its_colour_must_move():
    trains = {"black1": "seattle", "black2": "tampa"}
    table = position(trains, board="america", helpers=["chief"], reveal=DEPLOY_BLACK_GREY)
    assert table.reveal_moves_only().moves("chief") == ["chief black1", "chief black2"]
    assert table.play("chief black2").moves() == ["move black1"]
    assert (table.at("black2"), table.clock, table.helpers) == ("tampa", 7, [])


def test_section_chief_cannot_hold_a_train_that_has_rolled():
    trains = {"black1": "seattle", "black2": "tampa"}
    table = position(trains, board="america", helpers=["chief"], reveal=DEPLOY_BLACK_GREY)
    table.reveal_moves_only().rolls(black=[2]).play("move black1")
    assert table.moves("chief") == ["chief black2"]


def test_section_chief_affects_the_instruction_only():
    table = position({"black1": "seattle"}, board="america", helpers=["chief"], reveal=DEPLOY_BLACK_GREY)
    assert table.reveal_moves_only().play("chief black1", "play move").moves() == ["move black1"]
    table = position({"black1": "seattle"}, board="america", helpers=["chief"])
    assert table.play("play move").moves() == ["move black1"]
