"""Sets of files held in memory, their digests, and zip archives whose bytes depend on nothing else."""

import hashlib
import io
import zipfile
from pathlib import Path

#: Contents by relative path, with forward slashes.
Files = dict[str, bytes]


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(files: Files) -> str:
    """A short name that changes with any path or content."""
    listing = "".join(f"{sha256(data)} {path}\n" for path, data in sorted(files.items()))
    return sha256(listing.encode())[:12]


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": data for path, data in files.items()}


def read_folder(folder: Path) -> Files:
    """Every file below a folder, less hidden files and Python's caches."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def pack(files: Files, *, compress: bool = True) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # Files of one type compress better side by side.
        for path, data in sorted(files.items(), key=lambda file: (file[0].rpartition(".")[2], file[0])):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # the default differs on Windows
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED)
    return buffer.getvalue()


def unpack(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}
