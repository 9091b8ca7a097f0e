"""What every game's board must do, tried through the worker's interface."""

import random
import re
from functools import lru_cache
from itertools import islice
from typing import get_type_hints

import pytest

import rotonde
from conformance.tables import KINDS, end_tables, first_tables, is_long, main_tables, stride
from playing import Tab, positions
from rotonde.app import address
from rotonde.app.screen import board_for
from rotonde.core import record as records
from rotonde.core.history import History
from rotonde.core.messages import LANGUAGES, catalogue
from rotonde.games import registry
from rotonde.site.pages import render_pages
from rotonde.ui.board import poster, scene_of
from rotonde.ui.motion import Animations, event_name, typed
from rotonde.ui.words import Words

pytestmark = pytest.mark.usefixtures("with_toy")

COMMANDS = ("undo", "undo-anyway", "hint", "describe", "dismiss")


@lru_cache(maxsize=256)
def read_part(markup, game_id):
    """Its ids, and those that it refers to. Most parts are the same from one step to the next."""
    assert " style=" not in markup
    if game_id != "toy":
        assert "{" not in markup
        assert "}" not in markup
        for word in (r"ui\.[a-z]", r"core\.[a-z]", rf"{game_id}\.[a-z]", r"None\b(?! of )"):
            assert not (re.search(word, markup) and re.search(rf"\b{word}", markup))
    return re.findall(r' id="([^"]+)"', markup), set(re.findall(r' href="#([\w-]+)"', markup))


def check_page(tab, game):
    parts = [read_part(part, game.id) for part in (tab.skeleton, tab.reply["announce"], *tab.parts.values())]
    ids = [name for names, _ in parts for name in names]
    wanted = {cue["target"] for cue in tab.reply.get("motion", {}).get("cues", ())}
    assert len(ids) == len(set(ids))
    assert wanted.union(tab.parts, *(links for _, links in parts)) - {"zoom", "tools", "game-menu"} <= set(
        ids
    )


def monkey(game, seed, taps=None):
    """Tap at random, on what is offered and on what is not, so many times or until the game is over."""
    dice = random.Random(seed)
    seats = ["human"] + [dice.choice(("human", "random")) for _ in range(game.players - 1)]
    place = f"{address.of_game('play', game, seats)}&seed={seed}"
    tab = Tab(place, lang=LANGUAGES[seed % 2], paced=True)
    for _ in range(taps or 20_000):
        check_page(tab, game)
        luck = dice.random()
        if tab.state == "over":
            return
        if "next" in tab.reply and luck < 0.9:
            tab.step()
        elif "take-over" in tab.found("data-command"):
            tab.send(do="command", name="take-over")
        elif luck < 0.02:
            tab.send(do="command", name=dice.choice(COMMANDS))
        elif luck > 0.8 and tab.found("data-inspect"):
            tab.send(do="action", name=dice.choice(tab.found("data-inspect")))
        elif "next" not in tab.reply:
            part = "choices" if luck < 0.5 and tab.found("data-action", "choices") else None
            offered = tab.found("data-action", part)
            assert offered or "cancel" in tab.found("data-inspect"), "a dead end"
            tab.send(do="action", name=dice.choice(offered or ["cancel"]))
            assert not tab.parts["remark"], "something on offer was refused"
    assert taps, "the game does not end"


@end_tables
def test_random_taps_play_a_whole_game(game):
    """Or the start of a long one or of a large table's, which the slow run plays to its end."""
    is_short = not is_long(game) and game.options == type(game)({}).options
    monkey(game, game.players + len(repr(game)), None if is_short else 400)


@pytest.mark.slow
@main_tables
def test_random_taps_play_many_games(game):
    for seed in range(1 if is_long(game) else 15):
        monkey(game, seed)


@first_tables
def test_a_game_between_bots_can_be_watched(game):
    tab = Tab(f"{address.of_game('play', game, ['normal'] * game.players)}&seed=1", paced=True)
    while tab.state != "over":
        check_page(tab.step(), game)
    assert "replay" in tab.found("data-saved", "curtain")


@pytest.mark.parametrize("kind", KINDS)
def test_events_are_animated_and_have_the_types_that_their_handlers_declare(kind, monkeypatch):
    game, tables, play = kind({}), set(), Animations.play

    def checked(table, motion, events):
        tables.add(table)
        for event in (event for event in events if event_name(event.key) in table.types):
            data = typed(table.types[event_name(event.key)], event)
            for name, hint in get_type_hints(type(data)).items():
                assert isinstance(getattr(data, name), hint), (event, name)
        return play(table, motion, events)

    monkeypatch.setattr(Animations, "play", checked)
    board, cues = board_for(game, Words("en")), []
    for state in islice(positions(game, 14, "normal"), 150):
        events, state.events = [event for event in state.events if event.visible_to(0)], []
        cues += board.animate(scene_of(game, state.view(0), 0, (), ["name"] * game.players), events).cues
    assert cues
    said = {event_name(key) for name in (game.id, *board.shared_styles) for key in catalogue(name)}
    (table,) = tables
    assert game.id == "toy" or set(table.types) <= said


@end_tables
def test_any_position_can_be_drawn_for_any_seat(game):
    board = board_for(game, Words("fr"))
    for count, state in enumerate(positions(game, 12)):
        if count % stride(game) and state.seat is not None:
            continue
        viewer = (None, *range(game.players))[count // stride(game) % (game.players + 1)]
        scene = scene_of(state.game, state.view(viewer), viewer, (), ["name"] * game.players)
        assert "hand" in board.draw(scene).parts
        assert count % 20 or board.describe(scene)
    assert board.score_sheet(scene)


@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_set_up_and_the_static_pages_have_all_their_words(game_id, monkeypatch):
    monkeypatch.delitem(registry.MANIFESTS, "toy")
    pages = [Tab(f"#/setup/{game_id}", lang=lang).parts["content"] for lang in LANGUAGES]
    for page in [*pages, *render_pages(lambda root: "").values()]:
        assert not re.search(rf"\b(ui|shell|{game_id})\.[a-z]|\{{[{{#]|diagram:", page, re.IGNORECASE)


@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_the_poster_fills_a_frame_of_any_shape(game_id):
    opening = poster(game_id).partition(">")[0]
    for attribute in ('class="poster"', 'viewBox="0 0 600 440"', 'preserveAspectRatio="xMidYMid slice"'):
        assert attribute in opening


@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_can_be_had_and_played_from_any_position(kind):
    game = kind({})
    for state in islice(positions(game, 13), 0, None, 7 * stride(game)):
        if len(state.moves()) > 1:
            seats = ["human" if seat == state.seat else "random" for seat in range(game.players)]
            tab = Tab(
                f"#/play/{game.id}?save=x", records.write(records.Record(History(game, state.dump()), seats))
            )
            if tab.state == "ready":
                played = len(tab.saved["moves"])
                tab.command("hint")
                check_page(tab, game)
                assert "reason" in tab.found("class", "remark")
                assert ".." not in tab.text("remark"), "the screen adds the full stop to what `suggest` says"
                assert len(tab.saved["moves"]) == played
                assert len(tab.command("play-hint").saved["moves"]) > played
