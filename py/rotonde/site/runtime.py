"""All that a worker needs to run Python, in folders named after their content."""

import json
import lzma
from dataclasses import dataclass
from typing import Any

from rotonde.core.files import CODE_ARCHIVE
from rotonde.site import library, wheels
from rotonde.site.archive import Files, fingerprint, pack, sha256, under
from rotonde.site.bytecode import compile_modules, files_of
from rotonde.site.cache import cached
from rotonde.site.vendor import MICROPIP, PYODIDE, PYSCRIPT, npm_package

#: The site names the scripts `.js`, since many hosts do not know that `.mjs` is JavaScript.
PYODIDE_FILES = {"pyodide": "pyodide.mjs", "emscripten": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
#: With its plugins turned off, PyScript loads no others.
PYSCRIPT_FILES = {
    "pyscript": "core-C9KDLldu.js",
    "pyscriptEntry": "core.js",
    "pyscriptError": "error-D2315lOB.js",
}
#: The roles of the files that travel compressed, and the ending that they then have.
PACKED, XZ = ("wasm", "stdlib", "micropip", "engine"), ".xz"
START = f"""\
import site
import sys

sys.path.append(site.getsitepackages()[0] + "/{CODE_ARCHIVE}")

from rotonde.app.worker import serve

serve()
""".encode()


@dataclass(frozen=True)
class Runtime:
    #: As a host has them.
    files: Files
    #: Those that travel compressed, as a browser keeps them: by their paths less `XZ`.
    unpacked: Files
    #: The path of each file, by the name that `static/js/python.js` knows it by.
    roles: dict[str, str]
    #: Pyodide's lock file, cut down to micropip.
    lock: dict[str, Any]


def asset_folder(name: str, files: Files) -> str:
    """A changed file gets a new address, so that no cache can hand a page another version's file."""
    return f"assets/{name}-{fingerprint(files)}"


def build_runtime(engine_files: Files) -> Runtime:
    whole_library = library.compile_library()
    engine = compile_modules("engine", engine_files, stdlib=whole_library)
    stdlib = files_of(library.needed(whole_library, engine))
    micropip = {path: stdlib.pop(path) for path in list(stdlib) if path.startswith("micropip/")}
    micropip_name, micropip_wheel = wheels.wheel(MICROPIP.name, MICROPIP.version, micropip)
    wheel_name, wheel = wheels.engine_wheel(engine_files, files_of(engine))

    folders = {
        "pyodide": {
            role: (name.replace(".mjs", ".js"), npm_package(PYODIDE)[name])
            for role, name in PYODIDE_FILES.items()
        },
        "pyscript": {
            role: (name, npm_package(PYSCRIPT)[f"dist/{name}"]) for role, name in PYSCRIPT_FILES.items()
        },
        "stdlib": {"stdlib": ("python_stdlib.zip", pack(stdlib, compress=False))},
        "micropip": {"micropip": (micropip_name, micropip_wheel)},
        "engine": {
            "engine": (wheel_name, wheel),
            "start": ("start.py", START),
        },
    }
    files: Files = {}
    roles: dict[str, str] = {}
    for title, by_role in folders.items():
        content = dict(by_role.values())
        folder = asset_folder(title, content)
        files |= under(folder, content)
        roles |= {role: f"{folder}/{name}" for role, (name, _) in by_role.items()}
    unpacked = {roles[role]: files.pop(roles[role]) for role in PACKED}
    files |= {roles[role] + XZ: _packed(role, unpacked[roles[role]]) for role in PACKED}
    return Runtime(files, unpacked, roles, _lock(micropip_name, micropip_wheel))


def _packed(role: str, content: bytes) -> bytes:
    """A quarter smaller than gzip would make it, on any host. The decoder knows no CRC-64."""
    return cached(f"xz-{role}", sha256(content), lambda: lzma.compress(content, check=lzma.CHECK_CRC32))


def _lock(name: str, micropip_wheel: bytes) -> dict[str, Any]:
    stock = json.loads(npm_package(PYODIDE)["pyodide-lock.json"])
    entry = stock["packages"]["micropip"] | {"file_name": name, "sha256": sha256(micropip_wheel)}
    return {"info": stock["info"], "packages": {"micropip": entry}}
