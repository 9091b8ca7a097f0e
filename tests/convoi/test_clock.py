"""The station clock, and the instructions that it takes."""

import pytest

from convoi.table import DEPLOY_BLACK_GREY, position


def at_a_red_signal(**more):
    """A black train that pays a token for each point that it rolls."""
    return position({"black1": "calais>paris:2"}, red=["paris-calais"], **more)


def test_clock_with_one_token_left_takes_no_instruction():
    table = at_a_red_signal(clock=3).run("black1", 2)
    assert (table.clock, table.instructions_left) == (1, 10)


def test_last_token_takes_the_top_instruction_unseen_and_refills_the_clock():
    table = at_a_red_signal(clock=3)
    pile, revealed = table.pile, table.revealed
    table.run("black1", 3)
    assert (table.clock, table.pile, table.revealed) == (7, pile[1:], revealed)


def test_tokens_still_owed_come_off_the_refilled_clock():
    table = at_a_red_signal(clock=1).run("black1", 5)
    assert (table.clock, table.instructions_left) == (3, 9)


@pytest.mark.parametrize(("roll", "clock"), [(4, 7), (5, 5)])
def test_one_penalty_may_empty_the_clock_twice(roll, clock):
    table = position({"black1": "paris>vierzon:1", "grey1": "vierzon>paris:1"}, clock=1).run("black1", roll)
    assert (table.clock, table.instructions_left) == (clock, 8)


def test_failed_deployment_can_empty_the_clock_and_the_instruction_goes_on():
    table = position({"black1": "calais"}, clock=1, reveal=DEPLOY_BLACK_GREY).rolls(start=[6])
    table.play("reveal", "deploy grey", "start")
    assert (table.clock, table.instructions_left, table.moves()) == (6, 9, ["move black1"])


def test_clock_is_not_refilled_between_turns():
    assert position(clock=3).play("end", "reveal").clock == 3
