"""The camera, dragging, sounds, names and the account of a turn, on France's board."""

import json

import pytest
from playwright.sync_api import expect

import rotonde
from browser import room
from browser.harness import wait_until
from browser.player import ONLINE, arrive, centre, check_screen, click, drag, exported, pause, settle, visit
from rotonde.app import address

SMALL_PHONE = {**ONLINE, "viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
_HEAR = """
  window.heard = { notes: 0, vibrations: 0 };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...args) { heard.notes++; start.apply(this, args); };
  navigator.vibrate = () => heard.vibrations++;
"""
_IN_VIEW = """(things) => {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  return things.map((thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return across > stage.left && across < stage.right && down > stage.top && down < stage.bottom;
  });
}"""


def middle_game(pace=0):
    return f"{room.positions('france', 3, 3)[0]}&pace={pace}"


def in_view(page, selector):
    room.measure(page)
    return page.locator(selector).evaluate_all(_IN_VIEW)


def view(page):
    room.measure(page)
    return page.locator(".zoomed").evaluate("(board) => board.style.transform")


def draw_two_cards(page):
    for _ in range(2):
        pause(page)
        click(page, "#deck")


@pytest.mark.slow
def test_one_tap_shows_the_whole_board_and_another_comes_back(new_context, site):
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, site.url + middle_game())
    close = view(page)
    assert not all(in_view(page, ".stage .name"))
    page.get_by_label("Show the whole board").tap()
    assert all(in_view(page, ".stage .name"))
    expect(page.locator(".beyond:visible")).to_have_count(0)
    pause(page)
    page.get_by_label("Show the whole board").tap()
    assert view(page) == close

    # A sign leads to what is out of view.
    page.get_by_label("Zoom in").tap()
    page.get_by_label("Zoom in").tap()
    before = in_view(page, ".stage [data-action]")
    page.locator(".beyond:visible").first.tap()
    after = in_view(page, ".stage [data-action]")
    assert any(now and not then for then, now in zip(before, after, strict=True))
    check_screen(page)


@pytest.mark.slow
def test_the_camera_stays_where_the_player_has_put_it(new_context, site):
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, site.url + middle_game())
    page.get_by_label("Zoom in").tap()
    before, (x, y) = view(page), centre(page.locator(".stage"))
    drag(page, (x, y), (x + 40, y + 30))
    taken = view(page)
    assert taken != before
    expect(page.locator("#chosen-route")).to_have_count(0)
    draw_two_cards(page)
    assert view(page) == taken
    # Looking at a ticket does not take it back either.
    page.locator("#hand .ticket").first.tap()
    assert view(page) == taken


@pytest.mark.slow
def test_two_fingers_zoom_about_the_point_between_them(new_context, site):
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, site.url + middle_game())
    names = page.locator(".stage .name")
    name = names.nth(in_view(page, ".stage .name").index(True))
    (x, y), width = centre(name), name.bounding_box()["width"]
    devtools = page.context.new_cdp_session(page)
    for kind, gap in [("touchStart", 12), *(("touchMove", gap) for gap in (20, 30, 40, 50))]:
        fingers = [{"x": x + side * gap, "y": y, "id": side + 1} for side in (-1, 1)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        page.wait_for_timeout(50)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    room.measure(page)
    assert name.bounding_box()["width"] > 1.2 * width
    assert centre(name) == pytest.approx((x, y), abs=12)


@pytest.mark.slow
def test_the_camera_follows_a_bot_and_the_account_marks_what_it_built(new_context, site):
    page = new_context(**SMALL_PHONE).new_page()
    state = rotonde.game("france").start(3)
    bot = rotonde.bot("normal", 3)
    # The first position at which the last seat is about to build.
    while not (state.seat == 2 and bot.choose(state).verb == "claim"):
        state.play(bot.choose(state))
    visit(page, f"{site.url}{address.of_position(state, ['human', 'normal', 'normal'])}&pace=0")
    expect(page.locator("#account li")).to_contain_text(["Crampton builds"])
    page.locator("#account [data-shows]").tap()
    assert in_view(page, ".deed") == [True]
    check_screen(page)
    click(page, "#deck")
    expect(page.locator("#account li, .deed")).to_have_count(0)


@pytest.mark.parametrize(
    "device", [pytest.param(ONLINE, marks=pytest.mark.slow), SMALL_PHONE], ids=["mouse", "finger"]
)
def test_cards_are_dragged_to_the_hand_and_to_a_route(new_context, site, device):
    page = new_context(**device).new_page()
    visit(page, site.url + middle_game())

    def is_carried():
        expect(page.locator(".dragged")).to_have_count(1)
        expect(page.locator(".aimed")).to_have_count(1)

    def lit_route():
        lit = page.locator(".stage .lit")
        return centre(lit.nth(in_view(page, ".stage .lit").index(True)))

    # Dropped on nothing, a card goes back.
    asked, card = page.inner_text("#status"), page.locator("#hand [data-drags]").last
    drag(page, centre(card), centre(page.locator("#status")))
    expect(page.locator("#status")).to_have_text(asked, use_inner_text=True)
    expect(page.locator(".dragged, .stage .lit")).to_have_count(0)

    drag(page, centre(card), lit_route, is_carried)
    expect(page.locator("#chosen-route")).to_have_count(1)
    pause(page)
    click(page, "[data-inspect=cancel]")

    drag(page, centre(page.locator("#deck")), centre(page.locator("#status")))
    # Nor does a drag that a key has called off end in a click.
    deck = centre(page.locator("#deck"))
    drag(page, deck, deck, lambda: page.keyboard.press("Escape"))
    assert exported(page)["moves"] == []
    drag(page, centre(page.locator("#deck")), centre(page.locator("#hand")), is_carried)
    assert exported(page)["moves"] == ["draw"]


def test_a_tap_restyles_only_a_part_of_the_page(browser, new_context, site):
    """One rule that has `:has()` above a subject with no class or tag is enough to restyle it all."""
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, site.url + middle_game())
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    click(page, "#deck")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [event["args"]["elementCount"] for event in events if event["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < page.locator("#table *").count() / 2


@pytest.mark.slow
def test_sound_and_vibration_follow_their_switches(new_context, site):
    context = new_context(**SMALL_PHONE)
    context.add_init_script(_HEAR)
    page = context.new_page()
    visit(page, site.url + middle_game())
    click(page, "#deck")
    wait_until(page, lambda: all(page.evaluate("heard").values()))
    page.click("[popovertarget=menu]")
    for name in ("sound", "vibration"):
        page.check(f"[name={name}][value=off]")
    page.reload()
    settle(page)
    click(page, "#deck")
    pause(page)
    assert page.evaluate("heard") == {"notes": 0, "vibrations": 0}


@pytest.mark.slow
def test_a_frame_is_silent_and_asks_for_no_name(new_context, site):
    context = new_context(**ONLINE)
    context.add_init_script(_HEAR)
    page = context.new_page()
    frame = f'<iframe src="{site.url}{middle_game()}" width="1200" height="700"></iframe>'
    page.route(
        "**/host",
        lambda route: route.fulfill(body=f'<link rel="icon" href="data:,">{frame}', content_type="text/html"),
    )
    page.goto(f"{site.origin}/host")
    frame = page.frames[1]
    click(frame, "#deck")
    pause(frame)
    assert frame.evaluate("heard") == {"notes": 0, "vibrations": 0}
    frame.click("[popovertarget=menu]")
    expect(frame.locator("#menu [popovertarget=names]")).to_be_hidden()
    frame.check("[name=sound][value=on]")
    wait_until(page, lambda: frame.evaluate("heard.notes"))


@pytest.mark.slow
def test_names_are_remembered_stay_text_and_leave_the_device_in_no_file(new_context, site):
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, f"{site.url}#/setup/france?seed=3&pace=0")
    page.fill("#name-0", "<i>Zoé</i>")
    page.click("#start")
    arrive(page, "play")
    first = page.url
    expect(page.locator("#status")).to_contain_text("<i>Zoé</i> (you)")
    assert "Zo" not in first + str(exported(page))

    visit(page, f"{site.url}#/play/convoi?seed=3&pace=0")
    expect(page.locator("#status")).to_contain_text("Zoé")
    page.click("[popovertarget=menu]")
    page.click("[popovertarget=names]")
    check_screen(page)
    page.fill("#name-0", "Ali")
    page.press("#name-0", "Enter")
    expect(page.locator("#status")).to_contain_text("Ali (you)")
    settle(page)

    visit(page, first)
    expect(page.locator("#status")).to_contain_text("Zoé")
    visit(page, f"{site.url}#/setup/express")
    expect(page.locator("#name-0")).to_have_value("Ali")


@pytest.mark.slow
def test_on_a_phone_the_warning_about_storage_waits_until_the_table_is_left(new_context, site):
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, site.url + middle_game())
    draw_two_cards(page)
    expect(page.locator("#notice-persist")).to_have_count(0)
    pause(page)
    page.locator(".brand").tap()
    expect(page.locator("#notice-persist")).to_be_visible()


@pytest.mark.slow
def test_a_stranger_gets_a_puzzles_three_rules_and_can_ask_what_a_figure_is(new_context, site):
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, f"{site.url}{rotonde.puzzle_links('france')[13]}")
    check_screen(page)
    page.get_by_text("New to this game?").tap()
    for rule in page.locator("#account li").all():
        expect(rule).to_be_in_viewport(ratio=1)
    expect(page.locator("#account li")).to_have_count(3)
    page.locator("#brief dt", has_text="Par").tap()
    expect(page.locator("#remark")).to_contain_text("Par is +38")
    assert not room.measure(page)["faults"]
    pause(page)
    click(page, "[data-command=dismiss]")
    pause(page)
    page.get_by_role("link", name="Guided game").tap()
    assert arrive(page, "example") == "ready"


@pytest.mark.slow
def test_a_tap_on_a_rows_arrow_scrolls_it_and_chooses_nothing(new_context, site):
    page = new_context(**SMALL_PHONE).new_page()
    visit(page, f"{site.url}#/workshop/france?players=7&pace=0")
    row = page.locator("#bench .bench-tabs")
    box = row.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] - 10, box["y"] + box["height"] / 2)
    wait_until(page, lambda: row.evaluate("(row) => row.scrollLeft") > 200)
    settle(page)
    expect(row.locator("[aria-pressed=true]")).to_have_text("Board")
