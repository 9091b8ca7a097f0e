"""Tasks in which rivals move too, as an author records them and as a reader plays them."""

import pytest

from playing import Tab
from rotonde.core.errors import BadInput
from rotonde.lessons import link, script
from rotonde.lessons.lesson import Lesson

TABLE = {"seats": [{"hand": {"white": 2, "blue": 2}}, {"hand": {"blue": 2, "white": 2}}]}
WHITE, BLUE = ["claim orleans-tours", "pay 2 white"], ["claim orleans-paris:1", "pay 2 blue"]
DRAWS = ["draw", "draw"]


def lesson(viewer=0, **step):
    table = {"game": "france", "options": {"players": 3}, "position": TABLE, "viewer": viewer}
    return Lesson.read(table | {"steps": [{"try": True, **step}, {"say": "Done."}]})


def play(tab, moves):
    return tab.send(do="action", name=f"play:{';'.join(moves)}").settle()


def in_workshop(draft):
    return Tab(f"#/workshop/france?tab=lesson&from={link.write(draft)}")


def test_the_second_turns_move_played_in_the_first_is_wrong_and_shows_no_other_hand():
    tab = play(Tab(link.address(lesson(moves=WHITE + DRAWS * 2 + BLUE, wrong="White first."))), BLUE)
    assert "White first." in tab.text("brief")
    assert tab.reply["viewer"] == 0


def test_another_answer_is_recorded_from_the_readers_first_choice():
    tab = in_workshop(lesson(viewer=1, moves=DRAWS + WHITE)).tap("edit:other")
    assert tab.reply["viewer"] == 1
    written = Lesson.read(play(tab, BLUE).reply["draft"]["lesson"])
    assert written.write()["steps"][0]["also"] == [DRAWS + BLUE]
    assert "That works too" in play(Tab(link.address(written)), BLUE).text("brief")


def test_an_answer_that_no_reader_could_give_is_a_fault():
    with pytest.raises(BadInput, match="other answer 1 must begin with the same moves"):
        script.check(lesson(viewer=1, moves=DRAWS + WHITE, also=[WHITE + DRAWS]))


def test_a_step_that_is_only_shown_is_not_held_up_by_answers_that_are_out_of_sight():
    tab = in_workshop(lesson(moves=WHITE, also=[["claim brest-lorient", "pay 2 red"]]))
    assert "cannot be played" in tab.text("bench")
    assert tab.tap("edit:task:False").tap("edit:tab:share").found("href", "bench")


def test_recording_stops_when_undo_takes_away_the_answer_before():
    tab = play(in_workshop(lesson(moves=WHITE)).tap("edit:other"), BLUE).tap("edit:done").tap("edit:other")
    assert "edit:other" in tab.command("undo").found("data-action")


def share_lesson(**step):
    """Red has one station, and so its share costs one card."""
    seat = {"built": {"013": "601"}, "hand": ["209", "211"]}
    table = {"game": "express01", "options": {"players": 2}, "position": {"seats": [seat], "engine": 0}}
    task = {"try": True, "moves": ["buy red 208", "pay 209"], "wrong": "No.", **step}
    return Tab(link.address(Lesson.read(table | {"steps": [task, {"say": "Done."}]})))


@pytest.mark.parametrize("moves", [["buy red 208", "pay 211"], ["buy red 123", "pay 209"]])
def test_the_right_share_is_right_whichever_cards_are_chosen(moves):
    tab = play(share_lesson(), moves)
    assert "2/2 Done." in tab.text("brief")
    assert "just as good" in tab.text("remark")


def test_the_authors_own_cards_get_no_remark_and_the_black_engine_is_not_one_more_card():
    assert play(share_lesson(), ["buy red 208", "pay 209"]).text("remark") == ""
    assert "Not that. No." in play(share_lesson(), ["buy red 208", "pay engine"]).text("brief")


def test_a_hint_after_a_wrong_move_takes_it_back():
    tab = play(Tab(link.address(lesson(moves=WHITE, wrong="No.", hint="Go south."))), BLUE).command("hint")
    assert "Go south." in tab.text("remark")
    assert "Your move" in tab.text("brief")


@pytest.mark.parametrize(("move", "told"), [("load black1 move", "Loaded."), ("end", "No.")])
def test_a_task_to_load_a_train_takes_any_card(move, told):
    position = {"trains": {"black1": "paris"}, "seats": [{"hand": {"switch": 1, "move": 1}}]}
    steps = [{"try": True, "moves": ["load black1 switch"], "wrong": "No."}, {"say": "Loaded."}]
    tab = Tab(link.address(Lesson.read({"game": "convoi", "position": position, "steps": steps})))
    assert told in play(tab, [move]).text("brief")
