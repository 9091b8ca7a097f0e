"""What a build holds, and how it treats the folder it is given."""

import gzip
import lzma
import os
import posixpath
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from rotonde.core.files import DATA, PACKAGE
from rotonde.site import cache, library, vendor
from rotonde.site.archive import Files, read_folder, unpack
from rotonde.site.build import LEDGER, write_site
from rotonde.site.bytecode import compile_modules


def only(files: Files, pattern: str) -> bytes:
    [path] = [path for path in files if re.search(pattern, path)]
    return files[path]


def test_the_site_is_at_most_seven_megabytes_gzipped(site_files):
    assert sum(len(gzip.compress(data)) for data in site_files.values()) <= 7_000_000


@pytest.mark.slow
def test_a_build_that_compiles_afresh_gives_the_same_bytes(site_files, tmp_path):
    for entry in cache.folder().glob("*/[!.]*"):
        if entry.parent.name not in ("library", "engine", "xz-stdlib", "xz-engine"):
            cache.write_whole(tmp_path / "cache" / entry.parent.name / entry.name, entry.read_bytes())
    environment = os.environ | {"ROTONDE_CACHE": str(tmp_path / "cache"), "PYTHONHASHSEED": "1931"}
    subprocess.run([sys.executable, "-m", "rotonde", "build", tmp_path / "site"], env=environment, check=True)
    built = read_folder(tmp_path / "site")
    assert [path for path in built | site_files if built.get(path) != site_files.get(path)] == []


def test_the_wheel_holds_bytecode_and_data_and_no_tools(site_files):
    wheel = unpack(lzma.decompress(only(site_files, r"/rotonde-.*\.whl\.xz")))
    code, data = unpack(wheel["rotonde-code.zip"]), unpack(wheel["rotonde-data.zip"])
    shipped = {path.removeprefix("rotonde/") for path in code | data}
    assert {
        "app/worker.pyc",
        "games/convoi/game.pyc",
        "_data/rules/convoi/text.toml",
        "text/ui.toml",
    } <= shipped
    assert {"components/sets.py", "games/convoi/bot/plan.py", "games/fracht/puzzle.py"} <= shipped
    assert not {"games/convoi/game.py", "games/convoi/bot/plan.pyc", "games/france/benchmark.pyc"} & shipped
    unwanted = r"\.md$|^(core/.*\.py$|site/|tools/|commands/|cli\.|__main__|bots/arena|_data/static)"
    assert [path for path in shipped if re.search(unwanted, path)] == []
    assert b"Requires-Dist" not in only(wheel, "METADATA")


def test_every_page_starts_with_the_policy_and_links_to_files_that_exist(site_files):
    pages = {path: data.decode() for path, data in site_files.items() if path.endswith(".html")}
    assert {"index.html", "rules/convoi/index.html"} <= pages.keys()
    for path, html in pages.items():
        assert html.index("Content-Security-Policy") < html.index("<script")
        assert not re.search("'unsafe-(inline|eval)'", html)
        for link in re.findall(r'<(?:link|script|img)\b[^>]*\b(?:href|src)="([^"#?]+)"', html):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link))
            assert {target, f"{target}/index.html"} & site_files.keys(), f"{path} links to {link}"


def test_the_notices_name_every_pinned_package(site_files):
    pins = [value for value in vars(vendor).values() if isinstance(value, vendor.Pin)]
    listing = (DATA / "docs/notices.md").read_text(encoding="utf-8")
    pins.remove(vendor.LIGHTNING_CSS)
    pins.remove(vendor.ESBUILD)
    for pin in pins:
        assert f"{pin.name} {pin.version}" in site_files["notices.txt"].decode()
        assert f"`{pin.name}` {pin.version}" in listing


#: By a string that gives its presence in Pyodide away.
INSIDE_PYODIDE = {
    "Mersenne": "Mersenne Twister",
    "mimalloc": "mimalloc",
    "hiwire": "hiwire",
    "MiniLZ4": "MiniLZ4",
    "__cxa_throw": "libc++",
    "_Unwind": "libunwind",
    "Hacl": "HACL*",
    "ZstdCompressor": "pyzstd",
    "sqlite3_": "SQLite",
    "ffi_call": "libffi",
}


def test_the_notices_name_what_is_compiled_into_pyodide(site_files):
    runtime = lzma.decompress(only(site_files, "asm.wasm")) + only(site_files, "asm.js")
    assert [mark for mark in INSIDE_PYODIDE if mark.encode() not in runtime] == []
    for text in (site_files["notices.txt"].decode(), (DATA / "docs/notices.md").read_text("utf-8")):
        assert [work for work in (*INSIDE_PYODIDE.values(), "SipHash", "dtoa") if work not in text] == []


def test_the_standard_library_follows_what_the_engine_imports(site_files):
    shipped = unpack(lzma.decompress(only(site_files, "python_stdlib")))
    assert "wave.pyc" not in shipped
    whole = library.compile_library()
    source = b"def whistle():\n    import wave\n    from xml.dom import minidom\n"
    engine = compile_modules("tests", {"rotonde/sound.py": source}, stdlib=whole)
    assert {"wave", "xml", "xml.dom.minidom", "xml.dom.domreg"} <= library.needed(whole, engine).keys()


def test_the_engine_cannot_import_a_module_that_has_a_stand_in():
    whole = library.compile_library()
    engine = compile_modules(
        "tests", {"rotonde/crate.py": b"def pack():\n    import tarfile\n"}, stdlib=whole
    )
    with pytest.raises(ValueError, match=r"rotonde/crate\.py imports tarfile: take it out of STAND_INS"):
        library.needed(whole, engine)


def test_a_syntax_error_is_named_in_one_line():
    with pytest.raises(ValueError, match=r"^could not compile .* rotonde/bad.py, line 2: [^\n]*$"):
        compile_modules("tests", {"rotonde/bad.py": b"x = 1\ndef (\n"}, stdlib=library.compile_library())


def test_a_checkout_is_built_from_its_own_data_not_from_an_installed_copy():
    assert PACKAGE.parent.parent == DATA
    assert (DATA / "pyproject.toml").is_file()


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_site({"index.html": b"1", "assets/a/x.js": b"", "assets/b/x.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "assets/b/notes.txt").write_text("mine")
    write_site({"index.html": b"2"}, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "assets/b/notes.txt": b"mine"}
    assert not (tmp_path / "assets/a").exists()


def test_a_build_refuses_to_overwrite_a_foreign_file_and_writes_nothing(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(ValueError, match=r"index\.html was not written by a build"):
        write_site({"a.js": b"", "index.html": b"ours"}, tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "mine")]


def test_a_build_leaves_the_keepers_own_404_page(tmp_path):
    (tmp_path / "404.html").write_text("mine")
    for files in ({"404.html": b"ours", "index.html": b"1"}, {"index.html": b"1"}):
        write_site(files, tmp_path)
        assert read_folder(tmp_path) == {"404.html": b"mine", "index.html": b"1"}


def test_a_damaged_ledger_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "mine").write_text("mine")
    cache.write_whole(tmp_path / "site" / LEDGER, f"../mine\n{tmp_path / 'mine'}\n\n".encode())
    write_site({"index.html": b""}, tmp_path / "site")
    assert (tmp_path / "mine").exists()


def test_a_package_that_does_not_match_its_pin_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("ROTONDE_CACHE", str(tmp_path))
    with pytest.raises(OSError, match="does not match its pinned hash"):
        vendor.npm_package(replace(vendor.IDB_KEYVAL, digest=vendor.PANZOOM.digest))
    with pytest.raises(OSError, match="does not match its pinned hash"):
        vendor.pip_package(replace(vendor.MICROPIP, digest="0" * 64))
    assert read_folder(tmp_path) == {}


def test_the_cache_survives_concurrent_builds_and_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("ROTONDE_CACHE", str(tmp_path))

    def use(number: int) -> bool:
        key = str(number % (2 * cache.KEPT))
        return cache.cached("kind", key, lambda: key.encode() * 50_000) == key.encode() * 50_000

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(use, range(200)))
    assert cache.cached("kind", "key", lambda: b"first") == b"first"
    assert cache.cached("kind", "key", lambda: b"second") == b"first"
    assert len(read_folder(tmp_path)) <= cache.KEPT
    for entry in tmp_path.glob("kind/*"):
        entry.write_bytes(entry.read_bytes()[:-1])
    assert cache.cached("kind", "key", lambda: b"third") == b"third"
