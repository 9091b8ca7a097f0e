"""Claiming a route: plain, grey and double routes, ferries, both kinds of locomotive, and countries."""

import pytest

from france.table import claiming, held, position


def can_claim(route, hand):
    return position(f"a-b {route}", hand=hand).can_claim("a-b")


def builds(route, hand, *steps):
    """Whether these steps use the whole hand, and build the route."""
    table = claiming(route, hand).play(*steps)
    return table.seats[0]["routes"] == ["a-b"] and not table.hand()


def test_a_claim_spends_cards_and_wagons_and_is_the_whole_turn():
    table = claiming("3 red", "4 red, blue").play("pay 3 red")
    assert (table.hand(), table.discards) == (held("red, blue"), held("3 red"))
    assert [part["wagons"] for part in table.seats] == [87, 90, 90]
    assert [part["routes"] for part in table.seats] == [["a-b"], [], []]
    assert (table.seat, table.claim) == (1, None)


def test_the_log_gives_a_routes_points_and_only_the_tickets_that_it_completes():
    table = position(
        "a-b 5 red", "b-c 1 red", hand="5 red", built={0: ["b-c"]}, tickets={0: ["b-c 1", "a-c 6", "a-d 9"]}
    )
    assert [event.message.text() for event in table.play("claim a-b", "pay 5 red").state.events] == [
        "Player 1 builds a – b with 5 red cards, for 9 points.",
        "You have completed your ticket a – c.",
    ]


def test_a_route_takes_cards_of_its_colour():
    assert can_claim("2 red", "2 red")
    assert not can_claim("2 red", "red, 2 blue")
    assert claiming("2 red", "2 red, 2 blue").moves() == ["pay 2 red"]


def test_a_grey_route_takes_any_one_colour():
    assert claiming("2 grey", "2 red, 2 blue, green").moves() == ["pay 2 blue", "pay 2 red"]
    assert not can_claim("2 grey", "red, blue")


@pytest.mark.parametrize(("wagons", "allowed"), [(2, False), (3, True)])
def test_a_route_needs_a_wagon_for_each_space(wagons, allowed):
    assert position("a-b 3 red", hand="3 red", wagons={0: wagons}).can_claim("a-b") == allowed


def test_a_route_need_not_touch_those_already_built():
    assert position("a-b 1 red", "c-d 1 red", built={0: ["c-d"]}, hand="red").can_claim("a-b")


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("owner", [0, 1])
def test_a_route_is_claimed_once(players, owner):
    assert not position("a-b 1 red", built={owner: ["a-b"]}, hand="red", players=players).can_claim("a-b")


def test_locomotives_replace_wagons_one_for_one():
    assert builds("3 red", "red, 2 locomotive", "pay 1 red", "pay 2 locomotive")
    assert builds("3 red", "3 locomotive", "pay 3 locomotive")
    assert not can_claim("3 red", "red, locomotive")


def test_a_player_may_keep_wagons_and_pay_locomotives():
    assert claiming("2 red", "2 red, 2 locomotive").moves() == ["pay 2 red", "pay 1 red", "pay 2 locomotive"]


@pytest.mark.parametrize("name", ["small", "borders", "big"])
def test_three_identical_cards_replace_a_locomotive_on_every_map(name):
    table = claiming("2 red", "red, 4 blue", map=name).play("pay 1 red", "trio blue")
    assert (table.hand(), table.discards) == (held("blue"), held("red, 3 blue"))
    assert table.seats[0]["routes"] == ["a-b"]


def test_the_three_cards_must_be_three_and_identical():
    assert not can_claim("1 red", "2 blue, 2 green, 2 white")


def test_several_trios_go_with_each_other_and_with_locomotives():
    steps = "pay 1 locomotive", "trio blue", "trio blue", "trio green"
    assert builds("4 red", "locomotive, 6 blue, 3 green", *steps)


def test_three_tgvs_are_one_locomotive_on_any_route():
    assert builds("1 red", "3 tgv", "trio tgv")
    assert not can_claim("1 red", "2 tgv")
    assert not can_claim("2 red", "5 tgv")
    assert builds("2 red", "6 tgv", "trio tgv", "trio tgv")
    assert builds("3 grey ferry=1", "2 red, 3 tgv", "pay 2 red", "trio tgv")


def test_a_trio_of_tgvs_mixes_with_locomotives_and_trios_but_not_with_a_tgv_played_as_one():
    assert builds("3 red", "locomotive, 3 blue, 3 tgv", "pay 1 locomotive", "trio blue", "trio tgv")
    assert not can_claim("5 red", "5 tgv")


def test_three_locomotives_are_not_spent_where_one_will_do():
    assert claiming("1 red", "3 locomotive").moves() == ["pay 1 locomotive"]


def test_a_tgv_pays_two_spaces_of_a_plain_route():
    assert builds("4 red", "2 red, tgv", "pay 2 red", "pay 1 tgv")
    assert builds("8 red", "4 tgv", "pay 4 tgv")
    assert not can_claim("4 red", "red, tgv")


def test_a_tgv_never_pays_one_space_of_a_plain_route():
    assert claiming("4 red", "4 tgv").moves() == ["pay 2 tgv"]


@pytest.mark.parametrize("route", ["2 red", "3 red", "3 red tunnel"])
def test_a_tgv_needs_a_route_of_four(route):
    assert not can_claim(route, "red, 2 tgv")


def test_no_overpaying_a_route_of_five_takes_two_tgvs_and_a_card_not_three_tgvs():
    assert not can_claim("5 red", "3 tgv")
    assert claiming("5 red", "red, 3 tgv").moves() == ["pay 1 red"]
    assert builds("5 red", "red, 2 tgv", "pay 1 red", "pay 2 tgv")


@pytest.mark.parametrize("ordinary", ["locomotive", "3 blue"])
def test_tgvs_never_mix_with_a_locomotive_or_a_trio(ordinary):
    assert not can_claim("5 red", f"2 tgv, {ordinary}")
    assert not can_claim("4 red tunnel", f"2 red, tgv, {ordinary}")


def test_a_ferry_takes_one_locomotive_for_each_symbol():
    assert not can_claim("4 grey ferry=2", "2 red, 2 blue, locomotive")
    assert not can_claim("4 grey ferry=2", "3 red, locomotive")
    assert claiming("4 grey ferry=2", "4 red, 2 locomotive").moves() == ["pay 2 red", "pay 1 red"]
    assert builds("4 grey ferry=2", "2 red, 2 locomotive", "pay 2 red", "pay 2 locomotive")


def test_a_ferry_may_take_more_locomotives_than_it_has_symbols():
    assert builds("3 grey ferry=1", "3 locomotive", "pay 3 locomotive")


def test_a_trio_pays_a_ferry_symbol_even_in_the_colour_of_the_wagons():
    assert builds("3 grey ferry=1", "2 red, 3 blue", "pay 2 red", "trio blue")
    assert builds("3 grey ferry=1", "5 red", "pay 2 red", "trio red")


def test_a_tgv_cannot_be_used_on_a_ferry():
    assert not can_claim("4 grey ferry=1", "2 red, 2 tgv")
    assert not can_claim("4 grey ferry=1", "red, locomotive, 2 tgv")


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7])
def test_nobody_takes_both_halves_of_a_double_route(players):
    table = position("a-b 1 red blue", players=players, hand="red, blue")
    assert table.moves("claim") == ["claim a-b:1", "claim a-b:2"]
    table.play("claim a-b:2", "pay 1 blue").draw_turns(players - 1)
    assert table.refusal("claim a-b:1") == "routes.both_halves"


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7])
def test_with_three_players_only_one_half_of_a_double_route_is_used(players):
    table = position("a-b 1 red blue", players=players, hands={0: "red", 1: "blue"})
    assert table.play("claim a-b:1", "pay 1 red").can_claim("a-b:2") == (players > 3)


ABROAD = "a-italy 1 red", "b-italy 1 red", "b-spain 1 red", "a-b 1 red"


def test_a_player_builds_one_route_into_each_country():
    table = position(*ABROAD, map="borders", hand="2 red").play("claim a-italy", "pay 1 red").draw_turns(2)
    assert table.moves("claim") == ["claim b-spain", "claim a-b"]
    assert table.refusal("claim b-italy") == "countries.one_route"


def test_a_rival_may_still_enter_that_country():
    assert position(*ABROAD, map="borders", hand="red", built={1: ["a-italy"]}).can_claim("b-italy")
