"""The `rotonde` command: bad input, the server, and installs outside the checkout."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import venv
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from components.boxes import brittany, put, save
from rotonde.core.files import DATA
from rotonde.site.archive import read_folder
from rotonde.site.serve import SiteServer


def get(url: str, path: str, **headers: str) -> tuple[int, dict[str, str], bytes]:
    with contextlib.closing(HTTPConnection(urlsplit(url).netloc)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, dict(response.headers), response.read()


def complaint(*arguments: str) -> str:
    done = subprocess.run([sys.executable, "-m", "rotonde", *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [
        ([], "required"),
        (["shunt"], "'shunt'"),
        (["build"], "DIR"),
        (["build", __file__], "is not a folder"),
        (["serve", "--port", "eighty"], "not a port"),
        (["serve", "--port", "65536"], "not a port"),
        (["serve", "--fast"], "--fast"),
        (["bench", "--rounds", "0"], "--rounds"),
        (["solve", "#/puzzle/1.convoi.0z"], "cut short"),
        (["puzzles", "chess"], "no game"),
        (["puzzles", "--count", "0"], "--count"),
    ],
)
def test_bad_input_gets_one_line_and_status_two(arguments, mention):
    assert mention in complaint(*arguments)


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path):
    save(put(brittany(), "routes.csv", 4, to="Noë"), tmp_path)
    command = [sys.executable, "-m", "rotonde", "components", "check", tmp_path]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, env=ascii_only, capture_output=True, text=True)
    assert r"routes.csv, row 4: The town 'No\xeb' is unknown." in done.stdout


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: it is in use" in complaint("serve", "--port", str(port))


def test_bench_says_how_to_get_playwright():
    script = (
        "import sys; sys.modules['playwright'] = None; from rotonde.cli import main; exit(main(['bench']))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert "pip install" in line


def test_the_server_answers_like_a_static_host():
    with SiteServer(0) as server:
        server.files = {"index.html": b"home", "rules/convoi/index.html": b"rules", "a.wasm": b"code"}
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            assert server.socket.getsockname()[0] == "127.0.0.1"
            assert get(server.url, "/?lang=fr")[::2] == (200, b"home")
            assert get(server.url, "/rules/convoi/")[::2] == (200, b"rules")
            assert get(server.url, "/rules/convoi?a=1")[1]["Location"] == "/rules/convoi/?a=1"
            assert get(server.url, "/../pyproject.toml")[0] == 404
            _, headers, _ = get(server.url, "/a.wasm")
            assert headers["Content-Type"] == "application/wasm"
            assert get(server.url, "/a.wasm", **{"If-None-Match": headers["ETag"]})[0] == 304
        finally:
            server.shutdown()


@contextlib.contextmanager
def serving(rotonde: Path, cwd: Path) -> Iterator[str]:
    with subprocess.Popen(
        [rotonde, "serve", "--port", "0"], cwd=cwd, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield next(match[0] for line in server.stdout if (match := re.search(r"http://\S+", line)))
        finally:
            server.terminate()


def committed_copy(folder: Path) -> Path:
    """A repository of the working tree as it stands, so that changes not yet committed are tested too."""
    unwanted = shutil.ignore_patterns("__pycache__")
    for name in ("py", "static", "rules"):
        shutil.copytree(DATA / name, folder / name, ignore=unwanted)
    for name in ("index.html", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(DATA / name, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-verify", "-m", "Test"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.slow
def test_an_install_outside_the_checkout_builds_and_serves_the_same_site(source, tmp_path):
    repository = committed_copy(tmp_path / "repository")
    from_source = os.environ | {"PYTHONPATH": str(repository / "py")}
    subprocess.run(
        [sys.executable, "-m", "rotonde", "build", tmp_path / "expected"], env=from_source, check=True
    )
    expected = read_folder(tmp_path / "expected")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository], check=True)
        [requirement] = tmp_path.glob("*.whl")
    builder = venv.EnvBuilder()
    builder.create(tmp_path / "venv")
    scripts = Path(builder.ensure_directories(tmp_path / "venv").bin_path)
    subprocess.run([*pip, "--python", tmp_path / "venv", "install", "--no-compile", requirement], check=True)
    repository.rename(tmp_path / "gone")

    subprocess.run([scripts / "rotonde", "build", "site"], cwd=tmp_path, check=True)
    built = read_folder(tmp_path / "site")
    assert [path for path in built | expected if built.get(path) != expected.get(path)] == []
    subprocess.run([scripts / "rotonde", "figure", "#/daily", "daily.png"], cwd=tmp_path, check=True)
    assert (tmp_path / "daily.png").read_bytes().startswith(b"\x89PNG")
    with serving(scripts / "rotonde", tmp_path) as url:
        assert get(url, "/")[::2] == (200, built["index.html"])
    shutil.rmtree(tmp_path / "venv")  # Node alone is 200 MB
