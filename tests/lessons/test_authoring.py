"""An author in the workshop, by taps and typing alone."""

import base64
import json
from itertools import islice

import pytest

import rotonde
from playing import Tab, positions, random_record
from rotonde.core import links
from rotonde.core import record as records
from rotonde.core.history import History
from rotonde.core.moves import Move
from rotonde.games import registry
from rotonde.lessons import file, link
from rotonde.lessons.lesson import Lesson
from rotonde.puzzles import composing, solver

TABLE = {"seats": [{"hand": {"white": 2, "blue": 2}, "tickets": ["paris-tours"]}]}


def opened(table=TABLE, tab="position", **more):
    return Tab(
        f"#/workshop/france?tab={tab}&from={link.write(Lesson(rotonde.game('france'), 1, table))}", **more
    )


def edit(tab, *names):
    for name in names:
        tab.tap(name if name.startswith("spot:") else f"edit:{name}")
    return tab


def write(tab, name, text):
    assert f"write:{name}" in tab.found("data-command")
    return tab.command(f"write:{name}", value=text)


def play(tab, *moves):
    return tab.send(do="action", name=f"play:{';'.join(moves)}").settle()


def kept(tab):
    return tab.reply["draft"]["lesson"]


def shared(tab):
    return link.read(edit(tab, "tab:share").found("href", "bench")[0])


def reopened(draft, game_id="france"):
    tab = Tab("#/")
    return tab.send(do="open", address=f"#/workshop/{game_id}?draft=x", record=None, progress={}, draft=draft)


def test_the_same_thing_can_be_put_at_each_tap():
    tab = edit(opened({}), "spot:orleans-tours", "wagons:1", "repeat", "spot:lemans-tours", "spot:paris")
    assert edit(tab, "spot:brest-lorient").reply["draft"]["lesson"]["position"] == {
        "seats": [{}, {"routes": ["orleans-tours", "lemans-tours", "brest-lorient"]}]
    }


def test_an_impossible_change_says_what_and_where_and_changes_nothing():
    tab = edit(opened(), "spot:orleans-paris:1", "wagons:0", "spot:orleans-paris:2", "wagons:1")
    assert tab.text("remark") == (
        "Player 2 cannot have Orléans – Paris: with three players, only one half of a double route is used."
    )
    assert "mark mark-faulty" in tab.found("class", "marks")
    assert "draft" not in tab.reply
    assert kept(tab.command("undo"))["position"] == TABLE


def test_a_shortage_names_each_place_that_takes_the_card():
    tab = opened({"seats": [{"hand": {"red": 11}}], "deck": ["red"]})
    assert edit(tab, "section:cards", "deck:open", "deck:in:red").text("remark") == (
        "The box holds only 12 red cards. This would take 2 on top of the deck, 11 in the hand of Player 1."
    )


def test_a_list_is_searched_without_regard_to_accents():
    tab = write(edit(opened(), "find:open"), "find:search", "TOURS orleans")
    assert [it for it in tab.found("data-action", "bench") if "find:" in it][1:] == [
        "edit:find:orleans-tours"
    ]


def test_undo_takes_back_a_whole_caption_and_redo_brings_it_back():
    tab = opened(tab="lesson")
    for typed in ("H", "He", "Hello  <b>\u202e"):
        write(tab, "say:0", typed)
    assert kept(tab.command("undo"))["steps"] == [{}]
    assert kept(tab.command("redo"))["steps"] == [{"say": "Hello <b>"}]
    assert tab.command("redo").text("remark") == "There is nothing to redo."


def test_a_lesson_is_written_played_marked_and_shared():
    tab = write(write(opened(tab="lesson"), "title", "Tours"), "say:0", "Build.")
    edit(tab, "tool:arrows", "spot:paris", "spot:tours", "tool:highlights", "spot:orleans", "record")
    edit(play(tab, "claim orleans-tours", "pay 2 white"), "done", "task:True", "other")
    edit(play(tab, "claim orleans-paris:1", "pay 2 blue"), "done")
    assert "Player 1: Build Orléans – Tours" in tab.text("bench")
    edit(write(write(tab, "hint:0", "White."), "wrong:0", "No."), "add-step", "record")
    edit(tab.command("stand-in"), "done")
    lesson = shared(tab)
    assert lesson.steps[0].write() == {
        "say": "Build.",
        "moves": ["claim orleans-tours", "pay 2 white"],
        "try": True,
        "also": [["claim orleans-paris:1", "pay 2 blue"]],
        "hint": "White.",
        "wrong": "No.",
        "highlights": ("orleans",),
        "arrows": (("paris", "tours"),),
    }
    state = lesson.start()
    for move in (*lesson.steps[0].moves, *lesson.steps[1].moves):
        state.play(move)
    assert state.seat == 2
    saved = edit(tab, "file").reply["file"]
    assert (saved["name"], file.read(saved["text"].encode()).write()) == ("tours.toml", lesson.write())


def test_a_second_language_keeps_the_first():
    tab = edit(write(opened(tab="lesson", lang="fr"), "say:0", "Bonjour"), "both")
    assert kept(write(tab, "say:0:en", "Hello"))["steps"] == [{"say": ["Hello", "Bonjour"]}]


def test_moves_that_the_position_no_longer_allows_are_kept_and_pointed_out():
    tab = edit(
        play(edit(opened(tab="lesson"), "record"), "claim orleans-tours", "pay 2 white"), "done", "add-step"
    )
    draft = edit(tab, "tab:position", "spot:orleans-tours", "wagons:2").reply["draft"]
    assert draft["lesson"]["steps"][0]["moves"] == ["claim orleans-tours", "pay 2 white"]
    tab = edit(reopened(draft), "tab:lesson", "step:1")
    assert "until the moves of step 1 are mended" in tab.text("bench")
    assert "In step 1, the move 'claim orleans-tours' cannot be played" in edit(tab, "tab:share").text(
        "bench"
    )
    assert tab.found("href", "bench") == []

    text = edit(tab, "file").reply["file"]["text"].encode()
    refusal = tab.ask(do="import-lesson", size=len(text), content=base64.b64encode(text).decode())
    assert refusal["refused"].startswith("Line ")
    assert "In step 1" in Tab(refusal["mend"]).text("bench")


def test_a_damaged_draft_spoils_no_other():
    good = edit(write(opened(tab="lesson"), "title", "<Mine>"), "add-step").reply["draft"]
    drafts = [
        {"id": "a", "when": "now", "summary": summary} for summary in (good["summary"], {"game": 3}, None)
    ]
    tab = Tab("#/").send(do="open", address="#/workshop", record=None, progress={}, drafts=drafts)
    assert "<Mine> Les Aventuriers du Rail France · 2 steps" in tab.text("content")
    assert tab.text("content").count("A damaged draft") == 2
    assert "game must be" in reopened({"lesson": {}}).text("content")


@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_an_unfinished_game_opens_with_none_of_its_secrets(game_id):
    game, scenario = rotonde.game(game_id), registry.scenario(game_id)
    played = enumerate(positions(game, 2, "easy"))
    true = next(
        it for n, it in played if n > 25 and it.seat == 0 and scenario.is_at_rest(it) and not it.is_forced()
    )
    tables = []
    for state in (true, true.resample(0, 1)):
        record = records.Record(History(game, state.dump()), ("human", *["easy"] * (game.players - 1)))
        tab = Tab(f"#/play/{game_id}?save=x", records.write(record), paced=True)
        address = tab.send(do="command", name="workshop").reply["visit"]
        assert "dealt afresh" in Tab(address).text("remark")
        tables.append(link.read(address.partition("from=")[2]).position)
    assert tables[0] == tables[1]


def test_a_finished_game_opens_with_its_hands_and_draws():
    record = random_record(rotonde.game("france"), 3)
    address = Tab(f"#/replay/{links.replay_code(record)}?at=3").command("workshop").reply["visit"]
    true, start = (
        record.history.state_after(3).dump(),
        link.read(address.partition("from=")[2]).start().dump(),
    )
    assert start["deck"][:12] == true["deck"][:12]
    assert [seat["hand"] for seat in start["seats"]] == [seat["hand"] for seat in true["seats"]]


# Puzzles.


def compose(tab):
    return edit(tab, "compose").work_aside()


def made(tab):
    return rotonde.puzzle(tab.found("href", "bench")[0])


def test_a_puzzle_has_its_composers_draws_and_words_and_its_goal_is_a_gain():
    table = {
        "seats": [{"hand": {"blue": 2}, "tickets": ["paris-tours", "besancon-brest"]}],
        "deck": ["white", "white"],
    }
    table["row"] = ["red"] * 5
    tab = compose(edit(opened(table, "puzzle"), "turns:3"))
    # Two routes of 2 points each, and a ticket of 4 that no longer counts against the player.
    assert "Par is +12, and it is proven" in tab.text("bench")
    assert "Draw from the deck" in tab.text("bench")
    first = made(tab)
    second = made(write(write(tab, "title", "Tours"), "intro", "À <vous>."))
    assert (first.title, second.title, second.intro, second.par) == ("", "Tours", "À <vous>.", first.par)
    assert first.par < 0
    brief = Tab(second.address).text("brief")
    assert "À <vous>." in brief
    assert "Gain 0 Par +12" in brief
    again = edit(Tab(Tab(second.address).command("workshop").reply["visit"]), "tab:puzzle")
    assert made(compose(again)).code == second.code


def test_the_lesson_and_the_puzzle_can_be_printed():
    tab = compose(opened({"seats": [{"hand": {"white": 2}}]}, "puzzle"))
    assert edit(tab, "print").reply["print"] == made(tab).address
    tab = edit(tab, "tab:share")
    assert edit(tab, "print").reply["print"] in tab.found("href", "bench")


def test_a_puzzle_that_doing_nothing_solves_is_refused():
    tab = compose(opened({"seats": [{"hand": {}}]}, "puzzle"))
    assert "doing nothing scores as much as the best play" in tab.text("bench")
    assert tab.found("href", "bench") == []


def test_a_change_drops_the_result_and_a_late_answer():
    tab = edit(opened(tab="puzzle"), "compose")
    job = tab.reply["aside"]
    assert edit(tab, "turns:2").reply["aside"] is None
    assert tab.send(do="aside", **tab.ask(**job)).found("href", "bench") == []


def test_a_par_that_is_not_proven_carries_its_solution_and_can_be_thought_over(monkeypatch):
    kind = registry.solo_type("france")
    monkeypatch.setattr(kind, "effort", 1)
    tab = compose(edit(opened(tab="puzzle"), "turns:4"))
    puzzle = made(tab)
    assert not puzzle.proven
    assert edit(tab, "compose").reply["aside"]["effort"] == 6
    monkeypatch.setattr(solver, "solve", None)
    player = Tab(puzzle.address).command("hint")
    assert "Par is still in reach" in player.text("remark")
    assert solver.score_of(puzzle.start(), tuple(map(Move.parse, puzzle.solution))) == puzzle.par


def test_the_composer_is_shown_each_idea_that_reaches_par():
    kind = registry.solo_type("france")
    table = {"seats": [{"hand": {"locomotive": 4}, "tickets": []}]}
    state = Lesson(rotonde.game("france"), 1, table).start()
    found = composing.analyse(kind, state, 1)
    start = composing.composed(kind, state, found).start()
    assert len(found.ways) > 1
    # Four cards build a route of four spaces at best, for 7 points.
    assert {solver.score_of(start, way) for way in found.ways.values()} == {7}
    assert "Another idea reaches par too" in compose(opened(table, "puzzle")).text("bench")


def test_a_game_makes_a_puzzle_from_where_there_is_still_a_choice():
    history = random_record(rotonde.game("convoi"), 3).history
    history.rewind(next(n for n in range(20, 400) if [*map(str, history.state_after(n).moves())] == ["end"]))
    tab = Tab("#/play/convoi?save=x", records.write(records.Record(history, ("human",) * 2)), paced=True)
    tab = Tab(tab.send(do="command", name="compose").reply["visit"])
    assert "before the last action" in tab.text("remark")
    start = history.game.load(json.loads(edit(tab, "compose").reply["aside"]["position"]))
    assert len(start.moves()) > 1 or str(start.moves()[0]) != "end"


def test_a_draft_opens_again_whatever_was_typed_or_was_in_its_address():
    # Unicode's normal form writes this letter as two.
    tab = write(opened(tab=f"lesson&intro={'a' * 2000}"), "title", "\u095b" * 80)
    assert reopened(tab.reply["draft"]).reply["screen"] == "workshop"


def test_a_choice_that_the_rules_demand_makes_a_puzzle_even_if_the_first_on_offer_is_the_best():
    state = next(islice(positions(rotonde.game("convoi"), 3, "easy"), 76, None))
    kind = registry.solo_type("convoi")
    puzzle = composing.composed(kind, state, composing.analyse(kind, state, 1))
    start = puzzle.start()
    for move in ["reveal", "deploy black", "start", "colour black", "move black1", "keep", "move black2"]:
        start.play(move)
    start.play("keep")
    start.play("end")
    assert start.score == puzzle.par > puzzle.zero
