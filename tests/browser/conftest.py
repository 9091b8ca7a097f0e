"""Fixtures for browser tests: `site`, `browser`, `context`, `page`, `new_context` and `problems`."""

import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from browser.harness import ORIGINS, PATIENCE, Host, Problems
from browser.probe import probe_site
from rotonde.site import chromium
from rotonde.site.archive import read_folder
from rotonde.site.build import build, write_site


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The real site, built once however many processes run the tests."""
    run = tmp_path_factory.getbasetemp()
    run = run.parent if "PYTEST_XDIST_WORKER" in os.environ else run
    folder, draft = run / "site", run / "site-draft"
    while not folder.exists():
        try:
            draft.mkdir()
        except FileExistsError:
            time.sleep(0.2)
            continue
        try:
            if not folder.exists():
                build(draft)
                draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


@pytest.fixture(scope="session")
def redeployed_folder(site_folder: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The real site with its scripts and styles at another address, as a later deploy has them."""
    folder = tmp_path_factory.mktemp("redeployed")
    moved = partial(re.sub, rb"static-[0-9a-f]{12}", b"static-000000000000")
    files = {moved(path.encode()).decode(): moved(data) for path, data in read_folder(site_folder).items()}
    write_site(files, folder)
    # Hosts date files to the second, and a new version must look newer.
    for path in folder.rglob("*.html"):
        os.utime(path, (path.stat().st_mtime + 2,) * 2)
    return folder


@pytest.fixture
def site(site_folder: Path) -> Iterator[Host]:
    """The real site under a sub-path, at `site.url`.

    Each test has its own host, so that a request which an earlier page left under way never enters its log.
    """
    host = Host(site_folder)
    yield host
    host.close()


@pytest.fixture(scope="session")
def probe_versions(tmp_path_factory: pytest.TempPathFactory) -> dict[str, Path]:
    """Two versions of a small site that has the real runtime and no game."""
    folders = {name: tmp_path_factory.mktemp(name) for name in ("old", "new")}
    for name, folder in folders.items():
        write_site(probe_site(name), folder)
    # Hosts date files to the second, and a new version must look newer.
    for path in folders["old"].rglob("*"):
        os.utime(path, (path.stat().st_mtime - 2,) * 2)
    return folders


@pytest.fixture
def host(probe_versions: dict[str, Path]) -> Iterator[Host]:
    """The old version of the probe site, on an origin of its own."""
    host = Host(probe_versions["old"])
    yield host
    host.close()


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright: Playwright) -> Iterator[Browser]:
    with playwright.chromium.launch(executable_path=chromium.executable(), args=chromium.QUIET) as browser:
        yield browser


@pytest.fixture
def problems() -> Iterator[Problems]:
    problems = Problems()
    yield problems
    assert not problems.unexpected(), "\n".join(problems.unexpected())


@pytest.fixture
def new_context(browser: Browser, problems: Problems) -> Iterator[Callable[..., BrowserContext]]:
    """Makes watched contexts, each a fresh profile, from the options of `Browser.new_context`."""
    contexts = []

    def make(**options: Any) -> BrowserContext:
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE)
        problems.watch(context)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context: Callable[..., BrowserContext]) -> BrowserContext:
    return new_context()


@pytest.fixture
def page(context: BrowserContext) -> Page:
    return context.new_page()


@pytest.fixture
def publish(site, tmp_path):
    """Puts a page on a host of its own, and gives its address."""
    keeper = Host(tmp_path, "/")
    origin = keeper.origin.replace("127.0.0.1", "localhost")
    ORIGINS.add(origin)

    def write(body, rotonde_at=site.url):
        head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Rules</title>'
        head += '<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">'
        (tmp_path / "index.html").write_text(
            head + body.replace("https://example.org/rotonde/", rotonde_at), "utf-8"
        )
        return f"{origin}/"

    write.host = keeper
    yield write
    keeper.close()
