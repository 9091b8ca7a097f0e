"""Positions from the tables of lessons, and from taps in the workshop."""

import pytest

import rotonde
from playing import Tab
from rotonde.core.entries import BadEntry, spelled
from rotonde.core.messages import LANGUAGES
from rotonde.lessons.lesson import Lesson


def arranged(game_id, table, **options):
    return Lesson(rotonde.game(game_id, **options), 1, table).arranged()


def refusal(game_id, table, **options):
    """The entry at fault, the place, and the words."""
    with pytest.raises(BadEntry) as raised:
        arranged(game_id, table, **options)
    fault = raised.value
    assert all(fault.message.text(lang) for lang in LANGUAGES)
    return spelled(fault.path[1:]), fault.place, fault.message.text("en")


def seat(**keys):
    return {"seats": [keys]}


class Bench:
    def __init__(self, game_id, query="players=2"):
        self.tab, self.table = Tab(f"#/workshop/{game_id}?{query}"), {}

    def tap(self, *actions):
        """A place begins with `@`. None may be refused."""
        for action in actions:
            self.tab.tap(f"spot:{action[1:]}" if action.startswith("@") else f"edit:{action}")
            assert not self.tab.text("remark"), action
            if "draft" in self.tab.reply:
                self.table = self.tab.reply["draft"]["lesson"]["position"]
        return self.table
