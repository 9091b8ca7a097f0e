"""The editor: trains and maintenance cars in the yard, each player's hand, the piles and the scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from rotonde.core.entries import Path
from rotonde.games.express import scenario
from rotonde.games.express.board.selection import Selection
from rotonde.games.express.board.train_editor import TrainEditor, card_options, names, spelt
from rotonde.games.express.cards import CARD, CARDS, DERAILMENT, DIESEL, MAINTENANCE, TURNTABLE, WRECK
from rotonde.games.express.game import Express
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules import match
from rotonde.games.express.state import ExpressState
from rotonde.ui.controls import Button, Control, Count, Pick, Pile, Section
from rotonde.ui.editor import Editor

_ALL = range(len(CARDS))
#: Where the steppers of a deal's points stop.
_MOST_POINTS = 999


class ExpressEditor(Editor[ExpressState, Selection]):
    @property
    def game(self) -> Express:
        return self.scene.state.game

    def _label(self, key: str, /, **args: Any) -> str:
        return self.words(f"express.editor.{key}", **args)

    def _said(self, *path: str | int) -> Any:
        return self.sketch.get(*path) if self.sketch.is_said(*path) else None

    def _cards(self, path: Path, label: str, cards: Iterable[int] = _ALL) -> Pile:
        """Only those that the author has named."""
        return self.pile(path, label, card_options(self.game, self.words, cards))._replace(
            held=names(self._said(*path)), change=lambda held: self.sketch.set((path, spelt(held) or None))
        )

    def at(self, place: str) -> Sequence[Control]:
        kind, number, *car = place.split(":")
        state, n = self.scene.state, int(number)
        if kind == "player":
            return self.of_seat(n)
        if kind == "maintenance":
            return self._crew(n)
        trains = TrainEditor(state, self.sketch, self.words, self.seat_options())
        if kind == "tracks":
            return trains.at_tracks(n)
        if kind == "locomotive":
            return trains.at_locomotive(state.trains[n])
        return trains.at_train(state.trains[n], int(car[0]) - 1 if car else None)

    def _crew(self, side: int) -> Sequence[Control]:
        crew = self._cards(("sides", side, "maintenance"), self._label("crew"), MAINTENANCE)
        return [crew._replace(is_ordered=False) if crew.options else self._label("no_crew")]

    def of_seat(self, seat: int) -> Sequence[Control]:
        state, sketch, part = self.scene.state, self.sketch, ("seats", seat)
        hand, *size = self.dealt_pile(
            (*part, "hand"), self._label("hand"), card_options(self.game, self.words), names, spelt
        )
        assert isinstance(hand, Pile)
        shown = names(self._said(*part, "shown"))

        def hold(cards: list[str]) -> None:
            """What all have seen of a hand stays within it."""
            still = spelt((Counter(shown) & Counter(cards)).elements())
            sketch.set(
                ((*part, "hand"), spelt(sorted(cards, key=CARDS.index))), ((*part, "shown"), still or None)
            )

        if scenario.is_waiting(state, seat):
            unsay = partial(sketch.set, ((*part, "hand"), None))
            told = self._label("as_dealt", n=self.game.components.cards_dealt)
            return [hand._replace(change=hold, unsay=unsay), told]
        held = sorted({CARD[name] for name in hand.held})
        seen = self._cards((*part, "shown"), self._label("shown"), held)._replace(is_ordered=False)
        most = self.game.components.deck.count(DERAILMENT)
        derailed = self.count((*part, "derailed"), self._label("derailed"), 0, most)
        start = Button(
            "tracks", self._label("new"), partial(sketch.turn_to, f"tracks:{seat % self.game.sides}")
        )
        return [hand._replace(change=hold), *size, seen, *([derailed] if most else []), start]

    def _set_turn(self, key: str, value: object) -> None:
        """In a first round, the size of each hand depends on who has played."""
        is_first = key == "first_round" or self.scene.state.is_first_turn
        counted = [
            seat for seat in self.seats if is_first and isinstance(self._said("seats", seat, "hand"), int)
        ]
        self.sketch.set(((key,), value), *((("seats", seat, "hand"), None) for seat in counted))

    def _reverse(self) -> None:
        """A turntable is taken out of the disaster slot or, if none is named there, left to be put in."""
        slot, turntable = names(self._said("disasters")), CARDS[TURNTABLE]
        is_even = slot.count(turntable) % 2 == 0
        if (self.scene.state.direction == 1) != is_even:
            self.sketch.set((("clockwise",), None))
        elif turntable in slot:
            slot.remove(turntable)
            self._set_slot(slot)
        else:
            self.sketch.set((("clockwise",), False))

    def _set_slot(self, cards: list[str]) -> None:
        """Turntables that are named there settle the direction."""
        is_settled = CARDS[TURNTABLE] in (*cards, *names(self._said("disasters")))
        clockwise = None if is_settled else self._said("clockwise")
        self.sketch.set((("disasters",), spelt(cards) or None), (("clockwise",), clockwise))

    def of_turn(self) -> Sequence[Control]:
        state, components = self.scene.state, self.game.components

        def toggle(key: str, is_on: bool) -> Button:
            return Button(
                key, self._label(key), partial(self._set_turn, key, not is_on or None), "toggle", is_on
            )

        is_due = state.phase is Phase.DRAW
        toggles = [toggle("drawn", not is_due), toggle("first_round", state.is_first_turn)]
        if TURNTABLE in components.deck:
            toggles.append(
                Button("reversed", self._label("reversed"), self._reverse, "toggle", state.direction < 0)
            )
        most = components.idle_rounds * len(self.seats)
        return [
            self.whose_turn()._replace(change=partial(self._set_turn, "seat")),
            toggles,
            Pick(
                "dealer",
                self._label("dealer"),
                self.seat_options(),
                state.dealer,
                partial(self._set_turn, "dealer"),
            ),
            Count("idle", self._label("idle"), state.idle, int(is_due), most, self.sketch.setter("idle")),
        ]

    def sections(self) -> Sequence[Section]:
        return [
            Section("piles", self._label("piles"), self._piles),
            Section("scores", self._label("scores"), self._scores),
        ]

    def _piles(self) -> Sequence[Control]:
        state, deck = self.scene.state, self.game.components.deck
        most = len(state.stock) + len(state.discards) - len(names(self._said("discards")))

        def resize(size: int) -> None:
            self.sketch.set((("stock_size",), size if size < most else None))

        slot = self._cards(("disasters",), self._label("slot"), (card for card in _ALL if card != DIESEL))
        return [
            self._cards(("stock",), self._label("stock")),
            self._cards(("discards",), self._label("discards")),
            Count("stock_size", self._label("stock_size"), len(state.stock), 0, most, resize),
            slot._replace(change=self._set_slot),
            *([self._wrecked()] if WRECK in deck else []),
        ]

    def _wrecked(self) -> Pile:
        held = [part["locomotive"] for part in self.sketch.dealt.get("wrecked", ())]
        said = dict(zip(held, self._said("wrecked") or (), strict=True))

        def change(cards: list[str]) -> None:
            self.sketch.set((("wrecked",), [said.get(name, {"locomotive": name}) for name in cards] or None))

        return Pile("wrecked", self._label("wrecked"), card_options(self.game, self.words), held, change)

    def _set_scores(self, deals: Sequence[Sequence[int]]) -> None:
        sides = range(self.game.sides)
        self.sketch.set(*((("sides", n, "scores"), [deal[n] for deal in deals] or None) for n in sides))

    def _scores(self) -> Sequence[Control]:
        game, scores, totals = self.game, self.scene.state.scores, match.totals(self.scene.state)

        def resize(count: int) -> None:
            if 0 <= count <= most:
                self._set_scores([*scores, *[(0,) * game.sides] * count][:count])

        def points(name: str, label: str, deal: int, sides: Sequence[int], value: int) -> Count:
            def change(wanted: int) -> None:
                row = [n + (wanted - value) * (side in sides) for side, n in enumerate(scores[deal])]
                self._set_scores([*scores[:deal], row, *scores[deal + 1 :]])

            return Count(name, label, value, -_MOST_POINTS, _MOST_POINTS, change)

        most = game.components.most_deals - 1
        controls: list[Control] = [Count("deals", self._label("deals"), len(scores), 0, most, resize)]
        for deal, row in enumerate(scores):
            for side, value in enumerate(row):
                label = self._label("points", n=deal + 1, side=match.side_name(game, side))
                controls.append(points(f"points:{deal}:{side}", label, deal, [side], value))
        # Only a tie plays on beyond the target, so those who tie must be able to move together.
        leaders = [side for side, total in enumerate(totals) if total == max(totals)]
        if max(totals) > 0 and len(leaders) > 1:
            controls.append(points("tie", self._label("tie"), len(scores) - 1, leaders, max(totals)))
        return controls
