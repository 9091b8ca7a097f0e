"""Express 01 at the real site."""

import pytest
from playwright.sync_api import expect

from browser.player import ONLINE, PHONE, arrive, check_screen, click, drag, exported, log, settle, visit
from rotonde.app import address
from rotonde.games.express01.board import diagrams
from rotonde.ui.diagrams import specifications

#: In this order, the player finishes what is begun, gets a share, builds, and runs a train.
WISHES = (
    "#choices .primary",
    "body:not(:has(.player.active .held:not(.none))) [data-action='begin:buy']",
    ".site.lit:not(.built)",
    "[data-action='begin:run']",
    "#choices [data-action^=play]",
    "#supply [data-action]",
)
FIRST_WISH = "(wishes) => wishes.find((wish) => document.querySelector(wish))"


@pytest.mark.slow
def test_a_whole_game_from_set_up_to_the_end_screen(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/?pace=0")
    page.locator(".game-express01").get_by_role("link", name="Options").click()
    page.get_by_label("2", exact=True).check()
    page.get_by_text("Choose the deal").click()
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
    assert sorted(totals) == sorted(page.locator(".total > b").all_text_contents())
    check_screen(page)


@pytest.mark.slow
def test_on_a_phone_all_is_in_view_and_a_finger_builds(new_context, site):
    page = new_context(**PHONE, locale="fr-FR", service_workers="block").new_page()
    visit(page, f"{site.url}#/play/express01?seed=3&players=4&map=usa&pace=0&theme=dark")
    click(page, "#choices .primary")
    page.locator("#site-068").tap()
    expect(page.locator("#remark a")).to_have_text("Voir la règle")
    page.locator(".site.lit").first.tap()
    for part in ("#score", ".stage", "#choices .primary", "#choices .round", "#hand", "#supply"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    check_screen(page)


@pytest.mark.slow
@pytest.mark.parametrize("device", [PHONE, {}], ids=["finger", "mouse"])
def test_cards_are_dragged_to_what_they_pay_for_to_the_map_and_to_the_hand(new_context, site, device):
    def move(source, target):
        def middle(selector):
            box = page.locator(selector).last.bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

        drag(page, middle(source), lambda: middle(target))

    page = new_context(**device, service_workers="block").new_page()
    state = diagrams.position(specifications("express01")["network"])
    visit(page, f"{site.url}{address.of_position(state, ['human'] * 3)}&pace=0")
    paid = page.locator("#hand .card").last.get_attribute("id")
    move("#hand .card", "#site-012")
    move(".strip .card:nth-child(2)", "#site-012")
    expect(page.locator("#log [data-event=built]")).to_contain_text("between Essen and Hanover")
    expect(page.locator(f"#{paid}")).to_have_count(0)
    move("#hand .card", "#emblem-red")
    move("#hand .card:first-child", "#choices .primary")
    expect(page.locator("#log [data-event=bought]")).to_contain_text("a Red share")
    for action in ("play:end", "begin:run", "confirm"):
        click(page, f"[data-action='{action}']")
    move("#top-through1", "#hand")
    assert exported(page)["moves"][-1] == "take through1"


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
    expect(page.locator("#log [data-event^=paid]")).to_have_count(0)
