"""A press acts only on what the person could see when they began it."""

import pytest
from playwright.sync_api import expect

import rotonde
from browser.player import (
    GAME,
    ONLINE,
    PHONE,
    arrive,
    click,
    double_press,
    exported,
    log,
    pause,
    play_on,
    press_twice,
    settle,
    visit,
)
from playing import random_record
from rotonde.app import address
from rotonde.core import links

SMALL = {**PHONE, "viewport": {"width": 390, "height": 720}, "service_workers": "block"}


@pytest.fixture
def page(new_context):
    return new_context(**SMALL).new_page()


def button(page, name):
    return page.get_by_role("button", name=name)


def tap(page, target):
    pause(page)
    target.first.tap()
    pause(page)


def moves(page):
    pause(page)
    return exported(page)["moves"]


def table_at(game, seed, is_there, pace=1):
    """The address of a table of people, at the first position of a game between bots that suits."""
    state, bot = game.start(seed), rotonde.bot("normal", seed)
    while not is_there(state):
        state.play(bot.choose(state))
    return f"{address.of_position(state, ['human'] * game.players)}&pace={pace}"


def offers(verb):
    """At the start of a turn."""
    return lambda state: not state.dump().get("actions") and any(move.verb == verb for move in state.moves())


@pytest.mark.slow
@pytest.mark.parametrize("pace", [1, 0])
def test_two_quick_blind_draws_work_and_a_second_tap_shows_no_hand(page, site, pace):
    visit(page, site.url + table_at(rotonde.game("france"), 5, offers("draw"), pace))
    double_press(page, button(page, "show my hand"))
    assert moves(page) == []
    double_press(page, page.locator("#deck"))
    assert moves(page) == ["draw", "draw"]
    expect(page.locator("#announcer")).to_contain_text("You get")
    expect(page.locator("#status")).to_contain_text("These are your cards")
    double_press(page, button(page, "Hide my hand"), gap=450, slip=(15, -20))
    expect(page.locator(".hand-over")).to_be_visible()
    assert page.locator("#announcer p").all_text_contents() == ["Pass the device to Player 2."]
    assert "You get" not in page.content()


@pytest.mark.slow
@pytest.mark.parametrize("gap", [60, 200, 350])
def test_showing_a_hand_draws_nothing(page, site, gap):
    visit(page, f"{site.url}#/play/express?players=4&seed=5&seats=human,human,normal,normal")
    expect(page.locator(".hand-over")).to_be_visible(timeout=60_000)
    before = moves(page)
    double_press(page, button(page, "show my hand"), gap=gap)
    expect(page.locator(".hand-over")).to_have_count(0)
    assert moves(page) == before


@pytest.mark.slow
def test_a_second_tap_pays_no_surcharge(page, site):
    visit(page, f"{site.url}#/example/france/tunnel")
    page.locator("[data-action='route:clermont-lyon']").dispatch_event("click")
    double_press(page, button(page, "Dig with"))
    expect(button(page, "Give up")).to_be_visible()


@pytest.mark.parametrize(
    "device", [SMALL, pytest.param(ONLINE, marks=pytest.mark.slow)], ids=["touch", "mouse"]
)
def test_a_second_press_does_not_pass_for_the_next_person(new_context, site, device):
    page = new_context(**device).new_page()
    visit(page, site.url + table_at(rotonde.game("express01", players=2), 3, offers("end")))
    double_press(page, button(page, "Pass"))
    assert moves(page) == ["end"]


@pytest.mark.slow
def test_a_slow_second_tap_lifts_no_hand_over_wherever_it_falls(page, site):
    visit(page, site.url + table_at(rotonde.game("france"), 5, offers("draw")))
    lift = button(page, "show my hand").bounding_box()
    for target in (button(page, "show my hand"), page.locator("#deck"), page.locator("#deck")):
        tap(page, target)
    hide = button(page, "Hide my hand").bounding_box()
    slip = [
        lift[at] + lift[size] / 2 - hide[at] - hide[size] / 2
        for at, size in (("x", "width"), ("y", "height"))
    ]
    double_press(page, button(page, "Hide my hand"), gap=480, slip=slip)
    expect(page.locator(".hand-over")).to_be_visible()


@pytest.mark.slow
def test_a_second_tap_on_buy_does_not_press_what_takes_its_place(page, site):
    visit(page, site.url + table_at(rotonde.game("express01", players=2), 3, offers("buy")))
    tap(page, button(page, "Buy a share"))
    buy = page.locator("#choices .primary")
    box = buy.bounding_box()
    press_twice(page, (box["x"] + box["width"] - 6, box["y"] + box["height"] / 2))
    played = moves(page)
    assert (played[0].split()[0], "end" in played) == ("buy", False)


@pytest.mark.slow
def test_a_second_tap_on_the_menu_does_not_reach_what_it_hid(new_context, site):
    page = new_context(**SMALL | {"viewport": {"width": 1024, "height": 768}}).new_page()
    visit(page, site.url + table_at(rotonde.game("france"), 5, offers("draw")))
    tap(page, button(page, "show my hand"))
    asked = page.text_content("#status")
    for command in ("export", "describe"):
        tap(page, button(page, "Menu"))
        double_press(page, page.locator(f"[data-command={command}]"))
        page.keyboard.press("Escape")
        assert page.text_content("#status") == asked


@pytest.mark.slow
def test_a_held_key_takes_back_no_move_of_another_person(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, site.url + table_at(rotonde.game("express01", players=2), 3, offers("end"), pace=0))
    for _ in range(2):
        click(page, "#choices button:has-text('Pass')")
    for _ in range(2):
        page.keyboard.down("u")
        settle(page)
    page.keyboard.up("u")
    assert moves(page) == ["end"]


@pytest.mark.slow
@pytest.mark.parametrize(("pace", "is_held"), [(1, True), (0, False)])
def test_enter_pressed_twice_or_held_lifts_no_hand_over(new_context, site, pace, is_held):
    page = new_context(**ONLINE).new_page()
    visit(page, site.url + table_at(rotonde.game("france"), 5, offers("draw"), pace))
    for target in (button(page, "show my hand"), page.locator("#deck"), page.locator("#deck")):
        pause(page)
        target.press("Enter")
    pause(page)
    button(page, "Hide my hand").focus()
    page.keyboard.down("Enter")
    if not is_held:
        page.keyboard.up("Enter")
    page.wait_for_selector(".hand-over button:focus")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    pause(page)
    expect(page.locator(".hand-over")).to_be_visible()


@pytest.mark.slow
def test_a_press_that_began_before_the_question_does_not_answer_it(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, site.url + table_at(rotonde.game("express01", players=2), 3, offers("end"), pace=0))
    button(page, "Pass").hover()
    page.mouse.down()
    button(page, "Pass").dispatch_event("click")
    pause(page)
    page.mouse.up()
    assert moves(page) == ["end"]


@pytest.mark.slow
def test_trying_a_decision_again_makes_one_game_which_waits(new_context, site):
    page = new_context(**ONLINE).new_page()
    record = random_record(rotonde.game("convoi", removed=12), 1)
    visit(page, f"{site.url}#/review/{links.replay_code(record)}")
    page.click("[data-command=slip-0]", timeout=120_000)
    double_press(page, button(page, "Try it again"), gap=80)
    arrive(page, "play")
    again = moves(page)
    assert record.history.steps[len(again)].is_decision
    page.goto(f"{site.url}#/saved")
    arrive(page, "saved")
    expect(page.locator(".saves li")).to_have_count(1)


@pytest.mark.slow
def test_the_shortcuts_work_on_a_cyrillic_keyboard(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, site.url + GAME)
    click(page, "#at-lyon")
    before = log(page)
    play_on(page)
    assert log(page) != before
    page.context.new_cdp_session(page).send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "г", "code": "KeyU"}
    )
    settle(page)
    assert log(page) == before
