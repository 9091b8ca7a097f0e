"""The figures of the end sheet, against what the log tells."""

import random
import re

import pytest

import rotonde
from convoi.table import position
from rotonde.games.convoi.board.sheet import sheet as score_sheet
from rotonde.lessons import examples
from rotonde.ui.words import Words

#: Of the box's 19 instructions, two are put aside.
TURNS = 17


def figures(state):
    rows = re.findall(r"<tr>(.*?)</th>(.*?)</tr>", score_sheet(state, Words("en")))
    return dict([re.sub(r"<[^>]*>", "", cell) for cell in row] for row in rows)


def ended(state, seed):
    dice, state.events = random.Random(seed), []
    while state.seat is not None:
        state.play(dice.choice(state.moves()))
    return state


def count(state, event):
    return sum(told.key == f"convoi.log.{event}" for told in state.events)


@pytest.mark.parametrize("name", examples.names("convoi"))
def test_an_example_has_lost_no_turn_before_it_begins(name):
    state = ended(examples.load("convoi", name).start(), 1)
    sheet = figures(state)
    assert int(sheet["Turns lost to the clock"]) == count(state, "clock_empty")
    assert int(sheet["Turns played"]) + int(sheet.get("Turns to spare", 0)) == TURNS - count(
        state, "clock_empty"
    )


@pytest.mark.parametrize("removed", [0, 2, 9])
def test_the_turns_are_those_of_the_log(removed):
    state = ended(rotonde.game("convoi", removed=removed).start(4), 4)
    sheet = figures(state)
    assert int(sheet["Turns lost to the clock"]) == count(state, "clock_empty") > 0
    assert int(sheet["Turns played"]) == count(state, "turn")


def test_a_third_cube_of_a_colour_is_an_extra_one():
    sheet = figures(position(goods=10, delivered={"marseille": {"red": 3, "blue": 1}}).state)
    assert [*sheet.values()][:5] == ["2 of 2, and 1 extra", "1 of 2", "0 of 2", "0 of 2", "4 of 10"]
