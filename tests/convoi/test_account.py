"""The account of what has happened since a player last decided."""

import rotonde
from playing import positions
from rotonde.core.entries import Entry
from rotonde.core.moves import Event
from rotonde.games.convoi import scenario
from rotonde.games.convoi.board import account, layout
from rotonde.ui.words import Words

PLAN = layout.load("set1", "europe")


def told(position, *moves):
    """With no helper, so that no roll waits to be kept."""
    table = {"helpers_used": ["logistician", "dispatcher", "conductor"], **position}
    state = scenario.arrange(rotonde.game("convoi").start(2), Entry(table))
    state.events = []
    for move in moves:
        state.play(move)
    return account.deeds(state, PLAN, state.events, Words("en"))


def test_it_says_why_the_clock_fell_and_marks_where():
    position = {"trains": {"black1": "paris>dijon:3"}, "switches": {"dijon": "lyon-metz"}}
    position |= {"phase": "instruction", "instructions": ["black-grey"]}
    instruction, loss = told(position, "reveal", "move black1")
    assert instruction.text == "Instruction: move the black trains, then the grey trains."
    assert loss.text.startswith("The clock falls by ")
    assert loss.text.endswith(": black train 1 stops at a closed switch.")
    assert (loss.places, loss.is_grave) == ([PLAN.point_of("paris>dijon:3")], True)
    # The player whose turn it is hears of both.
    assert instruction.seat is loss.seat is None


def test_a_crash_is_marked_where_the_train_stood_although_it_has_left():
    trains = {"brown1": "lyon>marseille:1", "grey1": "marseille>lyon:2"}
    position = {"trains": trains, "cargo": {"brown1": "blue"}, "seats": [{"hand": {"move": 1}}]}
    _, crash, cube, *_ = told(position, "play move", "move brown1")
    assert "brown train 1 crashes" in crash.text
    assert crash.places == [PLAN.point_of("lyon>marseille:1")]
    assert cube.text == "A blue cube goes back to Amsterdam."


def test_a_players_cards_are_one_sentence():
    position = {"trains": {"black1": "paris"}, "seats": [{"hand": {"switch": 2, "move": 1}}]}
    switches = ("play switch", "switch lyon basel-dijon", "play switch", "switch vierzon dijon-lemans")
    (deed,) = told(position, *switches, "load black1 move", "end")
    assert (deed.text, deed.seat) == ("Player 1 changes 2 switches and loads 1 cube.", 0)
    assert deed.places == [PLAN.places["lyon"], PLAN.places["vierzon"]]


def test_every_token_lost_in_a_game_is_accounted_for_even_by_a_log_that_has_no_places():
    *_, state = positions(rotonde.game("convoi"), 1)
    older = [Event(key, {k: v for k, v in args.items() if k != "at"}) for key, args, *_ in state.events]
    for events in (state.events, older):
        texts = [deed.text for deed in account.deeds(state, PLAN, events, Words("en"))]
        lost = sum(int(text.split()[4][:-1]) for text in texts if text.startswith("The clock falls"))
        refills = sum(text.startswith("The clock has run out") for text in texts)
        assert refills
        assert max(0, 7 + 7 * refills - lost) == state.clock


def test_a_helper_is_told_by_what_it_does():
    (deed,) = told({"helpers_used": [], "trains": {"black1": "paris"}}, "dispatcher")
    assert (deed.text, deed.seat) == ("Player 1 lets trains cross cities (dispatcher).", 0)
