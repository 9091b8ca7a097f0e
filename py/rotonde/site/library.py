"""What the engine stands on (standard library and packages), cut down to what it can import."""

from rotonde.site.archive import unpack
from rotonde.site.bytecode import PYODIDE_SIDE, Modules, compile_modules
from rotonde.site.vendor import (
    MICROPIP,
    PYODIDE,
    PYSCRIPT,
    TOMLI_W,
    npm_package,
    pip_package,
)

#: Imported by C, by JavaScript or by a computed name, where reading the source cannot see it.
HIDDEN_IMPORTS = (
    *("site", "sitecustomize", "zipimport", "warnings", "traceback", "copyreg", "_pylong", "_strptime"),
    *(f"encodings.{name}" for name in ("utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "ascii")),
    *(f"encodings.{name}" for name in ("latin_1", "cp437", "cp1252", "unicode_escape", "raw_unicode_escape")),
    "numbers",
    "_sysconfigdata__emscripten_wasm32-emscripten",
    *("pyodide.code", "pyodide.ffi", "pyodide.webloop", "pyodide._package_loader", "pyodide._state"),
    *("_pyodide.docstring", "_pyodide._future_helper", "_pyodide.jsbind", "pyscript", "micropip"),
)

#: Large, and reached only from corners of the library that a game never enters: consoles, debuggers,
#: command lines, self-tests, processes, servers and mail.
#: An import by our own code, or on loading, still brings one in.
NOT_FOLLOWED = frozenset(
    {
        *("_pyrepl", "argparse", "code", "doctest", "getopt", "pdb", "pydoc", "rlcompleter", "unittest"),
        *("concurrent.futures.interpreter", "concurrent.futures.process", "ctypes", "multiprocessing"),
        *("ftplib", "getpass", "http.cookiejar", "netrc", "plistlib", "tracemalloc", "xml"),
        *("pickle", "py_compile", "pyscript.web", "statistics"),
        *("email.policy", "urllib.request", "email.generator", "calendar", "concurrent.futures.thread"),
        *("_ast_unparse", "decimal", "difflib", "gzip", "pyodide._nodesock_transport"),
    }
)

#: Imported on loading, but only on other platforms, or when a C module that Pyodide has is missing.
OTHER_PLATFORMS = (
    "asyncio.windows_events",
    "micropip._compat._compat_not_in_pyodide",
    "_py_abc",
    "_pydatetime",
    "ssl",  # asyncio does without it
)

#: Imported on starting, but never used: tar files, processes, package indexes in HTML, and the event loops
#: and sockets that Pyodide's own loop replaces. Each is cut down to the names that loading asks of it.
STAND_INS = {
    "tarfile": "",
    "subprocess": "PIPE = -1",
    "html.entities": "html5 = None",
    "html.parser": "HTMLParser = object",
    "asyncio.base_events": "__all__ = ()",
    "asyncio.streams": "__all__ = ()",
    "asyncio.subprocess": "__all__ = ()",
    "asyncio.unix_events": (
        "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy; __all__ = ()"
    ),
}

#: Built into the interpreter, which never looks for a file.
FROZEN = (
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os", "posixpath"),
    *("importlib._bootstrap", "importlib._bootstrap_external", "importlib.machinery", "importlib.util"),
    *("site", "stat", "zipimport"),
)


def compile_library() -> Modules:
    """The whole library. This takes a while, once for each set of pins."""
    pyscript = {
        path.removeprefix("src/stdlib/"): data
        for path, data in npm_package(PYSCRIPT).items()
        if path.startswith("src/stdlib/")
    }
    stdlib = unpack(npm_package(PYODIDE)["python_stdlib.zip"])
    ours = {"sitecustomize.py": (PYODIDE_SIDE / "sitecustomize.py").read_bytes()}
    ours |= {name.replace(".", "/") + ".py": source.encode() for name, source in STAND_INS.items()}
    packages = pip_package(MICROPIP) | pip_package(TOMLI_W)
    return compile_modules("library", stdlib | pyscript | packages | ours)


def needed(library: Modules, engine: Modules) -> Modules:
    """The modules of the library that the engine or the start-up can reach."""
    pending = list(HIDDEN_IMPORTS)
    for module in engine.values():
        imported = module.imports | module.lazy_imports
        if cut := imported & STAND_INS.keys():
            raise ValueError(
                f"{module.path[:-1]} imports {min(cut)}: take it out of STAND_INS in site/library.py"
            )
        pending += imported
    reached = set(OTHER_PLATFORMS)
    while pending:
        name = pending.pop()
        if name in reached:
            continue
        reached.add(name)
        pending.append(name.rpartition(".")[0])
        if name in library:
            pending += library[name].imports
            pending += filter(_is_followed, library[name].lazy_imports)
    return {name: library[name] for name in library.keys() & reached.difference(OTHER_PLATFORMS, FROZEN)}


def _is_followed(name: str) -> bool:
    return not any(name == left or name.startswith(f"{left}.") for left in NOT_FOLLOWED)
