"""Runs the measurements, and prints each beside its target."""

import contextlib
import gzip
import math
import tempfile
import threading
from collections.abc import Iterator
from importlib.util import find_spec
from statistics import median

from playwright.sync_api import BrowserContext, Error, Playwright, ViewportSize, sync_playwright

from rotonde.games import registry
from rotonde.site import chromium
from rotonde.site.archive import Files
from rotonde.site.assemble import assemble
from rotonde.site.bench import endurance, engines, measures
from rotonde.site.bench.stock import stock_site
from rotonde.site.serve import SiteServer

START_RATIO = 0.65
CLICK_MS = 50
SCREENS: dict[str, ViewportSize] = {
    "desktop": {"width": 1280, "height": 720},
    "phone": {"width": 390, "height": 720},
}
SIZE_MB = 7
MEMORY_MB = 350
#: Starts before any is timed: the first fills the cache, and browsers keep compiled code on later ones.
WARM_UPS = 3


def bench(rounds: int, clicks: int) -> None:
    bench_engines(rounds)
    _games()
    files = assemble()
    _show("size, gzipped", sum(len(gzip.compress(data)) for data in files.values()) / 1e6, SIZE_MB, " MB")
    with (
        _served(files) as site,
        _served(stock_site()) as stock,
        tempfile.TemporaryDirectory() as profile,
        sync_playwright() as playwright,
    ):
        try:
            with _browser(playwright, profile) as context:
                with measures.open_cached(context, site + measures.table()) as page:
                    print(*engines.browser_report(page, rounds), "", sep="\n", flush=True)
                _starts(context, site, stock, rounds)
                _clicks(context, site, clicks)
            # A new browser, so that the tab's process holds nothing of earlier tabs.
            with _browser(playwright, profile) as context:
                _show("memory, both workers", measures.tab_memory(context, site) / 1e6, MEMORY_MB, " MB")
                print(*endurance.report(context, site), sep="\n")
        except Error as error:
            raise OSError(error.message.partition("\n")[0]) from error


def bench_engines(rounds: int) -> None:
    if find_spec("pyspiel") is None:
        raise OSError("needs its peer: pip install open_spiel")
    print(*engines.native_report(rounds), "", sep="\n", flush=True)


def _games() -> None:
    for listed in registry.MANIFESTS.values():
        for name, milliseconds, target, detail in listed.benchmark() if listed.benchmark else ():
            _show(name, milliseconds, target, " ms", detail)


def _starts(context: BrowserContext, site: str, stock: str, rounds: int) -> None:
    # Taken in turn, so that a busy spell of the machine falls on both.
    pairs = [
        (measures.start_time(context, site + measures.table()), measures.start_time(context, stock))
        for _ in range(WARM_UPS + rounds)
    ]
    ours, theirs = map(median, zip(*pairs[WARM_UPS:], strict=True))
    detail = f"{ours:.0f} ms against {theirs:.0f} ms, medians of {rounds}"
    _show("warm start / stock Pyodide", ours / theirs, START_RATIO, "", detail)


def _clicks(context: BrowserContext, site: str, count: int) -> None:
    longest = 0.0
    for name, screen in SCREENS.items():
        for game_id in registry.MANIFESTS:
            clicks, drags, task = measures.latencies(context, site, game_id, count, screen)
            longest = max(longest, task)
            ghosts, targets = ([drag[n] for drag in drags] for n in (0, 1))
            edits = measures.editor_latencies(context, site, game_id, count, screen)
            for kind, times in (
                ("click", clicks),
                ("ghost", ghosts),
                ("targets", targets),
                ("editor", edits),
            ):
                if times:
                    slow = sorted(times)[math.ceil(0.95 * len(times)) - 1]
                    detail = f"{name}, median {median(times):.0f} ms of {len(times)}"
                    _show(f"{kind} p95, {game_id}", slow, CLICK_MS, " ms", detail)
    # Browsers report no task shorter than 50 ms.
    print(f"{'longest main-thread task':28}" + (f"{longest:.0f} ms" if longest else "under 50 ms"))


def _show(name: str, value: float, target: float, unit: str, detail: str = "") -> None:
    figure = f"{value:.{2 if value < 10 else 0}f}{unit}"
    verdict = "met" if value <= target else "MISSED"
    print(f"{name:28}{figure:10}{f'target {target}{unit}':16}{verdict:8}{detail}".rstrip(), flush=True)


@contextlib.contextmanager
def _served(files: Files) -> Iterator[str]:
    with SiteServer(0) as server:
        server.files = files
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def _browser(playwright: Playwright, profile: str) -> BrowserContext:
    """With a profile on disk, as players have: private windows keep no compiled code."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium.executable(), args=chromium.QUIET
    )
    context.set_default_timeout(60_000)
    context.add_init_script(path=measures.STOPWATCH)
    return context
