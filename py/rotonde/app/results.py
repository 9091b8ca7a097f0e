"""The results of finished games, and what they add up to. `static/js/results.js` decides which count."""

import contextlib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from rotonde.app import address
from rotonde.app.protocol import StoredResult
from rotonde.app.table.seat import HUMAN
from rotonde.bots import bot
from rotonde.core.errors import BadInput
from rotonde.core.limits import MAX_SEED
from rotonde.core.messages import Message, say
from rotonde.core.options import Option
from rotonde.core.reading import Field
from rotonde.games import registry
from rotonde.ui.widgets import signed

#: By the ways in which options differ from the rulebook's: 1 for harder, -1 for easier.
_DIFFICULTIES = {(-1,): "easier", (): "standard", (1,): "harder", (-1, 1): "mixed"}
#: In the order in which they are shown.
LEVELS = (*bot.LEVELS, "people", *_DIFFICULTIES.values())


class Result(NamedTuple):
    time: int
    id: str
    game: str
    level: str
    #: None if people only played each other.
    won: bool | None
    #: None if the release that saved the game noted none.
    score: int | None
    #: The key of its saved game, if the device still has that.
    save: str | None


class Tally(NamedTuple):
    played: int
    won: int
    #: Of the games that were won or lost, in per cent. None if there is none.
    share: int | None
    #: Wins in a row: up to the latest game, and at best.
    streak: int
    longest: int
    #: The first to reach the best score.
    best: Result | None


def read(stored: Iterable[StoredResult]) -> list[Result]:
    """The oldest first, without those that are damaged."""
    results = []
    for each in stored:
        with contextlib.suppress(BadInput):
            results.append(_result(each))
    return sorted(results, key=lambda result: (result.time, result.id))


def _result(stored: StoredResult) -> Result:
    entry = Field(stored["entry"], "result")
    game_id, won, score = entry["game"].text(), entry["won"], entry["score"]
    return Result(
        time=entry["time"].integer(0, MAX_SEED),
        id=stored["id"],
        game=game_id,
        level=_level(game_id, entry),
        won=None if won.value is None else won.flag(),
        score=None if score.value is None else score.integer(-MAX_SEED, MAX_SEED),
        save=stored.get("save"),
    )


@cache
def _difficulty_options(game_id: str) -> tuple[Option, ...]:
    return tuple(option for option in registry.game_type(game_id).schema if option.hardens)


def _level(game_id: str, entry: Field) -> str:
    """That of the strongest bot, unless bots are partners and the game itself is the opponent."""
    seats = address.checked_seats([seat.text() for seat in entry["seats"].items(1, 99)])
    entry["seats"].require(HUMAN in seats)
    if options := _difficulty_options(game_id):
        given = entry["options"]
        changes = [o.hardens * (int(o.check(given[o.name].value)) - int(o.default)) for o in options]
        return _DIFFICULTIES[tuple(sorted({change // abs(change) for change in changes if change}))]
    return next((level for level in reversed(bot.LEVELS) if level in seats), "people")


def tally(results: Sequence[Result]) -> Tally:
    """A game that is neither won nor lost leaves a streak as it is."""
    decided = [result.won for result in results if result.won is not None]
    streak = longest = 0
    for is_won in decided:
        streak = streak + 1 if is_won else 0
        longest = max(longest, streak)
    won = sum(decided)
    share = int(100 * won / len(decided) + 0.5) if decided else None
    scored = (result for result in results if result.score is not None)
    best = max(scored, key=lambda result: result.score or 0, default=None)
    return Tally(len(results), won, share, streak, longest, best)


def honours(results: Sequence[Result], latest_id: str) -> list[Message]:
    """What the latest result achieves at its level, and then that level. A first score beats nothing."""
    latest = next((result for result in results if result.id == latest_id), None)
    if latest is None:
        return []
    earlier = [r for r in results if (r.game, r.level) == (latest.game, latest.level) and r is not latest]
    now, earned = tally([*earlier, latest]), []
    if now.best is latest and tally(earlier).best:
        earned.append(say("ui.end.best", score=signed(latest.score or 0, plus=False)))
    if latest.won and now.streak > 1:
        key = {2: "ui.end.second", 3: "ui.end.third"}.get(now.streak, "ui.end.streak")
        earned.append(say(key, n=now.streak))
    return earned and [*earned, say(f"ui.level.{latest.level}")]
