"""The editor: wagons and stations on the map, each player's cards and tickets, and the piles."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from rotonde.core.reading import Json
from rotonde.games.france.board import art
from rotonde.games.france.board.selection import Selection
from rotonde.games.france.cards import CARDS, card_name
from rotonde.games.france.components import PILES
from rotonde.games.france.game import France
from rotonde.games.france.rules import routes
from rotonde.games.france.state import FranceState
from rotonde.ui.controls import Control, Count, Option, Pick, Section
from rotonde.ui.editor import Editor
from rotonde.ui.words import Words


@lru_cache(maxsize=4)
def _cards(game: France, words: Words) -> list[Option]:
    kinds = [card for card, copies in enumerate(game.components.cards) if copies]
    return [
        Option(CARDS[card], words.capital(card_name(card)), art.card_picture(card), True) for card in kinds
    ]


@lru_cache(maxsize=4)
def _tickets(game: France, words: Words) -> list[Option]:
    options = [
        Option(it.id, words("france.editor.ticket", span=game.network.span(it.ends), n=it.points))
        for it in game.components.tickets
    ]
    return sorted(options, key=lambda option: option.label)


def _spread(counts: Json) -> list[str]:
    return list(Counter(counts).elements())


def _counted(names: list[str]) -> Json:
    return dict(Counter(sorted(names, key=CARDS.index)))


class FranceEditor(Editor[FranceState, Selection]):
    @property
    def game(self) -> France:
        return self.scene.state.game

    def at(self, place: str) -> Sequence[Control]:
        words, sketch = self.words, self.sketch
        owners = self.seat_options(words("workshop.position.nobody"))

        def owner(key: str) -> Pick:
            return Pick(
                key, words(f"france.editor.{key}"), owners, sketch.get(key, place), sketch.setter(key, place)
            )

        if place not in self.game.network.route_index:
            return [owner("stations") if self.game.allowance.stations else words("france.why.stations.none")]
        first = routes.first_owner(self.scene.state, self.game.network.route_index[place])
        wagons = Pick(
            "wagons", words("france.editor.wagons"), owners, first, lambda seat: self._give(place, seat)
        )
        return [wagons, *([owner("parallels")] if first is not None and self.game.allowance.stations else [])]

    def _give(self, route: str, owner: int | None) -> None:
        """Its builder's wagons, if their number was said, go down or up with it."""
        sketch, network = self.sketch, self.game.network
        length = network.routes[network.route_index[route]].length
        changes: list[tuple[tuple[str | int, ...], object]] = []
        for seat in self.seats:
            built = sketch.get("seats", seat, "routes") or []
            if (route in built) == (seat == owner):
                continue
            is_added = seat == owner
            built = [*built, route] if is_added else [other for other in built if other != route]
            changes.append((("seats", seat, "routes"), built or None))
            if sketch.is_said("seats", seat, "wagons"):
                left = sketch.get("seats", seat, "wagons") + (-length if is_added else length)
                changes.append((("seats", seat, "wagons"), max(0, left)))
        if owner is None and sketch.is_said("parallels", route):
            changes.append((("parallels", route), None))
        sketch.set(*changes)

    def of_seat(self, seat: int) -> Sequence[Control]:
        words, game, part = self.words, self.game, ("seats", seat)
        left, most = self.scene.state.wagons[seat], game.allowance.wagons
        return [
            *self.dealt_pile(
                (*part, "hand"), words("france.editor.hand"), _cards(game, words), _spread, _counted
            ),
            *self.dealt_pile((*part, "tickets"), words("france.editor.tickets"), _tickets(game, words)),
            Count("left", words("france.editor.left"), left, 0, most, self.sketch.setter(*part, "wagons")),
        ]

    def of_turn(self) -> Sequence[Control]:
        words, sketch = self.words, self.sketch
        counts = [Option(n + 1, words("france.editor.turns", n=n + 1)) for n in self.seats]
        options = [Option(None, words("france.editor.not_begun")), *counts]
        ending = Pick(
            "ending",
            words("france.editor.ending"),
            options,
            sketch.get("turns_left"),
            sketch.setter("turns_left"),
        )
        return [self.whose_turn(), ending]

    def sections(self) -> Sequence[Section]:
        return [
            Section("cards", self.words("france.editor.cards"), self._piles),
            Section("stock", self.words("france.editor.tickets"), self._stock),
        ]

    def _piles(self) -> Sequence[Control]:
        words, sketch = self.words, self.sketch
        cards = _cards(self.game, words)
        row = self.pile(("row",), words("france.editor.row"), cards)._replace(held=sketch.said.get("row", ()))
        discards = self.pile(("discards",), words("france.editor.discards"), cards)._replace(
            held=_spread(sketch.get("discards") or {}),
            change=lambda names: sketch.set((("discards",), _counted(names) or None)),
            is_ordered=False,
        )
        dealt = words(
            "france.editor.row_dealt",
            cards=", ".join(words(card_name(CARDS.index(name))) for name in sketch.dealt.get("row", ())),
        )
        return [row, dealt, self.pile(("deck",), words("workshop.position.deck"), cards), discards]

    def _stock(self) -> Sequence[Control]:
        words, most = self.words, len(self.game.components.tickets)
        sizes = [
            self.count(("stock_sizes", name), words(f"france.editor.stock.{name}"), 0, most) for name in PILES
        ]
        return [
            self.pile(("stock",), words("france.editor.next_tickets"), _tickets(self.game, words)),
            *sizes,
        ]
