"""A position that is malformed, or impossible, is refused with its cause."""

import copy
import random

import pytest

import rotonde
from express01.table import table
from playing import positions

LINE = table("red ew white o .", "3 cash", "2 cash", shares=["2 R", "R"], engine=1)
BILL = {"card": "R", "owed": 1, "turned": False, "seller": None}


def cause(game, position):
    with pytest.raises(ValueError, match=r"damaged|impossible") as refused:
        game.load(position)
    args = refused.value.message.args
    return args["cause"].key.removeprefix("express01.bad.") if "cause" in args else args["field"]


def changed(change, state=LINE.state):
    position = state.dump()
    change(position)
    return cause(state.game, position)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"order": [0, 0]}, "position.order"),
        ({"order": [0]}, "position.order"),
        ({"engine": 2}, "position.engine"),
        ({"actions": "AC"}, "position.actions"),
        ({"site": "z9"}, "position.site"),
        ({"running": "pink"}, "position.running"),
        ({"owed": [True]}, "position.owed[0]"),
        ({"moved_in": 2}, "position.moved_in"),
        ({"map": {"z9": {}}}, "position.map"),
        ({"piles": {}}, "position.piles.link1"),
        ({"bill": BILL | {"owed": 0}}, "position.bill.owed"),
        ({"seat": 1}, "seat"),
        ({"seat": 1, "turn": 1}, "turn"),
        ({"last_round": "bases"}, "ending"),
        ({"ended": "piles", "last_round": "piles", "seat": None}, "ending"),
        ({"second_link": True}, "building"),
        ({"site": "d1"}, "building"),
        ({"site": "e1", "actions": "A"}, "no_move"),
        ({"site": "d1", "actions": "A", "bill": BILL}, "building"),
        ({"owed": [0], "actions": "A"}, "building"),
        ({"bill": BILL}, "purchase"),
        ({"bill": BILL | {"card": "cash"}, "actions": "B"}, "purchase"),
        ({"bill": BILL | {"owed": 2}, "actions": "B"}, "purchase"),
        ({"bill": BILL | {"seller": 1}, "actions": "B"}, "purchase"),
        ({"actions": "C"}, "payout"),
        ({"may_declare": True}, "payout"),
        ({"actions": "C", "running": "blue"}, "payout"),
        ({"actions": "C", "running": "red", "owed": [0, 0, 0]}, "payout"),
    ],
)
def test_a_field_that_cannot_be_is_refused(fields, expected):
    assert changed(lambda position: position.update(fields)) == expected


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda p: p["piles"]["link1"].pop(), "card"),
        (lambda p: p["seats"][0]["hand"].append(p["piles"]["link1"][0]), "card"),
        (lambda p: p["seats"][0]["hand"].append(p["seats"][0]["hand"][0]), "position.seats[0].hand"),
        (lambda p: p["seats"][0]["hand"].append(None), "position.seats[0].hand[3]"),
        (lambda p: p["piles"]["link2"].append(p["piles"]["link1"].pop()), "pile"),
        (lambda p: p["seats"][0]["shares"].append(p["seats"][0]["hand"].pop()), "share"),
        (lambda p: p["seats"][1]["bases"].pop(), "base"),
        (lambda p: p["seats"][0]["bases"].append("a1"), "base"),
        (lambda p: p["seats"][0]["bases"].append("e1"), "base"),
        (lambda p: p["map"].update(a1=p["map"]["b1"], b1=p["map"]["a1"]), "misplaced"),
        (lambda p: p["seats"][0].update(bid=p["seats"][0]["hand"][0]), "bids"),
        (lambda p: p["seats"][0].update(played=True), "turn"),
    ],
)
def test_cards_that_cannot_be_where_they_are_are_refused(change, expected):
    assert changed(change) == expected


@pytest.mark.parametrize(
    ("picture", "fields", "expected"),
    [
        ("red . red", {}, "network"),
        ("red ns", {}, "network"),
        ("red", {"edges": "w"}, "misplaced"),
        ("o", {"turn": 1}, "first"),
    ],
)
def test_a_map_that_no_game_could_build_is_refused(picture, fields, expected):
    with pytest.raises(ValueError, match="impossible") as refused:
        table(picture, "cash", "cash", **fields)
    assert refused.value.message.args["cause"].key == f"express01.bad.{expected}"


@pytest.mark.parametrize(
    "change",
    [
        lambda p: p.update(engine=0),
        lambda p: p["seats"][0]["hand"].append(p["piles"]["link3"].pop()),
        lambda p: p["seats"][0].update(bid=p["seats"][1]["hand"][0]),
        lambda p: p["seats"][1].update(bid=p["seats"][1]["hand"][0]),
    ],
)
def test_during_the_bids_nothing_else_has_happened(change):
    assert changed(change, rotonde.game("express01").start(1)) == "bids"


@pytest.mark.parametrize("map_id", ["germany", "usa"])
def test_a_position_with_fields_of_another_is_refused_or_can_be_played_on(map_id):
    game, dice, loaded = rotonde.game("express01", map=map_id), random.Random(1), 0
    dumps = [state.dump() for state in positions(game, 2)]
    for _ in range(300):
        position, other = copy.copy(dice.choice(dumps)), dice.choice(dumps)
        position.update({name: other[name] for name in dice.sample(sorted(other), 3)})
        try:
            state = game.load(position)
        except ValueError:
            continue
        loaded += 1
        for _ in range(20):
            if state.seat is not None:
                state.play(dice.choice(state.moves()))
    assert loaded


def test_a_view_gives_a_state_with_the_same_moves():
    game = rotonde.game("express01", map="usa")
    for state in positions(game, 3):
        if not state.is_bidding:
            assert game.from_view(state.view(None)).moves() == state.moves()
