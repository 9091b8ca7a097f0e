"""The rules of France's puzzles, on the real small map."""

import pytest

from france.table import position
from puzzles.searches import after, exhaustive
from rotonde.app.screen import board_for
from rotonde.core.errors import BadInput
from rotonde.games.france.puzzle.rules import FranceSolo
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.solver import solve
from rotonde.puzzles.terms import Terms
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words

#: Lyon – Mulhouse, worth 6, lacks only Besançon – Mulhouse, of two reds.
NEARLY = {"built": {0: ["dijon-lyon:1", "besancon-dijon"]}, "tickets": {0: ["lyon-mulhouse"]}}
ONE_COLOUR = "5 green"


def posed(turns, **setting):
    table = position(**{"map": "small"} | setting)
    return Puzzle.posed(FranceSolo, table.state, Terms(turns)).start()


def coming(state):
    return state.view(0)["puzzle"]["coming"]


def test_an_open_ticket_counts_against_until_it_is_completed_and_old_routes_do_not_count():
    start = posed(1, hand="2 red", **NEARLY)
    assert start.score == -6
    assert after(start, "claim besancon-mulhouse", "pay 2 red").outcome().scores[0] == 2 + 6


def test_a_ticket_that_was_already_completed_does_not_count():
    built = {0: ["dijon-lyon:1", "besancon-dijon", "besancon-mulhouse"]}
    assert posed(1, built=built, tickets=NEARLY["tickets"]).score == 0


def test_rivals_do_not_play():
    state = after(posed(2, hands={1: "3 red"}), "draw", "draw")
    assert (state.seat, state.turns) == (0, 1)
    assert [seat["hand_size"] for seat in state.view(0)["seats"]] == [2, 3, 0]
    assert after(state, "draw", "draw").seat is None


def test_two_wagons_leave_one_more_turn_whatever_the_horizon():
    state = after(posed(4, hand="2 red", wagons={0: 4}), "claim besancon-mulhouse", "pay 2 red")
    assert state.seat == 0
    end = after(state, "draw", "draw")
    assert end.outcome().scores[0] == 2
    assert "tickets" not in end.view(0)["seats"][1]


def test_the_deck_is_shown_in_order_as_far_as_the_turns_can_reach():
    start = posed(2, deck="red, blue, green, white, 2 black, yellow")
    assert coming(start)["deck"] == ["red", "blue", "green", "white", "black", "black"]
    state = after(start, "take 1 purple", "draw")
    assert state.view(0)["row"][0] == "red"
    assert state.view(0)["seats"][0]["hand"] == {"purple": 1, "blue": 1}
    assert coming(state)["deck"] == ["green", "white", "black"]


def test_a_row_that_could_be_replaced_shows_five_more_cards():
    start = posed(1, row="2 locomotive, 3 red", deck="locomotive, 9 blue")
    assert coming(start)["deck"] == ["locomotive", *["blue"] * 7]


def test_the_stock_is_its_next_draw_and_no_more():
    table = position(map="small")
    start = Puzzle.posed(FranceSolo, table.state, Terms(2)).start()
    shown = coming(start)["tickets"]
    assert shown == table.stock["medium"][:1] + table.stock["short"][:2]
    state = after(start, "tickets", f"keep {shown[0]}")
    assert "tickets" not in map(str, state.moves())


def test_a_deck_that_could_run_out_is_refused_unless_the_discards_make_it_up():
    with pytest.raises(BadInput, match="run out"):
        posed(2, deck="5 red", short=True)
    assert coming(posed(2, deck="5 red", discards="blue", short=True))["deck"] == [*["red"] * 5, "blue"]


def test_the_seat_to_move_becomes_seat_0():
    built = {0: ["amiens-calais"], 2: ["besancon-dijon"]}
    start = posed(1, players=4, seat=2, hands={2: "2 red"}, built=built, stations={"paris": 1})
    view = start.view(0)
    assert [seat["routes"] for seat in view["seats"]] == [["besancon-dijon"], [], ["amiens-calais"], []]
    assert view["stations"] == {"paris": 3}
    assert view["seats"][0]["hand"] == {"red": 2}


def test_the_board_tells_what_a_tunnel_will_cost():
    state = posed(1, hand="4 purple", deck="purple, 2 blue")
    board = board_for(state.game, Words("en"))
    scene = scene_of(state.game, state.view(0), 0, state.moves(), ["A", "B", "C"])
    assert board.coming(scene)[0].told == "a purple card, 2 blue cards"
    selection = board.act(scene, "route:annecy-besancon").selection
    assert "and cost 1 more" in board.draw(scene._replace(selection=selection)).parts["choices"]


def without_stock(turns, **setting):
    state = position(**{"map": "small", "row": ONE_COLOUR} | setting).state
    state.stock = ((), (), ())
    return Puzzle.posed(FranceSolo, state, Terms(turns)).start()


@pytest.mark.parametrize(
    ("setting", "best"),
    [
        # The second red is drawn blind, after a face-up card has cleared the blue away.
        ({"hand": "red", "deck": "blue, red, 4 white", **NEARLY}, 2 + 6),
        # Two more yellows make a trio.
        ({"hand": "red, yellow", "deck": "2 yellow, 4 white", **NEARLY}, 2 + 6),
        # The third TGV makes a locomotive, for the one wagon that is left.
        ({"map": "big", "hand": "2 tgv", "deck": "tgv, 5 green", "wagons": {0: 1}, "row": "5 yellow"}, 1),
        # A station lets the rival's route be built again.
        (
            {
                "players": 4,
                "hand": "2 red",
                "deck": "6 white",
                "built": NEARLY["built"] | {1: ["besancon-mulhouse"]},
                "tickets": NEARLY["tickets"],
                "wagons": {0: 3},
            },
            2 + 6,
        ),
    ],
)
def test_pruning_keeps_the_best_score(setting, best):
    start = without_stock(2, **setting)
    found = solve(start)
    assert (found.score, found.proven) == (best, True)
    assert exhaustive(start) == best
    assert start.solo.upper_bound(start.position, 2) >= best


def test_a_tunnel_that_is_given_up_can_be_the_only_way():
    """The reds lie fourth and fifth. No plain turn uncovers them, and the one card cannot pay a surcharge."""
    setting = {"row": "purple, white, yellow, orange, green", "wagons": {0: 3}, **NEARLY}
    found = solve(without_stock(3, hand="black", deck="2 blue, black, 2 red, 4 white", **setting))
    assert (found.score, found.proven) == (2 + 6, True)
    assert "withdraw" in map(str, found.moves)
