"""The strong bot: what it finds, and the reasons that it gives."""

import random

import pytest

import rotonde
from express01.table import Table, arranged, table
from rotonde.bots.search import tried
from rotonde.core.messages import PLACEHOLDER, catalogue
from rotonde.core.moves import Move
from rotonde.games.express01.bot import STRATEGY
from rotonde.tools import express01_selfplay

#: Seat 0 has the last turn of the game.
LAST_TURN = {"order": [1, 0], "turn": 0, "last_round": "piles"}
#: Whoever takes one more pile of one card makes the round the last.
TWO_PILES = "610, 620"


def turn(game):
    """The bot's moves, in every seat, until the turn is over."""
    bot, moves = rotonde.bot("strong", seed=1), []
    while not moves or moves[-1].split()[0] not in ("end", "swap"):
        moves.append(str(bot.choose(game.state)))
        game.play(moves[-1])
    return moves


def reason(game, line):
    return STRATEGY.reason(game.state, tuple(map(Move.parse, line.split(",")))).text()


def test_it_buys_a_rivals_shares_by_force_and_then_raises_their_price():
    game = table("blue o", "6 cash", shares=["", "6 B"], edges="we", **LAST_TURN)
    turn(game)
    assert game.state.stations[1] == 2
    assert [len(game.held(seat)) for seat in (0, 1)] == [5, 1]


def test_it_lays_a_link_early_to_have_it_free():
    game = table("o . blue . o", "3 cash", shares=["6 B"], edges="we", **LAST_TURN)
    turn(game)
    assert game.state.stations[1] == 3


def test_it_upgrades_a_station_twice_to_take_it_from_a_rival():
    """In the real box, only a card of level 3 takes a central station from its company."""
    seats = [{"hand": 2}, {"built": {"013": "601"}, "shares": "red " * 6, "hand": 0}]
    last = Table(arranged({"options": {"players": 2}, "seats": seats}, order=[1, 0], seat=0, last_round=True))
    turn(last)
    assert last.map["013"]["card"] == "665"


@pytest.mark.parametrize(("theirs", "ended"), [("", "bases"), ("20 cash", None)])
def test_it_ends_the_game_with_idle_links_only_if_that_wins(theirs, ended):
    game = table(f"red {'ew ' * 9}. .", "3 cash", theirs, shares=["6 R"], order=[1, 0], turn=0, edges="we")
    turn(game)
    assert game.ended == ended


@pytest.mark.parametrize(("theirs", "ended"), [("", "piles"), ("20 cash", None)])
def test_it_exhausts_the_small_piles_only_if_that_wins(theirs, ended):
    game = table("red white", TWO_PILES, theirs, shares=["2 R"], order=[1, 0], turn=0).play("run red")
    turn(game)
    assert game.ended == ended


def test_it_takes_the_card_that_would_turn_its_station_into_anothers():
    game = table("listed white", "", "cash", shares=["6 R"], edges="nsew").play("run red")
    assert reason(game, "take through2").startswith("This card is a blue through station. While you hold it")
    turn(game)
    assert "531" in game.numbers(game.seats[0]["hand"])


def test_the_reason_for_a_train_counts_the_cards():
    game = table("red white+1 white+1", shares=["2 R", "R"])
    assert reason(game, "run red") == "Red’s train pays 5 cards, of which 4 come to you."


def test_the_reason_for_building_gives_the_price_and_the_shares():
    game = table("blue o", "2 cash", shares=["2 B"])
    line = "buy blue B, pay cash, build b1, lay blue, pay cash, end"
    assert (
        reason(game, line) == "This turn takes Blue from 1 to 2 stations, and you will hold 3 of its shares."
    )


def test_the_reason_for_an_upgrade_names_the_rival_who_loses_by_it():
    game = table("listed", "cash", shares=["", "4 R"])
    assert reason(game, "build a1, lay 531").endswith(
        "Red from 1 to 0 stations, and Player 2 holds 4 of its shares."
    )


def test_the_leader_has_the_better_chance_in_the_last_round():
    ahead, behind = STRATEGY.win_probabilities(
        table("red", "", "cash", shares=["6 R, 2 R1, R2"], **LAST_TURN).state
    )
    assert ahead > 0.75 > 0.25 > behind


@pytest.mark.parametrize("options", [{"players": 2}, {"players": 3, "map": "usa"}])
def test_any_move_has_a_reason_and_can_be_played_on_from(options):
    dice, state, verbs = random.Random(1), rotonde.game("express01", **options).start(1), set()
    while state.seat is not None:
        move = dice.choice(state.moves())
        key, args = STRATEGY.reason(state, (move,))
        assert {
            found[1] for text in catalogue("express01")[key] for found in PLACEHOLDER.finditer(text)
        } <= set(args)
        if move.verb not in verbs or dice.random() < 0.05:
            verbs.add(move.verb)
            after = tried(STRATEGY, state, (move,), 0)
            assert after.seat is None or STRATEGY.is_settled(after, state)
        state.play(move)
    assert {"bid", "build", "lay", "pay", "buy", "run", "take", "swap", "end"} <= verbs


def test_it_goes_on_from_a_town_that_was_chosen_while_a_link_was_free():
    game = table("o . blue . o", "3 cash", shares=["6 B"], edges="we", **LAST_TURN)
    game.play("build b1, lay ew, pay cash, build a1")
    assert turn(game)[0] == "lay blue"


def test_a_game_of_self_play_replays_to_its_outcome():
    game = rotonde.game("express01", players=2)
    result, state = express01_selfplay.play(game, 1_000_000), game.start(1_000_000)
    for move in result.moves:
        state.play(move)
    assert state.outcome() == result.outcome
