"""Setting up, cargo, drawing, and the end."""

import json

import pytest

import rotonde
from railcards.table import Table, both, hand, logged, offered, places, play, refused, train


@both
@pytest.mark.parametrize("players", [2, 3, 4])
def test_all_start_together_with_three_cards_and_the_first_has_drawn_one(game_id, players):
    state = rotonde.game(game_id, players=players).start(3)
    assert [len(cards) for cards in state.dump()["hands"]] == [4] + [3] * (players - 1)
    assert places(state) == [{"fracht": "A", "hellrail": "G"}[game_id]] * players


@both
def test_a_wagon_is_coupled_at_its_origin_only(game_id):
    table = Table(game_id)
    start, other = table.game.stations[:2]
    here, elsewhere = table.hand(origin=start), table.hand(origin=other)
    state = table.state()
    assert "can only be coupled" in refused(state, f"couple {elsewhere}")
    assert (train(play(state, f"couple {here}")), hand(state)) == ([here], {elsewhere})


@pytest.mark.parametrize(("game_id", "is_allowed"), [("fracht", False), ("hellrail", True)])
def test_only_frachtexpress_limits_a_train_to_five(game_id, is_allowed):
    table = Table(game_id)
    fifth, sixth = (table.hand(origin=table.game.stations[0]) for _ in range(2))
    for _ in range(4):
        table.wagon()
    assert offered(table.play(f"couple {fifth}"), "couple") == [sixth] * is_allowed


@both
def test_any_wagon_is_delivered_at_its_destination_and_then_hidden_from_all(game_id):
    table = Table(game_id)
    start, other = table.game.stations[:2]
    first, middle, last = (table.wagon(destination=name) for name in (other, start, other))
    state = table.state()
    assert "can only be delivered" in refused(state, f"deliver {first}")
    play(state, f"deliver {middle}")
    assert train(state) == [first, last]
    for seat in (None, 0, 1):
        assert state.view(seat)["delivered"][0] == [None]
        assert middle not in json.dumps(state.view(seat))
    noun = "wagon" if game_id == "fracht" else "car"
    assert [event.message.text() for event in state.events] == [
        f"Player 1 delivers a {noun}: 1 delivery so far."
    ]


@both
@pytest.mark.parametrize("traction", [1, 2, 3, 4, 5])
def test_a_discard_draws_its_traction_and_ends_the_turn(game_id, traction):
    table = Table(game_id)
    state = table.play(f"draw {table.hand(traction=traction)}")
    assert (len(hand(state)), len(hand(state, 1)), state.seat) == (traction, 1, 1)


@both
def test_a_turn_may_end_without_drawing_and_play_goes_round(game_id):
    state = Table(game_id).play("end", "end", "end")
    assert (logged(state, "turn"), state.dump()["discards"]) == ([1, 2, 0], [])
    assert [len(hand(state, seat)) for seat in range(3)] == [1, 1, 1]


@both
def test_the_discards_are_shuffled_only_when_a_card_is_needed(game_id):
    table = Table(game_id)
    table.rest = "discards"
    last = table.next_card()
    state = table.play("end")
    assert (hand(state, 1), state.dump()["deck"], logged(state, "shuffle")) == ({last}, [], [])
    play(state, "end")
    assert (state.dump()["discards"], len(state.dump()["deck"])) == ([], len(table.game.cards) - 2)


@both
def test_the_game_ends_in_mid_draw_and_the_discard_itself_can_be_drawn(game_id):
    table = Table(game_id)
    table.rest = "hand"
    card, last = table.hand(traction=3), table.next_card()
    table.delivered(0, value=9), table.delivered(1, value=5), table.delivered(1, value=6)
    table.wagon(0, value=8)
    state = table.play(f"draw {card}")
    assert hand(state) == {card, last}
    assert state.outcome() == ((9, 11, 0), (1,), "out_of_cards")
    assert None not in state.view(None)["delivered"][1]


@both
def test_drawing_the_last_card_does_not_end_the_game_but_the_next_need_does(game_id):
    table = Table(game_id)
    table.rest = "hand"
    table.next_card()
    state = table.play("end")
    assert state.outcome() is None
    assert play(state, "end").outcome().reason == "out_of_cards"


@both
@pytest.mark.parametrize(("aboard", "winners"), [((4, 5), (1,)), ((5, 4), (0,)), ((5, 5), (0, 1))])
def test_undelivered_wagons_break_a_tie(game_id, aboard, winners):
    table = Table(game_id)
    table.rest = "hand"
    for seat, value in enumerate(aboard):
        table.delivered(seat, value=7), table.wagon(seat, value=value)
    table.wagon(2, value=9)
    assert table.play("end").outcome().winners == winners


@both
def test_ten_rounds_with_nothing_laid_coupled_or_delivered_end_the_game(game_id):
    state = rotonde.game(game_id, players=2).start(1)
    play(state, *["end"] * 3)
    play(state, f"lay {offered(state, 'lay')[0]}")
    play(state, state.moves()[0], "end", *["end"] * 19)
    assert state.outcome() is None
    assert play(state, "end").outcome().reason == "stalled"


def diagonal_neighbours(stations, cell):
    x, y = map(int, cell.split(","))
    return sum(f"{x + dx},{y + dy}" in stations for dx in (-1, 1) for dy in (-1, 1))


@pytest.mark.parametrize(
    ("game_id", "layout", "most"), [("fracht", "players", 4), ("hellrail", "advocate", 2)]
)
@pytest.mark.parametrize("seed", range(6))
def test_players_lay_their_stations_in_turn_corner_to_corner(game_id, layout, most, seed):
    state, bot = rotonde.game(game_id, players=3, layout=layout).start(seed), rotonde.bot("normal", seed)
    dealt, layers = state.dump()["unplaced"], []
    assert [len(held) for held in dealt] == [4, 3, 3]
    if game_id == "hellrail":
        assert offered(state) == ["found G 0,0"]
    while offered(state, "found"):
        placed = set(state.dump()["stations"].values())
        around = (f"{x},{y}" for x in range(-11, 12) for y in range(-11, 12))
        allowed = {c for c in around if c not in placed and 1 <= diagonal_neighbours(placed, c) <= most}
        assert {move.args[1] for move in state.moves()} == (allowed or {"0,0"})
        assert {move.args[0] for move in state.moves()} <= set(dealt[state.seat])
        layers.append(state.seat)
        state.play(bot.choose(state))
    assert layers[:9] == [(layers[0] + n) % 3 for n in range(9)]
    assert state.seat == ((layers[-1] + 1) % 3 if game_id == "hellrail" else 0)
    assert len(hand(state, state.seat)) == 4
