"""The kinds of action, what the player has selected, and the moves that this leads to."""

from collections.abc import Sequence
from typing import NamedTuple

from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.components import CARDS, COLOURS, MOVE, SIGNAL, SWITCH, TRAINS, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import actions, helpers, instructions, movement, signals
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.actions import Action, Kind
from rotonde.ui.board import Standing
from rotonde.ui.svg import Point

#: A card goes by its place in the sorted hand, and the rest by their ids.
CARD = Kind("card", int)
#: A kind of card that cannot be played now.
STACK = Kind[int]("stack", CARDS.index, CARDS.__getitem__)
TRAIN = Kind[int]("train", TRAINS.index, TRAINS.__getitem__)
JUNCTION, SIGNAL_POST, STATION = (Kind(name, str) for name in ("junction", "signal", "station"))
HELPER, METER = Kind("helper", str), Kind("about", str)
#: Toggles `Selection.ask_every_roll`.
ASK_EVERY_ROLL = Action("asking")

#: The task that each kind of card opens.
_PAID = {SIGNAL: tasks.ChooseSignal, SWITCH: tasks.ChooseSwitch, MOVE: tasks.ChooseTrain}


class Selection(NamedTuple):
    #: Up to two cards, by their place in the sorted hand.
    cards: tuple[int, ...] = ()
    #: At most one of these four is set.
    train: int = NONE
    junction: int = NONE
    signal: int = NONE
    helper: str = ""
    #: Whether to offer the logistician after a roll that costs nothing. It is kept from move to move.
    ask_every_roll: bool = False
    #: The turn in which the player last chose a target for a card, and where. The camera stays there.
    looked: tuple[int, Point] | None = None

    def cleared(self) -> "Selection":
        """Without its target."""
        return self.emptied()._replace(cards=self.cards)

    def emptied(self) -> "Selection":
        """Without its target or its cards."""
        return Selection(ask_every_roll=self.ask_every_roll, looked=self.looked)

    @property
    def has_target(self) -> bool:
        return self != self.cleared()


class Offer:
    """The viewer's choices, as whole actions: the cards to pay with, then the target."""

    def __init__(
        self, state: ConvoiState, moves: Sequence[Move], selection: Selection, puzzle: Standing | None = None
    ) -> None:
        self.state = state
        self.moves = moves
        self.selection = selection
        self.puzzle = puzzle
        self.task = state.pending[-1] if moves else None
        #: The kind of each card in the hand, in the order drawn.
        self.cards = [kind for kind, count in enumerate(state.hand) for _ in range(count)]
        self.playing_cards = isinstance(self.task, tasks.Actions)
        self._payments = [self._payment(action) for action in range(len(CARDS))]

    def cost(self, action: int) -> tuple[int, ...]:
        """The cards that would pay for an action: those selected, completed with the best of the rest."""
        chosen = self.selection.cards
        if len(chosen) == 2 or (chosen and self.cards[chosen[0]] == action):
            return chosen
        if not chosen and action in self.cards:
            return (self.cards.index(action),)
        return self._spare(chosen, 2)

    def load_cost(self) -> tuple[int, ...]:
        return self._spare(self.selection.cards[-1:], 1)

    def payment(self, action: int) -> list[Move] | None:
        """The moves that pay for an action: none if it is free or paid, and None if it cannot be had."""
        return self._payments[action]

    def is_lit(self, action: int) -> bool:
        """Whether the targets of an action are offered. A selected card narrows them to its own."""
        chosen = self.selection.cards
        narrowed = len(chosen) == 1 and self.cards[chosen[0]] != action
        return self.payment(action) is not None and not narrowed

    def roll(self, train: int) -> list[Move]:
        move = movement.MOVE_TRAIN[train]
        if move in self.moves:
            return [move]
        payment = self.payment(MOVE)
        return [*payment, move] if payment and self.state.spots[train] != NONE else []

    def load(self, train: int) -> list[Move]:
        if not self.playing_cards or not self.cards or not actions.can_load(self.state, train):
            return []
        return [Move("load", (TRAINS[train], CARDS[self.cards[self.load_cost()[0]]]))]

    def can_choose(self, train: int) -> bool:
        can_roll = bool(self.roll(train)) and (self.is_lit(MOVE) or not self.playing_cards)
        return can_roll or bool(self.load(train))

    def can_switch(self, junction: int) -> bool:
        done = isinstance(self.task, tasks.Placing) and self.task.switched >> junction & 1
        return self.payment(SWITCH) is not None and not done

    def switch(self, junction: int, setting: int) -> list[Move]:
        payment, data = self.payment(SWITCH), self.state.game.network.junctions[junction]
        return [*(payment or ()), Move("switch", (data.id, data.setting_ids[setting]))]

    def discs_for(self, signal: int) -> list[int]:
        """The green discs that could go to this signal."""
        paid = isinstance(self.task, tasks.ChooseDisc) and self.task.signal == signal
        if self.state.is_green(signal) or (self.payment(SIGNAL) is None and not paid):
            return []
        return signals.spare_discs(self.state, signal, signals.placing_under_way(self.state))

    def turn_green(self, signal: int, disc: int) -> list[Move]:
        names = self.state.game.network.signals
        take = Move("red", (names[disc].id,))
        if isinstance(self.task, tasks.ChooseDisc):
            return [take]
        return [*(self.payment(SIGNAL) or ()), Move("green", (names[signal].id,)), take]

    @property
    def target_signal(self) -> int:
        return self.task.signal if isinstance(self.task, tasks.ChooseDisc) else self.selection.signal

    @property
    def train(self) -> int:
        """The train whose prospects are shown: the one selected, or else the one that is about to move."""
        if self.selection.has_target:
            return self.selection.train
        if isinstance(self.task, tasks.Rolled | tasks.Leave):
            return self.task.train
        if isinstance(self.task, tasks.MoveColour):
            return instructions.waiting(self.state, self.task)[0]
        return NONE

    @property
    def faces(self) -> Sequence[int]:
        """What that train may roll: any face of its die or, in a puzzle, the one that is coming."""
        return () if self.train == NONE else self.rolls(colour_of(self.train), 1)

    def rolls(self, colour: int, count: int) -> Sequence[int]:
        """The faces that may come up in the next `count` rolls of a die."""
        if self.puzzle is None:
            return self.state.game.components.dice[colour]
        return tuple(self.puzzle.coming.get("dice", {}).get(COLOURS[colour], ())[:count])

    @property
    def ending_loses(self) -> bool:
        """Whether ending the turn loses the game, because no instruction is left for the next one."""
        return not self.state.pile and (self.puzzle is None or self.puzzle.turns > 1)

    @property
    def proposed(self) -> tuple[int, ...]:
        """The cards that the selected target would take."""
        selection = self.selection
        if not self.playing_cards:
            return ()
        if selection.train != NONE and self.load(selection.train):
            return self.load_cost()
        if selection.train != NONE and self.roll(selection.train):
            return self.cost(MOVE)
        if selection.junction != NONE:
            return self.cost(SWITCH)
        return self.cost(SIGNAL) if selection.signal != NONE else ()

    def unchosen(self, kind: int) -> int | None:
        """The first card of a kind that is not selected."""
        spare = (
            card for card, its in enumerate(self.cards) if its == kind and card not in self.selection.cards
        )
        return next(spare, None)

    def helper_moves(self, helper: str) -> list[Move]:
        return [move for move in self.moves if move.verb == helper]

    def can_place(self) -> bool:
        return self.selection.helper == helpers.SHUNTER and bool(self.helper_moves(helpers.SHUNTER))

    def _payment(self, action: int) -> list[Move] | None:
        if isinstance(self.task, _PAID[action]) or (isinstance(self.task, tasks.Placing) and action != MOVE):
            return []
        if not self.playing_cards:
            return None
        kinds = sorted(self.cards[card] for card in self.cost(action))
        if kinds == [action]:
            move = actions.PLAY[action]
        elif len(kinds) == 2:
            move = actions.BUY[kinds[0], kinds[1]][action]
        else:
            return None
        return [move] if move in self.moves else None

    def _spare(self, chosen: tuple[int, ...], count: int) -> tuple[int, ...]:
        """Add cards of whichever kind is most plentiful, keeping moves for last."""
        while len(chosen) < min(count, len(self.cards)):
            rest = [card for card in range(len(self.cards)) if card not in chosen]
            kinds = [self.cards[card] for card in rest]
            chosen += (max(rest, key=lambda card: (kinds.count(self.cards[card]), self.cards[card] != MOVE)),)
        return chosen
