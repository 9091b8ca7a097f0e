"""A figure's files, without a browser."""

import base64
import io
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from rotonde.core.files import DATA
from rotonde.site.archive import Files, read_folder
from rotonde.site.cache import cached
from rotonde.site.rulespage import game_styles
from rotonde.site.styles import for_drawings, page_sheets
from rotonde.site.vendor import PAGE_LIBRARIES, npm_package
from rotonde.ui.figure import Figure

#: Those that figures use, as `static/js/picture.js` has them.
_FACES = (("Oswald", 500), ("Oswald", 600), ("Atkinson", 400))
#: Of a PNG, in pixels for each of the figure's.
_SCALE = 2


def styles(static: Files, game_id: str) -> str:
    """The sheets that style a game's figures, in the page's order."""
    sheets, names = page_sheets(static), ("base", "art", "figure", *game_styles(game_id))
    return for_drawings("".join(sheets[f"css/{name}.css"].decode() for name in names))


def _flat(figure: Figure) -> Element:
    from rotonde.site.flatten import flattened

    return flattened(figure.svg(), styles(read_folder(DATA / "static"), figure.game_id))


def svg_file(figure: Figure) -> bytes:
    """It holds its fonts."""
    root, style = _flat(figure), Element("style")
    style.text = "\n".join(
        f"@font-face{{font-family:{family};font-weight:{weight};"
        f"src:url(data:font/woff2;base64,{base64.b64encode(_font(family, weight)).decode()})}}"
        for family, weight in _FACES
    )
    root.insert(0, style)
    return tostring(root, "unicode").encode()


def png_file(figure: Figure) -> bytes:
    """A letter that our fonts lack is taken from the machine's."""
    import resvg_py

    with tempfile.TemporaryDirectory() as folder:
        for family, weight in _FACES:
            Path(folder, f"{family}-{weight}.ttf").write_bytes(_true_type(family, weight))
        source = tostring(_flat(figure), "unicode")
        return resvg_py.svg_to_bytes(
            source, zoom=_SCALE, font_dirs=[folder], text_rendering="geometric_precision"
        )


def _font(family: str, weight: int, suffix: str = ".woff2") -> bytes:
    pin, path = PAGE_LIBRARIES[f"fonts/{family.lower()}-{weight}.woff2"]
    return npm_package(pin)[path.removesuffix(".woff2") + suffix]


def _true_type(family: str, weight: int) -> bytes:
    """resvg reads no web font, and knows a font only by the name inside it."""

    def convert() -> bytes:
        from fontTools.ttLib import TTFont

        font, file = TTFont(io.BytesIO(_font(family, weight, ".woff"))), io.BytesIO()
        font.flavor = None
        font["name"].setName(family, nameID=16, platformID=3, platEncID=1, langID=0x409)
        font.save(file)
        return file.getvalue()

    return cached("fonts", repr(PAGE_LIBRARIES[f"fonts/{family.lower()}-{weight}.woff2"]), convert)
