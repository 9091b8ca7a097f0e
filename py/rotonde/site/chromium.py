"""Which Chromium the bench and the browser tests launch, and how."""

import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic")


def executable() -> str | None:
    """Chromium on the PATH, or None for Playwright's own."""
    return next(filter(None, map(shutil.which, NAMES)), None)
