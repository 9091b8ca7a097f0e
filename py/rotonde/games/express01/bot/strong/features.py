"""The numbers by which a position is judged. Their weights are in `rules/express01/evaluation.json`."""

from collections.abc import Sequence
from operator import mul, sub

from rotonde.games.express01.bot import judge
from rotonde.games.express01.bot.strong.survey import shift, survey_of
from rotonde.games.express01.rules import capital, ending
from rotonde.games.express01.state import Express01State

#: Each counts twice: in the measure that the game is young, and in the measure that it is old.
_LASTING = (
    *("points", "cards", "engine", "odd_town"),
    # Shares: all, the largest majority, those with towns in reach, and those that can be bought by force.
    *("shares", "majority", "room", "exposed"),
    # The lead and the cards that its best train would bring, and the cheap shares that it could buy.
    *("income", "payout", "bargains"),
    # Whether it has yet to play in this round, and what that turn would add to its lead.
    *("waiting", "waiting_turn", "waiting_building"),
    # Whether it plays next, plays last, or holds the first card.
    *("next", "next_income", "next_bargains", "last", "first"),
    # Whether it could make this round the last, and be ahead.
    *("closing", "last_closing"),
)
_FINAL = ("final_points", "final_turn", "final_cards", "final_waiting")
FACTORS = (*(f"{age}_{name}" for age in ("young", "old") for name in _LASTING), *_FINAL, "opens")

#: The game is half old with so many base cards left for each player.
_MIDDLE_AGE = 2.5
#: More cards than these are only points.
_USEFUL_CARDS = 10
#: A lead of so many points is taken to be safe.
_SAFE = 4
#: The base cards that one card upgrades, and the most towns in reach that count.
_PACE, _ROOM = 1.5, 4
_NOTHING = (0.0,) * (2 * len(_LASTING))


def is_final(state: Express01State) -> bool:
    return bool(state.last_round or ending.condition_met(state))


def stakes(holdings: Sequence[Sequence[int]], seat: int) -> list[float]:
    """What one more station of each company adds to a seat's lead over the average rival."""
    rivals = len(holdings) - 1
    if rivals == 1:
        return list(map(sub, holdings[seat], holdings[1 - seat]))
    return [held[seat] - (sum(held) - held[seat]) / rivals for held in zip(*holdings, strict=True)]


def features(state: Express01State) -> list[Sequence[float]]:
    game, seats = state.game, range(state.game.players)
    if not any(state.bases):
        return [(*_NOTHING, 0, 0, 0, 0, not state.is_bidding and seat == state.turn) for seat in seats]
    outlook = _Outlook(state)
    if is_final(state):
        return [(*_NOTHING, *outlook.final(seat), 0) for seat in seats]
    age = _MIDDLE_AGE / (_MIDDLE_AGE + outlook.bases_left / game.players)
    youth, rows = 1 - age, map(outlook.lasting, seats)
    return [[youth * each for each in row] + [age * each for each in row] + [0] * 5 for row in rows]


class _Outlook:
    """What each seat has, and what its turn in this round would bring, if that is still to come."""

    def __init__(self, state: Express01State) -> None:
        self.state, game, seats = state, state.game, range(state.game.players)
        self.bases_left = game.limits.bases - ending.upgraded_bases(state)
        self.survey = survey_of(game.components, state.laid)
        self.holdings = [capital.holdings(state, seat) for seat in seats]
        self.payouts = judge.payouts(state, self.holdings)
        played = state.played | (state.actions == "C") << state.turn
        self.waiting = [seat for seat in state.order if not played >> seat & 1]
        self.cards, self.points, self.stakes, self.incomes = [], [], [], []
        self.building, self.turns = [0.0] * game.players, [0.0] * game.players
        for seat, held in enumerate(self.holdings):
            cards, paid = state.hands[seat].bit_count() + state.owed.count(seat), self.payouts[seat]
            self.cards.append(cards)
            self.points.append(cards + sum(map(mul, held, state.stations)) + capital.pairs(state, seat))
            self.stakes.append(stakes(self.holdings, seat))
            self.incomes.append(paid[seat] - (sum(paid) - paid[seat]) / (game.players - 1))
        for seat in self.waiting:
            self.building[seat] = self._building(seat)
            self.turns[seat] = max(self.incomes[seat], self.building[seat])

    def final(self, seat: int) -> tuple[float, ...]:
        points = self.points[seat] + capital.BLACK_ENGINE_POINTS * (self.state.engine == seat)
        waits = seat in self.waiting
        return points, self.turns[seat], waits * min(self.cards[seat], _USEFUL_CARDS), waits

    def lasting(self, seat: int) -> tuple[float, ...]:
        state, held, waiting = self.state, self.holdings[seat], self.waiting
        engine, bases, on_sale = state.engine == seat, state.bases[seat], state.stock | state.hands[seat]
        funds, costs = self.cards[seat] + engine, self.survey.costs(on_sale)
        room, exposed, bargains = 0, 0, 0.0
        for company, shares in enumerate(state.game.deck.shares):
            if count := held[company]:
                room += count * min(_ROOM, len(costs[shift(company, 1)]))
                exposed += 0 if state.stock & shares else count
            if 0 < (price := state.stations[company]) <= funds:
                bargains = max(bargains, min(funds // price, (on_sale & shares).bit_count()) / price)
        useful, income, payout = (
            min(self.cards[seat], _USEFUL_CARDS),
            self.incomes[seat],
            self.payouts[seat][seat],
        )
        odd_town = 2 * (bases & state.game.chart.towns).bit_count() > bases.bit_count()
        waits = seat in waiting
        is_next, is_last = waits and seat == waiting[0], waits and seat == waiting[-1]
        can_close = waits and (self.bases_left <= _PACE * funds or payout >= judge.cards_to_the_end(state))
        closing = self._safety(seat) if can_close else 0
        return (
            *(self.points[seat] - useful, useful, engine, odd_town),
            *(sum(held), max(self.stakes[seat]), room, exposed, income, payout, bargains),
            *(waits, self.turns[seat], self.building[seat]),
            *(is_next, is_next * income, is_next * bargains, is_last, seat == state.order[0]),
            *(closing, is_last * closing),
        )

    def _safety(self, seat: int) -> float:
        """From 0 to 1, as the seat would end this round behind or safely ahead."""
        points = [now + turn for now, turn in zip(self.points, self.turns, strict=True)]
        return min(1, max(0, (points.pop(seat) - max(points) + 1) / (_SAFE + 1)))

    def _building(self, seat: int) -> float:
        """What a turn of building and buying would add to a seat's lead."""
        state, stake = self.state, self.stakes[seat]
        funds, on_sale = self.cards[seat] + (state.engine == seat), state.stock | state.hands[seat]
        if not funds:
            return 0
        costs, offered = (
            self.survey.costs(on_sale),
            [(on_sale & n).bit_count() for n in state.game.deck.shares],
        )
        best = _gain(stake, costs, funds, state.stations, offered)
        for company, price in enumerate(state.stations):
            if 0 < price < funds and (rises := costs[shift(company, 1)]):
                forced = 0
                for rival, held in enumerate(self.holdings):
                    forced += held[company] if rival != seat and rival != state.engine else 0
                best = max(best, _corner(stake[company], rises, funds, price, offered[company], forced))
        return best


def _gain(
    stake: Sequence[float],
    costs: Sequence[Sequence[int]],
    funds: int,
    prices: Sequence[int],
    offered: Sequence[int],
) -> float:
    """By the changes of price that pay best for their cost, with the other cards spent on shares first."""
    works = [
        (cost / abs(worth), cost, abs(worth), company if worth > 0 else -1)
        for company, worth in enumerate(stake)
        if worth
        for cost in costs[shift(company, worth)]
        if cost < 2 * abs(worth)
    ]
    left, gain = 2 * funds, 0.0
    rises: dict[int, int] = {}
    for _, cost, worth, company in sorted(works):
        if cost <= left:
            left -= cost
            gain += worth - cost / 2
            if company >= 0 and prices[company]:
                rises[company] = rises.get(company, 0) + 1
    if left < 2 or not rises:
        return gain
    return gain + max(rise * min(left // 2 // prices[n], offered[n]) for n, rise in rises.items())


def _corner(stake: float, rises: Sequence[int], funds: int, price: int, offered: int, forced: int) -> float:
    """By buying all that can be had of one company, by force if need be, and then building it up."""
    best, spent = 0.0, 0
    for stations, cost in enumerate(rises, 1):
        spent += cost
        bought = (2 * funds - spent) // 2 // price
        if bought <= 0:
            break
        # A share that is bought by force rises for its buyer, and no longer does for its seller.
        swing = bought if bought <= offered else offered + 2 * min(bought - offered, forced)
        best = max(best, stations * (stake + swing) - spent / 2)
    return best
