"""The editor that both games share: the cells of the table, each player's cards and tokens, and the piles."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

from rotonde.core.entries import Path
from rotonde.core.messages import Argument, seat_name
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import scenario
from rotonde.games.railcards.board import RailBoard, art
from rotonde.games.railcards.board.editor import options
from rotonde.games.railcards.board.editor.cells import CellEditor
from rotonde.games.railcards.board.editor.tidy import named, tidied
from rotonde.games.railcards.board.places import LOCOMOTIVES
from rotonde.games.railcards.board.selection import Selection
from rotonde.games.railcards.rules import turn
from rotonde.games.railcards.scenario.scope import Scope
from rotonde.games.railcards.state import RailState
from rotonde.ui.board import Board, Scene
from rotonde.ui.controls import Button, Control, Count, Option, Pile, Section
from rotonde.ui.editor import Editor, Sketch
from rotonde.ui.markup import join, tag


class RailEditor(Editor[RailState, Selection]):
    def __init__(
        self, board: Board[RailState, Selection], scene: Scene[RailState, Selection], sketch: Sketch
    ) -> None:
        assert isinstance(board, RailBoard)
        tidying = Sketch(
            sketch.said,
            sketch.dealt,
            lambda table: sketch.hand_in(tidied(sketch.said, table)),
            sketch.turn_to,
        )
        super().__init__(board, scene, tidying)
        self.state, self.game, self.scope = scene.state, board.game, self.scope_of(scene.state)
        self.cards = options.cards(self.game, board.theme.traction, self.words)

    @abstractmethod
    def scope_of(self, state: RailState) -> Scope: ...

    def text(self, name: str, /, **args: Argument) -> str:
        return self.words(self.game.say(f"editor.{name}", **args))

    def _cards_for(self, *pile: str | int) -> list[Option]:
        """Those that the author has already put somewhere are marked, since the box has one of each."""
        places: dict[str, Path] = {card: path for path, card in named(self.sketch.said)}

        def marked(card: Option) -> Option:
            label = card.label if places[card.value] == pile else self.text("elsewhere", card=card.label)
            return card._replace(label=label, picture=join(tag("i", class_="taken"), card.picture))

        return [marked(card) if card.value in places else card for card in self.cards]

    def at(self, place: str) -> Sequence[Control]:
        state, stations = self.state, self.game.stations
        if place not in LOCOMOTIVES:
            cell = state.sites[stations.index(place)] if place in stations else geo.parse_cell(place)
            return list(CellEditor(self, cell).controls())
        # A locomotive hides part of its cell, and so answers for that too.
        seat = LOCOMOTIVES.index(place)
        here = CellEditor(self, geo.pose_cell(state.poses[seat]))
        first = [here.stance(seat)] if here.lie else []
        rest = [it for it in here.controls() if getattr(it, "name", "") not in [it.name for it in first]]
        return [*first, self.text("move_help"), *rest]

    def at_station(self, station: int) -> Sequence[Control]:
        """What a game puts on a station besides locomotives."""
        return ()

    def of_seat(self, seat: int) -> Sequence[Control]:
        part, cards = ("seats", seat), self.cards
        controls = [
            *self.dealt_pile((*part, "hand"), self.text("hand"), self._cards_for(seat, "hand")),
            self.pile((*part, "train"), self.text("train"), self._cards_for(seat, "train")),
        ]
        if barrable := [cards[card] for card in scenario.barrable(self.state, seat, self.scope)]:
            controls.append(self.pile((*part, "barred"), self.text("barred"), barrable))
        controls += self.dealt_pile(
            (*part, "delivered"), self.text("delivered"), self._cards_for(seat, "delivered")
        )
        tokens = [
            Option(token, self.words(self.game.say(f"token.{token}.name")), art.glyph(token))
            for token in self.scope.tokens
        ]
        if tokens:
            controls.append(self.pile((*part, "tokens"), self.text("tokens"), tokens))
        return controls

    def of_turn(self) -> Sequence[Control]:
        state, sketch, most = self.state, self.sketch, turn.IDLE_ROUNDS * self.game.players
        controls: list[Control] = [self.whose_turn(), self.text("has_drawn")]
        if self.scope.pillages:
            toggle = partial(sketch.set, (("pillaged",), not state.gorged or None))
            controls.append(Button("pillaged", self.text("pillaged"), toggle, "toggle", state.gorged))
        return [*controls, Count("idle", self.text("idle"), state.idle, 0, most, sketch.setter("idle"))]

    def sections(self) -> Sequence[Section]:
        piles = Section("cards", self.text("piles"), self._piles)
        thefts = Section("thefts", self.text("thefts"), lambda: list(self._thefts()))
        return [piles, thefts] if self.scope.shows_hands else [piles]

    def _piles(self) -> Sequence[Control]:
        return [
            self.pile(("deck",), self.words("workshop.position.deck"), self._cards_for("deck")),
            self.text("deck_size", n=len(self.state.deck)),
            *self.dealt_pile(("discards",), self.text("discards"), self._cards_for("discards")),
        ]

    def _thefts(self) -> Iterator[Control]:
        if self.scope.pillages:
            most = max(*map(len, self.state.hands), *(n + 1 for n in self.sketch.get("blind") or (0,)))
            ranks = [Option(n, self.text("rank", n=n + 1)) for n in range(most)]
            yield self.pile(("blind",), self.text("blind"), ranks)
        for seat in self.seats:
            hand, shown = (
                self.sketch.dealt["seats"][seat]["hand"],
                self.sketch.get("seats", seat, "shown") or {},
            )
            cards = [self.cards[self.game.components.card_index[name]] for name in hand]
            for rival in (rival for rival in self.seats if cards and rival != seat):
                label = self.text("shown", who=seat_name(seat), other=seat_name(rival))
                held = [name for name, rivals in shown.items() if rival in rivals]
                yield Pile(
                    f"shown{seat}.{rival}", label, cards, held, partial(self._show, seat, rival), False
                )

    def _show(self, seat: int, rival: int, names: list[str]) -> None:
        shown = self.sketch.get("seats", seat, "shown") or {}
        seen_by = {
            name: sorted({*shown.get(name, ())} - {rival} | ({rival} if name in names else set()))
            for name in (*shown, *names)
        }
        self.sketch.set((("seats", seat, "shown"), scenario.given(seen_by)))
