"""Starting Python in a worker, calling it, and every way in which that fails."""

import threading

import pytest
from playwright.sync_api import Page

from browser import harness
from browser.harness import Host, Problems, wait_until
from browser.probe import SESSION, evaluate, probe_site, start
from rotonde.site import chromium
from rotonde.site.build import write_site
from rotonde.site.library import FROZEN


@pytest.fixture
def python(page: Page, host: Host) -> Page:
    page.goto(host.url)
    assert start(page) is None
    return page


def test_micropip_installs_our_wheel_in_a_pyscript_worker(python):
    """Also covers waiting for `py-script`, without which the worker has no `pyscript` module."""
    assert evaluate(python, "pyscript.RUNNING_IN_WORKER", after="import pyscript") is True
    installer = "metadata.distribution('rotonde').read_text('INSTALLER')"
    assert evaluate(python, installer, after="from importlib import metadata") == "micropip"
    assert evaluate(python, "{'é': [1, None, '🚂']}") == {"é": [1, None, "🚂"]}
    assert evaluate(python, "gc.isenabled()", after="import gc") is True

    files = "[str(module.__spec__.origin) for module in list(sys.modules.values()) if from_file(module)]"
    from_file = "lambda module: type(module) is type(sys) and module.__spec__"
    loaded = evaluate(python, files, after=f"import sys; from_file = {from_file}")
    assert any(path.endswith("pyscript/__init__.pyc") for path in loaded)
    assert [path for path in loaded if path.endswith(".py")] == []


def test_python_starts_under_a_policy_that_forbids_eval_and_other_origins(python, problems, host):
    """Covers clearing PyScript's hook, which would need `Function`."""
    problems.expect("Content Security Policy")
    python.evaluate("() => { setTimeout('window.escaped = true') }")
    wait_until(python, lambda: problems.seen)
    assert python.evaluate("window.escaped") is None

    elsewhere = host.url.replace("127.0.0.1", "localhost")
    host.log.clear()
    assert (
        python.evaluate("(url) => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'no')", elsewhere)
        == "no"
    )
    assert host.log == []


def test_progress_follows_the_bytes_and_never_falls(page, host):
    release = threading.Event()
    host.faults["*.wasm.xz"] = harness.held_until(release)
    page.goto(host.url)
    page.evaluate("void probe.start()")
    sizes = page.evaluate("JSON.parse(document.getElementById('rotonde-build').text).files")
    without_wasm = 1 - sizes["wasm"]["size"] / sum(file["size"] for file in sizes.values())
    wait_until(
        page, lambda: page.evaluate("probe.progress.at(-1).fraction") == pytest.approx(0.8 * without_wasm)
    )
    release.set()
    wait_until(page, lambda: page.evaluate("probe.workers.length"))

    steps = page.evaluate("probe.progress")
    fractions = [step["fraction"] for step in steps]
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)
    assert list(dict.fromkeys(step["stage"] for step in steps)) == ["download", "start", "install"]


@pytest.mark.slow
def test_two_workers_started_together_keep_their_own_state(page, host):
    page.goto(host.url)
    assert page.evaluate("Promise.all([probe.start(), probe.start()])") == [None, None]
    evaluate(page, "None", after="mine = 1")
    page.evaluate("probe.workers.pop().terminate()")
    assert evaluate(page, "'mine' in globals()") is False
    wait_until(page, lambda: len(page.workers) == 1)


def test_an_exception_brings_its_traceback_and_spares_the_worker(python):
    failure = evaluate(python, "lenght([])")
    assert failure["failed"] == "Error"
    line = SESSION[: SESSION.index("eval(")].count("\n") + 1
    assert f'File "rotonde/app/session.py", line {line}, in handle' in failure["message"]
    assert "NameError: name 'lenght' is not defined" in failure["message"]
    assert evaluate(python, "6 * 7") == 42


def test_modules_that_python_imports_behind_the_scenes_are_shipped(python):
    assert evaluate(python, "time.strptime('1931', '%Y').tm_year", after="import time") == 1931
    assert evaluate(python, "[len('é'.encode(name)) for name in ('utf-8-sig', 'utf-16', 'cp437')]") == [
        5,
        4,
        1,
    ]
    shipped = "[name[:-4].removesuffix('/__init__') for name in zipfile.ZipFile(sys.path[0]).namelist()]"
    names = evaluate(python, shipped, after="import importlib, sys, zipfile")
    assert "asyncio" in names
    names.remove("pyscript/workers")  # for the page's thread only
    for name in [*names, *FROZEN]:
        assert evaluate(python, f"bool(importlib.import_module({name.replace('/', '.')!r}))") is True
    assert evaluate(python, "10**90000 // 10**20000 == 10**70000") is True
    assert "No module named 'unittest'" in evaluate(python, "None", after="import unittest")["message"]


@pytest.mark.slow
def test_a_call_is_not_timed_while_it_waits_for_another(python):
    both = """Promise.all([
        probe.call({exec: "import time; time.sleep(4)", eval: "1"}, {timeout: 60000}),
        probe.call({eval: "2"}, {timeout: 3000}),
    ])"""
    assert python.evaluate(both) == [1, 2]


CRASHES = {
    "hangs": ("while True: pass", "did not answer", 500),
    "closes itself": ("import js; js.close()", "closed itself", 60_000),
    "fatal error": ("import os; os.abort()", "Aborted|unreachable", 60_000),
    "uncaught error": ("import js; js.reportError(js.Error.new('derailed')); 'x'", "derailed", 60_000),
}


@pytest.mark.slow
def test_each_kind_of_crash_is_reported_and_a_new_worker_starts(python, problems):
    problems.expect("")  # Pyodide dies noisily
    for kind, (code, message, timeout) in CRASHES.items():
        evaluate(python, "None", after=code, timeout=timeout)
        failure = evaluate(python, "1")
        assert failure["failed"] == "WorkerCrashed", kind
        assert any(part in failure["message"] for part in message.split("|")), failure
        assert start(python) is None
        assert evaluate(python, "1") == 1


@pytest.mark.slow
def test_a_failed_download_names_the_file_and_can_be_tried_again(page, host, problems):
    problems.expect("Failed to load resource")
    # A cache that holds on to a bad answer must not make the failure last.
    host.headers["Cache-Control"] = "max-age=600"
    page.goto(host.url)
    for name, fault, cause in [
        ("core.js", harness.not_found, "404"),
        ("interpreter.js", harness.not_found, "404"),
        ("python_stdlib.zip.xz", harness.cut, ""),
        ("pyodide.asm.wasm.xz", harness.corrupt, "damaged"),
        ("rotonde-0.1.0-py3-none-any.whl.xz", harness.corrupt, "damaged"),
    ]:
        host.faults = {f"*/{name}": fault}
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        failure = start(page)
        assert (failure["failed"], failure["reason"]) == ("LoadFailed", "host" if cause else "network")
        assert name in failure["message"]
        assert cause in failure["message"]
    host.faults.clear()
    assert start(page) is None


def test_a_stalled_download_is_given_up(page, host):
    host.faults["*.wasm.xz"] = harness.stall
    page.clock.install()
    page.goto(host.url)
    page.evaluate("void probe.start().then((failure) => { window.failure = failure })")
    wait_until(page, lambda: page.evaluate("probe.progress.at(-1).fraction") > 0.4)
    wait_until(page, lambda: page.clock.run_for(21_000) or page.evaluate("window.failure"))
    failure = page.evaluate("window.failure")
    assert failure["reason"] == "network"
    assert "stalled" in failure["message"]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete globalThis.WebAssembly", "no WebAssembly"),
        ("WebAssembly.compile = async () => { throw new Error('unknown opcode') }", "unknown opcode"),
    ],
)
def test_a_browser_that_cannot_run_python_is_named_as_the_cause(page, host, script, cause):
    page.add_init_script(script)
    page.goto(host.url)
    failure = start(page)
    assert failure["reason"] == "browser"
    assert cause in failure["message"]


def test_webassembly_that_does_not_link_fails_instead_of_hanging(page, host, problems):
    problems.expect("")
    # The smallest module that imports something that nobody has.
    unlinkable = [0, 97, 115, 109, 1, 0, 0, 0, 2, 8, 1, 1, 97, 1, 98, 3, 127, 0]
    page.add_init_script(
        f"WebAssembly.compile = async () => new WebAssembly.Module(new Uint8Array({unlinkable}))"
    )
    page.goto(host.url)
    failure = start(page)
    assert failure["reason"] == "start"
    assert "WebAssembly.instantiate" in failure["message"]


@pytest.mark.slow
def test_an_engine_that_fails_on_import_is_a_failed_start(page, host, tmp_path):
    write_site(probe_site("broken", session=SESSION + "raise KeyError('no such depot')"), tmp_path)
    host.deploy(tmp_path)
    page.goto(host.url)
    failure = start(page)
    assert (failure["failed"], failure["reason"]) == ("LoadFailed", "start")
    assert "no such depot" in failure["message"]


@pytest.mark.parametrize("denied", [True, False], ids=["storage denied", "storage partitioned"])
def test_python_starts_in_a_frame_of_another_site(playwright, host, tmp_path, denied):
    """Covers the stand-in for `indexedDB`, without which PyScript dies where storage is denied."""
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,"><iframe src="{host.url}"></iframe>')
    host.folders["/blog/"] = tmp_path
    profile = tmp_path / "profile/Default"
    profile.mkdir(parents=True)
    # The browser's own setting "block all cookies", or its default.
    cookies = 2 if denied else 1
    (profile / "Preferences").write_text(
        f'{{"profile":{{"default_content_setting_values":{{"cookies":{cookies}}}}}}}'
    )
    # Our own list of disabled features replaces Playwright's, which turns partitioning off.
    arguments = [*chromium.QUIET, "--disable-features=Translate"]
    context = playwright.chromium.launch_persistent_context(
        profile.parent,
        executable_path=chromium.executable() or playwright.chromium.executable_path,
        args=arguments,
    )
    with context:
        problems = Problems()
        problems.expect("left the origin: http://localhost.*/blog/")
        problems.watch(context)
        page = context.new_page()
        page.goto(f"{host.origin.replace('127.0.0.1', 'localhost')}/blog/")
        frame = page.frames[1]
        assert frame.evaluate("indexedDB.databases().then(() => false, () => true)") is denied
        assert start(frame) is None
        assert evaluate(frame, "6 * 7") == 42
        frame.evaluate("probe.keepOffline()")
        wait_until(page, lambda: frame.evaluate("probe.news"))
        assert frame.evaluate("probe.news") == ["browser" if denied else "ready"]
        assert problems.unexpected() == []
