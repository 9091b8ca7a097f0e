"""Downloads and compiled code, kept between builds in the user's cache folder."""

import contextlib
import os
import sys
import uuid
from collections.abc import Callable
from pathlib import Path

from rotonde.site.archive import sha256

#: Entries kept of each kind. Every edit of the engine makes one.
KEPT = 12


def folder() -> Path:
    if chosen := os.environ.get("ROTONDE_CACHE"):
        return Path(chosen)
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "rotonde"


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, made once for each key. A damaged entry is made again."""
    entry = folder() / kind / sha256(key.encode())[:24]
    with contextlib.suppress(FileNotFoundError):
        digest, _, data = entry.read_bytes().partition(b"\n")
        if digest == sha256(data).encode():
            os.utime(entry)
            return data
    data = make()
    write_whole(entry, sha256(data).encode() + b"\n" + data)
    _prune(entry.parent)
    return data


def write_whole(path: Path, data: bytes) -> None:
    """Write by renaming, so that no reader, and no concurrent build, sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _prune(kind: Path) -> None:
    with contextlib.suppress(FileNotFoundError):  # another build is pruning too
        for entry in sorted(kind.glob("[!.]*"), key=lambda path: -path.stat().st_mtime)[KEPT:]:
            entry.unlink()
