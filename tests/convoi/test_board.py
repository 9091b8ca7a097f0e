"""The board's gestures, previews and diagrams."""

import pytest

import rotonde
from playing import Tab
from rotonde.core import record as records
from rotonde.core.history import History
from rotonde.games.convoi import components
from rotonde.games.convoi.board import diagrams, forecast
from rotonde.ui.diagrams import specifications


def table(hand, trains, pending=({"task": "actions"},), **options):
    """Player 1's first action phase, with this hand (signal, switch, move) and these trains."""
    game = rotonde.game("convoi", **options)
    data = game.start(0).dump() | {"revealed": [0], "pending": list(pending)}
    data["trains"] = {name: {"at": spot, "cargo": None} for name, spot in trains.items()}
    data["hands"] = [dict(zip(components.CARDS, counts, strict=True)) for counts in (hand, (0, 0, 0))]
    data["deck"] = [card for card, held in zip(components.CARDS, hand, strict=True) for _ in range(27 - held)]
    data["greens"] = [
        *("paris-calais", "amsterdam-mons", "berlin-leipzig", "nuremberg-leipzig", "marseille-lyon"),
        *("marseille-millau", "marseille-turin", "berlin-brunswick"),
    ]
    data["switches"] |= {"vierzon": "clermont-lemans", "lemans": "nantes-vierzon"}
    return Tab("#/play/convoi?save=x", records.write(records.Record(History(game, data), ("human", "human"))))


def kinds_offered(tab):
    return {action.partition(":")[0] for action in tab.found("data-action")}


def test_a_card_lights_up_its_own_targets_and_two_cards_light_up_all():
    tab = table((1, 1, 1), {"black1": "calais"})
    assert kinds_offered(tab.tap("card:1")) == {"card", "junction", "helper"}
    assert tab.parts["switches"].count("switch lit") == 19
    assert kinds_offered(tab.tap("card:0")) == {"card", "junction", "signal", "train", "helper"}


@pytest.mark.parametrize(
    ("hand", "cards", "payment"),
    [
        ((1, 1, 1), [], "play switch"),
        ((3, 0, 1), [], "buy switch signal signal"),
        ((1, 1, 1), ["card:0", "card:2"], "buy switch signal move"),
    ],
    ids=["its own card", "the most plentiful pair", "the pair selected"],
)
def test_tapping_a_switch_proposes_a_payment(hand, cards, payment):
    tab = table(hand, {})
    for action in [*cards, "junction:vierzon"]:
        tab.tap(action)
    assert len(tab.found("data-action", "choices")) == 5
    tab.tap(f"play:{payment};switch vierzon dijon-paris")
    assert tab.saved["position"]["switches"]["vierzon"] == "dijon-paris"


def test_identical_cards_lie_in_one_stack_from_which_two_can_be_taken():
    tab = table((9, 0, 1), {"black1": "calais"})
    assert tab.found("data-action", "hand") == ["card:0", "card:9"]
    assert "Signal ×9" in tab.text("hand")
    assert "true" not in tab.tap("card:0").tap("card:0").found("aria-pressed", "hand")
    assert tab.tap("card:0").found("data-action", "choices") == ["card:1"]
    tab.tap("card:1").tap("train:black1")
    assert tab.found("data-action", "choices") == ["play:buy move signal signal;move black1"]
    assert "2 Signal cards" in tab.text("choices")


def test_the_camera_stays_where_a_card_was_played():
    tab = table((0, 1, 0), {"black1": "calais"})
    at_the_train = tab.reply["camera"]["focus"][0]
    at_the_switch = tab.tap("junction:verona").reply["camera"]["focus"][0]
    tab.tap(tab.found("data-action", "choices")[0])
    assert tab.reply["camera"]["focus"] == [at_the_switch] != [at_the_train]


def test_one_undo_takes_back_a_whole_action_for_free():
    tab = table((1, 0, 0), {})
    before = tab.saved
    tab.tap("signal:paris-dijon").tap("play:play signal;green paris-dijon;red paris-calais")
    assert "paris-dijon" in tab.saved["position"]["greens"]
    assert tab.command("undo").saved == before


@pytest.mark.parametrize(
    ("taps", "says", "section"),
    [
        (["junction:lyon"], "takes its own card, or any two cards", "actions"),
        (["stack:move"], "A Move card rolls the die for one train. You have none", "actions"),
        (["train:grey3"], "A train in the depot does not move", "movement"),
        (["signal:paris-calais"], "already green", "actions"),
        (["signal:paris-dijon", "signal:amsterdam-mons"], "Every city must keep at least one", "actions"),
    ],
)
def test_tapping_what_is_unavailable_names_the_rule_and_links_to_it(taps, says, section):
    tab = table((1, 0, 0), {})
    for action in taps:
        tab.tap(action)
    assert says in tab.text("remark")
    assert tab.found("href", "remark") == [f"rules/convoi/?lang=en#{section}"]
    assert not tab.saved["moves"]


def test_selecting_a_train_shows_each_roll_and_its_cost():
    # One space on, the switch at Vierzon is closed: each further point costs a token.
    tab = table((0, 0, 1), {"brown1": "paris>vierzon:1"}).tap("train:brown1")
    assert [title for title in tab.found("title", "choices") if title.startswith("On a")] == [
        "On a 1, it runs 1 space, and loses no time.",
        *["On a 2, a closed switch stops it: 1 time token lost."] * 2,
        *["On a 3, a closed switch stops it: 2 time tokens lost."] * 2,
        "On a 4, a closed switch stops it: 3 time tokens lost.",
    ]
    assert "On a 2 or more, a closed switch stops it: up to 3 time tokens lost." in tab.text("choices")
    assert tab.text("landings") == "1 2–4"


def test_a_train_with_several_ways_out_has_one_row_of_dice():
    tab = table((0, 0, 1), {"grey1": "berlin"}).tap("train:grey1")
    assert tab.found("class", "choices").count("forecast") == 1
    assert "By its best exit, the way is clear" in tab.text("choices")


def test_a_train_can_be_previewed_while_a_colour_is_being_chosen():
    pending = [{"task": "actions"}, {"task": "choose_colour", "used": 0, "left": 1}]
    tab = table((0, 0, 0), {"brown1": "paris>vierzon:1"}, pending).tap("train:brown1")
    assert (tab.text("landings"), tab.text("remark")) == ("1 2–4", "")
    assert tab.found("data-action", "choices") == [f"play:colour {colour}" for colour in components.COLOURS]


@pytest.mark.parametrize(("points", "asked"), [(1, False), (2, True)])
def test_the_logistician_is_offered_when_a_roll_costs_time(points, asked):
    pending = [{"task": "actions"}, {"task": "rolled", "train": 3, "points": points}]
    tab = table((0, 0, 0), {"brown1": "paris>vierzon:1"}, pending)
    assert ("play:logistician" in tab.found("data-action")) == asked
    if not asked:
        assert "play:logistician" in tab.command("undo").found("data-action")
        assert not tab.saved["practice"]


def test_a_player_can_ask_to_be_offered_the_logistician_after_every_roll():
    tab = table((0, 0, 1), {"grey1": "calais"})
    for action in ("helper:logistician", "asking", "train:grey1", "play:play move;move grey1"):
        tab.tap(action)
    assert "play:logistician" in tab.found("data-action")


@pytest.mark.parametrize(
    ("name", "costs"),
    [("arrival", {2: 0, 3: 0, 4: 0, 5: 0}), ("switch", {1: 0, 2: 0, 3: 1, 4: 2})],
)
def test_a_diagram_shows_what_its_caption_says(name, costs):
    spec = specifications("convoi")[name]
    (prospect,) = forecast.prospects(diagrams.position(spec), components.TRAIN_INDEX[spec["select"]])
    assert {points: run.penalty for points, run in prospect.runs.items()} == costs


def test_the_collision_diagram_shows_a_collision():
    (prospect,) = forecast.prospects(diagrams.position(specifications("convoi")["collision"]), 3)
    assert prospect.runs[4].stop == "head_on"


def test_each_colour_that_may_be_moved_says_how_many_of_its_trains_are_at_risk():
    trains = {"black1": "paris>dijon:3", "grey1": "calais"}
    tab = table((0, 0, 0), trains, [{"task": "actions"}, {"task": "choose_colour", "used": 0, "left": 1}])
    told = tab.text("choices").replace(" ", "")
    assert "Black×11atrisk" in told
    assert "Grey×1wayclear" in told


def test_the_camera_is_asked_to_hold_nothing_while_a_card_is_picked_up():
    assert not table((1, 1, 1), {"black1": "calais"}).tap("card:1").reply["camera"]["focus"]


def test_a_forecast_names_its_train_while_the_question_is_about_another():
    tab = table((0, 0, 1), {"black1": "calais", "grey1": "nantes"})
    tab.tap("helper:logistician").tap("asking")
    assert "Grey train 1:" not in tab.tap("train:grey1").text("choices")
    tab.tap("train:black1").tap("play:play move;move black1")
    assert "Black train 1 rolled" in tab.text("status")
    assert "Grey train 1:" in tab.tap("train:grey1").text("choices")


def test_a_helper_that_is_tapped_is_named():
    assert "Logistician. Once a game" in table((0, 0, 1), {}).tap("helper:logistician").text("status")
