"""Puts the whole site together in memory. The same sources give the same bytes."""

import json
import re
from collections.abc import Callable

from rotonde.core.files import DATA
from rotonde.site import lost
from rotonde.site.archive import Files, fingerprint, read_folder, sha256, under
from rotonde.site.head import GUARD, guard_script, head_tags, page_modules
from rotonde.site.notices import notices
from rotonde.site.runtime import XZ, asset_folder, build_runtime
from rotonde.site.scripts import minified
from rotonde.site.styles import page_sheets
from rotonde.site.vendor import page_libraries, xz_script
from rotonde.site.wheels import engine_files

SERVICE_WORKER = "sw.js"
#: The line of the service worker that the build fills in.
BLANK_SITE = b'const SITE = { version: "", files: {}, packed: {} };'
#: Stands for the version in the pages, which are themselves part of what the version is a digest of.
BLANK_VERSION = "@version@"
#: Browsers know an installed app by the addresses of its manifest and icons, and other sites name the rest.
UNMOVING = ("app/", "embed.js", "pictures/")
#: Sources that the build fills in, or writes into other files.
NOT_ASSETS = (SERVICE_WORKER, GUARD, "embed.css")
STATIC_LINK = re.compile(r"""(\b(?:href|src)=["'](?:\.\./)*)static/""")

#: Given the function that writes the first tags of a page's head, returns HTML by path.
RenderPages = Callable[[Callable[[str], str]], dict[str, str]]


def assemble() -> Files:
    from rotonde.site.pages import render_pages
    from rotonde.site.stills import embedding_files

    static = read_folder(DATA / "static")
    return assemble_from(static | embedding_files(static), engine_files(), render_pages)


def assemble_from(static: Files, engine: Files, render_pages: RenderPages) -> Files:
    fixed = {path: data for path, data in static.items() if path.startswith(UNMOVING)}
    assets = {path: data for path, data in static.items() if path not in fixed and path not in NOT_ASSETS}
    assets |= page_sheets(assets)
    assets |= under("vendor", page_libraries())
    modules = page_modules(assets)
    assets |= minified({path: data for path, data in assets.items() if path.endswith(".js")})
    folder = asset_folder("static", assets)
    runtime = build_runtime(engine)
    site = fixed | under(folder, assets) | runtime.files | {"notices.txt": notices().encode()}

    roles = runtime.roles | {"interpreter": f"{folder}/js/interpreter.js"}
    described = {role: _described(path, site, runtime.unpacked) for role, path in roles.items()}
    build = {"version": BLANK_VERSION, "files": described, "lock": runtime.lock}
    guard = guard_script(static[GUARD].decode())
    pages = {
        path: STATIC_LINK.sub(rf"\1{folder}/", html).encode()
        for path, html in render_pages(lambda root: head_tags(root, guard, build, modules)).items()
    }
    version = fingerprint(site | pages | {SERVICE_WORKER: static[SERVICE_WORKER]})
    site |= {path: html.replace(BLANK_VERSION.encode(), version.encode()) for path, html in pages.items()}
    return with_service_worker(site, static[SERVICE_WORKER], version, runtime.unpacked) | {
        lost.PATH: lost.lost_page()
    }


def _described(path: str, site: Files, unpacked: Files) -> dict[str, object]:
    """The size and the digest are those of the file as it travels."""
    sent = site[path + XZ if path in unpacked else path]
    described = {"path": path, "size": len(sent), "sha256": sha256(sent)}
    return described | {"unpackedSize": len(unpacked[path])} if path in unpacked else described


def with_service_worker(site: Files, source: bytes, version: str, unpacked: Files) -> Files:
    """Adds the service worker. Hosts rewrite pages, so each ends by stating the digest that it had here."""
    kept = {path: data for path, data in site.items() if not path.endswith(XZ)} | unpacked
    listing = {
        "version": version,
        "files": {path: sha256(data) for path, data in sorted(kept.items())},
        "packed": {path: sha256(site[path + XZ]) for path in unpacked},
    }
    if BLANK_SITE not in source:
        raise ValueError(f"static/{SERVICE_WORKER} has lost the line {BLANK_SITE.decode()}")
    script = source.replace(BLANK_SITE, f"const SITE = {json.dumps(listing, indent=2)};".encode())
    stamped = {path: _stamped(data) for path, data in site.items() if path.endswith(".html")}
    return site | stamped | {SERVICE_WORKER: script + xz_script()}


def _stamped(page: bytes) -> bytes:
    before, end, after = page.rpartition(b"</body>")
    return b'%s<template data-digest="%s"></template>%s%s' % (before, sha256(page).encode(), end, after)
