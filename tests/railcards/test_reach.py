"""A tap on a station that the chosen card cannot reach says what is in the way."""

from railcards.table import Table, both, sit
from railcards.test_board import tap_card
from rotonde.app.screen import board_for
from rotonde.games.railcards.rules import effects
from rotonde.ui.words import Words


def remark(table, card, station):
    return tap_card(sit(table.state()), card).tap(f"station:{station}").text("remark")


def test_a_card_that_falls_short_is_told_the_distance():
    table = Table("fracht")
    table.lay("2,1", "ew")
    told = remark(table, table.hand(value=4), "E")
    assert "Entering station E takes 5 ties, and you can drive only 4." in told


def test_a_station_beyond_another_is_told_the_first_stop():
    table = Table("fracht")
    table.lay("1,0", "es"), table.lay("3,0", "ew")
    assert "To reach station D, first drive to station C" in remark(table, table.hand(value=9), "D")


def test_a_circle_with_no_track_says_so_and_still_tells_its_effect():
    table = Table("hellrail")
    table.lay("1,0", "ew")
    told = remark(table, table.hand(value=6), "6")
    assert "No track leads from your train to circle 6 yet." in told
    state = table.state()
    effect = board_for(state.game, Words("en")).theme.effect_at(state, 6)
    assert effects.effect_help(state, effect).text() in told


def test_a_card_that_is_too_weak_says_so():
    table = Table("fracht")
    table.lay("2,1", "ew")
    table.wagon(), table.wagon()
    assert "shows 1: it cannot pull 2 wagons" in remark(table, table.hand(traction=1), "E")


@both
def test_ones_own_wagon_explains_its_numbers_on_the_way(game_id):
    table = Table(game_id)
    wagon = table.wagon(value=5, where=lambda card: card.destination != 0)
    table.hand()
    told = sit(table.state()).tap(f"wagon:{wagon}").text("remark")
    assert "5 points" in told or "5 souls" in told


def test_an_arrival_asks_for_the_delivery():
    table = Table("fracht")
    table.wagon(destination="A")
    assert "You have reached station A: deliver!" in sit(table.state()).text("status")
