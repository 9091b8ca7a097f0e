"""Action A: what building costs, and every rule of placement."""

import pytest

from express01.table import table


def test_a_station_costs_one_card_which_goes_on_top_of_its_pile():
    game = table("red o", "2 cash")
    paid = game.seats[0]["hand"][0]
    game.play("build b1, lay blue")
    assert game.refusal("end") == "paying.owed"
    assert game.refusal("pay R") == "paying.not_held"
    game.play("pay cash")
    assert (game.piles["link3"][0], game.hand_sizes()[0]) == (paid, 1)
    assert game.numbers([game.map["b1"]["card"]]) == ["blue"]
    assert game.seats[0]["bases"] == ["b1"]


def test_building_needs_a_card():
    assert table("red o").refusal("build b1") == "building.cost"


def test_one_card_pays_for_two_links_and_not_for_three():
    game = table("red . . .", "cash").play("build b1, lay ew, pay cash, build c1, lay ew")
    assert len(game.map) == 3
    assert game.refusal("build d1") == "building.cost"


def test_the_action_is_repeated_for_as_long_as_it_is_paid():
    game = table("red . . . . o", "3 cash")
    game.play("build b1, lay ew, pay cash, build c1, lay ew, build d1, lay ew, pay cash, build e1, lay ew")
    assert game.play("build f1, lay red, pay cash").hand_sizes()[0] == 0


def test_a_second_link_may_be_an_upgrade():
    game = table("red .", "cash").play("build b1, lay ew, pay cash, build b1, lay cross")
    assert game.map["b1"]["card"].startswith("cross")


def test_a_paid_link_does_not_pay_for_a_station():
    game = table("red . o", "cash").play("build b1, lay ew, pay cash")
    assert game.refusal("build c1") == "building.cost"


def test_a_station_brings_no_link():
    assert table("red o .", "cash").play("build b1, lay red, pay cash").offered() == ["end"]


def test_a_second_link_is_lost_if_a_station_comes_first():
    game = table("red . o .", "2 cash").play("build b1, lay ew, pay cash, build c1, lay red, pay cash")
    assert game.offered() == ["end"]


def test_a_second_link_is_lost_if_a_share_comes_first():
    game = table("red . .", "2 cash").play("build b1, lay ew, pay cash, buy red R, pay cash")
    assert (game.second_link, game.offered()) == (False, ["end"])


def test_a_second_link_is_lost_at_the_end_of_the_turn():
    game = table("red . .", "cash").play("build b1, lay ew, pay cash, end")
    assert "build" not in game.verbs()


def test_the_card_just_paid_can_be_built():
    game = table("red", "532, cash").play("build a1, lay 532")
    assert game.offered() == ["pay 532"]
    assert game.refusal("pay cash") == "paying.itself"
    assert game.play("pay 532").map["a1"]["card"] == "532"
    assert game.hand_sizes()[0] == 1


def test_the_card_paid_for_a_first_link_can_be_the_second():
    game = table("red .", "R2").play("build b1, lay ew, pay R2, build b1, lay R2")
    assert game.map["b1"]["card"] == "R2"


def test_a_card_in_another_hand_cannot_be_built():
    assert table("red", "cash", "532").play("build a1").refusal("lay 532") == "building.elsewhere"


def test_searching_a_pile_keeps_its_order_and_a_replaced_card_goes_on_top_of_its_own():
    game = table("red", "cash")
    before, replaced = game.piles, game.map["a1"]["card"]
    game.play("build a1, lay 532, pay cash")
    assert game.piles["through2"] == [card for card in before["through2"] if card != "532"]
    assert game.piles["through1"] == [replaced, *before["through1"]]
    assert game.seats[0]["bases"] == []


def test_copies_make_one_move_and_the_topmost_is_taken():
    game = table("red .", "3 cash").play("build b1")
    top = next(card for card in game.piles["link1"] if card.startswith("ew"))
    assert game.offered() == ["lay ew", "lay ne turned", "lay nw", "lay R1"]
    assert game.refusal("lay ew turned") == "building.same"
    assert game.play("lay ew").offered() == ["pay cash"]
    assert game.play("pay cash").map["b1"]["card"] == top


@pytest.mark.parametrize(
    ("picture", "card"),
    [("red .", "cross"), ("red ew", "cash"), ("red ew", "ew"), ("red fork", "ew"), ("red red", "561")],
)
def test_no_level_is_skipped_or_repeated(picture, card):
    assert table(picture, "cash").play("build b1").refusal(f"lay {card}") == "building.level"


def test_a_card_of_level_three_stays():
    assert table("red cash", "cash").refusal("build b1") == "building.top"


@pytest.mark.parametrize(("picture", "card"), [("red .", "red"), ("red o", "ew"), ("red red", "431")])
def test_a_card_with_no_list_takes_only_its_own_type(picture, card):
    assert table(picture, "cash").play("build b1").refusal(f"lay {card}") == "building.list"


def test_an_upgrade_list_is_kept_to_and_may_change_the_company():
    game = table("red listed", "cash", shares=["R"]).play("build b1")
    assert game.offered() == ["lay 531", "lay 531 turned"]
    assert game.refusal("lay 532") == "building.list"
    assert game.play("lay 531, pay cash").state.stations == [1, 1, 0, 0]


def test_a_card_of_level_one_must_continue_a_track():
    game = table(". . . / red . .", "cash")
    assert game.offered("build") == ["build a2", "build b2"]
    assert game.refusal("build a1") == game.refusal("build c2") == "building.connect"
    game.play("build b2")
    assert game.refusal("lay ns") == game.refusal("lay ne") == "building.connect"


def test_an_upgrade_keeps_every_track():
    game = table("red ew", "cash").play("build b1")
    assert game.refusal("lay bend") == game.refusal("lay bend turned") == "building.track"
    assert {"lay cross", "lay fork", "lay fork turned"} <= set(game.offered())
    assert table("red", "cash").play("build a1").refusal("lay 534") == "building.track"


def test_an_upgrade_keeps_the_tracks_and_not_only_their_ends():
    game = table("red nw", "cash").play("build b1")
    assert game.refusal("lay cross") == "building.track"


def test_a_card_turns_by_half_a_turn():
    game = table("red . / . .", "cash").play("build b1, lay ne turned, pay cash")
    assert game.map["b1"]["turned"]
    assert "build b2" in game.offered(), "north and east have become south and west"


@pytest.mark.parametrize(
    ("laid", "good", "bad"), [("tower", "533", "533 turned"), ("tower'", "533 turned", "533")]
)
def test_a_water_tower_keeps_its_alignment(laid, good, bad):
    game = table(laid, "cash").play("build a1")
    assert f"lay {good}" in game.offered()
    assert game.refusal(f"lay {bad}") == "building.tower"


def test_a_double_station_may_be_upgraded_either_way_up():
    assert table("twin", "cash").play("build a1").offered() == ["lay 331", "lay 331 turned"]


def test_track_may_end_against_a_base_card():
    assert "lay ew" in table("red . .", "cash", edges="w").play("build b1").offered()


def test_track_may_end_against_a_card_that_has_no_track_there():
    assert "lay 532" in table("red ne' / red nw", "cash").play("build a2").offered()


def test_no_track_ends_at_the_edge_of_the_map():
    game = table(". . x / red . x / x . x", "cash", edges="w").play("build b2")
    assert game.offered() == ["lay ne turned", "lay nw"]
    assert game.refusal("lay ew") == "building.edge"


def test_no_upgrade_ends_at_the_edge_either():
    game = table("red / .", "cash", edges="ew").play("build a1")
    assert game.refusal("lay 532") == "building.edge"
    assert "lay 532 turned" in game.offered()


def test_words_that_name_nothing_are_refused():
    game = table("red .", "cash")
    assert game.refusal("build z9") == "building.unknown"
    game.play("build b1")
    assert game.refusal("lay 999") == game.refusal("lay ew sideways") == "building.no_card"
    assert game.refusal("end") == "building.choose"
