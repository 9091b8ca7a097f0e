"""The worker's entry point, and the only module that knows it runs under PyScript."""

import gc
import traceback

from pyscript import sync

from rotonde.app.session import Session

#: Starts a reply that is a traceback. No JSON text starts with it. `static/js/python.js` reads it.
FAILED = "!"


def serve() -> None:
    """Answer the page's requests, JSON text in and out, for as long as the worker lives."""
    session = Session()

    def handle(request: str) -> str:
        try:
            return session.handle(request)
        except Exception:
            return FAILED + traceback.format_exc()

    sync.handle = handle
    # The collector was off during start-up. What exists by now stays, so it need never be scanned.
    gc.freeze()
    # A drawing makes thousands of objects that need no collector, which would otherwise run within each tap.
    gc.set_threshold(50_000)
    gc.enable()
