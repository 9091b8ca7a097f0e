"""The table, for any game: seats, secrets, undo and hints."""

import re

import pytest

from playing import Tab

pytestmark = pytest.mark.usefixtures("with_toy")


def first_choice(tab):
    return tab.tap(tab.found("data-action", "choices")[0])


def hand_on_screen(tab):
    return [int(card) for card in tab.text("hand").split()]


def test_a_shared_device_shows_no_hand_until_its_holder_takes_over():
    tab = Tab("#/play/toy?seed=1&seats=human,human")
    for seat in (0, 1):
        assert f"Pass the device to Player {seat + 1}." in tab.text("curtain")
        assert (hand_on_screen(tab), tab.found("data-action")) == ([], [])
        assert "toy.drew" not in tab.text("log").lower() + tab.reply["announce"].lower()
        tab.command("take-over")
        assert hand_on_screen(tab) == tab.saved["position"]["hands"][seat]
        assert not tab.parts["curtain"]
        # The turn ends on a draw, which its player sees before the hand is hidden.
        assert hand_on_screen(first_choice(tab)) == tab.saved["position"]["hands"][seat]
        tab.command("take-over")


def test_a_person_among_bots_keeps_the_screen_and_sees_only_their_own_draws():
    tab = Tab("#/play/toy?seed=1&seats=normal,human,easy,random").settle()
    while tab.state != "over":
        assert not tab.parts["curtain"]
        assert hand_on_screen(tab) == tab.saved["position"]["hands"][1]
        first_choice(tab)
    draws = [seen_by for key, _, seen_by, _ in tab.saved["log"] if key == "toy.drew"]
    assert tab.text("log").count("Toy.drew") == draws.count([1]) == 2


def test_a_question_with_one_answer_is_still_asked_if_skipping_it_would_tell_a_secret():
    tab = Tab("#/play/toy?seed=1&seats=normal,human").settle()
    assert 1 not in hand_on_screen(tab)
    assert tab.found("data-action") == ["play:allow"]


def test_a_table_of_bots_is_watched_to_its_end_with_no_hand_shown():
    tab = Tab("#/play/toy?seed=1&seats=normal,random").settle()
    assert (tab.state, hand_on_screen(tab)) == ("over", [])
    assert "undo" not in tab.found("data-command")


def test_undo_is_free_until_something_is_revealed():
    tab = Tab("#/play/toy?seed=1&seats=normal,human").settle()
    before = tab.saved
    tab.tap("play:allow").command("undo")
    assert tab.saved == before
    assert tab.found("data-action") == ["play:allow"]


def test_against_bots_undo_may_cross_a_reveal_and_marks_the_game_as_practice():
    tab = Tab("#/play/toy?seed=1&seats=human,normal")
    opening = tab.saved
    first_choice(tab).command("undo")
    assert "marked as practice" in tab.text("remark")
    assert tab.saved["moves"]
    tab.command("undo-anyway")
    assert tab.saved == opening | {"practice": True}
    assert "Practice" in Tab("#/play/toy?save=x", tab.record).text("tools")


@pytest.mark.parametrize(
    ("seats", "allowed"), [("human,human,normal,normal", False), ("human,normal,human,normal", True)]
)
def test_people_may_practise_only_as_partners(seats, allowed):
    tab = first_choice(Tab(f"#/play/toy?seed=1&seats={seats}").command("take-over"))
    tab.command("undo-anyway")
    assert (not tab.saved["moves"], tab.saved["practice"]) == (allowed, allowed)
    assert ("With rivals at the table" in tab.text("remark")) != allowed


def test_undo_before_any_decision_says_so():
    assert "no decision to take back" in Tab("#/play/convoi?seed=7").command("undo").text("remark")


def test_a_gesture_that_fails_halfway_plays_none_of_its_moves():
    tab = Tab("#/play/convoi?seed=7&seats=human,human")
    before = tab.record
    card = next(kind for kind, count in tab.saved["position"]["hands"][0].items() if count)
    tab.send(do="action", name=f"play:play {card};end")
    assert "Finish the action" in tab.text("remark")
    assert tab.command("export").reply["download"] == before


def test_a_person_cannot_play_for_a_bot():
    tab = Tab("#/play/convoi?seed=7&seats=normal,human")
    before = tab.record
    assert tab.send(do="action", name="play:end").record == before


def test_a_reloaded_game_of_bots_goes_on_as_it_would_have():
    tab = Tab("#/play/convoi?seed=3&seats=random,random")
    for _ in range(20):
        tab.step()
    assert Tab("#/play/convoi?save=x", tab.record).settle().record == tab.settle().record


def test_only_a_finished_game_can_be_shared_and_its_link_replays_it():
    tab = Tab("#/play/convoi?seed=3&seats=random,random")
    assert "copy" not in tab.send(do="command", name="share").reply
    replay = Tab(tab.settle().command("share").reply["copy"])
    assert replay.command("export").reply["download"] == tab.record
    assert not replay.text("log")
    replay.command("seek", value=re.search(r'max="(\d+)"', replay.parts["transport"])[1])
    for part in ("log", "trains", "score"):
        assert replay.parts[part] == tab.parts[part]


def test_a_replay_steps_both_ways_and_plays_by_itself_to_the_end():
    game = Tab("#/play/convoi?seed=3&seats=random,random&removed=16").settle()
    tab = Tab("#/replay?save=x", game.record, paced=True)
    opening = dict(tab.parts)
    assert "Turn 1" in tab.command("forward").text("log")
    assert tab.command("back").command("back").parts["log"] == opening["log"]
    assert "Game over" in tab.command("play").text("status")


def test_changing_language_keeps_the_game_and_translates_its_log():
    tab = Tab("#/play/convoi?seed=7")
    tab.lang = "fr"
    assert "save" not in tab.send(do="draw").reply
    assert tab.text("log").startswith("Tour 1 : Joueur 1")
    assert "Francfort" in tab.skeleton


def test_the_whole_of_a_long_log_can_be_read():
    tab = Tab("#/play/convoi?seed=3&seats=random,random").settle()
    assert "Turn 1:" not in tab.text("log")
    assert tab.command("whole-log").text("log").startswith("Turn 1: Rocket")


def test_while_a_bot_plays_a_person_keeps_their_own_hand_and_is_told_each_step():
    tab = Tab("#/play/convoi?seed=3&seats=normal,human").step()
    assert "Hand of Player 2 (you)" in tab.found("aria-label", "hand")
    assert tab.text("choices")
    assert "Rocket" in tab.text("choices")
