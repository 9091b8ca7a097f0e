"""What the first player is told of the rivals' turns."""

from france.table import position
from rotonde.core.messages import seat_name
from rotonde.core.moves import Event, Move
from rotonde.games.france.board import FranceBoard
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words

DRAWS = ["draw", "draw"]


def account(state, events):
    scene = scene_of(state.game, state.view(0), 0, state.moves(), "abcde")
    return FranceBoard(state.game, Words("en")).account(scene, events)


def told(moves, hand="", **table):
    """The second player has the `hand`, and plays first."""
    state = position(map="small", hands={1: hand}, seat=1, **table).state
    state.events = []
    for move in moves:
        state.play(Move.parse(move))
    return account(state, [event for event in state.events if event.visible_to(0)])


def test_a_turn_is_one_sentence_and_names_no_card_drawn_blind():
    deeds = told(["take 1 purple", "draw", *DRAWS])
    assert [deed.text for deed in deeds] == [
        "Player 2 takes a purple card, and one from the deck.",
        "Player 3 draws two cards from the deck.",
    ]


def test_many_who_only_took_cards_share_a_sentence():
    deeds = told(["claim paris-troyes", "pay 3 purple", *DRAWS * 3], "3 purple", players=5)
    assert [deed.text for deed in deeds] == [
        "Player 2 builds Paris – Troyes.",
        "Player 3, Player 4 and Player 5 take cards.",
    ]
    assert deeds[0].outline
    assert deeds[0].places
    assert not deeds[0].is_grave


def test_a_route_taken_from_the_way_of_a_ticket_is_grave():
    moves, tickets = ["claim nancy-strasbourg", "pay 2 green"], {0: ["dijon-strasbourg"]}
    (deed,) = told(moves, "2 green", tickets=tickets, built={0: ["dijon-nancy"]})
    assert deed.is_grave
    assert "adds 2 wagons to your ticket Dijon – Strasbourg" in deed.text
    (deed,) = told(moves, "2 green", tickets=tickets, built={2: ["metz-strasbourg", "mulhouse-strasbourg"]})
    assert deed.text == "Player 2 builds Nancy – Strasbourg, and cuts off your ticket Dijon – Strasbourg."


def test_a_tunnel_that_is_given_up_is_named_and_marked():
    (deed,) = told(["claim clermont-lyon", "pay 3 red", "withdraw"], "3 red", deck="red, blue, blue")
    assert deed.text == "Player 2 gives up the tunnel Clermont-Ferrand – Lyon."
    assert deed.places


def test_an_imported_log_may_name_things_that_do_not_exist():
    args = {"seat": seat_name(1), "route_id": "nowhere", "town_id": "nowhere", "kind": 99}
    events = [Event(f"france.log.{name}", args) for name in ("built", "took", "station")]
    assert not any(deed.places for deed in account(position(map="small").state, events))
