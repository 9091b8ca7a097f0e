"""Style sheets rewritten for the oldest browsers that play, and minified, by Lightning CSS under Node."""

import json
import re
from pathlib import Path

from rotonde.site.archive import Files, fingerprint
from rotonde.site.cache import cached
from rotonde.site.node import run_script
from rotonde.site.vendor import LIGHTNING_CSS, npm_package

#: The oldest browsers that play. Pyodide names Firefox 112, which has neither module workers nor `:has()`.
FLOOR = {"chrome": (112, 0), "firefox": (121, 0), "safari": (16, 4), "ios_saf": (16, 4)}

_DRIVER = Path(__file__).parent / "lower.mjs"
#: The popover polyfill can only give a class of this name. `@supports selector()` asks for the real thing.
_POPOVER_OPEN = re.compile(r"(?<!\\)(?<!selector\():popover-open")
#: The inherited properties that SVG also takes as attributes.
PAINTS = (
    *("fill", "fill-opacity", "fill-rule", "paint-order", "stroke", "stroke-width", "stroke-opacity"),
    *("stroke-dasharray", "stroke-dashoffset", "stroke-linecap", "stroke-linejoin"),
    *("font-family", "font-size", "font-weight", "letter-spacing", "text-anchor", "dominant-baseline"),
)
NOT_INHERITED = ("display", "opacity", "scale")
#: All that has any effect on a drawing, but for custom properties.
_DRAWN = frozenset({*PAINTS, *NOT_INHERITED, "color", "font", "text-transform", "visibility"})
_RULE = re.compile(r"([^{}]*)\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")


def for_drawings(css: str) -> str:
    """What lowered sheets say of SVG. At-rules go, since a picture is the same on any screen."""
    kept = []
    for selector, body in _RULE.findall(css):
        declared = [(line.partition(":")[0], line) for line in body.split(";")]
        drawn = [line for name, line in declared if name in _DRAWN or name.startswith("--")]
        # Any other rule that has more than a drawing can use is for HTML.
        paints = any(line.startswith(("fill", "stroke", "--")) for line in drawn)
        if not selector.startswith("@") and (paints or len(drawn) == len(declared)):
            kept.append(f"{selector}{{{';'.join(drawn)}}}")
    return "".join(kept)


def page_sheets(static: Files) -> Files:
    """Those of `static/css/`, lowered."""
    return lowered({path: data for path, data in static.items() if path.startswith("css/")})


def lowered(sheets: Files) -> Files:
    """The same sheets without nesting or `light-dark()`, and with the prefixes that the floor needs."""
    sources = {
        path: _POPOVER_OPEN.sub(r":is(:popover-open, .\\:popover-open)", css.decode())
        for path, css in sheets.items()
    }
    targets = {browser: major << 16 | minor << 8 for browser, (major, minor) in FLOOR.items()}
    job = {
        "run.mjs": _DRIVER.read_bytes(),
        "job.json": json.dumps({"targets": targets, "sources": sources}).encode(),
    }
    made = cached(
        "styles",
        LIGHTNING_CSS.digest + fingerprint(job),
        lambda: run_script(npm_package(LIGHTNING_CSS) | job, "lowered.json"),
    )
    return {path: css.encode() for path, css in json.loads(made).items()}
