"""The special rules of the USA."""

import pytest

import rotonde
from express01.table import opened, table
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.rules import placement, refusals

GAME = rotonde.game("express01", map="usa")


def open_sides(number):
    """The sides at which some card of level 1 could have track on this site."""
    lies = placement.fitting_from(GAME.components, GAME.chart.index[number], BASE, 0b1111).lies
    return {side for n, side in enumerate("nesw") for lie in lies if GAME.deck.exits[lie] >> n & 1}


def test_the_network_starts_on_the_east_coast():
    game = opened(map="usa")
    assert game.offered() == ["build 064", "build 071", "build 072"]
    assert game.refusal("build 059") == "usa.east"


def test_track_may_end_at_the_west_and_south_edges():
    assert all("w" in open_sides(number) for number in ("051", "056", "065", "073"))
    assert all("s" in open_sides(f"0{number}") for number in range(73, 81))


def test_track_may_not_end_at_the_north_or_east_edges():
    assert not any("n" in open_sides(f"0{number}") for number in (*range(51, 56), *range(61, 65)))
    assert not any("e" in open_sides(number) for number in ("055", "064", "072", "080"))
    assert "s" not in open_sides("064")


def test_no_track_crosses_the_great_lakes_or_ends_there():
    assert (open_sides("060"), open_sides("061")) == (set("nsw"), set("es"))
    straight = next(lie for lie, exits in enumerate(GAME.deck.exits) if exits == 0b1010)
    refusal = refusals.lie_refusal(opened(map="usa").state, GAME.chart.index["061"], straight)
    assert refusal.key == "express01.why.usa.lakes"


def reaching_the_west():
    return table(". red / . .", "2 cash", "cash", west="a1 a2").play("build a1, lay nw turned, pay cash")


def test_the_first_to_build_in_the_west_takes_the_top_card_of_a_pile_at_once():
    game = reaching_the_west()
    assert game.verbs() == {"take", "decline"}
    assert "630" in game.play("take central3").seats[0]["hand"]
    assert game.play("build a2, lay ne").hand_sizes()[0] == 2, "the second link is still paid for"


def test_the_western_bonus_may_be_left():
    assert reaching_the_west().play("decline").hand_sizes()[0] == 1


@pytest.mark.parametrize(
    "later", ["build a2, lay ne", "build a1, lay R2 turned", "end, build a2, lay ne, pay cash"]
)
def test_the_western_bonus_is_given_once(later):
    assert "take" not in reaching_the_west().play("decline", later).verbs()
