"""HellRail's tables. The Gate is at 0,0, and circle 2 at 2,0."""

import pytest

from railcards.arranging import Bench, arranged, refusal, seat
from railcards.posing import coming
from railcards.table import play
from rotonde.core.scenario import Telling
from rotonde.games import registry
from rotonde.puzzles import composing

LINE = {"track": {"1,0": "ew"}}
TRIP = LINE | seat(hand=["8-3"], train=["G-2"])
NEXT = ["lust", "geryon", "abyss"]
NINE_CHECKS = [f"{x},0:{tie}" for x in (1, 3, 4) for tie in ("w", "ew", "e")]
SEVEN = ["abyss", "boatmen", "tenders", "chaos", "geryon", "gluttony", "lust"]


@pytest.mark.parametrize(
    ("table", "entry", "place", "words"),
    [
        ({"track": {"2,0": "ew"}}, "track.2,0", "2", "no card can be laid on circle 2"),
        ({"track": {"1,0": ["ew", "ne"]}}, "track.1,0", "1,0", "all the track of the one beneath"),
        (LINE | {"checks": ["here"]}, "checks[0]", "", "A Check lies on a tie"),
        (LINE | {"checks": ["1,0:n"]}, "checks[0]", "1,0", "no tie under it"),
        (LINE | {"checks": ["1,0:w"] * 2}, "checks[1]", "1,0", "share a tie"),
        (
            {"track": dict.fromkeys(["1,0", "3,0", "4,0"], "ew"), "checks": NINE_CHECKS},
            "checks[8]",
            "4,0",
            "only 8 Checks",
        ),
        (seat(tokens=["cancel", "redirect"]), "seats[0].tokens", "", "only one Heresy"),
        ({"effects": {"G": "lust"}}, "effects.G", "", "1, 2, 3"),
        ({"effects": {"1": "lust", "2": "lust"}}, "effects.2", "2", "only one Lust token"),
        ({"effects": {"1": "lust"}} | seat(effect="lust"), "seats[0].effect", "", "locomotive of Player 1"),
        (seat(effect="infernal_power"), "seats[0].effect", "", "never on a locomotive"),
        ({"next_effects": ["lust"] * 2}, "next_effects[1]", "", "only one Lust token"),
        ({"revealed": SEVEN}, "revealed", "", "Too few tokens"),
    ],
)
def test_an_impossible_table_is_refused(table, entry, place, words):
    *where, told = refusal("hellrail", table, secret=True)
    assert where == [entry, place]
    assert words in told


def test_tokens_that_lie_face_up_are_not_peeked_at():
    assert refusal("hellrail", seat(peeked=["lust"]))[0] == "seats[0].peeked"


def test_false_path_and_abyss_may_have_turned_a_cover_and_cut_a_card_off():
    assert len(arranged("hellrail", {"track": {"9,9": ["ew", "ns+es"]}}).table) == 1


def test_a_token_that_was_seen_and_is_put_nowhere_is_unused():
    state = arranged("hellrail", {"revealed": SEVEN[:6]}, secret=True)
    assert set(state.unused_tokens()) == set(SEVEN[:6])


def test_only_the_tokens_that_a_seat_knows_are_told():
    seats = [{"peeked": ["lust"]}, {"peeked": ["abyss"], "effect": "geryon"}]
    state = arranged("hellrail", {"seats": seats, "effects": {"1": "lust", "2": "abyss"}}, secret=True)
    told = registry.scenario("hellrail").describe(state, Telling([0]))
    assert (told["effects"], told["seats"][1]) == ({"1": "lust"}, {"hand": 3, "effect": "hidden"})


def test_chaos_deals_the_chosen_tokens():
    state = arranged("hellrail", TRIP | {"effects": {"2": "chaos"}, "next_effects": NEXT})
    assert list(play(state, "move 8-3", "go 5 e", "use chaos").tokens[1:4]) == NEXT


def test_infernal_power_draws_the_first_chosen_token_that_is_unused():
    effects = dict(zip("12345", ["lust", "infernal_power", "abyss", "chaos", "heresy"], strict=True))
    effects |= dict(zip("6789", ["boatmen", "tenders", "gluttony", "thievery"], strict=True))
    state = arranged("hellrail", TRIP | {"effects": effects, "next_effects": NEXT})
    assert play(state, "move 8-3", "go 5 e", "use infernal_power").dump()["powers"][0] == "geryon"


def test_a_puzzle_shows_the_chosen_cards_and_tokens():
    table = TRIP | {"effects": {"2": "chaos", "3": "geryon"}, "next_effects": NEXT, "deck": ["1-8", "G-4"]}
    kind, state = registry.solo_type("hellrail"), arranged("hellrail", table)
    shown = coming(composing.composed(kind, state, composing.analyse(kind, state, 1)).start())
    assert (shown["deck"][:2], shown["deal"][:3]) == ([5, 1], NEXT)


def test_a_position_is_built_by_taps_alone():
    bench = Bench("hellrail")
    bench.tap("@1,0", "track:ew+sw", "checks:open", "checks:in:3", "checks:in:2", "track:ew", "locomotive:1")
    bench.tap("@2", "effect:open", "effect:lust", "cerberus", "@3", "effect:open", "effect:lust")
    assert bench.tap("section:seat0", "power:open", "power:geryon") == {
        "track": {"1,0": "ew"},
        "checks": ["1,0:w"],
        "seats": [{"effect": "geryon"}, {"locomotive": "1,0:e>w"}],
        "effects": {"3": "lust"},
        "cerberus": "2",
    }
