"""The advanced game. The stations stand so:  B.C.D / .A.E. / F.G.H / .I.J."""

import pytest

from fracht.arrival import arrive, bound_for, ready
from railcards.table import Table, hand, kit, logged, offered, places, play, refused, train

ACTIONS = {
    "B": "ticket",
    "C": "card_theft",
    "D": "closure",
    "E": "pillage",
    "F": "quick_delivery",
    "G": "objection",
    "H": "rebuilding",
    "I": "quick_coupling",
    "J": "wagon_theft",
}


@pytest.mark.parametrize(("station", "action"), ACTIONS.items())
def test_each_station_offers_its_printed_action_first_and_only_on_arrival(station, action):
    state = arrive(ready(station))
    assert offered(state) == [f"use {action}", "pass"]
    assert "before anything else" in refused(state, "end")
    assert not offered(play(state, "pass", "end", "end", "end"), "use")


@pytest.mark.parametrize("station", ACTIONS)
def test_the_basic_game_has_no_actions(station):
    assert "end" in offered(arrive(ready(station, advanced=False)))


def test_station_a_has_no_action():
    assert "end" in offered(arrive(ready("A")))


@pytest.mark.parametrize("station", ACTIONS)
def test_an_objection_forbids_any_action_before_it_is_chosen(station):
    table = ready(station)
    table.kit(2, "objection")
    state = arrive(table)
    assert (state.seat, offered(state)) == (2, ["object", "allow"])
    play(state, "object")
    assert (state.seat, kit(state, 2), offered(state, "use")) == (0, [], [])
    assert "end" in offered(state)


def test_objections_are_asked_clockwise_never_of_the_driver_and_cannot_be_answered():
    table = ready("C")
    for seat in range(3):
        table.kit(seat, "objection")
    state = arrive(table)
    assert state.seat == 1
    assert "end" in offered(play(state.copy(), "object"))
    assert play(state, "allow").seat == 2
    assert offered(play(state, "allow")) == ["use card_theft", "pass"]
    assert [kit(state, seat) for seat in range(3)] == [["objection"]] * 3


@pytest.mark.parametrize(("station", "token"), [("B", "ticket"), ("G", "objection")])
def test_a_token_is_taken_by_whoever_has_none(station, token):
    assert kit(arrive(bound_for(station), f"use {token}")) == [token]
    table = bound_for(station)
    table.kit(0, token)
    assert offered(arrive(table)) == ["end"]


def test_there_are_only_two_tickets():
    table = bound_for("B")
    table.kit(1, "ticket"), table.kit(2, "ticket")
    assert offered(arrive(table)) == ["end"]


def flying(landing="ew"):
    table = Table("fracht", advanced=True)
    table.lay("20,0", "ns"), table.lay("23,0", landing)
    table.put("20,0:ns>s")
    table.kit(0, "ticket")
    return table, [table.hand(traction=n) for n in (1, 2, 3)]


def test_a_flight_crosses_exactly_the_action_value_whatever_the_load_and_no_objection_stops_it():
    table, (_, two, three) = flying()
    table.kit(1, "objection")
    for _ in range(4):
        table.wagon()
    state = table.state()
    assert offered(state, "fly") == [f"{two} e"]
    assert "exactly" in refused(state, f"fly {three} e")
    play(state, f"fly {two} e")
    assert (places(state)[0], kit(state), state.dump()["discards"], state.seat) == ("23,0:w>e", [], [two], 0)


def test_a_flight_needs_a_ticket_and_a_free_first_tie_on_a_rail_card():
    assert not offered(flying(landing="ns")[0].state(), "fly")
    table, (_, two, _) = flying()
    table.data["kits"][0] = []
    assert "needs a plane ticket" in refused(table.state(), f"fly {two} e")
    table, _ = flying()
    table.put("20,0:ns>s", "23,0:w>w")
    assert not offered(table.state(), "fly")
    table.put("B")
    assert not offered(table.state(), "fly"), "C is one cell away, but is a station"


def test_a_flight_passes_over_no_card():
    table, _ = flying()
    table.lay("21,0", "ns")
    assert not offered(table.state(), "fly")


def test_card_theft_takes_every_match_and_shows_no_hand():
    table = bound_for("C")
    matches, other, own = (
        {table.hand(1, traction=2), table.hand(1, traction=2)},
        table.hand(1, traction=3),
        table.hand(traction=2),
    )
    turned = table.next_card(traction=2)
    state = arrive(table, "use card_theft", "aim p2")
    assert (hand(state), hand(state, 1)) == (matches | {own}, {other})
    assert (state.view(0)["hands"][1], state.dump()["discards"][-1]) == ([None], turned)


def test_card_theft_backfires_and_the_victim_shows_his_hand_to_the_thief_alone():
    table = bound_for("C")
    theirs, match, kept = table.hand(1, traction=3), table.hand(traction=2), table.hand(traction=4)
    table.next_card(traction=2)
    state = arrive(table, "use card_theft", "aim p2")
    assert (hand(state), hand(state, 1)) == ({kept}, {theirs, match})
    assert set(state.view(0)["hands"][1]) == {theirs, match} == hand(state.resample(0, 1), 1)
    assert (state.view(2)["hands"][1], state.view(1)["hands"][0]) == ([None, None], [None])
    assert all(theirs.replace("-", "–") not in e.message.text() for e in state.events if e.visible_to(2))


def test_card_theft_with_no_match_on_either_side_moves_nothing():
    table = bound_for("C")
    theirs, own = table.hand(1, traction=3), table.hand(traction=4)
    table.next_card(traction=2)
    state = arrive(table, "use card_theft", "aim p2")
    assert (hand(state), state.view(1)["hands"][:2]) == ({own}, [[own], [theirs]])


def closing():
    table = bound_for("D")
    table.lay("1,2", "ew"), table.lay("1,0", "sw"), table.lay("2,3", "es")
    table.lay("4,1", "es")
    return table, table.hand(card=table.shaped("ew"))


def test_only_a_connected_empty_station_other_than_a_is_closed_and_not_by_a_crossing():
    table, card = closing()
    table.hand(is_crossing=True)
    table.put("3,0:e>e", "F", "J")
    state = arrive(table, "use closure")
    # B is joined to A, C to D, and F to G. H and J have track that leads nowhere.
    assert offered(state, "aim") == ["B", "C", "G"]
    assert offered(play(state, "aim G")) == [f"pay {card}"]


def test_a_closed_station_is_plain_track():
    table, card = closing()
    table.put("3,0:e>e", "F")
    theirs, _ = table.hand(1, value=9), table.wagon(1, destination="G")
    state = arrive(
        table, "use closure", "aim G", f"pay {card}", "place 2,2 ew", "end", f"move {theirs}", "go 6 e"
    )
    assert (places(state)[1], offered(state, "deliver"), offered(state, "use")) == ("2,2:we>e", [], [])


def test_closing_another_station_reopens_the_first_and_discards_its_cards():
    table, card = closing()
    stack = {table.lay("2,2", "ne"), table.lay("2,2", "ne+sw")}
    state = arrive(table, "use closure", "aim B", f"pay {card}", "place 0,0 ns")
    assert stack < set(state.dump()["discards"])
    assert ("2,2" in state.dump()["table"], state.dump()["table"]["0,0"]) == (False, [[card, "ns"]])


def test_a_station_cannot_reopen_under_a_locomotive():
    table, _ = closing()
    table.lay("2,2", "ne")
    table.put("3,0:e>e", "2,2:ne>e")
    assert not offered(arrive(table), "use")


def test_pillage_goes_on_until_the_driver_has_most_and_then_he_must_use_up_his_hand():
    table = bound_for("E")
    table.hands(1, 4, 3)
    state = arrive(table, "use pillage", "aim p2")
    assert offered(state) == ["aim p2", "aim p3"]
    play(state, "aim p2")
    assert offered(state) == ["aim p2", "aim p3"], "three each is not more"
    play(state, "aim p3")
    assert [len(hand(state, seat)) for seat in range(3)] == [4, 2, 2]
    loot = hand(state)
    assert "cannot draw" in refused(state, f"draw {min(loot)}")
    play(state, "end")
    assert (hand(state), loot < set(state.dump()["discards"])) == (set(), True)
    assert offered(state, "draw")


def test_a_blind_take_is_told_to_taker_and_victim_and_makes_others_forget_the_hand():
    table = bound_for("E")
    table.hands(3, 2, 0)
    table.data["seen"][2] = list(table.data["hands"][1])
    state = arrive(table, "use pillage", "aim p2")
    assert [event.seen_by for event in state.events if event.key.endswith(".taken")] == [(1, 0)]
    assert state.view(2)["hands"][:2] == [[None] * 4, [None]]


def test_quick_delivery_delivers_one_wagon_of_the_turned_action_value():
    table = bound_for("F")
    first, other, second = (
        table.wagon(traction=n, where=lambda card: card.destination != 5) for n in (2, 3, 2)
    )
    table.next_card(traction=2)
    state = arrive(table, "use quick_delivery")
    assert offered(state) == [f"deliver {first}", f"deliver {second}", "pass"]
    play(state, f"deliver {second}")
    assert (train(state), state.dump()["delivered"][0], offered(state)) == ([first, other], [second], ["end"])


def test_a_failed_quick_delivery_costs_a_wagon_of_ones_choice():
    table = bound_for("F")
    wagons = [table.wagon(traction=n) for n in (2, 3)]
    table.next_card(traction=1)
    state = arrive(table, "use quick_delivery")
    assert offered(state) == [f"lose {wagon}" for wagon in wagons]
    assert train(play(state, f"lose {wagons[0]}")) == wagons[1:]


def test_track_works_move_and_turn_unoccupied_cards_of_the_same_action_value_again_and_again():
    table = bound_for("H")
    curve = table.lay("1,0", "ne", traction=2)
    table.lay("0,1", "ne", traction=3), table.lay("3,0", "ne", traction=2)
    table.put("3,2:e>e", "3,0:ne>e")
    first, second = table.hand(traction=2), table.hand(traction=2)
    table.hand(traction=1)
    state = arrive(table, "use rebuilding")
    assert {"0,1", "3,0"} & set(offered(state, "aim")) == set()
    play(state, "aim 1,0")
    assert set(offered(state, "pay")) == {first, second}
    play(state, f"pay {first}")
    refused(state, "place 1,0 ne"), refused(state, "place 9,9 ne")
    play(state, "place 1,0 sw", "aim 1,0", f"pay {second}", "place 2,1 es", "pass")
    assert (state.dump()["table"]["2,1"], "1,0" in state.dump()["table"]) == ([[curve, "es"]], False)


def test_track_works_lift_the_top_card_only_and_can_reopen_a_station():
    table = bound_for("H")
    under, _ = table.lay("0,0", "ne", traction=2), table.lay("0,0", "ne+sw", traction=3)
    three, two = table.hand(traction=3), table.hand(traction=2)
    state = arrive(table, "use rebuilding", "aim 0,0", f"pay {three}", "place 1,0 ne+sw")
    assert state.dump()["table"]["0,0"] == [[under, "ne"]]
    play(state, "aim 0,0", f"pay {two}")
    assert "0,0 es" in offered(state, "place")
    assert "0,0" not in play(state, "place 0,1 ne").dump()["table"]


def test_quick_coupling_takes_a_card_of_the_turned_action_value_from_anywhere():
    table = bound_for("I")
    match, _ = table.hand(traction=2, where=lambda card: card.origin != 8), table.hand(traction=3)
    table.next_card(traction=2)
    state = arrive(table, "use quick_coupling")
    assert offered(state) == [f"couple {match}", "pass"]
    assert train(play(state, f"couple {match}")) == [match]


def test_a_failed_quick_coupling_costs_a_card():
    table = bound_for("I")
    card = table.hand(traction=3)
    table.next_card(traction=2)
    state = arrive(table, "use quick_coupling")
    assert (offered(state), state.is_forced()) == ([f"discard {card}"], False)
    assert hand(play(state, f"discard {card}")) == set()


def test_a_wagon_coupled_at_i_for_i_must_leave_and_come_back():
    table = bound_for("I")
    table.lay("2,3", "ew")
    wagon = table.hand(destination="I", traction=2)
    out, back = table.hand(value=5), table.hand(value=5)
    table.next_card(traction=2)
    state = arrive(table, "use quick_coupling", f"couple {wagon}", "end", "end", "end")
    assert "leave the station and come back" in refused(state, f"deliver {wagon}")
    play(state, f"move {out}", "go 5 e", f"move {back}", "go 5 w", "pass")
    assert offered(state, "deliver") == [wagon]


@pytest.mark.parametrize("station", "IJ")
def test_a_full_train_neither_couples_quickly_nor_steals(station):
    table = ready(station)
    for _ in range(4):
        table.wagon()
    assert not offered(arrive(table), "use")


def test_wagon_theft_takes_one_matching_wagon_of_the_thiefs_choice():
    table = bound_for("J")
    first, other, second = (table.wagon(1, traction=n) for n in (2, 3, 2))
    table.next_card(traction=2)
    state = arrive(table, "use wagon_theft", "aim p2")
    assert (state.seat, offered(state)) == (0, [f"steal {first}", f"steal {second}"])
    play(state, f"steal {second}")
    assert (train(state), train(state, 1), offered(state, "aim")) == ([second], [first, other], [])


@pytest.mark.parametrize(("their_wagons", "is_given"), [(4, True), (5, False)])
def test_wagon_theft_backfires_if_the_victim_has_room(their_wagons, is_given):
    table = bound_for("J")
    own, _ = table.wagon(traction=1), table.wagon(traction=2)
    for _ in range(their_wagons):
        table.wagon(1, where=lambda card: card.traction > 1)
    table.next_card(traction=1)
    state = arrive(table, "use wagon_theft", "aim p2")
    assert offered(state, "give") == [own] * is_given
    if is_given:
        assert train(play(state, f"give {own}"), 1)[-1] == own


def test_shunting_replaces_one_action_and_moves_a_rival_forward_by_the_action_value():
    table = bound_for("C", shunting="C")
    table.line("ew", "ew+sw")
    table.put("1,0:e>e", "20,0:e>e", "F")
    three, _ = table.hand(traction=3), table.hand(traction=5)
    state = arrive(table)
    assert offered(state) == ["use shunting", "pass"]
    assert offered(play(state, "use shunting")) == ["aim p2"], "the other rival is in a station"
    assert offered(play(state, "aim p2")) == [f"pay {three}"], "five ties would derail it"
    assert offered(play(state, f"pay {three}")) == ["go 3 e", "go 3 s"]
    assert places(play(state, "go 3 s")) == ["C", "21,0:s>s", "F"]
    assert logged(state, "pushed") == [1]
