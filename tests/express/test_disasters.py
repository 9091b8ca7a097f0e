"""The five disasters, and maintenance against them."""

import pytest

from express.table import hand, moves, play, refusal, table, train

TRAINS = ["auto | tank*2", "1: coil | coal*3"]
REMEDIES = [
    ("wreck 2", "heavy-crane"),
    ("breakage 2", "light-crane"),
    ("theft 2", "office"),
    ("derailment 1", "tool"),
    ("swap 1", "transfer"),
]


def struck(move, own="", trains=TRAINS, **position):
    return play(table(f"{move.split()[0]} {own}", trains=trains, **position), move, "accept")


def test_a_wreck_sends_a_whole_train_to_the_slot_in_place_of_the_discard():
    after = struck("wreck 2", discards="dome").dump()
    assert ([t["number"] for t in after["trains"]], after["discards"], after["seat"]) == ([1], ["dome"], 1)
    assert (after["slot"], after["scrapped"][0]["card"]) == (["wreck", "coal", "coal", "coal"], "coil")


def test_breakage_destroys_the_last_car():
    state = struck("breakage 1", trains=["1: coal*2 wild tank"])
    assert (train(state, 1)["cars"], state.dump()["slot"]) == (["coal", "coal", "wild"], ["breakage", "tank"])


def test_a_caboose_stops_theft_and_breakage_but_not_a_wreck():
    state = table("theft breakage wreck", trains=["1: coal*2 caboose"])
    assert refusal(state, "theft 1") == refusal(state, "breakage 1") == "disasters.caboose"
    assert refusal(state, "wreck 2") == "disasters.no_target"
    assert play(state, "wreck 1", "accept").dump()["trains"] == []


def test_a_disaster_may_be_aimed_at_ones_own_side():
    state = table("wreck derailment", trains=TRAINS)
    assert moves(state, "wreck") + moves(state, "derailment") == [
        "wreck 1",
        "wreck 2",
        "derailment 0",
        "derailment 1",
    ]


def test_a_stolen_car_is_kept_coupled_or_given_a_new_locomotive():
    state = struck("theft 2", "dome", trains=["coal", "1: coal*3", "tank"])
    assert (state.seat, moves(state)) == (0, ["couple 1 coal", "train coal", "keep"])
    assert refusal(state, "couple 3 coal") == "disasters.loot"
    kept, coupled = play(state.copy(), "keep"), play(state.copy(), "couple 1 coal")
    assert (kept.seat, hand(kept), train(kept, 2)["cars"]) == (1, ["coal", "dome"], ["coal"] * 2)
    assert (coupled.seat, train(coupled, 1)["cars"]) == (1, ["coal"] * 2)
    assert (moves(play(state, "train coal")), state.is_mid_action()) == (["engine 4 dome"], True)
    assert (play(state, "engine 4 dome").seat, hand(state)) == (1, [])


def test_a_thief_with_no_other_card_cannot_begin_a_train():
    assert moves(struck("theft 2")) == ["keep"]


def test_a_thief_keeps_a_sixth_card_until_his_next_turn():
    assert len(hand(play(struck("theft 2", "dome*2 coach*3"), "keep"))) == 6


def test_a_locomotive_left_alone_goes_back_to_whoever_laid_it_even_over_the_limit():
    state = table("breakage", "", "", "tank*5", trains=["3: auto | coal"])
    play(state, "breakage 1", "accept")
    assert (train(state, 1), hand(state, 1), hand(state, 3)) == (None, [], ["auto", *["tank"] * 5])


@pytest.mark.parametrize(
    ("changes", "heir"), [({}, 1), ({"clockwise": False}, 3), ({"derailed": [0, 1, 0, 0]}, 3)]
)
def test_under_the_errata_it_goes_to_the_partner_who_plays_next(changes, heir):
    laid_by = 4 - heir
    state = table(
        "breakage", "", "", "", trains=[f"{laid_by}: auto | coal"], options={"errata": True}, **changes
    )
    assert hand(play(state, "breakage 1"), heir) == ["auto"]


def test_a_wild_car_left_alone_goes_back_with_the_locomotive():
    state = struck("breakage 1", trains=["1: auto | wild coach"])
    assert (train(state, 1), hand(state, 1)) == (None, ["auto", "hopper", "wild"])


def test_each_derailment_costs_a_turn():
    state = play(table("derailment", "", "", discards="coal"), "derailment 1")
    assert state.seat == 2
    state = play(table("derailment", "", "", discards="coal", derailed=[0, 1, 0]), "derailment 1")
    seats = []
    for _ in range(6):
        seats.append(state.seat)
        play(state, "take", "discard coal")
    assert seats == [2, 0, 2, 0, 1, 2]


def test_an_engine_swap_exchanges_any_number_of_pairs_with_one_rival():
    trains = ["auto | tank", "dome | tank", "1: coil | coal", "1: DIESEL | coach", "2: hopper"]
    state = play(table("swap", "", "", trains=trains), "swap 1")
    assert moves(state) == ["exchange 1 3", "exchange 1 4", "exchange 2 3", "exchange 2 4"]
    assert refusal(state, "done") == "disasters.exchange"
    assert moves(play(state, "exchange 1 4")) == ["exchange 2 3", "done"]
    stopped = play(state.copy(), "done")
    play(state, "exchange 2 3")
    assert [train(stopped, n)["locomotive"]["card"] for n in (1, 2, 3, 4)] == [
        "diesel",
        "dome",
        "coil",
        "auto",
    ]
    assert [train(state, n)["locomotive"]["card"] for n in (1, 2, 3, 4)] == ["diesel", "coil", "dome", "auto"]
    assert (stopped.seat, state.seat, train(state, 1)["locomotive"]["face_up"]) == (1, 1, True)


@pytest.mark.parametrize(
    ("trains", "move"), [(["1: coal"], "swap 1"), (["coal"], "swap 1"), (TRAINS, "swap 0")]
)
def test_an_engine_swap_needs_a_train_on_each_of_two_sides(trains, move):
    assert refusal(table("swap", trains=trains), move) == "disasters.swap"


@pytest.mark.parametrize(("move", "remedy"), REMEDIES)
def test_a_maintenance_car_on_the_table_stops_its_disaster_and_is_used_up(move, remedy):
    disaster = move.split()[0]
    state = table(disaster, trains=TRAINS, crews=["", f"{remedy}*2"])
    before, after = state.dump(), play(state, move).dump()
    assert (after["trains"], after["derailed"], after["seat"], after["phase"]) == (
        before["trains"],
        [0, 0],
        1,
        "draw",
    )
    assert (after["maintenance"][1], after["slot"]) == ([remedy], [disaster, remedy])


@pytest.mark.parametrize(("move", "remedy"), REMEDIES)
def test_a_repair_from_hand_cancels_the_disaster_and_stays_on_the_table(move, remedy):
    state = table(move.split()[0], remedy, trains=TRAINS)
    before, after = state.dump(), play(state, move, "repair").dump()
    assert (after["trains"], after["derailed"], after["seat"], after["phase"]) == (
        before["trains"],
        [0, 0],
        1,
        "draw",
    )
    assert (after["maintenance"][1], after["hands"][1], after["maintained"]) == ([remedy], [], False)


@pytest.mark.parametrize(("move", "remedy"), REMEDIES)
def test_no_other_maintenance_car_helps_nor_one_that_is_a_locomotive(move, remedy):
    others = " ".join(other for _, other in REMEDIES if other != remedy)
    state = table(move.split()[0], others, trains=["tank", f"1: {remedy} | coal"], crews=[remedy, others])
    assert (moves(play(state, move)), refusal(state, "repair")) == (["accept"], "maintenance.repair")


def test_a_repair_is_a_choice():
    state = play(table("wreck", "heavy-crane", trains=TRAINS), "wreck 2", "accept")
    assert (train(state, 2), hand(state, 1)) == (None, ["heavy-crane"])


def test_each_partner_is_asked_in_turn_and_any_may_repair():
    state = play(table("derailment", "tank", "", "", "", "tool"), "derailment 3")
    assert (state.seat, moves(state)) == (1, ["accept"])
    assert (play(state, "accept").seat, moves(state)) == (5, ["repair", "accept"])
    assert play(state, "repair").dump()["derailed"] == [0] * 6


def test_nobody_is_asked_when_the_deck_has_no_maintenance_cars():
    state = play(table("wreck", trains=TRAINS, options={"deck": "beginner"}), "wreck 2")
    assert train(state, 2) is None


def test_a_disaster_may_be_discarded_without_effect_and_taken_by_the_next_player():
    state = play(table("wreck", trains=TRAINS), "discard wreck", "take")
    assert (len(state.dump()["trains"]), hand(state, 1)) == (2, ["hopper", "wreck"])
