"""The rules of Express's puzzles."""

import pytest

from express.table import log, table
from puzzles.searches import after, exhaustive
from rotonde.app.screen import board_for
from rotonde.core.errors import BadInput
from rotonde.games.express.puzzle.rules import ExpressSolo
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.solver import solve
from rotonde.puzzles.terms import Terms
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words


def posed(*hands, **position):
    state = table(*hands, **{"phase": "draw", "top": "coal coil"} | position)
    return Puzzle.posed(ExpressSolo, state, Terms(1)).start()


def coming(state):
    return state.view(0)["puzzle"]["coming"]


def test_the_score_is_the_table_and_the_hand_costs_nothing():
    start = posed("auto auto office", trains=["tank*3", "auto"])
    assert start.score == 3 * 2
    end = after(start, "draw", "couple 2 auto", "maintain office", "discard coal")
    assert end.outcome().scores[0] == 3 * 2 + 5


def test_going_out_adds_its_bonus_and_scores_no_deal():
    end = after(posed("", trains=["coal*4", "tank*4"]), "draw", "couple 1 coal", "out")
    assert end.outcome().scores[0] == 5 * 3 + 4 * 2 + 10
    assert end.view(0)["scores"] == []


def test_no_other_turn_begins():
    state = after(posed("tank"), "draw")
    state.events = []
    state.play("discard tank")
    assert state.seat is None
    assert log(state) == ["Player 1 discards a tank car."]


def test_a_turntable_gives_a_second_draw_which_is_shown():
    start = posed(
        "", trains=["turntable | tank"], top="coal coil auto hopper gondola", discards="dome wild tank"
    )
    assert coming(start) == {"stock": ["coal", "coil", "auto", "hopper"], "discards": ["wild"], "repairs": []}
    state = after(start, "draw", "lift 1", "engine 1 coal", "turntable")
    assert (state.seat, coming(state)["stock"]) == (0, ["auto", "hopper"])
    assert after(state, "draw").view(0)["hands"][0] == ["auto", "coil", "hopper"]


def test_a_rival_repairs_if_able_and_the_card_is_shown():
    position = {"trains": ["auto*2", "1: auto*3"]}
    start = posed("theft", "office tool tank", **position)
    assert coming(start)["repairs"] == [[1, "office"]]
    scene = scene_of(start.game, start.view(0), 0, start.moves(), ["A", "B"])
    queues = board_for(start.game, Words("en")).coming(scene)
    assert (queues[-1].label, queues[-1].told) == ("Player 2", "an office car")
    assert after(start, "draw", "theft 2").outcome().scores[0] == 0
    unguarded = posed("theft", "tool tank", **position)
    assert after(unguarded, "draw", "theft 2", "couple 1 auto").outcome().scores[0] == 15


def test_a_partner_says_yes():
    state = after(posed("tank", "", "auto", ""), "draw", "ask")
    assert (state.seat, state.view(0)["answer"]) == (0, True)


def test_a_stock_that_could_run_out_is_refused():
    with pytest.raises(BadInput, match="run out"):
        posed("turntable", top="", stock="coal coil tank")


def test_a_first_hand_that_would_be_a_misdeal_is_refused():
    hand = "wreck breakage*2 theft*2 derailment*2 swap diesel*2"
    assert posed(hand, top="turntable*2", turns=0).seat == 0
    with pytest.raises(BadInput, match="run out"):
        posed(hand, top="turntable*2", turns=0, options={"errata": True})


def test_the_seat_to_move_becomes_seat_0_and_sees_its_locomotives():
    trains = ["0: auto*2", "1: dome | tank*2"]
    view = posed("coal", "", "coal coal", "wild", trains=trains, seat=3, active=3).view(0)
    assert view["hands"] == [["wild"], ["?"], [], ["?", "?"]]
    seen = [(train["side"], train["cars"], train["locomotive"]["card"]) for train in view["trains"]]
    assert seen == [(0, ["tank", "tank"], "dome"), (1, ["auto", "auto"], "?")]


@pytest.mark.parametrize(
    ("hands", "position", "best"),
    [
        # The buried auto goes behind a link.
        (["wild"], {"trains": ["auto | boxcar*2"], "top": "coal coil"}, 1 + 1 + 0 + 5),
        # The discard completes a train, and the stock does not.
        (["tank"], {"trains": ["auto*2"], "discards": "auto"}, 15),
        # A repair against one's own wreck lays a second maintenance car.
        (["wreck heavy-crane"], {"trains": ["tank"], "top": "tool coal"}, 5 + 5),
        # So does a partner's.
        (["derailment", "", "tool", ""], {}, 5),
        # A train of one car is laid only to be the target of that wreck.
        (["wreck heavy-crane"], {}, 5),
        # Without its last car, the train is in order.
        (["breakage"], {"trains": ["coach dome sleeper baggage"]}, 3 * 2 * 2),
        # A rival's diesel is swapped for.
        (["swap"], {"trains": ["coach*3", "1: DIESEL | tank"]}, 3 * 2 * 2),
        # The last card steals a fifth type, which is worth more than going out.
        (
            ["theft"],
            {"trains": ["tank*5", "baggage coach dome sleeper", "1: observation"], "top": "tank tank"},
            7 * 2 + 5 * 2 * 4,
        ),
        # The dome waits for the coach that the turntable brings.
        (["turntable"], {"trains": ["baggage"], "top": "dome swap coach wreck"}, 3 * 2 * 2),
    ],
)
def test_pruning_keeps_the_best_score(hands, position, best):
    start = posed(*hands, **position)
    found = solve(start)
    assert (found.score, found.proven) == (best, True)
    assert exhaustive(start) == best
    assert start.solo.upper_bound(start.position, 1) >= best


@pytest.mark.parametrize(
    ("begun", "best"), [(["couple 3 coal"], 15 + 9), (["lift 1", "engine 1 auto", "couple 3 coal"], 9)]
)
def test_after_a_lay_the_solver_counts_on_the_locomotives_that_may_still_be_taken_back(begun, best):
    state = after(posed("swap", trains=["auto | tank", "auto*2", "coal*2"]), "draw", *begun)
    assert solve(state).score == exhaustive(state) == state.solo.upper_bound(state.position, 1) == best
