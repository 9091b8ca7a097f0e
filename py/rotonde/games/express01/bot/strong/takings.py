"""Which cards to take from a payout."""

from rotonde.core.moves import Move
from rotonde.games.express01 import routine
from rotonde.games.express01.bot import judge
from rotonde.games.express01.bot.cards import small_pile
from rotonde.games.express01.bot.strong import features
from rotonde.games.express01.bot.strong.survey import shift, survey_of
from rotonde.games.express01.notation import DECLARE, DECLINE
from rotonde.games.express01.rules import capital
from rotonde.games.express01.state import Express01State

#: A rival is feared for what it could do at no more than this cost, in links.
_NEAR = 4


def threats(state: Express01State, seat: int) -> list[int]:
    """The sets of cards with which rivals could move a price against the seat, the cheapest first."""
    stakes = features.stakes([capital.holdings(state, n) for n in range(state.game.players)], seat)
    harmful = [shift(company, -stake) for company, stake in enumerate(stakes) if abs(stake) > 1]
    openings = survey_of(state.game.components, state.laid).openings()
    return [cards for cost, way, _, cards in openings if cost <= _NEAR and way in harmful]


def pile(state: Express01State, feared: list[int]) -> Move:
    """The way to a station that a rival needs, if this payout digs so deep. Else the tallest pile."""
    takes, deck = state.owed.count(state.active), state.game.deck
    for cards in feared:
        if wanted := cards & state.stock:
            index = deck.cards[wanted.bit_length() - 1].pile
            # The last card of a pile is left, since it might end the game.
            if any(wanted >> card & 1 for card in state.piles[index][1:][-takes:]):
                return state.game.notation.take[index]
    return routine.pile(state)


def can_end_the_game(state: Express01State) -> bool:
    """Whether the seat that takes now has enough cards to come to exhaust the small piles."""
    return not state.last_round and 0 < judge.cards_to_the_end(state) <= state.owed.count(state.active)


def engine_answer(state: Express01State) -> Move:
    return DECLINE if features.is_final(state) else DECLARE


def collect(state: Express01State, drainer: int | None = None) -> list[Move]:
    """Play a payout to its end, and give its moves. The `drainer` takes from the small piles."""
    moves = []
    if state.may_declare:
        moves.append(engine_answer(state))
        state.play(moves[-1])
    feared = {seat: threats(state, seat) for seat in dict.fromkeys(state.owed)}
    while state.owed:
        moves.append(small_pile(state) if state.seat == drainer else pile(state, feared[state.active]))
        state.play(moves[-1])
    return moves
