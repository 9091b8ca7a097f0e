"""Solve a puzzle, and print its par and a solution."""

import argparse

from rotonde.games import registry


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", metavar="LINK", help="a puzzle's link, in quotes, or its code")


def run(args: argparse.Namespace) -> int:
    from rotonde.puzzles.puzzle import Puzzle
    from rotonde.puzzles.solver import solve

    puzzle = Puzzle.read(args.link, registry.solo_type)
    found = solve(puzzle.start())
    print(f"Game: {puzzle.game.id}")
    if puzzle.title:
        print(f"Title: {puzzle.title}")
    print(f"Par: {found.score} ({'proven' if found.proven else 'best found'})")
    if found.score != puzzle.par:
        print(f"The link gives {puzzle.par} as par.")
    print("Solution:", *found.moves, sep="\n  ")
    return 0
