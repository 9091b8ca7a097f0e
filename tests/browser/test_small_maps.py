"""The three games with a map, on a phone and in French, whose words are the longer."""

import pytest

from browser.player import PHONE, overlapping_names, settle, visit

pytestmark = pytest.mark.slow

CONVOI = (".plate, .city, .port, .start path, .signal use, .cube-row", ".backdrop .line", 5.3)
FRANCE = (".town, .gate", ".rails, .wake", 6.2)
#: The height in pixels of the smallest name's type.
SMALLEST_NAME = """() => Math.min(...[...document.querySelectorAll(".stage .name")]
  .filter((name) => name.checkVisibility())
  .map((name) => parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().d))"""


def open_on_a_phone(new_context, site, game):
    page = new_context(**PHONE, locale="fr-FR", service_workers="block").new_page()
    visit(page, f"{site.url}#/play/{game}&seed=11&pace=0")
    return page


@pytest.mark.parametrize(
    ("game", "obstacles"),
    [
        ("convoi?board=europe", CONVOI),
        ("convoi?board=america", CONVOI),
        ("france?map=borders", FRANCE),
        ("france?map=big", FRANCE),
        ("express01?players=2", None),
    ],
    ids=["europe", "america", "borders", "big", "germany"],
)
def test_names_can_be_read_without_zooming_and_nothing_covers_them(new_context, site, game, obstacles):
    page = open_on_a_phone(new_context, site, game)
    assert page.evaluate(SMALLEST_NAME) >= 7
    if obstacles:
        assert overlapping_names(page.locator(".zoomed"), *obstacles) == []


def test_the_green_discs_on_offer_and_their_price_are_all_in_sight(new_context, site):
    page = open_on_a_phone(new_context, site, "convoi?board=europe")
    page.locator("#signals [data-action]").first.press("Enter")
    settle(page)
    assert page.locator("#choices .disc").count() == 4
    note, panel = (page.locator(part).bounding_box() for part in ("#choices .note", "#choices"))
    assert note["y"] + note["height"] <= panel["y"] + panel["height"]
