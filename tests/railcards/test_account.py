"""What a player is told of the others' turns."""

from hellrail.arrival import arrive, bound_for
from railcards.table import Table, both, sit
from railcards.test_board import tap_card
from rotonde.app.screen import board_for
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words


def account(state, viewer, is_onlooker=False):
    scene = scene_of(state.game, state.view(viewer), viewer, (), ["name"] * state.game.players)
    events = [event for event in state.events if event.visible_to(viewer)]
    return board_for(state.game, Words("en", is_onlooker)).account(scene, events)


def test_a_turn_is_one_sentence_with_its_places():
    table = Table("fracht")
    wagon, rails = table.hand(origin="A", destination="E"), table.hand(card=table.shaped("ew"))
    fuel, last = table.hand(value=5), table.hand(traction=3)
    laying = (f"couple {wagon}", f"lay {rails}", "place 2,1 ew")
    state = table.play(*laying, f"move {fuel}", "go 5 e", f"deliver {wagon}", f"draw {last}")
    (deed,) = account(state, 1)
    assert deed.text == (
        "Player 1 couples a wagon, lays track, reaches station E, makes a delivery and draws 3 cards."
    )
    assert (deed.seat, deed.places, deed.is_grave) == (0, [(200, 100), (300, 100)], False)


@both
def test_a_derailment_is_told_once_and_is_grave_for_its_victim(game_id):
    table = Table(game_id)
    table.line("ew")
    table.put("20,0:ew>e", "20,0:e>w")
    card, _, _ = table.hand(), table.wagon(1), table.wagon(1)
    state = table.play(f"move {card}", "go 1")
    _, own = account(state, 1)
    assert (own.text, own.is_grave) == ("Player 1 derails you: you lose your hand and your train.", True)
    assert not account(state, 2)[1].is_grave
    assert account(state, 1, is_onlooker=True)[1].text.startswith("Player 1 derails Player 2")


def test_a_theft_gives_its_cause_and_names_no_card():
    table = bound_for("lust")
    table.hand(1, traction=2), table.hand(1, traction=2)
    table.next_card(traction=2)
    state = arrive(table, "use lust", "aim p2")
    assert account(state, 1)[-1].text == "Player 1 takes 2 cards from you (Lust)."
    assert account(state, 2)[-1].text == "Player 1 takes 2 cards from Player 2 (Lust)."


def test_two_thefts_in_a_turn_keep_their_own_causes():
    table = bound_for("lust")
    table.hand(1, traction=2)
    table.next_card(traction=2)
    state = arrive(table, "use lust", "aim p2")
    use, take = (next(event for event in state.events if event.name == name) for name in ("use", "take"))
    state.events += [use._replace(args={**use.args, "effect": state.game.say("effect.gluttony.name")}), take]
    assert [deed.text for deed in account(state, 1)[1:]] == [
        "Player 1 takes 1 card from you (Lust).",
        "Player 1 takes 1 card from you (Gluttony).",
    ]


def test_a_player_is_told_what_came_of_their_own_gamble():
    table = bound_for("lust")
    table.hand(), table.hand(1, traction=2, value=5)
    table.next_card(traction=2)
    tab = sit(arrive(table, "use lust")).tap("play:aim p2")
    assert "its triangle shows 2" in tab.text("account")
    assert "takes a card worth 5 points" in tab.text("account")


def test_an_effect_that_was_used_is_not_said_to_be_useless():
    table = bound_for("boatmen")
    table.hand()
    tab = tap_card(sit(table.state()), table.fuel).tap(f"play:move {table.fuel};go 1").tap("play:use boatmen")
    assert "nothing to gain" not in tab.text("account") + tab.text("choices")


@both
def test_a_turn_in_which_nothing_was_done_is_told(game_id):
    state = Table(game_id).play("end", "end")
    assert [deed.text for deed in account(state, 2)] == ["Player 2 passes."]
