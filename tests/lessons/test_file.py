"""A lesson's file and its link: as people save them, as mail treats them, and when they are bad."""

import random
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rotonde
from rotonde.cli import main
from rotonde.core import record as records
from rotonde.core.codes import LESSONS
from rotonde.core.errors import BadInput
from rotonde.core.files import RULES
from rotonde.lessons import examples, file, link, script
from rotonde.lessons.step import MAX_CAPTION, MAX_FILE_BYTES, Step, tidied

SAMPLE = Path(__file__).with_name("sample.toml")
TEXT = SAMPLE.read_text("utf-8")
LESSON = file.read(TEXT.encode())
ADDRESS = link.address(LESSON)


def test_the_sample_is_read_as_it_is_written():
    assert (LESSON.title, LESSON.game.players, len(LESSON.steps)) == ("L’été à Orléans", 4, 3)
    assert LESSON.start().view(0)["seats"][0]["hand"] == {"white": 2, "blue": 1, "locomotive": 1}
    assert LESSON.steps[1].caption.text("en") == LESSON.steps[1].caption.text("fr") == LESSON.steps[1].say


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "utf-16-be"])
def test_a_file_reads_alike_however_an_editor_saved_it(encoding, ending):
    text = "\ufeff" * (encoding == "utf-16-be") + TEXT.replace("\n", ending)
    assert file.read(text.encode(encoding)).write() == LESSON.write()


@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_each_example_is_the_same_lesson_as_a_file_and_as_a_link(game_id):
    for name in examples.names(game_id):
        table = file.read((RULES / game_id / "examples" / f"{name}.toml").read_bytes()).write()
        lesson = examples.load(game_id, name)
        assert file.read(file.write(lesson).encode()).write() == table
        assert link.read(link.address(lesson)).write() == table
        assert len(lesson.steps) > 5 or len(link.address(lesson)) <= 1900


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('game = "france"', "", "game must be a text in quotation marks, and is missing"),
        ('"france"', '"chess"', "Line 1: game must be one of these, not 'chess': convoi, france"),
        ("seed = 4", "version = 2", "Line 3: This was made by a newer version"),
        ("seed = 4", "sede = 4", "Line 3: There is no key 'sede' here"),
        ("seed = 4", "seed = 4\nseed = 5", "Line 4: this key or section is given twice"),
        ("seed = 4", "seed = 1979-05-27", "Line 3: seed must be a whole number from 0"),
        ('"L’été à Orléans"', "“L’été”", "Line 2: a text must stand between straight quotation marks"),
        ("players = 4", "players = 9", "Line 6: The option players cannot be 9"),
        ('["green", "green"]', '["green" "green"]', "Line 9: this cannot be read as TOML"),
        ("locomotive = 1", "locomotive = 15", "Line 11: The box holds only 14 locomotives"),
        ("lemans-tours", "lemans-turin", r"Line 12: position.seats\[1\].routes\[0\] must be a name that"),
        (
            '["paris", "tours"]\n\n[[steps]]\nsay = "C',
            '["pari"]\n\n[[steps]]\nsay = "C',
            "Line 17: Step 1 marks 'pari'",
        ),
        ("pay 2 white", "pay 2 red", "Line 22: In step 2, the move 'pay 2 red' cannot be played"),
        ("seed = 4", "viewer = 1", "Line 21: Step 2 is the reader’s task, but the reader is Player 2"),
        ("Voilà", "x" * 400, r"Line 30: steps\[2\].say has 412 characters, and the limit is 400"),
        (
            'points."\n',
            'points."\n' + "[[steps]]\n" * 48,
            "Line 15: steps has 51 entries, and the limit is 50",
        ),
        ('2 points."\n', '2 points."\nmoves = [', "Line 31: the file ends in the middle"),
        ("seed = 4", "a" + ".a" * 100_000 + " = 1", "Line 3: The data is nested more than 20"),
        ("seed = 4", "seed = " + "[" * 100_000, "nested more than 20"),
        ("seed = 4", "seed = " + "9" * 10_000, "far too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_names_its_line_and_its_cause(old, new, told):
    assert TEXT.count(old) == 1
    with pytest.raises(BadInput, match=told):
        file.read(TEXT.replace(old, new).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("title", ["Ü ÉCRASÉ", "ÉÈÀÇÙ"])
def test_the_words_do_not_sway_the_choice_of_an_encoding(title, encoding):
    assert file.read(f'game = "france"\r\ntitle = "{title}"\r\n'.encode(encoding)).title == title


def test_a_file_that_passes_for_an_encoding_that_the_site_lacks_is_refused(monkeypatch):
    monkeypatch.setattr("json.detect_encoding", lambda _: "left-out")
    with pytest.raises(BadInput, match="not a lesson’s file"):
        file.read(b"\0\0\0\x18ftypheic")
    with pytest.raises(BadInput, match=r"record|saved game"):
        records.decode(b"\0\0\0\x18ftypheic")


def test_other_files_are_refused():
    for content, told in [
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a lesson’s file"),
        (b" " * (MAX_FILE_BYTES + 1), "3 MB"),
    ]:
        with pytest.raises(BadInput, match=told):
            file.read(content)


def test_the_command_prints_the_address_or_one_line_of_fault(capsys, tmp_path):
    assert main(["link", str(SAMPLE)]) == 0
    assert capsys.readouterr().out == f"{ADDRESS}\n"
    (bad := tmp_path / "bad.toml").write_text(TEXT.replace("players = 4", "players = 9"), "utf-8")
    assert main(["link", str(bad)]) == 2
    assert capsys.readouterr().err.startswith("rotonde link: Line 6: ")


def test_a_mangled_file_is_read_or_refused():
    dice, outcomes = random.Random(1), set()
    pieces = [*'[]{}",=.\n#\\ 019-', "true", "[[steps]]", "[position]", "'''", "inf", "\u202e", "\x00"]
    for _ in range(300):
        at = dice.randrange(len(TEXT))
        text = TEXT[:at] + dice.choice(pieces) * dice.randrange(3) + TEXT[at + dice.choice([0, 1, 1, 12]) :]
        try:
            lesson = file.read(text.encode())
            assert link.read(link.address(lesson)).write() == lesson.write()
            outcomes.add("read")
        except BadInput as error:
            outcomes.add(error.message.key)
    assert {"read", "lesson.file.at"} <= outcomes


@settings(max_examples=60)
@given(st.text(st.characters(), max_size=MAX_CAPTION))
def test_any_caption_survives_the_file_and_the_link(typed):
    lesson = LESSON._replace(steps=(Step(tidied(typed)),))
    assert link.read(link.address(lesson)).steps == lesson.steps
    assert file.read(file.write(lesson).encode()).steps == lesson.steps


@pytest.mark.parametrize(
    "travelled",
    [
        f"See (https://example.org/rotonde/{ADDRESS}), and tell me.",
        f"{ADDRESS}?utm_source=mail&fbclid=x",
        quote(quote(ADDRESS, safe=""), safe=""),
        "\r\n> ".join(ADDRESS[at : at + 70] for at in range(0, len(ADDRESS), 70)),
        "=\n".join(ADDRESS[at : at + 75] for at in range(0, len(ADDRESS), 75)),
        f"{ADDRESS}Thanks",
    ],
    ids=["sentence", "tracked", "encoded", "quoted", "soft breaks", "run on"],
)
def test_a_link_survives_mail(travelled):
    assert link.read(travelled).write() == LESSON.write()


def test_a_link_that_is_cut_or_altered_says_which():
    with pytest.raises(BadInput, match="cut short: 7 characters are missing"):
        link.read(ADDRESS[:-7])
    with pytest.raises(BadInput, match="has been altered"):
        link.read(ADDRESS[:-9] + ADDRESS[-9:].swapcase())
    with pytest.raises(BadInput, match="newer version"):
        link.read(ADDRESS.replace("/1.", "/2."))


def test_a_mangled_link_with_a_good_checksum_is_read_or_refused():
    dice, (version, game_id, body), refused = random.Random(2), LESSONS.read(ADDRESS), 0
    for _ in range(400):
        at = dice.randrange(len(body))
        mangled = (
            body[:at] + dice.choice(["", "z", "0", "zz" * 30]) + body[at + dice.choice([1, 1, 50, 5000]) :]
        )
        try:
            script.check(link.read(LESSONS.write(version, game_id, mangled)))
        except BadInput:
            refused += 1
    assert refused > 300
