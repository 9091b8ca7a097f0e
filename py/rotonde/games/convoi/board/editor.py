"""The editor: the map, each player's hand, the turn, the helpers, and what is to come."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from rotonde.core.reading import Json
from rotonde.games.convoi import scenario
from rotonde.games.convoi.board import art, layout, options
from rotonde.games.convoi.board.map_editor import MapEditor
from rotonde.games.convoi.board.selection import Selection
from rotonde.games.convoi.components import CARD_NAMES, CARDS, COLOUR_NAMES, COLOURS
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.rules import helpers
from rotonde.games.convoi.scenario.piles import pile_size
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.controls import Control, Count, Option, Pick, Section
from rotonde.ui.editor import Editor


def _spread(counts: Json) -> list[str]:
    return list(Counter(counts).elements())


def _counted(names: list[str]) -> Json:
    return dict(Counter(sorted(names, key=CARDS.index)))


class ConvoiEditor(Editor[ConvoiState, Selection]):
    @property
    def game(self) -> Convoi:
        return self.scene.state.game

    def _label(self, name: str) -> str:
        return self.words(f"convoi.editor.{name}")

    def at(self, place: str) -> Sequence[Control]:
        plan = layout.load(self.game.box, self.game.board)
        return MapEditor(self.scene.state, plan, self.sketch, self.words).at(place)

    def of_seat(self, seat: int) -> Sequence[Control]:
        cards = options.cards(self.words)
        return self.dealt_pile(("seats", seat, "hand"), self._label("hand"), cards, _spread, _counted)

    def of_turn(self) -> Sequence[Control]:
        state, game, sketch = self.scene.state, self.game, self.sketch
        phases = [
            Option(phase, self._label(f"phase.{phase}"))
            for phase in scenario.PHASES
            if phase != "placing" or game.options["placing"] == "free"
        ]
        most = self._most_left(sketch.said)
        return [
            self.whose_turn(),
            Pick("phase", self._label("moment"), phases, scenario.phase_of(state), sketch.setter("phase")),
            Count("clock", self._label("clock"), state.clock, 1, game.time_tokens, sketch.setter("clock")),
            Count("left", self._label("left"), len(state.pile), 0, most, sketch.setter("instructions_left")),
        ]

    def sections(self) -> Sequence[Section]:
        return [
            Section("instructions", self._label("instructions"), self._instructions),
            Section("dice", self._label("dice"), self._dice),
            Section("cards", self._label("cards"), self._cards),
            Section("helpers", self._label("helpers"), self._helpers),
        ]

    def _most_left(self, table: Json) -> int:
        return pile_size(self.game) - len(table.get("followed") or ()) - int(table.get("lost") or 0)

    def _set_spent(self, key: str, value: object) -> None:
        """The instructions left, if their number was said, make room for those followed or lost."""
        said = self.sketch.said
        left = said.get("instructions_left")
        left = left and max(0, min(left, self._most_left(said | {key: value})))
        self.sketch.set(((key,), value or None), (("instructions_left",), left))

    def _instructions(self) -> Sequence[Control]:
        sketch, cards = self.sketch, options.instructions(self.game, self.words)
        followed = self.pile(("followed",), self._label("followed"), cards)._replace(
            held=sketch.said.get("followed") or (), change=partial(self._set_spent, "followed")
        )
        lost = self.count(("lost",), self._label("lost"), 0, pile_size(self.game))
        controls: list[Control] = [
            self.pile(("instructions",), self._label("next_instructions"), cards),
            followed,
            lost._replace(change=partial(self._set_spent, "lost")),
        ]
        if helpers.WARDEN in self.game.components.helpers:
            under = self.pile(("put_under",), self._label("put_under"), cards)._replace(
                held=[sketch.get("put_under")] if sketch.is_said("put_under") else [],
                change=lambda names: sketch.set((("put_under",), names[-1] if names else None)),
            )
            controls.append(under)
        return controls

    def _dice(self) -> Sequence[Control]:
        words, game = self.words, self.game
        controls: list[Control] = [
            self.pile(
                ("rolls", name), words("convoi.editor.rolls", colour=COLOUR_NAMES[n]), options.faces(game, n)
            )
            for n, name in enumerate(COLOURS)
        ]
        starts = self._label("next_tokens" if game.start_tokens else "next_starts")
        controls.append(self.pile(("rolls", "start"), starts, options.STARTS))
        if game.start_tokens:
            controls.append(self.pile(("tokens_drawn",), self._label("tokens_drawn"), options.STARTS))
        return controls

    def _cards(self) -> Sequence[Control]:
        words, most = self.words, self.game.components.cards_per_kind
        discards = [
            self.count(("discards", name), words("convoi.editor.discards", card=CARD_NAMES[kind]), 0, most)
            for kind, name in enumerate(CARDS)
        ]
        return [self.pile(("deck",), words("workshop.position.deck"), options.cards(words)), *discards]

    def _helpers(self) -> Sequence[Control]:
        return [self._helper(helper) for helper in self.game.components.helpers]

    def _helper(self, helper: str) -> Pick:
        state, sketch, is_dispatcher = self.scene.state, self.sketch, helper == helpers.DISPATCHER
        others = [other for other in sketch.get("helpers_used") or () if other != helper]

        def change(status: str) -> None:
            used = others if status == "ready" else [*others, helper]
            crossing = status == "working" if is_dispatcher else state.crossing
            under = None if (helper, status) == (helpers.WARDEN, "ready") else sketch.get("put_under")
            sketch.set(
                (("helpers_used",), used or None), (("crossing",), crossing or None), (("put_under",), under)
            )

        statuses = [
            Option("ready", self._label("ready"), art.badge_picture(helper)),
            *([Option("working", self._label("working"))] if is_dispatcher else []),
            Option("used", self._label("used")),
        ]
        chosen = (
            "ready" if helper in state.helpers else "working" if is_dispatcher and state.crossing else "used"
        )
        return Pick(helper, self.words.capital(f"convoi.helper.{helper}.short"), statuses, chosen, change)
