"""How good a position is for one seat: capital now, and what shares and cards will bring before the end."""

from functools import lru_cache
from math import sqrt
from operator import mul

from rotonde.games.express01.bot.temper import Temper
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.routes import network_of
from rotonde.games.express01.rules import capital, ending, payout
from rotonde.games.express01.state import Express01State

#: The base cards that one player upgrades in a round, and the cards that leave the small piles.
BUILDING_PACE, DRAINING_PACE = 0.9, 1.0
#: A game seldom lasts longer than this, and a round for every two base cards.
USUAL_ROUNDS = 6
#: With so many rounds left, the future counts for half of what it does in an endless game.
HALF_LIFE = 2.0
#: The Black Engine, in a round that is not the last, and a base card that waits for its pair.
ENGINE, ODD_BASE = 0.8, 0.5
#: How much less a lead is to be trusted for each round that is left.
DOUBT = 0.15
#: More cards than these are only points.
USEFUL_CARDS = 6


def small_piles(state: Express01State) -> list[int]:
    """The piles whose exhaustion would end the game soonest."""
    piles = state.piles
    return sorted(range(len(piles)), key=lambda pile: len(piles[pile]))[: state.game.limits.piles]


def cards_to_the_end(state: Express01State) -> int:
    return sum(sorted(map(len, state.piles))[: state.game.limits.piles])


def rounds_left(state: Express01State) -> float:
    """A guess at how many rounds will follow this one."""
    bases = state.game.limits.bases - ending.upgraded_bases(state)
    cards = cards_to_the_end(state)
    if state.last_round or bases <= 0 or not cards:
        return 0
    usual = max(1, USUAL_ROUNDS + state.game.limits.bases // 2 - state.round)
    return 0.5 + min(bases / (BUILDING_PACE * state.game.players), cards / DRAINING_PACE, usual)


def judge(temper: Temper, state: Express01State, seat: int) -> float:
    """The seat's lead, and a little of its own worth. A lead counts for more as the end nears."""
    rounds = rounds_left(state)
    future, parts = rounds / (rounds + HALF_LIFE), _worths(temper, state, rounds)
    worths = [now + future * later for now, later in parts]
    lead = worths.pop(seat) - (max(worths) + sum(worths) / len(worths)) / 2
    now, later = parts[seat]
    progress = temper.haste * state.round * min(ending.upgraded_bases(state), state.game.limits.bases)
    return temper.rivalry * lead / sqrt(1 + DOUBT * rounds) + temper.greed * (now + later / 2) + progress


def is_ahead(temper: Temper, state: Express01State, seat: int) -> bool:
    """Whether the seat would win if this round were the last."""
    worths = [now for now, _ in _worths(temper, state, 0)]
    return worths.pop(seat) > max(worths)


def _worths(temper: Temper, state: Express01State, rounds: float) -> list[tuple[float, float]]:
    """For each seat: its capital at the end of this round, and what later rounds may add."""
    holdings = [capital.holdings(state, seat) for seat in range(state.game.players)]
    best, towns = payouts(state, holdings), state.game.chart.towns
    # Once the piles hold none, a share can be taken from its owner at its bare price.
    growth = [
        temper.growth * (1 if state.stock & shares else temper.exposed) for shares in state.game.deck.shares
    ]
    fragile, is_threatened = (
        _fragile_stations(state),
        rounds > 0 or state.played.bit_count() < len(holdings) - 1,
    )
    worths = []
    for seat, held in enumerate(holdings):
        cards, bases = state.hands[seat].bit_count(), state.bases[seat]
        stations, links = (bases & towns).bit_count(), (bases & ~towns).bit_count()
        now: float = cards + min(stations, links) + sum(map(mul, held, state.stations))
        now -= temper.caution * sum(map(mul, held, fragile)) * is_threatened
        later = temper.card * min(cards, USEFUL_CARDS) + ODD_BASE * (stations != links)
        later += sum(map(mul, held, growth)) + temper.income * sum(paid[seat] for paid in best)
        if state.engine == seat:
            now += ENGINE if rounds else capital.BLACK_ENGINE_POINTS
        if seat != state.turn and not state.played >> seat & 1:
            # A turn still to come in this round will run a train, or build a station or two.
            turn = max(best[seat][seat] * 0.7, min(cards, 2) * (max(held) - 1) * 0.5)
            now, later = now + turn, later - turn
        worths.append((now, later))
    return worths


def _fragile_stations(state: Express01State) -> list[int]:
    """For each company, the stations that a card in the piles could upgrade away."""
    deck, fragile = state.game.deck, [0] * len(COMPANIES)
    for lie, fits in zip(state.laid, state.fits, strict=True):
        if fits and lie != BASE:
            for company, _ in deck.cards[lie >> 1].stations:
                if company is not None and fits & state.stock & ~deck.stations[company]:
                    fragile[company] += 1
    return fragile


def payouts(state: Express01State, holdings: list[list[int]]) -> list[tuple[int, ...]]:
    """For each seat, what everyone would get from the train that it would choose to run."""
    network, players = network_of(state.game.components, state.laid), len(holdings)
    best = [(0,) * players] * players
    for company, held in enumerate(zip(*holdings, strict=True)):
        if state.stations[company] and any(held):
            bonus = network.bonus(company, sum(held))
            for seat in range(players):
                if held[seat]:
                    paid = _paid(bonus, held, state.order, seat)
                    if players * paid[seat] - bonus > players * best[seat][seat] - sum(best[seat]):
                        best[seat] = paid
    return best


@lru_cache(maxsize=4096)
def _paid(bonus: int, held: tuple[int, ...], order: tuple[int, ...], seat: int) -> tuple[int, ...]:
    receivers = payout.share_out(bonus, held, payout.order_of_payment(order, seat))
    return tuple(map(receivers.count, range(len(held))))
