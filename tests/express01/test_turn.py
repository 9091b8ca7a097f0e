"""The three pairs of actions, and the turn order."""

import pytest

from express01.table import table

BUILD, BUY = "build c1, lay white, pay cash", "buy red R, pay cash"


def rich(**fields):
    return table("red white o o", "9 cash", "", "", shares=["R"], **fields)


def test_a_turn_may_begin_with_any_action_or_with_none():
    game = rich()
    assert game.verbs() == {"build", "buy", "run", "swap", "end"}
    assert game.play("end").seat == 1
    assert game.log() == ["passed"]


def test_after_building_and_buying_there_is_no_more_building():
    game = rich().play(BUILD)
    assert game.verbs() == {"build", "buy", "end"}
    assert game.play(BUY).verbs() == {"buy", "end"}
    assert game.refusal("build d1") == "turn.pairs"


def test_after_buying_and_building_there_is_no_more_buying():
    game = rich().play(BUY)
    assert game.verbs() == {"build", "buy", "end"}
    assert game.play(BUILD).verbs() == {"build", "end"}
    assert game.refusal("buy red R") == "turn.pairs"


@pytest.mark.parametrize("first", [BUILD, BUY])
@pytest.mark.parametrize("second", ["run red", "swap p2"])
def test_the_pairs_do_not_mix(first, second):
    assert rich().play(first).refusal(second) == "turn.pairs"


def test_a_payout_is_followed_only_by_a_change_of_order():
    game = rich().play("run red")
    game.take_all()
    assert game.offered() == ["swap p2", "swap p3", "end"]
    assert game.refusal("run red") == "payout.once"
    assert game.refusal("build c1") == game.refusal("buy red R") == "turn.pairs"


def test_players_play_in_the_order_of_their_cards():
    game = rich(order=[2, 0, 1], turn=2)
    assert [game.play("end").seat for _ in range(4)] == [0, 1, 2, 0]
    assert game.round == 2


def test_taking_a_higher_card_gives_no_second_turn():
    game = rich().play("swap p3")
    assert (game.order, game.seat) == ([2, 1, 0], 2)
    assert [game.play("end").seat for _ in range(2)] == [1, 2]
    assert game.round == 2


def test_a_player_who_has_played_and_is_given_a_higher_card_does_not_play_again():
    game = rich(turn=1).play("swap p1")
    assert (game.order, game.seat) == ([1, 0, 2], 2)
    assert (game.play("end").seat, game.round) == (1, 2)


def test_changing_the_order_is_free_and_needs_another_player():
    game = rich()
    assert game.refusal("swap p1") == game.refusal("swap p4") == "order.other"
    assert game.play("swap p2").hand_sizes() == [9, 0, 0]


@pytest.mark.parametrize("move", ["bid 201", "lay red", "pay cash", "take link1", "declare", "decline"])
def test_a_step_of_another_action_is_refused(move):
    assert rich().refusal(move) == f"turn.not_now.{move.split()[0]}"


def test_a_card_laid_is_one_decision_to_undo():
    game = rich()
    assert [game.play(move).state.is_mid_action() for move in BUILD.split(",")] == [True, True, False]
