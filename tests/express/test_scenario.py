"""Positions of Express from tables, and from taps in the workshop."""

import pytest

import rotonde
from playing import Tab
from rotonde.core.entries import BadEntry, spelled
from rotonde.core.scenario import Telling
from rotonde.games import registry
from rotonde.lessons import link
from rotonde.lessons.lesson import Lesson
from rotonde.puzzles.composing import analyse, composed


def arranged(table, seed=1, **options):
    return Lesson(rotonde.game("express", **options), seed, table).arranged()


def train(cars, **more):
    return {"trains": [{"cars": cars, **more}]}


def seat(**entries):
    return {"seats": [entries]}


FIRST = {"first_round": True}
IMPOSSIBLE = [
    (train("coal tank"), "trains[0].cars", "train:1", "takes only cars like its last"),
    (train("coal wild tank"), "trains[0].cars", "train:1", "only after two cars alike"),
    (train("coal caboose coal"), "trains[0].cars", "train:1", "Nothing goes behind a caboose"),
    (train("coal office"), "trains[0].cars", "train:1", "an office car is not one of them"),
    (train("wild wild coal"), "trains[0].cars", "train:1", "begins with one car"),
    (train("caboose"), "trains[0].cars", "train:1", "begins with one car"),
    (train(""), "trains[0].cars", "train:1", "begins with one car"),
    (
        train("dome dome dome"),
        "trains[0].cars[2]",
        "train:1",
        "only 2 dome cars. This would take 3 in train A",
    ),
    (train("coal", locomotive="tank", face_up=True), "trains[0].face_up", "locomotive:1", "Only a diesel"),
    (train("coal", seen_by=[]), "trains[0].seen_by", "locomotive:1", "Someone has seen"),
    (train("coal", seen_by=[1]) | seat(hand="swap"), "trains[0].seen_by", "", "only an engine swap"),
    (
        {"trains": [{"cars": "coal", "number": 2}, {"cars": "tank"}]},
        "trains[1]",
        "train:2",
        "both be train B",
    ),
    ({"sides": [{"maintenance": "coal"}]}, "sides[0].maintenance", "maintenance:0", "a coal car is not one"),
    ({"sides": [{}, {"scores": [20, 30]}]}, "sides[1].scores[1]", "", "With 50 points for Player 2"),
    (seat(hand=16), "seats[0].hand", "player:0", "more than 15 cards"),
    (seat(hand="coal", shown="tank"), "seats[0].shown", "player:0", "must be in that hand"),
    (seat(hand=1, shown="tank tank"), "seats[0].shown", "player:0", "must be in that hand"),
    (seat(hand="") | {"drawn": True}, "seats[0].hand", "player:0", "has just drawn"),
    (seat(derailed=1), "seats[0].derailed", "player:0", "has a turn to lose"),
    (seat(derailed=3) | {"seat": 1}, "seats[0].derailed", "", "only 2 derailments"),
    (seat(hand="turntable turntable") | {"clockwise": False}, "clockwise", "", "only 2 turntables"),
    ({"disasters": "diesel"}, "disasters", "", "only as the locomotive of a wrecked train"),
    ({"disasters": "breakage coal coal"}, "disasters", "", "the wreck or the breakage that destroyed it"),
    ({"wrecked": [{}, {}]}, "wrecked[1]", "", "only a wreck"),
    (FIRST | seat(hand=5), "seats[0].hand", "player:0", "the 10 cards that were dealt"),
    (FIRST | seat(hand=6) | {"seat": 1}, "seats[0].hand", "player:0", "more than 5 cards"),
    (FIRST | train("coal", seat=1), "trains[0]", "train:1", "laid yet by Player 2"),
    (FIRST | {"discards": "coal"}, "discards", "", "there are no discards"),
    (FIRST | {"seat": 1, "clockwise": False}, "clockwise", "", "no disaster or turntable"),
    (
        FIRST | {"seat": 1, "sides": [{"maintenance": "tool office"}]},
        "sides[0].maintenance",
        "maintenance:0",
        "one maintenance car a turn",
    ),
]


@pytest.mark.parametrize(("table", "path", "place", "words"), IMPOSSIBLE)
def test_an_impossible_position_says_what_is_wrong_and_where(table, path, place, words):
    with pytest.raises(BadEntry) as refused:
        arranged(table)
    assert (spelled(refused.value.path), refused.value.place) == (f"position.{path}", place)
    assert words in refused.value.message.text("en")


def test_a_first_hand_that_the_errata_would_deal_again_is_refused():
    hand = "wreck swap theft theft breakage breakage derailment derailment turntable turntable diesel diesel"
    table = FIRST | seat(hand=hand) | {"drawn": True}
    assert arranged(table).moves()
    with pytest.raises(BadEntry, match="dealt again"):
        arranged(table, errata=True)


def test_a_deal_with_nothing_left_to_draw_is_refused():
    deck = rotonde.game("express", deck="beginner").start(0).dump()["stock"]
    freight = sorted(set(deck) - {"caboose", "wreck", "swap", "turntable"})
    trains = [{"cars": [name] * (deck.count(name) - 1), "locomotive": name} for name in freight]
    # That leaves two cabooses, a wreck, an engine swap and two turntables.
    with pytest.raises(BadEntry, match="nothing left to draw"):
        arranged({"trains": trains, "seats": [{"hand": 3}, {"hand": 3}]}, deck="beginner")


def test_what_a_position_calls_for_has_been_played():
    table = {"clockwise": False, "seats": [{}, {}, {"derailed": 1}], "disasters": "office"}
    state = arranged(table, players=3)
    assert sorted(state.dump()["slot"]) == ["derailment", "office", "theft", "turntable"]
    assert not state.dump()["clockwise"]


def test_a_tie_beyond_the_target_plays_on():
    assert arranged({"sides": [{"scores": [55]}, {"scores": [55]}]}).moves()


def test_a_train_that_waits_for_its_locomotive_is_described_with_one():
    state = arranged(seat(hand="tank tank") | train("coal", locomotive="tank") | {"drawn": True})
    state.play("lift 1")
    table = registry.scenario("express").describe(state, Telling([0]))
    assert (table["seats"][0], table["trains"]) == (
        {"hand": "tank tank"},
        [{"cars": "coal", "locomotive": "tank"}],
    )


def test_a_first_hand_is_made_up_to_the_cards_dealt():
    mine, theirs = arranged(FIRST | seat(hand="wreck swap")).dump()["hands"]
    assert (len(mine), len(theirs)) == (10, 10)
    assert {"wreck", "swap"} < set(mine)


def test_the_rest_of_a_short_stock_lies_under_the_discards():
    dump = arranged({"stock_size": 3, "stock": "wreck", "discards": "swap"}).dump()
    assert (len(dump["stock"]), dump["stock"][-1]) == (3, "wreck")
    assert (len(dump["discards"]), dump["discards"][-1]) == (131 - 10 - 3, "swap")


def test_a_locomotive_is_told_only_to_those_who_have_seen_it():
    state = arranged(train("coal", locomotive="diesel", face_up=False, seen_by=[2]), players=4)
    told = [registry.scenario("express").describe(state, Telling([n]))["trains"] for n in (0, 2)]
    assert told[0] == [{"cars": "coal", "seen_by": [2]}]
    assert told[1] == [{"cars": "coal", "seen_by": [2], "locomotive": "diesel", "face_up": False}]


def test_chosen_cards_are_drawn_in_order_in_a_game_and_in_a_puzzle():
    state = arranged(seat(hand="turntable") | train("auto") | {"stock": "auto tank auto coal"})
    kind = registry.solo_type("express")
    puzzle = composed(kind, state, analyse(kind, state, 1)).start()
    for played in (state, puzzle):
        played.play("draw")
        assert played.view(0)["hands"][0] == ["auto", "tank", "turntable"]
        played.play("turntable")
        played.play("draw")
        assert played.view(0)["hands"][0] == ["auto", "auto", "coal", "tank"]


def tapped(*actions, options=""):
    tab = Tab(f"#/workshop/express{options}")
    for action in actions:
        tab.tap(action if action.startswith("spot:") else f"edit:{action}")
        assert not tab.text("remark"), action
    return tab


def lesson_of(tab):
    return link.read(tab.tap("edit:tab:share").found("href", "bench")[0])


def table_points(tab):
    """What the first side scores for its trains, when a last turntable leaves nothing to draw."""
    state = lesson_of(tab).start()
    dump = state.dump()
    loose = dump["stock"] + [card for hand in dump["hands"] for card in hand]
    loose.remove("turntable")
    ending = {"phase": "lift", "hands": [["turntable"], []], "stock": [], "slot": loose}
    state = state.game.load(dump | ending)
    state.play("turntable")
    return state.dump()["scores"][0][0]


@pytest.mark.parametrize(("options", "cars"), [("", 6), ("?morning=coaches", 10)])
def test_two_taps_lay_a_train_with_all_four_bonuses(options, cars):
    tab = tapped("spot:tracks:0", "express", options=options)
    assert f"{cars * 2 * 16} points" in tab.text("bench")
    assert table_points(tab) == cars * 2 * 16


def test_each_of_the_rulebooks_bonuses_doubles_a_train_built_car_by_car():
    tab = tapped("spot:tracks:0", "start:baggage", "couple:coach")
    # Order; with the diesel, the rulebook's ×4; all five types; six cars; and a caboose cancels them all.
    for action, points in [
        ("couple:dome", 6 * 2),
        ("diesel", 6 * 4),
        ("couple:sleeper", 8 * 4),
        ("couple:observation", 10 * 8),
        ("couple:wild", 12 * 16),
        ("couple:caboose", 12),
    ]:
        assert f" {points} points:" in tab.tap(f"edit:{action}").text("bench")
    assert table_points(tab) == 12


def test_a_position_is_built_by_taps_alone():
    tab = tapped(
        *("spot:tracks:0", "start:tank", "spot:tracks:1", "start:coal", "couple:wild", "couple:coal"),
        *("spot:car:2:1", "uncouple", "spot:train:1", "remove"),
        *("spot:locomotive:2", "locomotive:auto", "seen:3"),
        *("spot:maintenance:1", "sides.1.maintenance:open", "sides.1.maintenance:in:tool"),
        *("spot:player:2", "seats.2.hand:empty", "seats.2.hand:open", "seats.2.hand:in:wreck"),
        *("seats.2.shown:open", "seats.2.shown:in:wreck", "seats.2.derailed:plus"),
        *("section:piles", "stock:open", "stock:in:dome", "discards:open", "discards:in:swap"),
        *("section:scores", "deals:plus", "points:0:0:plus", "points:0:1:plus", "tie:plus"),
        *("section:turn", "seat:3", "reversed"),
        options="?players=4",
    )
    assert lesson_of(tab).position == {
        "trains": [{"seat": 1, "cars": "wild coal", "number": 2, "locomotive": "auto", "seen_by": [1, 3]}],
        "sides": [{"scores": [2]}, {"maintenance": "tool", "scores": [2]}],
        "seats": [{}, {}, {"hand": "wreck", "shown": "wreck", "derailed": 1}],
        "stock": "dome",
        "discards": "swap",
        "seat": 3,
        "clockwise": False,
    }
