"""Lessons' links as they were first written. Each must play through in every later release."""

import json
import zlib
from pathlib import Path

import pytest

from rotonde.lessons import link, script

STORED = json.loads((Path(__file__).parent.parent / "stored" / "lessons-v1.json").read_text("utf-8"))


@pytest.mark.parametrize("game_id", STORED)
def test_a_stored_link_deals_the_position_that_its_moves_were_played_in(game_id):
    """From an empty table and from a full one, with random moves, which another deal would not allow."""
    for stored in STORED[game_id]:
        lesson = script.check(link.read(stored["code"]))
        assert lesson.title == ("A stored lesson", "Une leçon conservée")
        assert str(lesson.steps[0].moves[-1]) == stored["last"]


def test_the_dictionary_of_links_never_changes():
    assert zlib.crc32(link._dictionary()) == 3067021302
