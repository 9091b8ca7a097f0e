"""What a player does at the real site."""

import json
import time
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
_LIFTED = {"type": "touchEnd", "touchPoints": []}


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


def press_twice(page: Page, point, gap: int = 200, slip=(0, 0), between=None) -> None:
    """A double tap or, with no touch screen, a double click. The page sees `gap` ms, however slow."""
    devtools, began = page.context.new_cdp_session(page), time.time()
    is_touch = page.evaluate("navigator.maxTouchPoints > 0")
    for count, (x, y) in enumerate([point, (point[0] + slip[0], point[1] + slip[1])]):
        if count:
            between() if between else page.wait_for_timeout(gap)
        for is_down in (True, False):
            event = {"timestamp": began + count * gap / 1000 + (0 if is_down else 0.02)}
            if is_touch:
                event |= {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
                devtools.send("Input.dispatchTouchEvent", event if is_down else event | _LIFTED)
            else:
                event |= {"type": "mousePressed" if is_down else "mouseReleased", "button": "left"}
                devtools.send("Input.dispatchMouseEvent", event | {"x": x, "y": y, "clickCount": count + 1})
    devtools.detach()


def pause(page: Page) -> None:
    """A person reads what has come before they press again."""
    settle(page)
    page.wait_for_timeout(600)


def double_press(page: Page, target: Locator, **how) -> None:
    pause(page)
    target.first.scroll_into_view_if_needed()
    box = target.first.bounding_box()
    press_twice(page, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), **how)
    pause(page)


def centre(target: Locator) -> tuple[float, float]:
    box = target.first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page: Page, start, end, midway=None) -> None:
    """By finger or, with no touch screen, by mouse. `end` may be a function, asked once it has begun."""
    devtools, is_touch = page.context.new_cdp_session(page), page.evaluate("navigator.maxTouchPoints > 0")

    def send(kind, x, y):
        if is_touch:
            touches = [] if kind == 2 else [{"x": x, "y": y}]
            event = {"type": ("touchStart", "touchMove", "touchEnd")[kind], "touchPoints": touches}
            devtools.send("Input.dispatchTouchEvent", event)
        else:
            event = {"type": ("mousePressed", "mouseMoved", "mouseReleased")[kind], "x": x, "y": y}
            devtools.send("Input.dispatchMouseEvent", event | {"button": "left", "clickCount": 1})
        page.wait_for_timeout(30)

    send(0, *start)
    for rise in (18, 36):
        send(1, start[0], start[1] - rise)
    settle(page)
    page.wait_for_timeout(100)
    end = end() if callable(end) else end
    send(1, *end)
    if midway:
        midway()
    send(2, *end)
    devtools.detach()
    settle(page)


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


def spoil(page: Page, command: str) -> None:
    """From now on that command reaches Python, and any report, as a bot's bad answer: a TypeError."""
    page.evaluate(
        """(name) => {
          const { stringify } = JSON;
          const answer = { do: "answer", moves: 0, reason: 0 };
          const swap = (_, value) => (value?.name === name ? { ...value, ...answer } : value);
          JSON.stringify = (data, _, space) => stringify(data, swap, space);
        }""",
        command,
    )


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
