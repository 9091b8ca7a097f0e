"""The wheel that micropip installs in the browser: what goes in it, and how a wheel is packed."""

import base64
import hashlib
import re
from importlib import metadata

from rotonde.core.files import PACKAGE, RULES
from rotonde.games import ARCHIVE
from rotonde.site.archive import Files, pack, read_folder, under
from rotonde.site.lighten import bare_source

#: The parts of the package that only run under CPython. `_data` is left for its `rules` alone.
NOT_SHIPPED = (
    "site/",
    "design/",
    "commands/",
    "_data/",
    "cli.py",
    "__main__.py",
    "app/report.py",
    "bots/arena.py",
    "bots/journal.py",
    "py.typed",
)
RULES_DATA = (".toml", ".json")
_GAMES = "rotonde/games/"
#: Source is half the size of bytecode, and no game waits for these to be compiled before it starts.
_AS_SOURCE = re.compile(
    rf"{_GAMES}(\w+/(bot|puzzle|tables|board/drafting)|own)\b|rotonde/(components|ui/layout|app/box(view)?)\b"
)


def _is_shipped(path: str) -> bool:
    return not path.startswith(NOT_SHIPPED) and not path.endswith("/benchmark.py")


def engine_files() -> Files:
    """The sources and data of the browser's `rotonde` package."""
    package = {path: data for path, data in read_folder(PACKAGE).items() if _is_shipped(path)}
    rules = {path: data for path, data in read_folder(RULES).items() if path.endswith(RULES_DATA)}
    return under("rotonde", package | under("_data/rules", rules))


def engine_wheel(sources: Files, bytecode: Files) -> tuple[str, bytes]:
    files = dict(sources)
    for path, data in bytecode.items():
        source = files.pop(path.removesuffix("c"))
        files |= {path.removesuffix("c"): bare_source(source)} if _AS_SOURCE.match(path) else {path: data}
    code = {path: data for path, data in files.items() if re.fullmatch(rf"{_GAMES}\w+/.*\.pyc?", path)}
    archive = pack({path.removeprefix(_GAMES): data for path, data in code.items()}, compress=False)
    loose = {path: data for path, data in files.items() if path not in code}
    return wheel("rotonde", metadata.version("rotonde"), loose | {_GAMES + ARCHIVE: archive})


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
