"""What a player does at the real site."""

import json
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, Page

from browser.harness import wait_for_state

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
#: Without a service worker, for tests that have nothing to do with it.
ONLINE = {**DESKTOP, "service_workers": "block"}
#: Two seats for one person, and no pauses.
GAME = "#/play/convoi?seed=7&seats=human,human&pace=0"


def settle(page: Page) -> str:
    wait_for_state(page, "ready", "over", "error")
    return page.get_attribute("body", "data-state")


def arrive(page: Page, screen: str) -> str:
    page.wait_for_selector(f'body[data-screen="{screen}"]', state="attached")
    return settle(page)


def visit(page: Page, url: str) -> str:
    """Load an address afresh."""
    page.goto("about:blank")
    page.goto(url)
    return settle(page)


def click(page: Page, selector: str) -> str:
    page.locator(selector).first.click()
    return settle(page)


def play_on(page: Page, actions: int = 1) -> None:
    for _ in range(actions):
        click(page, "#choices [data-action]")


def downloaded(page: Page, selector: str) -> dict:
    with page.expect_download() as download:
        page.locator(selector).first.click()
    return json.loads(Path(download.value.path()).read_text("utf-8"))


def exported(page: Page) -> dict:
    page.click("[popovertarget=menu]")
    record = downloaded(page, "[data-command=export]")
    settle(page)
    return record


def log(page: Page) -> list[str]:
    return page.locator("#log li").all_text_contents()


def check_screen(page: Page) -> None:
    """It fits the window's width, and passes axe."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    results = Axe().run(page, options={"runOnly": tags, "resultTypes": ["violations"]})
    assert not results.violations_count, results.generate_report()


_OVERLAPS = """async (map, [marks, lines, reach]) => {
  await document.fonts.ready;
  const all = (selector) => [...map.querySelectorAll(selector)];
  const names = all(".name");
  if (!names.length || !all(marks).length || !all(lines).length) throw new Error("nothing to compare");
  // A line of text is taller than its letters.
  const ink = (name) => {
    const box = name.getBoundingClientRect();
    return new DOMRect(box.x, box.y + box.height * 0.27, box.width, box.height * 0.5);
  };
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const track = all(lines).flatMap((line) => {
    const toScreen = line.getScreenCTM();
    const half = reach * toScreen.a;
    const outline = line.href ? document.querySelector(line.href.baseVal) : line;
    return Array.from({ length: outline.getTotalLength() / 6 }, (_, n) => {
      const { x, y } = outline.getPointAtLength(n * 6).matrixTransform(toScreen);
      return new DOMRect(x - half, y - half, 2 * half, 2 * half);
    });
  });
  const obstacles = [...all(marks).map((mark) => mark.getBoundingClientRect()), ...track];
  const inks = names.map(ink);
  return names
    .filter((_, n) => [...obstacles, ...inks.toSpliced(n, 1)].some((other) => meet(inks[n], other)))
    .map((name) => name.textContent);
}"""


def overlapping_names(drawing: Locator, marks: str, lines: str, reach: float) -> list[str]:
    """The names of a map that touch another name or a mark, or come within `reach` of a line."""
    return drawing.evaluate(_OVERLAPS, [marks, lines, reach])
