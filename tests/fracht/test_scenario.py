"""FrachtExpress's tables. A is at 1,1, E at 3,1 and G at 2,2."""

import pytest

from railcards.arranging import Bench, arranged, refusal, seat
from railcards.posing import coming
from railcards.table import offered
from rotonde.games import registry
from rotonde.puzzles import composing


@pytest.mark.parametrize(
    ("advanced", "table", "entry", "place", "words"),
    [
        (False, {"track": {"9,9": "ew"}}, "track.9,9", "9,9", "would be cut off"),
        (False, {"track": {"3,1": "ew"}}, "track.3,1", "E", "no card can be laid on station E"),
        (True, {"track": {"1,1": "ew"}}, "track.1,1", "A", "no card can be laid on station A"),
        (True, {"track": {"4,0": "ew"}}, "track.4,0", "D", "no card can be laid on station D"),
        (True, {"track": {"3,1": "ew", "2,2": "ns"}}, "track.2,2", "G", "Only one station is closed"),
        (True, {"track": {"3,1": "ns+ew"}}, "track.3,1", "E", "nor close a station"),
        (
            True,
            {"track": {"3,1": "ew"}} | seat(locomotive="E"),
            "seats[0].locomotive",
            "E",
            "cannot be parked",
        ),
        (True, {"track": {"2,1": ["ew", "ns+ew"]}}, "track.2,1", "2,1", "can neither cover"),
        (True, {"track": {"2,1": ["ew", "ew"]}}, "track.2,1", "2,1", "and add some"),
        (True, {"track": {"2,1": ["ew", "ns+es"]}}, "track.2,1", "2,1", "keep all the track"),
        (True, seat(train=["A-B", "A-D", "A-E", "A-G", "A-J", "B-C"]), "seats[0].train", "", "than 5 wagons"),
        (True, seat(train=["G-I"], barred=["G-I"]), "seats[0].barred[0]", "", "Quick coupling"),
        (False, seat(tokens=["ticket"]), "seats[0].tokens[0]", "", "no station gives one"),
        (False, seat(shown={"A-B": [1]}), "seats[0].shown", "", "Nobody sees"),
        (False, {"pillaged": True}, "pillaged", "", "No station allows a Pillage"),
    ],
)
def test_an_impossible_table_is_refused(advanced, table, entry, place, words):
    *where, told = refusal("fracht", table, advanced=advanced)
    assert where == [entry, place]
    assert words in told


@pytest.mark.parametrize(("barred", "due"), [([], ["G-I"]), (["G-I"], [])])
def test_a_wagon_coupled_for_its_own_station_must_come_back(barred, due):
    state = arranged("fracht", seat(locomotive="I", train=["G-I"], barred=barred), advanced=True)
    assert offered(state, "deliver") == due


def test_a_puzzle_turns_the_chosen_cards():
    """The crossing turns a 1, which leaves one wagon of two."""
    table = seat(hand=["D-A"], train=["A-E", "C-E"]) | {"track": {"2,1": "ns+ew"}, "deck": ["A-B", "B-C"]}
    kind, state = registry.solo_type("fracht"), arranged("fracht", table)
    puzzle = composing.composed(kind, state, composing.analyse(kind, state, 1))
    assert (coming(puzzle.start())["deck"][:2], puzzle.par) == ([1, 5], 5)


def test_a_position_is_built_by_taps_alone():
    bench = Bench("fracht", "players=2&advanced=true&layout=players")
    bench.tap(
        "@2,1", "track:ew", "cover:open", "cover:ew+sw", "card:open", "card:B-D", "locomotive:1", "stance1:7"
    )
    bench.tap(
        "@G", "close:open", "close:ns", "@H", "close:open", "close:ne", "@5,3", "station:B", "locomotive:0"
    )
    bench.tap("section:seat0", "seats.0.hand:empty", "seats.0.hand:open", "seats.0.hand:in:C-A")
    table = bench.tap("seats.0.tokens:open", "seats.0.tokens:in:ticket")
    assert table.pop("stations")["B"] == "5,3"
    assert table == {
        "track": {"2,1": ["ew", "B-D ew+sw"], "4,2": "ne"},
        "seats": [{"locomotive": "B", "hand": ["C-A"], "tokens": ["ticket"]}, {"locomotive": "2,1:w>w"}],
    }
