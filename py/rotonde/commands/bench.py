"""Measure the engines' speed, and the site's start-up, clicks, size and memory, against their targets."""

import argparse
import importlib.util

from rotonde.commands.arguments import count

_COUNT = count(100_000)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rounds", metavar="N", type=_COUNT, default=9, help="starts and slices of play to time; default 9"
    )
    parser.add_argument(
        "--clicks", metavar="N", type=_COUNT, default=200, help="clicks per game; default 200"
    )
    parser.add_argument("--engines", action="store_true", help="only the engines under CPython")


def run(args: argparse.Namespace) -> int:
    if not all(importlib.util.find_spec(name) for name in ("playwright", "psutil")):
        raise OSError("needs Playwright: pip install playwright psutil, then playwright install chromium")
    from rotonde.site.bench.report import bench, bench_engines

    if args.engines:
        bench_engines(args.rounds)
    else:
        bench(args.rounds, args.clicks)
    return 0
