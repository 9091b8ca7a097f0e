"""Draw a position, a lesson or a puzzle as a figure, in SVG or PNG."""

import argparse
import re
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from rotonde.core.errors import quoted
from rotonde.core.messages import LANGUAGES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", metavar="LINK", help="a whole link, or its end from the #, in quotes")
    parser.add_argument("out", metavar="OUT", type=Path, help="the file to write: NAME.svg or NAME.png")
    parser.add_argument("--lang", choices=LANGUAGES, help="default: the link's own, or else en")


def _parts(link: str) -> tuple[str, str]:
    """Its address and its language. Mail may have wrapped it, or encoded its `#`."""
    plain = re.sub(
        r"%(23|2F|3F)", lambda found: unquote(found[0]), "".join(link.split()), flags=re.IGNORECASE
    )
    page, mark, rest = plain.partition("#")
    if not mark:
        raise ValueError(f"{quoted(link)} is not a link to a board: it has no #")
    asked = parse_qsl(f"{rest.partition('?')[2]}&{page.partition('?')[2]}")
    return mark + rest, next((value for name, value in asked if name == "lang" and value in LANGUAGES), "en")


def run(args: argparse.Namespace) -> int:
    from rotonde.app.router import screen_at
    from rotonde.site import figures
    from rotonde.site.cache import write_whole

    write = {".svg": figures.svg_file, ".png": figures.png_file}.get(args.out.suffix.lower())
    if write is None:
        raise ValueError(f"{args.out} must end in .svg or .png")
    if args.out.is_dir() or not args.out.parent.is_dir():
        raise ValueError(f"{args.out} is a folder, or is in none that exists")
    address, lang = _parts(args.link)
    content = write(screen_at(address, args.lang or lang).figure())
    try:
        write_whole(args.out, content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(args.out)) from None
    return 0
