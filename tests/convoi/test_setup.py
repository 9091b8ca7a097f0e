"""The opening position, and the free placing of switches and signals."""

import pytest

import rotonde
from convoi.table import AMERICA, BOARDS, EUROPE, new_game, setting


def red_exit(table, station, board=EUROPE):
    return next(signal for signal in board.exits(station) if signal not in table.greens)


def line_signals(board):
    return [f"{line['from']}-{line['to']}" for line in board.lines if line.get("signal_after")]


def test_the_first_game_is_in_europe_with_the_suggested_layout():
    table = new_game()
    assert table.starts == EUROPE.starts
    assert table.moves() == ["reveal"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_of_two_to_four_players_is_dealt_five_cards(players):
    table = new_game(players=players)
    assert [table.hand(seat).total() for seat in range(players)] == [5] * players
    assert len(table.state.dump()["deck"]) == 81 - 5 * players
    assert table.seat == 0


@pytest.mark.parametrize("players", [1, 5])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(ValueError, match="players"):
        rotonde.game("convoi", players=players)


def test_hands_are_open():
    state = new_game(players=3).state
    assert all(state.view(seat)["hands"] == state.dump()["hands"] for seat in (0, 1, 2, None))


def test_each_city_starts_with_two_cubes_and_the_port_with_none():
    table = new_game()
    assert table.goods == {"red": 2, "blue": 2, "yellow": 2, "green": 2}
    assert not any(table.delivered["marseille"].values())


def test_the_clock_starts_with_seven_tokens():
    assert new_game().clock == 7


def test_every_train_starts_in_the_depot():
    assert new_game().trains == {}


def test_two_random_instructions_are_removed_and_sixteen_remain():
    piles = [new_game(seed).pile for seed in range(8)]
    assert all(len(set(pile)) == len(pile) == 16 for pile in piles)
    assert len({frozenset(pile) for pile in piles}) > 1
    assert all(pile not in (sorted(pile), sorted(pile, reverse=True)) for pile in piles)


def test_the_action_cards_are_shuffled():
    assert new_game(1).state.dump()["deck"] != new_game(2).state.dump()["deck"]


@pytest.mark.parametrize(("board", "discs"), [(EUROPE, 8), (AMERICA, 9)], ids=BOARDS)
def test_one_green_disc_stands_at_each_city_and_port_and_three_on_lines(board, discs):
    greens = set(new_game(board=board.name).greens)
    assert len(greens) == discs
    assert all(len(greens.intersection(board.exits(station))) == 1 for station in board.stations)
    assert len(greens.intersection(line_signals(board))) == 3


def test_each_board_has_its_three_helpers():
    assert new_game().helpers == ["logistician", "dispatcher", "conductor"]
    assert new_game(board="america").helpers == ["warden", "shunter", "chief"]


def test_free_placing_comes_before_the_first_instruction():
    table = new_game(placing="free")
    assert "reveal" not in table.moves()
    assert table.play("ready").moves() == ["reveal"]
    assert table.seat == 0


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_free_placing_sets_every_switch_at_no_cost(board):
    table = new_game(placing="free", board=board.name)
    hands, wanted = table.hands, {}
    for junction, now in table.switches.items():
        a, b, c = board.neighbours(junction)[:3]
        wanted[junction] = setting(a, c) if now == setting(a, b) else setting(a, b)
        table.play(f"switch {junction} {wanted[junction]}")
    assert table.play("ready").switches == wanted
    assert table.hands == hands


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_free_placing_keeps_exactly_one_disc_at_each_city_and_port(board):
    table = new_game(placing="free", board=board.name)
    for station in board.stations:
        (was,) = set(table.greens).intersection(board.exits(station))
        wanted = red_exit(table, station, board)
        assert table.play(f"green {wanted}").moves() == [f"red {was}"]
        assert set(table.play(f"red {was}").greens).intersection(board.exits(station)) == {wanted}


def test_free_placing_puts_the_three_other_discs_on_any_lines():
    table = new_game(placing="free")
    old = [signal for signal in line_signals(EUROPE) if signal in table.greens]
    new = [signal for signal in line_signals(EUROPE) if signal not in table.greens][:3]
    for n, signal in enumerate(new):
        assert set(table.play(f"green {signal}").moves()) == {f"red {disc}" for disc in old[n:]}
        table.play(f"red {old[n]}")
    assert [signal for signal in line_signals(EUROPE) if signal in table.greens] == new


def test_free_placing_lets_the_extra_disc_and_no_other_go_from_a_line_to_a_city():
    table = new_game(placing="free", extra_green=True)
    exits = [signal for station in EUROPE.stations for signal in EUROPE.exits(station)]
    on_lines = [signal for signal in table.greens if signal not in exits]
    first, second = [signal for signal in EUROPE.exits("paris") if signal not in table.greens][:2]
    table.play(f"green {first}", f"red {on_lines[0]}", f"green {second}")
    assert table.refusal(f"red {on_lines[1]}") == "setup.one_per_city"


def test_no_train_is_on_the_board_before_the_first_instruction():
    with pytest.raises(ValueError, match="pending"):
        new_game().edit(trains={"black1": {"at": "calais", "cargo": None}})
