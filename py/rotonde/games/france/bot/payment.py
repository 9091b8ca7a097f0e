"""Paying with the cards that are needed least, and the odds of a tunnel."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from rotonde.games.france import bills
from rotonde.games.france.bills import Step
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.cards import COLOURS, GREY, LOCOMOTIVE, TGV, Cards
from rotonde.games.france.rules import claims
from rotonde.games.france.state import FranceState

#: For a grey route.
COLOURS_TRIED = 4


class Payment(NamedTuple):
    #: The steps that are still to be taken.
    steps: tuple[Step, ...]
    #: What the cards were worth to the other routes.
    loss: float
    #: The chance that the rest of the hand covers the surcharge, if there can be one.
    odds: float


def best_payment(chart: Chart, state: FranceState, claim: claims.Claim, goals: int) -> Payment:
    """The best way to go on with a claim that the hand can pay, sparing the cards of the other `goals`."""
    weights, hand = chart.weights, state.hands[state.active]
    wanted = _wanted_elsewhere(chart, claim.route, goals, hand)
    bill, spare = claims.bill_of(state, claim), claims.spare_cards(state, claim)
    worth = [
        weights.spare_card if spare[colour] - wanted[colour] >= bills.TRIO else weights.needed_card
        for colour in COLOURS
    ] + [weights.locomotive, weights.tgv]
    is_gamble = claim.turned is None and chart.network.routes[claim.route].is_tunnel
    options = []
    for step in _first_steps(bill, spare, wanted):
        way = (step, *(bills.cheapest(bill.after(step), bills.without(spare, step), worth) or ()))
        paid = (*claim.laid, *claim.extra, *way)
        odds = tunnel_odds(state, claim.route, paid) if is_gamble else 1.0
        options.append(Payment(way, _loss(chart, hand, wanted, bills.cards_of(paid)), odds))
    if clock.is_last_turn(state):
        return min(options, key=lambda option: (-option.odds, option.loss))
    return min(options, key=lambda option: option.loss + weights.failed_tunnel * (1 - option.odds))


def _wanted_elsewhere(chart: Chart, index: int, goals: int, hand: Cards) -> list[int]:
    """A route that takes only one colour has first call on it: waiting would not make it any cheaper."""
    route = chart.network.routes[index]
    wanted = needs_of(chart, goals & ~chart.network.between[index], hand).wanted[:]
    if route.colour != GREY and chart.halves(index).bit_count() == 1:
        wanted[route.colour] = min(wanted[route.colour], max(0, hand[route.colour] - route.length))
    return wanted


def _first_steps(bill: bills.Bill, spare: Cards, wanted: Cards) -> list[Step]:
    """Those worth trying: of each colour all that fit or one fewer, and only the colours best spared."""
    by_card: dict[int, list[Step]] = {}
    trios: list[Step] = []
    for step in bills.steps(bill, spare):
        (trios if step.is_trio else by_card.setdefault(step.card, [])).append(step)

    def own_cards(colour: int) -> int:
        most = by_card[colour][0].number
        return most + min(most, spare[colour] - wanted[colour])

    colours = sorted([card for card in by_card if card in COLOURS], key=own_cards, reverse=True)
    cards = [*colours[:COLOURS_TRIED], *(card for card in by_card if card not in COLOURS)]
    return [step for card in cards for step in by_card[card][:2]] + trios


def _loss(chart: Chart, hand: Cards, wanted: Cards, paid: Cards) -> float:
    weights = chart.weights
    loss = paid[LOCOMOTIVE] * weights.locomotive + paid[TGV] * weights.tgv
    for colour in COLOURS:
        if paid[colour]:
            spare = min(paid[colour], max(0, hand[colour] - wanted[colour]))
            loss += spare * weights.spare_card + (paid[colour] - spare) * weights.needed_card
            loss += (hand[colour] - paid[colour]) * weights.long_suit
    return loss


def tunnel_odds(state: FranceState, route: int, laid: Sequence[Step]) -> float:
    """The chance that what is left of the hand pays for the cards turned up."""
    hand, shown = state.hands[state.active], bills.cards_of(laid)
    left = bills.without(hand, *laid)
    bill = bills.surcharge(state.game.network.routes[route], laid, ())
    cover = 0
    while cover < claims.TUNNEL_CARDS and bills.can_pay(bill._replace(owed=cover + 1), left):
        cover += 1
    elsewhere = [total - held for total, held in zip(state.game.components.cards, hand, strict=True)]
    share = sum(count for count, n in zip(elsewhere, shown, strict=True) if n) / max(1, sum(elsewhere))
    turned = claims.TUNNEL_CARDS
    return sum(comb(turned, n) * share**n * (1 - share) ** (turned - n) for n in range(cover + 1))
