"""The statistics, and what the end screen makes of them. Every figure here was worked out by hand."""

import re

import pytest

import rotonde
from playing import Tab, random_record
from rotonde.app.progress import Progress
from rotonde.core import record as records

SOLVED = {"tries": 1, "helped": False, "moves": []}


def result(seats, won, score, game="france", **options):
    options = dict(rotonde.game(game).options) | options
    return {"game": game, "options": options, "seats": seats.split(), "won": won, "score": score}


def stored(*entries):
    """In the order of their time, and listed the other way round."""
    listed = [{"id": f"r{time}", "entry": {"time": time} | entry} for time, entry in enumerate(entries)]
    return listed[::-1]


def page(results=(), progress=None, lang="en", **more):
    return Tab("#/", lang=lang).send(
        do="open", address="#/stats", record=None, progress=progress or {}, results=list(results), **more
    )


def plain(markup):
    return " ".join(re.sub(r"<[^>]*>", " ", markup).split())


def rows(tab, game_id):
    section = re.search(f'id="record-{game_id}">.*?</section>', tab.parts["content"])[0]
    found = re.findall("<tr>(.*?)</tr>", section)[1:]
    return [[plain(cell) for cell in re.findall("<t[hd][^>]*>(.*?)</t[hd]>", row)] for row in found]


def totals(tab):
    return re.findall("<dd>(.*?)</dd>", tab.parts["content"])


def test_results_are_told_by_game_and_by_the_strongest_bot():
    results = stored(
        result("human easy easy", True, 40),
        result("human easy strong", False, 90),
        result("human easy easy", True, 75),
        result("human human human", None, 120),
        result("human easy random", True, 75),
        result("human easy easy", False, -3),
        result("human easy easy", True, None),
        result("human normal", True, 12, "fracht"),
    )
    next(each for each in results if each["id"] == "r2")["save"] = "kept"
    tab = page(results, {"solved:france.a": SOLVED, "solved:france.b": SOLVED, "try:france.c": SOLVED})
    assert rows(tab, "france") == [
        ["Easy bots", "5", "4 80%", "75", "1 best: 3"],
        ["Strong bots", "1", "0 0%", "90", "0 best: 0"],
        ["People only", "1", "–", "120", "–"],
        ["In all", "7", "4 67%", "120", "1 best: 2"],
    ]
    assert rows(tab, "fracht") == [["Normal bots", "1", "1 100%", "12", "1 best: 1"]]
    assert totals(tab) == ["8", "5", "71%", "2", "2", "2"]
    assert [href for href in tab.found("href") if "replay" in href] == ["#/replay?save=kept"]
    assert "2 puzzles solved" in tab.text("content")


def test_the_level_of_a_game_played_together_is_its_difficulty():
    tab = page(
        stored(
            result("human strong", True, 8, "convoi", board="america"),
            result("human human", False, 5, "convoi"),
            result("human easy", True, 8, "convoi", time_tokens=9, removed=0),
            result("human easy", False, 9, "convoi", goods=10),
            result("human easy", True, 10, "convoi", goods=10, extra_green=True),
        )
    )
    assert [row[:4] for row in rows(tab, "convoi")] == [
        ["Easier rules", "1", "1 100%", "8"],
        ["Standard rules", "2", "1 50%", "8"],
        ["Harder rules", "1", "0 0%", "9"],
        ["Mixed rules", "1", "1 100%", "10"],
        ["In all", "5", "3 60%", "10"],
    ]


def test_damaged_entries_are_skipped():
    good = result("human easy", True, 8, "convoi")
    faults = [{"game": "chess"}, {"won": 1}, {"score": "8"}, {"time": None}, {"options": {}}]
    faults += [{"seats": seats} for seats in ([], ["easy"], ["human", "wizard"], "human")]
    results = stored(good, *(good | fault for fault in faults))
    results += [{"id": "x", "entry": entry} for entry in (None, 3, [], {})]
    assert totals(page(results, {"solved:convoi.a": "?"})) == ["1", "1", "100%", "1", "1", "0"]


def test_an_empty_page_invites_a_game_unless_storage_was_not_read():
    assert "Choisir un jeu" in page(lang="fr").text("content")
    assert "Practice games, games between bots" in page().text("content")
    assert totals(page(progress={"solved:convoi.a": SOLVED})) == ["0", "0", "–", "0", "0", "1"]
    told = page(unread="lost").text("content")
    assert ("could not be read" in told, "Choose a game" in told) == (True, False)


def test_a_finished_game_is_known():
    progress = Progress({"finished:express": True})
    assert (progress.knows("express"), progress.knows("express01")) == (True, False)


@pytest.fixture
def ended(with_toy):
    """The end screen of a game that the first seat has won."""
    history = random_record(rotonde.game("toy"), 2).history
    assert history.state.outcome().winners == (0,)

    def open_with(*seats, **more):
        return Tab("#/play/toy?save=x", records.write(records.Record(history, seats)), **more)

    return open_with


@pytest.mark.parametrize(
    ("seats", "won", "scorers"),
    [
        (("human", "easy"), True, [0]),
        (("easy", "human"), False, [1]),
        (("human", "human"), None, [0, 1]),
        (("easy", "easy"), None, []),
    ],
)
def test_a_summary_tells_how_the_people_did(ended, seats, won, scorers):
    screen = ended(*seats).session.screen
    summary, scores = screen.saved()["summary"], screen.seat.outcome.scores
    assert summary.get("won") is won
    assert summary.get("score") == max((scores[seat] for seat in scorers), default=None)


@pytest.mark.parametrize(
    ("games", "told"),
    [
        ([(True, 5)], []),
        ([(True, None), (True, 5)], ["Second win in a row"]),
        ([(False, 5), (True, 5)], []),
        ([(True, 5), (False, 6)], ["New best score: 6"]),
        (
            [(True, 1), (False, 7), (True, 5), (True, 2), (True, 8)],
            ["New best score: 8", "Third win in a row"],
        ),
        ([(True, 5)] * 4, ["4 wins in a row"]),
    ],
)
def test_the_end_screen_tells_a_record_and_a_streak_at_its_level(ended, games, told):
    entries = [result("human easy", won, score, "toy") for won, score in games]
    results = stored(*entries, result("human strong", False, 50, "toy"))
    tab = ended("human", "easy").send(do="counted", id=f"r{len(games) - 1}", results=results)
    assert re.findall("<li>(.*?)</li>", tab.parts["curtain"]) == (told and [*told, "Easy bots"])


def test_the_end_screen_shows_the_winner_and_is_kind_to_a_loser(ended):
    won, lost = ended("human", "easy", progress={"person:0": "Ada"}), ended("easy", "human")
    assert won.text("curtain").startswith("1 You win! Well done, Ada")
    assert lost.text("curtain").startswith("1 Rocket wins! The next one")
    assert {"banner prize", "seat-mark seat-0"} <= set(won.found("class", "curtain"))
    assert {"banner", "bot-face seat-0"} <= set(lost.found("class", "curtain"))
    assert "#/stats" in won.found("href", "curtain")
    # The page celebrates with the sound of a win.
    assert "sounds" not in won.reply
