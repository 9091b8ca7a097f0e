"""Nothing is lost: reloads, files, two tabs, failing storage and crashed workers."""

import json

import psutil
import pytest
from playwright.sync_api import expect

from browser.harness import wait_for_state, wait_until
from browser.player import (
    GAME,
    ONLINE,
    arrive,
    click,
    downloaded,
    exported,
    log,
    play_on,
    settle,
    spoil,
    visit,
)
from rotonde.cli import main
from rotonde.site.bench.endurance import fill_storage


@pytest.fixture
def context(new_context):
    return new_context(**ONLINE)


def saved_games(page, site):
    page.goto(f"{site.url}#/saved")
    arrive(page, "saved")
    return page.locator("#content .saves li")


def test_closing_the_tab_loses_nothing(context, site):
    page = context.new_page()
    visit(page, site.url + GAME)
    play_on(page, 3)
    before = exported(page)
    page.reload()
    settle(page)
    assert exported(page) == before
    page.close()

    page = context.new_page()
    visit(page, site.url)
    page.get_by_role("link", name="Resume").first.click()
    arrive(page, "play")
    assert exported(page) == before
    expect(saved_games(page, site)).to_have_count(1)


@pytest.mark.slow
def test_a_tab_killed_in_the_middle_of_a_move_keeps_all_those_before(context, site):
    page = context.new_page()
    visit(page, site.url + GAME)
    play_on(page)
    # Before Python has answered, about when it does, and once the answer is drawn and on its way to storage.
    for moment in ("done()", "setTimeout(done, 15)", "document.addEventListener('rotonde:drawn', done)"):
        address, before = page.url, exported(page)["moves"]
        with page.expect_event("crash"):
            move = "document.querySelector('#choices [data-action]').click()"
            page.evaluate(f"new Promise((done) => {{ {move}; {moment} }}).then(() => null)")
            tabs = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
            for tab in tabs:
                if tab["type"] == "renderer":
                    psutil.Process(tab["id"]).kill()
        page = context.new_page()
        assert visit(page, address) == "ready"
        assert exported(page)["moves"][: len(before)] == before
        assert not page.text_content("#remark")
        play_on(page)
    expect(saved_games(page, site)).to_have_count(1)


@pytest.mark.slow
def test_a_game_is_exported_deleted_and_imported_and_bad_files_harm_nothing(page, site):
    visit(page, site.url + GAME)
    play_on(page, 2)
    played = log(page)
    rows = saved_games(page, site)
    record = downloaded(page, "[data-saved=export]")

    def upload(content):
        page.set_input_files(
            "#import", {"name": "game.json", "mimeType": "application/json", "buffer": content}
        )

    for content, says in (
        (json.dumps(record).encode()[:-50], "damaged"),
        (json.dumps(record | {"version": 2}).encode(), "newer version"),
        (b" " * 5_000_001, "the limit is 5 MB"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a Rotonde saved game"),
        (b"", "damaged"),
    ):
        upload(content)
        expect(page.locator("#notice-import")).to_contain_text(says)
        page.locator("#notice-import").get_by_label("Dismiss").click()
    page.goto(f"{site.url}#/replay/1.eJzz")
    assert arrive(page, "error") == "error"
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    expect(saved_games(page, site)).to_have_count(1)
    assert downloaded(page, "[data-saved=export]") == record

    page.get_by_text("Delete", exact=True).click()
    expect(rows).to_have_count(0)
    upload(json.dumps(record, indent=2).encode("utf-16"))
    arrive(page, "play")
    assert log(page) == played


@pytest.mark.slow
def test_two_tabs_on_one_game_do_not_overwrite_each_other(context, site):
    first, second = context.new_page(), context.new_page()
    visit(first, site.url + GAME)
    visit(second, first.url)
    play_on(first, 2)
    click(second, "#at-lyon")
    play_on(second)
    expect(second.locator("#notices")).to_contain_text("another tab")
    second.locator("#notice-forked").get_by_label("Dismiss").click()
    play_on(first)
    play_on(second)
    logs = [log(first), log(second)]
    assert logs[0] != logs[1]
    for page, before in zip((first, second), logs, strict=True):
        page.reload()
        settle(page)
        assert log(page) == before
    expect(saved_games(first, site)).to_have_count(2)


DENIED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}"""
#: PyScript opens a database of its own as it loads, and does not need it.
PYSCRIPT_DENIED = "^uncaught: denied$"


@pytest.mark.slow
def test_with_storage_denied_the_game_goes_on_says_so_and_offers_export(page, site, problems):
    problems.expect(PYSCRIPT_DENIED)
    page.add_init_script(DENIED)
    visit(page, site.url + GAME)
    play_on(page, 2)
    expect(page.locator("#notice-unstored")).to_contain_text("cannot be saved")
    assert downloaded(page, "#notice-unstored .primary") == exported(page)
    expect(saved_games(page, site)).to_have_count(1)


@pytest.mark.slow
def test_with_storage_full_the_game_goes_on_and_is_saved_once_there_is_room(page, site):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": site.origin, "quotaSize": 1})
    visit(page, site.url + GAME)
    play_on(page)
    expect(page.locator("#notice-unstored")).to_contain_text("storage is full")
    assert len(downloaded(page, "#notice-unstored .primary")["moves"]) > 4

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": site.origin})
    play_on(page)
    expect(page.locator("#notice-unstored")).to_have_count(0)
    before = log(page)
    page.reload()
    settle(page)
    assert log(page) == before


@pytest.mark.slow
@pytest.mark.parametrize("storage", ["", DENIED], ids=["with storage", "without"])
def test_crashed_workers_restart_from_the_record(page, site, storage, problems):
    problems.expect(PYSCRIPT_DENIED)
    page.add_init_script(storage)
    visit(page, f"{site.url}#/play/convoi?seed=7&seats=human,normal&pace=0")
    play_on(page)
    wait_until(page, lambda: len(page.workers) == 2)
    before = log(page)
    for worker in page.workers:
        worker.evaluate("setTimeout(() => self.close())")
    wait_until(page, lambda: not page.workers)
    page.click("[data-command=hint]")
    expect(page.locator("#notices")).to_contain_text("was restarted", timeout=60_000)
    assert (settle(page), log(page)) == ("ready", before)
    while sum("Mikado draws" in line for line in log(page)) < 2:
        play_on(page)


def test_an_unexpected_error_keeps_the_game_and_offers_a_report_that_reproduces_it(
    new_context, site, problems, tmp_path, capsys
):
    problems.expect("TypeError: 'int' object is not iterable")
    page = new_context(**ONLINE).new_page()
    visit(page, site.url + GAME)
    play_on(page, 2)
    before = log(page)
    page.click("[popovertarget=menu]")
    spoil(page, "describe")
    assert click(page, "[data-command=describe]") == "error"
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Error report").click()
    (tmp_path / "report").write_text(page.input_value("#report-text"), "utf-8")
    assert main(["replay", str(tmp_path / "report")]) == 1
    assert capsys.readouterr().out.endswith("TypeError: 'int' object is not iterable\n")
    page.click("#report-close")
    page.get_by_role("button", name="Try again").click()
    wait_for_state(page, "ready")
    assert log(page) == before


@pytest.mark.slow
def test_one_damaged_game_among_five_hundred_spoils_no_other(page, site):
    visit(page, site.url + GAME)
    play_on(page, 2)
    played = log(page)
    fill_storage(page, 500)
    damage = """() => new Promise((done) => {
      indexedDB.open("rotonde").onsuccess = ({ target }) => {
        const games = target.result.transaction("games", "readwrite").objectStore("games");
        games.put("{", "record:copy-1");
        games.put({ summary: 7, updated: Date.now() }, "about:copy-1").onsuccess = () => done();
      };
    })"""
    page.evaluate(damage)
    rows = saved_games(page, site)
    expect(page.locator(".leaves")).to_contain_text("Page 1 of 20")
    expect(rows.first).to_contain_text("cannot be read")
    page.goto(f"{site.url}#/play/convoi?save=copy-1")
    assert arrive(page, "error") == "error"
    page.goto(f"{site.url}#/saved?page=19")
    page.get_by_role("link", name="Older").click()
    expect(page.locator(".leaves")).to_contain_text("Page 20 of 20")
    rows.last.get_by_role("link", name="Resume").click()
    arrive(page, "play")
    assert log(page) == played
