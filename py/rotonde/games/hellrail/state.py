"""A position of HellRail: the shared one, with the effect tokens and Cerberus."""

from typing import Self

from rotonde.core.chance import Chance
from rotonde.core.reading import Field, Json
from rotonde.games.hellrail.rules.tokens import peek
from rotonde.games.railcards import secrets
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import effects
from rotonde.games.railcards.state import RailState

#: What a view shows of a token that lies face down.
FACE_DOWN = "hidden"


class HellState(RailState):
    __slots__ = ("cerberus", "glimpsed", "next_effects", "tokens")

    def __init__(self, game: RailGame, chance: Chance) -> None:
        super().__init__(game, chance)
        #: The effect on each circle, then on each locomotive; empty for none. The others are the unused pile.
        self.tokens: tuple[str, ...] = ("",) * (len(game.stations) + game.players)
        #: With secret effects, the tokens whose place each seat knows; the last entry is what all know.
        self.glimpsed: tuple[frozenset[str], ...] = (frozenset(),) * (game.players + 1)
        #: The circle that he guards.
        self.cerberus = NONE
        #: The tokens that a lesson's author has chosen to be drawn first.
        self.next_effects: tuple[str, ...] = ()

    def copy(self) -> Self:
        other = super().copy()
        other.tokens = self.tokens
        other.glimpsed = self.glimpsed
        other.cerberus = self.cerberus
        other.next_effects = self.next_effects
        return other

    @property
    def is_secret(self) -> bool:
        return bool(self.game.options["secret"])

    def cab(self, seat: int) -> int:
        """The place in `tokens` of the one that Infernal Power puts on a locomotive."""
        return len(self.game.stations) + seat

    def put_token(self, place: int, token: str) -> None:
        self.tokens = (*self.tokens[:place], token, *self.tokens[place + 1 :])

    def unused_tokens(self) -> list[str]:
        return [token for token in self.game.components.effects if token not in self.tokens]

    def _known(self, seat: int | None) -> frozenset[str]:
        return self.glimpsed[-1 if seat is None else seat]

    def _written(self, tokens: list[str | None]) -> Json:
        circles = self.game.stations
        return {
            "effects": dict(zip(circles[1:], tokens[1 : len(circles)], strict=True)),
            "powers": tokens[len(circles) :],
            "cerberus": None if self.cerberus == NONE else circles[self.cerberus],
        }

    def visible(self, seat: int | None) -> Json:
        known = self._known(seat) if self.is_secret else self.tokens
        shown = [(token if token in known else FACE_DOWN) if token else None for token in self.tokens]
        return super().visible(seat) | self._written(shown)

    def write(self) -> Json:
        glimpsed = {"glimpsed": [sorted(tokens) for tokens in self.glimpsed]}
        chosen = {"next_effects": list(self.next_effects)} if self.next_effects else {}
        return super().write() | self._written([token or None for token in self.tokens]) | glimpsed | chosen

    def read(self, stored: Field, whole: bool) -> None:
        super().read(stored, whole)
        game = self.game
        names = game.components.effects if whole else (*game.components.effects, FACE_DOWN)
        circles = [stored["effects"][name] for name in game.stations[1:]]
        for circle in circles:
            circle.require((circle.value is None) == any(self.unplaced))
        places = [*circles, *stored["powers"].items(game.players)]
        self.tokens = ("", *("" if place.value is None else names[place.among(names)] for place in places))
        self.cerberus = NONE if stored["cerberus"].value is None else stored["cerberus"].among(game.stations)
        if whole:
            stored["effects"].require(all(self.tokens.count(token) <= 1 for token in names))
            self.glimpsed = tuple(
                frozenset(names[token.among(names)] for token in known.items(0, len(names)))
                for known in stored["glimpsed"].items(game.players + 1)
            )
            chosen = stored["next_effects"].items(1, len(names)) if "next_effects" in stored.table() else ()
            self.next_effects = tuple(dict.fromkeys(names[token.among(names)] for token in chosen))
            # An effect in progress has been shown to all.
            invoked = {task.effect for task in self.pending if task.effect and self.is_secret}
            stored["glimpsed"].require(all(invoked <= known for known in self.glimpsed))

    def redeal(self, seat: int | None, seed: int) -> None:
        super().redeal(seat, seed)
        self.next_effects = ()
        # An effect that awaits a Heresy was aimed by someone who can pay for it.
        while self.task.kind == "cancel" and not effects.is_aimed(self, self.task):
            secrets.redeal_cards(self, seat)
        if self.is_secret:
            known = self._known(seat)
            unknown = [token for token in self.game.components.effects if token not in known]
            unknown = self.chance.shuffled("tokens", unknown)
            self.tokens = tuple(
                unknown.pop() if token and token not in known else token for token in self.tokens
            )
            self.glimpsed = tuple(
                known if other == seat else self.glimpsed[-1] for other in range(len(self.glimpsed))
            )
            if self.task.kind == "arrival":
                peek(self)


def as_hell(state: RailState) -> HellState:
    """A state that the library hands back to HellRail's board, bots or puzzles."""
    assert isinstance(state, HellState)
    return state
