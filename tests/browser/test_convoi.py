"""Convoi Express in a browser: its cards are dragged to what they work."""

import pytest
from playwright.sync_api import expect

import rotonde
from browser import room
from browser.player import ONLINE, centre, check_screen, click, drag, exported, pause, visit
from rotonde.app import address
from rotonde.core.entries import Entry
from rotonde.games.convoi import scenario

SMALL_PHONE = {**ONLINE, "viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
POSITION = {
    "trains": {"black1": "paris"},
    "seats": [{"hand": {"signal": 2, "switch": 1, "move": 2}}],
    "helpers_used": ["logistician", "dispatcher", "conductor"],
}


@pytest.mark.slow
@pytest.mark.parametrize("device", [ONLINE, SMALL_PHONE], ids=["mouse", "finger"])
def test_each_card_is_dragged_to_its_target(new_context, site, device):
    page = new_context(**device).new_page()
    state = scenario.arrange(rotonde.game("convoi").start(1), Entry(POSITION))
    visit(page, f"{site.url}{address.of_position(state, ['human', 'normal'])}&pace=0")

    def play(card, target):
        def aim():
            room.measure(page)
            return centre(page.locator(f"{target}.lit"))

        drag(page, centre(page.locator(f"#card-0-{card}")), aim)
        pause(page)
        click(page, "#choices [data-action]")
        pause(page)

    play("signal", "#train-black1")
    play("switch", "#at-mons")
    play("signal", "#at-paris-mons")
    play("move", "#chip-black1")
    expect(page.locator("#card-0-move")).to_contain_text("×1")
    check_screen(page)
    moves = exported(page)["moves"]
    assert moves[0] == "load black1 signal"
    assert {"play switch", "green paris-mons", "move black1"} <= set(moves)
    assert any(move.startswith("switch mons") for move in moves)
