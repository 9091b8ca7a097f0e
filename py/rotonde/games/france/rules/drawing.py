"""Drawing wagon cards: the deck, the discards and the face-up row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.messages import seat_name
from rotonde.core.moves import Move
from rotonde.games.france.cards import CARDS, LOCOMOTIVE, NO_CARD, TGV, card_name, spread

if TYPE_CHECKING:
    from rotonde.games.france.state import FranceState

ROW = 5
#: So many face-up locomotives, of either kind, replace the row.
TOO_MANY_LOCOMOTIVES = 3

DRAW = Move("draw")
#: For each place of the row, the move that takes each kind of card from it.
TAKE = [[Move("take", (str(place + 1), name)) for name in CARDS] for place in range(ROW)]


def moves(state: FranceState) -> list[Move]:
    """A face-up locomotive cannot be the second card."""
    limit = LOCOMOTIVE if state.second_card else len(CARDS)
    found = []
    for place, card in enumerate(state.row):
        if NO_CARD < card < limit:
            found.append(TAKE[place][card])
    if state.deck or any(state.discards):
        found.append(DRAW)
    return found


def top_card(state: FranceState) -> int:
    """An empty deck is made again from the shuffled discards. Without those, there is no card."""
    if not state.deck:
        if not any(state.discards):
            return NO_CARD
        state.deck = state.chance.shuffled("deck", spread(state.discards))
        state.discards = [0] * len(CARDS)
        state.emit("france.log.reshuffled")
    return state.deck.pop()


def take(state: FranceState, place: int) -> int:
    seat, card = state.active, state.row[place]
    state.hands[seat][card] += 1
    state.seen[seat][card] += 1
    if state.events is not None:
        name = seat_name(seat)
        state.emit(
            "france.log.took", reveals=True, seat=name, card=card_name(card), by=seat, place=place, kind=card
        )
    state.row[place] = NO_CARD
    refill_row(state)
    return card


def draw_blind(state: FranceState) -> None:
    seat, card = state.active, top_card(state)
    state.hands[seat][card] += 1
    if state.events is not None:
        state.emit("france.log.drew", seat=seat_name(seat), by=seat)
        state.emit("france.log.drawn", reveals=True, seen_by=(seat,), card=card_name(card), kind=card)


def refill_row(state: FranceState) -> None:
    row, replaced = state.row, 0
    while True:
        while NO_CARD in row and (card := top_card(state)) != NO_CARD:
            row[row.index(NO_CARD)] = card
        if not must_replace_row(state):
            break
        replaced += 1
        for place, card in enumerate(row):
            state.discards[card] += card != NO_CARD
            row[place] = NO_CARD
    if replaced:
        state.emit("france.log.row_replaced", reveals=True, n=replaced)


def must_replace_row(state: FranceState) -> bool:
    """Three locomotives replace the row, unless too few other cards are left for any row to do better."""
    if state.row.count(LOCOMOTIVE) + state.row.count(TGV) < TOO_MANY_LOCOMOTIVES:
        return False
    others = sum(NO_CARD < card < LOCOMOTIVE for card in (*state.deck, *state.row))
    return others + sum(state.discards[:LOCOMOTIVE]) > ROW - TOO_MANY_LOCOMOTIVES


def settle_row(state: FranceState) -> None:
    """At the end of a turn, new discards may fill a short row, or allow it to be replaced."""
    if NO_CARD in state.row and (state.deck or any(state.discards)):
        state.emit("france.log.row_filled", reveals=True)
        refill_row(state)
    elif must_replace_row(state):
        refill_row(state)
