"""What the log, the hints and the table tell a player is enough by itself, and no more than is allowed."""

import re
from itertools import pairwise, product

import pytest

from hellrail.arrival import arrive, bound_for
from railcards.table import Table, both, sit
from railcards.test_board import tap_card
from rotonde.app.screen import board_for
from rotonde.core.files import RULES
from rotonde.core.messages import seat_name
from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import places
from rotonde.games.railcards.board import animation, describe
from rotonde.games.railcards.board.selection import Offer, Selection
from rotonde.ui.words import Words


def told(state):
    return [event.message.text() for event in state.events]


def test_geryon_does_not_name_the_car_that_it_delivers():
    table = bound_for("geryon")
    car, _ = table.wagon(traction=2), table.wagon(traction=3)
    table.next_card(traction=2)
    state = arrive(table, "use geryon", f"aim {car}")
    assert "Player 1 chooses a car to stake." in told(state)
    assert "-soul car" not in " ".join(told(state))


def test_the_last_line_of_a_theft_says_whose_cards_were_taken():
    table = bound_for("lust")
    table.hand(1, traction=2, value=5)
    table.next_card(traction=2)
    state = arrive(table, "use lust", "aim p2")
    assert told(state)[-1] == "Player 1 takes a card worth 5 points from Player 2’s hand."


@both
def test_a_stored_log_that_gave_a_card_by_its_stations_still_reads(game_id):
    game = Table(game_id).game
    told = game.say("log.couple", who=seat_name(0), card="A–E (5)").text()
    assert told == "Player 1 couples A–E (5)."


@both
def test_a_draw_is_one_line_of_the_log_which_gives_the_values_to_its_player_alone(game_id):
    table = Table(game_id)
    card = table.hand(traction=2)
    table.next_card(value=7), table.next_card(value=3)
    log = tap_card(sit(table.state()), card).tap(f"play:draw {card}").text("log")
    assert "Player 1 draws cards worth 3 and 7 points." in log
    assert "Player 1 draws 2 cards." not in log
    assert "Mikado draws 1 card." in log


def test_a_hint_to_drive_names_where_it_ends():
    table = bound_for("lust")
    state, words = table.state(), Words("en")
    offer = Offer(state, state.moves(), Selection(), board_for(state.game, words).theme, words)
    hint = describe.hint(offer, [Move("move", (table.fuel,)), Move("go", ("1",))])
    assert re.fullmatch(r"Drive to circle 2, with the \d-point card as fuel", hint)


def test_an_effect_that_could_bring_nothing_is_said_not_to_be_offered():
    table = bound_for("geryon")
    table.hand()
    tab = tap_card(sit(table.state()), table.fuel).tap(f"play:move {table.fuel};go 1")
    assert "Geryon is not offered: there is nothing to gain" in tab.text("account")


@both
def test_the_last_cards_are_announced(game_id):
    table = Table(game_id)
    table.hand()
    assert "The end is near" not in sit(table.state()).text("choices")
    table.next_card(), table.next_card()
    table.rest = "hand"
    assert "The end is near: only 2 cards are left" in sit(table.state()).text("choices")


def test_french_never_leaves_a_circle_uncontracted():
    texts = [(RULES / folder / "text.toml").read_text("utf-8") for folder in ("railcards", "hellrail")]
    assert not re.findall(r" (?:à|de) \{(?:station|origin|destination|first|aim)\}", "".join(texts))


@both
def test_a_draw_that_is_barred_warns_of_no_cost(game_id):
    table = Table(game_id)
    card, _ = table.hand(), table.hand()
    table.data["gorged"] = True
    tab = tap_card(sit(table.state()), card)
    assert f"play:draw {card}" in tab.found("data-inspect", "choices")
    assert "Discards" not in tab.text("choices")


@both
def test_the_value_bound_for_a_station_is_drawn_above_its_ring(game_id):
    table = Table(game_id)
    table.wagon()
    card = table.hand()
    world = tap_card(sit(table.state()), card).parts["world"]
    assert world.index('class="order"') > world.rindex(' frame"')


def test_a_locomotive_that_turns_round_is_mirrored_in_an_instant():
    frames = animation._turning([geo.parse_pose(name) for name in ("1,0:e>e", "1,0:e>w")], 0)
    flips = [
        (before["offset"], after["offset"])
        for before, after in pairwise(frames)
        if before["transform"].endswith("-1)") != after["transform"].endswith("-1)")
    ]
    assert flips == [(0.5, 0.5)]


@pytest.mark.parametrize(
    ("game_id", "name", "lang", "expected"),
    [
        ("fracht", "1,0", "en", "the card between station B and station C"),
        ("fracht", "0,-1", "en", "the card north of station B"),
        ("fracht", "6,0:we", "en", "the centre-west tie of the card 2 places east of station D"),
        ("hellrail", "-2,-1", "fr", "la carte 1 case au nord et 2 à l’ouest de la Porte des Enfers"),
        ("hellrail", "2,-1:es", "fr", "la traverse sud-est de la carte au nord du Cercle 2"),
    ],
)
def test_a_place_is_told_from_the_stations_and_not_by_coordinates(game_id, name, lang, expected):
    assert places.card_or_tie(Table(game_id).state(), name).text(lang) == expected


@both
def test_no_two_cells_are_told_alike(game_id):
    state = Table(game_id).state()
    told = {places.whereabouts(state, geo.cell_at(x, y)).text() for x, y in product(range(-3, 9), repeat=2)}
    assert len(told) == 12 * 12
