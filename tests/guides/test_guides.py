"""Each guided game, followed word for word through the worker's interface."""

import pytest

import rotonde
from guides import reader
from playing import Tab
from rotonde.core.messages import LANGUAGES
from rotonde.lessons import examples
from rotonde.ui.words import Words

#: What each guide's captions tell of its end, as its score sheet must give it.
ENDINGS = {
    "convoi": ["Delivered 8 of 8", "Turns played 16 Turns to spare 0 Turns lost to the clock 1"],
    "france": ["Routes 65 · tickets +31", "+10 106", "Lille Paris −4"],
    "fracht": [" 35 2 Player 2", " 29 3 Player 3", " 26"],
    "hellrail": [" 34 2 Player 2", " 25 3 Player 3", " 24"],
    "express": ["Player 1 25 5 10 0 40 40", "Player 2 9 0 0 −13 −4 −4", "Going out 10", "−13"],
    "express01": ["hand 3 ", "Red shares, at 3 12 ", "Blue shares, at 1 1 ", "base cards 3 ", "Capital 19 "],
}


class Guide:
    def __init__(self, address, lang, paced=False):
        self.tab = Tab(address, lang=lang, paced=paced).settle()

    @property
    def parts(self):
        return self.tab.parts

    def text(self, part):
        return self.tab.text(part)

    def touch(self, control):
        self.tab.tap(control.action)

    def go_on(self, label):
        tab = self.tab
        assert self.text("brief").endswith(label)
        assert Words(tab.lang)("ui.example.over") not in self.text("status")
        if links := tab.found("href", "brief"):
            self.tab = Tab(links[0], lang=tab.lang, paced=tab.paced, progress=tab.progress).settle()
        else:
            tab.command(tab.found("data-command", "brief")[-1])


@pytest.mark.parametrize("paced", [True, False], ids=["paced", "instant"])
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game_id", [game_id for game_id in rotonde.GAMES if examples.guide_address(game_id)])
def test_every_caption_works_when_followed_word_for_word(game_id, lang, paced):
    guide = Guide(examples.address(game_id), lang, paced)
    reader.follow(guide, game_id, lang)
    assert f"guided:{game_id}" in guide.tab.progress
    assert guide.tab.found("href", "brief") == [f"#/play/{game_id}"]
    sheet = guide.text("curtain") or guide.text("choices")
    assert lang != "en" or [figure for figure in ENDINGS[game_id] if figure not in sheet] == []


@pytest.mark.parametrize(
    ("caption", "taps", "fault"),
    [
        ("Press “Finish”.", ["quoted"], "The button “Finish” is not on screen"),
        ("Press “End”.", ["quoted"], "The button “End” is not on screen"),
        ("Press “Roll and move”.", ["quoted"], "The button “Roll and move” is not on screen"),
        ("Press “End the turn”.", [], "A button is never pressed"),
        ("Tap the pink train.", [["pink train", ""]], "“pink train” is not on screen"),
        ("Tap the brown train.", [["black train", ""]], "“black train” does not come next"),
        ("Tap the switch.", [["switch", ""]], "“switch” could be any of"),
    ],
)
def test_the_reader_stops_at_a_caption_that_cannot_be_followed(caption, taps, fault):
    guide = Guide(examples.address("convoi"), "en")
    guide.tab.command("forward").command("forward").parts["brief"] = caption
    with pytest.raises(AssertionError, match=fault):
        reader.obey(guide, caption, taps, "en")
