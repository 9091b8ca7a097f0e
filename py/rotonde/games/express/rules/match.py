"""Deals, from the draw for first dealer to the end of the match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.messages import Message, seat_name
from rotonde.core.moves import Move, Outcome
from rotonde.games.express import secrets
from rotonde.games.express.cards import with_and
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules import scoring

if TYPE_CHECKING:
    from rotonde.games.express.game import Express
    from rotonde.games.express.state import ExpressState


def side_name(game: Express, side: int) -> Message:
    return with_and([seat_name(seat) for seat in range(side, game.players, game.sides)])


def draw_for_dealer(state: ExpressState) -> int:
    """Each player draws a card and the highest value deals. Those who tie for it draw again."""
    values = state.game.tariff.values
    seats = list(range(state.game.players))
    while len(seats) > 1:
        cards = state.chance.shuffled(secrets.DECK, state.stock)[: len(seats)]
        for seat, card in zip(seats, cards, strict=True):
            state.tell("cut", seat, card, n=values[card], reveals=True)
        best = max(values[card] for card in cards)
        seats = [seat for seat, card in zip(seats, cards, strict=True) if values[card] == best]
    return seats[0]


def first_deal(state: ExpressState, move: Move) -> None:
    state.dealer = draw_for_dealer(state)
    deal(state)


def deal(state: ExpressState) -> None:
    """The whole deck is shuffled and dealt from. The player on the dealer's left begins, clockwise."""
    state.clear_table()
    count = state.game.components.cards_dealt
    stock = state.chance.shuffled(secrets.DECK, state.stock)
    state.hands = [sorted(stock.pop() for _ in range(count)) for _ in state.hands]
    state.stock = stock
    state.tell("deal", state.dealer, deal=len(state.scores) + 1, n=count, reveals=True)
    begin_turn(state, (state.dealer + 1) % state.game.players)


def begin_turn(state: ExpressState, seat: int) -> None:
    state.seat = state.active = seat
    state.phase = Phase.DRAW
    state.maintained, state.answer, state.attack, state.new_locomotives = False, None, None, ()
    state.idle += 1
    if state.events is not None:
        state.tell("turn", seat)


def end_deal(state: ExpressState) -> None:
    """Hands are shown and every side scores. Unless the match is over, each seat then reads the sheet."""
    game = state.game
    state.phase, state.attack = Phase.SCORED, None
    state.shown = [tuple(hand) for hand in state.hands]
    state.scores += (tuple(scoring.account(state, side).total for side in range(game.sides)),)
    if state.events is not None:
        for side, total in enumerate(totals(state)):
            name, points = side_name(game, side), state.scores[-1][side]
            state.emit("express.log.score", side=name, n=points, total=total, reveals=True)
    # Seat 0 reads last: it is a person's, at most tables, and the sheet then waits for nobody else.
    state.seat = None if is_over(state) else game.players - 1


def read_sheet(state: ExpressState, move: Move) -> None:
    """Once everyone is ready, the deal passes to the left."""
    if state.seat:
        state.seat -= 1
    else:
        state.dealer = (state.dealer + 1) % state.game.players
        deal(state)


def totals(state: ExpressState) -> list[int]:
    return [sum(deal[side] for deal in state.scores) for side in range(state.game.sides)]


def is_won(game: Express, totals: list[int]) -> bool:
    """The highest total wins once it has reached the target. A tie for it plays another deal."""
    return max(totals) >= game.components.target and totals.count(max(totals)) == 1


def is_over(state: ExpressState) -> bool:
    return is_won(state.game, totals(state)) or len(state.scores) >= state.game.components.most_deals


def outcome(state: ExpressState) -> Outcome:
    game, by_side = state.game, totals(state)
    scores = tuple(by_side[seat % game.sides] for seat in range(game.players))
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return Outcome(scores, winners, "target" if is_won(game, by_side) else "last_deal")
