"""A refused move names the rule that forbids it."""

import random

import pytest

from france.table import KINDS, claiming, new_game, position, random_game
from rotonde import IllegalMove
from rotonde.core.moves import Move

ROUTES = "a-b 2 red", "b-c 2 blue", "c-d 3 grey", "d-e 3 grey ferry=1", "e-f 1 red blue", "f-g 6 red"


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ([], "pass", "turn.pass"),
        ([], "pass now", "turn.no_words"),
        ([], "draw 2", "turn.no_words"),
        ([], "tickets 3", "turn.no_words"),
        ([], "pay 2 red", "turn.no_claim"),
        ([], "trio red", "turn.no_claim"),
        ([], "withdraw", "turn.no_claim"),
        ([], "keep a-b", "tickets.none"),
        ([], "tickets", "tickets.exhausted"),
        ([], "take 1 red", "drawing.not_there"),
        ([], "take 6 purple", "drawing.not_there"),
        ([], "take", "drawing.not_there"),
        (["draw"], "claim a-b", "drawing.second"),
        (["draw"], "tickets", "drawing.second"),
        (["draw"], "station a", "drawing.second"),
        (["draw"], "pass", "drawing.second"),
        ([], "claim a-z", "routes.unknown"),
        ([], "claim", "routes.unknown"),
        ([], "claim b-c", "routes.cards"),
        ([], "claim c-d", "routes.grey"),
        ([], "claim d-e", "ferries.cards"),
        ([], "claim e-f:1", "routes.one_half"),
        ([], "claim e-f:2", "routes.taken"),
        ([], "claim f-g", "routes.wagons"),
        (["claim a-b", "pay 2 red", *["draw"] * 4], "claim a-b", "routes.yours"),
        (["claim a-b"], "draw", "routes.finish"),
        (["claim a-b"], "withdraw", "routes.finish"),
    ],
)
def test_in_a_turn(before, move, rule):
    table = position(*ROUTES, hand="2 red", built={1: ["e-f:2"]}, wagons={0: 5})
    assert table.play(*before).refusal(move) == rule


@pytest.mark.parametrize(
    ("route", "before", "move", "rule"),
    [
        ("4 red", [], "pay", "routes.notation"),
        ("4 red", [], "pay red", "routes.notation"),
        ("4 red", [], "pay 0 red", "routes.notation"),
        ("4 red", [], "pay ² red", "routes.notation"),
        ("4 red", [], "pay 2 grey", "routes.notation"),
        ("4 red", [], "trio 3 blue", "routes.notation"),
        ("4 red", [], "pay 1 green", "routes.not_held"),
        ("4 red", [], "trio green", "routes.not_held"),
        ("4 red", ["pay 3 red"], "trio red", "routes.not_held"),
        ("4 red", [], "pay 3 blue", "routes.colour"),
        ("4 red", [], "pay 5 red", "routes.too_many"),
        ("4 red", ["pay 3 red"], "pay 2 locomotive", "routes.too_many"),
        ("4 red", ["pay 2 red"], "pay 2 red", "routes.order"),
        ("4 red", ["pay 3 locomotive"], "pay 1 red", "routes.order"),
        ("4 red", [], "trio locomotive", "locomotives.trio"),
        ("4 red", [], "pay 3 tgv", "locomotives.rate"),
        ("4 red", ["pay 3 red"], "pay 1 tgv", "locomotives.rate"),
        ("4 red", ["pay 2 locomotive"], "pay 1 tgv", "locomotives.mixed"),
        ("3 red", ["pay 1 red"], "pay 1 tgv", "locomotives.short"),
        ("4 grey ferry=1", [], "pay 4 red", "ferries.cards"),
        ("4 grey ferry=1", ["pay 2 red"], "pay 1 tgv", "ferries.tgv"),
        ("4 red tunnel", ["pay 4 red"], "draw", "tunnels.decide"),
        ("4 grey tunnel", ["pay 4 red"], "pay 1 blue", "routes.colour"),
        ("3 red tunnel", ["pay 3 red"], "pay 1 tgv", "locomotives.short"),
        ("4 red tunnel", ["pay 3 red", "pay 1 tgv"], "pay 1 locomotive", "locomotives.mixed"),
        ("4 red tunnel", ["pay 3 red", "pay 1 tgv"], "trio blue", "locomotives.mixed"),
        ("4 red tunnel", ["pay 3 red", "trio blue"], "pay 1 tgv", "locomotives.mixed"),
        ("4 red tunnel", ["pay 3 red", "trio tgv"], "trio tgv", "routes.not_held"),
    ],
)
def test_in_a_payment(route, before, move, rule):
    table = claiming(route, "5 red, 3 blue, 3 locomotive, 3 tgv", deck="red, 2 white")
    assert table.play(*before).refusal(move) == rule


@pytest.mark.parametrize(
    ("option", "stations", "move", "rule"),
    [
        (1, {}, "station z", "stations.unknown"),
        (1, {}, "station italy", "stations.unknown"),
        (1, {"a": 1}, "station a", "stations.occupied"),
        (1, {"a": 0}, "station b", "stations.all_placed"),
        (1, {"a": 1}, "claim a-b", "stations.need_own"),
        (1, {"a": 0, "b": 1}, "claim a-b", "stations.need_own"),
        (2, {}, "claim a-b", "stations.need_any"),
        (2, {"a": 1}, "claim a-b", "routes.cards"),
    ],
)
def test_about_stations(option, stations, move, rule):
    table = position(
        "a-b 1 red", "b-italy 1 red", players=4, option=option, built={2: ["a-b"]}, stations=stations
    )
    assert table.refusal(move) == rule


def test_in_the_choice_of_tickets():
    table = new_game()
    dealt, rivals = (part["offered"] for part in table.seats[:2])
    for move in ("draw", "keep", " ".join(["keep", *dealt[:3]]), " ".join(["keep", *dealt])):
        assert table.refused(move).text() == "First choose your tickets: keep 4 or 5."
    for fourth in (rivals[0], dealt[0]):
        assert table.refusal(" ".join(["keep", *dealt[:3], fourth])) == "tickets.not_offered"


def test_a_refusal_gives_the_figures_of_the_case():
    table = position(*ROUTES, hand="red", built={1: ["e-f:2"]}, wagons={0: 5})
    assert table.refused("claim f-g").text() == "This route takes 6 wagons, and you have 5 left."
    assert "2 cartes bleues" in table.refused("claim b-c").text("fr")
    assert table.refused("claim e-f:2").args["seat"].args == {"n": 2}


def test_any_words_at_any_moment_are_played_or_refused_with_a_rule():
    dice, state = random.Random(1), new_game("big", 5).state
    words, verbs = [*KINDS, "1", "2", "3", "9", "-1", "grey"], sorted(state.game.verbs)
    for _ in random_game(state, 1):
        tried = [Move(dice.choice(verbs), tuple(dice.choices(words, k=dice.randrange(4)))) for _ in range(4)]
        for move in [*tried, Move("pay", ("1", dice.choice(KINDS))), dice.choice(state.game.claim_moves)]:
            if state.seat is not None and move not in state.moves():
                with pytest.raises(IllegalMove) as refused:
                    state.play(move)
                message = refused.value.message
                assert message.key.startswith("france.why.")
                assert message.text() != message.key


def test_a_step_that_cannot_follow_the_last_names_its_own_rule():
    grey = claiming("3 grey", "2 red, blue, locomotive").play("pay 2 red")
    assert grey.refusal("pay 1 blue") == "routes.one_colour"
    ferry = claiming("2 grey ferry=1", "2 red, locomotive").play("pay 1 red")
    assert ferry.refusal("pay 1 red") == "ferries.cards"
    tunnel = claiming("2 red tunnel", "3 red", deck="2 red, blue").play("pay 2 red")
    assert tunnel.refusal("pay 1 red") == "tunnels.too_dear"


@pytest.mark.parametrize(
    ("route", "hand", "rule"),
    [
        ("5 red", "2 tgv, locomotive", "never mix"),
        ("3 red", "red, tgv", "at least 4 spaces"),
        ("4 grey ferry=1", "locomotive, red, tgv", "cannot be used on a ferry"),
    ],
)
def test_a_hand_with_a_tgv_is_told_why_it_does_not_help(route, hand, rule):
    assert rule in position(f"a-b {route}", hand=hand).refused("claim a-b").text()
