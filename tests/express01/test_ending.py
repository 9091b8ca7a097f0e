"""Capital, the conditions that end a game, and the winner."""

import pytest

from express01.table import table
from rotonde.games.express01.rules import capital

#: Piles of one card each.
SMALL = ("610", "620", "630", "461")


def finished(*args, **fields):
    game = table(*args, last_round="piles", **fields)
    for _ in game.seats:
        game.play("end")
    return game.state.outcome()


def test_the_printed_example_a_capital_of_12():
    game = table("red ew red", "5 cash", shares=["2 R"], bases=["a1 b1"], engine=0)
    assert capital.capital(game.state, 0) == (5, 4, 1, 2)
    assert capital.totals(game.state)[0] == 12


def test_the_printed_final_example_adds_up_to_26():
    picture = "red ew red ew red blue blue"
    outcome = finished(picture, "10 cash", shares=["2 R, 3 B, Y"], bases=["a1 b1 c1 d1"], engine=0)
    assert outcome.scores[0] == 10 + 6 + 6 + 0 + 2 + 2 == 26


@pytest.mark.parametrize(
    ("bases", "pairs"), [("a1 b1 c1", 0), ("d1 e1", 0), ("a1 b1 c1 d1", 1), ("a1 b1 d1 e1", 2)]
)
def test_a_pair_is_a_link_and_a_station_among_the_base_cards(bases, pairs):
    assert finished("white white white ew ew", shares=["R"], bases=[bases]).scores[0] == pairs


def test_a_share_in_the_hand_is_only_a_card():
    assert finished("red red red", "R").scores[0] == 1


def test_the_greatest_capital_wins_then_the_most_shares_and_else_the_win_is_shared():
    assert finished("red", "3 cash", "", shares=["", "2 R"]).winners == (0,)
    assert finished("red", "2 cash", "cash", shares=["", "R"]).winners == (1,)
    assert finished("red", "2 cash", "2 cash", "cash", shares=["G", "B"]).winners == (0, 1)


@pytest.mark.parametrize(("length", "limit"), [("short", 12), ("long", 24)])
def test_so_many_upgraded_base_cards_make_the_round_the_last(length, limit):
    game = table("red " * (limit - 2) + "o o", "cash", "cash", "", length=length)
    sites = [site.number for site in game.state.game.chart.sites]
    assert game.play(f"build {sites[-2]}, lay blue, pay cash, end").last_round is None
    assert game.play(f"build {sites[-1]}, lay blue, pay cash, end").last_round == "bases"
    assert game.seat == 2, "the round is played to its end"
    assert game.play("end").state.outcome().reason == "bases"
    assert "aid" not in game.log()


def test_upgrading_a_development_card_does_not_count():
    assert table("red " * 11, "cash").play("build a1, lay 532, pay cash, end").last_round is None


@pytest.mark.parametrize(("length", "limit"), [("short", 3), ("long", 4)])
@pytest.mark.parametrize(("pile", "ends"), [("through3", "piles"), ("link1", None)])
def test_so_many_exhausted_piles_make_the_round_the_last(length, limit, pile, ends):
    game = table("red white", ", ".join(SMALL[: limit - 1]), shares=["2 R"], length=length)
    assert game.play(f"run red, take {pile}, take link1").last_round == ends
    assert game.play("end, end").ended == ends


def test_a_condition_stays_met_if_a_pile_fills_again():
    game = table("red white", "610", "620", shares=["2 R"]).play("run red, take central3, take link1, end")
    assert game.play("buy red R, pay 620, end").ended == "piles"


def test_the_conditions_are_checked_between_the_two_actions_of_a_turn():
    game = table("532", "610, 620, cash").play("build a1, lay 561, pay cash, buy red R, pay 610, end, end")
    assert game.ended == "piles"


def test_the_conditions_are_not_checked_within_an_action():
    game = table("532 o", "610, 620, cash").play("build a1, lay 561, pay cash, build b1, lay red, pay 610")
    assert game.play("end, end").ended is None


def test_two_rounds_in_which_no_card_moved_end_the_game():
    game = table("red", "cash").play("end, end, swap p2, end, end")
    assert game.ended is None
    assert game.play("end").state.outcome().reason == "stalled"


def test_any_card_that_moves_starts_that_count_again():
    game = table("red", "cash").play("end, end, end, end, buy red R, pay cash, end, end, end, end, end")
    assert game.ended is None
    assert game.play("end").ended == "stalled"
