"""Action C: running a train, and paying its bonus to the shareholders."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rotonde.core.messages import Message, say
from rotonde.core.moves import Move
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES, pile_name, series
from rotonde.games.express01.notation import RUN
from rotonde.games.express01.routes import Route, network_of
from rotonde.games.express01.rules import piles

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State


def run_moves(state: Express01State) -> list[Move]:
    """The player needs a share of the company, and the company a station."""
    portfolio, shares = state.portfolios[state.turn], state.game.deck.shares
    return [
        move for company, move in enumerate(RUN) if portfolio & shares[company] and state.stations[company]
    ]


def shareholdings(state: Express01State, company: int) -> list[int]:
    """How many of a company's shares each seat has."""
    shares = state.game.deck.shares[company]
    return [(portfolio & shares).bit_count() for portfolio in state.portfolios]


def best_route(state: Express01State, company: int) -> Route:
    """A train crosses one card for each share that the players hold, and must take the best route."""
    network = network_of(state.game.components, state.laid)
    return network.best_route(company, sum(shareholdings(state, company)))


def order_of_payment(order: Sequence[int], active: int) -> list[int]:
    """From the active player up the turn order, and round to its start."""
    place = order.index(active)
    return [*order[place:], *order[:place]]


def share_out(bonus: int, held: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
    """Who takes each card: one at a time and one for each share, then the surplus to the first seat."""
    paid = [seat for share in range(max(held)) for seat in seats if held[seat] > share]
    return (*paid[:bonus], *[seats[0]] * (bonus - len(paid)))


def receivers(state: Express01State, company: int, with_engine: bool = False) -> tuple[int, ...]:
    """Who would take each card if the active player ran this company. It stops when the piles are empty."""
    held, network = shareholdings(state, company), network_of(state.game.components, state.laid)
    cards = min(network.bonus(company, sum(held)), state.stock.bit_count())
    if with_engine and state.engine is not None:
        held[state.engine] += 1
    return share_out(cards, held, order_of_payment(state.order, state.turn))


def engine_would_earn(state: Express01State, company: int) -> bool:
    """Whether the Black Engine, as one more share, would bring its holder a card."""
    holder = state.engine
    if holder is None:
        return False
    return receivers(state, company, True).count(holder) > receivers(state, company).count(holder)


def run(state: Express01State, company: int) -> None:
    state.running = company
    state.may_declare = engine_would_earn(state, company)
    state.owed = () if state.may_declare else receivers(state, company)
    if state.events is not None:
        _announce(state, company, best_route(state, company))


def _announce(state: Express01State, company: int, route: Route) -> None:
    seat, name = SEAT_NAMES[state.turn], COMPANY_NAMES[company]
    if not route.stops:
        state.emit("express01.log.no_route", seat=seat, company=name)
        return
    towns = [state.game.chart.sites[stop.site].name for stop in route.stops]
    state.emit(
        "express01.log.ran",
        seat=seat,
        company=name,
        colour=COMPANIES[company],
        start=towns[0],
        end=towns[-1],
        stations=len(towns),
        n=route.bonus,
        cards=_shared(receivers(state, company)),
    )


def _shared(owed: Sequence[int]) -> Message:
    parts = [say("express01.log.gets", seat=SEAT_NAMES[n], n=owed.count(n)) for n in dict.fromkeys(owed)]
    return series(parts) if parts else say("express01.log.no_cards")


def answer_for_engine(state: Express01State, declares: bool) -> None:
    """Declared as a share, the Black Engine counts for the payment alone, and is then set aside."""
    assert state.running is not None
    state.may_declare, state.owed = False, receivers(state, state.running, declares)
    if declares:
        state.emit("express01.log.declared", seat=SEAT_NAMES[state.active], cards=_shared(state.owed))
        state.engine = None


def take_moves(state: Express01State) -> list[Move]:
    return [move for move, pile in zip(state.game.notation.take, state.piles, strict=True) if pile]


def take(state: Express01State, pile: str) -> None:
    """The next to be paid takes the top card of a pile of their choice."""
    game, seat = state.game, state.owed[0]
    card = piles.draw(state, game.deck.piles.index(pile))
    state.hands[seat] |= 1 << card
    state.owed = state.owed[1:]
    if state.events is not None:
        name, id_ = game.card_names[card], game.deck.cards[card].id
        state.emit("express01.log.took", seat=SEAT_NAMES[seat], card=name, id=id_, pile=pile_name(pile))
