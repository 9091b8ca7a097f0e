"""The rules of Express 01's puzzles, on the real maps."""

import pytest

import rotonde
from express01.table import arranged
from puzzles.searches import after, exhaustive
from rotonde.app.screen import board_for
from rotonde.core.errors import BadInput
from rotonde.games.express01.puzzle.rules import Express01Solo
from rotonde.puzzles import maker
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.solver import solve
from rotonde.puzzles.terms import Terms
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words

#: Green Essen, Red Hanover (+1) and Blue Magdeburg in a row of five cards, which pays 4.
#: Each share is worth 1, and each rival has a pair: the capitals are 3, 5 and 5.
ROW = {
    "seats": [
        {"built": {"013": "601"}, "shares": "red", "hand": 2},
        {"built": {"014": "102", "015": "503"}, "shares": "red red", "hand": 2},
        {"built": {"011": "506 turned", "012": "102"}, "shares": "red red", "hand": 2},
    ]
}


def posed(turns, **changes):
    return Puzzle.posed(Express01Solo, arranged(ROW, **changes), Terms(turns)).start()


def with_piles(numbers, turns, **changes):
    """One card of each of these numbers is left in the piles. Seat 1 holds all the others."""
    state = arranged(ROW, **changes)
    position, wanted, spare = state.dump(), numbers.split(), []
    for name, pile in position["piles"].items():
        position["piles"][name] = []
        for card in pile:
            if card[:3] in wanted:
                wanted.remove(card[:3])
                position["piles"][name].append(card)
            else:
                spare.append(card)
    assert not wanted
    position["seats"][1]["hand"] += spare
    return Puzzle.posed(Express01Solo, state.game.load(position), Terms(turns)).start()


def hand_sizes(state):
    return [len(seat["hand"]) for seat in state.view(0)["seats"]]


def paid(state, *moves):
    state = after(state, *moves)
    while state.is_mid_action():
        state.play(state.moves()[0])
    return state


def scene(state):
    return scene_of(state.game, state.view(0), 0, state.moves(), ["You", "Two", "Three"])


def test_the_score_is_what_the_lead_over_the_richest_rival_has_gained():
    start = posed(1)
    assert (start.score, start.view(0)["puzzle"]["coming"]) == (0, {"first_lead": -2})
    # The four cards go to seats 0, 1, 2 and 1, which makes the capitals 4, 7 and 6.
    state = after(start, "run red", "take link1", "end")
    assert hand_sizes(state) == [3, 4, 3]
    assert state.outcome().scores[0] == -1


def test_a_share_gains_only_if_it_is_bought_before_the_station():
    start, station = posed(1, shares=["red red", "", ""], hand=[3, 2, 2]), ("build 018", "lay 401")
    assert paid(paid(start, "buy red 107"), *station).score == 3 - 1
    assert paid(paid(start, *station), "buy red 107").score == 2 - 1


def test_rivals_take_level_3_links_from_the_top_and_then_from_the_tallest_pile():
    start = posed(1)
    top, before = start.view(0)["piles"]["link3"], start.view(0)["seats"]
    seats = after(start, "run red", "take link1").view(0)["seats"]
    assert set(seats[1]["hand"]) - set(before[1]["hand"]) == {top[0], top[2]}
    assert set(seats[2]["hand"]) - set(before[2]["hand"]) == {top[1]}
    state = after(with_piles("401 501 502 504 505 507", 1), "run red", "take terminus1")
    assert len(state.view(0)["piles"]["through1"]) == 2


def test_a_rival_keeps_the_black_engine_but_seat_0_is_asked():
    # Seat 1 has no share, so the Black Engine would bring it one of the three cards.
    state = after(posed(1, shares=["red", "", "red red"], engine=1), "run red")
    assert (state.seat, state.view(0)["engine"], state.view(0)["may_declare"]) == (0, 1, False)
    assert [str(move) for move in after(posed(1, engine=0), "run red").moves()] == ["declare", "decline"]


@pytest.mark.parametrize("ending", ["end", "swap p3"])
def test_the_second_turn_follows_at_once_with_no_government_aid(ending):
    state = after(posed(2), ending)
    assert (state.seat, state.turns, state.view(0)["engine"], hand_sizes(state)) == (0, 1, None, [2, 2, 2])
    state.game.load(state.position.dump())
    assert after(state, "end").outcome().scores[0] == 0


def test_empty_piles_do_not_end_a_puzzle():
    state = with_piles("101", 2)
    state.events = []
    state.play("end")
    assert state.seat == 0
    assert [event.key for event in state.events] == ["express01.log.passed"]


def test_the_seats_are_numbered_along_the_turn_order_from_the_one_that_decides():
    view = posed(1, order=[0, 2, 1], seat=2, hand=[1, 2, 3], engine=0).view(0)
    assert [(len(seat["hand"]), seat["bases"]) for seat in view["seats"]] == [
        (3, ["011", "012"]),
        (2, ["014", "015"]),
        (1, ["013"]),
    ]
    assert (view["order"], view["engine"]) == ([0, 1, 2], 2)


def test_a_link_keeps_the_map_and_the_order_of_every_pile():
    position, view = arranged(ROW).dump(), posed(2).view(0)
    assert (view["map"], view["piles"]) == (position["map"], position["piles"])


def test_no_puzzle_begins_in_the_bids_or_within_a_turn():
    for state in (rotonde.game("express01").start(0), after(arranged(ROW), "run red")):
        with pytest.raises(BadInput) as refused:
            Puzzle.posed(Express01Solo, state, Terms(1))
        assert refused.value.message.key == "puzzle.bad.moment"


SMALL = {
    # The card that fits Cologne is worth 3 once a third share is bought, and costs 1.
    "early": (2, "401 107", 1, {"shares": ["red red", "", ""]}),
    # Both of seat 1's shares are bought: the station then brings 3 to seat 0 and none to seat 1, and costs 1.
    "forced": (2, "401", 1, {"hand": ["201 205 209", 2, 2]}),
    # The card that fits is in the hand, and the other buys a share first.
    "itself": (2, "107", 1, {"shares": ["red red", "", ""], "hand": ["401 201", 2, 2]}),
    # Two shares make no route. A third takes the train from Hanover to a neighbour, for 3 cards.
    "reach": (3, "107 461 462", 2, {"shares": ["red red", "", ""], "hand": [1, 2, 2]}),
}


@pytest.mark.parametrize("name", SMALL)
def test_the_solver_finds_what_plain_search_does(name):
    par, piles, turns, changes = SMALL[name]
    start = with_piles(piles, turns, **changes)
    found = solve(start)
    assert (found.score, found.proven, exhaustive(start)) == (par, True, par)
    assert maker.idea(start, found.moves) == name


def test_the_board_shows_the_lead_and_says_nothing_of_the_end_of_the_game():
    state = after(posed(2), "run red", "take link1")
    board = board_for(state.game, Words("en"))
    first, now = board.coming(scene(state))
    assert (first.told, now.told.split(",")[0]) == ("−2", "−3")
    assert "Last round" not in "".join(
        [*board.draw(scene(state)).parts.values(), *board.describe(scene(state))]
    )


def test_the_board_takes_the_cards_of_the_last_payout_only():
    board = board_for(posed(1).game, Words("en"))
    assert board.routine(scene(after(posed(1), "run red"))).verb == "take"
    assert board.routine(scene(after(posed(2), "run red"))) is None
