"""FrachtExpress and HellRail, from set-up to the end screen, by clicks on the cards and the table."""

import pytest
from playwright.sync_api import expect

from browser.player import ONLINE, PHONE, arrive, click, exported, settle, visit

#: What a simple player does: the first of these that is on screen.
HABITS = (
    "#choices [data-action^='do:deliver']",
    "#choices [data-action^='do:couple']",
    "#choices [data-action='do:pass']",
    "#choices [data-action='do:allow']",
)


def lay_and_drive(page, cell):
    """The opening: a card beside the start, turned right round, and a drive along it."""
    click(page, "#hand [data-action]")
    click(page, f"#world [data-action='cell:{cell}']")
    confirm = page.locator("#choices .primary")
    proposed = confirm.get_attribute("data-action")
    click(page, "#world .ghost")
    expect(confirm).not_to_have_attribute("data-action", proposed)
    while confirm.get_attribute("data-action") != proposed:
        click(page, "#choices [data-action=spin]")
    click(page, "#choices .primary")
    click(page, "#hand [data-action]")
    click(page, "#choices [data-action='use:move']")
    return click(page, "#world .spot")


def take_a_step(page):
    for habit in HABITS:
        if page.locator(habit).count():
            return click(page, habit)
    if page.locator("#choices [data-action='use:draw']").count():
        click(page, "#choices [data-action='use:draw']")
    return click(page, "#choices [data-action], #hand .lit, #world .lit")


@pytest.mark.parametrize(
    ("game_id", "option", "cell", "device"),
    [
        ("fracht", "advanced", "1,0", ONLINE),
        ("hellrail", "secret", "1,0", {**PHONE, "service_workers": "block", "locale": "fr"}),
    ],
    ids=["fracht", "hellrail"],
)
def test_a_whole_game_from_set_up_to_the_end_screen(new_context, site, game_id, option, cell, device):
    page = new_context(**device).new_page()
    visit(page, f"{site.url}#/setup/{game_id}?seed=4&pace=0")
    page.check("#players-2")
    expect(page.locator("#seat-2")).to_have_count(0)
    settle(page)
    page.check(f"#{option}-true")
    page.click("#start")
    assert arrive(page, "play") == "ready"
    for part in ("#world > svg", "#hand .card"):
        expect(page.locator(part).first).to_be_in_viewport()

    state = lay_and_drive(page, cell)
    for _ in range(8):
        click(page, "[data-command=hint]")
        state = click(page, "[data-command=play-hint]")
    while state == "ready":
        state = take_a_step(page)

    assert state == "over"
    record = exported(page)
    assert (record["options"][option], record["position"]["result"]) == (True, "out_of_cards")
    assert [move.split()[0] for move in record["moves"][:4]] == ["lay", "place", "move", "go"]
    delivered = sum(map(len, record["position"]["delivered"]))
    sums = " ".join(page.locator(".ending .sum").all_text_contents())
    assert sum(word.isdigit() for word in sums.split()) == delivered > 0
