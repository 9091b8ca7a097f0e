"""The numbers by which a position is judged. Their weights are in `rules/express01/evaluation.json`."""

from collections.abc import Sequence
from operator import mul

from rotonde.games.express01.bot import judge
from rotonde.games.express01.bot.strong.survey import shift, survey_of
from rotonde.games.express01.rules import capital, ending
from rotonde.games.express01.state import Express01State

#: Each counts twice: in the measure that the game is young, and in the measure that it is old.
_LASTING = (
    *("points", "cards", "engine", "odd_town"),
    # Shares: all, the largest majority, those with towns in reach, and those that can be bought by force.
    *("shares", "majority", "room", "exposed"),
    # The lead that a turn would gain: by a train, by building, and by building after a train.
    *("income", "payout", "building", "building_later", "bargains"),
    # Whether the seat has yet to play in this round, plays next, plays last, or holds the first card.
    *("waiting", "waiting_turn", "next", "next_building", "next_income", "next_bargains"),
    *("last", "last_building_later", "first"),
    # Whether it could make this round the last, and be ahead.
    *("closing", "last_closing"),
)
_FINAL = ("final_points", "final_turn", "final_cards", "final_waiting")
FACTORS = (*(f"{age}_{name}" for age in ("young", "old") for name in _LASTING), *_FINAL, "opens")

#: The game is half old with so many base cards left for each player.
_MIDDLE_AGE = 2.5
#: More cards than these are only points.
_USEFUL_CARDS = 8
#: A lead of so many points is taken to be safe.
_SAFE = 4
_NOTHING = (0.0,) * (2 * len(_LASTING))


def is_final(state: Express01State) -> bool:
    return bool(state.last_round or ending.condition_met(state))


def stakes(holdings: Sequence[Sequence[int]], seat: int) -> list[float]:
    """What one more station of each company adds to a seat's lead over the average rival."""
    rivals = len(holdings) - 1
    return [held[seat] - (sum(held) - held[seat]) / rivals for held in zip(*holdings, strict=True)]


def features(state: Express01State) -> list[Sequence[float]]:
    game, seats = state.game, range(state.game.players)
    if not any(state.bases):
        return [(*_NOTHING, 0, 0, 0, 0, not state.is_bidding and seat == state.turn) for seat in seats]
    holdings = [capital.holdings(state, seat) for seat in seats]
    payouts, survey = judge.payouts(state, holdings), survey_of(game.components, state.laid)
    played = state.played | (state.actions == "C") << state.turn
    waiting = [seat for seat in state.order if not played >> seat & 1]
    final, prices = is_final(state), state.stations
    bases_left = game.limits.bases - ending.upgraded_bases(state)
    rows: list[Sequence[float]] = []
    prospects, closers = [], []
    for seat, held in enumerate(holdings):
        cards, engine = state.hands[seat].bit_count() + state.owed.count(seat), state.engine == seat
        points = cards + sum(map(mul, held, prices)) + capital.pairs(state, seat)
        waits, funds = seat in waiting, cards + engine
        if final and not waits:
            rows.append((*_NOTHING, points + capital.BLACK_ENGINE_POINTS * engine, 0, 0, 0, 0))
            continue
        payout = payouts[seat][seat]
        income = payout - (sum(payouts[seat]) - payout) / (len(seats) - 1)
        on_sale, stake = state.stock | state.hands[seat], stakes(holdings, seat)
        costs = survey.costs(on_sale)
        offered = [(on_sale & shares).bit_count() for shares in game.deck.shares]
        works = _works(stake, costs)
        building = _gain(works, funds, prices, offered)
        turn = max(income, building)
        if final:
            points += capital.BLACK_ENGINE_POINTS * engine
            rows.append((*_NOTHING, points, turn, min(cards, _USEFUL_CARDS), 1, 0))
            continue
        later = _gain(works, funds + payout, prices, offered) if payout else building
        room = exposed = 0
        bargains = 0.0
        for company, price in enumerate(prices):
            room += held[company] * min(4, len(costs[shift(company, 1)]))
            if not state.stock & game.deck.shares[company]:
                exposed += held[company]
            if 0 < price <= funds:
                bargains = max(bargains, min(funds // price, offered[company]) / price)
        bases, useful = state.bases[seat], min(cards, _USEFUL_CARDS)
        odd_town = 2 * (bases & game.chart.towns).bit_count() > bases.bit_count()
        is_next, is_last = waits and seat == waiting[0], waits and seat == waiting[-1]
        rows.append(
            (
                *(points - useful, useful, engine, odd_town, sum(held), max(stake), room, exposed),
                *(income, payout, building, later, bargains),
                *(waits, waits * turn, is_next, is_next * building, is_next * income, is_next * bargains),
                *(is_last, is_last * later, seat == state.order[0]),
            )
        )
        prospects.append(points + waits * turn)
        if waits and (bases_left <= 1.5 * funds or payout >= judge.cards_to_the_end(state)):
            closers.append(seat)
    if final:
        return rows
    age = _MIDDLE_AGE / (_MIDDLE_AGE + bases_left / len(seats))
    youth = 1 - age
    for seat in seats:
        closing = 0.0
        if seat in closers:
            lead = prospects[seat] - max(prospects[:seat] + prospects[seat + 1 :])
            closing = min(1, max(0, (lead + 1) / (_SAFE + 1)))
        row = (*rows[seat], closing, closing and closing * (seat == waiting[-1]))
        rows[seat] = [youth * each for each in row] + [age * each for each in row] + [0, 0, 0, 0, 0]
    return rows


def _works(stake: Sequence[float], costs: Sequence[Sequence[int]]) -> list[tuple[float, int, float, int]]:
    """The changes of price that would pay, the best for its cost first. A rise comes with its company."""
    return sorted(
        (cost / abs(worth), cost, abs(worth), company if worth > 0 else -1)
        for company, worth in enumerate(stake)
        if worth
        for cost in costs[shift(company, worth)]
        if cost < 2 * abs(worth)
    )


def _gain(
    works: Sequence[tuple[float, int, float, int]], funds: int, prices: Sequence[int], offered: Sequence[int]
) -> float:
    """What a turn of building would add to a lead, with the cards left over spent on shares beforehand."""
    left, gain, rises = 2 * funds, 0.0, dict[int, int]()
    for _, cost, worth, company in works:
        if cost <= left:
            left -= cost
            gain += worth - cost / 2
            if company >= 0 and prices[company]:
                rises[company] = rises.get(company, 0) + 1
    if left < 2 or not rises:
        return gain
    return gain + max(rise * min(left // 2 // prices[n], offered[n]) for n, rise in rises.items())
