"""The deck, the discards and the hands, and what each seat has seen of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from rotonde.core.messages import Message, seat_name
from rotonde.core.moves import Move
from rotonde.games.railcards import names
from rotonde.games.railcards.components import Card
from rotonde.games.railcards.memo import Memo

if TYPE_CHECKING:
    from rotonde.games.railcards.state import RailState


class OutOfCards(Exception):
    """A card must be drawn and there is none: the game ends at once."""


def card_of(state: RailState, word: str) -> int:
    return state.game.components.card_index[word]


def move_table(cards: Sequence[Card]) -> Mapping[str, Callable[[int], Move]]:
    """By verb, what gives the move that names a card."""
    return Memo(lambda verb: [Move(verb, (card.id,)) for card in cards].__getitem__)


def card_moves(state: RailState, verb: str, cards: Iterable[int]) -> list[Move]:
    return list(map(state.game.card_move[verb], cards))


def matching(state: RailState, cards: Iterable[int], traction: int) -> list[int]:
    deck = state.game.cards
    return [card for card in cards if deck[card].traction == traction]


def _told(state: RailState, cards: Sequence[int]) -> Message | str:
    return "" if state.events is None else names.cards(state.game, cards)


def tell_of_card(state: RailState, name: str, card: int) -> None:
    """The active seat has discarded it."""
    if state.events is not None:
        state.tell(name, state.turn, card=names.cards(state.game, [card]), card_id=state.game.cards[card].id)


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def top_card(state: RailState) -> int:
    """The discards are shuffled into a new deck only when a card is needed."""
    if not state.deck:
        if not state.discards:
            raise OutOfCards
        state.deck, state.discards = state.chance.shuffled("deck", state.discards), []
        state.tell("shuffle", state.turn, n=len(state.deck))
    return state.deck.pop()


def draw(state: RailState, seat: int, count: int) -> None:
    deck = state.deck
    if 0 < count <= len(deck):
        drawn = deck[: -count - 1 : -1]
        del deck[-count:]
    else:
        drawn = [top_card(state) for _ in range(min(count, state.stock))]
    state.hands[seat] = tuple(sorted([*state.hands[seat], *drawn]))
    if drawn and state.events is not None:
        state.tell("draw", seat, n=len(drawn))
        state.tell("drawn", seat, reveals=True, seen_by=(seat,), cards=_told(state, drawn))
    if len(drawn) < count:
        raise OutOfCards


def turn_up(state: RailState, seat: int) -> int:
    """Turn the top card onto the discards, and give its traction."""
    top = top_card(state)
    state.discards.append(top)
    card = state.game.cards[top]
    state.tell("turn_up", seat, reveals=True, n=card.traction, card=card.id)
    return card.traction


def take_from_hand(state: RailState, seat: int, card: int) -> None:
    hand = list(state.hands[seat])
    hand.remove(card)
    state.hands[seat] = tuple(hand)
    if any(state.seen):
        state.seen = [seen - {card} for seen in state.seen]


def discard(state: RailState, seat: int, card: int) -> None:
    take_from_hand(state, seat, card)
    state.discards.append(card)


def spend(state: RailState, card: int) -> None:
    """The active seat discards a card as a price or a penalty."""
    discard(state, state.turn, card)
    tell_of_card(state, "discard", card)


def discard_hand(state: RailState, seat: int) -> None:
    if hand := state.hands[seat]:
        state.tell("discard_hand", seat, reveals=True, n=len(hand), cards=_told(state, hand))
        state.hands[seat] = ()
        state.discards += hand
        if any(state.seen):
            state.seen = [seen.difference(hand) for seen in state.seen]


def show_hand(state: RailState, seat: int, to: int) -> None:
    if hand := state.hands[seat]:
        state.seen[to] |= set(hand)
        state.tell("show", seat, other=seat_name(to))
        state.tell("shown", seat, reveals=True, seen_by=(to,), cards=_told(state, hand))


def hand_over(state: RailState, giver: int, taker: int, cards: Sequence[int]) -> None:
    """Cards change hands face down, so the others lose sight of all the giver's cards."""
    before = frozenset(state.hands[giver])
    state.seen = [
        seen.union(cards) if seat == giver else seen.difference(cards if seat == taker else before)
        for seat, seen in enumerate(state.seen)
    ]
    state.hands[giver] = tuple(sorted(before.difference(cards)))
    state.hands[taker] = tuple(sorted((*state.hands[taker], *cards)))
    state.tell("take", taker, other=seat_name(giver), giver=giver, n=len(cards))
    state.tell(
        "taken",
        taker,
        reveals=True,
        seen_by=(giver, taker),
        other=seat_name(giver),
        cards=_told(state, cards),
    )
