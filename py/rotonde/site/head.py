"""The tags that every page starts with: the policy, the web app's identity, and the build's data."""

import json
from typing import Any

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "worker-src 'self' blob:",  # PyScript starts its worker from a blob
        "connect-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "img-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)


def head_tags(root: str, build: dict[str, Any]) -> str:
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
    return "\n".join(tags)
