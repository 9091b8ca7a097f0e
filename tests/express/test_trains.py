"""What may be coupled to what, and maintenance cars."""

import pytest

from express.table import moves, play, refusal, table, train


def coupling(cars, card):
    """None if the card may be coupled, or else the rule against it."""
    state = table(f"{card} swap", trains=[cars])
    return None if f"couple 1 {card}" in moves(state) else refusal(state, f"couple 1 {card}")


@pytest.mark.parametrize(
    ("cars", "card", "rule"),
    [
        ("tank", "tank", None),
        ("tank", "hopper", "trains.unlike"),
        ("tank", "coach", "trains.unlike"),
        ("coach", "suburban", "trains.unlike"),
        ("observation", "baggage", None),
        ("tank", "caboose", None),
        ("tank caboose", "tank", "trains.closed"),
        ("tank caboose", "wild", "trains.closed"),
        ("tank caboose", "caboose", "trains.closed"),
        ("tank", "wild", None),
        ("tank wild", "tank", None),
        ("tank wild", "coal", "trains.early_link"),
        ("tank*2 wild", "coal", None),
        ("tank*2 wild", "tank", None),
        ("tank wild*2", "coal", None),
        ("coach dome wild", "coal", None),
        ("tank*2 wild tank", "coal", "trains.unlike"),
        ("tank*2 wild coal", "tank", "trains.unlike"),
        ("tank*2 wild coal wild", "auto", "trains.early_link"),
        ("tank*2 wild coal*2 wild", "auto", None),
        ("tank", "office", "trains.not_a_car"),
    ],
)
def test_a_car_follows_its_like_or_a_wild_link_and_nothing_follows_a_caboose(cars, card, rule):
    assert coupling(cars, card) == rule


@pytest.mark.parametrize("card", ["caboose", "wild"])
def test_a_caboose_or_a_wild_car_is_never_a_trains_only_car(card):
    assert refusal(table(f"{card} tank*3"), f"train {card}") == "trains.never_alone"


def test_a_wild_car_may_lead_with_a_car_behind_it():
    state = table("wild coach swap tank")
    assert refusal(state, "train tank coach") == "trains.one_by_one"
    assert train(play(state, "train wild coach"), 1)["cars"] == ["wild", "coach"]


def test_a_side_may_have_several_trains_of_one_type_and_builds_on_no_other_sides():
    state = table("tank*3 caboose", trains=["tank", "1: tank"])
    assert refusal(state, "couple 2 tank") == refusal(state, "couple 2 caboose") == "trains.not_yours"
    assert train(play(state, "train tank"), 3)["cars"] == ["tank"]


def test_one_maintenance_car_is_laid_a_turn_without_a_locomotive():
    state = play(table("office tool tank coal", "coal"), "maintain office")
    assert refusal(state, "maintain tool") == "maintenance.one_a_turn"
    assert refusal(state, "maintain tank") == "maintenance.only"
    play(state, "discard tank", "take", "discard tank", "take", "maintain tool")
    assert state.dump()["maintenance"] == [["office", "tool"], []]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("couple 1 coal", "turn.not_held"),
        ("couple 1 zeppelin", "turn.no_such_card"),
        ("couple 9 tank", "trains.not_yours"),
        ("couple 1", "turn.not_now"),
        ("wreck 1", "turn.not_held"),
        ("repair", "turn.not_now"),
    ],
)
def test_a_misnamed_move_is_refused_with_its_cause(move, rule):
    assert refusal(table("tank*3", trains=["tank"]), move) == rule
