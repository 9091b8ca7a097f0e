"""Where the project's data lies: inside the package once installed, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_BUNDLED = PACKAGE / "_data"

#: The folder that holds `index.html`, `static/` and `rules/`.
DATA = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parent.parent
RULES = DATA / "rules"
