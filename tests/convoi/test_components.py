"""The printed and reported facts about what is in the box, and that both networks can be played on."""

import math
from collections import Counter
from functools import cache

import pytest

from convoi.table import (
    AMERICA,
    BOARDS,
    COLOURS,
    EUROPE,
    INSTRUCTIONS,
    new_game,
    position,
    read,
    setting,
)

each_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


@pytest.mark.parametrize(
    ("colour", "faces"),
    [("black", [2, 3, 3, 4, 4, 5]), ("brown", [1, 2, 2, 3, 3, 4]), ("grey", [1, 1, 1, 2, 2, 3])],
)
def test_each_colour_rolls_its_own_printed_die(colour, faces):
    assert read("box")["dice"][colour] == faces
    for face in set(faces):
        table = position({f"{colour}1": "calais"}, helpers=["logistician"]).run(f"{colour}1", face)
        assert table.pending[-1]["points"] == face


def test_there_are_three_trains_of_each_colour():
    names = [f"{colour}{n}" for colour in COLOURS for n in (1, 2, 3)]
    table = position(dict(zip(names, EUROPE.starts, strict=False))).play("play move")
    assert table.moves() == [f"move {name}" for name in names]
    with pytest.raises(ValueError, match="trains"):
        position({"black4": "calais"})


def test_there_are_27_action_cards_of_each_kind():
    table = new_game()
    cards = Counter(table.state.dump()["deck"]) + table.hand(0) + table.hand(1)
    assert cards == {"signal": 27, "switch": 27, "move": 27}


def test_there_are_18_instructions_besides_the_first():
    assert len(INSTRUCTIONS) == 18
    assert sorted(new_game(removed=0).pile) == list(INSTRUCTIONS)


def test_exactly_one_instruction_deploys_two_trains_and_none_more():
    assert [card["deploy"] for card in INSTRUCTIONS.values() if card["deploy"] > 1] == [2]


def test_exactly_one_instruction_moves_all_three_colours_in_an_order_of_choice():
    assert [card["wild"] for card in INSTRUCTIONS.values() if len(card["move"]) + card["wild"] >= 3] == [3]


def test_an_instruction_reads_deploy_black_grey():
    assert {"deploy": 1, "move": ["black", "grey"], "wild": 0} in INSTRUCTIONS.values()


def test_some_instructions_leave_one_or_two_colours_to_the_player():
    assert {1, 2} <= {card["wild"] for card in INSTRUCTIONS.values()}


def test_no_instruction_is_blank_or_names_a_colour_twice():
    for card in INSTRUCTIONS.values():
        assert card["deploy"] or card["move"] or card["wild"]
        assert len(set(card["move"])) == len(card["move"])


def test_europe_has_four_goods_cities_and_the_port_of_marseille():
    assert sorted(EUROPE.cities) == ["amsterdam", "berlin", "nuremberg", "paris"]
    assert list(new_game().delivered) == ["marseille"]


def test_america_has_four_goods_cities_and_two_ports():
    assert len(AMERICA.cities) == 4
    assert sorted(new_game(board="america").delivered) == ["newyork", "sanfrancisco"]


def test_calais_is_start_6_and_three_points_from_paris():
    assert new_game().rolls(start=[6]).play("reveal", "start").at("black1") == "calais"
    assert position({"black1": "calais"}, green=["paris-calais"]).run("black1", 2).at("black1") != "paris"
    assert position({"black1": "calais"}, green=["paris-calais"]).run("black1", 3).at("black1") == "paris"


@each_board
def test_start_spaces_are_numbered_2_to_12(board):
    assert len(board.starts) == 11
    for number, start in enumerate(board.starts, 2):
        assert new_game(board=board.name).rolls(start=[number]).play("reveal", "start").at("black1") == start


@each_board
def test_start_spaces_are_dead_ends_round_the_edge(board):
    def reach(place, degrees):
        x, y = board.places[place]["at"]
        return x * math.cos(math.radians(degrees)) + y * math.sin(math.radians(degrees))

    furthest = {way: max(reach(place, way) for place in board.junctions) for way in range(0, 360, 5)}
    for start in board.starts:
        assert len(board.neighbours(start)) == 1
        assert any(reach(start, way) > limit for way, limit in furthest.items()), start


@each_board
def test_junctions_have_three_or_four_lines(board):
    assert {len(board.neighbours(junction)) for junction in board.junctions} == {3, 4}
    assert list(new_game(board=board.name).switches) == board.junctions


def switch_discs(board):
    return sum({3: 1, 4: 2}[len(board.neighbours(junction))] for junction in board.junctions)


def test_europe_takes_26_switch_discs():
    assert switch_discs(EUROPE) == 26


def test_america_takes_fewer_switch_discs_than_the_30_in_the_box():
    assert switch_discs(AMERICA) < 30


@each_board
def test_every_city_exit_has_a_signal_and_so_do_most_lines(board):
    table = position(board=board.name, hand="signal").play("play signal")
    signals = {*table.greens, *(move.split()[1] for move in table.moves())}
    by_line = [board.signals(line["from"], line["to"]) for line in board.lines]
    assert signals == {signal for line in by_line for signal in line}
    assert signals >= {signal for station in board.stations for signal in board.exits(station)}
    assert sum(map(bool, by_line)) > len(board.lines) / 2


@each_board
def test_each_file_says_what_is_printed_reported_and_designed(board):
    assert set(read(board.name)["provenance"]) == {"printed", "reported", "designed"}
    assert set(read("box")["provenance"]) == {"printed", "designed"}


@cache
def one_step_on(board, at):
    """Where a roll of 1 can take a loaded train from here, found by playing it on every way ahead."""
    if at in board.ports:
        return []
    if ">" not in at:
        routes = [(at, towards) for towards in board.neighbours(at)]
    else:
        a, b = at.partition(":")[0].split(">")
        forks = b in board.junctions and at == board.last(a, b)
        routes = [(a, b, c) for c in board.neighbours(b) if c != a] if forks else [(a, b)]
    found = []
    for route in routes:
        switches = {route[1]: setting(route[0], route[2])} if len(route) == 3 else {}
        cargo = {} if at in board.starts else {"grey1": "red"}
        table = position(
            {"grey1": at}, cargo=cargo, green=board.signals(*route), switches=switches, board=board.name
        ).run("grey1", 1)
        if table.moves("exit"):
            table.play(f"exit {route[1]}")
        found += [port for port, cubes in table.delivered.items() if cubes["red"]]
        found += [train["at"] for train in table.trains.values()]
    return found


def reachable(board, origin):
    seen, edge = {origin}, [origin]
    while edge:
        new = set(one_step_on(board, edge.pop())) - seen
        seen |= new
        edge += new
    return seen


@each_board
def test_every_space_can_be_reached(board):
    seen = set().union(*(reachable(board, start) for start in board.starts))
    for line in board.lines:
        there, back = board.spaces(line["from"], line["to"]), board.spaces(line["to"], line["from"])
        assert there
        assert all(seen.intersection(facings) for facings in zip(there, reversed(back), strict=True))


@each_board
def test_every_start_can_reach_every_city(board):
    for start in board.starts:
        assert reachable(board, start) >= set(board.cities)


@each_board
def test_every_city_can_reach_every_port(board):
    for city in board.cities:
        assert reachable(board, city) >= set(board.ports)
