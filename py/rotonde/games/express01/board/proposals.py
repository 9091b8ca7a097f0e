"""What the board proposes: the card to lay, the share to buy, the train to run, and the payment."""

from collections.abc import Sequence
from typing import NamedTuple

from rotonde.core.bits import lowest, set_of
from rotonde.core.moves import Move
from rotonde.games.express01 import routine
from rotonde.games.express01.cards import COMPANIES, LEVELS, Deck
from rotonde.games.express01.notation import FROM, PAY_ENGINE, RUN, SEATS
from rotonde.games.express01.rules import capital, ending, paying, payout, placement
from rotonde.games.express01.state import Express01State


class Plan(NamedTuple):
    moves: list[Move]
    after: Express01State
    #: What each seat's capital would gain.
    gains: list[int]
    #: Whether the card that it gets is in the hand, and so must be part of the payment.
    pays_itself: bool = False

    @property
    def payment(self) -> list[str]:
        return [move.args[0] for move in self.moves if move.verb == "pay"]


def paid_for(state: Express01State, choice: Sequence[Move], preferred: Sequence[str]) -> Plan:
    """These moves and their payment. If they bring the end, the Black Engine is kept for its points."""
    plan = _paid_for(state, choice, preferred, spared=None)
    if PAY_ENGINE in plan.moves and ending.condition_met(plan.after):
        return _paid_for(state, choice, preferred, spared=PAY_ENGINE)
    return plan


def _paid_for(
    state: Express01State, choice: Sequence[Move], preferred: Sequence[str], spared: Move | None
) -> Plan:
    """The preferred cards go first, where the rules allow, then the routine ones."""
    after, moves, wanted = state.copy(), list(choice), [Move("pay", (word,)) for word in preferred]
    for move in choice:
        after.play(move)
    pays_itself = after.bill is not None and paying.must_pay_itself(after, after.bill)
    while after.bill is not None:
        pay = next((move for move in wanted if move in after.moves()), None)
        if pay is None:
            pay = routine.payment(after, [move for move in after.moves() if move != spared])
        else:
            wanted.remove(pay)
        after.play(pay)
        moves.append(pay)
    gains = [new - old for new, old in zip(capital.totals(after), capital.totals(state), strict=True)]
    return Plan(moves, after, gains, pays_itself)


def earnings(state: Express01State, company: int, with_engine: bool = False) -> list[int]:
    """The cards that each seat would get if the active player ran this company."""
    receivers = payout.receivers(state, company, with_engine)
    return [receivers.count(seat) for seat in range(state.game.players)]


def better_train(before: Express01State, after: Express01State) -> tuple[int, int, int] | None:
    """Of the active player's companies, the one whose bonus rises most, with its old and its new bonus."""
    rises = [
        (company, payout.best_route(before, company).bonus, payout.best_route(after, company).bonus)
        for company, held in enumerate(capital.holdings(before, before.turn))
        if held and before.stations[company] and after.stations[company]
    ]
    best = max(rises, key=lambda rise: rise[2] - rise[1], default=None)
    return best if best and best[2] > best[1] else None


def _lead(amounts: Sequence[int], seat: int) -> float:
    """How far a seat is ahead of the average of its rivals."""
    return amounts[seat] - (sum(amounts) - amounts[seat]) / (len(amounts) - 1)


def look(deck: Deck, lie: int) -> object:
    """All that tells a card from another, but its number."""
    card = deck.cards[lie >> 1]
    return deck.faces[lie], card.pile, card.stations, card.share, card.upgrades


def ranked_lies(state: Express01State, site: int) -> list[int]:
    """First what joins the most track, then what favours the player's own companies."""
    deck, components = state.game.deck, state.game.components
    sides = placement.approaches(components, state.laid, site)
    leads = [_lead(payout.shareholdings(state, company), state.turn) for company in range(len(COMPANIES))]

    def merit(lie: int) -> tuple[float, ...]:
        card = deck.cards[lie >> 1]
        owners = [station.company for station in card.stations if station.company is not None]
        return (
            (deck.exits[lie] & sides).bit_count(),
            sum(leads[company] for company in owners),
            len(owners),
            bool(state.stock & deck.copies[lie >> 1]),
            deck.exits[lie].bit_count(),
            card.share is None,
        )

    return sorted(placement.fitting(components, state.laid, site).lies, key=merit, reverse=True)


def bought_card(deck: Deck, purchase: Move) -> int:
    return lowest(deck.numbered[purchase.args[1]])


def seller_of(purchase: Move) -> int | None:
    return SEATS.index(purchase.args[-1]) if FROM in purchase.args else None


def soon_layable(state: Express01State) -> int:
    """The cards that fit the map, and those that may replace a first card."""
    cards = set_of(n for n, card in enumerate(state.game.deck.cards) if card.level < LEVELS[-1])
    for fits in state.fits:
        cards |= fits
    return cards


def purchases(
    state: Express01State, moves: Sequence[Move], company: int, chosen: Move | None, wanted: int = 0
) -> list[Move]:
    """One purchase for each place that a share can come from: tall piles first, the hand last.

    Each of the cards that may be `wanted` as track is offered by itself, after the others.
    """
    deck, sources = state.game.deck, {}
    for move in moves:
        if move.verb == "buy" and move.args[0] == COMPANIES[company]:
            card, seller = bought_card(deck, move), seller_of(move)
            pile = deck.cards[card].pile
            if seller is not None:
                source = (1, seller, 0, 0)
            elif state.stock & deck.copies[card]:
                source = (0, wanted & 1 << card, -len(state.piles[pile]), pile)
            else:
                source = (2, wanted & 1 << card, 0, 0)
            if source not in sources or move == chosen:
                sources[source] = move
    return [sources[source] for source in sorted(sources)]


def company_to_buy(state: Express01State, moves: Sequence[Move]) -> int:
    """The cheapest, and of those the one that the player has most of."""
    held = capital.holdings(state, state.turn)
    on_sale = {COMPANIES.index(move.args[0]) for move in moves if move.verb == "buy"}
    return min(on_sale, key=lambda company: (state.stations[company], -held[company], company))


def company_to_run(state: Express01State, moves: Sequence[Move]) -> int:
    companies = [company for company, move in enumerate(RUN) if move in moves]
    return max(companies, key=lambda company: _lead(earnings(state, company), state.turn))


def safe_pile(state: Express01State) -> Move | None:
    """The routine pile, unless taking from it would empty it."""
    move = routine.pile(state)
    return move if len(state.piles[state.game.deck.piles.index(move.args[0])]) > 1 else None
