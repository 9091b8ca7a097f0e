"""Build the site if needed, and serve it to this machine only."""

import argparse


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="N", type=_port, default=8000, help="default 8000; 0 picks a free one"
    )


def run(args: argparse.Namespace) -> int:
    from rotonde.site.serve import serve

    serve(args.port)
    return 0
