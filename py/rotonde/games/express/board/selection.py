"""What the viewer has selected, the kinds of action, and the move that each thing on the table would make."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from rotonde.core.moves import Move
from rotonde.games.express import notation
from rotonde.games.express.cards import CABOOSE, CARD, CARDS, DIESEL, DISASTERS, NONE, UNSEEN
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules import disasters, flow, laying
from rotonde.games.express.state import ExpressState
from rotonde.ui.actions import Action, Kind

#: To select a card. Its copies in the hand are one stack.
HELD = Kind[int]("card", CARDS.index, CARDS.__getitem__)
#: The places. A train and its locomotive go by the train's number, and maintenance cars by their side.
TRAIN, HEAD, SEAT, CREW = (Kind(name, int) for name in ("train", "head", "seat", "crew"))
STOCK, DISCARDS, SLOT, NEW_TRAIN = map(Action, ("stock", "discards", "slot", "new"))
#: To ask about a side's score, the match, and the conditions of going out.
SCORE, MATCH, GOAL = Kind("score", int), Action("match"), Action("goal")
#: To preview a harmful move.
AIM = Kind("aim", Move.parse)

#: By verb, for the moves that have one fixed place.
_PLACES = {
    "draw": STOCK,
    "take": DISCARDS,
    "discard": DISCARDS,
    "out": DISCARDS,
    "turntable": SLOT,
    "train": NEW_TRAIN,
}


class Selection(NamedTuple):
    card: int = NONE
    #: In an engine swap, the first train of the pair.
    train: int = NONE
    #: A move that is being previewed, and waits to be confirmed.
    aim: Move | None = None
    #: A deal and a turn, and the hand before that turn's draw. A sorted hand does not show its new cards.
    turn: tuple[int, int] | None = None
    before_draw: tuple[int, ...] = ()

    def cleared(self) -> "Selection":
        return Selection(turn=self.turn, before_draw=self.before_draw)


def card_of(state: ExpressState, move: Move) -> int:
    """The card that a move plays from the hand, or NONE."""
    if move.verb in ("train", "couple", "engine", "maintain", "discard"):
        return CARD[move.args[-1]]
    if move.verb == "out":
        return state.hand[0]
    if move.verb == "repair":
        return disasters.remedy(state, disasters.under_way(state))
    if move.verb == "keep":
        return disasters.under_way(state).loot
    return CARD.get(move.verb, NONE)


def is_disaster(move: Move) -> bool:
    return CARD.get(move.verb, NONE) in DISASTERS


class Offer:
    def __init__(
        self,
        state: ExpressState,
        moves: Sequence[Move],
        selection: Selection,
        viewer: int | None,
        is_puzzle: bool = False,
    ) -> None:
        self.state, self.moves, self.viewer, self.is_puzzle = state, moves, viewer, is_puzzle
        self._turn = len(state.scores), state.turns
        if not moves:
            selection = selection.cleared()
        if state.phase is Phase.DRAW and UNSEEN not in state.hand:
            selection = selection._replace(turn=self._turn, before_draw=tuple(state.hand))
        self.selection: Selection = selection
        self.by_card: dict[int, list[Move]] = {}
        for move in moves:
            self.by_card.setdefault(card_of(state, move), []).append(move)
        if DIESEL in state.hand and (lifts := [move for move in moves if self._makes_way_for_diesel(move)]):
            self.by_card[DIESEL] = lifts + self.by_card.get(DIESEL, [])
        #: Whether a stolen car is to be placed. It counts as selected.
        self.is_about_loot = notation.KEEP in moves
        self.card = disasters.under_way(state).loot if self.is_about_loot else selection.card

    def _makes_way_for_diesel(self, move: Move) -> bool:
        """One tap takes a locomotive back and puts a diesel in its place."""
        if move.verb != "lift" or self.state.trains[int(move.args[0])].has_diesel:
            return False
        return notation.diesel(int(move.args[0])) in flow.after(self.state, move).moves()

    @property
    def is_out_or_discard(self) -> bool:
        """Whether the card that could go out is aimed at the discards, where it could go either way."""
        aim = self.selection.aim
        return aim is not None and aim.verb == "discard" and notation.OUT in self.moves

    def outcome_of(self, move: Move) -> Move:
        """The move that a tap is meant for, which may need another before it."""
        return notation.diesel(int(move.args[0])) if move.verb == "lift" and self.card == DIESEL else move

    def moves_for(self, move: Move) -> list[Move]:
        """What a tap plays: this move, then its outcome if that is another."""
        return list(dict.fromkeys((move, self.outcome_of(move))))

    def strands_a_train(self, move: Move) -> bool:
        """Whether a move closes a train too short ever to score, and so bars its side from going out."""
        state = self.state
        if move.verb != "couple" or card_of(state, move) != CABOOSE:
            return False
        return len(state.trains[int(move.args[0])].cars) + 1 < state.game.tariff.scoring_length

    def needs_preview(self, move: Move) -> bool:
        return is_disaster(move) or self.strands_a_train(move)

    @property
    def fresh(self) -> Counter[int]:
        """The copies of each card that the viewer has gained in their own turn."""
        if self.viewer != self.state.active or self.selection.turn != self._turn:
            return Counter()
        return Counter(self.state.hand) - Counter(self.selection.before_draw)

    @property
    def own_side(self) -> int | None:
        return None if self.viewer is None else self.viewer % self.state.game.sides

    @property
    def selected(self) -> list[Move]:
        """The moves of the selected card or, with none selected, those that need no card."""
        return self.by_card.get(self.card, [])

    @cached_property
    def chosen(self) -> list[Action]:
        """The places that are marked: a preview's target, a disaster's, or the first train of an exchange."""
        aim, train, attack = self.selection.aim, self.selection.train, self.state.attack
        if not aim and attack and self.state.phase is Phase.DEFEND:
            aim = notation.disaster(attack.disaster, attack.target)
        return (self.places_of(aim) if aim else []) + [TRAIN(train)] * (train != NONE)

    @cached_property
    def places(self) -> dict[Action, Move]:
        """The places that are lit, with the move that each would make."""
        found: dict[Action, Move] = {}
        for move in self.selected:
            for place in self.places_of(move):
                found.setdefault(place, move)
        return found

    def places_of(self, move: Move) -> list[Action]:
        verb, state = move.verb, self.state
        if verb in _PLACES:
            return [_PLACES[verb]]
        if verb in ("maintain", "repair"):
            return [] if self.own_side is None else [CREW(self.own_side)]
        if not move.args:
            return []
        target = int(move.args[0])
        if self.outcome_of(move).verb == "diesel":
            return [HEAD(target), TRAIN(target)]
        if verb in ("lift", "engine"):
            return [HEAD(target)]
        if verb == "exchange" and target == self.selection.train:
            return [TRAIN(target), TRAIN(int(move.args[1]))]
        if verb == "swap":
            return [TRAIN(train.number) for train in state.trains_of(target)]
        return [SEAT(target) if verb == "derailment" else TRAIN(target)]

    def run(self, first: Move) -> list[Move]:
        """A move that lays a car, then as many more of its kind as may follow on the same train."""
        card, state = card_of(self.state, first), self.state
        if state.phase is Phase.LOOT or state.hand.count(card) < 2:
            return [first]
        number = int(first.args[0]) if first.verb == "couple" else laying.next_number(state)
        moves, more = [first], notation.couple(number, card)
        while more in (state := flow.after(state, moves[-1])).moves():
            moves.append(more)
        return moves
