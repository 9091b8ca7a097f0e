"""A puzzle on paper: all that is needed to solve it, and then its solution."""

from collections.abc import Iterator

from rotonde.app.paper import parts
from rotonde.app.protocol import Sheets, SolveResult
from rotonde.app.screen import board_for
from rotonde.app.screens.common import puzzle_panels
from rotonde.app.table.puzzle import facts
from rotonde.app.table.referee import gestures
from rotonde.app.table.seat import PuzzleFacts
from rotonde.core.game import Line, State
from rotonde.core.moves import Move
from rotonde.puzzles import maker
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.solver import score_of
from rotonde.puzzles.state import PuzzleState
from rotonde.puzzles.terms import GRADES
from rotonde.ui.board import Board
from rotonde.ui.figure import figure
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.places import Legend
from rotonde.ui.words import Words

#: A figure that is higher than this, in its own pixels, is larger with the rules beside it than under it.
_TALL = 760


def puzzle_sheets(puzzle: Puzzle, words: Words, solved: SolveResult | None) -> Iterator[Sheets | None]:
    """If no solution is listed and none has been `solved`, they come with the job that finds one."""
    about, board, start = facts(puzzle), board_for(puzzle.game, words), puzzle.start()
    known = solved["moves"] if solved else puzzle.listed_solution
    way = None if known is None else tuple(map(Move.parse, known))
    # As on screen, what needs no choice is already played.
    while start.is_forced():
        start.play(start.moves()[0])
    yield None
    question = _question(about, board, start, way or ())
    yield None
    if way is None:
        answer: Child = tag("p", words("paper.unsolved"))
    else:
        answer = _solution(puzzle, about, board, way)
    name = puzzle_panels.name(about, words)
    markup = join(
        question,
        parts.sheet("solution", parts.heading(words("puzzle.end.shown"), name), answer),
    )
    sheets: Sheets = {"markup": markup}
    if way is None:
        sheets["job"] = {"do": "solve", "code": puzzle.code, "moves": ()}
    yield sheets


def _question(about: PuzzleFacts, board: Board[State, object], start: PuzzleState, way: Line) -> Markup:
    words, key, scene = board.words, f"{about.game_id}.puzzle", parts.scene_at(board, start, 0)
    # Paper cannot be panned, so the view takes in each place that the solution names.
    made = figure(board, scene, Legend("", ""), [word for move in way for word in move.args])
    terms = words("paper.terms", gain=puzzle_panels.gain(about, about.par), n=start.turns)
    brief = tag(
        "div",
        parts.heading(
            puzzle_panels.name(about, words), words("puzzle.grade", n=about.difficulty, top=GRADES[-1])
        ),
        bool(about.intro) and tag("p", tag("i", about.intro)),
        tag("p", words(f"{key}.goal"), " ", tag("b", terms), class_="paper-goal"),
        tag("p", words(f"{key}.scoring"), " ", words(f"{key}.rivals"), " ", words("paper.open")),
    )
    rules = tag(
        "div",
        tag("h2", words("puzzle.essentials")),
        tag("ol", puzzle_panels.essentials(about.game_id, words)),
    )
    body = tag(
        "div",
        made.alone(),
        tag("footer", tag("div", parts.key(board, scene), rules), parts.code(about.address, words)),
        class_=classes("paper-body", made.height > _TALL and "tall"),
    )
    return parts.sheet("puzzle", brief, body)


def _solution(puzzle: Puzzle, about: PuzzleFacts, board: Board[State, object], way: Line) -> Child:
    words, start = board.words, puzzle.start()
    score = score_of(start, way)
    if score is None or score < puzzle.par:
        return tag("p", words("paper.not_found"))
    gain, idea = puzzle_panels.gain(about, score), about.idea or maker.idea(start, way)
    return [
        parts.moves(board, list(gestures(start, way)), 0),
        tag("p", tag("b", words("puzzle.end.score", n=gain)), " ", puzzle_panels.summary(about, words)),
        tag("h2", words("paper.idea")),
        tag("p", words(f"{about.game_id}.puzzle.idea.{idea}")),
    ]
