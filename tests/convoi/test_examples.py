"""The rulebook's examples, with their printed numbers."""

from convoi.table import DEPLOY_BLACK_GREY, EUROPE, position


def test_clock_with_two_tokens_left_and_three_owed_goes_on_with_six():
    table = position({"brown1": "calais>paris:2"}, red=["paris-calais"], clock=2, left=10).run("brown1", 3)
    assert (table.clock, table.instructions_left) == (6, 9)


def test_example_turn():
    # The brown train has three spaces to run, up to a red signal at Berlin.
    to_berlin = ("groningen", "osnabruck", "brunswick", "berlin")
    brown_run = ["groningen", *EUROPE.spaces(*to_berlin)][-4:]
    table = position(
        {"brown1": brown_run[0]},
        route=to_berlin,
        green=["paris-calais"],
        red=["berlin-brunswick"],
        switches={"vierzon": "clermont-lemans"},
        hand="move signal switch move switch move",
        helpers=["logistician", "dispatcher", "conductor"],
        reveal=DEPLOY_BLACK_GREY,
    ).rolls(start=[6], black=[4, 3], brown=[4])

    # A: a black train, and a 6.
    table.play("reveal", "deploy black", "start")
    assert table.at("black1") == "calais"

    # B: it rolls 4 and needs 3.
    table.play("move black1", "keep")
    assert (table.at("black1"), table.clock, table.hand().total()) == ("paris", 7, 6)

    # 1: a Move card loads it.
    table.play("load black1 move")
    assert (table.cargo("black1"), table.goods["red"]) == ("red", 1)

    # 2: Paris's disc goes to another of its exits.
    table.play("play signal", "green paris-vierzon", "red paris-calais")
    assert set(table.greens).intersection(EUROPE.exits("paris")) == {"paris-vierzon"}

    # 3 and 4: the switch is opened, and a 3 just clears it.
    table.play("play switch", "switch vierzon clermont-paris", "play move", "move black1", "keep")
    assert (table.at("black1"), table.clock) == ("vierzon>clermont:1", 7)

    # 5: the switch is changed behind the train.
    table.play("play switch", "switch vierzon dijon-lemans")
    assert (table.switches["vierzon"], table.at("black1")) == ("dijon-lemans", "vierzon>clermont:1")

    # 6: brown rolls 4, and a red signal takes one point.
    table.play("play move", "move brown1", "keep")
    assert (table.at("brown1"), table.clock) == (brown_run[3], 6)
    assert (table.hand(), table.discards) == ({}, {"signal": 1, "switch": 2, "move": 3})

    table.play("end")
    assert (table.hand(0).total(), table.seat, table.moves()) == (5, 1, ["reveal"])


def test_example_turn_would_have_lost_two_tokens_had_calais_been_taken():
    table = position({"brown1": "calais"}, reveal=DEPLOY_BLACK_GREY).rolls(start=[6])
    table.play("reveal", "deploy black", "start")
    assert (table.at("black1"), table.clock) == ("depot", 5)
