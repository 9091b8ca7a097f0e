"""The wheel that micropip installs in the browser: what goes in it, and how a wheel is packed."""

import base64
import hashlib
import re
from importlib import metadata

from rotonde.core.files import CODE_ARCHIVE, DATA_ARCHIVE, PACKAGE, RULES
from rotonde.site.archive import Files, pack, read_folder, under
from rotonde.site.lighten import bare_source

#: The parts of the package that only run under CPython. `_data` is left for its `rules` alone.
NOT_SHIPPED = (
    "site/",
    "tools/",
    "commands/",
    "_data/",
    "cli.py",
    "__main__.py",
    "app/report.py",
    "bots/arena.py",
    "bots/journal.py",
    "py.typed",
)
RULES_DATA = (".toml", ".json", ".svg")
#: Source is half the size of bytecode, and no game waits for these to be compiled before it starts.
_AS_SOURCE = re.compile(
    r"rotonde/(games/\w+/(bot|puzzle|tables|board/auto_layout)|components|ui/layout|app/screens/box"
    r"|games/\w+/board/figure|ui/(figure|exhibit|lettering)"
    r"|games/\w+/board/editor|app/screens/workshop|app/screens/drafts|lessons/file|app/table/(workshop|composer)|ui/(form|editor))\b"
)


def _is_shipped(path: str) -> bool:
    return not path.startswith(NOT_SHIPPED) and not path.endswith(("/benchmark.py", "/diagrams.toml"))


def engine_files() -> Files:
    """The sources and data of the browser's `rotonde` package."""
    package = {path: data for path, data in read_folder(PACKAGE).items() if _is_shipped(path)}
    rules = {
        path: data
        for path, data in read_folder(RULES).items()
        if path.endswith(RULES_DATA) and _is_shipped(path)
    }
    return under("rotonde", package | under("_data/rules", rules))


def engine_wheel(sources: Files, bytecode: Files) -> tuple[str, bytes]:
    files = dict(sources)
    for path, data in bytecode.items():
        source = files.pop(path.removesuffix("c"))
        files |= {path.removesuffix("c"): bare_source(source)} if _AS_SOURCE.match(path) else {path: data}
    code = {path: files.pop(path) for path in list(files) if path.endswith((".py", ".pyc"))}
    archives = {CODE_ARCHIVE: pack(code, compress=False), DATA_ARCHIVE: pack(files, compress=False)}
    return wheel("rotonde", metadata.version("rotonde"), archives)


def wheel(name: str, version: str, files: Files) -> tuple[str, bytes]:
    """The file name and content of a wheel with no dependencies. The site compresses it as a whole."""
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = [f"{path},sha256={_record_digest(data)},{len(data)}\n" for path, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"{name}-{version}-py3-none-any.whl", pack(files, compress=False)


def _record_digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
