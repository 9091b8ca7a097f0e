"""The room that a board takes in another page, on a phone."""

import pytest
from playwright.sync_api import expect

from browser.guests import frame_in, start
from browser.harness import wait_until
from browser.player import PHONE, arrive, check_screen, click

pytestmark = pytest.mark.slow
EXAMPLE = "#/example/france/first-game-2?pace=0"
HEIGHT = 720


@pytest.fixture
def page(new_context, site, publish):
    """Two boards among long texts. As in Safari, the browser does nothing to hold the page still."""
    text = '<p style="height: 2000px">A rule.</p>'
    board = f'<rotonde-board id="{{}}" src="{EXAMPLE}&step=2"></rotonde-board>'
    body = f'{text}{board.format("one")}<p id="after">More.</p>{text}{board.format("two")}{text}'
    page = new_context(**PHONE | {"viewport": {"width": 390, "height": HEIGHT}}).new_page()
    page.goto(
        publish(f'<style>*{{overflow-anchor:none}}</style><script src="{site.url}embed.js"></script>{body}')
    )
    return page


def edges(page, name):
    box = page.locator(f"#{name}").bounding_box()
    return round(box["y"]), round(box["y"] + box["height"])


def is_in_view(page, name):
    top, bottom = edges(page, name)
    return 0 <= top < bottom <= HEIGHT


def scroll(page, name, top):
    page.evaluate("(by) => scrollBy(0, by)", edges(page, name)[0] - top)


def test_a_board_in_use_stays_in_view(page):
    scroll(page, "one", HEIGHT - 200)
    page.touchscreen.tap(100, HEIGHT - 100)
    frame = frame_in(page.locator("#one"), "example")
    assert is_in_view(page, "one")

    scroll(page, "one", -150)
    frame.tap("[popovertarget=menu]")
    frame.get_by_role("link", name="Puzzles").tap()
    arrive(frame, "puzzles")
    wait_until(page, lambda: edges(page, "one")[1] > HEIGHT)
    assert edges(page, "one")[0] == 0
    frame.locator("[href^='#/puzzle/']").last.tap()
    arrive(frame, "puzzle")
    wait_until(page, lambda: is_in_view(page, "one"))


def test_a_board_that_is_not_in_use_never_moves_the_page(page):
    scroll(page, "after", 100)
    before = edges(page, "one")
    page.evaluate("one.load()")
    frame_in(page.locator("#one"), "example")
    assert edges(page, "one")[0] < before[0]
    assert edges(page, "after")[0] == 100
    page.evaluate("one.src = 'nowhere'")
    assert edges(page, "after")[0] == 100

    scroll(page, "two", 400)
    page.evaluate("two.load()")
    frame_in(page.locator("#two"), "example")
    page.evaluate("(src) => (one.src = src)", EXAMPLE)
    page.locator("#one svg").first.wait_for(state="attached")
    assert edges(page, "two")[0] == 400


def test_a_lesson_shows_little_else_and_resumes_past_the_step_that_it_began_at(page):
    frame = start(page.locator("#one"), "example")
    shown = frame.locator(".masthead :is(a, button):visible")
    names = shown.evaluate_all("(all) => all.map((it) => it.dataset.zoom ?? it.innerText)")
    assert names == ["out", "in", "fit", "Hint", "Menu"]
    for part in ("#brief p", "#example-on", ".stage", "#status", "#hand"):
        expect(frame.locator(part)).to_be_in_viewport(ratio=0.99)
    check_screen(page)
    while "6/6" not in frame.inner_text("#brief"):
        click(frame, "#example-on")
    expect(frame.locator("[data-command=hint]")).to_be_hidden()

    height = page.locator("#one").bounding_box()["height"]
    start(page.locator("#two"), "example")
    assert (page.locator("#one").bounding_box()["height"], is_in_view(page, "two")) == (height, True)
    assert "6/6" in start(page.locator("#one"), "example").inner_text("#brief")
