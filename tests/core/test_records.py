"""Records and links: what is stored keeps opening, and what is damaged is refused with its cause."""

import copy
import hashlib
import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rotonde
from playing import Tab, positions, random_record
from rotonde.cli import main
from rotonde.core import limits, links
from rotonde.core import record as records
from rotonde.core.errors import BadInput
from rotonde.core.files import RULES
from rotonde.games import registry

STORED = Path(__file__).parent.parent / "stored"
GAME = rotonde.game("convoi")
DATA = json.loads(records.write(random_record(GAME, 1, 40)))


def read(data):
    return records.read(data if isinstance(data, str) else json.dumps(data), registry.from_heading)


@pytest.mark.parametrize("path", sorted(STORED.glob("record-*.json")), ids=lambda path: path.name)
def test_a_stored_record_still_replays_with_its_log(path):
    text = path.read_text("utf-8")
    again = json.loads(records.write(read(text)))
    stored = json.loads(text)
    for name in ("moves", "position", "seats", "options"):
        assert again[name] == stored[name]
    assert [event[0] for event in again["log"]] == [event[0] for event in stored["log"]]


@pytest.mark.parametrize("path", sorted(STORED.glob("replay-*.txt")), ids=lambda path: path.name)
def test_a_stored_link_still_opens_at_every_move(path):
    tab = Tab(path.read_text("utf-8").strip())
    assert "Move 0 of" in tab.text("transport")
    assert "Game over" in tab.command("seek", value="9999").text("status")
    assert not tab.parts["remark"]


def test_every_format_version_has_a_stored_example():
    for prefix, newest in (("record", records.VERSION), ("replay", links.VERSION)):
        assert all(list(STORED.glob(f"{prefix}-v{version}-*")) for version in range(1, newest + 1))


def test_released_component_sets_have_not_changed():
    """To retune a board, make a new set beside the old one. Drawings may change."""
    released = json.loads((STORED / "components.json").read_text("utf-8"))
    present = {
        path.relative_to(RULES).as_posix(): hashlib.sha256(path.read_text("utf-8").encode()).hexdigest()
        for game_id in rotonde.GAMES
        for name in registry.game_type(game_id).component_sets
        for path in (RULES / game_id / name).glob("*.toml")
    }
    assert present == released


@pytest.mark.parametrize(
    "change",
    [{"moves": ["end", *DATA["moves"]]}, {"moves": DATA["moves"][:-1]}, {"base": {"seed": 2, "logged": 0}}],
    ids=["a move is now illegal", "the moves end elsewhere", "chance has changed"],
)
def test_a_record_that_no_longer_replays_goes_on_from_its_position_with_its_log(change):
    record = read(DATA | change)
    assert record.rebased
    record.history.play(record.history.state.moves()[0])
    saved = json.loads(records.write(record))
    assert saved["base"]["position"] == DATA["position"]
    assert saved["log"][: len(DATA["log"])] == DATA["log"]
    again = read(saved)
    assert not again.rebased
    again.history.rewind(0)
    assert json.loads(records.write(again))["log"] == DATA["log"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "line 1, column 1"),
        (json.dumps(DATA)[:900], "stops being JSON"),
        ("[1, 2]", "not a Rotonde saved game"),
        (json.dumps(DATA | {"version": 2}), r"newer version of Rotonde \(format 2"),
        (json.dumps(DATA | {"game": "chess"}), "no game 'chess'"),
        (json.dumps(DATA | {"components": "set9"}), "component set 'set9' is unknown"),
        (json.dumps(DATA | {"seats": ["human"]}), "record.seats cannot be"),
        (json.dumps(DATA | {"moves": ["end"] * 100_001}), "100001 moves, and the limit is 100000"),
        (json.dumps(DATA | {"position": DATA["position"] | {"clock": 99}}), "position.clock cannot be 99"),
        ("[" * 100_000, "more than 20 levels"),
        ("9" * 5000, "far too long"),
        (" " * 5_000_001, "limit is 5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_is_refused_with_its_cause(text, says):
    with pytest.raises(BadInput, match=says):
        read(text)


def test_a_very_long_game_fits_in_a_file_and_opens_whole(monkeypatch):
    monkeypatch.setattr(records, "LOGGED_EVENTS", 30)
    tab = Tab("#/play/convoi?seed=3&seats=random,random").settle()
    history = read(tab.record).history
    assert (tab.saved["log"], len(history.steps)) == ([], len(tab.saved["moves"]))
    assert len(history.log) > 30
    assert tab.command("export").reply["download"] == tab.record


def test_a_game_stops_at_the_limit_of_moves_and_can_go_on_as_a_new_one(monkeypatch):
    for module in (limits, records):
        monkeypatch.setattr(module, "MAX_MOVES", 540)
    tab = Tab("#/play/convoi?seed=3&seats=random,random").settle()
    assert (tab.state, "reached the limit" in tab.text("curtain")) == ("ready", True)
    assert not read(tab.record).rebased
    sequel = json.loads(tab.command("carry-on").reply["branch"]["save"]["record"])
    assert (sequel["moves"], sequel["base"]["position"]) == ([], tab.saved["position"])


def test_what_this_device_saved_opens_at_any_length(monkeypatch):
    monkeypatch.setattr(records, "MAX_MOVES", 10)
    tab = Tab("#/replay?save=x", json.dumps(DATA) + " " * limits.MAX_BYTES)
    assert tab.command("export").reply["download"] == records.compact(DATA)


def test_brackets_in_text_are_not_nesting():
    entry = ["", {"en": '\\"' + "[" * 50 + "\\", "fr": "{" * 50}, None, False]
    assert read(DATA | {"log": [entry], "base": {"seed": 1, "logged": 1}}).history.log[0].args == entry[1]


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def damage(data, dice):
    """Remove one value, or put in its place an odd one or another from the same data."""
    data = copy.deepcopy(data)
    places = [(node, key) for node, key in slots(data) if node is not data.get("deck")]
    (node, key), (other, name) = dice.choice(places), dice.choice(places)
    if dice.random() < 0.2:
        del node[key]
    else:
        odd = [None, True, -1, 0, 1, 2, 3, 5, 10**30, 1.5, "", "x", "\ud800", [], {}, [[]]]
        node[key] = copy.deepcopy(dice.choice([other[name], dice.choice(odd)]))
    return data


def play_out(state, dice):
    while state.seat is not None:
        state.play(dice.choice(state.moves()))


@pytest.mark.parametrize("rounds", [12, pytest.param(300, marks=pytest.mark.slow)])
@pytest.mark.parametrize("options", [{"placing": "free"}, {"board": "america", "start_tokens": True}])
def test_a_damaged_position_is_refused_or_can_be_played_to_its_end(options, rounds):
    game, dice, results = rotonde.game("convoi", **options), random.Random(1), set()
    for state in positions(game, 2):
        for _ in range(rounds):
            data = state.dump()
            # Half of the damage goes to the pending work, where most can go wrong.
            data = (
                data | damage({"pending": data["pending"]}, dice)
                if dice.random() < 0.5
                else damage(data, dice)
            )
            try:
                loaded = game.load(data)
            except BadInput:
                results.add("refused")
            else:
                results.add("played")
                play_out(loaded, dice)
    assert results == {"refused", "played"}


@pytest.mark.usefixtures("with_forgotten_keys")
@settings(max_examples=200)
@given(st.integers(0, 10**9))
def test_a_damaged_record_opens_or_gets_a_message(seed):
    small = DATA | {"log": DATA["log"][:6], "moves": DATA["moves"][:6]}
    tab = Tab("#/play/convoi?save=x", json.dumps(damage(small, random.Random(seed))))
    assert tab.text("content" if tab.state == "error" else "status")


@given(st.text(max_size=300))
def test_links_round_trip(text):
    assert links.unpack(links.pack(json.dumps(text))) == json.dumps(text)


def test_a_link_opens_with_a_line_break_in_it_or_a_full_stop_after_it():
    code = links.pack('{"a": 1}')
    assert links.unpack(f"{code[:9]}\n {code[9:]}).") == '{"a": 1}'


@given(st.data())
def test_a_cut_or_altered_link_is_refused(data):
    code = links.replay_code(read(DATA))
    at = data.draw(st.integers(2, len(code) - 3))
    for bad in (code[:at], code[:at] + ("A" if code[at] != "A" else "B") + code[at + 1 :]):
        with pytest.raises(BadInput, match="damaged or cut short"):
            links.unpack(bad)


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("2.abc", "newer version"),
        ("hello", "damaged"),
        ("1." + "A" * 100_000, "limit is 100000 characters"),
        (links.pack(" " * 50_000_000), "limit is 5 MB"),
    ],
    ids=["newer", "no code", "too long", "inflates hugely"],
)
def test_a_bad_link_is_refused_with_its_cause(code, says):
    with pytest.raises(BadInput, match=says):
        links.unpack(code)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_replay_command_prints_the_log_and_who_is_to_play(tmp_path, capsys, encoding):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(DATA, indent=1), encoding, newline="\r\n")
    assert main(["replay", str(path)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Turn 1: Player 1"
    assert lines[-2:] == ["40 moves replayed.", f"Player {DATA['position']['seat'] + 1} is to play."]


@pytest.mark.parametrize(
    "content", [None, b"\xff\xd8\xff\xe0 a picture", b"{}", b" " * 5_000_001], ids=range(4)
)
def test_the_replay_command_refuses_a_bad_file_in_one_line(tmp_path, capsys, content):
    path = tmp_path / "game.json"
    if content:
        path.write_bytes(content)
    assert main(["replay", str(path)]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)


def test_the_replay_command_tells_a_report_that_no_longer_fails_from_one_that_is_damaged(tmp_path, capsys):
    opening = {"do": "open", "address": "#/", "saves": [], "lang": "en"}
    report, path = {"format": "rotonde-report", "version": 1, "requests": [opening]}, tmp_path / "report"
    for change, status, says in (
        ({}, 0, "did not happen again"),
        ({"requests": [3]}, 2, "report.requests[0]"),
        ({"version": 2}, 2, "newer version"),
    ):
        path.write_text(json.dumps(report | change))
        assert main(["replay", str(path)]) == status
        assert says in "".join(capsys.readouterr())
