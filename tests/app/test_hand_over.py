"""On a shared device, a hand is seen by its holder alone."""

import json
import random
import re

import pytest

import rotonde
from playing import Tab
from rotonde.core import record as records
from rotonde.core.history import History
from rotonde.games import registry

SECRETIVE = [game_id for game_id in rotonde.GAMES if registry.game_type(game_id).has_secrets]


def is_handing_over(tab):
    return "hand-over" in tab.parts["curtain"]


def at(game, seed, is_there):
    """A table of people, at the first position of a game between bots that suits."""
    history, bot = History(game, seed), rotonde.bot("random", seed)
    while not is_there(history.state):
        history.play(bot.choose(history.state))
    record = records.Record(history, ("human",) * game.players)
    return Tab(f"#/play/{game.id}?save=x", records.write(record))


@pytest.mark.parametrize("game_id", SECRETIVE)
def test_a_hand_over_holds_no_more_than_a_tab_that_never_saw_a_hand(game_id):
    seats = ",".join(["human"] * rotonde.game(game_id).players)
    tab, dice, met = Tab(f"#/play/{game_id}?seed=2&seats={seats}", paced=True).settle(), random.Random(2), 0
    for _ in range(120):
        if is_handing_over(tab):
            met += 1
            fresh = Tab(f"#/play/{game_id}?save=x", tab.record, paced=True)
            assert {name: part for name, part in tab.parts.items() if part} == {
                name: part for name, part in fresh.parts.items() if part
            }
        if "take-over" in tab.found("data-command"):
            tab.command("take-over")
        elif dice.random() < 0.1:
            tab.command(dice.choice(["describe", "compose"]))
        elif actions := tab.found("data-action"):
            answers = tab.found("data-action", "choices")
            tab.tap(answers[-1] if answers and dice.random() < 0.5 else dice.choice(actions))
    assert met >= 2


def test_a_hand_that_stays_up_after_its_turn_is_under_its_holders_name():
    tab = Tab("#/play/hellrail?seed=1&seats=human,human").settle().command("take-over")
    holder = tab.text("status")[2:10]
    tab.tap(re.search(r'data-action="([^"]*)"[^>]*>(<[^>]*>)*Fan the flames', tab.parts["choices"])[1])
    tab.tap(tab.found("data-action", "choices")[0])
    assert "Hide my hand" in tab.text("choices")
    rival = {"Player 1": "Player 2", "Player 2": "Player 1"}[holder]
    assert (
        tab.text("status")[2:]
        == f"{holder} These are your cards. Hide them, then pass the device to {rival}."
    )
    tab.command("take-over")
    assert f"Pass the device to {rival}." in tab.text("curtain")
    assert tab.reply["announce"] == f"Pass the device to {rival}."


@pytest.mark.parametrize("seed", [2, 4], ids=["second deals", "first deals"])
def test_a_new_deal_begins_with_a_hand_over_whoever_plays_first(seed):
    tab = at(rotonde.game("express"), seed, lambda state: state.dump()["phase"] == "scored")
    assert not is_handing_over(tab)
    while json.loads(tab.record)["position"]["phase"] == "scored":
        tab.tap(tab.found("data-action", "choices")[0])
    assert is_handing_over(tab)
    assert not tab.found("data-action")
