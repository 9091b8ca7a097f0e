"""Every screen and dialog that the games share, by keyboard alone, under axe in light and in dark."""

import pytest
from playwright.sync_api import expect

import rotonde
from browser.player import DESKTOP, ONLINE, PHONE, arrive, check_screen, click, settle, spoil, visit
from components.boxes import brittany, check, put, save
from rotonde.core import record as records
from rotonde.core.history import History

pytestmark = pytest.mark.slow
both_devices = pytest.mark.parametrize(
    ("device", "lang"), [(PHONE, "fr"), (DESKTOP, "en")], ids=["phone", "desk"]
)

MENU = "[popovertarget=menu]"
#: No screen has so many stops for the Tab key.
MOST_STOPS = 400
#: Whether the focus is where it is wanted, and its markup if nothing of it can be seen (WCAG 2.4.11).
FOCUS = """(selector) => {
  const focused = document.activeElement;
  const shown = focused.matches(".unseen") ? focused.parentElement : focused;
  const box = shown.getClientRects()[0];
  const isSeen = (x) => [0.1, 0.5, 0.9].some((y) => {
    const over = document.elementFromPoint(box.x + x * box.width, box.y + y * box.height);
    return shown.contains(over) || (shown.closest(".zoomed") && over?.closest(".stage, .remark"));
  });
  const isHidden = focused !== document.body && !focused.closest(".log") && ![0.1, 0.5, 0.9].some(isSeen);
  return [focused.matches(selector), isHidden && focused.outerHTML.slice(0, 200)];
}"""


def reach(page, selector, key="Tab"):
    """Go on to it with the Tab key, which must stop on nothing that is covered."""
    for _ in range(MOST_STOPS):
        page.keyboard.press(key)
        is_there, hidden = page.evaluate(FOCUS, selector)
        assert not hidden
        if is_there:
            return
    pytest.fail(f"the keyboard does not reach {selector}")


def use(page, selector):
    if not page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
        reach(page, selector)
    page.keyboard.press("Enter")
    return settle(page)


def from_menu(page, selector):
    use(page, MENU)
    use(page, f"#menu {selector}")


def check_both_looks(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        check_screen(page)


def inspect(page, focus):
    """The screen has put the focus there, and passes axe."""
    expect(page.locator(f":is({focus}):focus")).to_have_count(1, timeout=60_000)
    settle(page)
    check_both_looks(page)


def close_drawer(page, focus=MENU):
    page.keyboard.press("Escape")
    expect(page.locator(":popover-open")).to_have_count(0)
    expect(page.locator(f":is({focus}):focus")).to_have_count(1)


def finished_game():
    history, bots = History(rotonde.game("express"), 2), [rotonde.bot("easy", 1), rotonde.bot("normal", 1)]
    while (seat := history.state.seat) is not None:
        history.play(bots[seat].choose(history.state))
    return records.write(records.Record(history, ("human", "normal")))


def drop(page, path):
    """As from a file manager: a script cannot make a folder to drop."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 300, "data": data})


def walk_a_game(page):
    use(page, "#home [href='#/setup/convoi']")
    arrive(page, "setup")
    use(page, "#more summary")
    inspect(page, "summary")
    reach(page, "#seed")
    page.keyboard.type("7")
    use(page, "#start")
    arrive(page, "play")
    inspect(page, "#table *")
    page.keyboard.press("h")
    inspect(page, "[data-command=play-hint]")
    remark, score = (page.locator(part).bounding_box() for part in ("#remark", "#score"))
    assert remark["y"] >= score["y"] + score["height"] or remark["x"] + remark["width"] <= score["x"]
    use(page, "[data-command=play-hint]")

    use(page, MENU)
    expect(page.locator("[name=pace]").last).to_be_in_viewport(ratio=1)
    inspect(page, MENU)
    use(page, "[data-command=describe]")
    inspect(page, "#described")
    close_drawer(page)
    from_menu(page, "[data-command=embed]")
    inspect(page, "#embed-copy")
    reach(page, "#embed-close", "Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(MENU)).to_be_focused()


def walk_an_error(page):
    spoil(page, "describe")
    from_menu(page, "[data-command=describe]")
    assert settle(page) == "error"
    close_drawer(page)
    check_both_looks(page)
    use(page, "#notice-failed code ~ .button:nth-of-type(2)")
    inspect(page, "#report-copy")
    close_drawer(page, "#notice-failed .button")
    reach(page, "#notice-failed .primary", "Shift+Tab")
    use(page, "#notice-failed .primary")
    expect(page.locator("#screen:focus-within")).to_have_count(1)
    page.goto(page.url.partition("#")[0] + "#/nowhere")
    arrive(page, "error")
    inspect(page, "#screen")


def walk_a_hand_over(page):
    page.goto(page.url.partition("#")[0] + "#/play/france?seed=3&seats=human,human,human")
    arrive(page, "play")
    inspect(page, ".hand-over .button")
    reach(page, ".hand-over .button")
    page.keyboard.press("u")
    use(page, "[data-command=dismiss]")
    use(page, ".hand-over .button")
    expect(page.locator("#table :focus")).to_have_count(1)


def walk_a_finished_game(page):
    from_menu(page, "[href='#/saved']")
    arrive(page, "saved")
    reach(page, "#import")
    page.set_input_files("#import", {"name": "game.json", "mimeType": "text/plain", "buffer": b"{"})
    page.wait_for_selector("#notice-import")
    inspect(page, "#import")
    use(page, "#notice-import .button")
    expect(page.locator("#screen")).to_be_focused()
    game = finished_game().encode()
    page.set_input_files("#import", {"name": "game.json", "mimeType": "text/plain", "buffer": game})
    assert arrive(page, "play") == "over"
    inspect(page, ".ending .primary")
    reach(page, ".ending .primary")
    use(page, ".ending [data-saved=replay]")
    arrive(page, "replay")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#slider")).to_have_value("1")
    inspect(page, "#slider")
    use(page, "[data-goto=review]")
    page.wait_for_selector('.review[aria-busy="false"]', timeout=300_000)
    inspect(page, ".review *, #slider")
    use(page, "#slip-0")
    inspect(page, "[data-command=try-again]")
    reach(page, "[data-command=try-again]")

    from_menu(page, "[href='#/saved']")
    arrive(page, "saved")
    # The game that was opened and never played in is not listed.
    expect(page.locator("#content .saves li")).to_have_count(2)
    use(page, ".saves [data-saved=delete]")
    expect(page.locator("#content .saves li")).to_have_count(1)
    expect(page.locator("#notice-deleted .primary")).to_be_focused()
    inspect(page, "#notice-deleted .primary")
    reach(page, ".trash [data-saved=restore]")
    from_menu(page, "[href='#/']")
    arrive(page, "home")
    inspect(page, "#screen")


def walk_the_puzzles(page):
    use(page, "#home [href='#/daily']")
    arrive(page, "puzzle")
    inspect(page, "#table *")
    use(page, ".brief [popovertarget=about]")
    inspect(page, ".brief [popovertarget=about]")
    close_drawer(page, ".brief [popovertarget=about]")
    from_menu(page, "[href='#/puzzles']")
    arrive(page, "puzzles")
    inspect(page, "#screen")
    use(page, "#catalogue-convoi .tile")
    arrive(page, "puzzle")
    while use(page, "#choices [data-action]") != "over":
        pass
    expect(page.locator(".ending.won")).to_have_count(0)
    inspect(page, ".ending [data-command=retry]")
    reach(page, ".ending [data-command=retry]")
    page.keyboard.press("Enter")
    while settle(page) != "over":
        for key in ("h", "Enter", "Enter"):
            settle(page)
            page.keyboard.press(key)
    inspect(page, ".ending.won .primary")
    use(page, "[data-command=share-result]")
    expect(page.locator(".qr")).to_be_visible()
    inspect(page, "#share-copy")
    close_drawer(page, "[data-command=share-result]")


def walk_a_guided_game(page):
    use(page, ".brand")
    arrive(page, "home")
    use(page, "#home [href='#/example/hellrail/first-game']")
    arrive(page, "example")
    inspect(page, "#example-on")
    while not page.locator(".brief .badge").count():
        use(page, "#example-on")
    inspect(page, "#example-on")


def walk_the_box(page, folder):
    from_menu(page, "[href='#/box']")
    arrive(page, "box")
    inspect(page, "#screen")
    reach(page, "#box-files")
    drop(page, folder)
    expect(page.locator("#notice-import")).to_be_visible()
    save(put(brittany(), "routes.csv", 4, to="Carhay"), folder)
    # More than a browser lists at one go, and than a set may hold.
    for number in range(250):
        (folder / f"photo-{number}.jpg").touch()
    drop(page, folder)
    expect(page.locator(".refused")).to_contain_text("Carhay", timeout=60_000)
    inspect(page, "#verdict")
    drop(page, save(brittany(), folder))
    expect(page.locator("#digest")).to_have_text(check(brittany()).own_set.digest, timeout=60_000)
    inspect(page, "#verdict")
    use(page, "#start")
    assert arrive(page, "play") == "ready"


@both_devices
def test_every_screen_works_by_keyboard_and_passes_axe(new_context, site, problems, tmp_path, device, lang):
    problems.expect("TypeError: 'int' object is not iterable")
    page = new_context(**device, service_workers="block").new_page()
    visit(page, f"{site.url}#/?pace=0&lang={lang}")
    expect(page.locator(".billboard .primary").first).to_be_in_viewport(ratio=1)
    walk_a_game(page)
    walk_an_error(page)
    walk_a_hand_over(page)
    walk_a_finished_game(page)
    walk_the_puzzles(page)
    walk_a_guided_game(page)
    walk_the_box(page, tmp_path)


@both_devices
def test_the_rules_pages_pass_axe(new_context, site, device, lang):
    page = new_context(**device, service_workers="block").new_page()
    for game_id in rotonde.GAMES:
        page.goto(f"{site.url}rules/{game_id}/{'fr.html' if lang == 'fr' else ''}")
        first_section = page.locator("nav a").first
        reach(page, "nav a")
        page.keyboard.press("Enter")
        expect(page.locator(first_section.get_attribute("href"))).to_be_in_viewport()
        check_both_looks(page)


def test_what_lies_over_the_table_neither_plays_nor_outstays_it(new_context, site):
    page = new_context(**ONLINE | PHONE).new_page()
    visit(page, f"{site.url}#/play/convoi?seed=7&seats=human,human&pace=0")
    click(page, "#choices [data-action]")
    before, box = page.inner_text("#table"), page.locator("#table [data-action]").last.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.tap(MENU)
    page.keyboard.press("u")
    page.touchscreen.tap(*spot)
    expect(page.locator("#menu")).to_be_hidden()
    assert (settle(page), page.inner_text("#table")) == ("ready", before)
    page.touchscreen.tap(*spot)
    settle(page)
    assert page.inner_text("#table") != before

    page.tap(".log-tool")
    expect(page.locator("#log li").first).to_be_visible()
    page.goto(f"{site.url}#/daily")
    arrive(page, "puzzle")
    expect(page.locator(".log")).to_be_hidden()
