"""The board, through the worker's interface: what a tap proposes, shows and refuses."""

import re

import pytest

from france.table import held, position
from playing import Tab
from rotonde.core import record as records
from rotonde.core.bits import each
from rotonde.core.history import History
from rotonde.core.moves import Move
from rotonde.games.france.board import FranceBoard, layout
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.selection import Offer, Selection
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words


def sit(people=1, **table):
    """The first player, at the screen, on the small map unless another is named."""
    state = position(**{"map": "small"} | table).state
    seats = ["human"] * people + ["random"] * (state.game.players - people)
    return Tab(
        "#/play/france?save=x", records.write(records.Record(History(state.game, state.dump()), seats))
    )


def lines(*routes):
    plan = layout.load("set1", "small")
    return {plan.lines[plan.network.route_index[route]] for route in routes}


def way(tab):
    """The lines of the way that is shown."""
    (outline,) = re.findall(r'<path d="([^"]*)" class="way pointed pinned"', tab.parts["ways"])
    return set(re.findall("M[^M]*", outline))


def lit(tab):
    return set(re.findall(r'class="lit" data-action="route:([^"]*)"', tab.parts["routes"]))


def test_a_route_is_proposed_with_wagons_before_locomotives_and_built_in_one_click():
    tab = sit(hand="2 purple, 3 locomotive, 3 blue").tap("route:paris-troyes")
    assert "Paris – Troyes: 3 purple spaces, worth 4 points" in tab.text("status")
    assert not tab.saved["moves"]
    assert tab.tap("confirm").saved["moves"][:3] == ["claim paris-troyes", "pay 2 purple", "pay 1 locomotive"]


def test_a_grey_route_spares_the_colours_that_the_tickets_need():
    # Lille – Paris goes by a double in blue or white, then one in black or green.
    tab = sit(hand="2 black, 4 yellow", tickets={0: ["lille-paris"]}).tap("route:bayonne-pau").tap("confirm")
    assert tab.saved["moves"][1] == "pay 2 yellow"


def test_a_grey_tunnel_is_proposed_in_a_colour_that_leaves_cards_for_the_surcharge():
    tab = sit(hand="blue, 3 green").tap("route:annecy-grenoble")
    assert "You could pay 2" in tab.text("choices")


def test_a_hint_looks_like_a_tap_on_its_route_unless_it_pays_with_other_cards():
    state = position(map="small", hand="2 red, 2 locomotive").state
    board, scene = (
        FranceBoard(state.game, Words("en")),
        scene_of(state.game, state.view(0), 0, state.moves(), "abc"),
    )

    def shown(payment):
        selection, _ = board.suggest(scene, [Move.parse("claim bayonne-pau"), Move.parse(payment)])
        return board.draw(scene._replace(selection=selection)).parts["choices"]

    assert "Build with 2 red cards" in shown("pay 2 red")
    assert "Take back" not in shown("pay 2 red")
    assert "Take back a locomotive" in shown("pay 2 locomotive")


def test_three_tgvs_light_a_short_route_and_are_proposed_as_its_locomotive():
    tab = sit(map="big", hand="3 tgv").tap("card:tgv")
    assert "cannes-nice" in lit(tab)
    assert "Three identical cards stand for a locomotive" in tab.tap("route:cannes-nice").text("choices")
    assert tab.tap("confirm").saved["moves"][:2] == ["claim cannes-nice", "trio tgv"]


def test_three_tgvs_can_be_laid_by_hand_in_place_of_a_locomotive():
    tab = sit(map="big", hand="locomotive, 3 tgv").tap("route:cannes-nice").tap("lay")
    for _ in range(3):
        tab.tap("card:tgv")
    assert tab.tap("confirm").saved["moves"][:2] == ["claim cannes-nice", "trio tgv"]


def test_tapping_a_card_changes_the_payment():
    tab = sit(hand="2 red, 3 green").tap("route:bayonne-pau").tap("card:green").tap("confirm")
    assert tab.saved["moves"][1] == "pay 2 green"


def test_any_payment_can_be_laid_by_hand_and_nothing_is_played_until_it_is_confirmed():
    tab = sit(hand="3 purple, locomotive, 3 blue").tap("route:paris-troyes").tap("lay")
    for card in ("blue", "locomotive", "blue", "purple", "blue"):
        assert "confirm" not in tab.found("data-action")
        tab.tap(f"card:{card}")
    assert "Three identical cards" in tab.text("choices")
    assert "confirm" not in tab.tap("card:purple").found("data-action")
    tab.tap("unlay:purple")
    assert not tab.saved["moves"]
    assert tab.tap("confirm").saved["position"]["seats"][0]["hand"] == held("2 purple")


def test_tapping_a_card_lights_the_routes_that_it_can_build():
    tab = sit(hand="red, 2 blue")
    assert lit(tab) == set()
    grey = {"annecy-grenoble", "avignon-montpellier", "besancon-dijon", "lehavre-rouen", "lemans-tours"}
    assert lit(tab.tap("card:red")) == {"avignon-marseille:1", "metz-nancy:1", "metz-nancy:2", *grey}
    assert "orleans-paris:1" in lit(tab.tap("aim:build"))


def test_three_cards_of_a_colour_go_to_any_route_as_its_locomotive():
    tab = sit(hand="6 red, 3 purple").tap("card:red")
    assert "paris-troyes" in lit(tab)
    assert "three of them stand for a locomotive" in tab.text("choices")
    moves = tab.tap("route:paris-troyes").tap("confirm").saved["moves"]
    assert moves[:3] == ["claim paris-troyes", "pay 2 purple", "trio red"]
    assert "paris-troyes" not in lit(sit(hand="2 red, 3 purple").tap("card:red"))


@pytest.mark.parametrize(
    "hand", ["4 red, 3 blue, locomotive", "7 green, 2 white", "3 black, 3 tgv, 2 yellow"]
)
def test_every_route_that_is_lit_for_a_card_is_paid_with_it(hand):
    state = position(map="big", hand=hand).state
    known = Known(state, state.view(0), 0)
    for card in (card for card, count in enumerate(state.hands[0]) if count):
        offer = Offer(known, state.moves(), Selection(card=card))
        for route in each(offer.lit | offer.lit_for_trio):
            assert Offer(known, state.moves(), Selection(card=card, route=route)).purchase.cards[card]


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("card:red", "In hand: 2 red cards. Such a card pays for one space"),
        ("play:take 1 locomotive", "a locomotive. A locomotive stands for any colour"),
        ("play:draw", "face down"),
        ("aim:tickets", "The stock has"),
        ("ticket:lille-paris", "Lille – Paris, 4 points: at least 4 more wagons."),
        ("route:paris-troyes", "worth 4 points. Player 2 has built it."),
        ("seat:1", "Player 2 has 4 points from routes"),
    ],
)
def test_a_tap_says_what_a_thing_is_while_another_plays(action, told):
    table = {"tickets": {0: ["lille-paris"]}, "built": {1: ["paris-troyes"]}}
    state = position(map="small", hand="2 red", row="locomotive, 4 red", **table).state
    words = Words("en")
    scene = scene_of(state.game, state.view(0), 0, (), "abc")
    assert told in words(FranceBoard(state.game, words).act(scene, action).remark)


def test_a_route_that_cannot_be_built_says_why_with_a_link():
    tab = sit(hand="purple").tap("route:paris-troyes")
    assert "Paris – Troyes, worth 4 points. It takes 3 purple cards" in tab.text("remark")
    assert tab.found("href", "remark") == ["rules/france/?lang=en#routes"]


def test_a_face_up_locomotive_is_not_on_offer_as_the_second_card():
    tab = sit(row="locomotive, red, red, red, red").tap("play:draw")
    assert "play:take 1 locomotive" in tab.found("data-inspect")
    assert "cannot be your second card" in tab.tap("play:take 1 locomotive").text("remark")


def test_a_ticket_shows_the_cheapest_way_that_is_still_open():
    tickets = {0: ["dijon-strasbourg"]}
    tab = sit(tickets=tickets, built={1: ["besancon-dijon"]}).tap("ticket:dijon-strasbourg")
    assert way(tab) == lines("dijon-nancy", "nancy-strasbourg")
    tab = sit(tickets=tickets, built={0: ["besancon-dijon"], 1: ["dijon-nancy"]}).tap(
        "ticket:dijon-strasbourg"
    )
    assert way(tab) == lines("besancon-dijon", "besancon-mulhouse", "mulhouse-strasbourg")
    assert "4 more wagons" in tab.text("choices")


def test_a_ticket_with_no_way_left_says_so():
    rivals = {1: ["metz-strasbourg", "nancy-strasbourg"], 2: ["mulhouse-strasbourg"]}
    tab = sit(tickets={0: ["dijon-strasbourg"]}, built=rivals).tap("ticket:dijon-strasbourg")
    assert "no way is open" in tab.text("choices")


def test_a_ticket_is_announced_before_it_is_completed_and_marked_after():
    tab = sit(hand="2 green", tickets={0: ["dijon-strasbourg"]}, built={0: ["dijon-nancy"]})
    assert "ticket done" not in tab.parts["hand"]
    assert "It completes Dijon – Strasbourg" in tab.tap("route:nancy-strasbourg").text("choices")
    assert "ticket done" in tab.tap("confirm").parts["hand"]


def test_the_route_that_begins_the_last_round_comes_with_a_warning():
    for wagons, warned in ((6, False), (5, True)):
        tab = sit(hand="3 purple", wagons={0: wagons}).tap("route:paris-troyes")
        assert ("begins the last round" in tab.text("choices")) == warned


def test_a_tunnel_tells_its_risk_then_asks_for_its_surcharge():
    tab = sit(hand="4 red, locomotive", deck="red, blue, red").tap("route:clermont-lyon")
    assert "You could pay 2" in tab.text("choices")
    assert "costs 2 more" in tab.tap("confirm").text("status")
    assert tab.tap("confirm").saved["position"]["seats"][0]["routes"] == ["clermont-lyon"]


def test_a_surcharge_that_cannot_be_paid_waits_for_a_click():
    tab = sit(hand="3 red", deck="red, blue, blue").tap("route:clermont-lyon").tap("confirm")
    assert tab.found("data-action", "choices") == ["play:withdraw"]


def test_a_station_names_the_routes_that_it_opens():
    tab = sit(players=4, built={1: ["paris-troyes"]}).tap("aim:station").tap("town:troyes")
    assert "you may build beside the route to Paris" in tab.text("choices")
    assert tab.tap("confirm").saved["moves"][0] == "station troyes"


def test_the_opening_choice_is_offered_only_with_the_right_number_of_tickets():
    tab = Tab("#/play/france?seed=1")
    offers = []
    for ticket in tab.found("data-action", "hand"):
        offers.append("confirm" in tab.tap(ticket).found("data-action"))
    assert offers == [False, False, False, True, True, False]
    assert "keep 4 or 5" in tab.tap("confirm").text("remark")


def test_the_next_person_sees_nothing_of_the_ticket_that_the_last_was_looking_at():
    tab = sit(people=2, tickets={0: ["dijon-strasbourg"]}).command("take-over")
    tab.tap("ticket:dijon-strasbourg").tap("play:draw").tap("play:draw")
    while "take-over" in tab.found("data-command"):
        tab.command("take-over")
    assert "Player 2" in tab.text("status")
    assert not tab.parts["ways"] + tab.parts["pins"]
    assert "Strasbourg" not in tab.parts["hand"] + tab.parts["choices"]


def test_a_person_sees_the_last_card_drawn_before_the_device_is_passed_on():
    tab = sit(people=2, deck="red, green").command("take-over").tap("play:draw").tap("play:draw")
    assert not tab.parts["curtain"]
    assert "draws a green card from the deck" in tab.text("choices")
    assert tab.found("data-action") == []
    assert "Player 2" in tab.command("take-over").text("curtain")
    assert "green" not in tab.parts["hand"] + tab.parts["choices"] + tab.parts["log"]


def test_the_log_has_one_line_for_a_blind_draw_and_one_for_two_cards_taken():
    tab = sit(people=3, deck="green, 4 red", row="blue, blue, red, red, red")
    for turn in (["play:take 1 blue", "play:take 2 blue"], ["play:draw"] * 2, ["play:draw"]):
        while "take-over" in tab.found("data-command"):
            tab.command("take-over")
        for action in turn:
            tab.tap(action)
    assert tab.text("log") == (
        "Player 1 takes 2 blue cards. Player 2 draws two cards from the deck. "
        "Player 3 draws a red card from the deck."
    )


def test_the_end_screen_counts_each_ticket_and_draws_each_longest_path():
    built = {0: ["dijon-nancy", "nancy-strasbourg"], 1: ["paris-troyes"]}
    tab = sit(built=built, tickets={0: ["dijon-strasbourg", "lille-paris"]}, turns_left=1)
    text = tab.tap("play:draw").tap("play:draw").text("curtain")
    # Routes of 3 and 2 score 4 and 2.
    assert "Routes 6 · tickets +1 · longest path of 5 bonus +10 17" in text
    assert "Player 1 (you): tickets Dijon Strasbourg +5 Lille Paris −4" in text
    assert tab.found("id", "paths") == ["path-0", "path-1"]
    assert set(re.findall("M[^M]*", tab.found("d", "paths")[0])) == lines(*built[0])
    # Over its line, each path has its seat's number on each route, and then its length.
    assert tab.text("paths").split() == ["1", "1", "5", "2", "3"]


def test_a_route_is_pointed_out_to_rivals_until_its_builder_has_played_again():
    tab = sit(people=3, hand="3 purple").command("take-over").tap("route:paris-troyes").tap("confirm")
    for turn in range(5):
        while "take-over" in tab.found("data-command"):
            tab.command("take-over")
        assert ("news seat-0" in tab.parts["glow"]) == (turn < 2)
        tab.tap("play:draw").tap("play:draw")


def test_the_camera_is_asked_to_hold_nothing_while_a_card_is_picked_up():
    tab = sit(hand="3 purple", tickets={0: ["lille-paris"]})
    assert tab.reply["camera"]["focus"]
    assert not tab.tap("card:purple").reply["camera"]["focus"]


def test_a_half_built_way_has_a_rim_round_what_it_lacks():
    tab = sit(tickets={0: ["lille-paris"]}, built={0: ["amiens-lille:1"]}).tap("ticket:lille-paris")
    (outline,) = re.findall(r'<path d="([^"]*)" class="lacking"', tab.parts["ways"])
    assert way(tab) - set(re.findall("M[^M]*", outline)) == lines("amiens-lille:1")


def test_the_note_teaches_until_a_route_is_built_and_then_gives_the_standing():
    assert "one card of its colour for each space" in sit().text("choices")
    assert "If the game ended now" in sit(built={0: ["paris-troyes"]}).text("choices")
    drawing = sit(row="locomotive, 4 red").tap("play:draw")
    assert "cannot be your second card" in drawing.text("choices")


def test_a_tap_on_a_double_route_means_the_half_that_can_be_paid_for():
    for hand in ("2 orange", "2 green"):
        paid = {
            sit(hand=hand).tap(f"route:poitiers-tours:{half}").tap("confirm").saved["moves"][1]
            for half in (1, 2)
        }
        assert paid == {f"pay {hand}"}
