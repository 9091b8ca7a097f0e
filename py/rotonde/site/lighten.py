"""A board's markup made smaller, for pictures that nobody plays on."""

import re

_LIVE = re.compile(r' (?:aria-\w+|data-[\w-]+|role|tabindex)(?:="[^"]*")?(?=[ >])|<title>.*?</title>')
_TENTHS = re.compile(r"(?<![\d.])\d{3,}\.\d(?![\d.])")


def rounded(markup: str) -> str:
    """Without tenths of a unit on a map of a thousand. Small shapes keep theirs."""
    return _TENTHS.sub(lambda found: str(round(float(found[0]))), markup)


def inert(markup: str) -> str:
    """Rounded, and without what only a live board needs."""
    return rounded(_LIVE.sub("", markup))
