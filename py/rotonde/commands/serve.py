"""Build the site if needed, and serve it to this machine only."""

import argparse

from rotonde.commands.arguments import count

_PORT = count(65535, 0, "port")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="N", type=_PORT, default=8000, help="default 8000; 0 picks a free one"
    )


def run(args: argparse.Namespace) -> int:
    from rotonde.site.serve import serve

    serve(args.port)
    return 0
