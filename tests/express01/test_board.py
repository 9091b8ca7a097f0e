"""The board, through the worker's interface: what a tap proposes, shows and refuses."""

import re

import pytest

import rotonde
from express01.table import arranged
from playing import Tab
from rotonde.core import record as records
from rotonde.core.bits import each
from rotonde.core.history import History
from rotonde.games.express01.board import art, diagrams, layout
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.rules import capital, payout, piles, placement
from rotonde.puzzles import catalogue
from rotonde.ui.diagrams import specifications

#: Hanover is Red's, and Magdeburg and Berlin are Blue's. Blue's shares are held 1, 2, 2.
NETWORK = specifications("express01")["network"]
BLUE = COMPANIES.index("blue")
every_map = pytest.mark.parametrize("map_id", ["germany", "usa"])


def network(**changes):
    return arranged(NETWORK, **changes)


def sit(state, people=1, **how):
    seats = ["human"] * people + ["normal"] * (state.game.players - people)
    record = records.write(records.Record(History(state.game, state.dump()), seats))
    return Tab("#/play/express01?save=x", record, **how)


def give(state, seat, pile, left=0):
    """Move a pile into a hand, but for so many cards."""
    index = state.game.deck.piles.index(pile)
    while len(state.piles[index]) > left:
        state.hands[seat] |= 1 << piles.draw(state, index)
    return state


def lit(tab, kind="lit"):
    return set(re.findall(rf'id="site-(\d+)" class="site {kind}', tab.parts["sites"]))


def lifted(tab):
    return re.findall(r'id="card-(\w+)" class="card chosen"', tab.parts["hand"])


def gains(tab):
    """What the ledger shows beside each capital."""
    found = [
        re.search(r'class="change[^"]*">([^<]*)', row) for row in tab.parts["score"].split("<button")[1:]
    ]
    return [int(gain[1].replace("−", "-")) if gain else 0 for gain in found]


def played(tab, verb):
    return [move for move in tab.saved["moves"] if move.startswith(verb)]


def position(tab):
    return tab.session.screen.table.history.state


def test_the_highest_card_is_proposed_as_the_bid_and_another_can_be_chosen():
    tab = Tab("#/play/express01?seed=1")
    cards = sorted(action.removeprefix("card:") for action in tab.found("data-action", "hand"))
    assert lifted(tab) == [cards[-1]]
    assert tab.tap(f"card:{cards[0]}").tap(f"play:bid {cards[0]}").saved["moves"][0] == f"bid {cards[0]}"


def test_during_the_bids_no_pile_seems_empty_and_none_can_be_searched():
    tab = Tab("#/play/express01?seed=1").tap("pile:link3")
    assert "Empty piles 0/3" in tab.text("supply")
    assert "once the turn order is settled" in tab.text("remark")


def test_people_who_share_a_device_hand_it_over_for_the_bids_alone():
    tab = Tab("#/play/express01?seed=1&seats=human,human")
    for _ in range(2):
        assert "take-over" in tab.found("data-command")
        tab.command("take-over").tap(*tab.found("data-action", "choices"))
    first = position(tab).seat
    tab.tap("site:009").tap("confirm").tap("play:end")
    assert position(tab).seat != first
    assert "take-over" not in tab.found("data-command")
    assert lit(tab)


def test_in_the_usa_only_the_east_coast_is_lit_at_first():
    tab = sit(diagrams.position({"options": {"map": "usa"}}))
    assert lit(tab) == {"064", "071", "072"}
    assert "east coast" in tab.tap("site:059").text("remark")


def test_a_site_shows_every_look_that_fits_with_its_pile_and_a_preview():
    state = network()
    tab = sit(state)
    before = tab.parts["beds"]
    tab.tap("site:014")
    deck, site = state.game.deck, state.game.chart.index["014"]
    shown = [int(action[4:]) for action in tab.found("data-action", "choices") if action.startswith("lie:")]
    fitting = placement.fitting(state.game.components, state.laid, site).lies
    assert {deck.faces[lie] for lie in shown} == {deck.faces[lie] for lie in fitting}
    assert "Build a link of level 2 between Hanover and Magdeburg?" in tab.text("status")
    assert re.search(r'id="pile-link2" class="[^"]*proposed', tab.parts["supply"])
    assert tab.parts["beds"] != before
    assert not tab.saved["moves"]
    assert position(tab.tap(f"lie:{shown[-1]}").tap("confirm")).laid[site] == shown[-1]


def test_a_second_tap_on_a_site_shows_the_next_card():
    tab = sit(network()).tap("site:014")
    first = tab.parts["beds"]
    assert tab.tap("site:014").parts["beds"] != first


def test_a_card_that_fits_but_is_in_a_rivals_hand_is_shown_with_its_holder():
    tab = sit(give(network(), 1, "link2")).tap("site:014")
    assert "held by Mikado" in tab.text("choices")
    assert "confirm" not in tab.found("data-action")
    assert "No card that fits" in tab.text("remark")


def test_a_card_of_the_hand_lights_its_places_and_pays_for_itself():
    state = give(network(), 0, "link2")
    site = state.game.chart.index["014"]
    card = state.game.deck.cards[each(state.fits[site])[0]]
    tab = sit(state).tap(f"card:{card.id}")
    assert "014" in lit(tab, "lit sought")
    assert "013" not in lit(tab, "lit sought")
    assert lifted(tab.tap("site:014")) == [card.id]
    other = next(name for name in tab.found("data-inspect", "hand") if name != f"card:{card.id}")
    assert "pay with it" in tab.tap(other).text("remark")


@pytest.mark.parametrize("target", ["site:012", "company:red"])
@pytest.mark.parametrize("place", [0, -1], ids=["engine", "link"])
def test_a_card_of_the_hand_pays_for_what_is_tapped_next(target, place):
    tab = sit(network(engine=0))
    card = tab.found("data-action", "hand")[place]
    assert target in tab.tap(card).found("data-action")
    assert played(tab.tap(target).tap("confirm"), "pay") == [f"pay {card[5:]}"]


def test_a_card_that_is_found_in_a_pile_is_bought_as_a_share():
    tab = sit(network()).tap("pile:link2").tap("card:145")
    assert tab.found("data-action", "supply") == ["company:blue"]
    assert played(tab.tap("company:blue").tap("confirm"), "buy") == ["buy blue 145"]


def test_a_card_that_is_dropped_on_the_chosen_site_is_laid():
    assert played(sit(network()).tap("site:014").tap("drop"), "build") == ["build 014"]


@pytest.mark.parametrize(("card", "printed"), [("107a", 3), ("123", 4), ("208", 6)])
def test_a_share_shows_how_many_of_its_colour_its_pile_has_in_all(card, printed):
    deck = network().game.deck
    assert re.findall(r">(\d+)</text>", art.card_picture(deck, 2 * deck.index[card])) == [str(printed)]


def test_a_card_shows_its_number_only_for_the_bids():
    tab = Tab("#/play/express01?seed=1")
    assert re.search(r"\b2\d\d\b", tab.text("hand"))
    tab = sit(network()).tap("site:014").tap("confirm").tap("company:blue").tap("confirm").command("hint")
    assert not re.search(r"\b\d{3}\b", " ".join(map(tab.text, tab.parts)))


def test_a_site_where_nothing_can_be_built_says_what_it_is():
    told = sit(network()).tap("site:033").text("remark")
    assert "This is open country, east of Freiburg. No track leads here yet." in told


def test_tapping_a_card_changes_the_payment():
    tab = sit(network(engine=0)).tap("site:014")
    assert lifted(tab) == ["engine"]
    other = tab.found("data-action", "hand")[-1]
    assert played(tab.tap(other).tap("confirm"), "pay") == [f"pay {other[5:]}"]


def test_tapping_a_lifted_card_takes_it_out_of_the_payment():
    tab = sit(network()).tap("company:blue")
    first, second = lifted(tab)
    assert second in lifted(tab.tap(f"card:{first}"))
    assert first not in lifted(tab)
    assert len(lifted(tab)) == 2


def test_the_second_link_is_said_to_be_free():
    tab = sit(network()).tap("site:014").tap("confirm")
    assert "second link is free" in tab.text("status")
    assert "Free" in tab.tap("site:016").text("choices")
    assert len(played(tab.tap("confirm"), "pay")) == 1


def test_the_gains_that_are_shown_are_those_that_come():
    state = network(engine=0)
    tab = sit(state).tap("site:012")
    shown = gains(tab)
    assert "You lose 2 points." in tab.text("choices")
    after = capital.totals(position(tab.tap("confirm")))
    assert shown == [new - old for new, old in zip(after, capital.totals(state), strict=True)]


def test_a_forced_sale_names_its_seller():
    state = network()
    for card in each(state.game.deck.shares[BLUE] & (state.stock | state.hands[0])):
        if state.stock >> card & 1:
            card = piles.search(state, card)
        state.hands[0] &= ~(1 << card)
        state.hands[1] |= 1 << card
    tab = sit(state).tap("company:blue")
    sales = [action for action in tab.found("data-action", "choices") if action.startswith("purchase:")]
    assert [sale[-2:] for sale in sales] == ["p2", "p3"]
    assert "Crampton must sell you one, and gets the cards" in tab.tap(sales[1]).text("status")
    assert played(tab.tap("confirm"), "buy")[0].endswith("from p3")


def test_a_payout_is_previewed_with_its_route_and_taken_in_one_click():
    state = network()
    tab = sit(state).tap("begin:run").tap("company:blue")
    receivers = payout.receivers(state, BLUE)
    assert gains(tab) == [receivers.count(seat) for seat in range(3)]
    assert "1 for you, 2 for Mikado and 2 for Crampton" in tab.text("choices")
    assert tab.parts["route"].count("M") == 2 * len(payout.best_route(state, BLUE).legs)
    assert "take" not in " ".join(tab.tap("confirm").saved["moves"])
    assert len(played(tab.tap("rest"), "take")) == len(receivers)
    assert "play:end" in tab.found("data-action", "choices")


def test_the_goal_and_the_length_are_told_at_the_start_and_on_a_tap():
    told = Tab("#/play/express01?seed=1").text("choices")
    assert all(fact in told for fact in ("shares are points", "about 4 rounds"))
    tab = sit(network(options={"length": "long"}))
    assert "24 places are built on, or 4 piles are empty" in tab.tap("goal").text("remark")
    assert "Places built on 5/24" in tab.text("supply")


def test_a_share_is_said_to_grow_in_worth():
    tab = sit(network()).tap("company:blue")
    assert "worth 2 points, and 1 more for each new Blue station" in tab.text("status")
    assert "Capital" not in tab.text("choices")


def test_shares_stay_on_offer_while_another_can_be_paid_for():
    tab = sit(network(engine=0)).tap("company:blue").tap("confirm")
    assert {"confirm", "play:end"} <= set(tab.found("data-action", "choices"))
    assert len(played(tab.tap("confirm").tap("confirm"), "buy")) == 3
    assert "confirm" not in tab.found("data-action")


def test_a_station_is_said_to_forfeit_the_free_link():
    tab = sit(network()).tap("site:014").tap("confirm")
    assert "gives up" not in tab.tap("site:016").text("choices")
    assert "gives up your free second link" in tab.tap("site:013").text("choices")


def test_a_station_is_proposed_by_its_company_and_its_price():
    told = sit(diagrams.position({})).tap("site:013").text("status")
    assert re.search(r"a (\w+) central station in Hanover\? Then (?i:\1) shares rise to 1", told)


def test_the_black_engine_is_said_to_be_given_anew():
    assert "Black Engine anew" in sit(network(engine=0)).tap("site:014").text("choices")
    assert "Black Engine anew" not in sit(network(engine=1)).tap("site:014").text("choices")


def test_the_turn_order_is_told_in_ordinals():
    tab = sit(network()).tap("begin:swap")
    assert re.findall(r'place">(\w+)', tab.parts["score"]) == ["1st", "2nd", "3rd"]
    assert "You play 3rd" in tab.text("choices")


def test_at_the_end_the_ledger_drops_the_turn_order_lest_it_pass_for_a_ranking():
    state, bot = network(), rotonde.bot("easy", seed=1)
    while state.seat is not None:
        state.play(bot.choose(state))
    assert not re.search(r"\d(st|nd|rd)\b", sit(state).parts["score"])


def test_a_building_says_where_its_points_come_from():
    tab = Tab(catalogue.entries("express01")[1].address).tap("site:018")
    assert "−1 for the card spent and +3 for your shares." in tab.text("choices")


def test_a_link_says_which_train_it_improves():
    tab = Tab(catalogue.entries("express01")[1].address).tap("site:012")
    lies = [action for action in tab.found("data-action", "choices") if action.startswith("lie:")]
    told = [tab.tap(lie).text("choices") for lie in lies]
    assert any("Red’s train would then pay 4 cards, instead of 0." in text for text in told)


def test_a_tap_explains_pairs_and_water_towers():
    tab = sit(network())
    assert "1 pair of a town and a link built" in tab.tap("seat:0").text("choices")
    assert "water tower" in tab.tap("site:015").text("choices")


def test_once_building_is_closed_a_town_only_says_why():
    tab = sit(network()).tap("site:014").tap("confirm").tap("company:blue").tap("confirm").tap("site:013")
    assert "built, then bought" in tab.text("remark")
    assert "lie:" not in tab.parts["choices"]


def test_nothing_is_said_of_a_purchase_that_cannot_be_made():
    state = network()
    while state.hands[0].bit_count() > 1:
        card = each(state.hands[0])[0]
        state.hands[0] ^= 1 << card
        piles.discard(state, card)
    state.engine = 1
    assert "Once you buy" not in sit(state).tap("site:014").tap("confirm").text("choices")
    assert "Once you buy" in sit(network()).tap("site:014").tap("confirm").text("choices")


def test_to_pass_carries_a_warning_and_has_no_key():
    tab = sit(network())
    assert "Lose a turn" in tab.text("choices")
    assert "Build " not in tab.text("choices").partition("Pass")[0]
    assert not tab.found("aria-keyshortcuts", "choices")


def lone_shareholder():
    return sit(network(shares=["blue blue blue blue blue"])).tap("begin:run").tap("confirm")


def test_a_pile_that_is_tapped_gives_one_card():
    assert played(lone_shareholder().tap("pile:through1"), "take") == ["take through1"]


def test_the_last_card_of_a_pile_is_taken_only_after_a_warning():
    tab = lone_shareholder().tap("pile:central3")
    assert not played(tab, "take")
    assert "empties a pile: 1 of the 3" in tab.text("choices")
    assert played(tab.tap("play:take central3"), "take") == ["take central3"]


def test_the_routine_never_empties_a_pile():
    state = network(shares=["blue blue blue blue blue"])
    for pile in state.game.deck.piles:
        give(state, 1, pile, left=2 if pile == "link1" else 1)
    tab = sit(state).tap("begin:run").tap("confirm").tap("rest")
    assert played(tab, "take") == ["take link1"]
    assert "rest" not in tab.found("data-action")


def test_a_building_that_ends_the_game_says_so_and_spares_the_black_engine():
    state = network(engine=0)
    site = state.game.chart.index["014"]
    give(give(state, 1, "central3"), 1, "terminus3")
    give(state, 1, "link2")
    last = each(state.fits[site])[0]
    state.hands[1] ^= 1 << last
    piles.discard(state, last)
    tab = sit(state).tap("site:014")
    assert "the present round the last" in tab.text("choices")
    assert lifted(tab) != ["engine"]


def test_the_train_runs_from_the_first_stop_to_the_last():
    state = network()
    tab = sit(state, paced=True).tap("begin:run").tap("company:blue").send(do="action", name="confirm")
    frames = tab.reply["motion"]["cues"][0]["frames"]
    stops = payout.best_route(state, BLUE).stops
    for frame, stop in ((frames[0], stops[0]), (frames[-1], stops[-1])):
        x, y = layout.centre(state.game.chart.sites[stop.site])
        assert frame["transform"] == f"translate({x:.0f}px, {y:.0f}px)"


@pytest.mark.parametrize(
    ("taps", "section"),
    [
        (["site:033"], "building"),
        (["company:green"], "shares"),
        (["begin:run", "confirm", "card:engine"], "engine"),
        (["company:blue", "confirm", "site:014", "confirm", "begin:buy"], "turn"),
    ],
)
def test_a_tap_on_what_is_not_allowed_links_to_its_rule(taps, section):
    tab = sit(network(engine=0))
    for action in taps:
        tab.tap(action)
    assert tab.found("href", "remark")[0].endswith(f"#{section}")


@pytest.mark.parametrize(
    "action", ["", "site:", "site:999", "lie:x", "seat:9", "card:0", "pile:x", "begin:x"]
)
def test_a_tap_that_means_nothing_changes_nothing(action):
    tab = sit(network()).send(do="action", name=action)
    assert tab.state == "ready"
    assert not tab.saved["moves"]


def test_the_position_in_words_has_the_map_the_prices_and_the_end():
    told = sit(network(), lang="fr").command("describe").text("description")
    for fact in ("Hanovre, rang 3, colonne 3", "2 gares : un titre vaut donc 2", "5 sur 12"):
        assert fact in told


@every_map
def test_the_stations_of_a_card_stand_apart(map_id):
    deck = rotonde.game("express01", map=map_id).deck
    for face in deck.faces:
        ends = {end for piece in face.pieces for end in piece}
        assert len({layout.end_point(face, end) for end in ends}) == len(ends)


def test_a_search_asks_for_a_card_and_not_for_a_place():
    tab = sit(network()).tap("pile:link3")
    assert "Tap a card to see where it fits." in tab.text("status")
    assert "strip scrolls searched" in tab.found("class", "choices")
