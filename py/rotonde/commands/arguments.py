"""Arguments that several commands take."""

import argparse
import contextlib
import os
from collections.abc import Callable

from rotonde.core.errors import quoted

MAX_JOBS = 256
MAX_SECONDS = 3600


def count(most: int, least: int = 1, noun: str = "number") -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or len(text) > len(str(most)) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a {noun} from {least} to {most}")
        return int(text)

    return parse


def seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) <= MAX_SECONDS:
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number above 0 and up to {MAX_SECONDS}")


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", metavar="N", type=count(MAX_JOBS), help="processes; default one per core")


def jobs(args: argparse.Namespace) -> int:
    # The affinity knows the limits of a container, but only some systems have it.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return args.jobs or cores
