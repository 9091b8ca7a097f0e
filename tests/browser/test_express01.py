"""Express 01 at the real site."""

import pytest
from playwright.sync_api import expect

from browser.player import ONLINE, PHONE, arrive, check_screen, click, exported, log, settle, visit

#: In this order, the player finishes what is begun, gets a share, builds, and runs a train.
WISHES = (
    "#choices .primary",
    "body:not(:has(.player.active .held)) [data-action='begin:buy']",
    ".site.lit:not(.built)",
    "[data-action='begin:run']",
    "#choices [data-action^=play]",
    "#supply [data-action]",
)
FIRST_WISH = "(wishes) => wishes.find((wish) => document.querySelector(wish))"


def test_a_whole_game_from_set_up_to_the_end_screen(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/?pace=0")
    page.locator(".game-express01").get_by_role("link", name="Options").click()
    page.get_by_label("2", exact=True).check()
    page.get_by_text("Difficulty and variants").click()
    page.get_by_label("Seed").fill("4")
    page.get_by_role("button", name="Start the game").click()
    state, granted = arrive(page, "play"), set()
    while state == "ready":
        granted.add(wish := page.evaluate(FIRST_WISH, WISHES))
        state = click(page, wish)
    assert state == "over"
    assert granted >= set(WISHES[:4])
    assert exported(page)["position"]["seats"][0]["bases"]
    totals = page.locator(".ending .sum td").all_text_contents()
    assert sorted(totals) == sorted(page.locator(".total").all_text_contents())
    check_screen(page)


def test_on_a_phone_all_is_in_view_and_a_finger_builds(new_context, site):
    page = new_context(**PHONE, locale="fr-FR", service_workers="block").new_page()
    visit(page, f"{site.url}#/play/express01?seed=3&players=4&map=usa&pace=0&theme=dark")
    click(page, "#choices .primary")
    page.locator("#site-052").tap()
    expect(page.locator("#remark a")).to_have_text("Voir la règle")
    page.locator(".site.lit").first.tap()
    for part in ("#score", ".stage", "#choices .primary", "#choices .round", "#hand", "#supply"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#log li:visible")).to_have_count(1)
    check_screen(page)


@pytest.mark.slow
def test_a_card_is_laid_by_keyboard(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/play/express01?seed=3&pace=0")
    page.locator("#choices .primary").focus()
    page.keyboard.press("Enter")
    settle(page)
    expect(page.locator(".site.lit:focus")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator("#choices .primary")).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(page.locator(".strip :focus")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    settle(page)
    assert any(line.startswith(("Player 1 builds", "Player 1 upgrades")) for line in log(page))
    page.locator("[data-action='begin:buy']").press("Enter")
    expect(page.locator("#choices .primary")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#log [data-event=bought]", has_text="Player 1")).to_have_count(1)
    expect(page.locator("[data-action=confirm]")).to_be_focused()
    page.keyboard.press("e")
    expect(page.locator("#log [data-event=aid]")).to_have_count(2)
    expect(page.locator("#log [data-event^=paid]:visible")).to_have_count(0)
