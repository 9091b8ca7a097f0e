"""The set-up form: what it keeps of a person's choices, and what it says of a fault."""

import pytest
from playwright.sync_api import expect

from browser.player import ONLINE, PHONE, arrive, check_screen, exported, settle, visit


def choose(page, name, value):
    page.locator(f"label:has(#{name}-{value})").click()
    if name == "players":
        expect(page.locator("[name=seats]")).to_have_count(value)
    settle(page)


def go(page, address):
    page.evaluate("location.hash = '#/saved'")
    arrive(page, "saved")
    page.evaluate("(address) => (location.hash = address)", address)
    arrive(page, "setup")


@pytest.mark.slow
def test_a_forced_value_goes_and_a_chosen_one_comes_back(site, new_context):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/setup/france?pace=0")
    for chosen in ("small", "borders", "big"):
        if chosen != "small":
            choose(page, "map", chosen)
        choose(page, "players", 7)
        expect(page.locator("#map-big")).to_be_checked()
        page.select_option("#seat-6", "easy")
        choose(page, "players", 3)
        expect(page.locator(f"#map-{chosen}")).to_be_checked()
    choose(page, "players", 7)
    expect(page.locator("#seat-6")).to_have_value("easy")

    go(page, "#/setup/express?players=6")
    page.click("#more summary")
    choose(page, "teams", "three")
    for players, teams in ((5, "two"), (6, "three"), (4, "two")):
        choose(page, "players", players)
        expect(page.locator(f"#teams-{teams}")).to_be_checked()
    page.click("#start")
    arrive(page, "play")
    record = exported(page)
    assert (record["options"]["teams"], len(record["seats"])) == ("two", 4)


@pytest.mark.slow
def test_a_fault_in_a_folded_section_is_shown_in_the_pages_language(site, new_context):
    page = new_context(**PHONE, service_workers="block", locale="en-GB").new_page()
    visit(page, f"{site.url}#/setup/convoi?lang=fr&pace=0")
    fault, largest = page.locator("#seed-fault"), 2**53 - 1
    page.tap("#more summary")
    for seed in ("abc", "-1", "1.5", str(largest + 1)):
        page.fill("#seed", "7")
        expect(fault).to_be_hidden()
        page.fill("#seed", seed)
        page.tap("#more summary")
        expect(page.locator("#seed")).to_be_hidden()
        page.locator("#start").press("Enter")
        expect(fault).to_be_in_viewport(ratio=1)
        expect(fault).to_contain_text("Une graine est un nombre entier")
        expect(page.locator("#seed")).to_be_focused()
    check_screen(page)
    page.fill("#seed", f" {largest} ")
    page.tap("#start")
    arrive(page, "play")
    assert exported(page)["base"]["seed"] == largest
