"""The ways to play the rest of a turn, and playing them."""

from collections.abc import Iterator
from typing import NamedTuple

from rotonde.core.bits import set_of
from rotonde.core.game import Line, Thought
from rotonde.core.moves import Move
from rotonde.games.express01 import routine
from rotonde.games.express01.bot import judge as rules_of_thumb
from rotonde.games.express01.bot.strong import takings
from rotonde.games.express01.bot.strong.outlays import Breadth, Judge, Outlay, Planner
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.notation import END, FROM, PAY_ENGINE
from rotonde.games.express01.rules import building, flow, payout, rounds
from rotonde.games.express01.state import Express01State


class Run(NamedTuple):
    """A turn of actions C and D, or what is left of one."""

    worth: float
    #: The train, if one is still to be run, and the swap or the end of the turn.
    train: Move | None
    closing: Move
    #: Whether the payout is taken from the small piles, to end the game.
    drains: bool

    @property
    def first(self) -> Move:
        return self.train or self.closing


def turns(state: Express01State, judge: Judge, breadth: Breadth, thought: Thought) -> list[Run | Outlay]:
    """The best first. Nothing is owed, by the player or to anyone."""
    found: list[Run | Outlay] = []
    if state.actions != "C":
        found += Planner(state, judge, breadth).outlays(thought)
    if any(state.bases) and "D" in flow.OPEN_ACTIONS[state.actions]:
        found += _runs(state, judge)
    return sorted(found, key=lambda turn: -turn.worth)


def play(state: Express01State, turn: Run | Outlay) -> Line:
    """Play the turn to its end, and give its moves: those of a payout are by any seat."""
    if isinstance(turn, Outlay):
        return tuple(_spend(state, turn))
    moves: list[Move] = []
    if turn.train:
        state.play(turn.train)
        moves = [turn.train, *takings.collect(state, state.turn if turn.drains else None)]
    state.play(turn.closing)
    return (*moves, turn.closing)


def settle(state: Express01State) -> None:
    """Play on until nothing is owed."""
    while state.bill:
        state.play(routine.payment(state))
    takings.collect(state)


def _runs(state: Express01State, judge: Judge) -> Iterator[Run]:
    seat = state.turn
    closings = [END, *rounds.swap_moves(state)]

    def closed(after: Express01State, train: Move | None, drains: bool) -> Iterator[Run]:
        # A swap in the last round is not worth a look after each train.
        for closing in closings[:1] if after.last_round and train else closings:
            ended = after.copy()
            ended.play(closing)
            yield Run(judge(ended, seat), train, closing, drains)

    yield from closed(state, None, False)
    for train in () if state.actions else payout.run_moves(state):
        if cards := payout.receivers(state, COMPANIES.index(train.args[0])).count(seat):
            can_drain = not state.last_round and cards >= rules_of_thumb.cards_to_the_end(state)
            for drains in (False, True)[: 1 + can_drain]:
                after = state.copy()
                after.play(train)
                takings.collect(after, seat if drains else None)
                yield from closed(after, train, drains)


def _spend(state: Express01State, outlay: Outlay) -> Iterator[Move]:
    """A step that the sketch misjudged is left out."""
    notation, deck = state.game.notation, state.game.deck
    needed = set_of(lie >> 1 for _, lie in outlay.steps)

    def paid(move: Move) -> Iterator[Move]:
        while True:
            state.play(move)
            yield move
            if state.bill:
                cards = [each for each in state.moves() if each != PAY_ENGINE] if outlay.is_final else []
                move = routine.payment(state, cards)
            elif state.owed:
                move = routine.pile(state)
            else:
                return

    def preference(offer: Move) -> tuple[bool, bool, bool]:
        """A share of the piles that is not to be built, then one of the hand, then a rival's."""
        copies = deck.numbered[offer.args[1]]
        return FROM not in offer.args, not copies & needed, bool(copies & state.stock)

    def buy() -> Iterator[Move]:
        for company in outlay.bought:
            offers = [
                move for move in state.moves() if move.verb == "buy" and move.args[0] == COMPANIES[company]
            ]
            if offers:
                yield from paid(max(reversed(offers), key=preference))

    if outlay.buys_first:
        yield from buy()
    for site, lie in outlay.steps:
        if state.site is None:
            if notation.lay[lie] not in building.lay_moves(state, site):
                continue
            yield from paid(notation.build[site])
        yield from paid(notation.lay[lie])
    if not outlay.buys_first:
        yield from buy()
    yield from paid(END)
