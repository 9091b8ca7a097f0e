"""The account of what the others did."""

import pytest

from express.table import play, table
from express.test_board import seated
from rotonde.app.screen import board_for
from rotonde.core.moves import Event
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words


def told(state, viewer=1, lang="en"):
    scene = scene_of(state.game, state.view(viewer), viewer, (), ["name"] * state.game.players)
    events = [event for event in state.events if event.visible_to(viewer)]
    return board_for(state.game, Words(lang)).account(scene, events)


def test_a_turn_is_one_sentence_with_a_mark_on_each_train_and_no_hidden_card():
    state = table("tank*2 coal dome wreck", trains=["coal"], phase="draw", discards="tank")
    play(state, "take", "train tank", "couple 2 tank", "couple 2 tank", "engine 2 wreck", "couple 1 coal")
    (deed,) = told(play(state, "discard dome"))
    assert (
        deed.text
        == "Player 1 picked up a tank car, laid 3 tank cars and a coal car, and discarded a dome car."
    )
    assert (deed.seat, len(deed.places), deed.is_grave) == (0, 2, False)


@pytest.mark.parametrize(
    ("moves", "loss"),
    [
        (["wreck 2", "accept"], "wrecked your train B: you lost 3 cars"),
        (["breakage 2", "accept"], "broke an auto carrier off your train B"),
        (["theft 2", "accept", "keep"], "stole an auto carrier from your train B"),
        (["derailment 1", "accept"], "derailed you, which costs you a turn"),
        (["swap 1", "accept", "exchange 1 2"], "took your train B’s locomotive, and left another"),
    ],
)
def test_what_was_taken_is_grave_for_its_victim_alone(moves, loss):
    state = play(
        table("wreck breakage theft derailment swap", "coal", "coal", trains=["tank", "1: auto*3"]), *moves
    )
    assert [deed.text for deed in told(state) if deed.is_grave] == [f"Player 1 {loss}."]
    assert not any(deed.is_grave or "you" in deed.text for deed in told(state, viewer=2))


def test_a_maintenance_car_that_is_used_up_is_a_loss_too():
    (deed,) = told(play(table("theft", trains=["1: auto*3"], crews=["", "office"]), "theft 1"))
    assert (deed.text, deed.is_grave) == (
        "Player 1 played a theft on you: you lost an office car to stop it.",
        True,
    )


def test_a_player_who_takes_the_blow_is_told_what_it_cost():
    state = table("wreck turntable", "coal", trains=["1: auto*3"], discards="tank")
    tab = seated(state, "human", "human").command("take-over").tap("card:turntable").tap("slot").tap("stock")
    tab.tap("card:wreck").tap("train:1").tap("confirm").command("take-over").tap("play:accept")
    assert "wrecked your train A: you lost 3 cars" in tab.text("account")


def test_an_event_that_was_stored_without_its_victim_is_told_as_in_the_log():
    state = table("tank")
    state.events = [Event("express.log.wrecked", {"train": 3, "n": 2})]
    assert [deed.text for deed in told(state)] == ["Train C is wrecked, with its 2 cars."]


def test_a_repaired_disaster_is_not_told_to_whoever_played_it():
    state = play(table("swap", "transfer", "coal", trains=["tank", "1: auto*3"]), "swap 1")
    state.play(next(move for move in state.moves() if move.verb == "repair"))
    assert ["engine swap" in deed.text for deed in told(state, viewer=2)] == [True, False]
    assert [deed.text for deed in told(state, viewer=0)] == [told(state, viewer=2)[1].text]
