"""Addresses such as `#/play/convoi?players=3&seats=human,normal,easy`, read and written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote

from rotonde.app.protocol import KeptSet
from rotonde.app.table.seat import HUMAN
from rotonde.bots.bot import LEVELS
from rotonde.core import links, options
from rotonde.core.errors import BadInput, quoted
from rotonde.core.game import Game, State
from rotonde.core.limits import MAX_SEED
from rotonde.core.messages import say
from rotonde.core.reading import Field, parse_json
from rotonde.core.record import compact
from rotonde.core.sets import OwnSet
from rotonde.games import registry

SITTERS = (HUMAN, *LEVELS)
DEFAULT_BOT = "normal"

#: Parameters that are the page's own or the table's, and so no option of a game.
_RESERVED = frozenset(
    {"lang", "theme", "pace", "sound", "vibration", "save", "seed", "seats", "from", "set", "tab"}
)
#: What mail and social sites add to a link.
_TRACKING = ("utm_", "fbclid", "gclid")
#: What may follow a link that was pasted into a sentence.
_PUNCTUATION = ".,;:!)]>"


class Address(NamedTuple):
    path: tuple[str, ...]
    query: Mapping[str, str]

    @classmethod
    def parse(cls, fragment: str) -> "Address":
        path, _, query = fragment.removeprefix("#").partition("?")
        path = path.rstrip(_PUNCTUATION)
        return cls(tuple(unquote(word) for word in path.split("/") if word), dict(parse_qsl(query)))

    def game(self, game_id: str, box: OwnSet | None = None, fit: bool = False) -> Game:
        """The game that the parameters ask for. Without `players`, the seats named give their number.

        `fit` forgives an option that does not suit that number.
        """
        kind = registry.game_type(game_id)
        given = {k: v for k, v in self.query.items() if k not in _RESERVED and not k.startswith(_TRACKING)}
        if "players" not in given and "seats" in self.query:
            given["players"] = str(len(self._seats()))
        schema = kind.schema_for(box)
        values = options.parse(schema, given)
        return kind(options.fitted(schema, values) if fit else values, box)

    def position(self) -> State:
        """The position that `from` holds. A new game begins there, so the latest rules apply."""
        data = parse_json(links.unpack(self.query["from"]))
        return registry.from_heading(Field(data, "position")).corrected().load(data)

    def seats(self, players: int, fit: bool = False) -> tuple[str, ...]:
        """Who holds each seat: by default one person, then bots. `fit` forgives a wrong count."""
        seats = self._seats() if "seats" in self.query else [HUMAN]
        if "seats" in self.query and not fit and len(seats) != players:
            raise BadInput(say("core.bad.seats", given=len(seats), players=players))
        return checked_seats([*seats, *[DEFAULT_BOT] * players][:players])

    def seed(self) -> int | None:
        text = self.query.get("seed", "").strip()
        if not text:
            return None
        if not (
            text.isascii() and text.isdigit() and len(text) <= len(str(MAX_SEED)) and int(text) <= MAX_SEED
        ):
            raise BadInput(say("ui.error.seed", value=quoted(text), limit=MAX_SEED))
        return int(text)

    def step(self) -> int | None:
        """That of a lesson, from 0."""
        text = self.query.get("step", "").strip().rstrip(_PUNCTUATION)
        if text and not (text.isascii() and text.isdigit() and len(text) < 7 and int(text)):
            raise BadInput(say("lesson.bad.step", value=quoted(text)))
        return int(text) - 1 if text else None

    def _seats(self) -> list[str]:
        return [seat.strip().lower() for seat in self.query["seats"].split(",")]


def checked_seats(seats: Sequence[str]) -> tuple[str, ...]:
    for seat in seats:
        if seat not in SITTERS:
            raise BadInput(say("core.bad.sitter", value=quoted(seat), choices=", ".join(SITTERS)))
    return tuple(seats)


def of_game(screen: str, game: Game, seats: Sequence[str]) -> str:
    """The address of a new game like this one, on the `play` or the `setup` screen.

    It leaves out a value that the number of players forces, which set-up would take for a choice.
    """
    schema = game.schema_for(game.box)
    usual = options.settle(schema, {"players": game.players}) | {"players": schema[0].default}
    changed = (name for name, value in game.options.items() if value != usual[name])
    query = "".join(f"{name}={options.spelled(game.options[name])}&" for name in changed)
    own = f"set={game.own_set.digest}&" if game.own_set else ""
    return f"#/{screen}/{game.id}?{own}{query}seats={','.join(seats)}"


def kept_set(game_id: str, own_set: OwnSet) -> KeptSet:
    """What the page must store, so that an address can name a user's set by its digest."""
    return {"id": own_set.digest, "game": game_id, "files": own_set.files}


def of_position(state: State, seats: Sequence[str]) -> str:
    return f"#/play/{state.game.id}?seats={','.join(seats)}&from={links.pack(compact(state.dump()))}"


def of_save(game_id: str, save: str) -> str:
    return f"#/play/{game_id}?save={quote(save, safe='')}"


def of_replay(save: str) -> str:
    return f"#/replay?save={quote(save, safe='')}"
