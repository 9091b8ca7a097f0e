"""The bots, and the answers to routine choices."""

from collections import Counter

import pytest

import rotonde
from express01.table import table
from playing import positions
from rotonde.bots import arena
from rotonde.games.express01 import routine

#: Whoever takes one more pile of one card makes the round the last.
TWO_PILES = "610, 620"


def turn(game, level="normal"):
    """The bot's moves, until the turn passes."""
    bot, seat, moves = rotonde.bot(level, seed=1), game.turn, []
    while game.seat is not None and game.turn == seat and not {"end", "swap"} & {m.split()[0] for m in moves}:
        moves.append(str(bot.choose(game.state)))
        game.play(moves[-1])
    return moves


def win_rate(games, *levels, **options):
    game = rotonde.game("express01", players=len(levels), **options)
    results = arena.play_all(game, arena.schedule(game, levels, games, 1000))
    return arena.summarise(game, results)["bots"][levels[0]]["win_rate"]


def test_the_routine_payment_is_the_black_engine_unless_it_would_score():
    game = table("red", "cash", engine=0).play("buy red R")
    assert str(routine.payment(game.state)) == "pay engine"
    game = table("red", "cash", engine=0, last_round="piles").play("buy red R")
    assert str(routine.payment(game.state)) == "pay cash"


def test_the_routine_payment_keeps_shares_and_stations():
    game = table("red", "R1, 532, cash, B").play("buy red R")
    assert str(routine.payment(game.state)) == "pay cash"


def test_the_routine_pile_is_the_tallest():
    assert str(routine.pile(table("red white", shares=["2 R"]).play("run red").state)) == "take through1"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_builds_a_station_of_the_company_that_it_owns(level):
    game = table("white blue o", "cash", shares=["6 B", "3 R"], last_round="piles", turn=0)
    turn(game, level)
    assert game.state.stations == [0, 2, 0, 0]


def test_it_lays_links_to_reach_a_town():
    game = table("blue . . o", "2 cash", shares=["6 B"], last_round="piles", edges="we")
    turn(game)
    assert game.state.stations[1] == 2


def test_it_buys_first_and_builds_then_to_raise_the_price():
    game = table("blue o", "5 cash", last_round="piles", edges="we")
    assert [move.split()[0] for move in turn(game) if move[:2] == "bu"] == ["buy"] * 4 + ["build"]


def test_it_upgrades_a_rivals_station_away():
    game = table("white listed", "cash", shares=["", "6 R"], last_round="piles")
    turn(game)
    assert game.state.stations[0] == 0


def test_it_runs_the_company_that_pays_it_more_than_its_rivals():
    game = table("red blue white white+1", shares=["R, 3 B", "5 R, B"], edges="we")
    assert turn(game)[0] == "run blue"


def test_it_does_not_run_a_train_for_a_rival():
    game = table("red white white+1 white+1", shares=["R", "5 R"], edges="we", last_round="piles")
    assert "run red" not in turn(game)


@pytest.mark.parametrize(("theirs", "ending"), [("", "piles"), ("20 cash", None)])
def test_it_exhausts_the_small_piles_only_if_that_wins(theirs, ending):
    game = table("red white", TWO_PILES, theirs, shares=["2 R"]).play("run red")
    turn(game)
    assert game.last_round == ending


def test_when_behind_it_fills_a_small_pile_again():
    game = table("red", f"{TWO_PILES}, cash", "20 cash").play("buy red R")
    assert str(rotonde.bot("normal").choose(game.state)) in ("pay 610", "pay 620")


@pytest.mark.parametrize(("last_round", "answer"), [(None, "declare"), ("piles", "decline")])
def test_it_keeps_the_black_engine_only_for_its_points(last_round, answer):
    game = table("red white", shares=["2 R"], engine=1, last_round=last_round).play("run red")
    assert str(rotonde.bot("normal").choose(game.state)) == answer


def test_normal_beats_random_play():
    assert win_rate(4, "normal", "random") == 1


@pytest.mark.slow
def test_normal_uses_every_kind_of_action():
    used = Counter()
    for seed in range(1000, 1005):
        *_, state = positions(rotonde.game("express01", length="long"), seed, "normal")
        used.update(event.key.removeprefix("express01.log.") for event in state.events)
    assert {"built", "upgraded", "bought", "forced", "ran", "swapped", "declared", "paid_engine"} <= set(used)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert win_rate(200, "normal", "random") >= 0.9
    assert win_rate(60, "normal", "easy") >= 0.7
    assert win_rate(100, "easy", "random") >= 0.7
