"""What the log and the account tell, and how they name places."""

import pytest

import rotonde
from express01.test_board import network, sit
from rotonde.core.messages import seat_name
from rotonde.core.moves import Event, Move
from rotonde.games.express01.board import account
from rotonde.games.express01.naming import site_name
from rotonde.ui.words import Words


def deeds(state, *moves, viewer=1, lang="en"):
    """A card of the hand pays wherever one is owed."""
    state.events = []
    for move in moves:
        state.play(Move.parse(move))
        while state.bill:
            state.play(state.moves()[0])
    return account.deeds(state, viewer, state.events, Words(lang))


@pytest.mark.parametrize(
    ("number", "english", "french"),
    [
        ("012", "between Essen and Hanover", "entre Essen et Hanovre"),
        ("010", "east of Berlin", "à l’est de Berlin"),
        ("031", "north of Munich", "au nord de Munich"),
    ],
)
def test_open_country_is_named_by_the_towns_beside_it(number, english, french):
    chart = rotonde.game("express01").chart
    name = site_name(chart, chart.index[number])
    assert (name.text("en"), name.text("fr")) == (english, french)


@pytest.mark.parametrize("map_id", ["germany", "usa"])
def test_no_two_sites_have_one_name(map_id):
    chart = rotonde.game("express01", map=map_id).chart
    assert len({site_name(chart, site).text() for site in range(len(chart.sites))}) == len(chart.sites)


def test_a_turn_of_building_and_buying_is_one_sentence_with_its_places():
    (deed,) = deeds(network(), "build 012", "lay 102", "buy red 123", "buy red 128", "buy red 135")
    assert deed.text == "Player 1 lays a link between Essen and Hanover, then buys 3 Red shares."
    assert (deed.seat, len(deed.places), deed.is_grave) == (0, 1, False)


def test_a_station_that_is_taken_from_the_viewers_company_is_grave():
    state = network(built=[{"013": "601", "012": "102", "011": "402"}], shares=["", "red"])
    _, loss = deeds(state, "build 011", "lay 436 turned")
    assert loss.text == "Red loses its station in Essen: your shares are worth 1 less each."
    assert loss.is_grave


def test_a_forced_sale_is_grave_for_its_seller_alone():
    args = {"seat": seat_name(0), "seller": seat_name(1), "id": "126"}
    events = [Event("express01.log.forced", args)] * 2
    told = [account.deeds(network(), viewer, events, Words("en"))[0] for viewer in (1, 2)]
    assert [(deed.text, deed.is_grave) for deed in told] == [
        ("Player 1 makes you sell 2 Blue shares.", True),
        ("Player 1 buys 2 Blue shares.", False),
    ]


def test_what_an_imported_log_makes_up_is_passed_over():
    events = [Event("express01.log.built", {"seat": seat_name(n), "id": "x", "site": 3}) for n in (0, 9)]
    assert not account.deeds(network(), 1, events, Words("en"))


def test_what_rivals_have_built_is_marked_until_the_viewer_acts():
    tab = sit(network(), people=3).tap("site:014").tap("confirm").tap("play:end")
    tab.tap("site:012").tap("confirm").tap("play:end").tap("site:016").tap("confirm").tap("play:end")
    assert "Player 2 lays a link between Essen and Hanover." in tab.text("account")
    assert tab.parts["deeds"].count('class="hoop"') == 2
    assert not tab.tap("company:blue").parts["deeds"]


def test_the_log_has_one_line_for_like_purchases():
    tab = sit(network()).tap("company:red").tap("confirm").tap("confirm").tap("confirm")
    assert "Player 1 buys 3 Red shares, for 1 card each." in tab.text("log")
    assert tab.text("log").count("buys") == 1


def test_the_log_tells_what_a_payout_gives_each_player():
    told = sit(network()).tap("begin:run").tap("company:blue").tap("confirm").text("log")
    assert "It pays 5 cards: 1 for Player 1, 2 for Mikado and 2 for Crampton." in told
