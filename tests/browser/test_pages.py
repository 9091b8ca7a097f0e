"""The shell and the static pages: loading, languages, layout and accessibility."""

import threading

import pytest
from playwright.sync_api import expect

import rotonde
from browser.harness import Host, held_until, not_found, wait_until, wait_until_offline_ready
from browser.player import (
    DESKTOP,
    GAME,
    ONLINE,
    PHONE,
    arrive,
    check_screen,
    click,
    log,
    overlapping_names,
    play_on,
    settle,
    visit,
)
from rotonde.core.files import DATA
from rotonde.site.archive import read_folder
from rotonde.site.assemble import assemble_from
from rotonde.site.build import write_site
from rotonde.site.pages import render_pages
from rotonde.site.wheels import engine_files


def test_the_page_is_readable_and_shows_progress_while_python_loads(new_context, site):
    release = threading.Event()
    site.faults["*.wasm.xz"] = held_until(release)
    page = new_context(**ONLINE).new_page()
    page.goto(site.url)
    expect(page.get_by_role("heading", name="Convoi Express")).to_be_visible()
    wait_until(page, lambda: page.locator("progress").evaluate("bar => bar.value") > 0)
    assert page.locator("progress").evaluate("bar => bar.value") < 0.8
    assert page.get_attribute("body", "data-state") == "loading"
    release.set()
    assert settle(page) == "ready"
    expect(page.locator("progress")).to_be_hidden()


def test_a_failed_load_is_explained_and_can_be_retried(new_context, site, problems):
    problems.expect("404")
    site.faults["*.wasm.xz"] = not_found
    page = new_context(**ONLINE).new_page()
    assert visit(page, site.url + GAME) == "error"
    expect(page.locator("#notices")).to_contain_text("missing or damaged on the site’s host")
    site.faults.clear()
    page.get_by_role("button", name="Try again").click()
    assert arrive(page, "play") == "ready"


@pytest.mark.slow
def test_an_update_waits_until_the_player_leaves_the_table(new_context, site_folder, tmp_path):
    static = read_folder(DATA / "static")
    static["css/base.css"] += b"h1 { font-style: italic; }"
    write_site(assemble_from(static, engine_files(), render_pages), tmp_path)
    host = Host(site_folder)
    try:
        page = new_context(**DESKTOP).new_page()
        visit(page, host.url + GAME)
        wait_until_offline_ready(page)
        host.deploy(tmp_path)
        page.evaluate("dispatchEvent(new Event('online'))")
        page.wait_for_selector("#notice-update", state="attached")
        expect(page.locator("#notice-update")).to_be_hidden()
        play_on(page, 2)
        before = log(page)
        page.get_by_role("link", name="Rotonde").click()
        page.get_by_role("button", name="Update").click()
        expect(page.locator("#home h1")).to_have_css("font-style", "italic", timeout=60_000)
        page.get_by_role("link", name="Resume").first.click()
        arrive(page, "play")
        assert log(page) == before
    finally:
        host.close()


def test_the_home_page_and_the_rules_read_without_javascript(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site.url)
    page.locator(".game-convoi").get_by_role("link", name="Rules").click()
    expect(page.locator("figure:not(.example)")).to_have_count(7)
    page.get_by_role("link", name="Français").click()
    expect(page.locator("h2#clock")).to_have_text("L’horloge")


def test_every_rules_page_fits_a_phone(new_context, site):
    page = new_context(**PHONE, java_script_enabled=False).new_page()
    for address in (f"rules/{game_id}/{name}" for game_id in rotonde.GAMES for name in ("", "fr.html")):
        page.goto(site.url + address)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"], address


@pytest.mark.slow
def test_language_and_look_follow_the_address_then_the_menu(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}{GAME}&lang=fr&theme=dark")
    expect(page.locator("#status")).to_contain_text("Joueur 1")
    expect(page.locator("html")).to_have_css("color-scheme", "dark only")
    with page.expect_popup() as rules:
        page.get_by_role("link", name="Règles").click()
    expect(rules.value.locator("h1")).to_contain_text("les règles")
    rules.value.close()
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("English").check()
    expect(page.locator("#status")).to_contain_text("Player 1")
    page.reload()
    settle(page)
    expect(page.locator("#status")).to_contain_text("Player 1")
    page.goto(f"{site.url}rules/convoi/?lang=fr#clock")
    expect(page.locator("h2:target")).to_have_text("L’horloge")


@pytest.mark.slow
def test_no_name_on_a_map_overlaps_another_or_hides_the_track(new_context, site):
    page = new_context(**ONLINE).new_page()
    for board, name in (("europe", "Berlin"), ("america", "Denver")):
        for lang in ("en", "fr"):
            page.goto(f"{site.url}{GAME}&board={board}&goods=10&lang={lang}")
            page.wait_for_url("**save=*")
            settle(page)
            expect(page.locator(".name", has_text=name)).to_be_visible()
            marks = ".plate, .city, .port, .start path, .signal use, .cube-row"
            assert overlapping_names(page.locator(".zoomed"), marks, ".backdrop .line", reach=5.3) == []


@pytest.mark.parametrize(
    ("device", "theme", "lang"),
    [(DESKTOP, "light", "en"), pytest.param(PHONE, "dark", "fr", marks=pytest.mark.slow)],
)
def test_every_screen_fits_and_passes_axe(new_context, site, device, theme, lang):
    page = new_context(**device, service_workers="block").new_page()

    visit(
        page, f"{site.url}#/play/convoi?seed=7&seats=human,human,human,human&pace=0&lang={lang}&theme={theme}"
    )
    for selector in ("#chip-black1", "#at-lyon", "[data-command=undo]"):
        click(page, selector)
        for part in (".stage", "#hand", "#supply", "#status"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        check_screen(page)
    for address, screen in (
        ("#/setup/convoi", "setup"),
        ("#/play/convoi?seed=1&seats=random,random&removed=16", "play"),
        ("#/saved", "saved"),
        ("#/", "home"),
        ("#/oops", "error"),
    ):
        page.goto(site.url + address)
        arrive(page, screen)
        check_screen(page)
    page.goto(f"{site.url}rules/convoi/{'fr.html' if lang == 'fr' else ''}")
    check_screen(page)
