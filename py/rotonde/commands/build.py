"""Write the site into a folder, ready for any static host."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="made if missing; other files in it are kept"
    )


def run(args: argparse.Namespace) -> int:
    from rotonde.site.build import build

    files = build(args.folder)
    print(f"Wrote {len(files)} files to {args.folder}")
    return 0
