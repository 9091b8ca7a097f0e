"""The board, through the worker's interface: what lights up, what a tap does, and what is said."""

import random
import re
from itertools import combinations

import pytest

import rotonde
from express.table import table
from playing import Tab, positions
from rotonde.app.screen import board_for
from rotonde.core import record as records
from rotonde.core.files import RULES
from rotonde.core.history import History
from rotonde.core.messages import LANGUAGES, catalogue
from rotonde.games.express.board import layout
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words


def seated(state, *seats, **settings):
    seats = (*(seats or ["human"]), *["normal"] * 5)[: state.game.players]
    record = records.Record(History(state.game, state.dump()), seats)
    return Tab("#/play/express?save=x", records.write(record), **settings)


def lit(tab):
    return {*tab.found("data-action", "sides"), *tab.found("data-action", "supply")}


def test_a_card_lights_up_the_places_where_it_can_go_and_a_tap_there_lays_it():
    tab = seated(table("tank coal office", trains=["tank*2", "coal", "1: tank"]))
    assert lit(tab) == {"head:1", "head:2"}
    assert lit(tab.tap("card:office")) == {"crew:0", "discards"}
    assert lit(tab.tap("card:tank")) == {"train:1", "new", "discards"}
    assert "Train A , +6 points" in tab.text("choices")
    assert tab.tap("train:1").saved["moves"] == ["couple 1 tank"]


def test_all_the_cars_of_a_kind_are_laid_at_once_but_for_those_that_the_turn_still_needs():
    tab = (
        seated(table("tank*3 coal dome")).tap("card:tank").tap("play:train tank;couple 1 tank;couple 1 tank")
    )
    assert tab.saved["moves"] == ["train tank", "couple 1 tank", "couple 1 tank"]
    assert "Train A needs a locomotive" in tab.text("status")
    assert "Train A: +2 cars" in seated(table("tank*3", trains=["tank"])).tap("card:tank").text("choices")


def fresh(tab):
    return re.findall(r'id="card-([^"]*)" class="[^"]* fresh[^"]*"', tab.parts["hand"])


def test_the_cards_just_drawn_are_marked_until_the_turn_ends():
    state = table("tank coal dome", trains=["auto | tank"], phase="draw", stock="coal tank", discards="auto")
    tab = seated(state, "human", "human").command("take-over")
    assert fresh(tab) == []
    assert fresh(tab.tap("stock")) == ["coal", "tank"]
    assert "Coal, worth 3, 2 cards, new in your hand" in tab.found("aria-label", "hand")
    assert fresh(tab.tap("card:tank").tap("train:1")) == ["coal"]
    assert fresh(tab.tap("card:dome").tap("discards").command("take-over")) == []


def test_a_diesel_takes_the_place_of_a_locomotive_in_one_gesture():
    tab = seated(table("diesel tank", trains=["auto | coach*3"])).tap("card:diesel").tap("train:1")
    assert tab.saved["moves"] == ["lift 1", "diesel 1"]


def test_this_turns_cards_are_rearranged_by_undo_for_free_even_between_rivals():
    tab = seated(table("tank coal dome", trains=["auto | tank"]), "human", "human").command("take-over")
    tab.tap("card:tank").tap("train:1").tap("head:1").tap("card:coal").tap("head:1")
    assert "laid this turn" in tab.tap("head:1").text("remark")
    tab.command("undo")
    assert (tab.saved["moves"], tab.saved["practice"]) == (["couple 1 tank", "lift 1"], False)
    assert "card:auto" in tab.found("data-action", "hand")


@pytest.mark.parametrize("move", ["out", "discard dome"])
def test_the_last_card_on_the_discards_asks_whether_it_goes_out(move):
    tab = seated(table("dome", trains=["tank*5", "coal*4"]))
    assert "Go out, or tap your last card" in tab.text("status")
    tab.tap("card:dome").tap("discards")
    assert ("Go out, or only discard" in tab.text("status"), tab.saved["moves"]) == (True, [])
    assert "the deal goes on" in tab.text("choices")
    assert tab.tap(f"play:{move}").saved["moves"][0] == move


def test_after_a_yes_the_last_card_on_the_discards_goes_out():
    tab = seated(table("dome", "", "", "", trains=["tank*5", "coal*4"], answer=True))
    assert "Discard your last card to go out" in tab.text("status")
    assert tab.tap("card:dome").tap("discards").saved["moves"][0] == "out"


@pytest.mark.parametrize("card", ["turntable", "wreck", "derailment"])
def test_every_use_of_a_last_card_can_be_made_by_taps(card):
    state = table(card, trains=["tank*5", "coal*4", "1: auto*3"])
    scene = scene_of(state.game, state.view(0), 0, state.moves(), ["name"] * 2)
    assert _reachable(board_for(state.game, Words("fr")), scene) == set(state.moves())


@pytest.mark.parametrize(
    ("taps", "words", "section"),
    [
        (["card:coal", "train:1"], "only cars like its last ones", "trains"),
        (["card:coal", "train:2"], "your own side’s trains", "trains"),
        (["card:theft", "train:2"], "A caboose shields", "disasters"),
        (["card:caboose", "new"], "only car cannot be a caboose", "trains"),
        (["stock"], "only once a turn", "turn"),
        (["train:2"], "Train B has 2 tank cars and a caboose, and scores 4 points: 2 + 2 + 0.", "scoring"),
    ],
)
def test_a_tap_on_something_unlit_is_answered_with_its_rule(taps, words, section):
    tab = seated(table("coal theft caboose", trains=["tank", "1: tank*2 caboose"]))
    for action in taps:
        tab.tap(action)
    assert words in tab.text("remark")
    assert tab.found("href", "remark") == [f"rules/express/?lang=en#{section}"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_that_is_cited_has_its_section(lang):
    anchors = set(re.findall(r"\{#(\w+)\}", (RULES / "express" / f"rules.{lang}.md").read_text("utf-8")))
    assert {key.split(".")[2] for key in catalogue("express") if ".why." in key} <= anchors


@pytest.mark.parametrize(
    ("card", "place", "warning", "move"),
    [
        ("wreck", "train:2", "destroyed, with its 15 points", "wreck 2"),
        ("wreck", "train:1", "your own side", "wreck 1"),
        ("theft", "train:2", "an office car, which will stop it", "theft 2"),
        ("caboose", "train:1", "will never score", "couple 1 caboose"),
    ],
)
def test_a_disaster_or_a_dead_end_is_previewed_before_it_is_played(card, place, warning, move):
    state = table("wreck theft caboose", trains=["tank", "1: auto*3"], crews=["", "office"])
    tab = seated(state).tap(f"card:{card}").tap(place)
    assert (warning in tab.text("choices"), tab.saved["moves"]) == (True, [])
    assert tab.tap("confirm").saved["moves"][0] == move


@pytest.mark.parametrize(("card", "is_barred"), [("diesel", False), ("theft", True)])
def test_before_any_train_a_card_that_is_no_car_is_told_to_wait_for_one(card, is_barred):
    remark = seated(table("tank*6 diesel theft", turns=0)).tap(f"card:{card}").text("remark")
    assert ("can then be its locomotive" in remark, "first turn" in remark) == (True, is_barred)


def test_a_selected_disaster_asks_for_its_target_and_counts_cars_where_there_are_no_points():
    tab = seated(table("theft derailment", trains=["1: auto*2"]))
    assert "tap a player" in tab.tap("card:derailment").text("status")
    assert "tap a train" in tab.tap("card:theft").text("status")
    assert "leave train A with 1 car." in tab.tap("train:1").text("choices")


def test_the_question_to_a_partner_warns_that_it_binds_and_the_answer_stays_in_the_prompt():
    assert "the answer binds" in seated(table("tank coal", "", "", "")).text("choices")
    for answer, words in ((True, "said yes"), (False, "said no")):
        tab = seated(table("tank coal", "", "", "", answer=answer))
        assert words in tab.text("status")
        assert words in tab.tap("card:tank").text("status")


def test_identical_locomotives_are_told_apart_by_their_trains():
    text = seated(table("tank", trains=["auto | tank", "auto | coal", "dome | coil"])).text("choices")
    assert "A Autos B Autos C Dome" in text


def test_an_engine_swap_is_chosen_train_by_train():
    tab = seated(table("swap", "", trains=["tank", "coal", "1: auto", "1: coil"]))
    tab.tap("card:swap").tap("train:3").tap("confirm")
    assert lit(tab) == {"train:1", "train:2"}
    assert lit(tab.tap("train:2")) == {"train:1", "train:2", "train:3", "train:4"}
    assert tab.tap("train:3").saved["moves"] == ["swap 1", "exchange 2 3"]


def test_a_passenger_train_shows_the_bonuses_that_it_has_and_those_within_reach():
    markup = seated(table("tank", trains=["DIESEL | dome coach*2"])).parts["sides"]
    signs = re.findall(r'class="(bonus[^"]*)">.*?#express-bonus-(\w+)', markup)
    assert signs == [("bonus", "full"), ("bonus earned", "diesel"), ("bonus", "morning")]
    assert ">12<tspan>pts" in markup


def test_the_page_holds_nothing_of_a_rivals_hand_or_locomotives():
    pages = [
        seated(table("tank", held, trains=["coal", f"1: {hidden} | coal"])).command("describe").parts
        for held, hidden in (("auto dome", "wreck"), ("wild office", "diesel"))
    ]
    assert pages[0] == pages[1]


def test_a_deal_ends_on_a_sheet_that_explains_every_train_and_waits_to_be_read():
    trains = ["tank*5", "coal*2 wild boxcar", "1: DIESEL | baggage coach dome", "1: auto"]
    tab = seated(table("dome", "trailer", trains=trains, crews=["office"])).tap("play:out")
    sheet = tab.text("choices")
    for row in (
        "2 + 2 + 2 + 2 + 2 10",
        "3 + 3 + 0 + 1 7",
        "(2 + 2 + 2) × 4: order, diesel 24",
        "Under 3 cars 0",
        "Going out 10",
        "a trailer car −4",
        "Player 1 32",
        "Mikado 20",
    ):
        assert row in sheet
    assert "Deal 2 first to 50" in tab.tap("play:ready").text("score")


def test_people_who_share_a_screen_turn_to_the_next_deal_with_one_press():
    state = table("dome", "trailer", "coal", trains=["tank*5", "coal*4"])
    tab = seated(state, "human", "human", "human").command("take-over").tap("play:out")
    assert "train by train" in tab.text("choices")
    assert tab.tap("play:ready").saved["moves"][:4] == ["out", "ready", "ready", "ready"]


def test_the_log_tells_a_run_of_cars_in_one_line():
    state = table("tank*3 coal*2 dome", trains=["coal"], phase="draw", top="gondola gondola")
    tab = seated(state).tap("stock").tap("card:coal").tap("play:couple 1 coal;couple 1 coal")
    tab.tap("card:tank").tap("play:train tank;couple 2 tank;couple 2 tank")
    assert tab.text("log").endswith(
        "You drew 2 gondolas. Player 1 adds 2 coal cars to train A. Player 1 begins train B with 3 tank cars."
    )


def test_the_camera_holds_the_players_trains_and_then_all_that_a_disaster_can_hit():
    state = table("wreck tank", *[""] * 4, trains=["tank*3", *(f"{seat}: auto" for seat in range(1, 5))])
    board = board_for(state.game, Words("en"))
    scene = scene_of(state.game, state.view(0), 0, state.moves(), ["name"] * 5)
    top = layout.plan(state, 0).bands[0].box.y
    framing = board.draw(scene).framing
    assert (min(y for _, y in framing.focus) > top, framing.shows_all) == (True, False)
    framing = board.draw(scene._replace(selection=board.act(scene, "card:wreck").selection)).framing
    assert (len({y for _, y in framing.focus}), framing.shows_all) == (5, True)


@pytest.mark.parametrize("players", [2, 5, 6])
def test_however_crowded_the_yard_no_train_overlaps_another_or_leaves_it(players):
    for count, state in enumerate(positions(rotonde.game("express", players=players), 1)):
        if count % 40:
            continue
        bounds, bands = layout.plan(state, 0)
        boxes = [
            (x - layout.GUTTER, y, x + layout.length(state.trains[n]), y + 45)
            for band in bands.values()
            for n, (x, y) in band.spots.items()
            if n in state.trains
        ]
        assert len(boxes) == len(state.trains)
        assert all(right <= bounds.width and foot <= bounds.height for _, _, right, foot in boxes)
        assert not any(
            a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(boxes, 2)
        )


def _reachable(board, scene):
    """The first move of every gesture that taps on offered things can make."""
    found, selections, seen = set(), [None], set()
    while selections:
        now = scene._replace(selection=selections.pop())
        markup = "".join(board.draw(now).parts.values())
        assert not re.search(r"express\.[a-z]|[{}]", markup)
        for action in set(re.findall(r'data-action="([^"]*)"', markup)):
            gesture = board.act(now, action)
            assert gesture.remark is None
            found.update(gesture.moves[:1])
            if not gesture.moves and gesture.selection not in seen:
                seen.add(gesture.selection)
                selections.append(gesture.selection)
        for action in set(re.findall(r'data-inspect="([^"]*)"', markup)) - {"cancel"}:
            assert not re.search(r"express\.[a-z]|[{}]", board.act(now, action).remark.text("fr"))
    return found


def test_every_legal_move_of_every_kind_can_be_made_by_taps():
    game, dice = rotonde.game("express", players=4), random.Random(0)
    board, waiting = board_for(game, Words("fr")), set(game.verbs)
    for seed in range(20):
        for state in positions(game, seed, "normal"):
            verbs = {move.verb for move in state.moves()}
            if verbs & waiting - {"deal"} or (verbs - {"deal"} and dice.random() < 0.01):
                scene = scene_of(state.game, state.view(state.seat), state.seat, state.moves(), ["name"] * 4)
                assert _reachable(board, scene) == set(state.moves())
            waiting -= verbs
        if not waiting:
            return
    raise AssertionError(f"never offered: {waiting}")


def test_the_locomotives_to_take_back_have_a_heading():
    assert "Take back a locomotive A " in seated(table("tank coal", trains=["tank*2"])).text("choices")


def test_a_tap_on_a_train_says_what_earns_each_bonus_and_what_a_short_one_is_worth():
    tab = seated(table("tank coal", trains=["1: baggage coach dome", "1: coal*2"]))
    told = tab.tap("train:1").text("remark")
    assert "× 2, for cars in the right order" in told
    assert "double it: all five types of car, a face-up diesel, 6 cars" in told
    assert "2 coal cars, worth 6, but scores nothing" in tab.tap("train:2").text("remark")


def test_a_side_past_the_target_is_told_that_the_deal_is_not_over():
    assert "Deal 1 not over yet" in seated(table("dome", "coal", trains=["auto*6", "trailer*6"])).text(
        "score"
    )
