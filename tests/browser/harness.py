"""What browser tests stand on: a plain static host that can misbehave, and a watch on the browser."""

import contextlib
import re
import threading
import time
from collections.abc import Callable
from fnmatch import fnmatch
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, ConsoleMessage, Page, Request

#: For any one wait, in ms. Generous, since no test asserts speed.
PATIENCE = 60_000

Fault = Callable[["Handler"], None]

#: Of the hosts that this process has started.
ORIGINS: set[str] = set()
#: Those of them that are closed. A page may outlive its host as a test ends, with a request under way.
CLOSED: set[str] = set()


class Host:
    """Serves folders under sub-paths of one loopback origin, with no special headers.

    host.faults["*.wasm.xz"] = not_found    # by pattern of the address's path
    host.folders["/games/rotonde/"] = newer    # a deploy
    host.down = True    # the network is gone, for service workers too
    """

    def __init__(self, folder: Path, path: str = "/games/rotonde/") -> None:
        self.folders = {path: folder}
        self.path = path
        self.faults: dict[str, Fault] = {}
        #: Sent with every answer. Empty, unless a test plays a host that lets browsers cache.
        self.headers: dict[str, str] = {}
        self.down = False
        #: The path and status of each answer.
        self.log: list[tuple[str, int]] = []
        self.closing = threading.Event()
        self._server = _Server(("127.0.0.1", 0), partial(Handler, self))
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + path
        ORIGINS.add(self.origin)
        CLOSED.discard(self.origin)

    def deploy(self, folder: Path) -> None:
        self.folders[self.path] = folder

    def downloads(self) -> list[str]:
        """The path of each file that was sent whole, once for each time."""
        return [path.removeprefix(self.path) for path, status in self.log if status == 200]

    def close(self) -> None:
        CLOSED.add(self.origin)
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: Host, *args: Any) -> None:
        self.host = host
        with contextlib.suppress(ConnectionError):
            super().__init__(*args)

    def do_GET(self) -> None:
        if self.host.down:
            return
        path = urlsplit(self.path).path
        faults = [fault for pattern, fault in list(self.host.faults.items()) if fnmatch(path, pattern)]
        (faults[0] if faults else serve_file)(self)

    def translate_path(self, path: str) -> str:
        mount = max((mount for mount in self.host.folders if path.startswith(mount)), key=len, default=None)
        if mount is None:
            return ""
        self.directory = str(self.host.folders[mount])
        return super().translate_path(path[len(mount) - 1 :])

    def end_headers(self) -> None:
        for name, value in self.host.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def send_content(self, change: Callable[[bytes], bytes]) -> None:
        """Send the file's true headers, and a changed body."""
        if file := self.send_head():
            with file:
                self.wfile.write(change(file.read()))

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        self.host.log.append((urlsplit(self.path).path, int(code)))

    def log_message(self, format: str, *args: Any) -> None:
        """Tests read `Host.log` instead."""


def serve_file(handler: Handler) -> None:
    SimpleHTTPRequestHandler.do_GET(handler)


def not_found(handler: Handler) -> None:
    handler.send_error(404)


def cut(handler: Handler) -> None:
    handler.send_content(lambda data: data[: len(data) // 2])


def hang_up(handler: Handler) -> None:
    handler.close_connection = True


def sent_as(media_type: str) -> Fault:
    def send(handler: Handler) -> None:
        handler.guess_type = lambda path: media_type
        serve_file(handler)

    return send


def corrupt(handler: Handler) -> None:
    handler.send_content(lambda data: data[::-1])


def stall(handler: Handler) -> None:
    handler.send_content(lambda data: data[: len(data) // 2])
    handler.host.closing.wait(PATIENCE / 1000)


def held_until(release: threading.Event) -> Fault:
    def hold(handler: Handler) -> None:
        release.wait(PATIENCE / 1000)
        serve_file(handler)

    return hold


class Problems:
    """Console errors, uncaught exceptions, policy violations, and requests that leave the origin.

    Any of them fails the test, unless it is declared: `problems.expect("404")`.
    """

    def __init__(self) -> None:
        self.seen: list[str] = []
        self._expected: list[str] = []

    def expect(self, *patterns: str) -> None:
        """Allow problems whose text matches one of these regular expressions."""
        self._expected += patterns

    def unexpected(self) -> list[str]:
        return [text for text in self.seen if not any(re.search(pattern, text) for pattern in self._expected)]

    def watch(self, context: BrowserContext) -> None:
        # Chromium reports a violation of the policy as a console error.
        context.on("console", self._on_console)
        context.on(
            "weberror", lambda event: self.seen.append(f"uncaught: {event.error.stack or event.error}")
        )
        context.on("request", self._on_request)

    def _on_console(self, message: ConsoleMessage) -> None:
        address = urlsplit(message.location["url"])
        is_cut_off = "net::ERR_" in message.text and f"{address.scheme}://{address.netloc}" in CLOSED
        if message.type == "error" and not is_cut_off:
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request: Request) -> None:
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and f"{address.scheme}://{address.netloc}" not in ORIGINS:
            self.seen.append(f"left the origin: {request.url}")


def wait_for_state(page: Page, *states: str) -> None:
    """Wait until `<body data-state>` is one of these."""
    page.wait_for_selector(", ".join(f'body[data-state="{state}"]' for state in states), state="attached")


def wait_until_offline_ready(page: Page) -> None:
    page.wait_for_selector('body[data-offline="ready"]', state="attached")


def wait_until(page: Page, condition: Callable[[], object]) -> None:
    """Poll from Python: the site's policy forbids the `eval` that `wait_for_function` needs."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        page.wait_for_timeout(50)
