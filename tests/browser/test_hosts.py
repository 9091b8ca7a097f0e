"""The site on the usual hosts, across their deploys, and on hosts that are set up wrongly."""

import shutil

import pytest
from playwright.sync_api import expect

from browser import harness, hosts
from browser.harness import PATIENCE, Host, wait_until, wait_until_offline_ready
from browser.player import GAME, ONLINE, arrive, log, play_on, visit
from browser.probe import open_cached, start, wait_for_news
from rotonde.site import chromium

on_each_host = pytest.mark.parametrize("habits", hosts.ALL, ids=lambda habits: habits.name)


@pytest.fixture
def publish():
    """Puts a folder on a stand-in for a host."""
    started = []

    def make(folder, habits):
        started.append(Host(folder, habits.path))
        started[-1].faults["*"] = habits
        return started[-1]

    yield make
    for host in started:
        host.close()


@on_each_host
def test_pages_open_offline_at_each_of_their_addresses_and_update(page, publish, probe_versions, habits):
    host = publish(probe_versions["old"], habits)
    open_cached(page, host.url)
    host.deploy(probe_versions["new"])
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_news(page, "update")

    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with page.expect_event("load"):
        page.evaluate("probe.apply()")
    assert page.evaluate("probe.version") == "new"
    page.get_by_role("link").click()
    expect(page.locator("body")).to_have_text("règles")
    for address in ("fr", "fr.html?theme=dark", "fr/"):
        page.goto(f"{host.url}rules/convoi/{address}")
        assert page.inner_text("body") == "règles"
    assert page.url == f"{host.url}rules/convoi/fr"


def test_an_emptied_cache_after_a_deploy_gives_the_new_version(page, publish, probe_versions):
    """On the host that redirects `index.html`."""
    host = publish(probe_versions["old"], hosts.CLOUDFLARE)
    open_cached(page, host.url)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.deploy(probe_versions["new"])
    page.reload()
    assert page.evaluate("probe.version") == "new"


@pytest.mark.slow
@pytest.mark.parametrize(
    "habits",
    [
        hosts.NETLIFY,
        hosts.GITHUB,
        hosts.CLOUDFLARE,
    ],
    ids=lambda habits: habits.name,
)
def test_a_rules_page_alone_is_enough_to_read_and_play_offline_after_a_restart(
    playwright, problems, publish, site_folder, tmp_path, habits
):
    def launch():
        executable = chromium.executable() or playwright.chromium.executable_path
        context = playwright.chromium.launch_persistent_context(
            tmp_path, executable_path=executable, args=chromium.QUIET
        )
        context.set_default_timeout(PATIENCE)
        problems.watch(context)
        return context

    host = publish(site_folder, habits)
    with launch() as context:
        page = context.new_page()
        page.goto(f"{host.url}rules/france/fr.html")
        wait_until_offline_ready(page)
        address = page.url
        context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True
    with launch() as context:
        page = context.new_page()
        page.goto(address)
        assert "les règles" in page.text_content("h1")
        page.get_by_role("link", name="English").click()
        expect(page.locator("h1")).to_contain_text("the rules")
        assert visit(page, host.url + GAME) == "ready"
        opening = log(page)
        play_on(page, 2)
        assert log(page) != opening


@pytest.mark.parametrize("address", ["", "rules/convoi/"])
def test_a_page_that_was_cached_before_a_deploy_fetches_itself_again(
    new_context, problems, publish, site_folder, redeployed_folder, address
):
    problems.expect("404", "MIME type")
    host = publish(site_folder, hosts.GITHUB)
    page = new_context(**ONLINE).new_page()
    page.goto(f"{host.url}notices.txt")
    page.evaluate("(url) => fetch(url).then((response) => response.text())", host.url + address)
    host.deploy(redeployed_folder)
    host.log.clear()
    page.goto(host.url + address, wait_until="commit")
    page.wait_for_selector('link[href*="static-000000000000"]', state="attached")
    expect(page.locator(".masthead")).to_have_css("display", "flex", timeout=PATIENCE)
    assert 404 in dict(host.log).values()
    assert page.locator("#stopped").count() == 0


def test_a_host_that_keeps_sending_the_old_page_is_named_after_one_reload(
    new_context, problems, site, redeployed_folder
):
    def old_page_to_the_tab(handler):
        if handler.headers["Sec-Fetch-Mode"] != "navigate":
            handler.path = "/new/"
        harness.serve_file(handler)

    problems.expect("404", "MIME type")
    site.folders["/new/"] = redeployed_folder
    site.faults |= {site.path: old_page_to_the_tab, "*/assets/*": harness.not_found}
    page = new_context(**ONLINE).new_page()
    page.goto(site.url, wait_until="commit")
    assert "missing or damaged on the site’s host" in page.inner_text("#stopped")
    assert [path for path, _ in site.log].count(site.path) == 2


def test_an_engine_that_a_deploy_removed_is_not_blamed_on_the_network(
    page, problems, publish, probe_versions, tmp_path
):
    """On a host that answers for the missing files with its home page."""
    problems.expect("MIME type")
    shutil.copytree(probe_versions["new"], tmp_path / "new", ignore=shutil.ignore_patterns("404.html"))
    host = publish(probe_versions["old"], hosts.CLOUDFLARE)
    page.goto(host.url)
    host.deploy(tmp_path / "new")
    assert start(page)["reason"] == "outdated"


@pytest.mark.slow
def test_a_tab_with_no_service_worker_is_offered_the_deploy_that_took_its_files(
    new_context, problems, publish, site_folder, redeployed_folder
):
    problems.expect("404")
    host = publish(site_folder, hosts.NETLIFY)
    page = new_context(**ONLINE).new_page()
    visit(page, host.url + GAME)
    play_on(page, 2)
    before = log(page)
    host.deploy(redeployed_folder)
    page.click("[data-command=hint]")
    with page.expect_event("load"):
        page.get_by_role("button", name="Update").click()
    assert (arrive(page, "play"), log(page)) == ("ready", before)


@pytest.mark.parametrize(
    ("pattern", "fault", "cause"),
    [
        ("*.js", harness.sent_as("text/plain"), "wrong media type"),
        ("*.css", harness.sent_as("text/plain"), "wrong media type"),
        ("*/pyodide.asm.js", harness.sent_as("text/plain"), "wrong media type"),
        ("*/js/render.js", harness.not_found, "missing or damaged"),
        ("*/js/render.js", harness.hang_up, "Check your connection"),
    ],
)
def test_a_file_that_does_not_load_is_explained(new_context, site, problems, pattern, fault, cause):
    problems.expect("MIME type", "Failed to load resource")
    site.headers["X-Content-Type-Options"] = "nosniff"
    site.faults[pattern] = fault
    page = new_context(**ONLINE).new_page()
    page.goto(site.url + GAME)
    expect(page.get_by_text(cause)).to_be_visible(timeout=PATIENCE)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.slow
def test_a_host_that_knows_neither_mjs_nor_xz_is_asked_for_the_runtime_once(page, host):
    host.faults |= dict.fromkeys(("*.mjs", "*.xz"), harness.sent_as("text/plain"))
    open_cached(page, host.url)
    host.log.clear()
    page.reload()
    assert start(page) is None
    assert [path for path, _ in host.log if "assets/" in path] == []


@on_each_host
def test_an_unknown_address_leads_home(new_context, problems, publish, probe_versions, habits):
    problems.expect("404")
    host = publish(probe_versions["old"], habits)
    page = new_context(**ONLINE).new_page()
    assert page.goto(f"{host.url}rules/chess/").status == 404
    wait_until(page, lambda: page.evaluate("document.links[0].href") == host.url)
