"""What "Embed this" writes, pasted into a page on another origin."""

import base64
import re
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

import rotonde
from browser.guests import frame_in, start
from browser.player import DESKTOP, GAME, ONLINE, PHONE, arrive, check_screen, click, visit
from rotonde.lessons import file, link

SAMPLE = (Path(__file__).parents[1] / "lessons" / "sample.toml").read_text("utf-8")
TITLE = '<b>"A" & [b]*c*](x)'
LESSON = link.address(file.read(SAMPLE.replace('"L’été à Orléans"', f"'{TITLE}'").encode()))


def open_dialog(page):
    page.click("[popovertarget=menu]")
    click(page, "#menu [data-command=embed]")


def written(page):
    page.wait_for_selector("#embed-copy:enabled")
    return page.input_value("#embed-text")


def test_a_lesson_carries_its_figure_under_a_strict_policy(new_context, site, site_folder, publish):
    author = new_context(**ONLINE).new_page()
    visit(author, f"{site.url}{LESSON}?step=2")
    open_dialog(author)
    snippet = written(author)
    assert author.get_attribute("#embed-text", "data-link") == f"{site.url}{LESSON}?step=2&lang=en"
    assert len(re.search('figure="(.*?)"', snippet)[1]) < 15_000

    publish.host.headers["Content-Security-Policy"] = (
        f"default-src 'none'; img-src data:; script-src {site.origin}; frame-src {site.origin}"
    )
    page, fetched = new_context(**DESKTOP).new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(publish(snippet))
    board = page.locator("rotonde-board")
    expect(board.locator("svg text", has_text="Orléans")).to_be_visible()
    expect(board.locator(".words")).to_contain_text(f"{TITLE}Construisez la liaison blanche")
    assert (fetched[1:], page.workers) == ([f"{site.url}embed.js"], [])
    assert len(snippet) + (site_folder / "embed.js").stat().st_size < 60_000


@pytest.mark.slow
def test_a_figure_is_only_shapes_and_a_bad_one_gives_way_to_the_poster(new_context, site, publish):
    def packed(text):
        return base64.b64encode(zlib.compress(text.encode())).decode()

    svg = '<svg viewBox="0 0 9 9"><title>Mine</title>{}</svg>'
    far = f"{site.url}far.svg"
    loaded = f"""<rect width="9" height="9" onclick="ran = 1" mask="url({far}#a)"/><image href="{far}"/>
        <script>ran = 1</script><a href="{far}"></a><foreignObject><p>A</p></foreignObject><use href="#a"/>"""
    bad = ["not base 64", packed(svg)[:-9], packed("<p>Words</p>"), packed(svg.format(" " * 1_000_000))]
    tags = "".join(
        f'<rotonde-board src="{LESSON}" figure="{it}"></rotonde-board>'
        for it in (packed(svg.format(loaded)), *bad)
    )
    page = new_context(**DESKTOP).new_page()
    page.goto(publish(f'<script src="{site.url}embed.js"></script>{tags}'))
    expect(page.locator("rotonde-board .poster")).to_have_count(len(bad))
    first = page.locator("rotonde-board").first
    assert first.locator("svg").evaluate("(e) => e.innerHTML").strip() == '<rect width="9" height="9"></rect>'
    assert "far.svg" not in site.downloads()
    # It was the figure of the old address.
    first.evaluate("(board) => (board.src = '#/play/convoi')")
    expect(first.locator(".poster")).to_be_visible()


@pytest.mark.slow
def test_the_three_ways_follow_the_choices_and_keep_a_title_as_text(new_context, site, publish):
    context = new_context(**PHONE, service_workers="block", permissions=["clipboard-read", "clipboard-write"])
    page = context.new_page()
    page.set_viewport_size({"width": 390, "height": 720})
    visit(page, site.url + LESSON)
    open_dialog(page)
    page.select_option("#embed-lang", "fr")
    expect(page.locator("#embed .words")).to_contain_text("Votre destination")
    check_screen(page)
    page.select_option("#embed-theme", "dark")
    page.select_option("#embed-step", "3")
    assert f'src="{LESSON}?step=3" lang="fr" theme="dark" figure="' in written(page)
    assert page.get_attribute("html", "lang") == "en"

    page.focus("#embed-element")
    page.keyboard.press("ArrowRight")
    plain, whole = written(page), f"{site.url}{LESSON}?step=3&lang=fr&theme=dark"
    assert "Voilà" in frame_in(page.locator("#embed"), "example").inner_text("#brief")
    page.keyboard.press("ArrowRight")
    written(page)
    expect(page.locator("#embed-copy")).to_be_in_viewport(ratio=1)
    check_screen(page)
    with page.expect_download() as download:
        page.click("#embed-png")
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")
    picture = f"{site.url}static/icons/icon.svg"
    page.fill("#embed-picture", f"[img]{picture}[/img]")
    assert written(page) == (
        f'[url={whole}][img]{picture}[/img][/url]\n[url={whole}]<b>"A" & (b)*c*)(x)[/url]'
    )
    page.check("#embed-markdown")
    posts = [MarkdownIt().render(written(page))]
    page.check("#embed-html")
    posts.append(written(page))
    page.click("#embed-copy")
    expect(page.locator("#embed-copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == posts[1]
    assert page.get_attribute("#embed-text", "data-link") == whole

    read = """(text) => {
      const { body } = new DOMParser().parseFromString(text, "text/html");
      return [body.textContent.trim(), body.querySelector("a").href, body.querySelector("a img").src];
    }"""
    assert [page.evaluate(read, post) for post in posts] == [[TITLE, whole, picture]] * 2
    page.goto(publish(plain))
    assert page.get_attribute("iframe", "title") == TITLE
    assert "Voilà" in frame_in(page, "example").inner_text("#brief")


@pytest.mark.slow
def test_a_puzzle_may_follow_the_daily_one_and_a_game_keeps_its_position(new_context, site, publish):
    page, puzzle = new_context(**ONLINE).new_page(), rotonde.puzzle_links("convoi")[0]
    visit(page, site.url + puzzle)
    open_dialog(page)
    assert written(page).endswith(f'<rotonde-board src="{puzzle}" lang="en"></rotonde-board>')
    page.select_option("#embed-puzzle", "daily")
    following = written(page)
    assert following.endswith('<rotonde-board src="#/daily" lang="en"></rotonde-board>')
    page.keyboard.press("Escape")
    click(page, "#brief [data-command=share]")
    assert page.get_attribute("#share-text", "data-link") == site.url + puzzle
    page.goto(f"{site.url}#/daily")
    page.get_by_role("heading", name="Daily puzzle").wait_for()
    open_dialog(page)
    assert written(page) == following

    page.goto(site.url + GAME)
    arrive(page, "play")
    click(page, "#choices [data-action]")
    trains = page.locator(".roster button").evaluate_all("(all) => all.map((chip) => chip.title)")
    open_dialog(page)
    expect(page.locator("#embed rotonde-board text", has_text="MARSEILLE")).to_be_visible()
    with page.expect_download() as download:
        page.click("#embed-svg")
    shapes = list(ElementTree.fromstring(Path(download.value.path()).read_text("utf-8")).iter())
    assert "MARSEILLE" in [shape.text for shape in shapes]
    assert not [shape for shape in shapes if shape.tag.endswith("use") or "class" in shape.attrib]
    page.goto(publish(written(page)))
    frame = start(page.locator("rotonde-board"), "play")
    assert frame.locator(".roster button").evaluate_all("(all) => all.map((chip) => chip.title)") == trains
