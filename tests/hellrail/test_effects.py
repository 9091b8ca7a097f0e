"""Each of the fifteen effects alone."""

import pytest

import rotonde
from hellrail.arrival import arrive, bound_for
from railcards.table import hand, kit, offered, play, refused, train

ALL = "abyss boatmen tenders chaos delinquency false_path geryon gluttony guard_duty heresy"
ALL = {*ALL.split(), "infernal_power", "lust", "shift_change", "soul_catcher", "thievery"}


def test_nine_of_the_fifteen_are_dealt_and_none_to_the_gate():
    deals = [rotonde.game("hellrail").start(seed).view(None)["effects"] for seed in range(12)]
    assert all(list(deal) == list("123456789") and len(set(deal.values())) == 9 for deal in deals)
    assert {name for deal in deals for name in deal.values()} == ALL


def test_an_effect_is_optional_comes_before_a_delivery_and_is_had_once_a_visit():
    table = bound_for("chaos")
    car = table.wagon(destination="2")
    state = arrive(table)
    assert "even a delivery" in refused(state, f"deliver {car}")
    play(state, "pass", f"deliver {car}", "end", "end", "end")
    assert not offered(state, "use")


def test_abyss_discards_the_top_unoccupied_card_of_the_same_traction_with_its_checks():
    table = bound_for("abyss")
    under, top = table.lay("3,0", "ne", traction=3), table.lay("3,0", "ne+sw", traction=1)
    table.lay("0,1", "ne", traction=1), table.lay("2,1", "ne", traction=3)
    table.put("1,0:e>e", "0,1:ne>e")
    table.data["checks"] = ["3,0:sw"]
    card = table.hand(traction=1)
    state = arrive(table, "use abyss")
    assert {"0,1", "2,1"} & set(offered(state, "aim")) == set()
    data = play(state, "aim 3,0", f"pay {card}").dump()
    assert (data["table"]["3,0"], data["checks"], data["discards"][-2:]) == ([[under, "ne"]], [], [card, top])
    assert offered(state) == ["end"]


@pytest.mark.parametrize(
    ("effect", "token"), [("boatmen", "boat"), ("tenders", "tender"), ("soul_catcher", "catcher")]
)
def test_a_token_goes_to_whoever_has_none_while_one_of_the_two_is_left(effect, token):
    assert kit(arrive(bound_for(effect), f"use {effect}")) == [token]
    for holders in ([0], [1, 2]):
        table = bound_for(effect)
        for seat in holders:
            table.kit(seat, token)
        assert offered(arrive(table)) == ["end"]


def test_chaos_deals_all_the_tokens_anew_and_strips_the_locomotives():
    table = bound_for("chaos")
    table.data["powers"][1] = "lust"
    state = arrive(table, "use chaos")
    assert state.dump()["effects"] != table.data["effects"]
    assert (len(set(state.dump()["effects"].values())), state.dump()["powers"]) == (9, [None] * 3)
    assert offered(state) == ["end"]


def test_delinquency_puts_a_check_on_a_free_tie():
    table = bound_for("delinquency")
    table.put("1,0:e>e", "1,0:w>w")
    table.data["checks"] = ["1,0:we"]
    state = arrive(table, "use delinquency")
    assert offered(state, "aim") == ["1,0:e", "1,0:ew"]
    assert set(play(state, "aim 1,0:ew").dump()["checks"]) == {"1,0:we", "1,0:ew"}


def test_with_all_eight_checks_out_one_is_moved():
    table = bound_for("delinquency")
    table.line("ew", "ew")
    table.data["checks"] = [f"{x},0:{tie}" for x in (20, 21) for tie in ("w", "we", "ew", "e")]
    state = arrive(table, "use delinquency", "aim 1,0:w", "lift 20,0:we")
    assert set(state.dump()["checks"]) == set(table.data["checks"]) - {"20,0:we"} | {"1,0:w"}


def test_false_path_turns_cards_in_place_with_their_checks_as_often_as_it_is_paid():
    table = bound_for("false_path")
    curve = table.lay("3,0", "ne", traction=3)
    table.data["checks"] = ["3,0:n"]
    first, second, _ = table.hand(traction=3), table.hand(traction=3), table.hand(traction=1)
    state = arrive(table, "use false_path", "aim 3,0", f"pay {first}")
    assert offered(state) == ["rotate 90", "rotate 180", "rotate 270"]
    play(state, "rotate 90", "aim 3,0", f"pay {second}", "rotate 90", "pass")
    assert (state.dump()["table"]["3,0"], state.dump()["checks"]) == ([[curve, "sw"]], ["3,0:s"])


@pytest.mark.parametrize(("turned", "is_delivered"), [(2, True), (3, False)])
def test_geryon_delivers_the_named_car_or_discards_it(turned, is_delivered):
    table = bound_for("geryon")
    named, other = table.wagon(traction=2), table.wagon(traction=3)
    table.next_card(traction=turned)
    data = arrive(table, "use geryon", f"aim {named}").dump()
    assert (data["trains"][0], data["delivered"][0]) == ([other], [named] * is_delivered)
    assert (named in data["discards"]) != is_delivered


def test_gluttony_may_stop_early_and_must_stop_at_the_most():
    table = bound_for("gluttony")
    table.hands(0, 3, 2)
    state = arrive(table, "use gluttony", "aim p2")
    assert offered(state) == ["aim p2", "aim p3", "pass"]
    assert len(hand(play(state.copy(), "pass"))) == 1
    play(state, "aim p3", "aim p3")
    assert ([len(hand(state, seat)) for seat in range(3)], offered(state, "aim")) == ([3, 2, 0], [])
    assert "cannot fan the flames" in refused(state, f"draw {min(hand(state))}")
    assert hand(play(state, "end")) == set()


def test_guard_duty_moves_cerberus_to_any_circle():
    table = bound_for("guard_duty")
    table.data["cerberus"] = "9"
    state = arrive(table, "use guard_duty")
    assert offered(state, "aim") == list("G12345678")
    assert play(state, "aim G").dump()["cerberus"] == "G"


def test_heresy_gives_either_token_that_is_left_to_a_player_with_neither():
    assert offered(arrive(bound_for("heresy"), "use heresy")) == ["aim cancel", "aim redirect"]
    table = bound_for("heresy")
    table.kit(1, "redirect")
    assert kit(arrive(table, "use heresy", "aim cancel")) == ["cancel"]
    table.kit(0, "cancel")
    table.data["kits"][1] = []
    assert offered(arrive(table)) == ["end"]


def test_infernal_power_draws_an_unused_token_but_not_a_second():
    table = bound_for("infernal_power")
    assert arrive(table, "use infernal_power").dump()["powers"][0] in ALL - set(
        table.data["effects"].values()
    )
    table = bound_for("infernal_power", held="chaos")
    assert offered(arrive(table)) == ["use chaos", "pass"]


def test_a_held_token_is_used_once_in_place_of_the_circles():
    state = arrive(bound_for("tenders", held="boatmen"))
    assert offered(state) == ["use tenders", "use boatmen", "pass"]
    assert play(state.copy(), "use tenders").dump()["powers"][0] == "boatmen"
    play(state, "use boatmen")
    assert (kit(state), state.dump()["powers"][0], offered(state)) == (["boat"], None, ["end"])


def test_a_held_token_may_be_used_at_the_gate():
    table = bound_for("tenders", held="boatmen")
    table.put("1,0:w>w")
    assert offered(arrive(table)) == ["use boatmen", "pass"]


def test_lust_always_shows_the_victims_hand_and_takes_every_match():
    table = bound_for("lust")
    matches, other = {table.hand(1, traction=2), table.hand(1, traction=2)}, table.hand(1, traction=3)
    own = table.hand(traction=4)
    table.next_card(traction=2)
    state = arrive(table, "use lust", "aim p2")
    assert (hand(state), state.view(0)["hands"][1], state.view(2)["hands"][1]) == (
        matches | {own},
        [other],
        [None],
    )
    assert own not in state.view(1)["hands"][0]


def test_lust_backfires_and_the_invoker_shows_his_hand():
    table = bound_for("lust")
    theirs, match, kept = table.hand(1, traction=3), table.hand(traction=2), table.hand(traction=4)
    table.next_card(traction=2)
    state = arrive(table, "use lust", "aim p2")
    assert (hand(state, 1), state.view(1)["hands"][0]) == ({theirs, match}, [kept])


@pytest.mark.parametrize(("aim", "received"), [("1", "chaos"), ("p2", "lust"), ("thievery", "thievery")])
def test_shift_change_swaps_with_a_circle_a_locomotive_or_the_pile_and_gives_no_second_effect(aim, received):
    table = bound_for("shift_change")
    table.data["powers"][1] = "lust"
    state = arrive(table, "use shift_change", f"aim {aim}")
    everywhere = state.dump()["effects"] | {"p2": state.dump()["powers"][1]}
    assert [place for place, name in everywhere.items() if name == "shift_change"] == [aim] * (
        aim != received
    )
    assert (everywhere["2"], offered(state)) == (received, ["end"])


def test_shift_change_from_a_locomotive_sends_the_other_token_to_the_pile():
    data = arrive(bound_for("tenders", held="shift_change"), "use shift_change", "aim 1").dump()
    assert (data["effects"]["1"], data["effects"]["2"], data["powers"][0]) == (
        "shift_change",
        "tenders",
        None,
    )
    assert "chaos" not in data["effects"].values()


@pytest.mark.parametrize("turned", [1, 2, 3, 4])
def test_thievery_takes_the_named_car_or_gives_one_that_matches_the_turned_card(turned):
    table = bound_for("thievery")
    named, other, own = table.wagon(1, traction=2), table.wagon(1, traction=3), table.wagon(traction=1)
    table.next_card(traction=turned)
    state = arrive(table, "use thievery", f"aim {named}")
    if turned == 1:
        state.play(f"give {own}")
    expected = {1: ([], [named, other, own]), 2: ([own, named], [other])}
    assert (train(state), train(state, 1)) == expected.get(turned, ([own], [named, other]))


def test_a_secret_token_is_seen_by_the_driver_and_shown_to_all_only_if_used():
    table = bound_for("tenders", secret=True)
    assert set(table.state().view(0)["effects"].values()) == {"hidden"}
    state = arrive(table)
    assert [state.view(seat)["effects"]["2"] for seat in (0, 1, None)] == ["tenders", "hidden", "hidden"]
    assert {state.resample(0, seed).dump()["effects"]["2"] for seed in range(5)} == {"tenders"}
    assert len({state.resample(1, seed).dump()["effects"]["2"] for seed in range(5)}) > 1
    assert play(state.copy(), "pass").view(1)["effects"]["2"] == "hidden"
    assert play(state, "use tenders").view(1)["effects"]["2"] == "tenders"


def test_a_secret_token_that_cannot_be_used_is_not_given_away_by_skipping_the_question():
    state = arrive(bound_for("thievery", secret=True))
    assert (offered(state), state.is_forced()) == (["pass"], False)


def test_a_secret_infernal_power_is_unseen_until_the_next_circle():
    table = bound_for("infernal_power", secret=True)
    back = table.hand(value=9)
    state = arrive(table, "use infernal_power")
    assert state.view(0)["powers"][0] == "hidden"
    play(state, f"move {back}", "go 5 w")
    assert [state.view(seat)["powers"][0] for seat in (0, 1)] == [state.dump()["powers"][0], "hidden"]


def test_with_secret_effects_chaos_hides_all_again_and_the_pile_is_drawn_blind():
    assert set(arrive(bound_for("chaos", secret=True), "use chaos").view(0)["effects"].values()) == {"hidden"}
    state = arrive(bound_for("shift_change", secret=True), "use shift_change")
    assert offered(state, "aim") == [*"13456789", "pile"]
    assert play(state, "aim pile").view(0)["effects"]["2"] == "hidden"
