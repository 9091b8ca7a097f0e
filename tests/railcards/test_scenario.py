"""What the tables of both games share. A is at 1,1 and E at 3,1; in HellRail, the Gate is at 0,0."""

import re

import pytest

import rotonde
from railcards.arranging import Bench, arranged, refusal, seat
from railcards.table import both, play
from rotonde.core.scenario import Telling
from rotonde.games import registry

LINE = {"track": {"2,1": "ew"}}


@pytest.mark.parametrize(
    ("table", "entry", "place", "words"),
    [
        ({"track": {"two": "ew"}}, "track.two", "", "a column and a row"),
        ({"track": {"100,0": "ew"}}, "track.100,0", "", "from -99 to 99"),
        ({"track": {"2,1": "up"}}, "track.2,1", "2,1", "between station C and station G needs a track"),
        (
            {"track": {"2,1": "A-B ew"}},
            "track.2,1",
            "2,1",
            "cannot be turned so that its track runs east–west",
        ),
        (
            {"track": {"2,1": "ne+es"}, "deck": ["C-E"] * 2},
            "deck[1]",
            "",
            "only one 4-point card from station C",
        ),
        ({"track": {"2,1": "ne+es+sw"}}, "track.2,1", "2,1", "No card of the box has the track"),
        (LINE | {"discards": ["A-J", "F-C", "F-E", "H-I", "H-J"]}, "track.2,1", "2,1", "No card is left"),
        ({"track": {"2,1": "A-J ew"}} | seat(hand=["A-J"]), "track.2,1", "2,1", "in the hand of Player 1"),
        (seat(hand=30, delivered=30), "seats[0].delivered", "", "only 20 left"),
        (seat(locomotive="Z"), "seats[0].locomotive", "", "a tie and a heading"),
        (LINE | seat(locomotive="2,1:n>s"), "seats[0].locomotive", "2,1", "no track under it"),
        (LINE | seat(locomotive="2,1"), "seats[0].locomotive", "2,1", "must stand on the track"),
        (
            LINE | {"seats": [{"locomotive": "2,1:w>w"}, {"locomotive": "2,1:w>e"}]},
            "seats[1].locomotive",
            "2,1",
            "Player 2 would stand on another",
        ),
        ({"stations": {"A": "1,1"}}, "stations", "", "This layout is fixed"),
        (seat(tokens=["ticket"] * 2), "seats[0].tokens[1]", "", "already has a plane ticket"),
        ({"seats": [{"tokens": ["ticket"]}] * 3}, "seats[2].tokens[0]", "", "the box has 2"),
        (seat(hand=[], shown={"A-B": [1]}), "seats[0].shown.A-B", "", "must be in that hand"),
        (seat(shown={"A-B": [0]}), "seats[0].shown.A-B", "", "seen by a rival"),
    ],
)
def test_an_impossible_table_is_refused(table, entry, place, words):
    *where, told = refusal("fracht", table, advanced=True)
    assert where == [entry, place]
    assert words in told


@pytest.mark.parametrize(("cell", "words"), [("1,0", "only their corners"), ("9,9", "Nothing would link")])
def test_stations_touch_by_their_corners_alone(cell, words):
    *where, told = refusal("fracht", {"stations": {"J": cell}}, layout="players")
    assert where == ["stations", "J"]
    assert words in told


@both
def test_the_player_whose_turn_it_is_has_drawn(game_id):
    assert [len(hand) for hand in arranged(game_id, {"seat": 1}).hands] == [3, 4, 3]


def test_a_segment_is_named_from_either_end():
    state = arranged("fracht", {"track": {"2,1": "B-C ws+sn"}})
    assert state.dump()["table"] == {"2,1": [["B-C", "ns+sw"]]}


def test_the_chosen_cards_are_drawn_in_order():
    state = arranged("fracht", {"seats": [{"hand": []}] * 3, "deck": ["J-I", "A-B", "C-E"]})
    assert play(state, "end", "end", "end").dump()["hands"] == [["C-E"], ["J-I"], ["A-B"]]


def test_the_chosen_card_is_taken_blind():
    seats = [{"hand": ["D-C"]}, {"hand": ["A-B", "C-E", "J-I"]}]
    state = arranged("fracht", LINE | {"seats": seats, "blind": [2, 0]}, players=2, advanced=True)
    assert play(state, "move D-C", "go 5 e", "use pillage", "aim p2").dump()["hands"][0] == ["J-I"]
    assert play(state, "aim p2").dump()["hands"][0] == ["A-B", "J-I"]


def test_a_rivals_hand_is_told_only_as_far_as_it_was_shown():
    seats = [{}, {"hand": 5, "shown": {"A-B": [0], "C-E": [2]}, "delivered": ["J-I"]}]
    state = arranged("fracht", {"seats": seats}, advanced=True)
    told = registry.scenario("fracht").describe(state, Telling([0]))
    assert told["seats"][1] == {"hand": 5, "delivered": 1, "shown": {"A-B": [0]}}


def test_a_game_whose_stations_are_being_laid_is_an_empty_table():
    opening = rotonde.game("hellrail", layout="advocate").start(1)
    assert registry.scenario("hellrail").describe(opening, Telling([0])) == {}


def test_a_card_that_is_put_somewhere_leaves_where_it_was():
    bench = Bench("fracht")
    bench.tap(
        "@2,1",
        "track:ew",
        "card:open",
        "card:A-J",
        "section:seat0",
        "seats.0.train:open",
        "seats.0.train:in:A-J",
    )
    assert bench.table == LINE | seat(train=["A-J"])
    assert bench.tap("section:cards", "deck:open", "deck:in:A-J") == LINE | seat() | {"deck": ["A-J"]}


def test_the_camera_reaches_the_empty_places_round_the_cards():
    bench = Bench("fracht")
    bench.tap("@-1,0", "track:ew", "@-2,0")
    assert bench.tab.reply["camera"]["bounds"]["x"] <= -246


def test_the_list_of_cards_tells_of_one_that_would_leave_another_pile():
    bench = Bench("fracht")
    bench.tap("section:seat0", "seats.0.train:open", "seats.0.train:in:A-J")
    assert "now elsewhere" not in str(bench.tab.reply)
    bench.tap("section:cards", "deck:open")
    told = re.findall(r'aria-label="([^"]*) \(now elsewhere', str(bench.tab.reply))
    assert len(told) == 1
    assert "station A to station J" in told[0]


@pytest.mark.parametrize(("lie", "ends"), [("ew", "A and station E"), ("ns", "C and station G")])
def test_a_card_amid_four_stations_is_named_by_those_that_it_joins(lie, ends):
    bench = Bench("fracht")
    bench.tap("@2,1", f"track:{lie}")
    assert f"The card between station {ends}" in bench.tab.text("bench")
