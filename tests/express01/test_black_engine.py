"""Government aid, and the four uses of the Black Engine."""

from express01.table import table

EVERY_RED = "6 R, 2 R1, R2"


def next_round(game):
    for _ in game.seats:
        game.play("end")
    return game


def test_the_lowest_capital_gets_the_aid():
    assert next_round(table("red red", "3 cash", "cash", "2 cash", shares=["", "R"])).engine == 2


def test_of_equal_capitals_the_lowest_turn_order_card_gets_it():
    assert next_round(table("red", "cash", "cash", "2 cash", order=[2, 1, 0], turn=2)).engine == 1


def test_the_holders_two_points_count_before_it_is_given_anew():
    assert next_round(table("red", "2 cash", "3 cash", engine=0)).engine == 1
    assert next_round(table("red", "2 cash", "5 cash", engine=0)).engine == 0


def test_it_protects_its_holders_shares():
    game = table("red", "cash", shares=["", EVERY_RED], engine=1)
    assert game.refusal("buy red R from p2") == "engine.protects"


def test_it_pays_like_one_card_and_then_belongs_to_nobody():
    game = table("red red", "cash", engine=0).play("buy red R, pay engine")
    assert (game.engine, game.offered()) == (None, ["pay cash"])
    assert game.play("pay cash").held() == ["R"]


def test_it_pays_for_building():
    game = table("red . .", engine=0).play("build b1, lay ew, pay engine, build c1, lay ew")
    assert (len(game.map), game.engine) == (3, None)


def test_only_its_holder_pays_with_it():
    assert table("red", "cash", engine=1).play("buy red R").refusal("pay engine") == "engine.not_held"


def test_spent_on_a_forced_purchase_it_is_set_aside_and_not_given():
    game = table("red", shares=["", EVERY_RED], engine=0).play("buy red R from p2, pay engine")
    assert (game.engine, game.hand_sizes(), game.held()) == (None, [0, 0], ["R"])


def test_it_serves_as_a_share_in_another_players_payout_declared_before_any_card_is_taken():
    game = table("red white white", shares=["3 R", ""], engine=1).play("run red")
    assert (game.seat, game.offered()) == (1, ["declare", "decline"])
    assert game.refusal("take link1") == "engine.answer"
    assert game.play("declare").take_all() == [0, 1, 0]
    assert game.engine is None


def test_declined_it_is_kept():
    game = table("red white white", shares=["3 R", ""], engine=1).play("run red, decline")
    assert (game.take_all(), game.engine) == ([0, 0, 0], 1)


def test_it_serves_as_one_more_share_in_its_holders_own_payout():
    game = table("red white white", shares=["R", "3 R"], engine=0).play("run red, declare")
    assert game.take_all() == [0, 1, 0]


def test_it_does_not_lengthen_the_route():
    game = table("red white white", shares=["2 R", ""], engine=1).play("run red, declare")
    assert game.take_all() == [0, 1]


def test_it_does_not_select_a_company():
    assert table("red white", shares=["", "2 R"], engine=0).refusal("run red") == "payout.no_share"


def test_its_holder_is_not_asked_if_it_would_bring_no_card():
    game = table("red white", shares=["R", "R", ""], engine=2).play("run red")
    assert (game.take_all(), game.engine) == ([0, 1], 2)
