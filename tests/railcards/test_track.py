"""Laying and covering."""

import pytest

from railcards.table import Table, both, hand, offered, play, refused


@both
def test_a_card_is_laid_any_way_round_beside_a_station_or_a_card(game_id):
    table = Table(game_id)
    first, second = (table.hand(card=table.shaped("ne")) for _ in range(2))
    state = table.play(f"lay {first}")
    assert {move[5:] for move in offered(state, "place") if move.startswith("-1,0 ")} == {
        "ne",
        "es",
        "sw",
        "wn",
    }
    assert "must touch" in refused(state, "place -2,0 ne")
    assert "must touch" in refused(state, "place -1,-1 ne")
    assert "cannot lie that way" in refused(state, "place -1,0 ns")
    refused(state, "place 0,0 ne")
    play(state, "place -1,0 sw", f"lay {second}", "place -2,0 ne")
    assert state.dump()["table"] == {"-2,0": [[second, "ne"]], "-1,0": [[first, "sw"]]}
    assert (hand(state), state.seat) == (set(), 0)


@both
@pytest.mark.parametrize(
    ("lie", "driver", "fault"),
    [("ns+es", None, None), ("ew+sw", None, "must keep all the track"), ("ns+es", "1,0:ns>s", "locomotive")],
    ids=["more track", "the old track turned", "occupied"],
)
def test_the_three_printed_cases_of_covering(game_id, lie, driver, fault):
    table = Table(game_id)
    old, new = table.lay("1,0", "ns"), table.hand(card=table.shaped("ns+es"))
    if driver:
        table.put(table.game.stations[0], driver)
    state = table.play(f"lay {new}")
    if fault:
        assert fault in refused(state, f"place 1,0 {lie}")
    else:
        assert play(state, f"place 1,0 {lie}").dump()["table"]["1,0"] == [[old, "ns"], [new, lie]]


@pytest.mark.parametrize(("game_id", "is_allowed"), [("fracht", False), ("hellrail", True)])
def test_only_hellrail_lets_a_cover_add_nothing(game_id, is_allowed):
    table = Table(game_id)
    table.lay("1,0", "ne")
    state = table.play(f"lay {table.hand(card=table.shaped('ne'))}")
    assert ("1,0 ne" in offered(state, "place")) == is_allowed


def test_a_crossing_covers_nothing_but_hellrails_plain_cross_may():
    for game_id, is_allowed in (("fracht", False), ("hellrail", True)):
        table = Table(game_id)
        table.lay("1,0", "ns")
        state = table.play(f"lay {table.hand(card=table.shaped('ns+ew'))}")
        assert ("1,0 ns+ew" in offered(state, "place")) == is_allowed


def test_a_crossing_is_never_covered():
    table = Table("fracht")
    table.lay("1,0", "ns+ew")
    state = table.play(f"lay {table.hand(card=table.shaped('ew+es+sw'))}")
    assert "neither covers nor is covered" in refused(state, "place 1,0 ew+es+sw")


@both
def test_only_a_card_in_hand_is_laid(game_id):
    table = Table(game_id)
    theirs = table.hand(1)
    assert "from your hand" in refused(table.state(), f"lay {theirs}")
