"""An update arrives whole or not at all, and never mixes versions."""

import threading

import pytest
from playwright.sync_api import Page

from browser import harness
from browser.harness import wait_until, wait_until_offline_ready
from browser.probe import evaluate, open_cached, start, visit, wait_for_news

CHECK = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((resolve) => { worker.onstatechange = resolve });
    return worker.state;
}"""


def look_for_update(page: Page) -> str:
    """Returns the new service worker's state, once it has succeeded or failed."""
    return page.evaluate(CHECK)


def apply_update(page: Page) -> None:
    wait_for_news(page, "update")
    with page.expect_event("load"):
        page.evaluate("probe.apply()")


def versions(page: Page) -> tuple[str, str]:
    """Of the page's scripts, and of the engine in a newly started worker."""
    assert start(page) is None
    return page.evaluate("probe.version"), evaluate(page, "VERSION")


def test_an_update_fetches_only_what_changed_and_waits_to_be_applied(page, host, probe_versions):
    visit(page, host.url)
    host.deploy(probe_versions["new"])
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.log.clear()
    page.reload()
    page.evaluate("probe.keepOffline()")
    wait_for_news(page, "update")
    fetched = {path.rpartition("/")[2] for path in host.downloads()}
    assert fetched == {"sw.js", "index.html", "fr.html", "main.js", "rotonde-0.1.0-py3-none-any.whl.xz"}
    assert versions(page) == ("old", "old")

    host.down = True
    apply_update(page)
    assert versions(page) == ("new", "new")


@pytest.mark.slow
def test_a_tab_keeps_its_version_after_another_applies_the_update(page, context, host, probe_versions):
    visit(page, host.url)
    evaluate(page, "None", after="game = 'under way'")
    other = context.new_page()
    open_cached(other, host.url)
    host.deploy(probe_versions["new"])
    look_for_update(other)
    apply_update(other)
    other.evaluate("probe.keepOffline()")
    wait_until_offline_ready(other)

    host.down = True
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert evaluate(page, "game") == "under way"
    assert versions(page) == ("old", "old")
    assert other.evaluate("probe.version") == "new"
    assert len(page.evaluate("caches.keys()")) == 2

    # Once nothing reads the old version, it goes.
    apply_update(page)
    assert page.evaluate("probe.version") == "new"
    wait_until(page, lambda: open_cached(page, host.url) or len(page.evaluate("caches.keys()")) == 1)


@pytest.mark.parametrize("fault", [harness.not_found, harness.cut, harness.corrupt])
@pytest.mark.slow
def test_an_incomplete_update_is_not_offered(page, host, probe_versions, fault):
    open_cached(page, host.url)
    host.faults["*/rotonde-*.whl.xz"] = fault
    host.deploy(probe_versions["new"])
    assert look_for_update(page) == "redundant"
    assert page.evaluate("probe.news") == ["ready"]
    assert "old" in page.evaluate(
        "fetch(document.querySelector('[src$=\"main.js\"]').src).then((r) => r.text())"
    )

    host.faults.clear()
    assert look_for_update(page) == "installed"
    apply_update(page)
    assert page.evaluate("probe.version") == "new"


@pytest.mark.slow
def test_a_stale_http_cache_does_not_leak_into_an_update(page, host, probe_versions):
    host.headers["Cache-Control"] = "max-age=600"
    open_cached(page, host.url)
    host.deploy(probe_versions["new"])
    look_for_update(page)
    apply_update(page)
    assert versions(page) == ("new", "new")


@pytest.mark.slow
def test_a_deploy_in_the_middle_of_a_first_download_fails_cleanly(page, host, probe_versions, problems):
    problems.expect("404")
    release = threading.Event()
    host.faults["*/rotonde-*.whl.xz"] = harness.held_until(release)
    page.goto(host.url)
    page.evaluate("() => { window.starting = probe.start() }")
    host.deploy(probe_versions["new"])
    release.set()
    assert page.evaluate("window.starting")["reason"] == "outdated"
    page.reload()
    assert versions(page) == ("new", "new")


@pytest.mark.slow
def test_a_deploy_before_a_first_visit_is_cached_leaves_its_tab_whole(page, host, probe_versions):
    page.goto(host.url)
    assert start(page) is None
    host.deploy(probe_versions["new"])
    page.evaluate("probe.keepOffline()")
    wait_for_news(page, "update")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert versions(page) == ("old", "old")
    apply_update(page)
    assert page.evaluate("probe.version") == "new"


@pytest.mark.slow
def test_a_forced_reload_onto_a_new_version_is_not_offered_the_old_one(page, host, probe_versions):
    open_cached(page, host.url)
    host.deploy(probe_versions["new"])
    with page.expect_event("load"):
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    assert page.evaluate("probe.version") == "new"
    page.evaluate("probe.keepOffline()")
    # The new version takes over unasked, and then the old one's cache is marked as replaced.
    wait_until(page, lambda: page.evaluate("caches.match('.readers').then(Boolean)"))
    wait_until_offline_ready(page)
    assert page.evaluate("probe.news") == ["ready"]


@pytest.mark.slow
def test_copies_under_one_origin_leave_each_other_alone(page, context, host, probe_versions):
    nested = f"{host.url}preview/"
    host.folders[f"{host.path}preview/"] = probe_versions["old"]
    open_cached(page, host.url)
    open_cached(page, nested)
    open_cached(page, host.url)
    host.deploy(probe_versions["new"])
    look_for_update(page)
    apply_update(page)
    wait_until(page, lambda: open_cached(page, host.url) or len(page.evaluate("caches.keys()")) == 2)

    host.down = True
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(nested)
    assert versions(page) == ("old", "old")
