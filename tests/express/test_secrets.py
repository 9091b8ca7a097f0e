"""What a seat may see and remember, and what a damaged position is told."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rotonde
from express.table import log, moves, play, table
from playing import positions
from rotonde.core.errors import BadInput


def heads(state, seat):
    return [train["locomotive"]["card"] for train in state.view(seat)["trains"]]


def traces(state, seat):
    """All that a seat can read: its view, its log, and who is asked."""
    return json.dumps([state.view(seat), [e for e in state.events if e.visible_to(seat)], state.is_forced()])


def test_a_locomotive_is_known_to_whoever_laid_it_and_to_a_partner_after_drawing():
    state = play(
        table("tank auto coal", "coal", "coal", "coal"), "train tank", "engine 1 auto", "discard coal"
    )
    play(state, "take", "discard coal")
    assert [heads(state, seat) for seat in (0, 1, 2, None)] == [["auto"], ["?"], ["?"], ["?"]]
    assert heads(play(state, "take"), 2) == ["auto"]
    assert state.events[-1].reveals
    assert not [line for seat in (1, 3, None) for line in log(state, seat) if "auto" in line]


def test_swapped_locomotives_stay_unseen_until_their_new_owners_next_draw():
    state = table("swap", trains=["auto | tank", "1: coil | coal"], discards="dome")
    play(state, "swap 1", "accept", "exchange 1 2")
    assert (heads(state, 0), heads(state, 1)) == (["?", "auto"], ["coil", "?"])
    assert (heads(play(state, "take"), 1), heads(state, 0)) == (["coil", "auto"], ["?", "auto"])


@pytest.mark.parametrize(
    "line",
    [
        ["wreck 2", "accept"],
        ["breakage 2", "accept"],
        ["swap 1", "accept", "exchange 1 2"],
        ["discard swap", "take", "lift 2"],
    ],
)
def test_nothing_that_befalls_a_hidden_locomotive_shows_it(line):
    states = [
        play(table("wreck breakage swap", trains=["tank", f"1: {hidden} | coal"]), *line)
        for hidden in ("auto", "diesel")
    ]
    assert traces(states[0], 0) == traces(states[1], 0)
    assert traces(states[0], 1) != traces(states[1], 1)


def test_the_question_about_a_repair_is_the_same_whatever_the_victim_holds():
    states = [play(table("wreck", held, trains=["1: coal"]), "wreck 1") for held in ("heavy-crane", "tank")]
    assert moves(states[0]) != moves(states[1])
    assert traces(states[0], 0) == traces(states[1], 0)
    assert traces(play(states[0], "accept"), 0) == traces(play(states[1], "accept"), 0)


def test_a_card_taken_face_up_is_remembered_until_one_is_put_face_down():
    state = play(table("tank coal dome", phase="draw", discards="auto"), "take")
    assert state.view(1)["hands"][0] == ["auto", "?", "?", "?"]
    assert all("auto" in state.resample(1, seed).dump()["hands"][0] for seed in range(10))
    assert play(state.copy(), "discard auto").view(1)["hands"][0] == ["?"] * 3
    assert play(state, "train tank", "engine 1 coal").view(1)["hands"][0] == ["?"] * 2


def test_a_resample_keeps_the_locomotives_that_the_seat_has_seen_and_deals_the_others_afresh():
    state = table("tank", trains=["auto | tank", "1: coil | coal"])
    twins = [state.resample(0, seed).dump()["trains"] for seed in range(10)]
    own, theirs = ({trains[n]["locomotive"]["card"] for trains in twins} for n in (0, 1))
    assert own == {"auto"}
    assert len(theirs) > 3


def test_hands_are_shown_when_the_deal_is_scored():
    state = play(table("dome", "auto tank", trains=["tank*5", "coal*4"]), "out")
    assert state.view(None)["hands"] == [[], ["auto", "tank"]]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"discards": ["auto"]}, "9 of the card “auto”, and this deck has 8"),
        ({"discards": ["zeppelin"]}, r"position.discards\[0\] cannot be 'zeppelin'"),
        ({"seat": 1}, "position.seat"),
        ({"phase": "defend"}, "position.attack"),
        ({"shown": [["auto"], []]}, "position.shown"),
    ],
)
def test_a_damaged_position_is_refused_with_its_fault(change, named):
    state = table("tank")
    with pytest.raises(ValueError, match=named):
        state.game.load(state.dump() | change)


def test_a_train_that_could_not_have_been_laid_is_refused():
    with pytest.raises(ValueError, match=r"position.trains\[1\]"):
        table("tank", trains=["coal", "tank coal"])


def _samples():
    """One position of each phase, and of each disaster under way."""
    found = {}
    for state in positions(GAME, 2):
        found[state.phase, state.attack and state.attack.disaster] = state.copy()
    return [state.dump() for state in found.values()]


def _paths(data, path=()):
    yield path
    if isinstance(data, dict | list) and path not in (("stock",), ("slot",), ("options",)):
        for key in data if isinstance(data, dict) else range(min(2, len(data))):
            yield from _paths(data[key], (*path, key))


GAME = rotonde.game("express", players=4)
VALUES = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    3,
    99,
    [],
    {},
    "?",
    "wild",
    "swap",
    "theft",
    "lay",
    "loot",
    "cut",
    "excess",
]


@settings(max_examples=500)
@given(st.sampled_from(_samples()), st.sampled_from(VALUES), st.randoms(use_true_random=False))
def test_a_position_with_one_field_changed_is_refused_or_can_be_played_on(sample, value, dice):
    data = target = copy.deepcopy(sample)
    *way, last = dice.choice(list(_paths(data))[1:])
    for key in way:
        target = target[key]
    target[last] = value
    try:
        state = GAME.load(data)
    except BadInput:
        return
    for _ in range(25):
        if state.seat is not None:
            state.resample(state.seat, 0)
            state.play(dice.choice(state.moves()))
