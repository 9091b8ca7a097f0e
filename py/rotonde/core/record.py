"""A saved game, as versioned JSON. `docs/formats.md` describes it."""

import contextlib
import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rotonde.core.errors import BadInput, IllegalMove
from rotonde.core.game import Game
from rotonde.core.history import History
from rotonde.core.limits import MAX_BYTES, MAX_MEGABYTES, MAX_MOVES, MAX_SEED
from rotonde.core.messages import Argument, Message, say
from rotonde.core.moves import MAX_MOVE_LENGTH, Event
from rotonde.core.reading import Field, Json, check_version, parse_json

FORMAT = "rotonde-record"
VERSION = 1
#: A longer log is not written, since the moves give it again. So the longest game still fits in a file.
LOGGED_EVENTS = 10_000


class Record(NamedTuple):
    history: History
    #: Who holds each seat: "human", or a bot's level.
    seats: tuple[str, ...]
    #: Whether an undo has crossed a reveal or another seat's move, or it was played on from a replay.
    practice: bool = False
    #: Whether its moves no longer replayed, so that it was opened from its last position.
    rebased: bool = False


def head(record: Record) -> Json:
    """The fields of a record that come before its moves."""
    history = record.history
    start = history.base
    base = {"position": bare(start)} if isinstance(start, dict) else {"seed": start}
    return {
        "format": FORMAT,
        "version": VERSION,
        **history.game.heading(),
        "revision": history.game.revision,
        **history.game.carried(),
        "seats": record.seats,
        "practice": record.practice,
        "base": {**base, "logged": history.logged_after(0)},
    }


def to_data(record: Record) -> Json:
    history = record.history
    return {
        **head(record),
        "moves": [str(step.move) for step in history.steps],
        "log": written_log(history),
        "position": bare(history.state.dump()),
    }


def written_log(history: History) -> Sequence[Event]:
    earlier = history.logged_after(0)
    return history.log if len(history.log) <= earlier + LOGGED_EVENTS else history.log[:earlier]


def bare(position: Json) -> Json:
    """A record holds its revision and a user's own set once, and not again in each position."""
    return {name: value for name, value in position.items() if name not in ("revision", "set")}


def write(record: Record) -> str:
    return compact(to_data(record))


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput(say("core.bad.too_large", limit=MAX_MEGABYTES))


def read(text: str, make_game: Callable[[Field], Game], *, is_ours: bool = False) -> Record:
    """Open a record: under the latest rules if its moves obey them, and otherwise under its own revision.

    One whose moves lead to its position under neither begins there, and keeps its log.
    One that `is_ours`, because this device saved it, may be of any length.
    """
    if not is_ours:
        check_size(len(text))
    data = parse_json(text.removeprefix("\ufeff"))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInput(say("core.bad.not_record"))
    # The first records name no revision.
    stored = Field({"revision": 1} | data, "record")
    check_version(stored["version"].integer(1, 10**6), VERSION)

    game = make_game(stored)
    seats = tuple(seat.text(20) for seat in stored["seats"].items(game.players))
    practice = stored["practice"].flag()
    latest = game.corrected()
    position = latest.load(stored["position"].value).dump()
    entries = stored["log"].items(0, len(text))
    moves = [move.text(MAX_MOVE_LENGTH) for move in stored["moves"].items(0, len(text))]
    if len(moves) > MAX_MOVES and not is_ours:
        raise BadInput(say("core.bad.too_many_moves", limit=MAX_MOVES, n=len(moves)))
    base = stored["base"]
    start = base["seed"].integer(0, MAX_SEED) if "seed" in base.table() else base["position"].table()

    log = [_event(entry, game.players) for entry in entries[: base["logged"].integer(0, len(entries))]]

    for rules in dict.fromkeys([latest, game]):
        history = History(rules, start, log)
        with contextlib.suppress(IllegalMove):
            for move in moves:
                history.play(move)
            reached, saved = history.state.dump(), rules.load(position).dump()
            # A field that an earlier release did not write is filled in by the moves.
            if all(reached.get(name) == value for name, value in saved.items()):
                return Record(history, seats, practice)
    log += [_event(entry, game.players) for entry in entries[len(log) :]]
    return Record(History(latest, position, log), seats, practice, rebased=True)


def decode(content: bytes) -> str:
    """The text of a file, which an editor may have saved again as UTF-16 or with a byte-order mark."""
    try:
        return content.decode(json.detect_encoding(content))
    except (UnicodeDecodeError, LookupError):  # The site has no codec for UTF-32.
        raise BadInput(say("core.bad.not_record")) from None


def _event(entry: Field, players: int) -> Event:
    key, args, seen_by, reveals = entry.items(4)
    seats = (
        None if seen_by.value is None else tuple(s.integer(0, players - 1) for s in seen_by.items(0, players))
    )
    return Event(key.text(), _arguments(args), seats, reveals.flag())


def _arguments(args: Field) -> dict[str, Argument]:
    return {name: _argument(args[name]) for name in args.table()}


def _argument(field: Field) -> Argument:
    if isinstance(field.value, list):
        key, args = field.items(2)
        return Message(key.text(), _arguments(args))
    return field.text(2000) if isinstance(field.value, str) else field.integer(-MAX_SEED, MAX_SEED)
