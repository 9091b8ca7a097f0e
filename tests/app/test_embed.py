"""What "Embed this" offers on each screen, and the figure of an address."""

from pathlib import Path

import pytest

import rotonde
from playing import Tab
from rotonde.lessons import examples, file, link

LESSON = link.address(file.read((Path(__file__).parents[1] / "lessons" / "sample.toml").read_bytes()))
PUZZLE = rotonde.puzzle_links("france")[0]


def offer(tab):
    return tab.command("embed").reply["embed"]


def test_a_lesson_is_offered_at_the_step_on_screen():
    made = offer(Tab(LESSON).command("forward"))
    assert (made["address"], made["step"], made["hasStill"]) == (LESSON, 1, False)
    assert (len(made["steps"]), made["steps"][0]) == (3, "Your ticket is Paris – Tours.")
    assert offer(Tab(examples.address("convoi")))["hasStill"]


def test_a_lesson_that_was_read_to_its_end_is_offered_from_its_start():
    assert Tab(f"{LESSON}?step=3").command("embed").reply["embed"]["step"] == 0


def test_the_workshop_offers_its_lesson_with_its_steps():
    made = offer(Tab(f"#/workshop/france?tab=share&from={LESSON.rpartition('/')[2]}"))
    assert (made["address"], len(made["steps"]), made["step"]) == (LESSON, 3, 0)


def test_only_a_puzzle_can_follow_the_daily_one():
    assert offer(Tab(PUZZLE)) == {"address": PUZZLE, "hasStill": True, "isDaily": False}
    daily = offer(Tab("#/daily"))
    assert (daily["isDaily"], daily["address"][:9]) == (True, "#/puzzle/")
    assert offer(Tab("#/play/express?seed=1").settle()).keys() == {"address"}


def test_the_figure_of_an_address_is_in_the_language_asked_and_leaves_the_screen_alone():
    tab = Tab(LESSON).command("forward")
    asked = tab.ask(do="picture", address=LESSON, lang="fr")["figure"]
    assert asked["caption"].startswith("Votre destination")
    assert tab.ask(do="picture", address=f"{LESSON}?step=3")["figure"]["caption"].startswith("Voilà")
    assert tab.send(do="draw").reply["parts"] == {}


def test_the_figure_of_a_puzzle_is_its_start():
    tab = Tab(PUZZLE)
    start = tab.ask(do="picture")
    assert tab.command("solution").command("play-hint").ask(do="picture") != start
    assert tab.ask(do="picture", address=PUZZLE) == start


def test_the_daily_figure_is_that_of_the_page_s_day():
    figure = Tab("#/").ask(do="picture", address="#/daily", today=(2031, 5, 6))
    assert figure == Tab("#/daily", today=(2031, 5, 6)).ask(do="picture")


@pytest.mark.parametrize("address", ["#/puzzles", LESSON[:-3], "#/play/france?save=1"])
def test_an_address_without_a_board_has_no_figure(address):
    assert Tab(PUZZLE).ask(do="picture", address=address) == {}
