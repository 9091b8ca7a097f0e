"""The `rotonde` command. Bad input gets one line on standard error and exit status 2."""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

#: Modules of `rotonde.commands`. All are imported for the help, so each imports its heavy parts in `run`.
COMMANDS = ("serve", "build", "bench", "replay", "arena", "solve", "puzzles", "components", "link", "figure")

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _complain(self.prog, message)
        sys.exit(BAD_INPUT)


def _complain(program: str, message: str) -> None:
    print(f"{program}: {' '.join(message.split())}", file=sys.stderr)


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="rotonde", description="Railway board games in the browser.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name in COMMANDS:
        module = importlib.import_module(f"rotonde.commands.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # A user's names may not fit the terminal's encoding.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
    except (ValueError, OSError) as error:
        _complain(f"rotonde {args.command}", _describe(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
