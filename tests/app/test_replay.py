"""A replay: whose game it is, where a reload leads, and playing on from it."""

import json
import re
from html import unescape

import pytest

import rotonde
from playing import Tab, random_record
from rotonde.core import links
from rotonde.core import record as records
from rotonde.core.history import History
from rotonde.core.messages import LANGUAGES, catalogue
from rotonde.lessons import examples
from rotonde.ui.words import Words

#: An instruction card of Convoi Express says "of your choice" to whoever turns it.
YOU = re.compile(r".{0,30}\b(?:you|yours?(?! choice)|vous|votre|vos)\b.{0,30}", re.IGNORECASE)


def against_bots(record):
    return records.Record(record.history, ("human", *["normal"] * (len(record.seats) - 1)))


def read(tab):
    """All that is shown or spoken."""
    markup = "".join(tab.parts.values())
    labels = re.findall(r' (?:aria-label|aria-description|title)="([^"]*)"', markup)
    return unescape("\n".join([*labels, *re.split(r"<[^>]*>", markup), tab.reply["announce"]]))


def watch(tab, stride):
    """What is read at the start, at intervals, and at the end with the whole log."""
    last = int(re.search(r'max="(\d+)"', tab.parts["transport"])[1])
    tab.command("describe").command("whole-log")
    stops = [*range(0, last, stride), last - 1]
    return "\n".join(read(tab.command("seek", value=str(stop)).command("forward")) for stop in stops)


@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_the_sender_of_a_link_is_never_you(game_id):
    record = against_bots(random_record(rotonde.game(game_id, players=4), 1, moves=120))
    for lang, name in (("en", "Player 1"), ("fr", "Joueur 1")):
        said = watch(Tab(f"#/replay/{links.replay_code(record)}", lang=lang), 15)
        assert name in said
        assert YOU.findall(said) == []
    assert "Player 1 (you)" in watch(Tab("#/replay?save=x", records.write(record)), 5)


@pytest.mark.parametrize("namespace", ["railcards", *rotonde.GAMES])
def test_no_line_of_a_log_says_you_to_an_onlooker(namespace):
    lines = [key for key in catalogue(namespace) if key.split(".")[1] == "log"]
    said = [Words(lang, is_onlooker=True)(key) for key in lines for lang in LANGUAGES]
    assert lines
    assert YOU.findall("\n".join(said)) == []


def test_a_link_stays_somebody_elses_in_another_language():
    record = against_bots(random_record(rotonde.game("france"), 1, moves=20))
    tab = Tab(f"#/replay/{links.replay_code(record)}?at=9")
    assert "skeleton" not in tab.command("forward").reply
    tab.lang = "fr"
    said = read(tab.send(do="draw"))
    assert "Joueur 1" in said
    assert YOU.findall(said) == []


def test_a_team_that_won_is_not_you():
    finale = examples.load("convoi", examples.guide("convoi")[-1])
    history = History(finale.start().game, finale.start().dump())
    for move in (move for step in finale.steps for move in step.moves):
        history.play(move)
    record = records.Record(history, ("human", "human"))
    assert Tab("#/replay?save=x&at=99", records.write(record)).text("status") == "Game over You win together!"
    assert Tab(f"#/replay/{links.replay_code(record)}?at=99").text("status") == "Game over The team wins!"


def test_the_review_of_a_link_quotes_its_advice_as_given_to_the_sender(with_toy):
    record = against_bots(random_record(rotonde.game("toy"), 2))
    tab = Tab(f"#/review/{links.replay_code(record)}")
    assert YOU.findall(read(tab)) == []
    assert YOU.findall(read(tab.work_aside())) == []
    assert re.search(r"The bot’s advice to Player 1: “.+”", tab.command("slip-0").text("curtain"))
    own = Tab("#/review?save=x", records.write(record))
    assert "your decisions" in own.text("curtain")
    assert "advice" not in own.work_aside().command("slip-0").text("curtain")


@pytest.mark.parametrize("is_saved", [False, True])
def test_a_reload_returns_to_the_same_move(is_saved):
    record = random_record(rotonde.game("convoi"), 1, moves=40)
    place = "#/replay?save=x&" if is_saved else f"#/replay/{links.replay_code(record)}?"
    stored = records.write(record) if is_saved else None
    tab = Tab(place, stored)
    for name, more, stop in (
        ("seek", {"value": "7"}, 7),
        ("forward", {}, 8),
        ("back", {}, 7),
        ("seek", {"value": "0"}, 0),
    ):
        assert tab.command(name, **more).reply["address"] == {"at": str(stop)}
        again = Tab(f"{place}at={stop}", stored)
        assert f"Move {stop} of" in again.text("transport")
        assert again.parts["log"] == tab.parts["log"]
    assert tab.send(do="command", name="play").step().reply["address"] == {"at": "1"}


# Playing on.


#: Express 01 has no chance, and no secret but its opening bids.
CHANCY = ["convoi", "france", "fracht", "hellrail", "express"]


def played_on(tab):
    """The new game's record, and its table."""
    game = tab.command("play-on").reply["branch"]
    assert "save" not in tab.reply
    return json.loads(game["save"]["record"]), Tab(f"{game['address']}?save=y", game["save"]["record"])


def toy_game(*seats, moves=1000):
    return records.Record(random_record(rotonde.game("toy"), 2, moves).history, seats)


def test_a_finished_game_is_played_on_as_practice_with_its_moves_to_undo(with_toy):
    record = toy_game("human", "easy")
    tab = Tab("#/replay?save=x&at=4", records.write(record), progress={"person:0": "Ada"})
    new, table = played_on(tab)
    assert new["moves"] == [str(step.move) for step in record.history.steps[:4]]
    assert (new["seats"], new["practice"], new["base"]["seed"]) == (["human", "easy"], True, 2)
    assert tab.reply["branch"]["save"]["summary"]["names"] == ["Ada"]
    assert "notice" not in tab.reply["branch"]
    assert len(table.command("undo").saved["moves"]) < 4
    assert tab.command("export").reply["download"] == records.write(record)


@pytest.mark.parametrize(
    ("place", "seats", "stop", "given"),
    [
        # Seat 0 lays a card, and at stop 1 seat 1 is asked whether to cancel it.
        ("link", ("easy", "strong"), 0, ["human", "strong"]),
        ("saved", ("easy", "strong"), 1, ["easy", "human"]),
        ("link", ("human", "human"), 1, ["normal", "human"]),
        ("saved", ("human", "human"), 1, ["human", "human"]),
        # The link shows the sender's hand, and so no other.
        ("link", ("human", "easy"), 1, ["human", "easy"]),
    ],
)
def test_the_reader_is_given_a_seat(with_toy, place, seats, stop, given):
    record = toy_game(*seats)
    if place == "link":
        tab = Tab(f"#/replay/{links.replay_code(record)}?at={stop}")
    else:
        tab = Tab(f"#/replay?save=x&at={stop}", records.write(record))
    assert played_on(tab)[0]["seats"] == given


@pytest.mark.parametrize(("game_id", "people"), list(zip(CHANCY, [2, 1, 0, 2, 1], strict=True)))
def test_playing_on_from_an_unfinished_game_tells_none_of_its_secrets(game_id, people, monkeypatch):
    monkeypatch.setattr("rotonde.app.table.replay.checked_seed", lambda _: 99)
    game = rotonde.game(game_id)
    history, viewer = random_record(game, 1, moves=24).history, 0 if people == 1 else None
    text = records.write(records.Record(history, (*["human"] * people, *["easy"] * (game.players - people))))
    tab = Tab("#/replay?save=x", text)
    for stop in (0, 7, 24):
        count = tab.command("seek", value=str(stop)).session.screen.seat.move_count
        new, table = played_on(tab)
        truth, dealt = history.state_after(count), game.load(new["position"])
        assert dealt.view(viewer) == truth.view(viewer)
        # It could have been made by someone who saw only that view.
        assert dealt.dump() == truth.resample(viewer, 5).resample(viewer, 99).dump() != truth.dump()
        assert (new["moves"], "seed" in new["base"], new["practice"]) == ([], False, True)
        assert all(seen_by is None or viewer in seen_by for _, _, seen_by, _ in new["log"])
        assert "dealt afresh" in tab.reply["branch"]["notice"]
        assert table.reply["screen"] == "play"


def test_an_unfinished_game_keeps_its_moves_once_nothing_is_hidden():
    history = random_record(rotonde.game("express01"), 1, moves=24).history
    tab = Tab("#/replay?save=x&at=1", records.write(records.Record(history, ("easy", "human", "easy"))))
    assert played_on(tab)[0]["moves"] == []
    assert len(played_on(tab.command("seek", value="24"))[0]["moves"]) == 24
    assert "notice" not in tab.reply["branch"]


def test_a_review_is_played_on_from_any_stop_but_the_end(with_toy):
    tab = Tab("#/review?save=x", records.write(toy_game("human", "easy")))
    assert "branch" not in tab.command("play-on").reply
    assert "Go back to an earlier move" in tab.text("remark")
    assert len(played_on(tab.command("seek", value="2"))[0]["moves"]) == 2
