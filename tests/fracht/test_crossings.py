import pytest

from railcards.table import Table, logged, offered, places, play, train


def before_a_crossing(wagons, turned, seat=0):
    table = Table("fracht")
    table.line("ew", "ns+ew", "ew")
    table.put("20,0:e>e")
    card = table.hand(traction=5, value=5)
    if turned:
        table.next_card(traction=turned)
    return table, card, [table.wagon(seat) for _ in range(wagons)]


def test_a_train_goes_straight_over_and_turns_a_card_only_past_the_centre():
    table, card, _ = before_a_crossing(0, 1)
    state = table.play(f"move {card}")
    assert offered(state) == ["go 1", "go 2", "go 3"]
    assert len(play(state.copy(), "go 2").dump()["discards"]) == 1
    assert play(state, "go 3").dump()["discards"] == [card, table.top[0]]
    assert offered(state) == ["go 1", "go 2", "stop"]
    assert places(play(state, "go 2"))[0] == "22,0:w>e"


@pytest.mark.parametrize(("wagons", "turned", "kept"), [(3, 3, 3), (3, 4, 3), (3, 2, 2), (4, 1, 1)])
def test_a_train_keeps_no_more_wagons_than_the_turned_action_value(wagons, turned, kept):
    table, card, cards = before_a_crossing(wagons, turned)
    state = table.play(f"move {card}", "go 3")
    for wagon in cards[: wagons - kept]:
        assert offered(state, "lose") == train(state)
        state.play(f"lose {wagon}")
    assert train(play(state, "stop")) == cards[wagons - kept :]


def test_a_pushed_train_suffers_the_crossing_and_its_owner_chooses():
    table, card, cards = before_a_crossing(2, 1, seat=1)
    table.put("20,0:e>e", "21,0:we>w")
    state = table.play(f"move {card}", "go 2")
    assert (state.seat, offered(state, "lose")) == (1, cards)
    play(state, f"lose {cards[1]}")
    assert (state.seat, train(state, 1)) == (0, cards[:1])
    assert logged(play(state, "go 1"), "inspect") == [1, 0]


def test_the_card_that_paid_for_the_move_can_be_the_one_turned():
    table, card, _ = before_a_crossing(0, None)
    table.rest = "hand"
    state = table.play(f"move {card}", "go 3")
    assert (state.outcome(), state.dump()["discards"], logged(state, "shuffle")) == (None, [card], [0])
