"""What the device keeps: through a lost connection, a deletion, a wipe, and a backup."""

import json

import pytest
from playwright.sync_api import expect

from browser.player import (
    GAME,
    ONLINE,
    arrive,
    check_screen,
    click,
    double_press,
    downloaded,
    exported,
    log,
    play_on,
    settle,
    visit,
)

#: Lets a test close the page's connections, refuse new ones, and count requests for persistence.
WATCH = """(() => {
  const { open } = IDBFactory.prototype;
  const watch = (globalThis.watch = { databases: [], persists: 0, isBroken: Boolean(sessionStorage.broken) });
  IDBFactory.prototype.open = function (...given) {
    if (watch.isBroken) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    const request = open.apply(this, given);
    request.addEventListener("success", () => watch.databases.push(request.result));
    return request;
  };
  watch.close = () => watch.databases.forEach((database) => database.close());
  StorageManager.prototype.persist = async () => !(watch.persists += 1);
})()"""
ENTRIES = """(added) => new Promise((done) => {
  indexedDB.open("rotonde").onsuccess = ({ target }) => {
    const store = target.result.transaction("games", "readwrite").objectStore("games");
    for (const [key, value] of Object.entries(added)) store.put(value, key);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    const pairs = () => keys.result.map((key, n) => [key, values.result[n]]);
    store.transaction.oncomplete = () => done(Object.fromEntries(pairs()));
  };
})"""


@pytest.fixture
def device(new_context):
    def make(**options):
        context = new_context(**ONLINE | options)
        context.add_init_script(f"if (location.hostname) {WATCH}")
        return context.new_page()

    return make


@pytest.fixture
def page(device):
    return device()


def entries(page, added=None):
    return page.evaluate(ENTRIES, added or {})


def go(page, address, screen):
    page.evaluate(
        "(address) => { document.body.dataset.state = 'loading'; location.hash = address }", address
    )
    return arrive(page, screen)


def rows(page):
    go(page, "#/saved", "saved")
    return page.locator("#content .saves li")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def upload(page, content):
    page.set_input_files(
        "#import", {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    )
    told = page.locator("#notice-import p").text_content()
    page.locator("#notice-import").get_by_label("Dismiss").click()
    return told


@pytest.mark.slow
def test_a_closed_database_is_opened_again_and_a_failed_read_is_no_absent_save(page, site):
    visit(page, site.url + GAME)
    play_on(page)
    page.evaluate("watch.close()")
    play_on(page)
    expect(page.locator(".notice.alarm")).to_have_count(0)

    page.evaluate("watch.isBroken = true, watch.close()")
    play_on(page)
    expect(page.locator("#notice-unstored")).to_contain_text("storage does not answer")
    # No later move is needed to store it.
    page.evaluate("watch.isBroken = false, document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#notice-unstored")).to_have_count(0)
    played, address = log(page), page.url

    page.evaluate("sessionStorage.broken = 'yes'")
    page.reload()
    assert settle(page) == "error"
    expect(page.get_by_role("alert")).to_contain_text("could not be read")
    assert page.url == address
    expect(rows(page)).to_have_count(0)
    expect(page.locator("#content")).to_contain_text("could not be read")
    expect(page.locator("#content")).not_to_contain_text("No saved games")
    page.go_back()
    arrive(page, "error")
    page.evaluate("watch.isBroken = false")
    button(page, "Try again").click()
    arrive(page, "play")
    assert log(page) == played


@pytest.mark.slow
def test_untouched_games_are_not_listed_and_the_first_real_save_asks_to_persist(device, site):
    page = device(viewport={"width": 1280, "height": 720})
    visit(page, site.url)
    for game_id in ("convoi", "france", "express"):
        go(page, f"#/play/{game_id}?pace=0", "play")
        go(page, "#/", "home")
    expect(page.locator("#resume")).to_be_empty()
    assert page.evaluate("watch.persists") == 0

    go(page, GAME, "play")
    play_on(page, 2)
    assert page.evaluate("watch.persists") == 1
    notice = page.locator("#notice-persist")
    expect(notice).to_contain_text("may erase")
    above, table = notice.bounding_box(), page.locator("#table").bounding_box()
    assert above["y"] + above["height"] <= table["y"] + 1
    assert table["y"] + table["height"] <= 721
    assert len(downloaded(page, "#notice-persist .primary")["entries"]) == 2
    button(page, "Install").click()
    expect(page.locator("#install")).to_contain_text("Add to Home Screen")
    check_screen(page)

    page.reload()
    settle(page)
    play_on(page)
    expect(rows(page)).to_have_count(1)
    expect(notice).to_have_count(0)


@pytest.mark.slow
def test_a_wipe_a_deletion_and_a_fork_are_each_named_and_stay_with_their_game(page, site):
    visit(page, site.url + GAME)
    play_on(page)
    wipe = {"origin": site.origin, "storageTypes": "all"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
    play_on(page)
    expect(page.locator("#notice-forked")).to_contain_text("data was cleared")

    other = page.context.new_page()
    visit(other, f"{site.url}#/saved")
    button(other, "Delete").click()
    expect(other.locator("#notice-deleted")).to_be_visible()
    assert visit(other, page.url) == "error"
    expect(other.get_by_role("alert")).to_contain_text("was deleted")
    play_on(page)
    expect(page.locator("#notice-forked")).to_contain_text("deleted in another tab")

    visit(other, page.url)
    play_on(other)
    play_on(page)
    expect(page.locator("#notice-forked")).to_contain_text("played in another tab")
    go(page, "#/play/france", "play")
    expect(page.locator("#notice-forked")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["game", "set"])
def test_a_double_click_deletes_one_row_which_can_be_brought_back(page, site, kind):
    visit(page, site.url + GAME)
    play_on(page)
    stored = entries(page)
    about, record = (value for key, value in stored.items() if key.startswith(("about:", "record:")))
    for n in range(3):
        kept = {"id": f"d{n}", "game": "convoi", "files": {}, "updated": n}
        entries(page, {f"about:g{n}": about, f"record:g{n}": record, f"set:d{n}": kept})
    go(page, *(("#/saved", "saved") if kind == "game" else ("#/box/convoi", "box")))
    listed, count, before = page.locator("#content .saves li"), 3 + (kind == "game"), entries(page)

    def is_whole():
        expect(listed).to_have_count(count)
        expect(page.locator(".trash")).to_have_count(0)
        now = entries(page)
        return all(
            (key.startswith(("about:", "set:")) and key in now) or now[key] == before[key] for key in before
        )

    double_press(page, button(page, "Delete"), between=lambda: page.wait_for_selector("#notice-deleted"))
    expect(listed).to_have_count(count - 1)
    button(page, "Undo").click()
    assert is_whole()

    button(page, "Delete").first.click()
    button(page, "Erase now").click()
    expect(page.locator(".trash")).to_have_count(0)
    assert not any(key.startswith("trash:") for key in entries(page))
    button(page, "Undo").click()
    expect(page.locator(".trash li")).to_have_count(1)
    page.reload()
    button(page, "Bring back").click()
    assert is_whole()


@pytest.mark.slow
def test_a_deleted_game_outlives_the_deletion_of_an_earlier_copy_of_it(page, site):
    visit(page, site.url + GAME)
    play_on(page)
    address = page.url[page.url.index("#") :]
    rows(page)
    backup = json.dumps(downloaded(page, "#content [data-saved=backup]")).encode()
    go(page, address, "play")
    play_on(page, 2)
    latest = exported(page)["moves"]
    listed = rows(page)
    for is_restored in (False, True):
        if is_restored:
            upload(page, backup)
        button(page, "Delete").click()
        expect(listed).to_have_count(0)
    kept = [json.loads(value)["moves"] for key, value in entries(page).items() if "trash:record:" in key]
    assert (len(kept), latest in kept) == (2, True)


@pytest.mark.slow
def test_a_write_that_is_refused_at_its_request_is_named_by_its_own_error(page, site):
    """Chromium reports a full disk as a transaction ends, and other browsers on the request."""
    visit(page, site.url + GAME)
    play_on(page)
    page.evaluate("""() => {
      const full = new DOMException("No room", "QuotaExceededError");
      const { get } = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, "error");
      Object.defineProperty(IDBTransaction.prototype, "error", { get() { return get.call(this) && full; } });
      IDBObjectStore.prototype.put = IDBObjectStore.prototype.add;
    }""")
    play_on(page)
    expect(page.locator("#notice-unstored")).to_contain_text("storage is full")


def test_a_backup_restores_everything_and_overwrites_nothing(device, site):
    first, second = device(), device()
    visit(first, site.url + GAME)
    play_on(first, 3)
    address, early = first.url, exported(first)["moves"]
    kept = {"id": "d", "game": "convoi", "files": {"set.csv": "é"}, "updated": 1}
    extras = {"progress:guided:convoi": True, "progress:try:a": {"tries": 2}, "set:d": kept, "later:x": [1]}
    entries(first, extras)
    rows(first)
    old = json.dumps(downloaded(first, "#content [data-saved=backup]"), indent=1)

    visit(second, f"{site.url}#/saved?pace=0")
    entries(second, {"progress:try:a": {"tries": 5}})
    assert "Games: 1. Sets: 1." in upload(second, old.encode("utf-16"))
    assert extras | {"progress:try:a": {"tries": 5}} == {key: entries(second)[key] for key in extras}
    assert "already has all" in upload(second, old.encode("utf-8-sig"))

    # Each device plays on in its own way.
    for page in (first, second):
        go(page, address[address.index("#") :], "play")
        assert exported(page)["moves"] == early
        if page is first:
            click(page, "#at-lyon")
        play_on(page)
    ways = [exported(page)["moves"] for page in (first, second)]
    assert ways[0][: len(ways[1])] != ways[1][: len(ways[0])]
    rows(first)
    new = json.dumps(downloaded(first, "#content [data-saved=backup]")).encode()
    listed = rows(second)
    assert "already has all" in upload(second, old.encode())
    assert "both are kept" in upload(second, new)
    assert "already has all" in upload(second, new)
    expect(listed).to_have_count(2)
    before = entries(second)
    records = [json.loads(value)["moves"] for key, value in before.items() if key.startswith("record:")]
    assert sorted(records) == sorted(ways)

    data, deep = json.loads(new), json.loads("[" * 30 + "]" * 30)
    for content, says in (
        (new[:-40], "damaged or cut short"),
        (json.dumps(data | {"version": 2}).encode(), "newer version"),
        (json.dumps(data | {"entries": {"set:fine": 1, "no kind": 1}}).encode(), "damaged"),
        (json.dumps(data | {"entries": {"set:deep": deep}}).encode(), "more than 20 levels"),
    ):
        assert says in upload(second, content)
    assert entries(second) == before


@pytest.mark.slow
def test_progress_that_could_not_be_read_is_not_overwritten(page, site):
    address = site.url + "#/example/convoi/first-game?pace=0"
    visit(page, address)
    place = {"progress:example:convoi/first-game": {"step": 3, "moves": []}}
    entries(page, place)
    page.evaluate("sessionStorage.broken = 'yes'")
    page.reload()
    settle(page)
    expect(page.locator("#notice-unread")).to_contain_text("progress could not be read")
    page.evaluate("watch.isBroken = false")
    click(page, "#brief .primary")
    assert entries(page) == place
