"""A replay keeps its place in the address, and its controls in theirs. It can be played on from."""

import re

import pytest
from playwright.sync_api import expect

import rotonde
from browser.player import GAME, ONLINE, PHONE, arrive, check_screen, click, exported, play_on, settle, visit
from browser.room import SMALL, USUAL, resize
from playing import random_record
from rotonde.core import links

#: As Safari does, once it has been asked a hundred times.
REFUSE_ONCE = """() => {
  history.replaceState = () => {
    delete history.replaceState;
    throw new DOMException("Too many changes", "SecurityError");
  };
}"""


def check_reload(page):
    click(page, "#replay-forward")
    page.evaluate(REFUSE_ONCE)
    assert click(page, "#replay-forward") == "ready"
    expect(page).to_have_url(re.compile(r"[?&]at=2$"))
    page.reload()
    settle(page)
    expect(page.locator(".transport .caption")).to_contain_text("Move 2 of")


@pytest.mark.slow
def test_a_reload_returns_to_the_same_move_of_a_link_and_of_a_saved_game(site, new_context):
    page = new_context(**ONLINE).new_page()
    code = links.replay_code(random_record(rotonde.game("convoi"), 1))
    visit(page, f"{site.url}#/replay/{code}?pace=0")
    check_reload(page)

    visit(page, site.url + GAME)
    play_on(page, 3)
    page.click("[popovertarget=menu]")
    page.click("#menu [data-saved=replay]")
    arrive(page, "replay")
    check_reload(page)


@pytest.mark.slow
def test_the_controls_keep_to_one_still_row_and_lead_to_a_practice_game(site, new_context):
    page = new_context(**ONLINE | PHONE).new_page()
    record = random_record(rotonde.game("france"), 1, moves=60)
    visit(page, f"{site.url}#/replay/{links.replay_code(record)}?pace=0&lang=fr")
    controls = page.locator("#transport :is(button, input)")
    for width, height in (*SMALL, USUAL):
        resize(page, (width, height))
        places = []
        for stop in ("0", "9", "40"):
            page.locator("#slider").fill(stop)
            settle(page)
            places.append([control.bounding_box() for control in controls.all()])
        assert places[0] == places[1] == places[2]
        assert all(height - 48 <= box["y"] <= height - box["height"] for box in places[0])
        assert all(box["x"] + box["width"] <= width for box in places[0])
    check_screen(page)

    page.get_by_role("button", name="Jouer à partir d’ici").tap()
    arrive(page, "play")
    expect(page.locator("#notice-new-game")).to_contain_text("redistribué")
    game = exported(page)
    assert (game["practice"], sorted(game["seats"])) == (True, ["human", "normal", "normal"])
