"""The turn: what may be done, what each move does, and who decides next."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rotonde.core.bits import lowest
from rotonde.core.moves import Move
from rotonde.games.express01.cards import COMPANIES, LINK
from rotonde.games.express01.naming import SEAT_NAMES
from rotonde.games.express01.notation import DECLARE, DECLINE, END, FROM, SEATS, TURNED
from rotonde.games.express01.rules import building, ending, paying, payout, rounds, setup, shares
from rotonde.games.express01.rules.paying import Bill

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State

#: A turn is A then B, B then A, or C then D. After the actions so far: those that may begin or go on.
OPEN_ACTIONS = {"": "ABCD", "A": "AB", "B": "AB", "AB": "B", "BA": "A", "C": "D"}
_ACTION_MOVES = {
    "A": building.build_moves,
    "B": shares.moves,
    "C": payout.run_moves,
    "D": rounds.swap_moves,
}


def legal_moves(state: Express01State) -> list[Move]:
    if state.bill is not None:
        return paying.moves(state, state.bill)
    if state.site is not None:
        return building.lay_moves(state, state.site)
    if state.owed:
        # The western bonus may be left; a payout may not.
        return payout.take_moves(state) + ([DECLINE] if state.running is None else [])
    if state.may_declare:
        return [DECLARE, DECLINE]
    if not any(state.bases):
        return setup.bid_moves(state) if state.is_bidding else building.build_moves(state)
    moves = []
    for action in OPEN_ACTIONS[state.actions]:
        moves += _ACTION_MOVES[action](state)
    moves.append(END)
    return moves


def decider(state: Express01State) -> int | None:
    if state.owed:
        return state.owed[0]
    if state.may_declare:
        return state.engine
    if not state.order:
        return len(state.bids)
    return None if state.ended else state.turn


def _begin(state: Express01State, action: str) -> None:
    """To begin the second action of a pair is to finish the first."""
    if not state.actions.endswith(action):
        if state.actions:
            ending.check_after_action(state)
        state.actions += action
        state.second_link = False


def _bid(state: Express01State, move: Move) -> None:
    setup.bid(state, move.args[0])
    if len(state.bids) == state.game.players:
        setup.reveal_bids(state)
        rounds.begin_round(state)


def _build(state: Express01State, move: Move) -> None:
    _begin(state, "A")
    state.site = state.game.chart.index[move.args[0]]


def _lay(state: Express01State, move: Move) -> None:
    card, turned = lowest(state.game.deck.numbered[move.args[0]]), move.args[-1] == TURNED
    if building.is_paid_for(state, card):
        _finish_laying(state, card, turned)
    else:
        state.bill = Bill(card, 1, turned)
    state.second_link = False


def _finish_laying(state: Express01State, card: int, turned: bool) -> None:
    site, state.site = state.site, None
    assert site is not None
    reaches_west = building.earns_western_bonus(state, site)
    building.lay(state, site, card, turned)
    state.moved_in = state.round
    if reaches_west and state.stock:
        state.owed = (state.turn,)
        state.emit("express01.log.west", seat=SEAT_NAMES[state.turn])


def _buy(state: Express01State, move: Move) -> None:
    _begin(state, "B")
    company, card = COMPANIES.index(move.args[0]), lowest(state.game.deck.numbered[move.args[1]])
    seller = SEATS.index(move.args[-1]) if FROM in move.args else None
    state.bill = Bill(card, shares.price(state, company), seller=seller)


def _pay(state: Express01State, move: Move) -> None:
    assert state.bill is not None
    card, owed, turned, seller = state.bill
    paying.pay(state, move.args[0], seller)
    state.moved_in = state.round
    state.bill = Bill(card, owed - 1, turned, seller) if owed > 1 else None
    if state.site is not None:
        _finish_laying(state, card, turned)
        state.second_link = state.game.deck.cards[card].kind == LINK
    elif state.bill is None:
        shares.acquire(state, card, seller)


def _run(state: Express01State, move: Move) -> None:
    _begin(state, "C")
    payout.run(state, COMPANIES.index(move.args[0]))


def _decline(state: Express01State, move: Move) -> None:
    if state.may_declare:
        payout.answer_for_engine(state, declares=False)
    else:
        state.owed = ()


def _take(state: Express01State, move: Move) -> None:
    payout.take(state, move.args[0])
    state.moved_in = state.round
    if state.running is not None and not state.owed:
        ending.check_after_action(state)


def _swap(state: Express01State, move: Move) -> None:
    rounds.swap_turn_order(state, SEATS.index(move.args[0]))
    rounds.end_turn(state)


def _end(state: Express01State, move: Move) -> None:
    if state.events is not None and not state.actions:
        state.emit("express01.log.passed", seat=SEAT_NAMES[state.turn])
    rounds.end_turn(state)


EFFECTS: dict[str, Callable[[Express01State, Move], None]] = {
    "bid": _bid,
    "build": _build,
    "lay": _lay,
    "buy": _buy,
    "pay": _pay,
    "run": _run,
    "declare": lambda state, move: payout.answer_for_engine(state, declares=True),
    "decline": _decline,
    "take": _take,
    "swap": _swap,
    "end": _end,
}
