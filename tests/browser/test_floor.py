"""The oldest browsers that play, those that are older still, and those that darken pages by force."""

import re

import pytest
from playwright.sync_api import expect

from browser import floor
from browser.player import DESKTOP, GAME, ONLINE, PHONE, click, log, settle, visit
from browser.probe import open_cached, wait_for_news
from rotonde.core.files import DATA
from rotonde.core.messages import LANGUAGES
from rotonde.site.styles import FLOOR
from rotonde.ui.words import Words

LAND = {"light": "rgb(243, 230, 196)", "dark": "rgb(49, 60, 75)"}
#: Newer than the floor, and either stood in for or only a nicety.
TOLERATED = {"page", "popover-open", "text-wrap", "scrollbar-width", "overflow-anchor"}


def test_the_floor_is_stated_as_it_is_built():
    versions = {".".join(map(str, version)).removesuffix(".0") for version in FLOOR.values()}
    said = [Words(lang)("shell.failed_browser") for lang in LANGUAGES]
    for text in (*said, (DATA / "docs/site.md").read_text("utf-8")):
        assert versions <= set(re.findall(r"\d+(?:\.\d+)?", text))


def test_the_style_sheets_need_nothing_newer_than_the_floor(site_folder):
    css = "".join(path.read_text("utf-8") for path in site_folder.rglob("*.css"))
    known = floor.compatibility()["css"]
    selectors = " ".join(re.findall(r"[{};]([^{};]*)(?={)", css))
    used = [(name, known["selectors"].get(name, {})) for name in re.findall(r":([a-z-]+)", selectors)]
    used += [(name, known["at-rules"][name]) for name in re.findall(r"@([a-z-]+)", css)]
    for name in re.findall(r"([a-z-]+)\(", css):
        used += [(name, group.get(name, {})) for group in (known["types"], known["types"]["color"])]
    used += [(name, known["properties"].get(name, {})) for name in re.findall(r"[{;]([a-z-]+):", css)]
    assert {name for name, feature in used if floor.is_too_new(feature)} == TOLERATED
    assert "&" not in css


def test_a_game_its_menu_and_its_drawers_work_at_the_floor(new_context, site):
    context = new_context(**PHONE, service_workers="block", color_scheme="dark")
    floor.age(context, site)
    floor.age_styles(site)
    page = context.new_page()
    visit(page, site.url + GAME)
    assert (
        page.workers[0].evaluate("[typeof Promise.withResolvers, typeof Response.json]") == ["undefined"] * 2
    )
    land, menu = page.locator(".stage .land").first, page.locator("#menu")
    expect(land).to_have_css("fill", LAND["dark"])
    expect(menu).to_be_hidden()
    assert page.locator(".stage").bounding_box()["height"] > 300
    opening = log(page)
    page.locator(".stage [data-action], .stage [data-inspect]").first.tap()
    settle(page)
    click(page, "[data-command=hint]")
    click(page, "[data-command=play-hint]")
    assert log(page) != opening

    page.tap("[popovertarget=menu]")
    expect(menu).to_have_css("display", "grid")
    page.check("[name=theme][value=light]")
    expect(land).to_have_css("fill", LAND["light"])
    click(page, "[data-command=describe]")
    expect(page.locator("#described")).to_be_visible()
    expect(menu).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator("#described")).to_be_hidden()

    page.tap("[popovertarget=menu]")
    click(page, "[data-command=embed]")
    expect(page.locator("#embed")).to_have_css("display", "grid")
    with page.expect_download() as download:
        page.tap("#embed-svg")
    assert f'fill="{LAND["light"]}"' in download.value.path().read_text("utf-8")
    page.tap("#embed-close")
    expect(page.locator("#embed")).to_have_count(0)


def test_an_update_arrives_at_the_floor(page, host, probe_versions):
    floor.age(page.context, host)
    open_cached(page, host.url)
    host.deploy(probe_versions["new"])
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_news(page, "update")
    with page.expect_event("load"):
        page.evaluate("probe.apply()")
    assert page.evaluate("probe.version") == "new"
    assert page.evaluate("caches.match('.readers').then(Boolean)")


@pytest.mark.parametrize(
    "removal",
    [
        "delete globalThis.DecompressionStream",
        "{ const { supports } = CSS; CSS.supports = (asked) => !asked.includes(':has') && supports(asked) }",
    ],
    ids=["Safari 16.3", "Firefox 120"],
)
def test_an_older_browser_is_refused_before_the_download_and_can_read_the_rules(new_context, site, removal):
    page = new_context(**DESKTOP, locale="fr").new_page()
    page.add_init_script(removal)
    assert visit(page, site.url + GAME) == "error"
    expect(page.get_by_text("Il faut au moins Safari")).to_be_visible()
    assert [path for path in site.downloads() if re.match("assets/(?!static)", path)] == []
    page.goto(f"{site.url}rules/convoi/fr.html")
    assert page.locator("#stopped").count() == 0


def test_the_element_tells_an_older_browser_so(new_context, site):
    page = new_context(**ONLINE).new_page()
    page.add_init_script("delete Document.prototype.adoptedStyleSheets; window.CSSStyleSheet = null")
    page.goto(f"{site.url}rules/convoi/")
    expect(page.locator("rotonde-board").first.get_by_role("alert")).to_contain_text("Safari or iOS 16.4")


@pytest.mark.parametrize(("theme", "device"), [("light", "dark"), ("dark", "light")])
def test_diagrams_take_the_look_and_print_light_as_figures_always_are(new_context, site, theme, device):
    floor.age_styles(site)
    page = new_context(**ONLINE, color_scheme=device).new_page()
    page.goto(f"{site.url}rules/convoi/?theme={theme}")
    diagram = page.locator("figure:not(.example) .land").first
    expect(diagram).to_have_css("fill", LAND[theme])
    expect(page.locator("rotonde-board .land").first).to_have_css("fill", LAND["light"])
    page.emulate_media(media="print")
    expect(diagram).to_have_css("fill", LAND["light"])


def test_a_forced_dark_mode_leaves_the_pieces_their_colours(new_context, site):
    # Chrome forces it on a device that prefers dark. On any other, it lets no page opt out.
    page = new_context(**ONLINE, color_scheme="dark").new_page()
    page.goto(f"{site.url}rules/france/?theme=light")
    page.locator("rotonde-board .land").first.wait_for()
    figures = [page.locator(figure).first for figure in ("figure:not(.example) > svg", "rotonde-board")]
    before = [figure.screenshot() for figure in figures]
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert [figure.screenshot() == shot for figure, shot in zip(figures, before, strict=True)] == [True, True]
