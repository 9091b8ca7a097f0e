"""Every example is replayed, so that neither it nor a rules page can drift from the engine."""

import json
import re

import pytest

import rotonde
from playing import Tab
from rotonde.core.files import RULES
from rotonde.core.messages import LANGUAGES
from rotonde.lessons import examples, script

ALL = [(game_id, name) for game_id in rotonde.GAMES for name in examples.names(game_id)]
every_example = pytest.mark.parametrize(("game_id", "name"), ALL)
every_guided_game = pytest.mark.parametrize(
    "game_id", [game_id for game_id in rotonde.GAMES if examples.guide_address(game_id)]
)


def look_up(data, path):
    for word in path.split("."):
        data = len(data) if word == "#" else data[int(word) if isinstance(data, list) else word]
    return data


def facts(state, viewer):
    outcome = state.outcome()
    log = {event.key.rpartition(".")[2]: event.args for event in state.events}
    return json.loads(json.dumps(state.view(viewer) | {"outcome": outcome and outcome._asdict(), "log": log}))


@every_example
def test_an_example_plays_as_its_captions_say(game_id, name):
    example = examples.load(game_id, name)
    state, steps = example.start(), examples.table(game_id, name)["steps"]
    assert script.check(example).game.id == game_id
    assert any("expect" in step for step in steps)
    assert "moves" not in steps[-1]
    for number, step in enumerate(steps, 1):
        assert all(0 < len(text) <= 200 and "'" not in text for text in step["say"]), number
        for move in step.get("refused", ()):
            with pytest.raises(rotonde.IllegalMove) as refusal:
                state.play(move)
            assert ".why." in refusal.value.message.key
        state.events = []
        for move in step.get("moves", ()):
            state.play(move)
        known = facts(state, example.viewer)
        assert {path: look_up(known, path) for path in step.get("expect", {})} == step.get("expect", {}), (
            number
        )


@every_example
def test_a_reader_can_follow_an_example_to_its_end(game_id, name):
    """By the Next button, and by playing the hint wherever a move is asked for."""
    steps = examples.load(game_id, name).steps
    tab = Tab(examples.address(game_id, name), lang="fr")
    for step in steps[:-1]:
        caption = " ".join(step.caption.text("fr").split())
        assert caption in tab.text("brief")
        if not step.is_task:
            tab.command("forward")
        while step.is_task and caption in tab.text("brief"):
            assert "play-hint" in tab.command("hint").found("data-command")
            tab.command("play-hint")
    assert " ".join(steps[-1].caption.text("fr").split()) in tab.text("brief")
    resumed = Tab(examples.address(game_id, name), lang="fr", progress=tab.progress)
    assert resumed.text("brief") == tab.text("brief").removeprefix("Bien joué ")
    assert resumed.text("hand") == tab.text("hand")


@every_guided_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_rules_page_shows_every_example_and_ends_with_a_player_aid(game_id, lang):
    page = (RULES / game_id / f"rules.{lang}.md").read_text("utf-8")
    shown = re.findall(r"^!\[\]\(example:([\w-]+)\)$", page, re.MULTILINE)
    guided = set(examples.guide(game_id))
    assert len(set(shown)) == len(shown) >= 5
    assert set(shown) | guided == set(examples.names(game_id))
    assert re.findall(r"^## .*\{#([\w-]+)\}$", page, re.MULTILINE)[-1] == "aid"


@every_guided_game
def test_the_guided_game_has_the_newcomer_play(game_id):
    steps = [step for part in examples.guide(game_id) for step in examples.load(game_id, part).steps]
    assert sum(step.is_task for step in steps) >= 6
    # About five minutes, at 200 words a minute and 15 seconds for each move to find.
    seconds = sum(len(step.caption.text().split()) * 0.3 + 15 * step.is_task for step in steps)
    assert 180 <= seconds <= 390


@pytest.mark.usefixtures("with_toy")
def test_a_game_with_no_examples_says_so():
    with pytest.raises(ValueError, match="The game toy has no examples"):
        examples.load("toy", "first-game")
