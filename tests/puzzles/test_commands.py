"""`rotonde solve` and `rotonde puzzles`."""

import json

import rotonde
from puzzles.searches import after
from rotonde.cli import main


def test_solve_prints_par_and_a_solution_that_reaches_it(capsys):
    address = rotonde.puzzle_links("convoi")[0]
    puzzle = rotonde.puzzle(address)
    assert main(["solve", f"https://example.org/{address}."]) == 0
    heading, moves = capsys.readouterr().out.split("Solution:\n")
    assert f"Par: {puzzle.par} (proven)" in heading
    assert after(puzzle.start(), *moves.splitlines()).outcome().scores[0] == puzzle.par


def test_the_generator_gives_the_same_puzzle_for_a_seed_on_any_number_of_cores(capsys):
    command = ["puzzles", "express", "--count", "1", "--seed", "1000"]
    assert main([*command, "--jobs", "1", "--json"]) == 0
    [entry] = json.loads(capsys.readouterr().out)
    assert main([*command, "--jobs", "2"]) == 0
    printed = capsys.readouterr()
    puzzle = rotonde.puzzle(printed.out)
    assert (puzzle.code, puzzle.proven) == (entry["code"], True)
    assert "1/1" in printed.err
    assert after(puzzle.start(), *entry["solution"]).outcome().scores[0] == puzzle.par
