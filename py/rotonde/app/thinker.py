"""The jobs of the second worker. Each must end well within the page's patience, in `thinker.js`."""

import json
import time
from collections.abc import Callable

from rotonde.bots.bot import Bot
from rotonde.core.errors import BadInput
from rotonde.core.game import State
from rotonde.core.messages import LANGUAGES
from rotonde.core.reading import Field, Json
from rotonde.games import registry
from rotonde.puzzles import maker, solver
from rotonde.puzzles.puzzle import Puzzle

#: In seconds: for a hint or a par, for each step of one attempt at a fresh puzzle, and for a run of attempts.
_SOLVING, _ATTEMPT, _SEARCH = 9, 4, 1


def _position(job: Json) -> State:
    position = json.loads(job["position"])
    return registry.from_heading(Field(position, "position")).load(position)


def think(job: Json) -> Json:
    """One whole action, chosen by a bot."""
    state = _position(job)
    bot, seat = Bot(job["level"], job["seed"]), state.seat
    moves = []
    while True:
        state.events = []
        move = bot.choose(state)
        moves.append(str(move))
        state.play(move)
        # What follows a reveal must wait until the player has seen it: a hint would give it away.
        if state.seat != seat or not state.is_mid_action() or any(event.reveals for event in state.events):
            return {"moves": moves}


def solve(job: Json) -> Json:
    """The way on to a puzzle's par, after some moves."""
    puzzle = Puzzle.read(job["code"], registry.solo_type)
    state = puzzle.start()
    for move in job["moves"]:
        state.play(move)
    found = solver.solve(state, solver.Budget(puzzle.solo.effort, _SOLVING), enough=puzzle.par)
    return {"score": found.score, "moves": [str(move) for move in found.moves], "proven": found.proven}


def compose(job: Json) -> Json:
    state = _position(job)
    try:
        made = maker.compose(registry.solo_type(state.game.id), state, job["turns"], job["title"], _SOLVING)
    except BadInput as error:
        return {"refused": [error.message.text(lang) for lang in LANGUAGES]}
    return {"code": made.code}


def invent(job: Json) -> Json:
    """A few attempts at a fresh puzzle. The page asks again until one succeeds."""
    kind, seed, deadline = registry.solo_type(job["game"]), job["seed"], time.monotonic() + _SEARCH
    while (made := maker.attempt(kind, seed, _ATTEMPT)) is None and time.monotonic() < deadline:
        seed += 1
    return {"code": made and made.entry.code}


JOBS: dict[str, Callable[[Json], Json]] = {
    "think": think,
    "solve": solve,
    "compose": compose,
    "invent": invent,
}
