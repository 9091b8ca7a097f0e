"""Winning and losing together."""

import pytest

from convoi.table import COLOURS, DEPLOY_BLACK_GREY, EUROPE, new_game, position


def last_cube_at_the_port(red=1, **more):
    """A black train stands at the green door of the port, which lacks only red cubes."""
    return position(
        {"black1": EUROPE.last("lyon", "marseille"), "grey1": "calais>paris:2"},
        cargo={"black1": "red"},
        green=["marseille-lyon"],
        red=["paris-calais"],
        delivered={"marseille": {"red": red, "blue": 2, "yellow": 2, "green": 2}},
        **more,
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_eighth_cube_wins_for_everyone_at_once(players):
    table = last_cube_at_the_port(players=players).run("black1", 2)
    assert table.outcome == ((8,) * players, tuple(range(players)), "delivered")
    assert (table.seat, table.moves()) == (None, [])
    assert table.state.game.teams() == (tuple(range(players)),)


def test_seventh_cube_does_not_win():
    assert last_cube_at_the_port(red=0).run("black1", 2).outcome is None


def test_win_cuts_the_instruction_short():
    table = last_cube_at_the_port(reveal=DEPLOY_BLACK_GREY, clock=1, left=0)
    assert table.reveal_moves_only().play("move black1").outcome.winners == (0, 1)


def test_last_instruction_gives_a_whole_turn_in_which_to_win():
    table = last_cube_at_the_port(reveal=DEPLOY_BLACK_GREY, left=0, helpers=["conductor"])
    table.reveal_moves_only().play("conductor black", "move grey1")
    assert table.run("black1", 2).outcome.reason == "delivered"


def test_game_is_lost_when_the_last_turn_ends():
    table = last_cube_at_the_port(left=0).play("end")
    assert table.outcome == ((7, 7), (), "out_of_instructions")
    assert table.moves() == []


def test_one_instruction_left_is_one_more_turn():
    assert position(left=1).play("end").moves() == ["reveal"]


def test_clock_that_empties_in_the_last_turn_loses_at_once():
    table = last_cube_at_the_port(left=0, clock=2).run("grey1", 2)
    assert table.outcome == ((7, 7), (), "out_of_time")


def test_tokens_lost_in_the_last_turn_do_not_lose_while_one_remains():
    assert last_cube_at_the_port(left=0, clock=3).run("grey1", 2).outcome is None


def test_turn_is_played_to_its_end_when_the_clock_takes_the_last_instruction():
    won, lost = (last_cube_at_the_port(left=1, clock=2).run("grey1", 2) for _ in range(2))
    assert (won.instructions_left, won.clock) == (0, 7)
    assert won.run("black1", 2).outcome.reason == "delivered"
    assert lost.play("end").outcome.reason == "out_of_instructions"


def test_penalty_that_empties_the_clock_twice_loses_with_one_instruction_left():
    table = position({"black1": "paris>vierzon:1", "grey1": "vierzon>paris:1"}, clock=1, left=1)
    assert table.run("black1", 4).outcome.reason == "out_of_time"


def test_failed_deployment_can_lose_the_game():
    names = [f"{colour}{n}" for colour in COLOURS for n in (1, 2, 3)]
    trains = dict(zip(names, EUROPE.starts, strict=False))
    table = position(trains, reveal=DEPLOY_BLACK_GREY, clock=2, left=0).play("reveal")
    assert table.outcome.reason == "out_of_time"


def test_game_lasts_seventeen_turns_if_the_clock_never_empties():
    table, turns = new_game(), 0
    while table.outcome is None:
        table.edit(trains={}).play("reveal").edit(pending=[{"task": "actions"}]).play("end")
        turns += 1
    assert (turns, table.outcome.reason) == (17, "out_of_instructions")
