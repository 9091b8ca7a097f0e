"""What each seat may know: views, resampled states and the log."""

import json
from collections import Counter
from itertools import islice

import pytest

from france.census import census
from france.table import PILES, Table, claiming, held, new_game, position, random_game, read


def seen(table, seat=0):
    return table.state.view(None)["seats"][seat]["seen"]


def twins(table, viewer, number=12):
    return [Table(table.state.resample(viewer, seed)) for seed in range(number)]


def test_a_view_shows_a_seat_its_own_hand_and_only_the_size_of_others():
    state = position("a-b 1 red", hands={0: "2 green", 1: "3 blue"}).state
    assert state.view(0)["seats"][0]["hand"] == {"green": 2}
    assert state.view(0)["seats"][1]["hand_size"] == 3
    assert "blue" not in json.dumps(state.view(0))
    assert "green" not in json.dumps([state.view(1), state.view(None)])


def test_a_view_names_no_ticket_but_the_seats_own():
    table = new_game()
    table.play(table.moves()[0])
    for viewer in (None, 0, 1):
        text = json.dumps(table.state.view(viewer))
        shown = {ticket.id for ticket in table.state.game.components.tickets if f'"{ticket.id}"' in text}
        own = {} if viewer is None else table.seats[viewer]
        assert shown == {
            ticket for name in ("tickets", "offered", "returned") for ticket in own.get(name, ())
        }


def test_a_tickets_back_shows_its_pile():
    piles = read("small")["tickets"]
    tickets = [f"{a}-{b}" for a, b, _ in piles["long"][:2] + piles["short"][:1]]
    table = position(map="small", tickets={1: tickets})
    for other in (table, *twins(table, 0)):
        assert other.state.view(0)["seats"][1]["ticket_backs"] == dict(zip(PILES, (2, 0, 1), strict=True))


def test_at_the_end_the_tickets_held_are_shown_but_not_those_given_up():
    table = new_game().finish_opening().edit(turns_left=1).draw_turns(1)
    shown = table.state.view(0)["seats"][1]
    assert shown["tickets"] == table.seats[1]["tickets"]
    assert "returned" not in shown
    assert {twin.outcome for twin in twins(table, 0, 3)} == {table.outcome}


def test_a_card_taken_face_up_stays_known_and_a_blind_one_is_not():
    table = position("a-b 1 red", deck="2 green").play("take 2 white", "draw")
    assert seen(table) == held("white")
    hands = [twin.hand() for twin in twins(table, 1)]
    assert all(hand["white"] and hand.total() == 2 for hand in hands)
    assert any(not hand["green"] for hand in hands)


def test_a_payment_is_taken_from_the_known_cards_first():
    table = position("a-b 1 red", hand="3 red", row="2 red, 3 white").play("take 1 red", "take 2 red")
    assert seen(table.draw_turns(2).play("claim a-b", "pay 1 red")) == held("red")


def test_cards_shown_for_a_tunnel_stay_known_and_are_not_counted_twice():
    table = position("a-b 2 red tunnel", hand="3 red", row="red, 4 white", deck="6 blue, 3 red")
    table.play("take 1 red", "draw").draw_turns(2).play("claim a-b", "pay 2 red", "withdraw")
    assert seen(table) == held("2 red")


def test_nobody_else_sees_a_payment_that_is_half_made():
    table = position("a-b 3 red", hand="2 red, locomotive")
    before = [(table.state.view(seat), table.state.resample(seat, 1).dump()) for seat in (None, 1)]
    table.play("claim a-b", "pay 2 red")
    assert [(table.state.view(seat), table.state.resample(seat, 1).dump()) for seat in (None, 1)] == before
    assert table.log() == []
    assert table.state.view(0)["claim"]["laid"] == ["pay 2 red"]
    assert twins(table, 0, 1)[0].moves() == ["pay 1 locomotive"]


def test_everyone_sees_a_tunnels_cards_but_not_a_surcharge_that_is_half_paid():
    table = claiming("2 red tunnel", "3 red, locomotive", deck="2 red, blue").play("pay 2 red")
    before = table.state.view(1), table.state.resample(1, 1).dump()
    assert before[0]["claim"] == table.claim
    table.play("pay 1 red")
    assert (table.state.view(1), table.state.resample(1, 1).dump()) == before


def test_giving_up_a_tunnel_is_never_automatic_which_would_tell_that_the_hand_cannot_pay():
    table = claiming("2 red tunnel", "2 red", deck="3 red")
    assert table.state.is_forced()
    assert table.play("pay 2 red").moves() == ["withdraw"]
    assert not table.state.is_forced()


def test_a_pass_or_the_only_second_card_needs_no_click():
    assert position("a-b 1 red", row="", short=True).state.is_forced()
    table = position("a-b 1 red", row="2 white", short=True)
    assert not table.state.is_forced()
    assert table.play("take 1 white").state.is_forced()


@pytest.mark.parametrize(
    ("row", "moves", "event"),
    [
        ("5 white", ["draw"], "drawn"),
        ("5 white", ["take 1 white"], "took"),
        ("5 white", ["tickets"], "tickets"),
        ("white", ["draw", "draw"], "row_filled"),
        ("5 locomotive", ["draw", "draw"], "row_replaced"),
    ],
)
def test_whatever_turns_up_a_card_or_a_ticket_says_so_for_undo(row, moves, event):
    events = position(row=row).play(*moves).state.events
    assert f"france.log.{event}" in [found.key for found in events if found.reveals]


def test_undo_treats_a_payment_as_one_action_but_stops_at_the_turned_cards():
    table = position("a-b 2 red tunnel", hand="3 red, locomotive", deck="2 red, blue")
    moves = "claim a-b", "pay 2 red", "pay 1 red", "pay 1 locomotive"
    assert [table.play(move).state.is_mid_action() for move in moves] == [True, False, True, False]
    assert [event.reveals for event in table.state.events if event.key == "france.log.turned"] == [True]


def test_only_its_player_is_told_of_a_blind_card_of_tickets_kept_and_of_a_ticket_completed():
    drawing = position().play("draw")
    keeping = new_game()
    keeping.play(keeping.moves()[0])
    building = claiming("1 red", "red", tickets={0: ["a-b 1"]}).play("pay 1 red")
    assert (drawing.log(0), drawing.log(1)) == (["drew", "drawn"], ["drew"])
    assert (keeping.log(0), keeping.log(1)) == (["kept", "kept_these"], ["kept"])
    assert (building.log(0), building.log(1)) == (["built", "completed"], ["built"])


def test_resampling_deals_every_secret_afresh():
    table = new_game()
    table.play(table.moves()[0])
    dumps = [twin.state.dump() for twin in twins(table, 2)]
    secrets = [[dump[name] for name in ("deck", "stock", "box", "chance")] for dump in dumps]
    for row, dump in zip(secrets, dumps, strict=True):
        row += [
            *(dump["seats"][0][name] for name in ("hand", "tickets", "returned")),
            dump["seats"][1]["offered"],
        ]
    assert all(len(Counter(map(str, column))) > 1 for column in zip(*secrets, strict=True))


@pytest.mark.parametrize(("name", "players"), [("big", 5), ("borders", 4)])
def test_a_resampled_state_looks_the_same_and_keeps_no_trace_of_the_true_one(name, players):
    for state in islice(random_game(new_game(name, players).state, 2), 0, None, 11):
        for seat in {None, 1, state.seat}:
            twin = state.resample(seat, 1)
            assert twin.view(seat) == state.view(seat)
            assert twin.resample(seat, 2).dump() == state.resample(seat, 2).dump()
            assert census(state.game.load(twin.dump()).dump()) == census(state.dump())


def test_a_state_made_from_a_view_has_the_same_moves():
    for state in islice(random_game(new_game("big", 4, option=2).state, 3), 0, None, 3):
        assert state.game.from_view(state.view(state.seat)).moves() == state.moves()
        assert state.game.from_view(state.view(None)).built == state.built
