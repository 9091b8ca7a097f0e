"""Each guided game, followed word for word by a finger on a small phone."""

from itertools import cycle

import pytest

import rotonde
from browser import room
from browser.player import PHONE, arrive, settle, visit
from guides import reader
from guides.controls import plain
from rotonde.lessons import examples

SMALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 720}, "service_workers": "block"}

PARTS = """() => Object.fromEntries(
  [...document.querySelectorAll("#table > [id], .zoomed")].map((part) => [part.id, part.innerHTML]))"""
#: The middle of a thing, or of the path along which it lies, unless something else covers it there.
AIM = """(thing) => {
  if (!thing.closest(".stage")) thing.scrollIntoView({ block: "nearest", inline: "nearest" });
  const [spine, box] = [thing.querySelector("[data-spine]"), thing.getBoundingClientRect()];
  const { x, y } = spine
    ? spine.getPointAtLength(spine.getTotalLength() / 2).matrixTransform(spine.getScreenCTM())
    : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return (thing.closest(".zoomed") ?? thing).contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""


class Guide:
    def __init__(self, page):
        self.page = page

    @property
    def parts(self):
        return self.page.evaluate(PARTS)

    def text(self, part):
        return plain(self.page.text_content(f"#{part}"))

    def touch(self, control):
        page, part = self.page, f"#{control.part}" if control.part else ".zoomed"
        kind = "action" if control.is_open else "inspect"
        thing = page.locator(f'{part} [data-{kind}="{control.action}"]').first
        before = self.parts, self.text("remark")
        # Between two small things, a first tap only looks closer.
        for _ in range(2):
            # The camera may still be on what has just happened.
            for _ in range(20):
                room.measure(page)
                if point := thing.evaluate(AIM):
                    break
                page.wait_for_timeout(300)
            assert point, f"“{control.label}” is covered, or out of sight"
            page.touchscreen.tap(*point)
            # A reader's taps come too far apart to be a double tap.
            page.wait_for_timeout(600)
            settle(page)
            if (self.parts, self.text("remark")) != before:
                return
        raise AssertionError(f"“{control.label}” does not answer")

    def go_on(self, label):
        self.page.locator(".pager").get_by_text(label, exact=True).tap()
        self.page.wait_for_timeout(600)
        arrive(self.page, "example")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "lang"), [*zip(filter(examples.guide_address, rotonde.GAMES), cycle(("en", "fr")))]
)
def test_a_finger_can_follow_every_caption(site, new_context, game_id, lang):
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, f"{site.url}{examples.address(game_id)}?lang={lang}")
    reader.follow(Guide(page), game_id, lang)
    assert page.get_attribute(".pager .primary", "href") == f"#/play/{game_id}"
