"""Puzzles in the browser: from the list to a shared link, and from a game to a puzzle."""

import re

import pytest
import zxingcpp

import rotonde
from browser.harness import wait_until_offline_ready
from browser.player import DESKTOP, ONLINE, PHONE, arrive, check_screen, click, log, settle, visit
from rotonde.games import registry

SHARE_SHEET = "navigator.share = async (what) => { window.sent = what; }"


def follow_hints(page):
    while settle(page) != "over":
        for button in (
            "#tools [data-command=hint]",
            "#remark [data-command=hint]",
            "[data-command=play-hint]",
        ):
            click(page, button)


def scanned(page):
    """What an independent reader makes of the QR code."""
    side, scale = int(page.get_attribute(".qr", "viewBox").split()[-1]), 4
    dark = {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", page.get_attribute(".qr path", "d"))}
    size = side * scale
    pixels = bytes(0 if (x // scale, y // scale) in dark else 255 for y in range(size) for x in range(size))
    return zxingcpp.read_barcode(memoryview(pixels).cast("B", (size, size))).text


def test_a_puzzle_is_solved_shared_and_remembered_offline(new_context, site):
    context = new_context(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    context.add_init_script(SHARE_SHEET)
    page = context.new_page()
    visit(page, f"{site.url}#/puzzles?pace=0")
    wait_until_offline_ready(page)
    site.down = True
    check_screen(page)
    address = rotonde.puzzle_links("convoi")[0]
    page.click(f'[href="{address}"]')
    arrive(page, "puzzle")
    check_screen(page)
    assert page.locator(".coming .items > *").count() > 0
    follow_hints(page)
    assert page.text_content("#curtain h2") == "Solved!"

    click(page, "[data-command=share-result]")
    page.click("#share-copy")
    result = page.evaluate("navigator.clipboard.readText()")
    assert result.endswith(f"Solved in 1 try, with help.\n{site.url}{address}")
    page.click("#share-sheet")
    assert page.evaluate("sent.url") == scanned(page) == site.url + address
    check_screen(page)

    # As it comes back from a mail: wrapped, tracked, and at the end of a sentence.
    visit(page, f"{site.url}?utm_source=mail{address[:30]}%0A{address[30:]}).")
    assert (arrive(page, "puzzle"), log(page)) == ("ready", [])
    page.goto(f"{page.url.partition('#')[0]}#/puzzles/convoi")
    arrive(page, "puzzles")
    assert page.locator(".tile.solved").all_inner_texts() == ["1"]
    page.click('[data-command="fresh:convoi"]')
    page.click(".catalogue .primary", timeout=300_000)
    assert arrive(page, "puzzle") == "ready"
    assert rotonde.puzzle(page.url).proven


@pytest.mark.slow
def test_the_workshop_makes_a_puzzle_whose_title_stays_text(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}{rotonde.puzzle_links('convoi')[0]}?pace=0")
    page.click("[popovertarget=menu]")
    click(page, "[data-command=workshop]")
    title = '<img src=x onerror="alert(1)"> & Cie'
    arrive(page, "workshop")
    click(page, "[data-action='edit:tab:puzzle']")
    click(page, "[data-action='edit:compose']")
    page.locator("#bench a").wait_for()
    page.get_by_label("Title").fill(title)
    settle(page)
    check_screen(page)
    page.click("#bench a")
    arrive(page, "puzzle")
    assert page.text_content("#brief bdi") == f"{title} · Convoi Express"
    assert rotonde.puzzle(page.url).title == title

    # Each game's solution is played out on its own board.
    page.set_viewport_size(DESKTOP["viewport"])
    for game_id in registry.with_puzzles():
        address = rotonde.puzzle_links(game_id)[1]
        page.goto(site.url + address)
        page.wait_for_selector(f".briefed.game-{game_id} #brief:has-text('Puzzle 2')")
        settle(page)
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), game_id
        page.click("[popovertarget=menu]")
        click(page, "#menu [data-command=solution]")
        while click(page, "[data-command=play-hint]") != "over":
            pass
        assert page.locator("#brief dd").all_inner_texts()[:2] == [str(rotonde.puzzle(address).par)] * 2
