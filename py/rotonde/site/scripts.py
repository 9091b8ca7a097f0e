"""The site's scripts, minified by esbuild under Node."""

import json
from pathlib import Path

from rotonde.site.archive import Files, fingerprint
from rotonde.site.cache import cached
from rotonde.site.node import run_script
from rotonde.site.vendor import ESBUILD, npm_package

_DRIVER = Path(__file__).parent / "minify.mjs"
#: Stands for the data while a script is minified. esbuild never renames a global.
_DATA = "ROTONDE_DATA"


def filled_script(name: str, source: str, blank: str, data: str) -> str:
    """`blank` is the line of `static/NAME` that declares a constant, and `data` the JSON for its value."""
    if blank not in source:
        raise ValueError(f"static/{name} has lost the line {blank}")
    source = source.replace(blank, f"{blank.partition('=')[0]}= {_DATA};")
    return minified({name: source.encode()}, rename=True)[name].decode().strip().replace(_DATA, data)


def minified(scripts: Files, *, rename: bool = False) -> Files:
    """Without comments and spaces. Unless they are renamed, functions can still be told in a stack trace."""
    sources = {path: script.decode() for path, script in scripts.items()}
    job = {
        "run.mjs": _DRIVER.read_bytes(),
        "job.json": json.dumps({"rename": rename, "sources": sources}).encode(),
    }
    made = cached(
        "scripts",
        ESBUILD.digest + fingerprint(job),
        lambda: run_script(npm_package(ESBUILD) | job, "minified.json"),
    )
    return {path: script.encode() for path, script in json.loads(made).items()}
