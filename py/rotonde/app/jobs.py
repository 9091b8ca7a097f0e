"""The jobs of the second worker. Each must end well within the page's patience, in `thinker.js`.

The worker that draws loads this module too as it starts, so the search and the solver are imported late.
"""

import json
import time

from rotonde.app import protocol
from rotonde.core.errors import BadInput
from rotonde.core.game import State
from rotonde.core.messages import LANGUAGES, Message
from rotonde.core.moves import Move
from rotonde.core.reading import Field
from rotonde.games import registry

#: In seconds: for a hint, for each step of one attempt at a fresh puzzle, and for a run of attempts.
_SOLVING, _ATTEMPT, _SEARCH = 9, 4, 1
#: A review's job takes on no more decisions after so many seconds. Its plot has so many points at most.
_WEIGHING, _POINTS = 0.4, 200


def _position(text: str) -> State:
    position = json.loads(text)
    return registry.from_heading(Field(position, "position")).load(position)


def _in_words(message: Message) -> protocol.Translated:
    return [message.text(lang) for lang in LANGUAGES]


def think(job: protocol.ThinkJob) -> protocol.ThinkResult:
    """One whole action, chosen by a bot. A hint comes with its reason."""
    from rotonde.bots import coach

    state, began = _position(job["position"]), time.monotonic()
    line = coach.action(state, job["level"], job["seed"], job.get("seconds"))
    reason = _in_words(coach.reason(state, line, job["seed"])) if job.get("explain") else None
    return {"moves": [str(move) for move in line], "reason": reason, "spent": time.monotonic() - began}


def chart(job: protocol.ChartJob) -> protocol.ChartResult:
    from rotonde.bots import coach

    return {"standings": list(coach.standings(_position(job["position"]), job["moves"], _POINTS))}


def weigh(job: protocol.WeighJob) -> protocol.WeighResult:
    """For the first few of some actions: the strong bot's instead, its reason, and what the other cost."""
    from rotonde.bots import coach

    state, count, deadline = _position(job["position"]), 0, time.monotonic() + _WEIGHING
    verdicts = []
    for at, texts, chosen in job["actions"]:
        for move in job["moves"][count:at]:
            state.play(move)
        count, seed, played = at, (job["first"] + at) << 8 | job["worlds"], tuple(map(Move.parse, texts))
        better = tuple(map(Move.parse, chosen)) if chosen else coach.action(state, "strong", seed)
        cost = 0 if better == played else coach.cost(state, played, better, job["worlds"], seed)
        verdicts.append(([str(move) for move in better], _in_words(coach.reason(state, better, seed)), cost))
        if time.monotonic() > deadline:
            break
    return {"verdicts": verdicts}


def solve(job: protocol.SolveJob) -> protocol.SolveResult:
    """The way on to a puzzle's par, after some moves."""
    from rotonde.puzzles import solver
    from rotonde.puzzles.puzzle import Puzzle

    puzzle = Puzzle.read(job["code"], registry.solo_type)
    state = puzzle.start()
    for move in job["moves"]:
        state.play(move)
    found = solver.solve(state, solver.Budget(puzzle.solo.effort, _SOLVING), enough=puzzle.par)
    return {"score": found.score, "moves": [str(move) for move in found.moves], "proven": found.proven}


def compose(job: protocol.ComposeJob) -> protocol.ComposeResult:
    from rotonde.puzzles import composing
    from rotonde.puzzles.terms import Terms

    state, refusal = _position(job["position"]), None
    try:
        kind = registry.solo_type(state.game.id)
        found = composing.analyse(kind, state, job["turns"], job["seconds"], job["effort"])
    except BadInput as error:
        refusal, is_final = error.message, not isinstance(error, composing.NothingYet)
        found = composing.Analysis(Terms(job["turns"], proven=is_final), {}, False, is_final)
    result: protocol.ComposeResult = {
        "turns": found.terms.turns,
        "par": found.terms.par,
        "proven": found.terms.proven,
        "difficulty": found.terms.difficulty,
        "ways": {idea: [str(move) for move in way] for idea, way in found.ways.items()},
        "is_hard": found.is_hard,
        "is_thorough": found.is_thorough,
    }
    return {**result, "refused": _in_words(refusal)} if refusal else result


def invent(job: protocol.InventJob) -> protocol.InventResult:
    """A few attempts at a fresh puzzle. The page asks again until one succeeds."""
    from rotonde.puzzles import maker

    kind, seed, deadline = registry.solo_type(job["game"]), job["seed"], time.monotonic() + _SEARCH
    while (made := maker.attempt(kind, seed, _ATTEMPT)) is None and time.monotonic() < deadline:
        seed += 1
    return {"code": made.entry.code if made else None}


def time_engine(job: protocol.TimeJob) -> protocol.TimeResult:
    """For `rotonde bench`."""
    from rotonde.bots import speed

    tally, copy = speed.sample(registry.from_heading(Field(job["game"], "game")), job["seconds"], job["seed"])
    return {"tally": tally, "copy": copy}


NAMES = ("think", "chart", "weigh", "solve", "compose", "invent", "time")


def run(job: protocol.Job) -> protocol.Result:
    match job["do"]:
        case "think":
            return think(job)
        case "chart":
            return chart(job)
        case "weigh":
            return weigh(job)
        case "solve":
            return solve(job)
        case "compose":
            return compose(job)
        case "invent":
            return invent(job)
        case "time":
            return time_engine(job)
