"""Whole games, by real clicks, taps and keys."""

import random
import re

import pytest
from playwright.sync_api import expect

from browser.harness import wait_until, wait_until_offline_ready
from browser.player import DESKTOP, GAME, ONLINE, PHONE, arrive, click, exported, log, play_on, settle, visit
from playing import Tab


def test_a_whole_game_from_set_up_to_the_end_screen_with_the_network_off(new_context, site):
    context = new_context(**DESKTOP)
    page = context.new_page()
    visit(page, site.url)
    wait_until_offline_ready(page)
    expect(page.locator("footer")).to_contain_text("Ready to play offline")
    page.close()
    site.down = True
    context.set_offline(True)

    page = context.new_page()
    visit(page, f"{site.url}#/?pace=0")
    page.locator(".game-convoi").get_by_role("link", name="Options").click()
    page.get_by_label("3", exact=True).check()
    page.get_by_label("Player 3").select_option("Easy bot")
    page.get_by_text("Difficulty and variants").click()
    page.get_by_role("radio", name="10").first.check()
    page.get_by_label("Seed").fill("11")
    page.get_by_role("button", name="Start the game").click()
    state = arrive(page, "play")

    # Follow the hints, so that the game goes far, and click on anything at all now and then.
    dice = random.Random(1)
    while state == "ready":
        if dice.random() < 0.1:
            offered = page.locator("#table [data-action]")
            offered.nth(dice.randrange(offered.count())).click()
            state = settle(page)
        else:
            click(page, "[data-command=hint]")
            state = click(page, "[data-command=play-hint]")
    assert state == "over"
    record = exported(page)
    assert (record["seats"], record["base"]["seed"]) == (["human", "normal", "easy"], 11)
    delivered = sum(record["position"]["delivered"]["marseille"].values())
    assert delivered
    expect(page.locator(".ending tr", has_text="Delivered")).to_contain_text(f"{delivered} of 8")

    page.get_by_role("link", name="Play again").click()
    expect(page.locator(".ending")).to_have_count(0)
    settle(page)
    again = exported(page)
    assert (again["seats"], again["position"]["revealed"]) == (record["seats"], [0])
    with page.expect_popup() as rules:
        page.get_by_role("link", name="Rules").click()
    expect(rules.value.locator("h1")).to_have_text("Convoi Express: the rules")


@pytest.mark.slow
def test_one_click_on_the_home_page_starts_a_game_with_a_bot(new_context, site):
    page = new_context(**ONLINE).new_page()
    page.goto(site.url)
    page.locator(".game-convoi").get_by_role("link", name="Play", exact=True).click()
    assert arrive(page, "play") == "ready"
    assert exported(page)["seats"] == ["human", "normal"]


@pytest.mark.slow
def test_a_whole_game_by_touch_in_french_on_a_phone(new_context, site):
    page = new_context(**PHONE, locale="fr-FR", service_workers="block").new_page()
    state = visit(page, f"{site.url}#/play/convoi?seed=2&board=america&seats=human,human&removed=12&pace=0")
    dice = random.Random(2)
    while state == "ready":
        offered = page.locator("#table button[data-action], .start.lit, #choices [data-inspect=cancel]")
        offered.nth(dice.randrange(offered.count()) if dice.random() < 0.6 else 0).tap()
        state = settle(page)
    expect(page.locator("#status")).to_contain_text("Partie terminée")
    expect(page.get_by_role("link", name="Rejouer")).to_be_in_viewport()


@pytest.mark.slow
def test_a_finger_that_just_misses_a_switch_chooses_it_and_a_pinch_zooms(new_context, site):
    page = new_context(**PHONE, service_workers="block").new_page()
    visit(page, site.url + GAME)
    box = page.locator("#at-millau").bounding_box()
    page.touchscreen.tap(box["x"] - 5, box["y"] + box["height"] / 2)
    expect(page.locator("#status")).to_contain_text("Millau")

    screen = page.context.new_cdp_session(page)
    for kind, gap in (
        ("touchStart", 20),
        *(("touchMove", gap) for gap in range(30, 130, 10)),
        ("touchEnd", 0),
    ):
        fingers = [{"x": 195 + side * gap, "y": 300, "id": side + 1} for side in (-1, 1) if gap]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    wait_until(page, lambda: page.locator("#at-millau").bounding_box()["width"] > 1.4 * box["width"])
    expect(page.locator("#status")).to_contain_text("Millau")


@pytest.mark.slow
def test_a_double_click_does_not_press_the_button_that_comes_next(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, site.url + GAME)
    click(page, "#at-lyon")
    page.locator("#choices [data-action]").first.dblclick(delay=60)
    settle(page)
    assert "now joins" in log(page)[-1]
    expect(page.get_by_role("button", name="End the turn")).to_be_visible()


@pytest.mark.slow
def test_dragging_the_zoomed_board_chooses_nothing(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, site.url + GAME)
    before = page.locator("#at-metz").bounding_box()
    page.get_by_label("Zoom in").click()
    wait_until(page, lambda: page.locator("#at-metz").bounding_box()["width"] > 1.4 * before["width"])
    page.locator("#at-metz").hover()
    page.mouse.down()
    page.mouse.move(before["x"] + 80, before["y"] + 60, steps=4)
    page.mouse.up()
    assert settle(page) == "ready"
    expect(page.locator(".chosen")).to_have_count(0)
    page.get_by_label("Show the whole board").click()
    wait_until(page, lambda: page.locator("#at-metz").bounding_box() == before)


@pytest.mark.slow
def test_a_whole_game_by_keyboard_with_every_step_announced(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}{GAME}&removed=13")
    focused = page.locator(":focus")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            state = settle(page)
        return state

    press("Tab")
    while not focused.text_content().startswith("Switch×"):
        press("Tab")
    press("Enter")
    while not (focused.get_attribute("aria-label") or "").startswith("Switch at"):
        press("Tab")
    first = focused.get_attribute("id")
    press("ArrowRight")
    assert focused.get_attribute("id") != first
    press("Enter")
    assert focused.get_attribute("data-action").startswith("play:play switch;switch")
    press("Enter")
    expect(page.locator("#announcer")).to_contain_text("now joins")

    state = press("u")
    assert not any("now joins" in line for line in log(page))
    while state == "ready":
        state = press("h", "Enter")
        assert page.evaluate("Boolean(document.activeElement.closest('.play'))")
    expect(focused).to_have_text("Play again")
    page.get_by_role("button", name="Menu").press("Enter")
    page.get_by_role("button", name="The position in words").press("Enter")
    expect(page.locator("#description")).to_contain_text("Line Calais – Paris: 2 spaces")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.slow
def test_trains_travel_unless_motion_is_reduced(new_context, site, motion):
    page = new_context(**ONLINE, reduced_motion=motion).new_page()
    page.add_init_script(
        """const animate = Element.prototype.animate; window.animated = [];
        Element.prototype.animate = function (...args) {
          animated.push(this.id);
          return animate.apply(this, args);
        }"""
    )
    visit(page, f"{site.url}#/play/convoi?seed=7&seats=human,human&pace=0.2")
    click(page, "#chip-black1")
    play_on(page)
    assert any("rolls" in line for line in log(page))
    animated = set(page.evaluate("animated"))
    assert {"train-black1", "prop-0"} <= animated if motion == "no-preference" else not animated


@pytest.mark.slow
def test_a_finished_game_is_replayed_with_a_slider_and_shared_by_a_link(new_context, site):
    context = new_context(**ONLINE, permissions=["clipboard-read", "clipboard-write"])
    page = context.new_page()
    assert visit(page, f"{site.url}#/play/convoi?seed=5&seats=random,random&pace=0") == "over"
    whole = log(page)
    click(page, "[data-command=share]")
    expect(page.locator("#notices")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(re.escape(site.url) + r"#/replay/1\.[\w-]+", link)

    page = new_context(**ONLINE).new_page()
    visit(page, link)
    assert log(page) == []
    page.get_by_role("slider").press("End")
    expect(page.locator("#status")).to_contain_text("Game over")
    assert log(page) == whole
    last = int(page.get_by_role("slider").input_value())
    page.get_by_label("Previous move").click()
    expect(page.get_by_role("slider")).to_have_value(str(last - 1))


def test_the_same_seeds_give_the_same_games_under_cpython_and_in_the_browser(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, site.url)
    for query in (
        "seed=1&seats=normal,easy&removed=10",
        "seed=2&seats=random,random,normal&board=america&start_tokens=true&removed=13",
        "seed=9007199254740991&seats=random,random,random,random&placing=free&shuffled_starts=true&goods=10",
    ):
        address = f"#/play/convoi?{query}&pace=0"
        page.goto(f"{site.url}#/saved")
        arrive(page, "saved")
        page.goto(site.url + address)
        assert arrive(page, "play") == "over"
        assert exported(page) == Tab(address).settle().saved
