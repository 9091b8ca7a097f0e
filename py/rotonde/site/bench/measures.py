"""The measurements, each taken in a browser profile that has the site cached."""

import itertools
import random
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import BrowserContext, Page, ViewportSize

from rotonde.games import registry

STOPWATCH = Path(__file__).with_name("stopwatch.js")
#: Milliseconds for the browser to finish opening a tab and closing the last, which is not the site's work.
SETTLE = 1000
#: Give up on clicks once this many in a row have reached nothing.
MISSES = 50
_IDLE_CARD = '[data-drags=""]:not([aria-pressed="true"])'
_TARGETS = "(which) => (stopwatch.click = undefined, stopwatch.targets(which))"
#: A game's options are left alone, since they draw another board.
_CONTROL = ':is(.controls *):not([data-action^="edit:option"])'
_EDITS = ('[data-action^="spot"]', _CONTROL, _CONTROL, '[data-action^="edit:section"]', _CONTROL, _CONTROL)


def table(game_id: str = next(iter(registry.MANIFESTS)), seed: int = 7) -> str:
    """The game that one click on the home page starts, without its pauses."""
    return f"#/play/{game_id}?seed={seed}&pace=0"


def open_cached(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.wait_for_timeout(SETTLE)
    page.goto(url)
    page.wait_for_selector('body[data-started][data-offline="ready"]', state="attached")
    return page


def start_time(context: BrowserContext, url: str) -> float:
    """Milliseconds from navigation, in a new tab, to a playable board or to stock Pyodide's first answer."""
    with open_cached(context, url) as page:
        return float(page.get_attribute("body", "data-started") or "")


def click_at_random(page: Page, chance: random.Random, which: str = "") -> float | None:
    """Milliseconds until the answer is on screen, or None once the game offers nothing more."""
    for _ in range(MISSES):
        page.wait_for_selector('body:not([data-state="thinking"])', state="attached")
        targets = page.evaluate(_TARGETS, which)
        if not targets or page.get_attribute("body", "data-state") != "ready":
            return None
        page.mouse.click(*chance.choice(targets))
        if latency := page.evaluate("stopwatch.click"):
            return float(latency)
    return None


def drag_at_random(page: Page, chance: random.Random) -> tuple[float, float] | None:
    """Milliseconds until a card that is picked up has its ghost, and its lit targets. None with no card."""
    page.wait_for_selector('body:not([data-state="thinking"])', state="attached")
    cards = page.evaluate(_TARGETS, _IDLE_CARD)
    if not cards:
        return None
    x, y = chance.choice(cards)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 20)
    ghost, targets = page.evaluate("Promise.all([stopwatch.ghost, stopwatch.click])")
    # On the masthead, so that it goes back.
    page.mouse.move(x, 0)
    page.mouse.up()
    return (ghost, targets) if targets else None


class Latencies(NamedTuple):
    clicks: list[float]
    drags: list[tuple[float, float]]
    #: Of the page's thread.
    longest_task: float


def latencies(
    context: BrowserContext, site: str, game_id: str, count: int, screen: ViewportSize
) -> Latencies:
    """Of so many clicks, over as many games as it takes, and of a drag before each where there can be one."""
    clicks: list[float] = []
    drags: list[tuple[float, float]] = []
    longest = 0.0
    chance = random.Random(7)
    for seed in itertools.count(7):
        before = len(clicks)
        with open_cached(context, site + table(game_id, seed)) as page:
            page.set_viewport_size(screen)
            while len(clicks) < count:
                drags += filter(None, [drag_at_random(page, chance)])
                if not (latency := click_at_random(page, chance)):
                    break
                clicks.append(latency)
            longest = max(longest, page.evaluate("stopwatch.longestTask"))
        if len(clicks) == before:
            raise OSError("the table answered no click")
        if len(clicks) == count:
            break
    return Latencies(clicks, drags, longest)


def editor_latencies(
    context: BrowserContext, site: str, game_id: str, count: int, screen: ViewportSize
) -> list[float]:
    """Of so many clicks in the workshop: one on the board, then a few on the bench."""
    chance = random.Random(7)
    with open_cached(context, f"{site}#/workshop/{game_id}?pace=0") as page:
        page.set_viewport_size(screen)
        kinds = itertools.cycle(_EDITS)
        clicks = (click_at_random(page, chance, next(kinds)) for _ in range(count * len(_EDITS)))
        return list(itertools.islice(filter(None, clicks), count))


def tab_memory(context: BrowserContext, site: str) -> int:
    """Bytes private to a tab's process, with both workers running, some way into a game against a bot."""
    chance = random.Random(7)
    with open_cached(context, site + table()) as page:
        for _ in range(500):
            if click_at_random(page, chance) is None or len(page.workers) == 2:
                break
        for _ in range(40):
            click_at_random(page, chance)
        if len(page.workers) < 2:
            raise OSError("the bot's worker never started")
        return largest_tab()


def largest_tab() -> int:
    """The bytes private to its process."""
    processes = psutil.Process().children(recursive=True)
    return max(process.memory_full_info().uss for process in processes if _is_tab(process))


def _is_tab(process: psutil.Process) -> bool:
    try:
        command = " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return False
    # The browser draws its own toolbar in a renderer too.
    return "--type=renderer" in command and "--top-chrome-webui" not in command
