import ast
import re

import pytest

import rotonde
from rotonde.core.files import DATA, PACKAGE, RULES
from rotonde.core.messages import LANGUAGES, PLACEHOLDER, catalogue, listing, named, say

NAMESPACES = ["core", "ui", "shell", "device", "puzzle", "embed", "components", "railcards", *rotonde.GAMES]
KEYS = {key for namespace in NAMESPACES for key in catalogue(namespace)}


@pytest.mark.parametrize("namespace", NAMESPACES)
def test_both_languages_take_the_same_arguments(namespace):
    assert catalogue(namespace)
    for key, texts in catalogue(namespace).items():
        english, french = ({found[1] for found in PLACEHOLDER.finditer(text)} for text in texts)
        assert english == french, key
        assert all(text and not re.search(r"[{}']", PLACEHOLDER.sub("", text)) for text in texts), key


def key_patterns():
    """Every string in the source that looks like a key, with any part that is computed left open."""
    for path in PACKAGE.rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        pieces = {
            id(part) for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) for part in node.values
        }
        for node in ast.walk(tree):
            if isinstance(node, ast.JoinedStr):
                text = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in pieces:
                text = node.value
            else:
                continue
            if re.fullmatch(rf"({'|'.join(NAMESPACES)})\.[\w.*]*[\w*]", text) and not text.endswith(
                (".css", ".js", ".toml")
            ):
                yield text


def test_every_key_in_the_source_has_words():
    patterns = set(key_patterns())
    assert len(patterns) > 100
    for pattern in patterns:
        assert any(re.fullmatch(re.escape(pattern).replace(r"\*", ".+"), key) for key in KEYS), pattern


def test_every_key_in_the_scripts_has_words():
    scripts = "".join(path.read_text("utf-8") for path in (DATA / "static" / "js").glob("*.js"))
    used = set(re.findall(r'say\("(\w+)"\)', scripts))
    assert used
    assert not {key for key in used if KEYS.isdisjoint({f"shell.{key}", f"device.{key}"})}


@pytest.mark.parametrize("game_id", rotonde.GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_refusal_links_to_a_section_of_the_rules(game_id, lang):
    sections = re.findall(r"\{#([\w-]+)\}", (RULES / game_id / f"rules.{lang}.md").read_text("utf-8"))
    linked = {key.split(".")[2] for key in catalogue(game_id) if key.split(".")[1] == "why"}
    assert linked
    assert linked <= set(sections)


@pytest.mark.parametrize(
    ("n", "english", "french"), [(0, "0 moves", "0 coup"), (1, "1 move", "1 coup"), (2, "2 moves", "2 coups")]
)
def test_zero_is_plural_in_english_and_singular_in_french(n, english, french):
    assert [say("ui.saved.moves", n=n).text(lang) for lang in LANGUAGES] == [english, french]


@pytest.mark.parametrize(("number", "text"), [(1, "A"), (26, "Z"), (27, "AA"), (702, "ZZ"), (0, "0")])
def test_a_number_can_be_written_in_letters(number, text):
    assert say("express.text.train", train=number).text() == f"train {text}"


def test_arguments_are_translated_but_never_read_as_templates():
    towns = listing([named("Basel", "Bâle"), named("{n}", "{n}")])
    assert say("core.won", seat=towns, n=3).text("fr") == "Bâle, {n} a gagné, avec un score de 3."


def test_a_key_that_has_no_words_fails_any_other_test():
    with pytest.raises(AssertionError, match="has no words"):
        say("core.won", seat=say("ui.misspelt"), n=3).text()


def test_a_key_that_no_longer_exists_is_shown_as_it_is(with_forgotten_keys):
    assert say("convoi.log.forgotten").text() == "convoi.log.forgotten"
    assert say("../../etc.passwd").text() == "../../etc.passwd"
