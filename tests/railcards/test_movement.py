"""Driving, pushing and derailing. In both layouts, 0,0 and 2,0 and 1,1 are stations."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from railcards.table import Table, both, hand, logged, offered, places, play, refused, train
from rotonde.games.railcards import geometry as geo


def driving(table, value):
    return table.play(f"move {table.hand(value=value)}")


def at_the_corner(game_id):
    table = Table(game_id)
    table.put("0,0")
    return table


@both
@pytest.mark.parametrize(("track", "ties", "end"), [("ew", 4, "2,0"), ("sw", 3, "1,1")])
def test_a_straight_has_four_ties_a_curve_three_and_a_station_one(game_id, track, ties, end):
    table = at_the_corner(game_id)
    table.lay("1,0", track)
    state = driving(table, 9)
    assert offered(state) == [f"go {n} e" for n in range(1, ties + 2)]
    assert play(state, f"go {ties + 1} e").dump()["locomotives"][0] == end


@both
def test_a_card_drives_up_to_its_value_and_is_discarded(game_id):
    table = at_the_corner(game_id)
    table.lay("1,0", "ew")
    card = table.hand(value=3)
    state = table.play(f"move {card}")
    assert offered(state, "go") == ["1 e", "2 e", "3 e"]
    assert "1 to 3" in refused(state, "go 4 e")
    play(state, "go 2 e")
    assert (places(state)[0], state.dump()["discards"], offered(state)) == ("1,0:we>e", [card], ["end"])


@both
def test_traction_must_reach_the_number_of_wagons(game_id):
    table = at_the_corner(game_id)
    table.lay("1,0", "ew")
    weak, enough = table.hand(traction=1), table.hand(traction=2)
    table.wagon(), table.wagon()
    state = table.state()
    assert offered(state, "move") == [enough]
    assert "shows 1: it cannot pull 2" in refused(state, f"move {weak}")


@both
def test_a_station_is_left_only_where_track_meets_it(game_id):
    table = at_the_corner(game_id)
    table.lay("1,0", "ns")
    card = table.hand()
    assert "no track ahead" in refused(table.state(), f"move {card}")


def test_entering_a_station_ends_the_move_but_not_the_turn_and_the_train_may_turn_back():
    table = at_the_corner("fracht")
    table.lay("1,0", "ew"), table.lay("3,0", "ew")
    first, second = table.hand(value=9), table.hand(value=5)
    state = table.play(f"move {first}")
    refused(state, "go 6 e e")
    play(state, "go 5 e", f"move {second}")
    assert {"5 e", "5 w"} <= set(offered(state, "go"))
    assert places(play(state, "go 5 w"))[0] == "B"


@both
def test_the_driver_chooses_at_a_switch_whose_branches_share_the_first_tie(game_id):
    table = Table(game_id)
    table.line("ew", "ew+sw")
    table.put("20,0:e>e")
    state = driving(table, 3)
    assert offered(state, "go") == ["1", "2 e", "3 e", "2 s", "3 s"]
    assert places(play(state, "go 3 s"))[0] == "21,0:s>s"


@both
def test_a_locomotive_never_reverses_not_even_into_the_other_branch(game_id):
    table = Table(game_id)
    table.line("ew", "ew+sw")
    table.put("21,0:sw>w")
    state = driving(table, 3)
    assert offered(state, "go") == ["1", "2", "3"]
    assert places(play(state, "go 3"))[0] == "20,0:ew>w"


@pytest.mark.parametrize(
    ("game_id", "ways", "after"),
    [
        ("fracht", "s e", ["21,0:ew>e", "21,0:sw>w"]),
        ("fracht", "s s", ["21,0:s>s", "21,1:n>n"]),
        ("hellrail", "s s", ["21,0:s>s", "21,1:n>n"]),
    ],
)
def test_the_printed_push_through_a_switch(game_id, ways, after):
    """The pusher chooses the branch. In FrachtExpress he may take the other, and leave the train there."""
    table = Table(game_id)
    table.line("ew", "ew+sw", "ew")
    table.lay("21,1", "ne")
    table.put("20,0:we>e", "20,0:e>w")
    assert places(play(driving(table, 5), f"go 5 {ways}"))[:2] == after


@both
def test_pushes_chain_and_each_keeps_its_facing(game_id):
    table = Table(game_id)
    table.line("ew", "ew")
    table.put("20,0:w>e", "20,0:we>w", "20,0:e>e")
    assert places(play(driving(table, 4), "go 4")) == ["21,0:w>e", "21,0:we>w", "21,0:ew>e"]


@both
def test_a_pushed_train_stops_in_a_station_gets_no_effect_and_may_be_joined(game_id):
    table = Table(game_id, **({"advanced": True} if game_id == "fracht" else {}))
    table.lay("1,0", "ew"), table.lay("3,0", "ew")
    table.put("0,0", "1,0:ew>e")
    table.hands(0, 2, 2)
    state = driving(table, 9)
    stopped_short = play(state.copy(), "go 4 e")
    assert stopped_short.dump()["locomotives"][:2] == ["1,0:e>e", "2,0"]
    assert (stopped_short.seat, stopped_short.dump()["pending"]) == (0, [])
    assert play(state, "go 5 e").dump()["locomotives"][:2] == ["2,0", "2,0"]


@both
@pytest.mark.parametrize("beyond", [(), ("ns",)], ids=["an empty cell", "a side with no track"])
def test_a_train_pushed_off_the_end_loses_hand_and_wagons_but_not_deliveries(game_id, beyond):
    table = Table(game_id)
    table.line("ew", *beyond)
    table.put("20,0:ew>e", "20,0:e>w")
    lost = {table.hand(1), table.hand(1), table.wagon(1)}
    table.delivered(1, value=7)
    state = play(driving(table, 2), "go 1")
    assert places(state)[:2] == ["20,0:e>e", table.game.stations[0]]
    assert (hand(state, 1), train(state, 1), len(state.dump()["delivered"][1])) == (set(), [], 1)
    assert lost < set(state.dump()["discards"])
    assert state.seat == 0


def test_in_frachtexpress_nobody_drives_off_the_end():
    table = Table("fracht")
    table.line("ew")
    table.put("20,0:ew>e")
    spare = table.hand()
    state = driving(table, 5)
    assert offered(state) == ["go 1"]
    assert "no track ahead" in refused(play(state, "go 1"), f"move {spare}")


def test_in_hellrail_one_may_derail_oneself_which_ends_the_turn():
    table = Table("hellrail")
    table.line("ew")
    table.put("20,0:ew>e")
    table.hand(), table.wagon(traction=5)
    state = play(driving(table, 5), "go 2")
    assert (places(state)[0], hand(state), train(state), state.seat) == ("G", set(), [], 1)
    assert logged(state, "derail") == [0]


@both
@settings(max_examples=40)
@given(
    pusher=st.integers(0, 9), ahead=st.integers(1, 10), ties=st.integers(1, 9), faces=st.sampled_from("ew")
)
def test_on_a_straight_line_a_push_is_simple_arithmetic(game_id, pusher, ahead, ties, faces):
    names = [f"{x},0:{tie}" for x in range(20, 23) for tie in ("w", "we", "ew", "e")]
    victim, ties = min(pusher + ahead, 11), min(ties, 11 - pusher)
    table = Table(game_id)
    table.line("ew", "ew", "ew")
    table.put(f"{names[pusher]}>e", f"{names[victim]}>{faces}")
    state = play(driving(table, 9), f"go {ties}")
    pushed_to = max(victim, pusher + ties + 1)
    expected = f"{names[pushed_to]}>{faces}" if pushed_to < len(names) else table.game.stations[0]
    assert places(state)[:2] == [f"{names[pusher + ties]}>e", expected]


@given(
    x=st.integers(-999, 999), y=st.integers(-999, 999), tie=st.sampled_from(geo.TIE_NAMES), way=st.booleans()
)
def test_every_pose_has_one_name(x, y, tie, way):
    pose = 2 * geo.parse_tie(f"{x},{y}:{tie}") + way
    assert geo.pose_name(pose).startswith(f"{x},{y}:{tie}>")
    assert geo.parse_pose(geo.pose_name(pose)) == pose
