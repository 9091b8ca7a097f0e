"""A game needs no puzzles, no tables for users' sets, and no guided game. The toy game has none."""

from datetime import date, timedelta

import pytest

import rotonde
from playing import Tab, random_record
from rotonde.cli import main
from rotonde.commands import puzzles
from rotonde.core import record as records
from rotonde.games import registry
from rotonde.puzzles import catalogue
from rotonde.site import pages, stills

pytestmark = pytest.mark.usefixtures("with_toy")
#: The games among which the daily puzzle takes turns. Adding one changes the puzzle of most dates.
RELEASED = ("convoi", "france", "fracht", "hellrail", "express", "express01")


def test_no_screen_leads_to_a_part_that_the_game_lacks():
    text = records.write(random_record(rotonde.game("toy"), 1, moves=3))
    tabs = [Tab(place) for place in ("#/play/toy", "#/setup/toy", "#/puzzles", "#/box")]
    for tab in [*tabs, Tab("#/replay?save=x", text)]:
        assert tab.reply["screen"] != "error"
        markup = tab.skeleton + "".join(tab.parts.values())
        assert [
            way for way in ("#/box/toy", "#/example/toy", "catalogue-toy", "compose") if way in markup
        ] == []
    assert "visit" not in tabs[0].command("compose").reply


def test_the_home_page_and_the_stills_do_without_them():
    billboard = pages.billboard("toy")
    assert "#/play/toy" in billboard
    assert "#/puzzles" not in billboard
    assert "#/example" not in billboard
    assert list(stills.stills_of("toy")) == []


@pytest.mark.parametrize(
    ("place", "says"),
    [
        ("#/puzzles/toy", "has no puzzles"),
        ("#/box/toy", "cannot be played with your own components"),
        ("#/example/toy/first-game", "has no examples"),
    ],
)
def test_the_address_of_a_missing_part_is_explained(place, says):
    tab = Tab(place)
    assert (tab.state, says in tab.text("content")) == ("error", True)


def test_the_daily_puzzles_stay_as_they_are():
    for day in (date(2031, 3, 1) + timedelta(n) for n in range(7)):
        shared = Tab("#/daily", today=day.timetuple()[:3]).command("share").reply["share"]
        assert shared["link"] == catalogue.daily(day, RELEASED)[1].address


def test_the_command_makes_puzzles_for_the_games_that_have_them(monkeypatch, capsys):
    asked = []
    monkeypatch.setattr(puzzles, "_found", lambda game_id, *_: asked.append(game_id) or [])
    assert (main(["puzzles"]), asked) == (0, registry.with_puzzles())
    assert "toy" not in asked
    assert main(["puzzles", "toy"]) == 2
    assert "has no puzzles" in capsys.readouterr().err
