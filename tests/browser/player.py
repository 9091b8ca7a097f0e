"""What a player does at the real site."""

import json
from pathlib import Path

from playwright.sync_api import Page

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
