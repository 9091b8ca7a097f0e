"""A win is celebrated once and counted once, whatever becomes of its saved game."""

import json

import pytest
from playwright.sync_api import expect

import rotonde
from browser.harness import wait_for_state
from browser.player import ONLINE, PHONE, arrive, check_screen, click, downloaded, visit
from browser.room import SMALL, USUAL, resize
from browser.test_keeping import entries, go, upload
from playing import random_record
from rotonde.core import record as records
from rotonde.core.history import History

SEATS = ("easy", "human")
#: Counts the showers that fall.
WATCH = """() => {
  globalThis.showers = 0;
  const count = ({ addedNodes }) => (showers += [...addedNodes].some((it) => it.className === "shower"));
  new MutationObserver((changes) => changes.forEach(count)).observe(document.body, { childList: true });
}"""
#: Those of the end screen's title and buttons that a finger cannot reach.
HIDDEN = """() => [...document.querySelectorAll(".ending h2, .ending > .buttons > *")].filter((it) => {
  const { x, y, width, height, bottom } = it.getBoundingClientRect();
  return bottom > innerHeight + 1 || !it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((it) => it.outerHTML)"""


def nearly_won():
    """One forced move from its end, at which the person wins by 19 to 15."""
    history = random_record(rotonde.game("express01", players=2), seed=4).history
    history.rewind(len(history.steps) - 1)
    return records.write(records.Record(history, SEATS))


def earlier(key, time, standing, seed=None, seats=SEATS, practice=False):
    """A finished game as the last release stored it. With no seed, it began from a position."""
    game = rotonde.game("express01", players=2)
    history = History(game, game.start(1).dump() if seed is None else seed)
    summary = {**game.heading(), "seats": list(seats), "moves": 9, "standing": standing, "practice": practice}
    return {
        f"about:{key}": {"revision": 3, "updated": time, "untouched": False, "summary": summary},
        f"record:{key}": records.write(records.Record(history, seats, practice)),
    }


def finish(page, text):
    go(page, "#/saved", "saved")
    page.set_input_files("#import", {"name": "game.json", "mimeType": "text/plain", "buffer": text.encode()})
    arrive(page, "play")
    wait_for_state(page, "over")


def figures(page):
    go(page, "#/stats", "stats")
    return page.locator("#record-express01 tbody :is(th, td)").all_text_contents()


@pytest.fixture
def page(site, new_context):
    page = new_context(**ONLINE | PHONE).new_page()
    visit(page, f"{site.url}#/stats?pace=0.5")
    entries(page, {"device:warned": True})
    page.evaluate(WATCH)
    return page


@pytest.mark.slow
def test_a_win_is_celebrated_and_counted_once(page):
    expect(page.locator(".invitation")).to_be_visible()
    check_screen(page)
    entries(
        page,
        earlier("a", 1, "lost", seed=1)
        | earlier("b", 2, "won", seed=2)
        | earlier("copy", 3, "lost", seed=2)
        | earlier("c", 4, "won", seed=3)
        | earlier("practice", 5, "lost", seed=5, practice=True)
        | earlier("bots", 6, "ended", seed=6, seats=("easy", "easy"))
        | earlier("position", 7, "lost")
        | {"about:damaged": {"summary": {"standing": "won", "seats": 3}}, "result:express01.x": "?"},
    )
    finish(page, nearly_won())
    assert page.locator(".honours li").all_text_contents() == ["Third win in a row", "Easy bots"]
    assert page.evaluate(HIDDEN) == []
    expect(page.locator(".shower")).to_have_count(0, timeout=20_000)
    check_screen(page)
    address = page.evaluate("location.hash")

    counted = ["Easy bots", "4", "3 75%", "19", "3 best: 3"]
    assert figures(page) == counted
    check_screen(page)
    page.get_by_role("link", name="19: replay this game").click()
    arrive(page, "replay")
    assert go(page, address, "play") == "over"
    assert page.evaluate("showers") == 1

    page.emulate_media(reduced_motion="reduce")
    finish(page, nearly_won())
    expect(page.locator(".banner.prize")).to_be_visible()
    assert (page.evaluate("showers"), page.locator(".honours").count()) == (1, 0)
    click(page, "[data-command=undo]")
    assert click(page, "[data-command=undo-anyway]") == "ready"
    assert figures(page) == counted
    assert entries(page)["progress:finished:express01"] is True

    go(page, "#/saved", "saved")
    click(page, f"[data-saved=delete][data-id='{address.partition('save=')[2]}']")
    expect(page.locator("#notice-deleted")).to_be_visible()
    assert figures(page) == counted
    expect(page.locator("#content [href^='#/replay']")).to_have_count(0)


@pytest.mark.slow
def test_results_travel_in_a_backup(page, site, new_context):
    finish(page, nearly_won())
    go(page, "#/saved", "saved")
    backup = json.dumps(downloaded(page, "[data-saved=backup]")).encode()
    other = new_context(**ONLINE).new_page()
    visit(other, f"{site.url}#/saved")
    assert "Results: 1." in upload(other, backup)
    assert "already has all" in upload(other, backup)
    assert figures(other) == ["Easy bots", "1", "1 100%", "19", "1 best: 1"]


@pytest.mark.slow
def test_the_end_screen_fits_a_small_screen_in_french(page):
    lower = {"game": "express01", "options": {}, "seats": list(SEATS), "won": True, "score": 3, "time": 1}
    entries(page, {"result:express01.a": lower, "progress:person:0": "Marie-Antoinet"})
    go(page, "#/stats?lang=fr&pace=0", "stats")
    finish(page, nearly_won())
    expect(page.locator(".honours")).to_contain_text("Nouveau record")
    assert page.evaluate("showers") == 0
    for size in (USUAL, *SMALL):
        resize(page, size)
        assert page.evaluate(HIDDEN) == [], size
    figures(page)
    resize(page, SMALL[0])
    check_screen(page)
