"""The difficulty settings, and the two uses of the start tokens."""

import pytest

import rotonde
from convoi.table import BOARDS, DEPLOY_BLACK_GREY, EUROPE, GOODS, new_game, position

NUMBERS = list(range(2, 13))


def deliver(goods, already):
    """One more cube reaches Marseille in the game of ten goods."""
    train = {"grey1": EUROPE.last("lyon", "marseille")}
    table = position(
        train, cargo={"grey1": goods}, green=["marseille-lyon"], delivered={"marseille": already}, goods=10
    )
    return table.run("grey1", 1)


def with_tokens(table, *top_first):
    return table.edit(tokens=top_first[::-1], tokens_left=sorted(top_first))


@pytest.mark.parametrize(("board", "discs"), [("europe", 9), ("america", 10)])
def test_easier_game_has_one_more_green_disc(board, discs):
    greens = new_game(board=board, extra_green=True).greens
    assert len(greens) == discs
    assert set(greens) > set(new_game(board=board).greens)
    assert len(position(board=board, extra_green=True).greens) == discs


@pytest.mark.parametrize(("removed", "left"), [(0, 18), (1, 17), (3, 15), (5, 13), (17, 1)])
def test_fewer_or_more_instructions_may_be_removed(removed, left):
    assert new_game(removed=removed).instructions_left == left


@pytest.mark.parametrize("tokens", [8, 9, 10])
def test_larger_clock_starts_with_its_tokens_and_is_refilled_with_them_all(tokens):
    assert new_game(time_tokens=tokens).clock == tokens
    table = position({"grey1": "calais>paris:2"}, red=["paris-calais"], clock=1, time_tokens=tokens)
    assert table.run("grey1", 2).clock == tokens - 1


@pytest.mark.parametrize("option", [{"time_tokens": 6}, {"time_tokens": 11}, {"goods": 9}, {"removed": -1}])
def test_settings_outside_the_rulebook_are_refused(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        rotonde.game("convoi", **option)


@pytest.mark.parametrize("board", BOARDS)
def test_ten_goods_puts_three_cubes_in_each_city(board):
    assert new_game(board=board, goods=10).goods == dict.fromkeys(GOODS, 3)


def test_ten_goods_is_not_won_with_eight_or_nine():
    assert deliver("red", dict.fromkeys(GOODS, 2) | {"red": 1}).outcome is None
    assert deliver("red", dict.fromkeys(GOODS, 2)).outcome is None


def test_ten_goods_is_won_with_two_of_each_colour_and_any_two_more():
    assert deliver("green", dict.fromkeys(GOODS, 2) | {"red": 3}).outcome == ((10, 10), (0, 1), "delivered")


def test_ten_goods_has_no_room_for_a_third_extra_cube():
    table = deliver("yellow", {"red": 3, "blue": 3, "yellow": 2, "green": 1})
    assert (table.outcome, table.delivered["marseille"]["yellow"]) == (None, 2)
    assert (table.at("grey1"), table.goods["yellow"]) == ("depot", 1)


def test_extra_cubes_do_not_take_the_spaces_kept_for_a_colour():
    assert deliver("green", {"red": 3, "blue": 3, "yellow": 2, "green": 1}).outcome.reason == "delivered"


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_shuffled_starts_deal_each_number_to_one_start_space(board):
    deals = [new_game(seed, board=board.name, shuffled_starts=True).starts for seed in range(3)]
    assert all(sorted(deal) == sorted(board.starts) for deal in deals)
    assert len({tuple(deal) for deal in [board.starts, *deals]}) == 4


def test_shuffled_starts_hold_for_the_whole_game():
    table = new_game(shuffled_starts=True)
    starts = table.starts
    table.rolls(start=[6, 7, 8]).play("reveal", "start", "start", "start")
    assert [table.at(name) for name in table.trains] == starts[4:7]
    table.edit(pile=[DEPLOY_BLACK_GREY], instructions_left=1).rolls(start=[2])
    table.play("end", "reveal", "deploy brown", "start")
    assert (table.at("brown2"), table.starts) == (starts[0], starts)


def test_start_tokens_are_eleven_and_shuffled():
    piles = [new_game(seed, start_tokens=True).state.dump()["tokens"] for seed in (1, 2)]
    assert sorted(piles[0]) == sorted(piles[1]) == NUMBERS
    assert piles[0] != piles[1]


def test_first_three_tokens_place_black_brown_and_grey_and_are_shuffled_back():
    table = with_tokens(new_game(start_tokens=True), 12, 2, 6, 3, 4, 5, 7, 8, 9, 10, 11)
    assert len(table.play("reveal", "start", "start").tokens_left) == 9
    table.play("start")
    assert [table.at(name) for name in ("black1", "brown1", "grey1")] == ["genoa", "toulouse", "calais"]
    assert table.tokens_left == NUMBERS
    assert table.state.dump()["tokens"] != NUMBERS


def test_start_token_is_drawn_after_the_colour_is_chosen_and_set_aside():
    table = with_tokens(position(reveal=DEPLOY_BLACK_GREY, start_tokens=True), 6, 9, 3)
    assert table.play("reveal", "deploy grey").tokens_left == [3, 6, 9]
    assert (table.play("start").at("grey1"), table.tokens_left) == ("calais", [3, 9])


def test_start_token_of_a_taken_space_costs_two_tokens():
    table = with_tokens(position({"brown1": "calais"}, reveal=DEPLOY_BLACK_GREY, start_tokens=True), 6, 9)
    table.play("reveal", "deploy grey", "start")
    assert (table.at("grey1"), table.clock, table.tokens_left) == ("depot", 5, [9])


def test_start_tokens_are_shuffled_again_when_none_is_left():
    table = with_tokens(position(reveal=DEPLOY_BLACK_GREY, start_tokens=True), 6)
    table.play("reveal", "deploy brown", "start")
    assert (table.at("brown1"), table.tokens_left) == ("calais", NUMBERS)


def test_start_tokens_name_the_shuffled_spaces_when_both_variants_are_played():
    table = with_tokens(position(reveal=DEPLOY_BLACK_GREY, start_tokens=True, shuffled_starts=True), 2, 9)
    assert table.play("reveal", "deploy brown", "start").at("brown1") == table.starts[0]
