"""Action B: buying shares from the piles, and by force."""

import pytest

from express01.table import table

#: Every red share but the six of level 3.
OTHER_REDS = "2 R1, R2"


def test_the_printed_example_three_red_stations_make_a_share_cost_three_cards():
    game = table("red red white blue red", "4 cash").play("buy red R, pay cash, pay cash")
    assert game.held() == []
    assert game.play("pay cash").held() == ["R"]
    assert game.hand_sizes() == [1, 0]


def test_a_share_that_cannot_be_paid_for_is_not_offered():
    assert table("red red red", "2 cash").refusal("buy red R") == "shares.cost"


def test_a_company_needs_a_station():
    assert table("red white", "cash").refusal("buy blue B") == "shares.no_station"


def test_both_stations_of_a_double_count():
    assert table("331", "cash").refusal("buy red R") == "shares.cost"
    assert table("331", "2 cash").play("buy red R").bill["owed"] == 2


def test_a_share_of_any_level_is_one_share():
    game = table("red", "3 cash")
    assert game.offered("buy") == ["buy red R1", "buy red R2", "buy red R"]
    assert game.refusal("buy red B") == game.refusal("buy red cash") == "shares.no_card"


def test_several_shares_of_several_companies_are_bought_in_one_turn():
    game = table("red blue", "3 cash").play("buy red R, pay cash, buy blue B, pay cash, buy red R2, pay cash")
    assert sorted(game.held()) == ["B", "R", "R2"]


def test_the_price_is_that_of_the_moment():
    game = table("red o", "4 cash").play("build b1, lay red, pay cash, buy red R")
    assert game.bill["owed"] == 2


def test_the_card_just_paid_can_be_bought():
    game = table("red red", "R2, cash").play("buy red R2")
    assert game.offered() == ["pay R2"]
    assert game.play("pay R2, pay cash").held() == ["R2"]
    assert game.hand_sizes()[0] == 0


def test_a_share_in_another_hand_is_not_for_sale():
    game = table("red", "cash", f"6 R, {OTHER_REDS}")
    assert "buy" not in game.verbs()
    assert game.refusal("buy red R") == "shares.not_in_pile"
    assert game.refusal("buy red R from p2") == "shares.not_held"


@pytest.mark.parametrize("others", ["6 R, 2 R1", "6 R, R1, R2", f"5 R, {OTHER_REDS}"])
def test_nobody_is_made_to_sell_while_any_pile_holds_a_share(others):
    assert table("red", "cash", shares=["", others]).refusal("buy red R from p2") == "shares.pile_first"


def test_a_forced_purchase_pays_the_seller_whom_the_buyer_chooses():
    game = table("red red", "3 cash", "", "", shares=["", "6 R", OTHER_REDS])
    assert game.offered("buy") == ["buy red R from p2", "buy red R1 from p3", "buy red R2 from p3"]
    piles, paid = game.piles, game.seats[0]["hand"][:2]
    game.play("buy red R2 from p3, pay cash, pay cash")
    assert (game.held(0), game.held(2)) == (["R2"], ["R1", "R1"])
    assert (game.seats[2]["hand"], game.piles) == (paid, piles)


def test_the_piles_are_looked_at_before_the_payment():
    game = table("red", "R2", shares=["", "6 R, 2 R1"]).play("buy red R from p2, pay R2")
    assert (game.held(), game.seats[1]["hand"]) == (["R"], ["R2"])


def test_a_share_paid_into_a_pile_stops_forced_purchases():
    game = table("red o", "R2, cash", shares=["", "6 R, 2 R1"]).play("build b1, lay white, pay R2")
    assert game.offered("buy") == ["buy red R2"]


def test_the_seller_is_another_player():
    game = table("red", "cash", shares=["6 R", OTHER_REDS])
    assert game.refusal("buy red R from p1") == game.refusal("buy red R from p9") == "shares.seller"
    assert game.refusal("buy pink R") == "shares.unknown"
