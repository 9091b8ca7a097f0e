"""Check a lesson's file, and print its address."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a lesson, in TOML")


def run(args: argparse.Namespace) -> int:
    from rotonde.lessons import file, link
    from rotonde.lessons.step import MAX_FILE_BYTES

    with args.file.open("rb") as stream:
        print(link.address(file.read(stream.read(MAX_FILE_BYTES + 1))))
    return 0
