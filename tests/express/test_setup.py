"""The deck, the sides, the draw for dealer and the deal."""

import re
from collections import Counter

import pytest

import rotonde
from express.table import cards, hand, log, moves, play, refusal, scored, table

FREIGHT = "auto*8 coil*10 suburban*9 hopper*11 trailer*9 tank*11 gondola*10 boxcar*12 coal*10"
PASSENGER = "baggage*2 sleeper*2 coach*6 observation*2 dome*2"
MAINTENANCE = "heavy-crane*2 office*2 light-crane*2 tool*2 transfer*3"
OTHERS = "diesel*2 caboose*2 wild*2 turntable*3 wreck derailment*2 breakage*2 theft*2 swap"


def deck(**options):
    return Counter(rotonde.game("express", **options).start(0).dump()["stock"])


def dealt(seed=0, **options):
    state = rotonde.game("express", **options).start(seed)
    state.events = []
    return play(state, "deal")


def test_the_deck_is_the_rulebooks_list_of_132_cards():
    assert deck(players=4) == Counter(cards(f"{FREIGHT} {PASSENGER} {MAINTENANCE} {OTHERS}"))
    assert [len(cards(FREIGHT)), len(cards(PASSENGER)), deck(players=4).total()] == [90, 14, 132]


def test_two_or_three_players_use_two_turntables():
    assert [deck(players=n)["turntable"] for n in range(2, 7)] == [2, 2, 3, 3, 3]


def test_the_first_game_deck_keeps_freight_cabooses_turntables_the_wreck_and_the_swap():
    assert deck(players=4, deck="beginner") == Counter(cards(f"{FREIGHT} caboose*2 turntable*3 wreck swap"))


def test_the_publishers_deck_has_a_third_caboose_for_a_transfer_car():
    standard, publisher = deck(players=4), deck(players=4, deck="publisher")
    assert (publisher - standard, standard - publisher) == ({"caboose": 1}, {"transfer": 1})


@pytest.mark.parametrize(("name", "copies"), Counter(cards(FREIGHT)).items())
def test_a_freight_car_is_worth_thirteen_less_its_copies(name, copies):
    assert scored("", name)[1] == -(13 - copies)


@pytest.mark.parametrize(
    ("options", "teams"),
    [
        ({"players": 3}, ((0,), (1,), (2,))),
        ({"players": 4}, ((0, 2), (1, 3))),
        ({"players": 5}, ((0,), (1,), (2,), (3,), (4,))),
        ({"players": 6}, ((0, 2, 4), (1, 3, 5))),
        ({"players": 6, "teams": "three"}, ((0, 3), (1, 4), (2, 5))),
    ],
)
def test_four_and_six_play_in_teams_seated_alternately(options, teams):
    assert rotonde.game("express", **options).teams() == teams


def test_three_pairs_need_six_players():
    with pytest.raises(ValueError, match="teams"):
        rotonde.game("express", players=4, teams="three")


@pytest.mark.parametrize(("players", "count"), [(2, 10), (3, 10), (4, 8), (5, 10), (6, 8)])
def test_ten_cards_are_dealt_alone_and_eight_in_teams(players, count):
    assert [len(held) for held in dealt(players=players).dump()["hands"]] == [count] * players


def test_the_highest_card_deals_ties_draw_again_and_the_dealers_left_begins():
    ties = 0
    for seed in range(40):
        state = dealt(seed, players=5)
        draws = [
            found for line in log(state) if (found := re.search(r"Player (\d) draws .*, worth (\d)", line))
        ]
        left = [1, 2, 3, 4, 5]
        ties += len(draws) > 5
        while len(left) > 1:
            values = {int(found[1]): int(found[2]) for found in draws[: len(left)]}
            assert list(values) == left
            draws, left = draws[len(left) :], [seat for seat in left if values[seat] == max(values.values())]
        assert (draws, state.dump()["dealer"], state.seat) == ([], left[0] - 1, left[0] % 5)
    assert ties


def test_nothing_comes_before_the_deal():
    state = rotonde.game("express").start(0)
    assert (moves(state), state.is_forced(), refusal(state, "draw")) == (["deal"], True, "setup.deal")


def test_the_errata_deal_again_a_first_hand_that_cannot_get_down_to_five():
    junk = "wreck theft*2 breakage*2 derailment*2 swap turntable*2"
    position = {"phase": "draw", "turns": 0, "top": "diesel*2", "dealer": 1}
    assert len(hand(play(table(junk, **position), "draw"))) == 12

    state = play(table(junk, options={"errata": True}, **position), "draw")
    assert (len(hand(state)), state.dump()["dealer"], state.dump()["scores"], moves(state)) == (
        10,
        1,
        [],
        ["draw"],
    )
    later = play(table(junk, options={"errata": True}, **position | {"turns": 2}), "draw")
    playable = play(table("tank*10", options={"errata": True}, **position), "draw")
    assert len(hand(later)) == len(hand(playable)) == 12
