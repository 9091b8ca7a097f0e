"""The tags that every page starts with: the policy, the web app's identity, and the build's data."""

import json
import posixpath
import re
from typing import Any

from rotonde.site.archive import Files

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "worker-src 'self' blob:",  # PyScript starts its worker from a blob
        "connect-src 'self'",
        "frame-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "img-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)

#: Under `static/`: the script that starts Python, and the page's own.
EARLY, MAIN = "js/early.js", "js/main.js"
IMPORT = re.compile(rb'\bfrom "(\.[^"]+)";')


def page_modules(static: Files) -> list[str]:
    """All that the page's scripts import, so that a browser need not find them one level at a time."""
    found = [EARLY, MAIN]
    for path in found:
        for link in IMPORT.findall(static[path]):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link.decode()))
            if target not in static:
                raise ValueError(f"static/{path} imports {link.decode()}, which does not exist")
            if target not in found:
                found.append(target)
    return found[2:]


def head_tags(root: str, build: dict[str, Any], modules: list[str]) -> str:
    """`root` leads from the page to the top of the site. Only pages at the top run Python."""
    tags = [
        # Browsers look for the encoding in the first 1024 bytes, which the tags below would fill.
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<link rel="manifest" href="{root}app/manifest.webmanifest">',
        f'<link rel="icon" href="{root}static/icons/icon.svg" type="image/svg+xml">',
        f'<link rel="apple-touch-icon" href="{root}app/maskable-192.png">',
    ]
    if not root:
        data = json.dumps(build, separators=(",", ":"))
        tags.append(f'<script type="application/json" id="rotonde-build">{data}</script>')
        tags.append(f'<script type="module" async src="static/{EARLY}"></script>')
        tags += [f'<link rel="modulepreload" href="static/{path}">' for path in modules]
    return "\n".join(tags)
