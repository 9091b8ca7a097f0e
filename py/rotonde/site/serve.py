"""Serves the site from memory, on loopback."""

import contextlib
import errno
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from rotonde.site.archive import Files, sha256
from rotonde.site.assemble import assemble

HOST = "127.0.0.1"
#: Our own table, since the system's can be wrong about scripts, and browsers then refuse them.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int) -> None:
        self.files: Files = {}
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            raise OSError(f"cannot listen on port {port}: {reason}; choose another with --port") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the tab was closed
            super().handle()

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def _send_headers(self) -> bytes:
        """Returns the body that goes with them."""
        address, mark, query = self.path.partition("?")
        path = unquote(address).removeprefix("/") + ("index.html" if address.endswith("/") else "")
        if f"{path}/index.html" in self.server.files:
            return self._reply(HTTPStatus.FOUND, {"Location": f"{address}/{mark}{query}"})
        if path not in self.server.files:
            return self._reply(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found\n")
        body = self.server.files[path]
        headers = {"ETag": f'"{sha256(body)}"'}
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self._reply(HTTPStatus.NOT_MODIFIED, headers)
        headers["Content-Type"] = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        return self._reply(HTTPStatus.OK, headers | {"Content-Length": str(len(body))}, body)

    def _reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> bytes:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the address."""


def serve(port: int) -> None:
    # Listen first: a busy port should not cost a build.
    with SiteServer(port) as server:
        print("Building the site. The first time takes a minute.", flush=True)
        server.files = assemble()
        print(f"Serving Rotonde at {server.url} (Ctrl+C to stop)", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
