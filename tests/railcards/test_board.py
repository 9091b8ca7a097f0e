"""What a player sees and taps, through the worker's interface."""

import re

import pytest

from fracht.arrival import ready
from hellrail.arrival import arrive, bound_for, invoked
from railcards.table import Table, both, sit
from rotonde.app.screen import board_for
from rotonde.games.hellrail.rules.circles import EFFECTS
from rotonde.games.railcards.board import layout
from rotonde.games.railcards.ruleset import ALLOW
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words


def on_the_table(tab, start=""):
    return [action for action in tab.found("data-action", "world") if action.startswith(start)]


def tap_card(tab, card):
    return tab.tap(f"card:{card}")


@both
def test_a_ghost_lies_the_most_useful_way_and_is_turned_before_it_is_laid(game_id):
    table = Table(game_id)
    table.put("0,0")
    card, _ = table.hand(card=table.shaped("ne")), table.hand()
    tab = tap_card(sit(table.state()), card).tap("cell:1,0")
    assert f"play:lay {card};place 1,0 sw" in tab.found("data-action", "choices")
    assert not tab.saved["moves"]
    tab.tap("spin").tap(f"play:lay {card};place 1,0 wn")
    assert tab.saved["position"]["table"] == {"1,0": [[card, "wn"]]}
    assert tab.command("undo").saved["moves"] == []


@both
def test_a_selected_card_marks_its_two_stations_and_lights_ties_only_in_place_of_cells(game_id):
    table = Table(game_id)
    table.put("0,0")
    table.lay("1,0", "ew+sw")
    card = table.hand(value=4)
    tab = tap_card(sit(table.state()), card)
    assert on_the_table(tab, "cell:")
    assert on_the_table(tab, "play:") == [f"play:move {card};go 4 e s"], "only the station"
    assert not on_the_table(tab.tap("use:move"), "cell:")
    ways = {action.partition(";")[2] for action in on_the_table(tab, "play:move")}
    assert ways == {"go 1 e", *(f"go {n} e {way}" for n in (2, 3, 4) for way in "es")}
    assert re.findall(r'id="trip-([^"]*)" class="trip on"', tab.parts["world"]) == [card]


@both
def test_a_tap_on_track_in_reach_lights_its_ties(game_id):
    table = Table(game_id)
    table.put("0,0")
    table.lay("1,0", "ew+sw")
    card = table.hand(card=table.shaped("ne"))
    tab = tap_card(sit(table.state()), card).tap("cell:1,0")
    assert f"play:move {card};go 1 e" in on_the_table(tab)


@both
def test_buttons_alone_reach_every_tie_from_the_furthest_branch_by_branch(game_id):
    table = Table(game_id)
    table.put("0,0")
    table.lay("1,0", "ew+sw")
    card = table.hand(value=4)
    tab = tap_card(sit(table.state()), card).tap("use:move")
    shown = [tab.tap("step:on").found("data-action", "choices")[0].partition(";go ")[2] for _ in range(7)]
    assert shown == ["4 e e", "2 e s", "3 e s", "1 e", "2 e e", "3 e e", "4 e e"]
    assert tab.tap("step:back").found("data-action", "choices")[0] == f"play:move {card};go 3 e e"
    assert not tab.saved["moves"]


@both
def test_a_derailment_is_previewed_with_a_warning_before_it_is_played(game_id):
    table = Table(game_id)
    table.line("ew")
    table.put("20,0:ew>e", "20,0:e>w")
    card = table.hand()
    tab = tap_card(sit(table.state()), card).tap("use:move").tap("spot:20,0:e")
    assert ("Mikado derails" in tab.text("choices"), tab.saved["moves"]) == (True, [])
    assert "#rc-wreck" in tab.parts["world"]
    assert "Mikado derails" in tab.tap(f"play:move {card};go 1").text("log")


@both
def test_the_branch_for_a_pushed_train_is_chosen_in_the_preview(game_id):
    table = Table(game_id)
    table.line("ew", "ew+sw")
    table.put("20,0:e>e", "21,0:w>w")
    card = table.hand()
    tab = tap_card(sit(table.state()), card).tap("use:move").tap("spot:21,0:w")
    assert tab.found("data-action", "choices")[:2] == [f"play:move {card};go 1 e", "variant"]
    assert tab.tap("variant").found("data-action", "choices")[0] == f"play:move {card};go 1 s"


def test_a_station_beyond_a_crossing_is_aimed_at_but_the_train_halts_for_the_card():
    table = Table("fracht")
    table.put("B")
    table.lay("1,0", "ns+ew")
    card = table.hand(value=5)
    tab = tap_card(sit(table.state()), card).tap("spot:2,0").tap(f"play:move {card};go 3 e")
    assert tab.tap("play:go 2").saved["position"]["locomotives"][0] == "2,0"


@both
def test_what_is_unavailable_says_why_with_a_link_to_the_rule(game_id):
    table = Table(game_id)
    card = table.hand(origin=table.game.stations[3])
    tab = tap_card(sit(table.state(), lang="fr"), card).tap(f"play:couple {card}")
    assert re.search("ne s’(assemble|accroche) que", tab.text("remark"))
    assert tab.found("href", "remark") == [f"rules/{game_id}/fr.html#cargo"]


@both
def test_a_draw_that_would_end_the_game_says_so(game_id):
    table = Table(game_id)
    table.rest = "hand"
    one, two = table.hand(traction=1), table.hand(traction=2)
    table.next_card()
    tab = sit(table.state())
    assert "Ends the game" not in tap_card(tab, one).text("choices")
    assert "Ends the game" in tap_card(tab, two).text("choices")


@both
def test_no_hidden_card_reaches_the_page(game_id):
    table = Table(game_id)
    own, theirs, wagon = table.hand(), table.hand(1), table.wagon(destination=table.game.stations[0])
    tab = sit(table.state()).tap(f"play:deliver {wagon}").command("describe")
    page = "".join(tab.parts.values()).replace("–", "-")
    assert [bool(re.search(rf"(trip-|hand-|: ){card}\b", page)) for card in (own, theirs, wagon)] == [
        True,
        False,
        False,
    ]


def test_a_heresy_is_offered_to_its_holder_out_of_turn_with_the_effect_and_its_target():
    table = bound_for("lust")
    table.hands(0, 2)
    table.kit(1, "cancel")
    tab = sit(arrive(table, "use lust", "aim p2"))
    assert "Rocket invokes Lust on Player 2. Cancel it?" in tab.text("status")
    assert tab.found("data-action", "choices") == ["play:cancel", "play:allow"]


def test_several_tokens_beside_a_train_make_one_button_that_explains_each_in_turn():
    table = Table("hellrail")
    table.hand()
    table.kit(0, "catcher")
    table.kit(1, "boat", "tender", "cancel")
    tab = sit(table.state())
    offered = [name for name in tab.found("data-inspect", "score") if name.startswith(("token", "kit"))]
    assert offered == ["token:catcher", "kit:1"]
    told = [tab.tap("kit:1").text("remark").partition(":")[0] for _ in range(4)]
    assert told == ["Boat", "Heresy that cancels", "Tender", "Boat"]


@both
def test_a_turn_has_four_answers_at_most_and_one_delivers_all_that_has_arrived(game_id):
    table = Table(game_id)
    start = table.game.stations[0]
    wagons = [table.wagon(destination=start) for _ in range(2)]
    cards = [table.hand(origin=start) for _ in range(3)]
    tab = sit(table.state())
    offered = tab.found("data-action", "choices")
    assert (len(offered), offered[0]) == (4, "play:deliver {};deliver {}".format(*wagons))
    assert all(f"play:couple {card}" in tap_card(tab, card).found("data-action", "score") for card in cards)


@both
def test_a_card_says_what_it_is_out_of_turn(game_id):
    table = Table(game_id)
    card = table.hand(1, value=5)
    state = table.state()
    scene = scene_of(state.game, state.view(1), 1, (), ["name"] * 3)
    remark = board_for(state.game, Words("en")).act(scene, f"card:{card}").remark
    assert re.search("5 (points|souls) from .* As fuel", remark.text())


@both
def test_the_camera_holds_the_train_and_then_where_its_wagons_go(game_id):
    table = Table(game_id)
    table.put("2,0")
    table.wagon(destination=table.game.stations[9])
    state = table.state()
    scene = scene_of(state.game, state.view(0), 0, state.moves(), ["name"] * 3)
    framing = board_for(state.game, Words("en")).draw(scene).framing
    assert framing.focus[:2] == [(200, 0), layout.centre(state.sites[9])]
    assert len(framing.focus) == len(state.sites)


@both
def test_a_train_travels_tie_by_tie(game_id):
    table = Table(game_id)
    table.line("ew", "ew")
    table.put("20,0:w>e")
    card = table.hand(value=5)
    tab = tap_card(sit(table.state(), paced=True), card).send(do="action", name=f"play:move {card};go 3")
    (cue,) = (cue for cue in tab.reply["motion"]["cues"] if cue["target"] == "loco-0")
    assert [frame["transform"] for frame in cue["frames"]] == [
        f"translate({1962.5 + 25 * n}px, 0px)" for n in range(4)
    ]


@pytest.mark.parametrize("game_id", ["fracht", "hellrail"])
def test_the_diagram_of_covering_allows_only_the_first_case(game_id):
    drawn = board_for(Table(game_id).game, Words("en")).diagram("covering")
    assert re.findall(r'r="13" class="(\w+)"', drawn) == ["destination", "refused", "refused"]


def one_of_each_question(game_id):
    """Positions that random taps seldom reach: every effect invoked and followed to its end."""
    if game_id == "hellrail":
        starts = [invoked(effect, cancel=2)[1] for effect in EFFECTS] + [invoked("thievery", redirect=3)[1]]
        starts += [arrive(bound_for("shift_change", secret=True, held="boatmen"))]
        table = bound_for("delinquency")
        table.line("ew", "ew")
        table.data["checks"] = [f"{x},0:{tie}" for x in (20, 21) for tie in ("w", "we", "ew", "e")]
        starts.append(arrive(table))
        table.put("1,0:w>e", "1,0:we>w")
        table.kit(0, "catcher"), table.kit(1, "tender"), table.wagon(1)
        starts.append(arrive(table))
        table.put("2"), table.kit(0, "boat"), table.hand(value=9)
        table.data["cerberus"] = "2"
        starts += [table.state(), table.play(f"move {table.fuel}")]
    else:
        tables = [*(ready(station) for station in "BCDEFGHIJ"), ready("C", shunting="C")]
        tables[-1].line("ew", "ew"), tables[-1].put("1,0:e>e", "20,0:w>e")
        tables[0].kit(1, "objection")
        starts = [table.play(f"move {table.fuel}", "go 1") for table in tables]
    for state in starts:
        for _ in range(5):
            if len(state.moves()) > 1:
                yield state
            state.play(ALLOW if ALLOW in state.moves() else state.moves()[0])


@both
def test_every_question_is_put_in_words_and_all_that_is_on_screen_answers_a_tap(game_id):
    asked = set()
    for state in one_of_each_question(game_id):
        if (question := (state.task.kind, state.task.effect)) not in asked:
            asked.add(question)
            board = board_for(state.game, Words("fr"))
            scene = scene_of(
                state.game, state.view(state.seat), state.seat, state.moves(), ["name"] * state.game.players
            )
            drawing = board.draw(scene)
            page = "".join(drawing.parts.values())
            taps = [
                board.act(scene, action) for action in re.findall(r'data-(?:action|inspect)="([^"]*)"', page)
            ]
            said = [
                drawing.prompt.question,
                page,
                *board.describe(scene),
                *(tap.remark.text("fr") for tap in taps if tap.remark),
            ]
            said += [board.suggest(scene, [move])[1] for move in state.moves()[:3]]
            assert not re.search(rf"({game_id}|railcards)\.[a-z]|[{{}}]", " ".join(said))
            if state.task.kind not in ("turn", "drive", "place", "relay", "close", "rotate", "shunt"):
                assert set(state.moves()) <= {move for tap in taps for move in tap.moves}
    assert len(asked) > 12
