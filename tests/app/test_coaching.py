"""The strong bot's time at the table, and the review of a game."""

import json

import pytest

import rotonde
from playing import Tab, random_record
from rotonde.app.table.referee import TURN_SECONDS, TimeBudget
from rotonde.core import links
from rotonde.core import record as records
from rotonde.core.history import History
from rotonde.core.moves import Event

pytestmark = pytest.mark.usefixtures("with_toy")


def test_a_strong_bot_gets_what_is_left_of_its_turns_time():
    tab = Tab("#/play/convoi?seed=1&seats=strong,strong")
    given = {}
    while len(given) < 4:
        job, turn = tab.reply["next"]["job"], len(tab.saved["position"]["revealed"])
        given.setdefault(turn, []).append(job["seconds"])
        tab.send(do="answer", **tab.ask(**job) | {"spent": 0.5})
    assert max(map(len, given.values())) > 4
    for turn in given.values():
        assert turn == [max(0, TURN_SECONDS - 0.5 * count) for count in range(len(turn))]


def test_a_decision_out_of_turn_gives_the_bot_whose_turn_it_is_no_more_time():
    budget = TimeBudget()
    budget.follow([Event("game.log.turn", {})], has_seat_changed=True)
    budget.spend(0, 1)
    budget.follow([Event("game.log.asked", {})], has_seat_changed=True)
    assert (budget.left(0), budget.left(1)) == (TURN_SECONDS - 1, TURN_SECONDS)


def miserly_game(seed):
    """Seat 0 always lays its lower card. Returns the record, and the points that each lay gave away."""
    history, lost = History(rotonde.game("toy"), seed), {}
    while (state := history.state).seat is not None:
        if state.seat == state.turn == 0:
            lost[len(history.steps)] = max(state.hands[0]) - min(state.hands[0])
        history.play(state.moves()[0])
    return records.Record(history, ("human", "random")), lost


def test_the_review_finds_the_three_dearest_decisions_and_one_can_be_tried_again():
    record, lost = miserly_game(110)  # In this deal seat 0 is never able to cancel.
    text = records.write(record)
    tab = Tab("#/review?save=x", text)
    assert tab.found("aria-busy") == ["true"]
    tab.work_aside()
    slips = tab.session.screen.table.review().slips
    assert [round(100 * slip.cost) for slip in slips] == sorted(lost.values(), reverse=True)[:3]
    assert all(round(100 * slip.cost) == lost[slip.at] for slip in slips)
    assert f"−{max(lost.values())}% chance" in tab.text("curtain")

    branch = tab.command("slip-0").command("try-again").reply["branch"]
    again = json.loads(branch["save"]["record"])
    assert again["position"] == record.history.state_after(slips[0].at).dump()
    assert (again["practice"], again["seats"], tab.record) == (True, ["human", "random"], text)
    assert Tab(f"{branch['address']}?save=y", branch["save"]["record"]).state == "ready"


def test_the_plot_gives_each_teams_chances_at_the_move_on_screen():
    record, _ = miserly_game(110)
    tab = Tab(f"#/review/{links.replay_code(record)}").work_aside()
    first = int(record.history.steps[0].move.args[0])
    assert f"Player 1 {50 + first}% 2 Mikado {50 - first}%" in tab.command("seek", value="1").text("curtain")


def test_an_unfinished_game_has_no_review():
    text = records.write(random_record(rotonde.game("toy"), 1, moves=3))
    assert "once it is over" in Tab("#/review?save=x", text).text("content")
    assert not Tab("#/replay?save=x", text).found("data-goto")
