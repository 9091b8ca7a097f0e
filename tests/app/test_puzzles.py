"""The puzzle screens, through the worker's interface."""

import random
from urllib.parse import quote

import pytest

import rotonde
from playing import Tab, random_record
from puzzles.searches import after
from rotonde.core import links
from rotonde.core import record as records
from rotonde.core.history import History
from rotonde.core.moves import Move
from rotonde.games import registry
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.solver import solve
from rotonde.puzzles.terms import Terms

FIRST, SECOND, *_ = rotonde.puzzle_links("convoi")
PUZZLE = rotonde.puzzle(FIRST)


def play(tab, *moves):
    tab.session.screen.play([Move.parse(move) for move in moves])
    return tab.send(do="draw").settle()


def take_hint(tab):
    return tab.command("hint").command("hint").command("play-hint")


def solve_by_hints(tab):
    for _ in range(50):
        if take_hint(tab).state == "over":
            return tab
    raise AssertionError("the hints lead nowhere")


def test_a_miss_can_be_undone_or_retried_and_tells_nothing():
    tab = play(Tab(FIRST), "end")
    assert (tab.state, "Not yet" in tab.text("curtain"), "lesson" in tab.parts["curtain"]) == (
        "over",
        True,
        False,
    )
    assert tab.command("undo").state == "ready"
    play(tab, "end").command("retry")
    assert (tab.state, tab.text("log")) == ("ready", "")
    play(tab, *PUZZLE.solution)
    assert "Solved!" in tab.text("curtain")
    assert SECOND in tab.found("href", "curtain")
    shared = tab.command("share-result").reply["share"]
    assert shared["link"] == FIRST
    assert (
        shared["text"]
        == "Rotonde · Puzzle 1 · Convoi Express · Difficulty 1 of 5\nSolved in 3 tries, with no hint."
    )


def result(tab):
    return play(tab, *PUZZLE.solution).command("share-result").reply["share"]["text"].partition("\n")[2]


def miss(tab):
    """Play at random to an end short of par."""
    start = tab.session.screen.table.history.state
    for seed in range(50):
        state, dice, moves = start.copy(), random.Random(seed), []
        while state.seat is not None:
            moves.append(dice.choice(state.moves()))
            state.play(moves[-1])
        if not state.outcome().winners:
            return play(tab, *map(str, moves))
    raise AssertionError("par cannot be missed")


@pytest.mark.parametrize("game_id", registry.with_puzzles())
def test_undoing_a_miss_begins_another_try(game_id):
    tab = Tab(rotonde.puzzle_links(game_id)[0])
    for _ in range(3):
        assert "Not yet" in miss(tab).text("curtain")
        tab.command("undo")
    assert [entry["tries"] for entry in tab.progress.values()] == [4]


def test_three_misses_undone_and_a_success_are_four_tries_even_across_reloads():
    stored = {}
    for _ in range(3):
        play(Tab(FIRST, progress=stored), "end").command("undo")
    assert result(Tab(FIRST, progress=stored)) == "Solved in 4 tries, with no hint."


def test_an_undo_before_the_end_is_part_of_the_same_try():
    tab = play(Tab(FIRST), *PUZZLE.solution[:2])
    assert tab.state == "ready"
    assert result(tab.command("undo")) == "Solved in 1 try, with no hint."


def test_one_miss_is_counted_once_however_it_is_left():
    tab = miss(Tab(FIRST)).command("undo")
    assert tab.text("log")
    assert result(tab.command("retry").command("retry")) == "Solved in 2 tries, with no hint."


def test_watching_the_solution_is_help_and_not_a_try():
    tab = play(Tab(FIRST, paced=True), "end").command("solution")
    assert result(tab.command("retry")) == "Solved in 2 tries, with help."


def test_a_hint_first_nudges_and_then_shows():
    tab = Tab(FIRST).command("hint")
    assert "still in reach" in tab.text("remark")
    assert "play-hint" not in tab.found("data-command")
    assert "play-hint" in tab.command("hint").found("data-command")


@pytest.mark.parametrize("game_id", registry.with_puzzles())
def test_hints_and_the_solution_reach_par_in_every_game(game_id):
    for address in rotonde.puzzle_links(game_id)[::10]:
        assert "Résolu" in solve_by_hints(Tab(address, lang="fr")).text("curtain")
        watched = Tab(address, paced=True).command("solution")
        puzzle = rotonde.puzzle(address)
        assert f"The gain is +{puzzle.par - puzzle.start().score}." in watched.text("curtain")
        assert not any(key.startswith("solved:") for key in watched.progress)


def test_the_solution_of_a_home_made_puzzle_is_found_after_its_forced_moves():
    puzzle = next(p for p in map(rotonde.puzzle, rotonde.puzzle_links("convoi")) if p.start().is_forced())
    own = Puzzle.posed(
        registry.solo_type("convoi"), puzzle.start().position, Terms(1, puzzle.par, title="Mine")
    )
    tab = Tab(own.address).send(do="command", name="solution")
    # A change of language must not drop the search.
    assert tab.send(do="draw").reply["next"]["job"]["moves"]
    tab.settle()
    while tab.state != "over":
        tab.command("play-hint")
    assert f"The gain is +{puzzle.par - puzzle.start().score}." in tab.text("curtain")


def test_a_hint_starts_from_the_position_reached():
    start, moves = PUZZLE.start(), []
    while solve(after(start, *moves)).score == PUZZLE.par or after(start, *moves).is_mid_action():
        moves.append(str(after(start, *moves).moves()[0]))
    tab = play(Tab(FIRST), *moves).command("hint")
    assert "Par is out of reach from here" in tab.text("remark")
    assert "Solved!" in solve_by_hints(tab.command("back-on-track")).text("curtain")
    assert "Solved in 2 tries, with help." in tab.command("share-result").reply["share"]["text"]


def test_a_try_is_resumed_and_a_success_is_never_lost():
    stored = {}
    begun = take_hint(Tab(FIRST, progress=stored)).text("log")
    assert begun
    assert Tab(FIRST, progress=stored).text("log") == begun
    assert "Puzzle 1, begun" in Tab("#/puzzles", progress=stored).found("aria-label")
    play(solve_by_hints(Tab(FIRST, progress=stored)).command("retry"), "end")
    listed = Tab("#/puzzles/convoi", progress=stored)
    assert "1 of 30 solved" in listed.text("content")
    assert "Puzzle 1, solved" in listed.found("aria-label")


@pytest.mark.parametrize("damage", [None, 3, {}, {"tries": 1, "helped": False, "moves": ["dance"]}])
def test_damaged_progress_counts_as_none(damage):
    stored = take_hint(Tab(FIRST)).progress
    tab = Tab(FIRST, progress=dict.fromkeys(stored, damage))
    assert (tab.state, tab.text("log")) == ("ready", "")


def test_the_daily_puzzle_follows_the_date_alone():
    def daily(*today, **more):
        return Tab("#/daily", today=today, **more).command("share").reply["share"]["link"]

    assert daily(2030, 5, 1) == daily(2030, 5, 1, lang="fr") != daily(2030, 5, 2)


@pytest.mark.parametrize("address", ["#" + quote(FIRST[1:], safe=""), f"{FIRST}).", f"{FIRST}?utm_source=x"])
def test_the_page_opens_a_link_that_has_travelled(address):
    assert Tab(address).reply["title"] == "Puzzle 1 · Convoi Express"


@pytest.mark.parametrize(
    ("address", "says"), [(FIRST[:-1], "1 character is missing"), ("#/puzzles/chess", "no game")]
)
def test_the_page_explains_a_bad_link(address, says):
    assert says in Tab(address).text("content")


def test_an_embed_of_an_unfinished_game_holds_none_of_its_secrets():
    game, kind = rotonde.game("france"), registry.solo_type("france")
    history = History(game, 5)
    while not kind.can_start(history.state):
        history.play(history.state.moves()[0])
    tab = Tab("#/play/france?save=x", records.write(records.Record(history, ("human", "easy", "easy"))))
    embedded, true = Tab(tab.command("embed").reply["embed"]["address"]).saved, history.state
    assert game.load(embedded["position"]).view(0) == true.view(0)
    assert embedded["position"]["deck"] != true.dump()["deck"]
    assert embedded["seats"] == ["human", "easy", "easy"]


def test_a_replay_is_embedded_at_the_position_on_screen():
    tab = Tab(f"#/replay/{links.replay_code(random_record(rotonde.game('convoi'), 3))}?at=8")
    assert "Move 8 of" in tab.text("transport")
    assert tab.command("embed").reply["embed"]["address"].endswith("?at=8")
