"""Where the project's data lies: inside the package once installed, beside it in a checkout."""

from pathlib import Path
from typing import cast

#: In the browser, where each file of a wheel adds to every start, the package is these two archives.
CODE_ARCHIVE, DATA_ARCHIVE = "rotonde-code.zip", "rotonde-data.zip"

PACKAGE = Path(__file__).resolve().parent.parent
if PACKAGE.parent.name == CODE_ARCHIVE:
    import zipfile

    # This can be joined, listed and read like a folder, but not written or passed to `open`.
    PACKAGE = cast(Path, zipfile.Path(PACKAGE.parent.with_name(DATA_ARCHIVE), "rotonde/"))
_BUNDLED = PACKAGE / "_data"

#: The folder that holds `index.html`, `static/` and `rules/`.
DATA = _BUNDLED if _BUNDLED.exists() else PACKAGE.parent.parent
RULES = DATA / "rules"
