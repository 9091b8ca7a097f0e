"""The tags that every page starts with: the policy, the guard, the app's identity, and the build's data."""

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Mapping

from rotonde.core.messages import LANGUAGES
from rotonde.site.archive import Files
from rotonde.site.scripts import filled_script
from rotonde.ui.words import Words

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval' 'sha256-{inline}'",
        "worker-src 'self' blob:",  # PyScript starts its worker from a blob
        "connect-src 'self'",
        "frame-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "img-src 'self' blob:",  # a figure is drawn from one
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)

#: Under `static/`: the script that starts Python, the page's own, and that of a rules page.
EARLY, MAIN, RULES = "js/early.js", "js/main.js", "js/rules.js"
IMPORT = re.compile(rb'\b(?:from|import) "(\.[^"]+)";')
#: Under `static/`: the script that every page holds, and the line of it that the build fills in.
GUARD, _BLANK_TEXT = "guard.js", "const TEXT = {};"
_GUARD_SAYS = ("failed_network", "failed_host", "failed_type", "failed_browser", "retry")


def policy_tag(inline: str) -> str:
    """The policy of a page whose one inline script is this."""
    digest = base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()
    return f'<meta http-equiv="Content-Security-Policy" content="{POLICY.format(inline=digest)}">'


def guard_script(source: str) -> str:
    text = {
        lang: {key.removeprefix("failed_"): Words(lang)(f"shell.{key}") for key in _GUARD_SAYS}
        for lang in LANGUAGES
    }
    return filled_script(GUARD, source, _BLANK_TEXT, json.dumps(text, ensure_ascii=False))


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


def head_tags(root: str, guard: str, build: Mapping[str, object], modules: list[str]) -> str:
    """`root` leads from the page to the top of the site. Only pages at the top run Python."""
    tags = [
        # Browsers look for the encoding in the first 1024 bytes, which the tags below would fill.
        '<meta charset="utf-8">',
        policy_tag(guard),
        f"<script>{guard}</script>",
        f'<link rel="manifest" href="{root}app/manifest.webmanifest">',
        f'<link rel="icon" href="{root}static/icons/icon.svg" type="image/svg+xml">',
        f'<link rel="apple-touch-icon" href="{root}app/maskable-192.png">',
    ]
    if not root:
        data = json.dumps(build, separators=(",", ":"))
        tags.append(f'<script type="application/json" id="rotonde-build">{data}</script>')
        tags.append(f'<script type="module" async src="static/{EARLY}"></script>')
        tags += [f'<link rel="modulepreload" href="static/{path}">' for path in modules]
    else:
        tags.append(f'<script type="module" src="{root}static/{RULES}"></script>')
    return "\n".join(tags)
