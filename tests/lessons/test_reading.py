"""A reader at an author's lesson."""

from pathlib import Path

import pytest

from playing import Tab
from rotonde.lessons import file, link

LESSON = file.read(Path(__file__).with_name("sample.toml").read_bytes())
ADDRESS = link.address(LESSON)


def at_task(**more):
    return Tab(f"{ADDRESS}?step=2", **more)


def play(tab, *moves):
    return tab.send(do="action", name=f"play:{';'.join(moves)}").settle()


def test_a_reader_gets_their_language_where_there_are_two_and_else_the_only_one():
    assert "Your ticket is Paris" in Tab(ADDRESS).text("brief")
    assert "Votre destination : Paris" in Tab(ADDRESS, lang="fr").text("brief")
    assert "Construisez la liaison blanche" in at_task().text("brief")


def test_each_step_shows_its_own_marks_and_frames_its_places():
    tab = Tab(ADDRESS)
    assert tab.found("class", "marks").count("mark mark-highlight") == 2
    assert tab.command("forward").found("class", "marks")[0] == "mark mark-arrow"
    assert tab.reply["camera"]["showsAll"]
    assert tab.command("forward").parts["marks"] == ""


def test_the_right_move_goes_on_and_is_remembered():
    tab = play(at_task(), "claim orleans-tours", "pay 2 white")
    assert "3/3 Voilà" in tab.text("brief")
    assert "3/3" in Tab(ADDRESS, progress=tab.progress).text("brief")
    assert "2/3" in at_task(progress=tab.progress).text("brief")


def test_another_answer_is_accepted_and_the_lesson_goes_on_from_its_own():
    tab = play(at_task(), "claim orleans-paris:1", "pay 1 blue", "pay 1 locomotive")
    assert "That works too" in tab.text("brief")
    assert tab.found("data-action") == []
    assert "3/3 Voilà" in tab.command("forward").text("brief")
    assert tab.session.screen.seat.view["seats"][0]["routes"] == ["orleans-tours"]


def test_a_wrong_move_gets_its_reply_and_another_try_and_shows_no_other_hand():
    tab = play(at_task(), "claim orleans-tours", "pay 1 white", "pay 1 locomotive")
    assert "Not that. Cela ne vous rapproche pas de Tours." in tab.text("brief")
    assert (tab.reply["viewer"], tab.found("data-action")) == (0, [])
    assert "Your move Construisez" in tab.command("rejoin").text("brief")


def test_the_authors_hint_comes_before_the_move():
    tab = at_task().command("hint")
    assert tab.text("remark") == "Deux cases, deux cartes. Show the move"
    assert "Orléans – Tours" in tab.command("show-move").text("remark")
    assert "3/3" in tab.command("play-hint").text("brief")


def test_a_lesson_that_ends_on_its_task_says_well_done_unless_it_was_shown():
    tab = Tab(link.address(LESSON._replace(steps=LESSON.steps[1:2])))
    assert (
        play(tab, "claim orleans-tours", "pay 2 white")
        .text("brief")
        .startswith("Well done L’été à Orléans 2/2")
    )
    assert "Well done" not in tab.command("retry").command("forward").text("brief")


def test_any_step_can_be_played_on_against_bots():
    game = Tab(at_task().command("play-on").reply["visit"]).saved
    assert game["seats"] == ["human", "normal", "normal", "normal"]
    assert game["position"] == LESSON.start().dump()


def test_an_authors_words_stay_text():
    evil = '<img src=x onerror="alert(1)">{n}'
    step = LESSON.steps[1]._replace(say=evil, hint=evil, wrong=evil)
    tab = Tab(link.address(LESSON._replace(title=evil, steps=(step,)))).command("hint")
    seen = "".join(tab.parts.values()) + play(tab, "draw").parts["brief"]
    assert "<img" not in seen
    assert seen.count("&lt;img src=x onerror=&quot;alert(1)&quot;&gt;{n}") >= 5


@pytest.mark.parametrize(
    ("address", "told"),
    [
        (ADDRESS[:-3], "cut short: 3 characters"),
        (f"{ADDRESS}?step=two", "A step is a number from 1, not 'two'"),
        (link.address(LESSON._replace(position={"seats": [{"hand": {"red": 13}}]})), "only 12 red cards"),
        (link.address(LESSON._replace(position={})), "In step 2, the move"),
    ],
    ids=["cut", "step", "position", "move"],
)
def test_a_bad_link_names_its_cause(address, told):
    assert told in Tab(address).text("content")
