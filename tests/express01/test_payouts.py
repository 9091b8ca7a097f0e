"""Action C: who may run a train, and who gets its bonus."""

import pytest

from express01.table import Table, table

#: Three stations and one additional point, on five cards.
BONUS_OF_FOUR = "red ew white ew white+1"


def test_the_printed_example_holdings_of_1_2_2_and_a_bonus_of_4_pay_1_2_1():
    peter, martina, philipp = range(3)
    game = table(BONUS_OF_FOUR, shares=["R", "2 R", "2 R"]).play("run red")
    assert game.take_all() == [peter, martina, philipp, martina]
    assert game.hand_sizes() == [1, 2, 1]
    assert game.seat == peter


def test_the_printed_example_the_third_player_runs_and_the_order_is_3_4_1_2_3():
    order = [2, 0, 3, 1]
    game = table("red white white+1 white", shares=["R", "R", "2 R", "2 R"], order=order, turn=order[2])
    assert [order.index(seat) + 1 for seat in game.play("run red").take_all()] == [3, 4, 1, 2, 3]


def test_the_player_needs_a_share_and_the_company_a_station():
    game = table("red blue", "B", shares=["R, G", "B"])
    assert game.offered("run") == ["run red"]
    assert game.refusal("run blue") == "payout.no_share"
    assert game.refusal("run green") == "payout.no_station"


@pytest.mark.parametrize(("theirs", "bonus"), [("", 0), ("R", 0), ("2 R", 2), ("3 R", 2), ("4 R", 4)])
def test_the_train_crosses_one_card_for_each_share_that_any_player_holds(theirs, bonus):
    game = table(BONUS_OF_FOUR, "R1", "R2", shares=["R", f"{theirs}, 3 B"]).play("run red")
    assert len(game.take_all()) == bonus


def test_a_player_with_no_share_gets_nothing():
    game = table("red white white", shares=["R", "3 B", "2 R"]).play("run red")
    assert game.take_all() == [0, 2, 2]


def test_the_surplus_goes_to_the_active_player_once_all_are_paid():
    game = table("white+1 red white+1", shares=["2 R", "R"], turn=1).play("run red")
    assert game.take_all() == [1, 0, 0, 1, 1]


def test_a_small_bonus_leaves_some_shareholders_unpaid():
    assert table("red white", shares=["R", "R", "4 R"]).play("run red").take_all() == [0, 1]


def test_each_card_is_the_top_of_a_pile_that_its_receiver_chooses():
    game = table("red white", shares=["R", "R"]).play("run red")
    piles = game.piles
    assert game.refusal("end") == game.refusal("decline") == "payout.take"
    assert game.refusal("take link4") == "payout.no_pile"
    game.play("take central3")
    assert game.refusal("take central3") == "payout.empty"
    game.play("take through2")
    assert [part["hand"] for part in game.seats] == [piles["central3"], piles["through2"][:1]]


def test_with_no_route_there_is_no_bonus_and_the_order_may_still_change():
    game = table("red ew", shares=["3 R"]).play("run red")
    assert (game.log(), game.offered()) == (["no_route"], ["swap p2", "end"])


def test_a_payout_stops_when_every_pile_is_empty():
    game = table("red white white", shares=["R", "2 R"])
    position = game.state.dump()
    last = position["piles"]["link1"].pop()
    position["seats"][1]["hand"] = [card for pile in position["piles"].values() for card in pile]
    position["piles"] = {name: [last] if name == "link1" else [] for name in position["piles"]}
    game = Table(game.state.game.load(position)).play("run red")
    assert game.take_all() == [0]
    assert "end" in game.offered()
