"""HellRail's editor: the shared one, with the effect tokens and Cerberus."""

from collections.abc import Sequence
from functools import lru_cache, partial

from rotonde.core.entries import Path
from rotonde.core.messages import seat_name
from rotonde.games.hellrail import scenario
from rotonde.games.hellrail.state import FACE_DOWN, as_hell
from rotonde.games.railcards.board import art
from rotonde.games.railcards.board.editor import RailEditor
from rotonde.games.railcards.components import START
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.scenario.scope import Scope
from rotonde.games.railcards.state import RailState
from rotonde.ui.controls import Button, Control, Option, Pick, Section
from rotonde.ui.words import Words


@lru_cache(maxsize=4)
def _effects(game: RailGame, words: Words) -> list[Option]:
    effects = game.components.effects
    options = [Option(name, words(game.say(f"effect.{name}.name")), art.glyph(name)) for name in effects]
    return sorted(options, key=lambda option: option.label)


class HellEditor(RailEditor):
    def scope_of(self, state: RailState) -> Scope:
        return scenario.scope(state)

    def at_station(self, station: int) -> Sequence[Control]:
        name, is_guarded = self.game.stations[station], as_hell(self.state).cerberus == station
        guard = partial(self.sketch.set, (("cerberus",), None if is_guarded else name))
        cerberus = Button("cerberus", self.text("cerberus"), guard, "toggle", is_guarded)
        if station == START:
            return [cerberus]
        effects = [Option(None, self.words("workshop.form.unsay")), *_effects(self.game, self.words)]
        return [self._effect("effect", ("effects", name), effects), cerberus]

    def of_seat(self, seat: int) -> Sequence[Control]:
        named = [option for option in _effects(self.game, self.words) if option.value != scenario.POWER]
        unnamed = [Option(None, self.text("no_effect")), Option(FACE_DOWN, self.words("workshop.form.unsay"))]
        return [*super().of_seat(seat), self._effect("power", ("seats", seat, "effect"), unnamed + named)]

    def _effect(self, name: str, path: Path, options: Sequence[Option]) -> Pick:
        return Pick(name, self.text(name), options, self.sketch.get(*path), partial(self._put, path))

    def _put(self, path: Path, token: str | None) -> None:
        """Wherever else it was said to be, chance now decides."""
        sketch = self.sketch
        unsaid: dict[Path, str | None] = {("effects", name): None for name in self.game.stations}
        unsaid |= {("seats", seat, "effect"): FACE_DOWN for seat in self.seats}
        elsewhere = [it for it in unsaid.items() if sketch.is_said(*it[0]) and sketch.get(*it[0]) == token]
        sketch.set(*elsewhere, (path, token))

    def sections(self) -> Sequence[Section]:
        return [*super().sections(), Section("effects", self.text("effects"), self._tokens)]

    def _tokens(self) -> Sequence[Control]:
        effects = _effects(self.game, self.words)
        coming: list[Control] = [
            self.pile(("next_effects",), self.text("next_effects"), effects),
            self.text("next_effects_help"),
        ]
        if not as_hell(self.state).is_secret:
            return coming
        peeked = [
            self.pile(("seats", seat, "peeked"), self.text("peeked", who=seat_name(seat)), effects)
            for seat in self.seats
        ]
        return [
            *coming,
            self.pile(("revealed",), self.text("revealed"), effects),
            *peeked,
            self.text("known_help"),
        ]
